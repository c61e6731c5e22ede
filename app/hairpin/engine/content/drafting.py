"""Content while it is being edited: the draft, undo, what is wrong with it, and saving."""

import pickle
import secrets
from collections.abc import Callable
from contextlib import suppress
from os.path import realpath
from pathlib import Path
from typing import Any, NamedTuple

from hairpin.api import Content, Draft, Editor, Model, Options, Problem, Words
from hairpin.engine.content.library import (
    importer_of,
    installed_kinds,
    library_folder,
    shelve,
    write_content,
)
from hairpin.engine.errors import HairpinError, brief, refusing
from hairpin.engine.files.documents import (
    Document,
    blaming,
    files_in,
    make_folder,
    read_document,
    to_json,
    write_file,
)
from hairpin.engine.files.folders import data_folder, file_stem
from hairpin.engine.files.upgrades import newest_format, upgraded
from hairpin.engine.plugins import AnyRuleset, installed
from hairpin.words import _

KIND = "draft"
FORMAT = newest_format(KIND)
TEXT_KEYS = {"name", "about", "title", "story", "caption"}
"""The keys of the texts that are translated in shipped files."""


class _Unsaved(Model):
    of: str
    file: str | None
    draft: dict[str, Any]

    @classmethod
    def parse(cls, document: Document) -> "_Unsaved":
        return upgraded(document).parse(cls, KIND, FORMAT)


class UnsavedWork(NamedTuple):
    path: Path
    kind: str
    name: str


def unsaved_folder() -> Path:
    return data_folder() / "unsaved"


def unsaved_work() -> tuple[list[UnsavedWork], list[str]]:
    """The drafts that have been put by, and what is wrong with any that cannot be read."""
    found: list[UnsavedWork] = []
    problems: list[str] = []
    for path in files_in(unsaved_folder(), ".json", problems=problems):
        try:
            with blaming(path):
                unsaved = _Unsaved.parse(read_document(path))
        except HairpinError as error:
            problems.append(str(error))
        else:
            found.append(UnsavedWork(path, unsaved.of, brief(unsaved.draft.get("name", ""))))
    return found, problems


def _copy(draft: Draft) -> Draft:
    """Ten times as fast as `deepcopy`, which matters at each step of a drag."""
    copy: Draft = pickle.loads(pickle.dumps(draft))
    return copy


def translated(data: Any, words: Words, key: str = "") -> Any:
    if isinstance(data, dict):
        return {key: translated(part, words, key) for key, part in data.items()}
    if isinstance(data, list):
        return [translated(part, words) for part in data]
    return words.gettext(data) if key in TEXT_KEYS and isinstance(data, str) else data


