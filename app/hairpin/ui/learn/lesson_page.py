"""A lesson at the table: a caption over the real game, which goes forwards and backwards."""

from functools import partial

from PySide6.QtCore import Signal

from hairpin.api import Amount, Choice, Offer, Question
from hairpin.api.words import _
from hairpin.engine.diagrams import middle_of
from hairpin.engine.history import By
from hairpin.engine.lessons import Lesson
from hairpin.engine.log import verdict
from hairpin.ui.learn.bar import ProjectedPage
from hairpin.ui.learn.tutor import Tutor
from hairpin.ui.preferences import Preferences
from hairpin.ui.table.asking import Advice
from hairpin.ui.table.buttons import Action
from hairpin.ui.widgets import Caption, announce


class LessonPage(ProjectedPage):
    """`next_wanted` asks for the lesson after this one, whose title is `following`."""

    next_wanted = Signal()

    def __init__(self, lesson: Lesson, following: str, preferences: Preferences) -> None:
        self.tutor = Tutor(lesson, preferences)
        self.caption = Caption()
        super().__init__(self.tutor, preferences)
        self._following = following
        self.previous = self._button(_("Previous"), self.tutor.backwards, "PgUp")
        self.next = self._button(_("Next"), self._forwards, "PgDown")
        self.what_if = self._button(_("What if?"), self._what_if, "W")
        self.what_if.setCheckable(True)
        self._add_controls(self.previous, self.next, self.what_if)
        self.rows.addWidget(self.caption)
        self.tutor.corrected.connect(self._correct)

    def _enlarge(self) -> None:
        super()._enlarge()
        self.caption.enlarge(self.zoom * (1.12 if self.presenting else 1))

    def _forwards(self) -> None:
        if self.tutor.what_if:
            self.tutor.ask_what_if(False)
        elif self.playback.playing:
            self.hurry()
        else:
            self.tutor.forwards()

    def _what_if(self) -> None:
        self.tutor.ask_what_if(not self.tutor.what_if)

    def _correct(self) -> None:
        self.refused.emit(
            _("The lesson goes on with the marked move. To try another, press “What if?”.")
        )

    def _settle(self) -> None:
        tutor, lesson = self.tutor, self.tutor.lesson
        title = _("{title} · step {step} of {steps}")
        self.title.setText(
            title.format(title=lesson.title, step=tutor.index + 1, steps=len(lesson.slides))
        )
        free = _("Make any move, and choose what the dice show. W goes back to the lesson.")
        self.caption.setText(free if tutor.what_if else tutor.slide.caption)
        self.what_if.setChecked(tutor.what_if)
        self.previous.setEnabled(tutor.what_if or tutor.index > 0 or tutor.count > tutor.slide.at)
        self.next.setEnabled(tutor.what_if or not tutor.is_at_the_end)
        super()._settle()
        announce(self, self.caption.text())

    def _wait_for(self, question: Question | None) -> None:
        tutor = self.tutor
        if tutor.what_if and question:
            super()._wait_for(question)
            return
        if tutor.what_if:
            back = Action(Offer("back", _("Back to the lesson")), self._what_if)
            self.panel.ask(self.game.outcome.winner, verdict(self.game), None, [back])
        elif tutor.is_at_the_end:
            self._offer_more()
        elif (
            tutor.due
            and tutor.due[0].by is not By.REFEREE
            and isinstance(question, Choice | Amount)
        ):
            self._ask(question, Advice(tutor.due[0].answer, tutor.advised))
        else:
            self.panel.ask(
                None, tutor.lesson.title, None, [Action(Offer("next", _("Next")), tutor.forwards)]
            )
        for piece in self.canvas.scene.pieces:
            if piece.id == tutor.slide.piece:
                self.canvas.bring_into_view(middle_of(piece))

    def _offer_more(self) -> None:
        actions = [
            Action(Offer("again", _("Once more")), partial(self.tutor.go_to, 0)),
            Action(Offer("what-if", _("What if?"), _("Play on from here")), self._what_if),
            Action(Offer("close", _("Close")), self.left.emit),
        ]
        if self._following:
            offer = Offer("following", _("Next lesson"), self._following)
            actions.insert(0, Action(offer, self.next_wanted.emit))
        self.panel.ask(None, _("That is the end of the lesson."), None, actions)
