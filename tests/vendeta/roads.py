"""Positions on a plain road, written in lanes and rows."""

from dataclasses import replace

from hairpin_vendeta import RULESET
from hairpin_vendeta.components.hexes import TILE_ROWS, lane_and_row, space_at
from hairpin_vendeta.components.pieces import Damage, Hazard
from hairpin_vendeta.components.team import FIRST_WRECK, Vehicle
from hairpin_vendeta.content.tiles import SIGNS, Side
from hairpin_vendeta.options import RaceOptions
from tests.support import Turn

SMALL, MEDIUM, LARGE = 0, 1, 2
RIVAL = 3
"""Add this to a size for the second player's car, and twice for the third's."""

at = space_at
_SIGN_OF = {terrain: sign for sign, terrain in SIGNS.items()}


def race_with(
    cars,
    die=1,
    *,
    spare=(),
    seats=2,
    terrain=None,
    face_down=(),
    face_up=None,
    variant="standard",
    **changes,
):
    """Round 2, rows 0 to 23 in play, and seat 0 to move its first-named car with `die`.

    `cars` gives places by car number. A seat that is given none has one far up the road, and all
    other cars are eliminated. With no `spare` dice, no command is asked for.
    """
    race = RULESET.start(RaceOptions(variant=variant), seats)
    sides = [_side(number, terrain or {}) for number in range(10)]
    race.terms = replace(race.terms, sides=sides)
    race.road.tiles, race.road.laid, race.road.unseen = (0, 2, 4), 3, (6, 7, 8, 9)
    race.round, race.active, race.road_die = 2, 0, 2
    mover = next(iter(cars))
    for seat in range(seats):
        if not any(number // 3 == seat for number in cars):
            cars = {**cars, seat * 3: (seat + 2, 20)}
    for car in race.vehicles:
        car.eliminated = car.number not in cars
        car.space = at(*cars[car.number]) if cars.get(car.number) else None
        car.die = int(car.number != mover)
    race.teams[0].dice = tuple(sorted((die, *spare)))
    for space in face_down:
        race.hazards.lay(at(*space))
    for space, hazard in (face_up or {}).items():
        race.hazards.lay(at(*space))
        race.hazards.pick_up(at(*space), Hazard(hazard))
        race.hazards.face_up[at(*space)] = Hazard(hazard)
    for name, value in changes.items():
        setattr(race, name, value)
    return race


def _side(number, terrain):
    """Sides 0, 2 and 4 are the tiles in play. The others are all road."""
    first = number // 2 * TILE_ROWS
    rows = range(first, first + TILE_ROWS)
    lanes = [
        "".join(_SIGN_OF[terrain.get((lane, row), "road")] for row in rows) for lane in range(6)
    ]
    return Side(name=f"Side {number}", lanes=lanes)


def add_wreck(race, lane, row):
    race.vehicles.append(Vehicle.numbered(FIRST_WRECK + race.wrecks_found, at(lane, row)))
    race.wrecks_found += 1
    return race.vehicles[-1]


def dent(car, count=1):
    car.damage += (Damage.DENT,) * count


def begin(race, *answers):
    """Begin the turn, with the die on the car and not on its coast space."""
    turn = Turn(RULESET, race)
    if turn.question.topic == "car":
        turn.answer(turn.question.options[0])
    return turn.answer(*answers)


def play(race, *answers):
    """Play a whole turn, and give the rules that it cites."""
    turn = begin(race, *answers)
    assert turn.question is None
    race.check()
    return turn.rules


def straight(lane, first, last):
    return [at(lane, row) for row in range(first, last + 1)]


def place(race, number):
    car = race.vehicle(number)
    return "gone" if car.eliminated else lane_and_row(car.space)
