"""Lessons' questions on paper, with an answer key on a page of its own."""

from collections.abc import Iterable
from itertools import chain, count, islice

from hairpin.engine.plugins import AnyRuleset
from hairpin.engine.teaching.lessons import Lesson
from hairpin.engine.teaching.practice import practice
from hairpin.engine.teaching.worksheet import exercises
from hairpin.ui.paper.booklet import Booklet, Paper
from hairpin.words import _

_LEAST_QUESTIONS = 4


def worksheet_pdf(
    ruleset: AnyRuleset, subject: str, lessons: Iterable[Lesson], seed: int, paper: Paper
) -> bytes:
    """If the lessons have few questions, fresh ones from the `seed` fill the page."""
    questions = list(chain.from_iterable(map(exercises, lessons)))
    fresh = (each for number in count(seed) for each in exercises(practice(ruleset, number)))
    questions += islice(fresh, max(_LEAST_QUESTIONS - len(questions), 0))
    title = _("{game}: worksheet").format(game=ruleset.title)
    with Booklet(title, paper) as booklet:
        booklet.heading(title, 7)
        if subject:
            booklet.heading(subject, 5)
        booklet.paragraph(_("Name: {line}").format(line="_" * 40))
        for number, (text, counters, quiz, scene) in enumerate(questions, 1):
            guesses = "\n".join(f"○  {label}" for label in quiz.labels)
            booklet.illustrated(str(number), f"{text}\n\n{guesses}", counters, scene, share=0.53)
        booklet.new_page()
        booklet.heading(_("Answer key"), 7)
        for number, (_text, _counters, quiz, _scene) in enumerate(questions, 1):
            guesses_by_label = zip(quiz.labels, quiz.guesses, strict=True)
            right = ", ".join(label for label, guess in guesses_by_label if guess.is_right)
            booklet.illustrated(f"{number}.  {right}", quiz.guesses[quiz.right].why, "", None)
    return booklet.data
