"""Content while it is being edited: the draft, undo, what is wrong with it, and saving."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from pathlib import Path
from typing import Any

from hairpin.api import Content, Draft, Editor, Model, Options, Problem, Words
from hairpin.api.words import _
from hairpin.engine.controller import AnyRuleset
from hairpin.engine.errors import HairpinError, brief, refusing
from hairpin.engine.files import Document, blaming, to_json, write_file
from hairpin.engine.folders import data_folder
from hairpin.engine.library import installed_kinds, library_folder, shelve, write_content
from hairpin.engine.plugins import installed

KIND = "draft"
FORMAT = 1
TEXT_KEYS = {"name", "about", "title", "story", "caption"}
"""The keys of the texts that are translated in shipped files."""


class _Unsaved(Model):
    of: str
    file: str | None
    draft: dict[str, Any]


def unsaved_path(editor: type[Editor]) -> Path:
    return data_folder() / "unsaved" / f"{editor.kind.KIND}.json"


def _translated(data: Any, words: Words, key: str = "") -> Any:
    if isinstance(data, dict):
        return {key: _translated(part, words, key) for key, part in data.items()}
    if isinstance(data, list):
        return [_translated(part, words) for part in data]
    return words.gettext(data) if key in TEXT_KEYS and isinstance(data, str) else data


class Drafting:
    """`path` is the library's file that saving replaces, if there is one yet."""

    def __init__(
        self, ruleset: AnyRuleset, editor: Editor, draft: Draft, path: Path | None
    ) -> None:
        self.ruleset, self.editor, self.draft, self.path = ruleset, editor, draft, path
        self.selected = ""
        self._saved = deepcopy(draft)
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
            draft = _translated(draft, ruleset.words)
            draft["name"] = _("{name} (copy)").format(name=brief(draft["name"], 60))
        ours = path if path and path.suffix.lower() == ".json" else None
        return cls(ruleset, editor(), draft, ours) if editor else None

    @classmethod
    def resumed(cls, document: Document) -> "Drafting":
        unsaved = document.parse(_Unsaved, KIND, FORMAT)
        path = library_folder() / Path(unsaved.file).name if unsaved.file else None
        editors = (
            (each, editor) for each in installed().rulesets.values() for editor in each.editors
        )
        try:
            ruleset, editor = next(pair for pair in editors if unsaved.of == pair[1].kind.KIND)
            drafting = cls(ruleset, editor(), {"name": "", "about": ""} | unsaved.draft, path)
        except Exception as error:  # An editor trusts its drafts, and this one may be damaged.
            raise HairpinError(_("the editor cannot take it up")) from error
        drafting._saved = {}
        return drafting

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
        before = deepcopy(self.draft)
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
        self._saved = deepcopy(self.draft)
        with suppress(OSError):
            unsaved_path(type(self.editor)).unlink()
        return self.path

    def keep(self) -> None:
        """Put unsaved work by, valid or not, to be taken up another day."""
        if self.is_saved:
            return
        path, file = unsaved_path(type(self.editor)), self.path.name if self.path else None
        body = {"of": self.editor.kind.KIND, "file": file, "draft": self.draft}
        with blaming(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_file(path, to_json({"format": FORMAT, "kind": KIND, **body}).encode())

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
                self.editor.kind.model_validate(self.draft)
        except HairpinError as error:
            self.problems = self.problems or [Problem(str(error))]
