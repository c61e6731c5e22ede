"""Where spaces are on the table. The road runs to the right, with lane 0 at the top."""

from functools import lru_cache
from math import cos, dist, pi, sin, sqrt

from hairpin.api import Outline, Point, Pose, Rect
from hairpin_vendeta.components.hexes import LANES, ROW, TILE_ROWS, Space, lane_and_row, space_at
from hairpin_vendeta.components.road import IN_PLAY
from hairpin_vendeta.components.team import CARS, Vehicle
from hairpin_vendeta.position import Race

HEX = 40.0
"""A space's width, from flat to flat."""
LANE = HEX * sqrt(3) / 2
TOP, BOTTOM = -HEX / sqrt(3), (LANES - 1) * LANE + HEX / sqrt(3)
FIRST_TILE = Rect(-HEX / 2, TOP, (TILE_ROWS + 0.5) * HEX, BOTTOM - TOP)
START_AREA = Rect(-3.75 * HEX, TOP, 3.15 * HEX, BOTTOM - TOP)
_MARGIN = 1.35 * HEX
_FOCUS_ROWS = 14
_FOCUS_STEP = 3
"""The focus moves this many rows at a time, so that the view is still for most turns."""


def middle(space: Space) -> Point:
    lane, row = lane_and_row(space)
    return (row + lane % 2 / 2) * HEX, lane * LANE


@lru_cache(maxsize=1024)
def hexagon(space: Space, share: float = 1) -> Outline:
    x, y = middle(space)
    radius = HEX / sqrt(3) * share
    return tuple((x + radius * sin(i * pi / 3), y + radius * cos(i * pi / 3)) for i in range(6))


def own_space_at(point: Point) -> Space | None:
    """The space of the first tile that a point is in."""
    spaces = (space_at(lane, row) for lane in range(LANES) for row in range(TILE_ROWS))
    nearest = min(spaces, key=lambda space: dist(middle(space), point))
    return nearest if dist(middle(nearest), point) <= HEX / sqrt(3) else None


def spot(number: int, space: Space | None, seats: int) -> Point:
    """Where a vehicle stands. In the start area each team has a row, small car first."""
    if space is not None:
        return middle(space)
    seat, size = divmod(number, CARS)
    return (-1.15 - 1.02 * size) * HEX, TOP + START_AREA.height * (seat + 0.5) / seats


def pose(race: Race, vehicle: Vehicle) -> Pose:
    turned_round = vehicle.seat is not None and not vehicle.operable
    return Pose(*spot(vehicle.number, vehicle.space, len(race.teams)), 180 if turned_round else 0)


def rows(first: float, last: float) -> Rect:
    return Rect(first * HEX, TOP - _MARGIN, (last - first) * HEX, BOTTOM - TOP + 2 * _MARGIN)


def _ends(race: Race) -> tuple[float, float]:
    rear = race.road.rear // ROW
    return rear - 1.6 if rear else -4, rear + IN_PLAY * TILE_ROWS + 1.4


def bounds(race: Race) -> Rect:
    return rows(*_ends(race))


def _row(car: Vehicle) -> int:
    return -2 if car.space is None else car.space // ROW


def _reach(race: Race, car: Vehicle) -> int:
    """The row after the last that the car whose turn it is could drive to."""
    moves = car.moves or (race.now.die if race.now.last_moved is None else 0)
    return _row(car) + moves + race.road_die + 1


def focus(race: Race) -> Rect:
    """The cars that are racing, the road just ahead of them, and all that a drive can reach."""
    start, end = _ends(race)
    racing = [v for v in race.vehicles if v.operable] or [
        v for v in race.vehicles if not v.eliminated
    ]
    places = [_row(car) for car in racing] or [race.road.rear // ROW]
    reaches = [_reach(race, car) for car in racing if car.number == race.now.car]
    first = max((min(places) - 2) // _FOCUS_STEP * _FOCUS_STEP, start)
    ahead = (max(places) + 8) // _FOCUS_STEP * _FOCUS_STEP
    last = min(max(ahead, first + _FOCUS_ROWS, *reaches), end)
    return rows(min(first, last - _FOCUS_ROWS), last)
