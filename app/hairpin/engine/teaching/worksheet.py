"""Lessons' questions, each with all that it needs to stand alone on paper."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hairpin.api import Gauge, Scene
from hairpin.engine.teaching.diagrams import diagram
from hairpin.engine.teaching.lesson_file import Asked
from hairpin.engine.teaching.lessons import Lesson
from hairpin.engine.teaching.quizzes import Quiz, counts_in
from hairpin.engine.teaching.stills import stills


class Exercise(NamedTuple):
    """`counters` is what the dashboard would show."""

    text: str
    counters: str
    quiz: Quiz
    picture: Scene


def exercises(lesson: Lesson) -> Iterator[Exercise]:
    """A caption just before a question, with no move between them, is its premise."""
    steps, slides = lesson.file.steps, lesson.slides
    if not any(step.ask for step in steps):
        return
    for index, (step, still) in enumerate(zip(steps, stills(lesson), strict=True)):
        if step.ask and still.quiz:
            has_premise = index > 0 and not (steps[index - 1].answers or steps[index - 1].ask)
            text = " ".join(each.caption for each in slides[index - has_premise : index + 1])
            counters = _counters(lesson, slides[index].at, step.ask)
            yield Exercise(text, counters, still.quiz, diagram(still))


def _counters(lesson: Lesson, at: int, asked: Asked) -> str:
    """Those of the seat that is to choose, or whose counter is asked about."""
    game = lesson.recording.game(at)
    if asked.kind == "allowed" and game.question:
        seat: int | None = game.question.seat
    elif asked.kind == "count" and (count := counts_in(game).get(asked.of)):
        seat = count.seat
    else:
        return ""
    return "".join(
        f"{game.setup.seats[each.seat].name} — "
        + "; ".join(filter(None, (text for row in each.rows for text in _in_words(row))))
        for each in game.setup.view().dashboards(game.position)
        if each.seat == seat
    )


def _in_words(row: Sequence[Gauge]) -> list[str]:
    """A gauge with a card sums up the rest of its row, so its title is enough."""
    return [each.card.title if each.card and len(row) > 1 else each.spoken for each in row]
