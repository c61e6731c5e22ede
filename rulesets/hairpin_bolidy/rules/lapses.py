"""Losing what was not claimed in time."""

from hairpin.api import Script
from hairpin_bolidy import events
from hairpin_bolidy.position import Car, Race


def rivals_lose_claims(race: Race, thrower: Car, *, moves: bool) -> Script[None]:
    """A lap token lapses when another car moves; a card left in the pits, when another throws."""
    if race.terms.revision < 2:
        return
    for car in race.cars:
        if car is not thrower:
            if moves:
                yield from lose_laps(car)
            if not car.in_pit:
                yield from lose_card(car)


def lose_laps(car: Car) -> Script[None]:
    if car.laps_due:
        car.laps_due = 0
        yield events.ForgotLap(car.seat)


def lose_card(car: Car) -> Script[None]:
    if car.card_due:
        car.card_due = False
        yield events.ForgotCard(car.seat)
