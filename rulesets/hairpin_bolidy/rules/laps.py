"""Lap tokens, and winning."""

from hairpin.api import Script
from hairpin_bolidy import events
from hairpin_bolidy.position import Car, Race


def lap(race: Race, car: Car) -> Script[None]:
    if car.laps == race.terms.laps:
        yield events.CrossedLine(car.seat)
        yield from win(race, car)
    elif race.terms.by_hand and not race.is_left_to_the_table:
        car.laps_due = min(car.laps_due + 1, race.terms.laps - car.laps)
        yield events.CrossedLine(car.seat)
    else:
        yield from take_lap_token(race, car)


def take_lap_token(race: Race, car: Car) -> Script[None]:
    car.laps += 1
    yield events.LapEarned(car.seat, car.laps)
    if car.laps == race.terms.laps:
        yield from win(race, car)


def win(race: Race, car: Car) -> Script[None]:
    """The test for a car that has completed a lap and holds every lap token."""
    if race.still_needed(car):
        yield events.DrivesOn(car.seat)
    else:
        race.finishers += (car.seat,)
        yield events.Finished(car.seat, len(race.finishers))
