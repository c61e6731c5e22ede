"""A lesson while it is being edited: undo, unsaved work, and saving."""

from contextlib import suppress
from itertools import chain, count
from os.path import lexists
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from hairpin.api import Model
from hairpin.engine.content.drafting import translated, unsaved_folder
from hairpin.engine.errors import HairpinError, brief, refusing
from hairpin.engine.files import shelf
from hairpin.engine.files.documents import blaming, make_folder, read_document, write_file
from hairpin.engine.files.folders import file_stem
from hairpin.engine.plugins import find_ruleset
from hairpin.engine.teaching.lesson_file import SUFFIX, LessonFile, LessonStep
from hairpin.engine.teaching.staging import play_through
from hairpin.engine.teaching.stills import Still, stills
from hairpin.engine.teaching.syllabus import Listed, lessons_folder
from hairpin.words import _

_M = TypeVar("_M", bound=Model)

BLANK = "…"
"""Stands for a text that is not yet written, since a lesson may hold no empty one."""


class _State(NamedTuple):
    file: LessonFile
    place: int


class LessonDraft:
    """Its `file` always fits the rules, so unsaved work is a lesson like any other.

    `path` is the file that saving replaces: a copy of one of ours has none until it is saved.
    `place` is the index of the step in hand.
    """

    def __init__(self, listed: Listed) -> None:
        self.path = listed.path if listed.own else None
        self.kept = kept_path(listed)
        self.place = 0
        self._done: list[_State] = []
        self._undone: list[_State] = []
        self._gesture = ""
        self._kept_by_hand: LessonFile | None = None
        with blaming(listed.path):
            self.file = self._saved = listed.file if listed.own else _copy_of(listed.file)
            self._stage(self.file)
        if lexists(self.kept):
            self._resume()

    @property
    def step(self) -> LessonStep:
        return self.file.steps[self.place]

    @property
    def still(self) -> Still:
        return self.stills[self.place]

    @property
    def is_saved(self) -> bool:
        return self.file == self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def usual_path(self) -> Path:
        return Path((file_stem(self.file.title) or self.file.ruleset) + SUFFIX)

    def go_to(self, place: int) -> None:
        self.place, self._gesture = place, ""

    def change(self, file: LessonFile, place: int | None = None) -> None:
        """If the rules refuse it, raise and change nothing."""
        self._stage(file)
        if len(file.steps) < len(self.file.steps):  # It claims no rule that it has ceased to show.
            shown = tuple(rule for rule in file.rules if rule in self.lesson.shown_at)
            file = changed(file, rules=shown)
        self._take(file, "")
        self.place = self.place if place is None else place

    def change_step(self, **keys: Any) -> None:
        self.change(self.with_step(**keys))

    def with_step(self, **keys: Any) -> LessonFile:
        steps = list(self.file.steps)
        steps[self.place] = changed(self.step, **keys)
        return changed(self.file, steps=steps)

    def reword(self, file: LessonFile, gesture: str) -> None:
        """Quick enough for typing, since `lesson` and `stills` wait for `catch_up`.

        Changes of one `gesture` in a row are undone as one.
        """
        self._take(file, gesture)

    def catch_up(self) -> None:
        if self.lesson.file != self.file:
            self._stage(self.file)

    def undo(self) -> None:
        self._swap(self._done, self._undone)

    def redo(self) -> None:
        self._swap(self._undone, self._done)

    def save(self) -> None:
        path = self.path or _free_path(self.usual_path)
        write_file(path, self.file.encode())
        self.path, self._saved = path, self.file
        self.keep()
        self.kept = kept_path(Listed(path, self.file, own=True))

    def keep(self) -> None:
        """Put unsaved work by. Raise, with the cause, unless it is in some file."""
        if self.is_saved:
            with suppress(OSError):
                self.kept.unlink()
        elif self.file != self._kept_by_hand:
            make_folder(self.kept.parent)
            write_file(self.kept, self.file.encode())

    def save_as(self, path: Path) -> None:
        write_file(path, self.file.encode())
        self._kept_by_hand = self.file

    def _resume(self) -> None:
        try:
            with blaming(self.kept):
                self.change(LessonFile.parse(read_document(self.kept)))
        except HairpinError:
            shelf.put_away(self.kept)  # Or else the lesson could never be edited again.
            raise

    def _stage(self, file: LessonFile) -> None:
        lesson = play_through(file)
        self.lesson, self.stills = lesson, list(stills(lesson))

    def _take(self, file: LessonFile, gesture: str) -> None:
        if file != self.file:
            if not gesture or gesture != self._gesture:
                self._done.append(_State(self.file, self.place))
            self._undone.clear()
            self.file, self._gesture = file, gesture

    def _swap(self, source: list[_State], target: list[_State]) -> None:
        if source:
            target.append(_State(self.file, self.place))
            (self.file, self.place), self._gesture = source.pop(), ""
            self.catch_up()


def changed(model: _M, **keys: Any) -> _M:
    """A copy that is checked, as pydantic's own is not."""
    with refusing():
        return model.model_validate(dict(model) | keys)


def as_written(text: str) -> str:
    return "" if text == BLANK else text


def kept_path(listed: Listed) -> Path:
    """Where the lesson's unsaved changes lie, if it has any."""
    whose = "own" if listed.own else file_stem(listed.file.ruleset)
    return unsaved_folder() / f"{whose}-{listed.path.name.removesuffix(SUFFIX)}{SUFFIX}"


def rename(listed: Listed, title: str) -> None:
    """Give one of a teacher's own another title, in its unsaved changes too."""
    for path in (listed.path, *filter(lexists, [kept_path(listed)])):
        with blaming(path):
            file = LessonFile.parse(read_document(path))
            write_file(path, changed(file, title=title).encode())


def put_away(listed: Listed) -> None:
    for path in (listed.path, *filter(lexists, [kept_path(listed)])):
        shelf.put_away(path)


def _copy_of(file: LessonFile) -> LessonFile:
    texts = file.model_dump(mode="json", include={"title", "steps"})
    texts = translated(texts, find_ruleset(file.ruleset).words)
    title = _("{name} (copy)").format(name=brief(texts["title"], 60))
    return changed(file, title=title, steps=texts["steps"], order=0)


def _free_path(name: Path) -> Path:
    make_folder(lessons_folder())
    stems = chain([name.stem], (f"{name.stem}-{number}" for number in count(2)))
    paths = (lessons_folder() / f"{stem}{SUFFIX}" for stem in stems)
    return next(path for path in paths if not lexists(path))
