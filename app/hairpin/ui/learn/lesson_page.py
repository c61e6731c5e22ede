"""A lesson at the table: a caption over the real game, which goes forwards and backwards."""

from PySide6.QtCore import Signal

from hairpin.engine.teaching.diagrams import middle_of
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.host.messages.commands import Backwards, Forwards, StartAgain, WhatIf
from hairpin.host.messages.updates import Ask, LessonPlace, Offered, Paused
from hairpin.ui.common.widgets import Caption, announce
from hairpin.ui.learn.bar import ProjectedPage
from hairpin.ui.table.link import Link
from hairpin.ui.table.panel.buttons import Action
from hairpin.words import _


class LessonPage(ProjectedPage):
    """`next_wanted` asks for the lesson after this one, whose title is `following`.

    The clicker's keys lead out of it, by `past_the_end` and `before_the_start`, if it
    `leads_on` or `leads_back`.
    """

    next_wanted = Signal()
    past_the_end = Signal()
    before_the_start = Signal()

    def __init__(self, link: Link, syllabus: Syllabus, following: str) -> None:
        super().__init__(link, syllabus)
        self.place = LessonPlace("", 0, 1, "", "", what_if=False, can_go_back=False)
        self._following = following
        self.leads_on = self.leads_back = False
        self.caption = Caption()
        self.previous = self.bar_button(_("Previous"), self._backwards, "PgUp")
        self.next = self.bar_button(_("Next"), self._forwards, "PgDown")
        self.what_if = self.bar_button(_("What if?"), self._what_if, "W")
        self.what_if.setCheckable(True)
        self.add_controls(self.previous, self.next, self.what_if)
        self.rows.addWidget(self.caption)
        self.enlarged.connect(self._enlarge_the_caption)
        link.on(LessonPlace, self._show_place)
        link.on(Paused, self._pause)
        link.on(Ask, lambda _ask: self._show_the_piece())

    def _enlarge_the_caption(self) -> None:
        self.caption.enlarge(self.zoom * (1.12 if self.presenting else 1))

    def _forwards(self) -> None:
        if self.playback.playing and not self.place.what_if:
            self.hurry()
        elif self.place.is_at_the_end and not self.place.what_if:
            self.past_the_end.emit()
        else:
            self.link.send(Forwards())

    def _backwards(self) -> None:
        if self.place.can_go_back:
            self.link.send(Backwards())
        else:
            self.before_the_start.emit()

    def _what_if(self) -> None:
        self.link.send(WhatIf(not self.place.what_if))

    def _show_place(self, place: LessonPlace) -> None:
        self.place = place
        title = _("{title} · step {step} of {steps}")
        self.title.setText(
            title.format(title=place.title, step=place.slide + 1, steps=place.slides)
        )
        free = _("Make any move, and choose what the dice show. W goes back to the lesson.")
        if (caption := free if place.what_if else place.caption) != self.caption.text():
            self.caption.setText(caption)
            announce(self, caption)
        self.what_if.setChecked(place.what_if)
        self.previous.setEnabled(place.can_go_back or self.leads_back)
        self.next.setEnabled(place.what_if or not place.is_at_the_end or self.leads_on)

    def _pause(self, paused: Paused) -> None:
        if self.place.what_if:
            back = Action(Offered("back", _("Back to the lesson")), self._what_if)
            self.panel.ask(paused.winner, paused.verdict, None, [back])
        elif self.place.is_at_the_end:
            self._offer_more()
        else:
            onwards = Action(Offered("next", _("Next")), self._forwards)
            self.panel.ask(None, self.place.title, None, [onwards])
        self._show_the_piece()

    def _show_the_piece(self) -> None:
        for piece in self.canvas.scene.pieces:
            if piece.id == self.place.piece and not self.place.what_if:
                self.canvas.bring_into_view(middle_of(piece))

    def _offer_more(self) -> None:
        actions = [
            Action(Offered("again", _("Once more")), self.link.sending(StartAgain())),
            Action(Offered("what-if", _("What if?"), _("Play on from here")), self._what_if),
            Action(Offered("close", _("Close")), self.left.emit),
        ]
        if self._following:
            offer = Offered("following", _("Next lesson"), self._following)
            actions.insert(0, Action(offer, self.next_wanted.emit))
        self.panel.ask(None, _("That is the end of the lesson."), None, actions)
