"""Lessons' questions on paper, with an answer key on a page of its own."""

from collections.abc import Iterable, Iterator
from itertools import chain, count, islice

from hairpin.api import Scene
from hairpin.engine.plugins import AnyRuleset
from hairpin.engine.teaching.diagrams import diagram
from hairpin.engine.teaching.lessons import Lesson
from hairpin.engine.teaching.practice import practice
from hairpin.engine.teaching.quizzes import Quiz
from hairpin.engine.teaching.stills import stills
from hairpin.ui.paper.booklet import Booklet, Paper
from hairpin.words import _

_LEAST_QUESTIONS = 4


def worksheet_pdf(ruleset: AnyRuleset, lessons: Iterable[Lesson], seed: int, paper: Paper) -> bytes:
    """If the lessons have few questions, fresh ones from the `seed` fill the page."""
    questions = list(chain.from_iterable(map(_questions, lessons)))
    fresh = (each for number in count(seed) for each in _questions(practice(ruleset, number)))
    questions += islice(fresh, max(_LEAST_QUESTIONS - len(questions), 0))
    title = _("{game}: worksheet").format(game=ruleset.title)
    with Booklet(title, paper) as booklet:
        booklet.heading(title, 7)
        booklet.paragraph(_("Name: {line}").format(line="_" * 40))
        for number, (caption, quiz, scene) in enumerate(questions, 1):
            guesses = "\n".join(f"○  {label}" for label in quiz.labels)
            booklet.illustrated(str(number), f"{caption}\n\n{guesses}", "", scene, share=0.53)
        booklet.new_page()
        booklet.heading(_("Answer key"), 7)
        for number, (_caption, quiz, _scene) in enumerate(questions, 1):
            guesses_by_label = zip(quiz.labels, quiz.guesses, strict=True)
            right = ", ".join(label for label, guess in guesses_by_label if guess.is_right)
            booklet.illustrated(f"{number}.  {right}", quiz.guesses[quiz.right].why, "", None)
    return booklet.data


def _questions(lesson: Lesson) -> Iterator[tuple[str, Quiz, Scene]]:
    if any(step.ask for step in lesson.file.steps):
        for slide, still in zip(lesson.slides, stills(lesson), strict=True):
            if still.quiz:
                yield slide.caption, still.quiz, diagram(still)
