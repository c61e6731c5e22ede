"""Asks which dice to throw, with the odds of each choice."""

from collections import defaultdict
from dataclasses import replace
from functools import partial

from hairpin.api import (
    Event,
    Forecast,
    Layer,
    Note,
    Odds,
    Offer,
    Piece,
    Preview,
    Prompt,
    Refusal,
    Shape,
    Tone,
    as_ratio,
)
from hairpin_bolidy import events
from hairpin_bolidy.board.circuit import Circuit
from hairpin_bolidy.choices import NUMBER_DIE, Pace, Pile
from hairpin_bolidy.content.road import ROAD
from hairpin_bolidy.position import PENALTY_LIMIT, Race
from hairpin_bolidy.rule_ids import Rule
from hairpin_bolidy.view import art
from hairpin_bolidy.view.prompts.asking import Arrival, RaceAsking, arrival_in
from hairpin_bolidy.view.prompts.claims import pile_offer
from hairpin_bolidy.words import _


def dice_prompt(asking: RaceAsking) -> Prompt:
    prompt = _which_dice(asking, Forecast(_risks, partial(_landings, asking), _is_arrival))
    if not asking.position.terms.by_hand:
        return prompt
    early = Refusal(_("Tokens and cards are claimed at the end of your turn."), Rule.CLAIM)
    piles = [pile_offer(asking, pile, early, listed=False) for pile in Pile]
    return replace(prompt, offers=[*prompt.offers, *piles])


def table_dice_prompt(asking: RaceAsking) -> Prompt:
    """Every risk lies in the squares, which Hairpin cannot see on a real table."""
    return _which_dice(asking, Forecast(_distance, until=_is_throw))


def following_dice_prompt(asking: RaceAsking) -> Prompt:
    """The squares are known, but there is no board to mark them on."""
    return _which_dice(asking, Forecast(_risks, until=_is_arrival))


def _which_dice(asking: RaceAsking, forecast: Forecast) -> Prompt:
    least, most = min(NUMBER_DIE.faces), max(NUMBER_DIE.faces)
    reach = _("{least} to {most} squares")
    careful, flat_out = (
        reach.format(least=least, most=most),
        reach.format(least=least, most=2 * most),
    )
    offers = [
        Offer(Pace.CAREFUL, _("Careful: number die"), careful, forecast=forecast),
        Offer(Pace.FLAT_OUT, _("Flat out: both dice"), flat_out, forecast=forecast),
    ]
    return Prompt(asking.say(_("{name}, which dice will you throw?")), offers)


def _landings(asking: RaceAsking, odds: Odds[Race]) -> Preview:
    chances: dict[tuple[int, type[Event]], float] = defaultdict(float)
    for future in odds.futures:
        arrival = arrival_in(future.events)
        chances[arrival.trip.square or 0, type(arrival)] += future.chance
    warnings = {events.Rammed: _("Ram: {odds}"), events.SpunOff: _("Spin off: {odds}")}
    circuit, marks, notes = asking.circuit, [], []
    for (square, kind), chance in chances.items():
        fill, stroke = ("#70e0392e", "#ff8a7a") if kind in warnings else ("#38ffd75e", art.LIGHT)
        mark = Shape(circuit.square(square, 1.2), fill, stroke, 1.3)
        marks.append(Piece(f"landing-{square}", "", Layer.MARKS, (mark,)))
        if kind in warnings:
            text = warnings[kind].format(odds=as_ratio(chance))
            notes.append(Note(_beside(circuit, square), text, Tone.BAD, circuit.point(square)))
    if asking.position.stops_left(asking.car) and (chance := odds.of(Rule.PIT_ENTRY)):
        text = _("Pits in reach: {odds}").format(odds=as_ratio(chance))
        notes.append(Note(circuit.pit_lane.point(circuit.pit_lane.length / 2), text))
    return Preview(tuple(marks), tuple(notes))


def _beside(circuit: Circuit, square: int) -> tuple[float, float]:
    return circuit.point(square, circuit.inside * (ROAD / 2 + 30))


def _risks(odds: Odds[Race]) -> str:
    risks = {
        _("{chance} spin off"): lambda event: event.rule == Rule.CORNER,
        _("{chance} ram"): lambda event: event.rule == Rule.RAM and not _restarts(event),
        _("{chance} ram and restart"): _restarts,
    }
    finish = odds.risks({_("{chance} to finish"): lambda event: event.rule == Rule.WIN})
    return " · ".join(filter(None, (finish, odds.risks(risks) or _("no risk"))))


def _restarts(event: Event) -> bool:
    return isinstance(event, events.Rammed) and event.penalties >= PENALTY_LIMIT


def _distance(odds: Odds[Race]) -> str:
    average = sum(
        future.chance * event.steps
        for future in odds.futures
        for event in future.events
        if isinstance(event, events.Threw)
    )
    return _("{squares} on average").format(squares=f"{average:.3g}")


def _is_throw(event: Event) -> bool:
    return isinstance(event, events.Threw)


def _is_arrival(event: Event) -> bool:
    return isinstance(event, Arrival)
