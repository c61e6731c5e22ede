"""Measures moves and contacts on a table that is on the screen."""

from functools import lru_cache

from hairpin.api import Outline, Point
from hairpin_skid.board.board import Underfoot
from hairpin_skid.choices import template_and_hand
from hairpin_skid.content.catalogue import Range
from hairpin_skid.content.layouts import SENTRY
from hairpin_skid.geometry import contacts, gates, moves, paths, rigs, shapes
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.moves import Move
from hairpin_skid.geometry.rigs import Placed
from hairpin_skid.geometry.shapes import Body, Obstruction, TablePose
from hairpin_skid.position import Race, Sentry, Vehicle
from hairpin_skid.underway import Laid, Swing

LOOT = Body(16, 16)

# A search asks for the same few measurements in one play-out after another.
_resolve = lru_cache(maxsize=256)(moves.resolve)
_tow = lru_cache(maxsize=128)(rigs.tow)
_passed = lru_cache(maxsize=64)(gates.passed)


def touching(race: Race, vehicle: Vehicle) -> tuple[str, ...]:
    build, others = race.build(vehicle), race.obstructions(vehicle)
    if not build.rig:
        return moves.ignored_at(build.body, vehicle.pose, others)
    cab, trailer = (moves.ignored_at(body, pose, others) for body, pose in race.bodies(vehicle))
    return tuple(dict.fromkeys(cab + trailer))


def gap(race: Race, one: Vehicle, other: Vehicle) -> float:
    return race.shape(one).shape.distance(race.shape(other).shape)


def leader(race: Race, vehicle: Vehicle, laid: Laid) -> Placed:
    """The body that follows the template, where it starts. In reverse, that is any trailer."""
    build = race.build(vehicle)
    if build.rig and laid.reverse:
        return build.rig.trailer, build.rig.trailer_pose(laid.start, vehicle.hitch)
    return build.body, laid.start


def slide_path(race: Race, laid: Laid) -> tuple[paths.Stretch, ...]:
    """Empty for the slide template itself."""
    if not laid.slide_along:
        return ()
    name, hand = template_and_hand(laid.slide_along)
    path = race.terms.templates[name].path
    return tuple(each._replace(bend=each.bend * (hand or paths.LEFT)) for each in path)


def path_of(race: Race, vehicle: Vehicle, laid: Laid) -> paths.MovePath:
    return paths.lay(
        *leader(race, vehicle, laid),
        race.terms.templates[laid.template],
        laid.hand or paths.LEFT,
        reverse=laid.reverse,
        slide=laid.slide,
        slide_along=slide_path(race, laid) if laid.slide else (),
        flank=laid.flank,
    )


def drive(
    race: Race, vehicle: Vehicle, laid: Laid, ignored: tuple[str, ...], *, leaps: bool = False
) -> Move:
    path = path_of(race, vehicle, laid)
    return follow(race, vehicle, path, ignored, leaps=leaps, reverse=laid.reverse)


def follow(
    race: Race,
    vehicle: Vehicle,
    path: paths.MovePath,
    ignored: tuple[str, ...],
    *,
    leaps: bool = False,
    reverse: bool = False,
) -> Move:
    build, others = race.build(vehicle), tuple(race.obstructions(vehicle))
    if not build.rig:
        return _resolve(build.body, path, others, ignored, leaps=leaps)
    cab, hitch = vehicle.pose, vehicle.hitch
    return _tow(build.rig, cab, hitch, path, others, ignored, leaps=leaps, tail_first=reverse)


def pivot_point(race: Race, vehicle: Vehicle) -> Point:
    build, pose, swing = race.build(vehicle), vehicle.pose, race.now.swing
    if swing is Swing.NOSE:
        return pose.point(build.body.length / 2)
    if not build.rig:
        return pose[:2]
    return (
        build.rig.pin(pose)[:2] if swing is Swing.HITCH else build.rig.centre(pose, vehicle.hitch)
    )


