"""The one way in and out for Hairpin's JSON files: tolerant reading, and writing that is atomic."""

import json
import os
import re
import secrets
import shutil
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from hairpin.api.rules.content import plain
from hairpin.engine.errors import HairpinError, brief, explain
from hairpin.words import _


@dataclass(frozen=True)
class Limits:
    """`checked` counts the values but for a game's steps: more take seconds to find fault with."""

    megabytes: int
    values: int
    lists: int
    checked: int


CONTENT_LIMITS = Limits(megabytes=16, values=1_500_000, lists=450_000, checked=100_000)
GAME_LIMITS = Limits(megabytes=64, values=4_000_000, lists=750_000, checked=500_000)
"""Also for lessons, plans and drafts: room for all content, two positions and every step."""
MAX_NESTING = 100
_GAME_KINDS = ("game", "lesson", "plan", "draft")
_GAME_KIND = re.compile(rf'"kind"\s*:\s*"\s*(?i:{"|".join(_GAME_KINDS)})\s*"')
_HELD_OPEN = (5, 32, 33)
"""Windows' errors while a virus scanner or a sync client has a file open."""
_PAUSES = (0.01, 0.03, 0.1, 0.2, 0.4, 0.8, 0)

ModelT = TypeVar("ModelT", bound=BaseModel)


class FileError(HairpinError):
    """Something wrong with a file, in a sentence that starts with its name."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)

    def __str__(self) -> str:
        path, cause = self.args
        return f"{brief(path.name or path, 120)}: {cause}"


class ForeignFileError(HairpinError):
    """A file that Hairpin did not write, as opposed to one of its own that is damaged."""

    def __str__(self) -> str:
        return _("it is not a Hairpin file")


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn whatever is wrong with a file, or with reaching it, into a `FileError`."""
    try:
        yield
    except FileError:
        raise
    except ValidationError as error:
        raise FileError(path, explain(error)) from error
    except HairpinError as error:
        raise FileError(path, str(error)) from error
    except OSError as error:
        raise FileError(path, cause_of(error)) from error


