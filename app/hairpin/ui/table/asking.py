"""Puts a question to a person: its offers on the board, the dashboards and the turn panel."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from hairpin.api import (
    Amount,
    Answer,
    Choice,
    Draw,
    Id,
    Note,
    Offer,
    Preview,
    Prompt,
    Question,
    Roll,
    Tone,
)
from hairpin.api.words import _
from hairpin.bots.search import Trial
from hairpin.ui.board.picking import anchor
from hairpin.ui.preferences import Preferences
from hairpin.ui.table.buttons import Action
from hairpin.ui.table.entering import Entering, hairpin_does_it
from hairpin.ui.table.forecaster import Forecaster
from hairpin.ui.table.spread import Spread


class Advice(NamedTuple):
    """An answer to mark in place of the view's, with the way to find it among offers.

    If it is to stand `alone`, no other place on the board is lit.
    """

    answer: Answer
    among: Callable[[Sequence[Offer]], Offer | None]
    alone: bool = True


class Asking(QObject):
    """`refused` carries why an offer cannot be taken. `shown` follows each change of prompt."""

    refused = Signal(str)
    shown = Signal()

    def __init__(self, spread: Spread, preferences: Preferences) -> None:
        super().__init__(spread)
        self.forecaster = Forecaster(self)
        self._spread, self._director, self._panel = spread, spread.director, spread.panel
        self._preferences = preferences
        self._trail: list[Prompt] = []
        self.forecaster.worked_out.connect(self._show_forecast)

    def ask(self, question: Question, advice: Advice | None = None) -> None:
        director, game = self._director, self._director.game
        self._question, self._advice = question, advice
        if isinstance(question, Draw):
            self._show(director.view.draw_prompt(question))
        elif not isinstance(question, Roll):
            self._show(director.view.prompt(game.position, question, game.moment.odds))
        elif director.has_real_dice(question):
            Entering(question, director, self._panel, self._preferences).ask()
        else:
            self._ask_to_throw(question)

    def show_hint(self, trials: Sequence[Trial]) -> None:
        """Mark the best option, and rate each from the worst tried to the best."""
        if not trials or not self._trail:
            return
        best, values = trials[0], [trial.value for trial in trials]
        span = (best.value - min(values)) or 1

        def rating(trial: Trial) -> str:
            dots = min(max(round(5 - 4 * (best.value - trial.value) / span), 1), 5)
            return _("★ Best") if trial is best else "●" * dots + "○" * (5 - dots)

        def among(offers: Sequence[Offer], option: Id = best.option) -> Offer | None:
            giving = (
                o for o in offers if not o.refusal and option in (x.option for x in o.leaves())
            )
            return min(giving, key=lambda offer: len(offer.plan), default=None)

        prompt = self._trail[0]
        rated = {among(prompt.offers, trial.option): rating(trial) for trial in reversed(trials)}
        self._trail, self._advice = [], Advice(best.option, among, alone=False)
        self._show(prompt)
        self._panel.show_ratings(rated)
        placed = [(offer, text) for offer, text in rated.items() if offer and offer.places][-4:]
        self._spread.canvas.pin([Note(anchor(offer), text, Tone.GOOD) for offer, text in placed])

    def stop(self) -> None:
        self.forecaster.stop()
        self._trail = []

    def action_for(self, offer: Offer) -> Action:
        if offer.refusal:
            return Action(offer, partial(self.refused.emit, offer.refusal.reason))
        if offer.more:
            return Action(offer, partial(self._open, offer))
        return Action(offer, partial(self._director.answer, offer.option, *offer.plan))

    def point(self, offer: Offer | None) -> None:
        """Preview the offer that is pointed at or, with none, the marked button's."""
        attended = offer or self._panel.attended
        self._spread.canvas.single_out(attended)
        self.forecaster.attend(attended)

    def mark(self, offer: Offer | None) -> None:
        """A button has been marked: what it has no room to say goes under the board."""
        self.point(offer)
        if not self._spread.at_the_table:
            self._spread.canvas.show_hint(self._panel.left_out)

    def _show(self, prompt: Prompt) -> None:
        spread, question = self._spread, self._question
        if self._advice and self._advice.alone and (wanted := self._advice.among(prompt.offers)):
            offers = [offer for offer in prompt.offers if offer.listed or offer is wanted]
            prompt = replace(prompt, offers=offers)
        self._trail.append(prompt)
        spread.show_offers(prompt.offers, prompt.marks)
        if prompt.dice:
            self._panel.tray.hold(prompt)
        if prompt.at:
            spread.canvas.bring_into_view(prompt.at)
        if self._preferences.now.odds:
            self.forecaster.begin(spread.game.moment, prompt.offers)
        if isinstance(question, Amount):
            self._ask_amount(question, prompt)
        else:
            self._ask_choice(prompt)
        self.shown.emit()

    def _ask_choice(self, prompt: Prompt) -> None:
        question, director = self._question, self._director
        wanted = self._advice.among(prompt.offers) if self._advice else None
        listed = [offer for offer in prompt.offers if offer.listed or offer is wanted]
        actions = [self.action_for(offer) for offer in listed]
        advice = prompt.advice
        if isinstance(question, Choice) and advice is None:
            advice = question.default
        advised = next((i for i, each in enumerate(actions) if each.offer.option == advice), 0)
        advised = listed.index(wanted) if wanted else advised
        way_back = None if prompt.final else director.way_back
        if len(self._trail) > 1:
            way_back = self._close
        elif isinstance(question, Draw):
            advised = len(actions)
            actions.append(hairpin_does_it(_("Draw for me"), director))
        self._panel.ask(
            question.seat,
            prompt.sentence,
            director.view.step_of(question),
            actions,
            advised,
            out_of_turn=question.seat != director.game.active_seat,
            way_back=way_back,
        )
        if wanted and self._advice and self._advice.alone:
            # The focus follows the pointer, so it cannot be the only mark.
            self._panel.show_ratings({wanted: _("★ This one")})

    def _ask_amount(self, question: Amount, prompt: Prompt) -> None:
        director, canvas = self._director, self._spread.canvas
        slider = self._panel.ask_amount(
            question,
            prompt.sentence,
            director.view.step_of(question),
            director.answer,
            out_of_turn=question.seat != director.game.active_seat,
        )
        if prompt.dial:
            show = partial(canvas.show_dial, prompt.dial, (question.low, question.high))
            slider.valueChanged.connect(show)
            canvas.dialled.connect(slider.setValue)
            show(question.default)
        if self._advice and isinstance(self._advice.answer, int):
            slider.setValue(self._advice.answer)

    def _ask_to_throw(self, question: Roll) -> None:
        sentence = _("{name}, throw the dice.").format(name=self._spread.name_of(question.seat))
        self._spread.show_throws(())
        throw = Action(Offer("throw", _("Throw"), _("Or click the tray")), self._director.throw)
        self._panel.ask(question.seat, sentence, self._director.view.step_of(question), [throw])

    def _open(self, offer: Offer) -> None:
        self._show(replace(self._trail[-1], sentence=offer.label, offers=offer.more))

    def _close(self) -> None:
        self._trail.pop()
        self._show(self._trail.pop())

    def _show_forecast(self, offer: Offer, risks: str, preview: Preview) -> None:
        self._panel.show_risks(offer, risks)
        self._spread.canvas.show_forecast(offer, risks, preview)
        if offer is self._panel.attended and not self._spread.canvas.underMouse():
            self.mark(offer)
