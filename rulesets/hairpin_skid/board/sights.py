"""Measures what weapons reach on a table that is on the screen."""

from functools import lru_cache

from hairpin.api import Outline, bearing
from hairpin_skid.board import survey
from hairpin_skid.board.board import Aim
from hairpin_skid.content.catalogue import Range, Trait, Weapon
from hairpin_skid.content.vehicles import Gun
from hairpin_skid.geometry import arcs, shapes
from hairpin_skid.geometry.arcs import Reach, Sight
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.rigs import Placed
from hairpin_skid.geometry.shapes import Obstruction, TablePose
from hairpin_skid.position import Race, Sentry, Vehicle

_sight = lru_cache(maxsize=256)(arcs.sight)


def mount(race: Race, vehicle: Vehicle, gun: Gun, pose: TablePose | None = None) -> Placed:
    """The body that a weapon measures from."""
    return race.bodies(vehicle, pose)[-1 if gun.on_trailer else 0]


def smoke(race: Race) -> list[Obstruction]:
    return [survey.patch(d.outline) for d in race.drops if Trait.SMOKE in race.weapon_of(d).traits]


def reach_of(race: Race, weapon: Weapon) -> Reach:
    return race.terms.reaches[_shortest_first(race, weapon)[-1]]


def aims(race: Race, shooter: Vehicle, gun: int, *, swung: bool = False) -> list[Aim]:
    """At each rival that is in the gun's arc."""
    mounted, between = race.gun(shooter, gun), _between(race, shooter)
    body, pose = mount(race, shooter, mounted)
    edge, reach = None if swung else mounted.edge, reach_of(race, mounted.weapon)
    return [
        Aim(shooter, gun, rival, sight, swung)
        for rival in race.rivals(shooter)
        if (sight := _sight(body, pose, edge, reach, race.shape(rival), between))
    ]


def sight_of(
    race: Race, vehicle: Vehicle, edge: Edge | None, reach: Reach, target: Vehicle
) -> Sight | None:
    """From the front or the rear of the whole vehicle, trailer and all."""
    body, pose = race.bodies(vehicle)[-1 if edge is Edge.REAR else 0]
    return _sight(body, pose, edge, reach, race.shape(target), _between(race, vehicle))


def sentries_in_arc(race: Race, shooter: Vehicle, gun: int) -> list[Sentry]:
    mounted, between = race.gun(shooter, gun), _between(race, shooter)
    body, pose = mount(race, shooter, mounted)
    things, reach = {each.id: each for each in between}, reach_of(race, mounted.weapon)
    return [
        each
        for each in race.standing_sentries()
        if each.seat != shooter.seat
        and (sight := _sight(body, pose, mounted.edge, reach, things[each.id], between))
        and (not sight.blocked or Trait.INDIRECT in mounted.weapon.traits)
    ]


def _between(race: Race, shooter: Vehicle) -> tuple[Obstruction, ...]:
    things = race.obstructions(shooter)
    return (*things, *smoke(race)) if race.drops else tuple(things)


def range_of(race: Race, aim: Aim) -> Range:
    assert aim.sight
    *shorter, longest = _shortest_first(race, race.weapon(aim.shooter, aim.gun))
    reaching = (each for each in shorter if aim.sight.distance <= race.terms.reaches[each].length)
    return next(reaching, longest)


def _shortest_first(race: Race, weapon: Weapon) -> list[Range]:
    return sorted(weapon.dice, key=lambda each: race.terms.reaches[each].length)


def under_burst(race: Race, aim: Aim) -> list[Aim]:
    """A strip that is fired all round is laid through its target. Each has its own cover."""
    assert aim.sight
    outline, gun = aim.sight.arc, race.gun(aim.shooter, aim.gun)
    if not (reach := reach_of(race, gun.weapon)).spread and (
        aim.is_swung or gun.edge in (None, Edge.SIDE)
    ):
        start, target = aim.sight.line[0], aim.target.pose[:2]
        towards = aim.sight.line[1] if aim.sight.distance else target
        outline = reach.laid(TablePose(*start, bearing(start, towards)))
    burst = shapes.polygon(outline)
    body, pose = mount(race, aim.shooter, gun)
    edge, between, under = None if aim.is_swung else gun.edge, _between(race, aim.shooter), []
    for each in (v for v in race.vehicles if v.in_play and v is not aim.shooter):
        if each is aim.target:
            under.append(aim)
        elif race.shape(each).shape.intersects(burst):
            sight = _sight(body, pose, edge, reach, race.shape(each), between) or aim.sight
            if not sight.blocked or Trait.INDIRECT in gun.weapon.traits or race.terms.revision < 2:
                under.append(aim._replace(target=each, sight=sight))
    return under


def drop_outline(race: Race, vehicle: Vehicle, gun: Gun, *, left: bool) -> Outline:
    muzzle = arcs.muzzle(*mount(race, vehicle, gun), gun.edge or Edge.REAR, left)
    return _burst(race, gun, muzzle)


def thrown_outlines(race: Race, vehicle: Vehicle, gun: Gun) -> dict[str, Outline]:
    """By the hour of a clock whose 12 is dead ahead. Each starts at medium range."""
    body, pose = mount(race, vehicle, gun)
    far = race.terms.reaches[Range.MEDIUM].length + min(body) / 2
    return {
        f"at-{hour}": _burst(race, gun, pose.turned(-30 * hour).moved(far)) for hour in range(1, 13)
    }


def _burst(race: Race, gun: Gun, muzzle: TablePose) -> Outline:
    outline = race.terms.reaches[next(iter(gun.weapon.dice))].laid(muzzle)
    return tuple((round(x, 5), round(y, 5)) for x, y in outline)


def caught_in_blast(race: Race, vehicle: Vehicle) -> list[Vehicle]:
    blast, reach = race.shape(vehicle).shape, race.terms.reaches[Range.MEDIUM].length
    return [v for v in race.vehicles if v.in_play and race.shape(v).shape.dwithin(blast, reach)]
