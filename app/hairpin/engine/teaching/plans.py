"""Class plans: some lessons in order, in one file, and how long they take."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from os.path import lexists
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import Field, ValidationError

from hairpin.api import Model, Name
from hairpin.api.rules.content import plain
from hairpin.engine.errors import HairpinError, brief, explain
from hairpin.engine.files.documents import (
    Document,
    blaming,
    decode_document,
    files_in,
    read_document,
    to_readable_json,
)
from hairpin.engine.files.folders import data_folder
from hairpin.engine.plugins import AnyRuleset, find_ruleset, shipped_folders
from hairpin.engine.teaching.lesson_file import LessonFile
from hairpin.engine.teaching.lessons import Lesson, stage
from hairpin.engine.teaching.syllabus import Listed, Syllabus
from hairpin.words import _

KIND = "plan"
FORMAT = 1
SUFFIX = ".lessons"
MAX_LESSONS = 100

# In seconds, at the pace of a teacher who reads each caption aloud and lets the class look.
_A_WORD = 0.6
_A_STEP = 8
_A_MOVE = 2
_A_QUESTION = 40


def seconds_for(lesson: LessonFile) -> float:
    """In whole minutes, so that the times in a list add up to its total."""
    seconds = sum(
        _A_STEP
        + _A_WORD * len(step.caption.split())
        + _A_MOVE * len(step.answers)
        + (_A_QUESTION if step.ask else 0)
        for step in lesson.steps
    )
    return 60 * max(round(seconds / 60), 1)


def in_minutes(seconds: float) -> str:
    return _("{minutes} min").format(minutes=max(round(seconds / 60), 1))


class PlanFile(Model):
    """Each of the `lessons` is a shipped lesson's id, or all that a lesson's file holds."""

    ruleset: str
    title: Name
    lessons: Annotated[tuple[Any, ...], Field(min_length=1, max_length=MAX_LESSONS)]


class Item(NamedTuple):
    """A lesson in a plan. Only one that comes with the game has an `id`."""

    file: LessonFile
    id: str = ""

    @classmethod
    def of(cls, listed: Listed) -> "Item":
        return cls(listed.file, "" if listed.own else listed.id)


@dataclass(frozen=True)
class Plan:
    ruleset: AnyRuleset
    name: str
    items: tuple[Item, ...] = ()

    @property
    def title(self) -> str:
        return self.ruleset.words.gettext(self.name)

    @property
    def titles(self) -> list[str]:
        return [self.ruleset.words.gettext(item.file.title) for item in self.items]

    @property
    def seconds(self) -> list[float]:
        return [seconds_for(item.file) for item in self.items]

    @property
    def summary(self) -> str:
        return _("Lessons: {count} · about {time}").format(
            count=len(self.items), time=in_minutes(sum(self.seconds))
        )

    @cached_property
    def lessons(self) -> list[Lesson]:
        """All are played through at once, so that none fails in front of the class."""
        staged = []
        for number, item in enumerate(self.items, 1):
            with _blaming_lesson(number):
                staged.append(stage(item.file))
        return staged

    @property
    def warning(self) -> str:
        return "\n".join(f"{each.title}: {each.warning}" for each in self.lessons if each.warning)

    def encode(self) -> bytes:
        lessons = [item.id or json.loads(item.file.encode()) for item in self.items]
        body = {"ruleset": self.ruleset.id, "title": self.name, "lessons": lessons}
        return (to_readable_json({"format": FORMAT, "kind": KIND, **body}) + "\n").encode()


class ListedPlan(NamedTuple):
    path: Path
    plan: Plan
    own: bool


def parse_plan(document: Document) -> Plan:
    """A plan whose every lesson is known to play."""
    file = document.parse(PlanFile, KIND, FORMAT)
    plan = _look_up(file, Syllabus(find_ruleset(file.ruleset)))
    assert plan.lessons
    return plan


def plans_folder() -> Path:
    return data_folder() / "plans"


def new_plan_path() -> Path:
    paths = (plans_folder() / f"plan-{number}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not lexists(path))


def plans_in(syllabus: Syllabus) -> list[ListedPlan]:
    """The game's, then a teacher's own. What cannot be read is added to the syllabus's problems."""
    shipped = shipped_folders(syllabus.ruleset, KIND)
    found = []
    for folder in (*shipped, plans_folder()):
        for path in files_in(folder, SUFFIX, ".json", problems=syllabus.problems):
            try:
                with blaming(path):
                    file = read_document(path).parse(PlanFile, KIND, FORMAT)
                    if plain(file.ruleset) == plain(syllabus.ruleset.id):
                        plan = _look_up(file, syllabus)
                        found.append(ListedPlan(path, plan, own=folder not in shipped))
            except HairpinError as error:
                syllabus.problems.append(str(error))
    return found


def _look_up(file: PlanFile, syllabus: Syllabus) -> Plan:
    shipped, items = [each for each in syllabus.lessons if not each.own], []
    for number, given in enumerate(file.lessons, 1):
        with _blaming_lesson(number):
            item = _item(given, shipped)
            if plain(item.file.ruleset) != plain(syllabus.ruleset.id):
                raise HairpinError(_("it is for another game"))
            items.append(item)
    return Plan(syllabus.ruleset, file.title, tuple(items))


def _item(given: object, shipped: Sequence[Listed]) -> Item:
    if isinstance(given, dict):
        return Item(LessonFile.parse(decode_document(json.dumps(given).encode())))
    if not isinstance(given, str):
        raise HairpinError(_("it must be a lesson's id, or a whole lesson"))
    for listed in shipped:
        if plain(listed.id) == plain(given):
            return Item.of(listed)
    sentence = _("there is no lesson “{id}” in this version of Hairpin")
    raise HairpinError(sentence.format(id=brief(given)))


@contextmanager
def _blaming_lesson(number: int) -> Iterator[None]:
    try:
        yield
    except (HairpinError, ValidationError) as error:
        cause = explain(error) if isinstance(error, ValidationError) else error
        sentence = _("lesson {number}: {cause}")
        raise HairpinError(sentence.format(number=number, cause=cause)) from error
