"""Lap tokens, and winning."""

from hairpin.api import Event, Script
from hairpin_bolidy import events
from hairpin_bolidy.position import Car, Race


def arrive(
    race: Race, car: Car, moved: Event, beside: int | None, completes_circuit: bool
) -> Script[None]:
    """Tell of a move. The standings count a lap from the line, before its token is given."""
    car.laps_due += completes_circuit
    yield moved
    if beside is not None:
        yield events.Alongside(car.seat, beside)
    if completes_circuit:
        car.laps_due -= 1
        yield from lap(race, car)


def lap(race: Race, car: Car) -> Script[None]:
    if car.laps == race.terms.laps:
        yield from win(race, car, events.CrossedLine(car.seat))
    elif race.terms.by_hand and not race.is_left_to_the_table:
        car.laps_due = min(car.laps_due + 1, race.terms.laps - car.laps)
        yield events.CrossedLine(car.seat)
    else:
        yield from take_lap_token(race, car)


def take_lap_token(race: Race, car: Car) -> Script[None]:
    car.laps += 1
    earned = events.LapEarned(car.seat, car.laps)
    if car.laps == race.terms.laps:
        yield from win(race, car, earned)
    else:
        yield earned


def win(race: Race, car: Car, crossing: Event) -> Script[None]:
    """The test for a car that has completed a lap and holds every lap token."""
    if race.still_needed(car):
        yield crossing
        yield events.DrivesOn(car.seat)
    else:
        race.finishers += (car.seat,)
        yield crossing
        yield events.Finished(car.seat, len(race.finishers))
