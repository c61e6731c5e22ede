"""What one vehicle could do to another with its next move, judged roughly, and who moves first."""

from functools import lru_cache
from math import dist, hypot
from typing import NamedTuple

from hairpin.api import Point
from hairpin_skid.bot.outlook import outlook_of
from hairpin_skid.content.catalogue import Trait
from hairpin_skid.content.templates import TOP_GEAR
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.shapes import Body, TablePose
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.attacks import weapons_are_live
from hairpin_skid.rules.verbs import crew_of
from hairpin_skid.terms import Terms

_GIRTH = 21
"""From the middle of a target to its edge, on average."""
_FARTHEST = 650
"""A move and a shot together reach no farther."""


class _Gun(NamedTuple):
    dice: int
    edge: Edge | None
    reach: float


def schedule(race: Race, vehicle: Vehicle) -> list[float]:
    """When it will activate, in this round and the next: the gear phase, and its place in that."""
    now, seats = max(race.phase, 1), race.seats
    times = []
    if not race.phase or race.is_due(vehicle):
        times.append(now + (vehicle.seat - race.active) % seats / seats)
    next_round = range(TOP_GEAR + 1, TOP_GEAR + vehicle.gear + 1)
    for phase in (*range(now + 1, vehicle.gear + 1), *next_round):
        pole = (race.pole or 0) + phase - now
        times.append(phase + (vehicle.seat - pole) % seats / seats)
    return times


def firepower(race: Race, vehicle: Vehicle) -> int:
    """The most dice that its crew could roll in one attack step."""
    dice = sum(gun.dice for gun in _guns(race, vehicle)[: crew_of(race, vehicle)])
    return dice * race.terms.options.weapons


def threat(race: Race, shooter: Vehicle, target: Vehicle) -> int:
    """The attack dice after its best template, were the target to stay where it is."""
    if dist(shooter.pose[:2], target.pose[:2]) > _FARTHEST:
        return 0
    # A gate may arm it on the way.
    guns = _guns(race, shooter) if weapons_are_live(race, shooter.gates + 1) else ()
    body, seen = race.build(shooter).body, shooter.pose.sees(target.pose[:2])
    return _threat(race.terms, body, shooter.gear, guns, crew_of(race, shooter), seen)


@lru_cache(maxsize=1000)
def _threat(
    terms: Terms, body: Body, gear: int, guns: tuple[_Gun, ...], crew: int, target: Point
) -> int:
    dice = (
        _volley(body, trail.end, guns, crew, target)
        for trail in outlook_of(terms, body).trails[gear]
        # A vehicle that runs into its target cannot shoot.
        if all(dist(point, target) >= body.width / 2 + _GIRTH for point in trail.points[1:])
    )
    return max(dice, default=0)


def _volley(body: Body, pose: TablePose, guns: tuple[_Gun, ...], crew: int, target: Point) -> int:

    ahead, left = pose.sees(target)
    lengthways, sideways = abs(ahead) - body.length / 2, abs(left) - body.width / 2
    dice = []
    for gun in guns:
        if gun.edge is None:
            bears = hypot(max(lengthways, 0), max(sideways, 0)) < gun.reach + _GIRTH
        elif gun.edge is Edge.SIDE:
            bears = lengthways < _GIRTH and sideways < gun.reach + _GIRTH
        else:
            is_in_line = (ahead > 0) == (gun.edge is Edge.FRONT) and abs(left) < 10 + _GIRTH
            bears = is_in_line and lengthways < gun.reach + _GIRTH
        if bears:
            dice.append(gun.dice)
    return sum(dice[:crew])


def _guns(race: Race, vehicle: Vehicle) -> tuple[_Gun, ...]:
    """Those that are loaded and aimed, best first, with a handgun for each of the crew."""
    guns = []
    for gun, ammo in zip(race.build(vehicle).guns, vehicle.ammo, strict=True):
        weapon = gun.weapon
        if (ammo or weapon.ammo is None) and Trait.DROPPED not in weapon.traits:
            reach = max(race.terms.reaches[each].length for each in weapon.dice)
            count = crew_of(race, vehicle) if gun.is_handgun else 1
            guns += [_Gun(max(weapon.dice.values()), gun.edge, reach)] * count
    return tuple(sorted(guns, key=lambda gun: -gun.dice))
