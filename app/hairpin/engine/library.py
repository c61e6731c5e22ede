"""Content in files: reading and writing it, and the folder where a group keeps its own."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, count
from pathlib import Path

from hairpin.api import Content, plain
from hairpin.api.words import _
from hairpin.engine.controller import AnyRuleset
from hairpin.engine.errors import HairpinError, refusing, unknown
from hairpin.engine.files import (
    Document,
    blaming,
    read_bytes,
    read_document,
    to_readable_json,
    write_file,
)
from hairpin.engine.folders import data_folder, file_stem, files_in
from hairpin.engine.plugins import installed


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
    kinds = (info.annotation for info in ruleset.options.model_fields.values())
    return list(dict.fromkeys(kind for kind in kinds if issubclass(kind, Content)))


def installed_kinds() -> dict[type[Content], AnyRuleset]:
    return {kind: each for each in installed().rulesets.values() for kind in content_kinds(each)}


def importer_of(path: Path) -> type[Content] | None:
    return next((kind for kind in installed_kinds() if path.suffix.lower() in kind.IMPORTS), None)


def read_library() -> Library:
    library, kinds = Library({}, []), tuple(installed_kinds())
    suffixes = (suffix for kind in kinds for suffix in kind.IMPORTS)
    for path in files_in(library_folder(), ".json", *suffixes):
        try:
            with blaming(path):
                status = path.stat()
                library.contents[path] = _read_unchanged(path, status.st_mtime_ns, status.st_size)
        except HairpinError as error:
            library.problems.append(str(error))
    return library


@lru_cache(maxsize=512)
def _read_unchanged(path: Path, *_stamp: int) -> Content:
    return read_content(path)


def read_content(path: Path, kind: type[Content] | None = None) -> Content:
    """The content of one of our files, or of another program's. With no `kind`, any will do."""
    with blaming(path):
        importer = importer_of(path)
        if importer is None or kind not in (None, importer):
            return parse_content(read_document(path), kind)
        with refusing():
            return importer.imported(read_bytes(path))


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
    with blaming(folder):
        folder.mkdir(parents=True, exist_ok=True)
    taken = {*content.shipped_ids(), *(path.stem.lower() for path in folder.iterdir())}
    names = chain([stem], (f"{stem}-{number}" for number in count(2)))
    path = folder / f"{next(name for name in names if name not in taken)}.json"
    write_content(path, content)
    return path