class Drafting:
    """`path` is the library's file that saving replaces, if there is one yet.

    Each has a file of its own for unsaved work, so that no draft takes another's place.
    """

    def __init__(
        self, ruleset: AnyRuleset, editor: Editor, draft: Draft, path: Path | None
    ) -> None:
        self.ruleset, self.editor, self.draft, self.path = ruleset, editor, draft, path
        self.selected = ""
        self._saved = _copy(draft)
        self._kept = unsaved_folder() / f"{editor.kind.KIND}-{secrets.token_hex(4)}.json"
        self._kept_by_hand: Draft | None = None
        self._done: list[Draft] = []
        self._undone: list[Draft] = []
        self._gesture = ""
        self._describe()

    @classmethod
    def of(cls, content: Content, path: Path | None) -> "Drafting | None":
        """Content that is not a file of ours in the library is edited as a copy."""
        ruleset = installed_kinds()[type(content)]
        editor = next((each for each in ruleset.editors if each.kind is type(content)), None)
        draft = content.model_dump(mode="json")
        if path is None:
            draft = translated(draft, ruleset.words)
            draft["name"] = _("{name} (copy)").format(name=brief(draft["name"], 60))
            if content in map(content.shipped, content.shipped_ids()):
                draft["about"] = ""  # It would stop being true at the first change.
        ours = path if path and path.suffix.lower() == ".json" and not importer_of(path) else None
        return cls(ruleset, editor(), draft, ours) if editor else None

    @classmethod
    def resumed(cls, document: Document, source: Path | None = None) -> "Drafting":
        """A draft from outside the folder of unsaved work replaces nothing in the library."""
        unsaved = _Unsaved.parse(document)
        editors = (
            (each, editor) for each in installed().rulesets.values() for editor in each.editors
        )
        try:
            ruleset, editor = next(pair for pair in editors if unsaved.of == pair[1].kind.KIND)
            draft = editor.kind.upgraded({"name": "", "about": ""} | unsaved.draft)
            drafting = cls(ruleset, editor(), draft, None)
        except Exception as error:  # An editor trusts its drafts, and this one may be damaged.
            raise HairpinError(_("the editor cannot take it up")) from error
        drafting._saved = {}
        if source and realpath(source.parent) == realpath(unsaved_folder()):
            drafting._kept = source
            drafting.path = library_folder() / Path(unsaved.file).name if unsaved.file else None
        return drafting

    @property
    def usual_path(self) -> Path:
        return Path(f"{file_stem(self.draft['name']) or self.editor.kind.KIND}-{KIND}.json")

    @property
    def is_saved(self) -> bool:
        return self.draft == self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def change(self, make: Callable[[], object], gesture: str = "") -> None:
        """Run a function of the workbench. Those of one `gesture` in a row are undone as one."""
        before = _copy(self.draft)
        try:
            with refusing():
                handle = make()
        except HairpinError:
            self.draft = before
            raise
        else:
            self.selected = handle if isinstance(handle, str) else self.selected
            if self.draft != before:
                if not gesture or gesture != self._gesture:
                    self._done.append(before)
                self._gesture = gesture
                self._undone.clear()
        finally:
            self._describe()

    def end_gesture(self) -> None:
        self._gesture = ""

    def select(self, handle: str) -> None:
        self.selected = handle
        self._describe()

    def undo(self) -> None:
        self._swap(self._done, self._undone)

    def redo(self) -> None:
        self._swap(self._undone, self._done)

    def finished(self) -> Content:
        """Raises if there is a problem left."""
        if self.problems:
            raise HairpinError(self.problems[0].text)
        return self.editor.kind.model_validate(self.draft)

    def options(self) -> Options:
        return self.editor.use(self.finished(), self.ruleset.options())

    def save(self) -> Path:
        if self.path:
            write_content(self.path, self.finished())
        else:
            self.path = shelve(self.finished())
        self._saved = _copy(self.draft)
        self.keep()
        return self.path

    def keep(self) -> None:
        """Put unsaved work by, valid or not. Raise, with the cause, unless it is in some file."""
        if self.is_saved:
            with suppress(OSError):
                self._kept.unlink()
            return
        try:
            with blaming(self._kept):
                make_folder(self._kept.parent)
                write_file(self._kept, self._encode())
        except HairpinError:
            if self.draft != self._kept_by_hand:
                raise

    def save_as(self, path: Path) -> None:
        """Write the draft as it is, valid or not."""
        write_file(path, self._encode())
        self._kept_by_hand = _copy(self.draft)

    def _encode(self) -> bytes:
        file = self.path.name if self.path else None
        body = {"of": self.editor.kind.KIND, "file": file, "draft": self.draft}
        return to_json({"format": FORMAT, "kind": KIND, **body}).encode()

    def _swap(self, source: list[Draft], target: list[Draft]) -> None:
        if source:
            target.append(self.draft)
            self.draft, self._gesture = source.pop(), ""
            self._describe()

    def _describe(self) -> None:
        self.bench = self.editor.describe(self.draft, self.selected)
        if self.selected and all(handle.id != self.selected for handle in self.bench.handles):
            self.select("")
        self.problems = list(self.bench.problems)
        try:
            with refusing():
                faults = self.editor.kind.model_validate(self.draft).why_unplayable()
        except HairpinError as error:
            faults = [str(error)]
        self.problems = self.problems or list(map(Problem, faults))
