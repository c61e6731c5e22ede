"""Finds free places on a table that is on the screen."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count, islice, takewhile
from math import cos, dist, sin

from shapely import STRtree

from hairpin.api import Point
from hairpin_skid.geometry import shapes
from hairpin_skid.geometry.rigs import Placed
from hairpin_skid.geometry.shapes import HAIR, Body, TablePose
from hairpin_skid.position import Race, Vehicle

_RESPAWN_REACH = 600
_MANY = 60
"""With more obstructions than this, a spatial index is worth building."""
_ROOM_FOR_LOOT = Body(44, 44)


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
    """In turn round each of the points. Whatever finds no room lies at the first."""
    still, table = list(race.terms.obstacles), race.terms.table

    def places(centre: Point) -> Iterator[Point]:
        for x, y in _spiral(spacing, max(table.size)):
            pose = TablePose(round(centre[0] + x), round(centre[1] + y), 0)
            room = _ROOM_FOR_LOOT
            if table.holds(room.corners(pose)) and not shapes.overlapping(room, pose, still):
                yield pose[:2]

    spirals, found = [places(centre) for centre in around], list(race.loot)
    for index in range(number):
        free = (p for p in spirals[index % len(spirals)] if all(dist(p, q) > 18 for q in found))
        found += islice(free, 1)
    new = found[len(race.loot) :]
    return new + [race.terms.grid[0][:2]] * (number - len(new))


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
