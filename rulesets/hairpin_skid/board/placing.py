"""Finds free places on a table that is on the screen."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count, cycle, islice, takewhile
from math import cos, dist, sin

from shapely import STRtree

from hairpin.api import Point, bearing
from hairpin_skid.geometry import shapes
from hairpin_skid.geometry.rigs import Placed
from hairpin_skid.geometry.shapes import HAIR, Body, TablePose
from hairpin_skid.position import Race, Vehicle

_RESPAWN_REACH = 600
_MANY = 60
"""With more obstructions than this, a spatial index is worth building."""
_ROOM_FOR_LOOT = Body(44, 44)
_LOOT_FROM_EDGE = 90
"""Any nearer, and it could hardly be taken without leaving the table."""
_LOOT_APART = 18


def free_places(race: Race, vehicle: Vehicle) -> list[int]:
    """Those of the starting grid where it could stand."""
    others, table = race.obstructions(vehicle), race.terms.table
    return [
        index
        for index, place in enumerate(race.terms.grid)
        if all(
            table.holds(body.corners(pose)) and not shapes.overlapping(body, pose, others)
            for body, pose in race.bodies(vehicle, place)
        )
    ]


def is_clear(race: Race, bodies: Sequence[Placed], besides: Vehicle | None = None) -> bool:
    """Whether they would be on the table, and touch nothing."""
    others = race.obstructions(besides)
    return all(
        race.terms.table.holds(body.corners(pose)) and not shapes.touching(body, pose, others)
        for body, pose in bodies
    )


def ring(around: TablePose, reach: float) -> list[TablePose]:
    """Twelve places at so far, and six at half of that, from dead ahead. They keep its heading."""
    ways = [(angle, reach) for angle in range(0, 360, 30)]
    ways += [(angle, reach / 2) for angle in range(0, 360, 60)]
    return [
        TablePose(*around.turned(angle).point(far), around.heading).settled() for angle, far in ways
    ]


def places_to_put(race: Race, vehicle: Vehicle, reach: float) -> list[Placed]:
    """Where it could be put within some reach of where it is."""
    body, places = race.build(vehicle).body, ring(vehicle.pose, reach)
    return [(body, pose) for pose in places if is_clear(race, race.bodies(vehicle, pose), vehicle)]


def places_beside(race: Race, vehicle: Vehicle, body: Body, reach: float) -> list[Placed]:
    """Where something new could be set down within some reach of the vehicle."""
    places = ring(vehicle.pose, reach + min(race.build(vehicle).body) / 2 + min(body) / 2)
    return [(body, pose) for pose in places if is_clear(race, [(body, pose)])]


def scatter(race: Race, around: Sequence[Point], number: int, spacing: float) -> list[Point]:
    """Whatever finds no room lies on the starting grid."""
    vehicles = {each.id for each in race.vehicles}
    still = [each for each in race.obstructions() if each.id not in vehicles]
    found = strew(race.terms.table.size, still, around, number, spacing, race.loot)
    return found + [race.terms.grid[0][:2]] * (number - len(found))


def strew(
    size: Point,
    obstacles: list[shapes.Obstruction],
    around: Sequence[Point],
    number: int,
    spacing: float,
    taken: Sequence[Point] = (),
) -> list[Point]:
    """Up to so many places that can be driven over, in turn round each of the points."""
    (width, depth), found = size, list(taken)

    def places(centre: Point) -> Iterator[Point]:
        # Each spiral faces the middle, so that a table that is symmetrical stays so.
        origin = TablePose(*centre, bearing(centre, (width / 2, depth / 2)))
        for offset in _spiral(spacing, max(size)):
            x, y = map(round, origin.point(*offset))
            if (
                min(x, y, width - x, depth - y) >= _LOOT_FROM_EDGE
                and all(dist((x, y), other) > _LOOT_APART for other in found)
                and not shapes.overlapping(_ROOM_FOR_LOOT, TablePose(x, y, 0), obstacles)
            ):
                yield x, y

    for spiral in islice(cycle([places(centre) for centre in around]), number):
        found += islice(spiral, 1)
    return found[len(taken) :]


def _spiral(spacing: float, reach: float) -> Iterator[Point]:
    """A sunflower's spiral tries places evenly, nearest first."""
    for index in takewhile(lambda each: spacing * each**0.5 <= reach, count()):
        radius, angle = spacing * index**0.5, index * 2.39996
        yield radius * cos(angle), radius * sin(angle)


def respawn_place(race: Race, vehicle: Vehicle) -> TablePose | None:
    """The nearest free place to its last gate, or to the grid. Any trailer is in line."""
    grid, build = race.terms.grid, race.build(vehicle)
    anchor = grid[0 if race.terms.gates else vehicle.seat % len(grid)]
    if vehicle.gates:
        anchor = race.terms.gates[vehicle.gates - 1]
    body = build.rig.whole if build.rig else build.body
    others = shapes.near(race.obstructions(vehicle), anchor[:2], _RESPAWN_REACH + body.reach + 1)
    pose = _nearest_free(body, anchor, race.terms.table.size, tuple(others))
    return pose and pose.moved((body.length - build.body.length) / 2).settled()


@lru_cache(maxsize=64)
def _nearest_free(
    body: Body, anchor: TablePose, size: Point, others: tuple[shapes.Obstruction, ...]
) -> TablePose | None:
    tree = STRtree([each.shape for each in others]) if len(others) > _MANY else None
    for offset in _spiral(6, _RESPAWN_REACH):
        pose = anchor.moved(*offset).settled()
        if all(0 <= x <= size[0] and 0 <= y <= size[1] for x, y in body.corners(pose, HAIR)):
            close = others if tree is None else [others[n] for n in tree.query(body.at(pose, -1))]
            if not shapes.touching(body, pose, close):
                return pose
    return None
