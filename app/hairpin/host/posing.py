"""A question as it is put to one client: plain data to send, and the functions kept behind it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any

from hairpin.api import (
    Amount,
    Choice,
    Dial,
    Draw,
    Id,
    Note,
    Odds,
    Offer,
    Point,
    Preview,
    Prompt,
    Question,
    Rect,
    Roll,
    RollForTotal,
    Tone,
    View,
)
from hairpin.api.views.calls import numbers
from hairpin.bots.drivers import is_worth_a_search
from hairpin.engine.play.clerking import can_be_taken_over
from hairpin.engine.play.controller import MOST_IN_A_TOTAL
from hairpin.engine.play.game import Game
from hairpin.engine.play.table_edits import clerk_of
from hairpin.host.advice import Advice
from hairpin.host.messages.updates import (
    Ask,
    DiceToEnter,
    Offered,
    Peeked,
    Ring,
    Risks,
    Slider,
    ThrownDie,
)
from hairpin.words import _

_MOST_RATINGS_PINNED = 4


class Posed:
    """`ask` is the message. An offer's id is its place in `offers`.

    `rolling` is the offer, if any, that has Hairpin roll or draw; `taking_over`, the one that
    leaves the rest of the turn to the table.
    """

    def __init__(
        self,
        game: Game,
        view: View[Any],
        prompts: dict[View[Any], Prompt],
        *,
        real_dice: bool,
        advice: Advice | None = None,
    ) -> None:
        """`prompts` has the question as it has been put to others, which saves wording it again."""
        question, self._prompts = game.question, prompts
        assert question is not None
        self.offers: list[Offer] = []
        self.rolling: Offer | None = None
        self._moment, self._advice = game.moment, advice
        self._dial: Dial | None = None
        self._reckonings: dict[int, Iterator[Odds[Any] | None]] = {}
        self._previews: dict[int, Preview] = {}
        self._begun: set[Offer] = set()
        self.taking_over: Offer | None = None
        if can_be_taken_over(game) and advice is None:
            self.taking_over = _taking_over(game)
        self.ask = replace(
            self._pose(question, game, view, real_dice),
            step=view.step_of(question),
            out_of_turn=question.seat != game.active_seat,
        )

    @property
    def has_odds_to_work_out(self) -> bool:
        return bool(self._reckonings)

    def peek(self, number: int) -> Peeked | None:
        if (slider := self.ask.slider) and self._dial and slider.low <= number <= slider.high:
            return Peeked(number, self._dial.preview(number))
        if not slider and 0 <= number < len(self.offers) and not self.offers[number].refusal:
            if number not in self._previews:
                self._previews[number] = self.offers[number].preview()
            return Peeked(number, self._previews[number])
        return None

    def want_odds(self, first: int | None = None) -> None:
        """For the offers that have buttons; or for one before all others, and those behind it."""
        if first is None:
            wanted = [self.offers[each.id] for each in self.ask.offers if each.listed]
        else:
            wanted = [self.offers[first], *(o for o in self.offers[first].more if o.listed)]
        for offer in wanted:
            if offer.forecast and not offer.refusal and offer not in self._begun:
                self._begun.add(offer)
                reckoning = self._moment.reckon((offer.option, *offer.plan), offer.forecast.until)
                self._reckonings[self.offers.index(offer)] = reckoning
        if first in self._reckonings:
            self._reckonings = {first: self._reckonings[first], **self._reckonings}

    def work_on_the_odds(self) -> Risks | None:
        """Follow one more branch."""
        number, reckoning = next(iter(self._reckonings.items()))
        if (odds := next(reckoning)) is None:
            return None
        del self._reckonings[number]
        forecast = self.offers[number].forecast
        assert forecast
        preview = forecast.preview(odds) if forecast.preview else Preview()
        return Risks(number, forecast.words(odds), preview)

    def _pose(self, question: Question, game: Game, view: View[Any], real_dice: bool) -> Ask:
        name = view.players[question.seat].name
        if isinstance(question, Roll) and not real_dice:
            self.rolling = Offer("throw", _("Throw"), _("Or click the tray"))
            sentence = _("{name}, throw the dice.").format(name=name)
            return Ask(question.seat, None, sentence, self._plain([self.rolling]), is_a_throw=True)
        if isinstance(question, Roll):
            return self._ask_for_dice(question, game, view)
        if isinstance(question, Draw):
            self.rolling = Offer("hairpin", _("Draw for me"), _("Just this once"), key="0")
            prompt = view.draw_prompt(question)
            prompt = replace(prompt, offers=[*prompt.offers, self.rolling], advice="hairpin")
            return self._prompted(question, prompt, game)
        if view not in self._prompts:
            self._prompts[view] = view.prompt(game.position, question, self._moment.odds)
        ask = self._prompted(question, self._prompts[view], game)
        is_a_lesson = self._advice is not None and self._advice.alone
        unwanted = is_a_lesson or game.setup.options.at_the_table
        return replace(ask, can_hint=is_worth_a_search(question) and not unwanted)

    def _ask_for_dice(self, roll: Roll, game: Game, view: View[Any]) -> Ask:
        """A total comes before the faces in a turn that is left to the table, and else after."""
        die, clerk = roll.die, clerk_of(game.position)
        sides = tuple((face, view.face(die, face, roll.seat)) for face in die.faces)
        to_enter = DiceToEnter(view.die_name(die), roll.count, sides)
        self.rolling = Offer("hairpin", _("Roll for me"), _("Just this once"), key="0")
        sentence = (
            _("{die}: what did you roll, {name}?")
            if roll.count == 1
            else _("{die} × {count}: what did you roll, {name}?")
        )
        sentence = sentence.format(
            name=view.players[roll.seat].name,
            die=view.purpose(game.position, roll) or to_enter.name,
            count=roll.count,
        )
        offers = [self.rolling]
        if isinstance(roll, RollForTotal):
            totals = numbers(range(max(roll.most, MOST_IN_A_TOTAL) + 1), roll.most)
            question = view.total_question(game.position, roll)
            if clerk and clerk.under_way is not None:
                self.rolling = replace(self.rolling, detail="", key=" ")
                sentence, offers = question, [*totals, self.rolling]
                to_enter = replace(to_enter, first=False)
            elif roll.count > 1:
                offers.append(Offer("total", _("The total…"), key="9", more=tuple(totals)))
        ask = self._prompted(roll, Prompt(sentence, offers, "hairpin"), game)
        return replace(ask, to_enter=to_enter)

    def _prompted(self, question: Question, prompt: Prompt, game: Game) -> Ask:
        usual = prompt.advice
        if usual is None and isinstance(question, Choice):
            usual = question.default
        offers, advice = self._plain(prompt.offers, usual), self._advice
        rated = advice.rate(prompt.offers).items() if advice and not advice.alone else ()
        notes = [Note(at, text, Tone.GOOD) for offer, text in rated if (at := _anchor(offer))]
        return Ask(
            question.seat,
            None,
            prompt.sentence,
            offers,
            can_go_back=game.can_go_back and not prompt.final and not (advice and advice.alone),
            overrules=self._plain([*prompt.overrules, *filter(None, [self.taking_over])]),
            slider=self._slider(question, prompt.dial) if isinstance(question, Amount) else None,
            at=prompt.at,
            legend=tuple(prompt.legend),
            marks=tuple(prompt.marks),
            notes=tuple(reversed(notes[:_MOST_RATINGS_PINNED])),
            dice=tuple(ThrownDie(die.face, (), die.spent, die.slot) for die in prompt.dice),
        )

    def _slider(self, question: Amount, dial: Dial | None) -> Slider:
        self._dial, advised = dial, self._advice.answer if self._advice else None
        value = advised if isinstance(advised, int) else question.default
        ring = Ring(dial.at, dial.radius, dial.zero) if dial else None
        return Slider(question.low, question.high, value, ring)

    def _plain(self, offers: Sequence[Offer], usual: Id | None = None) -> tuple[Offered, ...]:
        """The keyboard starts on the advised offer, or else on the `usual` option's."""
        ratings = self._advice.rate(offers) if self._advice else {}
        advised = next(iter(ratings), None)
        if advised and self._advice and self._advice.alone:
            offers = [offer for offer in offers if offer.listed or offer is advised]
        marked = advised or _usual_offer(offers, usual)
        first = len(self.offers)
        self.offers += offers
        return tuple(
            Offered(
                offer.option,
                offer.label,
                offer.detail,
                number,
                places=offer.places,
                anchor=_anchor(offer),
                refusal=offer.refusal,
                quiet=offer.quiet,
                listed=offer.listed or offer is advised,
                plan=offer.plan,
                slots=offer.slots,
                tone=offer.tone,
                faint=offer.faint,
                key=offer.key,
                more=self._plain(offer.more, usual) if offer.more else (),
                face=offer.face,
                picture=offer.picture,
                large=offer.large,
                deliberate=offer.deliberate,
                marked=offer is marked,
                rating=ratings.get(offer, ""),
            )
            for number, offer in enumerate(offers, first)
        )


def _taking_over(game: Game) -> Offer:
    if (clerk := clerk_of(game.position)) and clerk.under_way is not None:
        return Offer("take-over", _("Waive the rest"), _("The table settles it"))
    return Offer("take-over", _("Take over this turn"), _("Waive the rest, and play it your way"))


def _usual_offer(offers: Sequence[Offer], usual: Id | None) -> Offer | None:
    """A plan may begin with the usual answer and end in a danger, which Enter must not take."""
    listed = [offer for offer in offers if offer.listed]
    unplanned_or_safe = [o for o in listed if not (o.plan and o.tone is Tone.BAD)]
    safe = [o for o in listed if o.tone is not Tone.BAD]
    return next(chain((o for o in unplanned_or_safe if o.option == usual), safe), None)


def _anchor(offer: Offer) -> Point | None:
    return (offer.anchor or Rect.around(offer.places[0]).centre) if offer.places else None
