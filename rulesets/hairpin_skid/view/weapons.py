"""A vehicle's weapons: where they reach, and what the legend says of them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle

from hairpin.api import Disc, Figure, Key, Layer, Outline, Piece, Shape
from hairpin_skid.board import sights
from hairpin_skid.content.catalogue import Trait
from hairpin_skid.content.vehicles import Gun
from hairpin_skid.geometry.arcs import Reach, muzzle
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.shapes import ORIGIN, Body, TablePose
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.attacks import can_run_out, weapons_are_live
from hairpin_skid.view import art, table
from hairpin_skid.words import _

_COLOURS = ("#8e1fb0", "#0a6d75", "#a3401a", "#2b3fb8")
_HANDGUN = "#5a5148"


def _coloured(race: Race, vehicle: Vehicle) -> Iterator[tuple[Gun, int | None, str]]:
    """Each gun, with its ammo if it needs any, and its colour."""
    for gun, ammo, colour in zip(race.build(vehicle).guns, vehicle.ammo, cycle(_COLOURS)):
        left = ammo if can_run_out(race, vehicle, gun) else None
        yield gun, left, _HANDGUN if gun.is_handgun else colour


def arcs(race: Race, vehicle: Vehicle, pose: TablePose, hitch: float | None = None) -> Piece:
    """All that its loaded weapons would reach from there."""
    figures: list[Figure] = []
    for gun, ammo, colour in _coloured(race, vehicle):
        if ammo != 0 and Trait.DROPPED not in gun.weapon.traits:
            body, at = race.build(vehicle).body, ORIGIN
            if gun.on_trailer and (rig := race.build(vehicle).rig):
                bend = vehicle.hitch if hitch is None else hitch
                body, at = rig.trailer, rig.trailer_pose(ORIGIN, bend)
            for area in _areas(body, gun.edge, sights.reach_of(race, gun.weapon)):
                area = area if at is ORIGIN else table.placed(table.pose(at), area)
                fill = f"#22{colour[1:]}" if gun.edge else None
                figures.append(Shape(area, fill, f"#a0{colour[1:]}", 1))
    return Piece("arcs", "", Layer.MARKS, tuple(figures), table.pose(pose))


@lru_cache(maxsize=64)
def _areas(body: Body, edge: Edge | None, reach: Reach) -> tuple[Outline, ...]:
    if edge is None:
        ring = body.at(ORIGIN).buffer(reach.length, quad_segs=8).exterior
        return (table.outline((x, y) for x, y in ring.coords),)
    if edge is not Edge.SIDE:
        return (table.outline(reach.laid(muzzle(body, ORIGIN, edge))),)
    wider = body.length - reach.width  # It fires from anywhere along a flank.
    flank = Reach(reach.length, body.length, reach.spread and reach.spread + wider)
    return tuple(table.outline(flank.laid(muzzle(body, ORIGIN, edge, s))) for s in (True, False))


def legend(race: Race, vehicle: Vehicle) -> list[Key]:
    if not race.terms.options.weapons:
        return []
    keys = []
    if not weapons_are_live(race, vehicle.gates):
        keys.append(Key(art.sights((0, 0), 7, "#858c99"), _("No shooting before gate 1")))
    for gun, ammo, colour in _coloured(race, vehicle):
        name = _(gun.weapon.name)
        if ammo is not None:
            name = _("{weapon} (ammo: {count})").format(weapon=name, count=ammo)
        keys.append(Key((Disc((0, 0), 7, colour, art.WHITE, 1.5),), name))
    return list(dict.fromkeys(keys))