def cause_of(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


@dataclass(frozen=True)
class Document:
    """A file's `kind` and `format` keys, and the rest of it, not yet checked."""

    kind: str
    format: int
    body: dict[str, Any]

    def parse(self, model: type[ModelT], kind: str, newest_format: int, long: str = "") -> ModelT:
        """The model must limit the `long` key itself, and stop at the first fault in it."""
        if self.kind != plain(kind):
            raise HairpinError(
                _("its kind is “{found}”, not “{kind}”").format(found=brief(self.kind), kind=kind)
            )
        if self.format > newest_format:
            raise HairpinError(
                _("it needs a newer Hairpin (its format is {found}, not {newest})").format(
                    found=brief(self.format), newest=newest_format
                )
            )
        self.check_count(long)
        return model.model_validate(self.body)

    def check_count(self, long: str) -> None:
        limits = GAME_LIMITS if self.kind in _GAME_KINDS else CONTENT_LIMITS
        waiting: list[object] = [{key: part for key, part in self.body.items() if key != long}]
        count = 0
        while waiting:
            if isinstance(part := waiting.pop(), dict | list):
                if (count := count + len(part)) > limits.checked:
                    raise HairpinError(_("it holds far more than any game needs"))
                waiting += part.values() if isinstance(part, dict) else part


def files_in(folder: Path, *suffixes: str, problems: list[str] | None = None) -> list[Path]:
    """By name, with one of the suffixes, if any, in any letter case. Hidden files are left out.

    A folder that cannot be read has none, and the reason is added to `problems`.
    """
    try:
        paths = sorted(path for path in folder.iterdir() if path.name[0] != ".")
    except OSError as error:
        if problems is not None and not isinstance(error, FileNotFoundError):
            problems.append(str(FileError(folder, cause_of(error))))
        return []
    return [path for path in paths if not suffixes or path.suffix.lower() in suffixes]


def read_bytes(path: Path) -> bytes:
    if path.exists() and not path.is_file():
        raise HairpinError(_("it is not a file"))
    with path.open("rb") as file:
        raw = file.read(GAME_LIMITS.megabytes * 2**20 + 1)
    _check_length(raw)
    return raw


def read_document(path: Path) -> Document:
    with blaming(path):
        return decode_document(read_bytes(path))


def decode_document(raw: bytes) -> Document:
    body = _decode(raw)
    if not isinstance(body, dict) or not isinstance(body.get("kind"), str):
        raise ForeignFileError
    kind, version = plain(body.pop("kind")), body.pop("format", None)
    if isinstance(version, bool) or not isinstance(version, int) or version < 1:
        raise HairpinError(_("its “format” must be a whole number, such as 1"))
    return Document(kind, version, body)


def has_our_keys(raw: bytes) -> bool:
    """Whether it looks like a Hairpin file, whole or damaged. It is not parsed."""
    text = _skimmed(raw).lstrip()
    keys = (re.search(rf'"{key}"\s*:', text) for key in ("kind", "format"))
    return text.startswith("{") and all(keys)


def _skimmed(raw: bytes) -> str:
    return raw.decode(json.detect_encoding(raw), errors="ignore")


def _limits(text: str) -> Limits:
    """They apply before parsing, so the kind is only glanced at."""
    return GAME_LIMITS if _GAME_KIND.search(text) else CONTENT_LIMITS


def _check_length(raw: bytes) -> None:
    if len(raw) > CONTENT_LIMITS.megabytes * 2**20:
        limit = _limits(_skimmed(raw)).megabytes
        if len(raw) > limit * 2**20:
            raise HairpinError(_("it is over the limit of {limit} MB").format(limit=limit))


def _decode(raw: bytes) -> Any:
    try:
        text = raw.decode(json.detect_encoding(raw)).strip()
    except UnicodeDecodeError as error:
        if not raw.lstrip().startswith(b"{"):
            raise ForeignFileError from error
        if error.end == len(raw):
            raise HairpinError(_("it ends too soon, so part of it is missing")) from error
        raise HairpinError(_("its text is not in UTF-8")) from error
    if not text:
        raise HairpinError(_("it is empty"))
    if not text.startswith("{") and (text.startswith("<") or '"kind"' not in text):
        raise ForeignFileError
    _check_size(text)
    try:
        return json.loads(raw, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        if text.count("{") > text.count("}"):
            raise HairpinError(_("it ends too soon, so part of it is missing")) from error
        raise HairpinError(
            _("it is not valid JSON at line {line}, column {column}").format(
                line=error.lineno, column=error.colno
            )
        ) from error
    except ValueError as error:
        raise HairpinError(_("it has too long a number")) from error


def _check_size(text: str) -> None:
    """Refuse what would take seconds, or much memory, to parse."""
    limits, too_much = _limits(text), HairpinError(_("it holds far more than any game needs"))
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    if unescaped.count('"') // 2 > limits.values:
        raise too_much
    bare = "".join(unescaped.split('"')[::2])  # A comma or a bracket in a text is only text.
    lists = bare.count("[") + bare.count("{")
    if bare.count(",") > limits.values or lists > limits.lists or bare.count(":") > limits.checked:
        raise too_much
    if bare.count("]") + bare.count("}") > limits.lists:
        raise too_much
    brackets = re.findall(r"[][{}]", bare)
    if max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0) > MAX_NESTING:
        raise HairpinError(_("it is nested more than {limit} deep").format(limit=MAX_NESTING))


def _check_readable(data: bytes) -> None:
    """Raise if a Hairpin file is past a limit. Autosaves come often, so few are parsed."""
    try:
        _check_length(data)
        if sum(map(data.count, b",[{")) > _limits(_skimmed(data[:200])).checked:
            document = decode_document(data)
            document.check_count(long="steps" if document.kind == "game" else "")
    except HairpinError as error:
        raise HairpinError(_("it would be too large for Hairpin to open again")) from error


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise HairpinError(_("the key “{key}” is given twice").format(key=brief(key)))
        found[key] = value
    return found


def to_json(value: object) -> str:
    """Python's stand-ins for the bytes of a file's name that are not UTF-8 are escaped."""
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace").decode()


def to_readable_json(value: object, indent: str = "") -> str:
    """A key or an item a line, except where the whole of a part fits on one."""
    flat, inner = to_json(value), indent + "  "
    if len(inner + flat) <= 100 or not isinstance(value, dict | list | tuple):
        return flat
    if isinstance(value, dict):
        lines = [f"{to_json(key)}: {to_readable_json(part, inner)}" for key, part in value.items()]
    else:
        lines = [to_readable_json(part, inner) for part in value]
    return f"{flat[0]}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{flat[-1]}"


def encode_model(model: BaseModel, kind: str, newest_format: int) -> bytes:
    """As a file that people can read, without the keys that have their usual values."""
    body = model.model_dump(mode="json", exclude_defaults=True)
    return (to_readable_json({"format": newest_format, "kind": kind, **body}) + "\n").encode()


def write_file(path: Path, data: bytes) -> None:
    """Replace the file in one step. If that fails, the old one is as it was."""
    with blaming(path):
        target = _writable(path)
        if data.startswith(b"{"):
            _check_readable(data)
        draft = target.with_name(f".hairpin-{secrets.token_hex(6)}.tmp")
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            move_file(draft, target)
        finally:
            with suppress(OSError):
                draft.unlink()


def make_folder(folder: Path) -> None:
    with blaming(folder):
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except FileExistsError as error:
            raise HairpinError(_("a file of that name is in the way of the folder")) from error


def move_file(source: Path, target: Path) -> None:
    """Rename over any `target`, so that it outlasts a power cut. Raises `OSError`."""
    for pause in _PAUSES:
        try:
            source.replace(target)
            break
        except PermissionError as error:
            if not pause or getattr(error, "winerror", None) not in _HELD_OPEN:
                raise
            time.sleep(pause)
    for folder in {target.parent, source.parent}:
        with suppress(OSError):  # Windows, and some network drives, cannot sync a folder.
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)


def check_picture(path: Path) -> None:
    """Raise before any work is done, if a picture could not be written there."""
    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise FileError(path, _("a picture's name ends in .png, .svg or .pdf"))
    with blaming(path):
        _writable(path)


def _writable(path: Path) -> Path:
    """Where the path leads. A rename would replace a read-only file, or a device, unasked."""
    target = Path(os.path.realpath(path))  # `resolve` raises no `OSError` for a loop of links.
    with suppress(FileNotFoundError, NotADirectoryError):
        mode = target.stat().st_mode
        if not stat.S_ISREG(mode):
            raise HairpinError(_("it is not a file"))
        if not (mode & 0o222 and os.access(target, os.W_OK)):
            raise HairpinError(_("it is read-only"))
    if not target.parent.is_dir():
        raise HairpinError(_("there is no folder {folder}").format(folder=brief(path.parent, 200)))
    return target
