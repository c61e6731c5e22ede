"""Measures moves, contacts and arcs on a table that is on the screen."""

from functools import lru_cache
from itertools import count
from math import cos, sin

from shapely import STRtree

from hairpin.api import Outline, Point
from hairpin_skid.board.board import Aim, Underfoot
from hairpin_skid.content.catalogue import Range, Weapon
from hairpin_skid.content.vehicles import Gun
from hairpin_skid.geometry import arcs, contacts, gates, moves, paths, shapes
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.moves import Move
from hairpin_skid.geometry.shapes import HAIR, Body, TablePose
from hairpin_skid.position import Laid, Race, Vehicle

_RESPAWN_REACH = 600
_MANY = 60
"""With more obstructions than this, a spatial index is worth building."""

# A search asks for the same few measurements in one play-out after another.
_resolve = lru_cache(maxsize=256)(moves.resolve)
_passed = lru_cache(maxsize=64)(gates.passed)
_sight = lru_cache(maxsize=256)(arcs.sight)


def free_places(race: Race, vehicle: Vehicle) -> list[int]:
    """Those of the starting grid where it could stand."""
    body, others = race.build(vehicle).body, race.obstructions(vehicle)
    grid = enumerate(race.terms.grid)
    return [index for index, pose in grid if not shapes.overlapping(body, pose, others)]


def touching(race: Race, vehicle: Vehicle) -> tuple[str, ...]:
    return moves.ignored_at(race.build(vehicle).body, vehicle.pose, race.obstructions(vehicle))


def path_of(race: Race, vehicle: Vehicle, laid: Laid) -> paths.MovePath:
    body, template = race.build(vehicle).body, race.terms.templates[laid.template]
    return paths.lay(
        body, laid.start, template, laid.hand or paths.LEFT, reverse=laid.reverse, slide=laid.slide
    )


def drive(
    race: Race, vehicle: Vehicle, laid: Laid, ignored: tuple[str, ...], *, leaps: bool = False
) -> Move:
    path, body = path_of(race, vehicle, laid), race.build(vehicle).body
    return _resolve(body, path, tuple(race.obstructions(vehicle)), ignored, leaps=leaps)


def spin(race: Race, vehicle: Vehicle, degrees: float, ignored: tuple[str, ...]) -> Move:
    """Anticlockwise."""
    path = paths.spin(vehicle.pose, degrees)
    return _resolve(race.build(vehicle).body, path, tuple(race.obstructions(vehicle)), ignored)


def gates_passed(race: Race, vehicle: Vehicle, move: Move) -> int:
    return _passed(race.build(vehicle).body, move.travelled, race.terms.gates[vehicle.gates :])


def misses_its_gate(race: Race, vehicle: Vehicle, move: Move) -> bool:
    ahead = race.terms.gates[vehicle.gates :]
    goes_by = bool(ahead) and gates.goes_by(move.travelled, ahead[0])
    return goes_by and not gates_passed(race, vehicle, move)


def finishes(race: Race, vehicle: Vehicle, move: Move) -> bool:
    return 0 < gates_passed(race, vehicle, move) == len(race.terms.gates) - vehicle.gates


def underfoot(race: Race, vehicle: Vehicle, move: Move) -> Underfoot:
    """What lies under the part of the template that was travelled, or the final position."""
    body = race.build(vehicle).body
    grounds = dict(race.terms.grounds)
    drops = [(_patch(drop.outline), drop) for drop in race.drops]
    path, patches = move.travelled, [*grounds, *(patch for patch, _drop in drops)]
    close = shapes.near(patches, path.start[:2], path.length + body.reach + path.width / 2)
    if not close:
        return Underfoot()
    under = path.covered(body, move.pose, close)
    return Underfoot(
        [kind for patch, kind in grounds.items() if patch in under],
        [drop for patch, drop in drops if patch in under],
    )


@lru_cache(maxsize=64)
def _patch(outline: Outline) -> shapes.Obstruction:
    return shapes.Obstruction.of("", outline)