def spin(race: Race, vehicle: Vehicle, degrees: float, ignored: tuple[str, ...]) -> Move:
    """Anticlockwise."""
    build, others, swing = race.build(vehicle), tuple(race.obstructions(vehicle)), race.now.swing
    if build.rig:
        about = None if swing is Swing.HITCH else pivot_point(race, vehicle)
        return rigs.turn(build.rig, vehicle.pose, vehicle.hitch, degrees, about, others, ignored)
    about = pivot_point(race, vehicle) if swing is Swing.NOSE else None
    return _resolve(build.body, paths.spin(vehicle.pose, degrees, about), others, ignored)


def gates_passed(race: Race, vehicle: Vehicle, move: Move) -> int:
    return _passed(race.build(vehicle).body, move.travelled, race.terms.gates[vehicle.gates :])


def misses_its_gate(race: Race, vehicle: Vehicle, move: Move) -> bool:
    ahead = race.terms.gates[vehicle.gates :]
    goes_by = bool(ahead) and gates.goes_by(move.travelled, ahead[0])
    return goes_by and not gates_passed(race, vehicle, move)


def finishes(race: Race, vehicle: Vehicle, move: Move) -> bool:
    return 0 < gates_passed(race, vehicle, move) == len(race.terms.gates) - vehicle.gates


def driven_over(
    race: Race, vehicle: Vehicle, move: Move, things: list[Obstruction]
) -> list[Obstruction]:
    """Those under the part of the template that was travelled, or the final position."""
    body, path = race.build(vehicle).body, move.travelled
    close = shapes.near(things, path.start[:2], path.length + body.reach + path.width / 2)
    return path.covered(body, path.end if move.tail_first else move.pose, close)


def underfoot(race: Race, vehicle: Vehicle, move: Move) -> Underfoot:
    grounds = race.terms.grounds
    drops = [(patch(drop.outline), drop) for drop in race.drops]
    under = driven_over(race, vehicle, move, [*grounds, *(each for each, _drop in drops)])
    if not under:
        return Underfoot()
    return Underfoot(
        [kind for each, kind in grounds.items() if each in under],
        [drop for each, drop in drops if each in under],
    )


@lru_cache(maxsize=64)
def patch(outline: Outline) -> Obstruction:
    return Obstruction.of("", outline)


def loot_met(race: Race, vehicle: Vehicle, move: Move) -> list[int]:
    lying = [shapes.parked("", LOOT, TablePose(x, y, 0)) for x, y in race.loot]
    met = driven_over(race, vehicle, move, lying)
    return [index for index, each in enumerate(lying) if each in met]


def shape_after(race: Race, vehicle: Vehicle, move: Move) -> Obstruction:
    build = race.build(vehicle)
    if build.rig and move.hitches:
        return rigs.parked(vehicle.id, build.rig, move.pose, move.hitches[1])
    return shapes.parked(vehicle.id, build.body, move.pose)


def sentries_covering(race: Race, vehicle: Vehicle, move: Move) -> list[Sentry]:
    """Those not its own that it would end within medium range of."""
    shape, reach = shape_after(race, vehicle, move).shape, race.terms.reaches[Range.MEDIUM].length
    return [
        each
        for each in race.standing_sentries()
        if each.seat != vehicle.seat and shape.dwithin(SENTRY.at(each.pose), reach)
    ]


def contacts_of(race: Race, vehicle: Vehicle, move: Move) -> dict[str, Point]:
    """The point of contact with each thing that the move collides with, by its id."""
    if not (names := move.hit + move.smashed):
        return {}
    own = shape_after(race, vehicle, move).shape
    met = (each for each in race.obstructions(vehicle) if each.id in names)
    return {each.id: contacts.point_of_contact(own, each.shape) for each in met}


def edge_at(race: Race, vehicle: Vehicle, point: Point, pose: TablePose | None = None) -> Edge:
    """With a trailer, only the cab has a front, and only the trailer a rear."""
    edges = [contacts.edge_at(body, at, point) for body, at in race.bodies(vehicle, pose)]
    if len(edges) == 1:
        return edges[0]
    cab, trailer = (contacts.gap_to(body, at, point) for body, at in race.bodies(vehicle, pose))
    edge, inner = (edges[0], Edge.REAR) if cab <= trailer else (edges[1], Edge.FRONT)
    return Edge.SIDE if edge is inner else edge
