"""Lessons: from a file, and from a stretch of a game."""

from collections.abc import Collection, Mapping
from itertools import pairwise
from pathlib import Path

from hairpin.engine.files.documents import blaming, read_document
from hairpin.engine.files.positions import dump_position
from hairpin.engine.play.history import By, Step
from hairpin.engine.play.recording import Recording
from hairpin.engine.teaching.lesson_file import Given, LessonFile, LessonStep, RefereeEdit, Total
from hairpin.engine.teaching.staging import Lesson, Slide, play_through
from hairpin.engine.teaching.stills import stills

__all__ = ["Lesson", "Slide", "as_given", "lesson_from", "open_lesson", "stage"]


def open_lesson(path: Path) -> Lesson:
    with blaming(path):
        return stage(LessonFile.parse(read_document(path)))


def stage(file: LessonFile) -> Lesson:
    """Raises `HairpinError` if a step does not fit the rules, or cannot be shown."""
    lesson = play_through(file)
    if any(step.marks or step.show or step.ask or step.stop is not None for step in file.steps):
        list(stills(lesson))
    return lesson


def lesson_from(recording: Recording, title: str, captions: Mapping[int, str]) -> LessonFile:
    """The stretch from the first caption to the last, by how many steps come before each."""
    marks = sorted(captions)
    game = recording.game(marks[0])
    turn, seen = game.history.turn_to_edit(), len(game.history.entries)
    recording.wind(game, marks[-1])
    cited = (entry.event.rule for entry in game.history.entries[seen:])

    def answers(start: int, end: int) -> tuple[Given, ...]:
        return tuple(as_given(step, dice) for step in recording.steps[start:end])

    setup = recording.setup
    dice = {die.id for die in setup.ruleset.dice(setup.options)}
    return LessonFile(
        ruleset=setup.ruleset.id,
        revision=setup.ruleset.revision,
        title=title,
        rules=tuple(filter(None, dict.fromkeys(cited))),
        seats=setup.seats,
        options=setup.options.model_dump(mode="json"),
        position=dump_position(turn.position),
        before=answers(turn.steps, marks[0]),
        steps=tuple(
            LessonStep(caption=captions[start], answers=answers(start, end))
            for start, end in pairwise([*marks, marks[-1]])
        ),
    )


def as_given(step: Step, dice: Collection[str]) -> Given:
    """A throw's topic is its die. A bare number for one would be read as a face."""
    if step.by is By.REFEREE:
        return RefereeEdit(control=step.topic, value=step.answer)
    if step.by is By.REAL_DICE and step.topic in dice and isinstance(step.answer, int):
        return Total(total=step.answer)
    return step.answer
