"""Shows a question to a person: its offers on the board, the dashboards and the turn panel."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from hairpin.api import Id, Tone
from hairpin.host.messages.commands import Choose, Enter, Peek, Undo
from hairpin.host.messages.updates import Ask, DiceToEnter, Offered, Peeked, Risks, Slider
from hairpin.ui.common.fingers import Fingers
from hairpin.ui.table.entering import Entering
from hairpin.ui.table.layout import TableLayout
from hairpin.ui.table.link import Link
from hairpin.ui.table.panel.buttons import Action
from hairpin.words import _


class QuestionView:
    def __init__(self, table: TableLayout, link: Link) -> None:
        self._table, self._link, self._panel = table, link, table.panel
        self._trail: list[Ask] = []
        """The question, and each list of further offers that has been opened from it."""
        self._risks: dict[int, Risks] = {}
        self._tapped: Offered | None = None
        self._half_entered: tuple[str, list[Id]] = "", []
        """The dice of a throw, which outlast a change to a counter."""
        link.on(Ask, self._take)
        link.on(Peeked, self._show_preview)
        link.on(Risks, self._show_risks)
        table.panel.overrule_wanted.connect(self.offer_overrules)
        table.panel.pointed.connect(self._mark)
        table.panel.tray.pointed.connect(self._point)
        table.canvas.pointed.connect(self._point)
        table.canvas.pointed.connect(lambda offer: table.footnote.explain(wanted=bool(offer)))
        for card in table.cards:
            card.gauges.pointed.connect(self._point)

    @property
    def ask(self) -> Ask | None:
        return self._trail[-1] if self._trail else None

    def stop(self) -> None:
        self._trail, self._risks, self._tapped = [], {}, None

    def action_for(self, offer: Offered) -> Action:
        if offer.more and not offer.refusal:
            return Action(offer, partial(self._open, offer))
        return Action(offer, self._link.sending(Choose(offer.id)))

    def shows_first(self, offer: Offered) -> bool:
        """A finger cannot hover, so one tap first shows a move on the board, or a danger."""
        is_a_move = (offer.places or offer.picture) and not self._table.at_the_table
        is_weighty = offer.tone is Tone.BAD or (is_a_move and not offer.quiet)
        is_new = Fingers.in_use and offer is not self._tapped and not (offer.more or offer.refusal)
        self._tapped = offer if is_weighty and is_new else None
        if self._tapped:
            self._ask_for_another_tap(offer)
        return self._tapped is not None

    def _ask_for_another_tap(self, offer: Offered) -> None:
        self._point(offer)
        again, canvas = _("Tap again to choose it"), self._table.canvas
        if self._table.at_the_table:
            self._table.footnote.say(again)
        else:
            canvas.show_hint(f"{canvas.spoken(offer, ())} · {again}")

    def offer_overrules(self) -> None:
        if self._trail and (offers := self._trail[0].overrules):
            del self._trail[1:]
            self._open(
                Offered("overrule", _("The table is in charge. What is it to be?"), more=offers)
            )

    def _take(self, ask: Ask) -> None:
        self.stop()
        if ask.sentence != self._half_entered[0]:
            self._half_entered = ask.sentence, []
        self._show(ask)
        if ask.to_enter and not ask.to_enter.first and self._half_entered[1]:
            self._show_faces(ask, ask.to_enter)

    def _show_faces(self, ask: Ask, dice: DiceToEnter) -> None:
        self._show(replace(ask, offers=ask.offers[-1:], to_enter=replace(dice, first=True)))

    def _point(self, offer: Offered | None) -> None:
        """Preview the offer that is pointed at or, with none, the marked button's."""
        attended = offer or self._panel.attended
        self._table.canvas.single_out(attended)
        if attended and self.ask and attended in self.ask.offers:
            self._link.send(Peek(attended.id))

    def _mark(self, offer: Offered | None) -> None:
        """A button has been marked: what it has no room to say goes under the board."""
        self._point(offer)
        if not self._table.at_the_table:
            self._table.canvas.show_hint(self._panel.left_out)

    def _show(self, ask: Ask) -> None:
        table = self._table
        self._trail.append(ask)
        table.show_offers(ask.offers, ask.marks)
        table.footnote.say(ask.recap, ask.legend)
        table.canvas.pin(ask.notes)
        if ask.dice:
            self._panel.tray.hold(ask.dice, ask.offers)
        elif ask.is_a_throw:
            self._panel.tray.show_dice((), _("Dice tray"))
        if ask.at:
            table.canvas.bring_into_view(ask.at)
        if ask.to_enter and ask.to_enter.first:
            self._ask_faces(ask, ask.to_enter)
        elif ask.slider:
            self._ask_amount(ask, ask.slider)
        else:
            self._ask_choice(ask)
        self._offer_help()
        for risks in self._risks.values():
            self._show_risks(risks)

    def _offer_help(self) -> None:
        self._panel.hint.setEnabled(True)
        self._panel.hint.setVisible(self._trail[0].can_hint)
        self._panel.overrule.setVisible(bool(self._trail[-1].overrules))
        if self._table.shown and (rule := self._table.shown.rule):
            self._panel.link_to(self._table.syllabus.title_of(rule))

    def _way_back(self, ask: Ask) -> Callable[[], None] | None:
        if len(self._trail) > 1:
            return self._close
        return self._link.sending(Undo()) if ask.can_go_back else None

    def _ask_faces(self, ask: Ask, dice: DiceToEnter) -> None:
        others = [self.action_for(offer) for offer in ask.offers]
        entering = Entering(ask, dice, self._half_entered[1], self._link, self._panel)
        entering.show(others, self._way_back(ask), self._offer_help)

    def _ask_choice(self, ask: Ask) -> None:
        listed = [offer for offer in ask.offers if offer.listed]
        actions = [self.action_for(offer) for offer in listed]
        if ask.to_enter:
            faces = Offered("faces", _("Each die…"), key=" ")
            actions.append(Action(faces, partial(self._show_faces, ask, ask.to_enter)))
        self._panel.ask(
            ask.seat,
            ask.sentence,
            ask.step,
            actions,
            next((index for index, offer in enumerate(listed) if offer.marked), 0),
            out_of_turn=ask.out_of_turn,
            way_back=self._way_back(ask),
        )

    def _ask_amount(self, ask: Ask, amount: Slider) -> None:
        link = self._link
        slider = self._panel.ask_amount(ask, amount, lambda number: link.send(Enter(number)))
        if amount.ring:
            slider.valueChanged.connect(lambda number: link.send(Peek(number)))
            self._table.canvas.dialled.connect(slider.setValue)
            link.send(Peek(amount.value))

    def _open(self, offer: Offered) -> None:
        listing = replace(self._trail[-1], sentence=offer.label, offers=offer.more)
        self._show(replace(listing, notes=(), overrules=(), to_enter=None, slider=None))
        self._link.send(Peek(offer.id))

    def _close(self) -> None:
        self._trail.pop()
        self._show(self._trail.pop())

    def _offer(self, number: int) -> Offered | None:
        return next((o for o in self.ask.offers if o.id == number), None) if self.ask else None

    def _show_preview(self, peeked: Peeked) -> None:
        if self.ask and self.ask.slider:
            self._table.canvas.show_dial(
                replace(self.ask.slider, value=peeked.offer), peeked.preview
            )
        elif offer := self._offer(peeked.offer):
            self._table.canvas.show_preview(offer, peeked.preview)

    def _show_risks(self, risks: Risks) -> None:
        self._risks[risks.offer] = risks
        if offer := self._offer(risks.offer):
            self._panel.show_risks(offer, risks.words)
            self._table.canvas.show_forecast(offer, risks.words, risks.preview)
            if self._tapped:
                self._ask_for_another_tap(self._tapped)
            elif offer is self._panel.attended and not self._table.canvas.underMouse():
                self._mark(offer)
