"""Runs a lesson from slide to slide, and checks the moves that a learner makes."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Signal

from hairpin.api import Amount, Answer, Id, Offer
from hairpin.engine.diagrams import close_up
from hairpin.engine.history import Step, Turn
from hairpin.engine.lessons import Lesson, Slide
from hairpin.ui.learn.projector import Projector
from hairpin.ui.preferences import Preferences
from hairpin.ui.table.director import Frame, Tableau


class Tutor(Projector):
    """`corrected` says that the learner's move was not the lesson's."""

    corrected = Signal()

    def __init__(self, lesson: Lesson, preferences: Preferences) -> None:
        super().__init__(lesson.recording, lesson.slides[0].at, preferences)
        self.lesson = lesson
        self.index = 0
        self._turning = False
        self._close_up = close_up(lesson)
        self.settled.connect(self._turn_the_page)

    @property
    def slide(self) -> Slide:
        return self.lesson.slides[self.index]

    @property
    def is_at_the_end(self) -> bool:
        return self.index == len(self.lesson.slides) - 1

    @property
    def due(self) -> Sequence[Step]:
        """The steps left to this slide."""
        return () if self.is_at_the_end else self.recording.steps[self.count : self._end]

    def tableau(self, turn: Turn | Frame | None = None) -> Tableau:
        tableau = super().tableau(turn)
        if self.what_if or self._close_up is None:
            return tableau
        return replace(tableau, scene=replace(tableau.scene, focus=self._close_up))

    def forwards(self) -> None:
        if not self.is_at_the_end:
            self._turning = True
            self.play_to(self._end)

    def backwards(self) -> None:
        """To the start of this slide, or from there to the one before."""
        under_way = self.what_if or self.count > self.slide.at
        self.go_to(self.index if under_way else max(self.index - 1, 0))

    def go_to(self, index: int) -> None:
        self.index, self._turning = index, False
        self.wind_to(self.slide.at)

    def ask_what_if(self, asked: bool) -> None:
        if asked:
            self.proceed(hurry=True)
            self.what_if = True
            self.proceed(hurry=True)
        else:
            self.wind_to(self.goal)

    def advised(self, offers: Sequence[Offer]) -> Offer | None:
        """The offer that follows the lesson farthest."""
        answers = [step.answer for step in self.due]

        def reach(offer: Offer) -> int:
            return max(_reach([leaf.option, *leaf.plan], answers) for leaf in offer.leaves())

        best = max((offer for offer in offers if not offer.refusal), key=reach, default=None)
        return best if best and reach(best) else None

    def answer(self, option: Answer, *plan: Id) -> None:
        """Play the learner's move, and on to their next one."""
        if self.what_if:
            super().answer(option, *plan)
            return
        due, question = self.due, self.game.question
        if isinstance(question, Amount) and isinstance(option, int):
            wanted = due[0].answer
            near = (
                isinstance(wanted, int)
                and abs(option - wanted) <= (question.high - question.low) / 12
            )
            option = wanted if near else option
        if option != due[0].answer:
            self.corrected.emit()
            return
        given = max(_reach([option, *plan], [step.answer for step in due]) - 1, 1)
        own = (
            n for n, step in enumerate(due) if step.seat == due[0].seat and not step.by.is_chance
        )
        goal = self.count + next((n for n in own if n >= given), len(due))
        self._turning = goal == self._end
        self.play_to(goal)

    @property
    def _end(self) -> int:
        return self.lesson.slides[self.index + 1].at

    def _turn_the_page(self) -> None:
        self.index += self._turning
        self._turning = False


def _reach(given: Sequence[Answer], answers: Sequence[Answer]) -> int:
    """0 for a wrong start, 1 for a right start only, and otherwise 1 more than its length."""
    if not answers or given[0] != answers[0]:
        return 0
    return 1 + len(given) * (list(given) == list(answers[: len(given)]))