def contacts_of(race: Race, vehicle: Vehicle, move: Move) -> dict[str, Point]:
    """The point of contact with each thing that the move collides with, by its id."""
    if not (names := move.hit + move.smashed):
        return {}
    body = race.build(vehicle).body.at(move.pose)
    met = (each for each in race.obstructions(vehicle) if each.id in names)
    return {each.id: contacts.point_of_contact(body, each.shape) for each in met}


def edge_at(race: Race, vehicle: Vehicle, point: Point, pose: TablePose | None = None) -> Edge:
    return contacts.edge_at(race.build(vehicle).body, pose or vehicle.pose, point)


def aims(race: Race, shooter: Vehicle, gun: int) -> list[Aim]:
    """At each rival that is in the gun's arc."""
    build, others = race.build(shooter), tuple(race.obstructions(shooter))
    edge, weapon = build.guns[gun].edge, build.guns[gun].weapon
    reach = race.terms.reaches[_shortest_first(race, weapon)[-1]]
    return [
        Aim(shooter, gun, rival, sight)
        for rival in race.rivals(shooter)
        if (sight := _sight(build.body, shooter.pose, edge, reach, race.shape(rival), others))
    ]


def range_of(race: Race, aim: Aim) -> Range:
    assert aim.sight
    *shorter, longest = _shortest_first(race, race.weapon(aim.shooter, aim.gun))
    reaching = (each for each in shorter if aim.sight.distance <= race.terms.reaches[each].length)
    return next(reaching, longest)


def _shortest_first(race: Race, weapon: Weapon) -> list[Range]:
    return sorted(weapon.dice, key=lambda each: race.terms.reaches[each].length)


def under_burst(race: Race, aim: Aim) -> list[Vehicle]:
    assert aim.sight
    burst = shapes.polygon(aim.sight.arc)
    others = (each for each in race.vehicles if each.in_play and each is not aim.shooter)
    return [each for each in others if race.shape(each).shape.intersects(burst)]


def drop_outline(race: Race, vehicle: Vehicle, gun: Gun, *, left: bool) -> Outline:
    muzzle = arcs.muzzle(race.build(vehicle).body, vehicle.pose, gun.edge or Edge.REAR, left)
    outline = race.terms.reaches[next(iter(gun.weapon.dice))].laid(muzzle)
    return tuple((round(x, 5), round(y, 5)) for x, y in outline)


def caught_in_blast(race: Race, vehicle: Vehicle) -> list[Vehicle]:
    blast, reach = race.shape(vehicle).shape, race.terms.reaches[Range.MEDIUM].length
    return [v for v in race.vehicles if v.in_play and race.shape(v).shape.dwithin(blast, reach)]


def respawn_place(race: Race, vehicle: Vehicle) -> TablePose | None:
    """The nearest free place to its last gate, or to the front of the grid."""
    anchor = race.terms.gates[vehicle.gates - 1] if vehicle.gates else race.terms.grid[0]
    body = race.build(vehicle).body
    others = shapes.near(race.obstructions(vehicle), anchor[:2], _RESPAWN_REACH + body.reach + 1)
    return _nearest_free(body, anchor, race.terms.table.size, tuple(others))


@lru_cache(maxsize=64)
def _nearest_free(
    body: Body, anchor: TablePose, size: Point, others: tuple[shapes.Obstruction, ...]
) -> TablePose | None:
    tree = STRtree([each.shape for each in others]) if len(others) > _MANY else None
    # A sunflower's spiral tries places evenly, nearest first.
    for index in count():
        radius, angle = 6 * index**0.5, index * 2.39996
        if radius > _RESPAWN_REACH:
            break
        pose = anchor.moved(radius * cos(angle), radius * sin(angle)).settled()
        if all(0 <= x <= size[0] and 0 <= y <= size[1] for x, y in body.corners(pose, HAIR)):
            close = others if tree is None else [others[n] for n in tree.query(body.at(pose, -1))]
            if not shapes.touching(body, pose, close):
                return pose
    return None
