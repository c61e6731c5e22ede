"""A turn of Bolidy: who plays, and whether they sit out, drive or wait in the pits."""

from hairpin.api import Script, ask_the_table, choose, next_seat, roll_off
from hairpin_bolidy import events
from hairpin_bolidy.board.board import STAY_OUT, Board
from hairpin_bolidy.choices import NUMBER_DIE, Lane, Pace, Topic
from hairpin_bolidy.position import PENALTY_LIMIT, Car, Move, Race
from hairpin_bolidy.rules import calls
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
    car = race.cars[race.active]
    if race.clerk and (race.is_left_to_the_table or (race.is_light(car.seat) and not car.waits)):
        yield from at_the_table(race, board, car)
        return
    for each in race.cars:
        # The referee has handed out the fifth. A group is offered that once a round.
        if each.penalties >= PENALTY_LIMIT and (each is car or not race.clerk):
            yield from restart(race, each)
    again = False
    if car.waits:
        car.waits -= 1
        yield events.SatOut(car.seat, car.waits)
    elif car.in_pit:
        again = yield from pit_exit(race, board, car)
    else:
        again = yield from drive(race, board, car)
    if race.terms.by_hand and not race.is_light(car.seat):
        yield from claim(race, car, again)
    if car.seat in race.finishers and race.terms.play_on:
        car.in_pit = True  # Out of the way of those who race on.
    if not again or car.seat in race.finishers:
        pass_the_dice(race, car)


def at_the_table(race: Race, board: Board, car: Car) -> Script[None]:
    """One call of a turn that is left to the table."""
    if not race.is_left_to_the_table:
        race.leave_to_the_table(car.seat)  # So that turns to sit out from now on are later ones.
    elif not (yield from calls.call(race, board, car)) or car.seat in race.finishers:
        yield from restart(race, car)
        again, race.goes_again = race.goes_again, False
        race.leave_to_the_table(None)
        if car.seat in race.finishers:
            car.in_pit = True
            pass_the_dice(race, car)
        elif not again:
            pass_the_dice(race, car)
            yield events.HadATurn(car.seat)


def first_player(race: Race) -> Script[None]:
    if race.clerk and race.clerk.light:
        racing = [car.seat for car in race.racing]
        race.active = yield from ask_the_table(race.clerk.light[0], Topic.STARTER, racing)
    else:
        race.active = yield from roll_off(NUMBER_DIE, len(race.cars), events.RolledForFirst)
        if race.cars[race.active].retired:
            pass_the_dice(race, race.cars[race.active])
    yield events.GoesFirst(race.active)


def pass_the_dice(race: Race, car: Car) -> None:
    seat = next_seat(car.seat, len(race.cars))
    while seat != car.seat and (seat in race.finishers or race.cars[seat].retired):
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
