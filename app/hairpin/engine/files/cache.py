"""What the home screen needs before pydantic or any ruleset has been loaded.

Nothing here is the only copy of anything, so whatever cannot be read or written is passed over.
"""

import json
import os
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

from hairpin.engine.files.folders import cache_folder, settings_path
from hairpin.engine.languages import first_known
from hairpin.words import Words

_LARGEST_SETTINGS = 100_000


class FirstSettings(NamedTuple):
    """The settings that the first paint depends on. `Settings` reads and checks them all later."""

    language: str
    look: str
    window: str

    @classmethod
    def read(cls) -> "FirstSettings":
        found: dict[str, object] = {}
        with suppress(OSError, ValueError, TypeError, RecursionError):
            if (path := settings_path()).is_file() and path.stat().st_size < _LARGEST_SETTINGS:
                found = dict(json.loads(path.read_bytes()))
        language, look, window = (str(found.get(key, "")).strip() for key in cls._fields)
        return cls(first_known([language]) or "", look.lower(), window if window.isascii() else "")


class Cache:
    """Files that hold for as long as the language and all the installed code stay as they are."""

    def __init__(self) -> None:
        self._folder = cache_folder() / Words.language
        try:
            stamp, *packages = (self._folder / "stamp").read_text("utf-8").splitlines()
        except (OSError, ValueError):
            stamp, packages = "", []
        self.is_fresh = stamp == _stamp(packages)

    def start_afresh(self, packages: Iterable[str]) -> None:
        """Forget everything. What is written next holds until one of these folders changes."""
        packages = sorted(set(packages))
        with suppress(OSError, UnicodeError):
            self._folder.mkdir(parents=True, exist_ok=True)
            for file in self._folder.iterdir():
                file.unlink()
            self.is_fresh = True
            self.write("stamp", "\n".join([_stamp(packages), *packages]).encode())

    def read(self, name: str) -> bytes:
        with suppress(OSError):
            return (self._folder / name).read_bytes() if self.is_fresh else b""
        return b""

    def read_json(self, name: str) -> Any:
        """None if there is none, or if it is damaged."""
        check, _newline, text = self.read(name).partition(b"\n")
        return json.loads(text) if text and check == b"%d" % crc32(text) else None

    def write(self, name: str, data: bytes) -> None:
        draft = self._folder / f".{os.getpid()}.tmp"
        with suppress(OSError):
            if self.is_fresh:
                draft.write_bytes(data)
                draft.replace(self._folder / name)

    def write_json(self, name: str, value: object) -> None:
        text = json.dumps(value).encode()
        self.write(name, b"%d\n%s" % (crc32(text), text))


def stamps_in(folder: Path, suffix: str) -> dict[str, tuple[float, str]]:
    """Each file's time and path, under a key that changes whenever it or the time zone does."""
    stamps = {}
    with suppress(FileNotFoundError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.lower().endswith(suffix) and not entry.name.startswith("."):
                with suppress(OSError):  # Another window has just put it away.
                    status = entry.stat()
                    key = f"{entry.path} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_size}"
                    stamps[f"{key} {time.timezone}"] = status.st_mtime, entry.path
    return stamps


def _stamp(packages: Iterable[str]) -> str:
    """Installing or removing a plugin changes a folder on the path; editing one, its own files."""
    marks = [_mark(path) for path in (sys.executable, *sys.path) if path]
    marks += (mark for package in packages for mark in _marks_under(package))
    return f"{len(marks)}-{crc32(repr(marks).encode()):08x}"


def _mark(path: str) -> tuple[object, ...]:
    with suppress(OSError):
        status = Path(path).stat()
        return path, status.st_mtime_ns, status.st_size
    return (path,)


def _marks_under(path: str) -> Iterator[tuple[object, ...]]:
    try:
        entries = list(os.scandir(path))
        for entry in entries:
            if not entry.is_dir():
                yield entry.name, entry.stat().st_mtime_ns, entry.stat().st_size
            elif entry.name != "__pycache__":
                yield from _marks_under(entry.path)
    except OSError:  # A plugin may be a lone module.
        yield _mark(path)
