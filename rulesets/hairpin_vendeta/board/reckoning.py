"""How far along a real road each car can be, judged by the moves that it has been given.

Distances are in half spaces from the start, which is what a step to either side gains. No rule
depends on them: they only keep what cannot have happened off the first buttons.
"""

from hairpin.api import Id
from hairpin_vendeta.choices import A_WRECK, Met
from hairpin_vendeta.components.hexes import TILE_ROWS, Direction
from hairpin_vendeta.components.pieces import Hazard
from hairpin_vendeta.components.road import IN_PLAY
from hairpin_vendeta.components.team import ANYWHERE, Stretch, Vehicle
from hairpin_vendeta.position import Race

START_AREA: Stretch = (-1, -1)

_TILE = 2 * TILE_ROWS
_GAINS = dict(zip(Direction, (2, 1, -1, -2, -1, 1), strict=True))


def driven(race: Race, car: Vehicle, moves: int) -> Stretch:
    """Where a drive may stop: from one step to the side, to every move and the bonus ahead."""
    least, most = START_AREA if car.space is None else car.stretch
    return least + 1, most + 2 * _with_bonus(race, moves)


def note_move(race: Race, vehicle: Vehicle) -> None:
    """A vehicle sets off, driven or forced. One wreck is like another, so none is followed."""
    if vehicle.seat is None:
        return
    race.now.moved += (vehicle.number,)
    if race.now.shove:
        direction, count = race.now.shove
        (least, most), gain = vehicle.stretch, _GAINS[direction] * count
        vehicle.stretch = least + gain, most + gain
    else:
        vehicle.stretch = driven(race, vehicle, vehicle.moves)


def note_whole_drive(car: Vehicle) -> None:
    """Nothing stopped it, so it took a step for every two moves, even if all were through mud."""
    least, most = car.stretch
    car.stretch = least + (car.moves - 1) // 2, most


def note_slam(arriving: Vehicle, occupant: Vehicle) -> None:
    """They share a space. If by our count they could not, it is the count that is wrong."""
    if arriving.seat is not None and occupant.seat is not None:
        shared = _overlap(arriving.stretch, occupant.stretch)
        arriving.stretch = occupant.stretch = shared or ANYWHERE


def note_new_tile(race: Race, leader: Vehicle) -> None:
    """The leader has just crossed the front edge, and every other car is short of it."""
    front = race.road.laid * _TILE
    for car in race.vehicles:
        car.stretch = _overlap(car.stretch, (0, front - 1)) or (0, front - 1)
    steps = race.now.shove[1] if race.now.shove else 0
    if leader.moves:  # It drives on, even if it slid over the edge.
        steps += _with_bonus(race, leader.moves)
    leader.stretch = front, front + 2 * steps - 1


def could_meet(race: Race, vehicle: Vehicle, stretch: Stretch, option: Id) -> bool:
    """Whether a vehicle that is moving within `stretch` can have met this."""
    least, most = stretch
    if option == Met.FRONT:
        return vehicle.seat is None or most >= race.road.laid * _TILE
    if option == Met.OIL:
        was_reshuffled = len(race.hazards.unseen) > 1
        return was_reshuffled or Hazard.OIL in race.hazards.discards
    if option == Met.EDGE and race.now.shove:
        direction = race.now.shove[0]
        if direction is Direction.BEHIND:
            return vehicle.seat is None or least < (race.road.laid - IN_PLAY) * _TILE
        return direction is not Direction.AHEAD
    return _could_be_in(race, ANYWHERE if vehicle.seat is None else stretch, option, vehicle)


def could_be_shot(race: Race, shooter: Vehicle, option: Id) -> bool:
    least, most = shooter.stretch
    arc = ANYWHERE if race.now.from_the_air else (least + 1, most + 2)
    return _could_be_in(race, arc, option)


def could_be_in_line(race: Race, car: Vehicle, direction: Direction, option: Id) -> bool:
    least, most = car.stretch
    line = (least + 1, ANYWHERE[1]) if _GAINS[direction] > 0 else (0, most - 1)
    return _could_be_in(race, line, option)


def could_be_left_behind(race: Race, option: Id) -> bool:
    return _could_be_in(race, (0, (race.road.laid - IN_PLAY + 1) * _TILE - 1), option)


def could_be_under_a_chopper(race: Race, option: Id) -> bool:
    """A chopper lands on a free space, and no car outlasts a turn beneath one."""
    return option in race.now.moved


def _could_be_in(race: Race, stretch: Stretch, option: Id, besides: Vehicle | None = None) -> bool:
    if option == A_WRECK:
        return any(each.seat is None and each is not besides for each in race.vehicles)
    return not isinstance(option, int) or bool(_overlap(stretch, race.vehicle(option).stretch))


def _with_bonus(race: Race, moves: int) -> int:
    is_a_boxed_coast = race.now.die == 0
    return moves if is_a_boxed_coast else moves + race.road_die


def _overlap(one: Stretch, other: Stretch) -> Stretch | None:
    least, most = max(one[0], other[0]), min(one[1], other[1])
    return (least, most) if least <= most else None
