"""A lesson at the table: a caption over the real game, which goes forwards and backwards."""

from PySide6.QtCore import Signal

from hairpin.api import Tone
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.host.messages.commands import Backwards, Forwards, Pick, StartAgain, WhatIf
from hairpin.host.messages.updates import Again, LessonPlace, Offered, Paused, Poll
from hairpin.ui.common.widgets import Caption, announce
from hairpin.ui.learn.bar import ProjectedPage
from hairpin.ui.table.link import Link
from hairpin.ui.table.panel.buttons import Action
from hairpin.words import _, isolated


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
        self.place = LessonPlace("", 0, 1, "", what_if=False, can_go_back=False)
        self._following = following
        self._acted: Again | None = None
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

    def _enlarge_the_caption(self) -> None:
        self.caption.enlarge(self.zoom * (1.12 if self.presenting else 1))

    def _forwards(self) -> None:
        if self.playback.playing and not self.place.what_if:
            self.hurry()
        elif self.place.is_at_the_end and not (self.place.what_if or self._has_an_answer_to_show):
            self.past_the_end.emit()
        else:
            self.link.send(Forwards())

    @property
    def _has_an_answer_to_show(self) -> bool:
        poll = self.place.poll
        return poll is not None and not poll.is_answered

    def _backwards(self) -> None:
        if self.place.can_go_back:
            self.link.send(Backwards())
        else:
            self.before_the_start.emit()

    def _what_if(self) -> None:
        self.link.send(WhatIf(not self.place.what_if))

    def _show_place(self, place: LessonPlace) -> None:
        is_a_vote = place.poll and self.place.poll and place.poll.voters != self.place.poll.voters
        self.place, self._acted = place, place.again and self._acted
        self.canvas.is_labelled = place.is_labelled
        for card in self.cards:
            card.gauges.light_counters(place.counters)
        if self.canvas.lit != place.lit:
            self.canvas.lit = place.lit
            self.canvas.update()
        if place.poll and is_a_vote and not self.playback.playing:
            self._ask_the_class(place.poll)
        # The step comes first, since it is a long title's end that is cut.
        step = _("Step {step} of {steps}").format(step=place.slide + 1, steps=place.slides)
        self.title.setText(f"{step} · {isolated(place.title)}")
        free = _("Make any move, and choose what the dice show. W goes back to the lesson.")
        caption = free if place.what_if else (place.poll and place.poll.why) or place.caption
        if caption != self.caption.text():
            self.caption.setText(caption)
            announce(self, caption)
        self.what_if.setChecked(place.what_if)
        self.previous.setEnabled(place.can_go_back or self.leads_back)
        self.next.setEnabled(
            bool(place.what_if or place.poll or not place.is_at_the_end or self.leads_on)
        )

    def _pause(self, paused: Paused) -> None:
        place = self.place
        if place.again and self.link.stretch and place.again != self._acted:
            self._acted = place.again
            self.acting.act_again(place.again)
        elif place.poll:
            self._ask_the_class(place.poll)
        elif place.what_if:
            back = Action(Offered("back", _("Back to the lesson")), self._what_if)
            self.panel.ask(paused.winner, paused.verdict, None, [back])
        elif self.place.is_at_the_end:
            self._offer_more()
        else:
            onwards = Action(Offered("next", _("Next")), self._forwards)
            self.panel.ask(None, self.place.title, None, [onwards])

    def _ask_the_class(self, poll: Poll) -> None:
        actions = [
            Action(_guess(poll, index), self.link.sending(Pick(index)), share=_share(poll, index))
            for index in range(len(poll.guesses))
        ]
        votes = _("Votes: {count}").format(count=poll.voters) if poll.voters else ""
        onwards = Offered("next", _("Next") if poll.is_answered else _("Show the answer"), votes)
        sentence = _("What do you think?") if poll.picked is None else self.place.caption
        self.panel.ask(
            None, sentence, None, [*actions, Action(onwards, self._forwards)], len(actions)
        )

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


def _guess(poll: Poll, index: int) -> Offered:
    if poll.picked is None:
        return Offered(index, poll.guesses[index])
    is_right, votes = poll.right[index], poll.votes[index]
    is_shown = index == poll.picked or poll.is_answered
    verdict = (_("✓ Right") if is_right else _("✗ Wrong")) if is_shown else ""
    if poll.voters:
        verdict = " · ".join(filter(None, (verdict, _("Votes: {count}").format(count=votes))))
    tone = Tone.GOOD if is_right and is_shown else Tone.PLAIN
    return Offered(index, poll.guesses[index], verdict, tone=tone)


def _share(poll: Poll, index: int) -> float:
    """The votes are secret until a guess has been picked."""
    return poll.votes[index] / poll.voters if poll.votes and poll.voters else 0
