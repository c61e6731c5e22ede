"""Where spaces are on the table. The road runs to the right, with lane 0 at the top."""

from functools import lru_cache
from math import cos, dist, pi, sin, sqrt

from hairpin.api import Outline, Point, Pose, Rect
from hairpin_vendeta.components.hexes import (
    LANES,
    ROW,
    TILE_ROWS,
    Space,
    beside_the_road,
    lane_and_row,
    space_at,
)
from hairpin_vendeta.components.road import IN_PLAY
from hairpin_vendeta.components.team import CARS, Vehicle
from hairpin_vendeta.position import Race

HEX = 40.0
"""A space's width, from flat to flat."""
LANE = HEX * sqrt(3) / 2
TOP, BOTTOM = -HEX / sqrt(3), (LANES - 1) * LANE + HEX / sqrt(3)
FIRST_TILE = Rect(-HEX / 2, TOP, (TILE_ROWS + 0.5) * HEX, BOTTOM - TOP)
START_AREA = Rect(-3.75 * HEX, TOP, 3.15 * HEX, BOTTOM - TOP)
SIGN = 32.0
"""How far from the road its signs stand."""
_MARGIN = SIGN + 13


def middle(space: Space) -> Point:
    lane, row = lane_and_row(space)
    return (row + lane % 2 / 2) * HEX, lane * LANE


@lru_cache(maxsize=1024)
def hexagon(space: Space, share: float = 1) -> Outline:
    x, y = middle(space)
    radius = HEX / sqrt(3) * share
    return tuple((x + radius * sin(i * pi / 3), y + radius * cos(i * pi / 3)) for i in range(6))


def seam(tile: int) -> Outline:
    """The line along which a tile begins."""
    firsts = (space_at(lane, tile * TILE_ROWS) for lane in range(LANES))
    return tuple(corner for space in firsts for corner in hexagon(space)[4:])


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


def ends(race: Race) -> tuple[float, float]:
    rear = race.road.rear // ROW
    return rear - 1.6 if rear else -4, rear + IN_PLAY * TILE_ROWS + 1.4


def bounds(race: Race) -> Rect:
    return rows(*ends(race))


def is_crumbling(race: Race) -> bool:
    """Whether a car has left the front, and the rear tile has yet to go."""
    road = race.road
    leaders = (car.space for car in race.vehicles if car.seat is not None and car.space)
    return not road.final and any(s >= road.front and not beside_the_road(s) for s in leaders)
