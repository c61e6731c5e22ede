"""A turn of Bolidy: who plays, and whether they sit out, drive or wait in the pits."""

from hairpin.api import Script, choose, next_seat, roll_off
from hairpin_bolidy import events
from hairpin_bolidy.board.board import STAY_OUT, Board
from hairpin_bolidy.choices import NUMBER_DIE, Lane, Pace, Topic
from hairpin_bolidy.position import PENALTY_LIMIT, Car, Move, Race
from hairpin_bolidy.rules.claims import claim
from hairpin_bolidy.rules.driving import dice, move
from hairpin_bolidy.rules.lapses import rivals_lose_claims
from hairpin_bolidy.rules.penalties import restart
from hairpin_bolidy.rules.pits import pit_entry, pit_exit

PACES = (Pace.CAREFUL, Pace.FLAT_OUT)
# Looking up an enum's member is slow, and a play-out needs these again and again.
_FLAT_OUT, _TURN_IN = Pace.FLAT_OUT, Lane.TURN_IN


def turn(race: Race, board: Board) -> Script[None]:
    if race.active is None:
        yield events.RaceSet(None, race.terms.laps, race.terms.fuel, race.terms.tyres)
        yield from first_player(race)
        return
    for car in race.cars:
        if car.penalties >= PENALTY_LIMIT:  # The referee has handed out the fifth.
            yield from restart(race, car)
    car = race.cars[race.active]
    again = False
    if car.waits:
        car.waits -= 1
        yield events.SatOut(car.seat, car.waits)
    elif car.in_pit:
        again = yield from pit_exit(race, board, car)
    else:
        again = yield from drive(race, board, car)
    if race.terms.by_hand:
        yield from claim(race, car, again)
    if car.seat in race.finishers and race.terms.play_on:
        car.in_pit = True  # Out of the way of those who race on.
    if not again or car.seat in race.finishers:
        pass_the_dice(race, car)


def first_player(race: Race) -> Script[None]:
    race.active = yield from roll_off(NUMBER_DIE, len(race.cars), events.RolledForFirst)
    yield events.GoesFirst(race.active)


def pass_the_dice(race: Race, car: Car) -> None:
    seat = next_seat(car.seat, len(race.cars))
    while seat in race.finishers:
        seat = next_seat(seat, len(race.cars))
    race.active = seat


def drive(race: Race, board: Board, car: Car) -> Script[bool]:
    """A turn on the track. Returns whether the car goes again."""
    both_dice = (yield from choose(car.seat, Topic.DICE, PACES)) is _FLAT_OUT
    steps = yield from dice(car, both_dice)
    if race.terms.by_hand:
        yield from rivals_lose_claims(race, car, moves=True)
    trip = yield from board.trip(race, car, Move(steps, both_dice))
    if trip.lanes != STAY_OUT:
        if (yield from choose(car.seat, Topic.PIT_LANE, trip.lanes)) is _TURN_IN:
            yield from pit_entry(race, board, car, trip)
            return False
        yield events.StayedOut(car.seat)
    return (yield from move(race, board, car, trip, both_dice))
