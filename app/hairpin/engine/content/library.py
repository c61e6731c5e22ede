"""Content in files: reading and writing it, and the folder where a group keeps its own."""

from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, count
from pathlib import Path

from hairpin.api import Content, plain
from hairpin.api.rules.options import option_keys
from hairpin.engine.errors import HairpinError, refusing, unknown
from hairpin.engine.files.documents import (
    Document,
    ForeignFileError,
    blaming,
    decode_document,
    files_in,
    has_our_keys,
    make_folder,
    read_bytes,
    read_document,
    to_readable_json,
    write_file,
)
from hairpin.engine.files.folders import data_folder, file_stem
from hairpin.engine.plugins import AnyRuleset, installed
from hairpin.words import _


@dataclass(frozen=True)
class Library:
    """What the folder holds of every installed kind, and what is wrong with the rest."""

    contents: dict[Path, Content]
    problems: list[str]

    def of_kind(self, kind: type[Content]) -> dict[Path, Content]:
        return {path: each for path, each in self.contents.items() if type(each) is kind}


def library_folder() -> Path:
    return data_folder() / "content"


def content_kinds(ruleset: AnyRuleset) -> list[type[Content]]:
    kinds = (key.type for key in option_keys(ruleset.options).values())
    return list(dict.fromkeys(kind for kind in kinds if issubclass(kind, Content)))


def installed_kinds() -> dict[type[Content], AnyRuleset]:
    return {kind: each for each in installed().rulesets.values() for kind in content_kinds(each)}


def foreign_suffixes(*kinds: type[Content]) -> list[str]:
    """Those of the files that these kinds, or any, import. Mail and browsers rename them."""
    own = [suffix for kind in kinds or installed_kinds() for suffix in kind.IMPORTS]
    return list(dict.fromkeys([*own, ".zip", ".xml"])) if own else []


def importer_of(path: Path) -> type[Content] | None:
    """The kind that imports a file, or can best say why not. None for one of Hairpin's own.

    What the file holds decides, and its suffix only settles a doubt.
    """
    kinds = [kind for kind in installed_kinds() if kind.IMPORTS]
    kinds.sort(key=lambda kind: not _is_named_for(kind, path))
    try:
        raw = read_bytes(path)
        if not kinds or has_our_keys(raw):
            return None
        if not _is_named_for(kinds[0], path):
            decode_document(raw)
            return None
    except ForeignFileError:
        pass
    except (HairpinError, OSError):  # Reading it as one of ours will give the reason.
        return None
    if len(kinds) > 1:
        for kind in kinds:
            with suppress(ValueError):
                kind.imported(raw)
                return kind
    return kinds[0]


def _is_named_for(kind: type[Content], path: Path) -> bool:
    return path.suffix.lower() in kind.IMPORTS.keys() - {".json"}


def read_library() -> Library:
    library, usual = Library({}, []), {".json", *foreign_suffixes()}
    for path in files_in(library_folder(), problems=library.problems):
        expected = path.suffix.lower() in usual
        read = _read_unchanged if expected else _import_unchanged
        try:
            with blaming(path):
                status = path.stat()
                if content := read(path, status.st_mtime_ns, status.st_size):
                    library.contents[path] = content
        except HairpinError as error:
            if expected:
                library.problems.append(str(error))
    return library


@lru_cache(maxsize=512)
def _read_unchanged(path: Path, *_stamp: int) -> Content:
    return read_content(path)


@lru_cache(maxsize=512)
def _import_unchanged(path: Path, *_stamp: int) -> Content | None:
    """Notes, pictures and backups that lie in the folder are passed over in silence."""
    with suppress(HairpinError):
        return read_content(path) if importer_of(path) else None
    return None


def read_content(path: Path, kind: type[Content] | None = None) -> Content:
    """The content of one of our files, or of another program's. With no `kind`, any will do."""
    with blaming(path):
        importer = importer_of(path)
        if importer is None or kind not in (None, importer):
            return parse_content(read_document(path), kind)
        try:
            with refusing():
                return importer.imported(read_bytes(path))
        except HairpinError as error:
            if _is_named_for(importer, path):
                raise
            sentence = _("it is not a Hairpin file, and cannot be imported: {cause}")
            raise HairpinError(sentence.format(cause=error)) from error


def parse_content(document: Document, kind: type[Content] | None = None) -> Content:
    kinds = {plain(each.KIND): each for each in installed_kinds()}
    if (kind := kind or kinds.get(document.kind)) is None:
        sentence = _("Hairpin reads no file of the kind “{word}” (there is: {known})")
        raise unknown(sentence, document.kind, ["game", "lesson", *kinds])
    return document.parse(kind, kind.KIND, kind.FORMAT)


def encode_content(content: Content) -> bytes:
    keys = {"format": content.FORMAT, "kind": content.KIND, **content.model_dump(mode="json")}
    return (to_readable_json(keys) + "\n").encode()


def write_content(path: Path, content: Content) -> None:
    write_file(path, encode_content(content))


def shelve(content: Content) -> Path:
    """Put content in the library, under a new name unless just the same is there already."""
    for path, each in read_library().contents.items():
        if each == content:
            return path
    stem, folder = file_stem(content.name) or content.KIND, library_folder()
    make_folder(folder)
    with blaming(folder):
        taken = {*content.shipped_ids(), *(path.stem.lower() for path in folder.iterdir())}
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    path = folder / f"{next(name for name in names if name not in taken)}.json"
    write_content(path, content)
    return path
