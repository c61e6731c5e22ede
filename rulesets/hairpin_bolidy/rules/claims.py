"""Claiming lap tokens and pit cards by hand."""

from hairpin.api import Script, choose
from hairpin_bolidy import events
from hairpin_bolidy.choices import END_TURN, Pile, Topic
from hairpin_bolidy.position import Car, Race
from hairpin_bolidy.rules.laps import take_lap_token
from hairpin_bolidy.rules.lapses import lose_card, lose_laps
from hairpin_bolidy.rules.pits import pit_card


def claim(race: Race, car: Car, again: bool) -> Script[None]:
    """End a turn by hand. The question comes whether or not anything is due."""
    while car.seat not in race.finishers:
        options = [END_TURN]
        if car.laps_due:
            options.append(Pile.LAP)
        if car.card_due:
            options += race.still_needed(car)
        pile = yield from choose(car.seat, Topic.CLAIM, options, wait=True)
        if not isinstance(pile, Pile):
            break
        yield events.Claimed(car.seat, pile)
        if pile is Pile.LAP:
            car.laps_due -= 1
            yield from take_lap_token(race, car)
        else:
            car.card_due = False
            yield from pit_card(car, pile)
    if race.terms.revision < 2:  # Claims then lapsed as their own turn ended.
        if not again:
            yield from lose_laps(car)
        if not car.in_pit:
            yield from lose_card(car)
