"""The dice, and what a move lands on: a rival, a corner or an event square."""

from hairpin.api import Script, roll
from hairpin_bolidy import events
from hairpin_bolidy.board.board import Board, Trip
from hairpin_bolidy.choices import COLOUR_DIE, NUMBER_DIE, Colour
from hairpin_bolidy.position import Car, Race
from hairpin_bolidy.rules.event_cards import event
from hairpin_bolidy.rules.laps import arrive
from hairpin_bolidy.rules.penalties import restart

CORNER_TURNS = 3
_GREEN = Colour.GREEN  # Looking up an enum's member is slow.


def dice(car: Car, both: bool) -> Script[int]:
    number = yield from roll(NUMBER_DIE, by=car.seat)
    colour = (yield from roll(COLOUR_DIE, by=car.seat)) if both else None
    steps = number * 2 if colour is _GREEN else number
    yield events.Threw(car.seat, number, colour, steps)
    return steps


def move(race: Race, board: Board, car: Car, trip: Trip, both_dice: bool) -> Script[bool]:
    """Make the move, unless a ram or a corner takes it back. Returns whether to go again."""
    if trip.rams:
        car.penalties += 1
        yield events.Rammed(car.seat, trip, trip.rival, car.penalties)
        yield from restart(race, car)
        return False
    if trip.corner and both_dice:
        car.waits = CORNER_TURNS
        yield events.SpunOff(car.seat, trip, CORNER_TURNS)
        return False
    completes_circuit = board.move(race, car, trip)
    yield from arrive(race, car, events.Moved(car.seat, trip), trip.rival, completes_circuit)
    if trip.event and car.seat not in race.finishers:
        return (yield from event(race, board, car))
    return False
