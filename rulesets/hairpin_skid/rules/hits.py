"""Attack dice and evade dice, for weapons, collisions and explosions alike."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hairpin.api import Script, roll_for_total
from hairpin_skid import events
from hairpin_skid.choices import ATTACK_DIE, EVADE_DIE
from hairpin_skid.position import Smash, Vehicle

EVADES_ON = 6


def hits_on(face: int, *, cover: bool = False) -> int:
    """The rules **to-hit** and **cover**."""
    return 2 if face == 6 else int(face >= (5 if cover else 4))


class Volley(NamedTuple):
    """What attack dice are thrown at, and how they add up if they are a smash."""

    target: Vehicle
    cover: bool = False
    smash: Callable[[], Smash] | None = None


def roll_hits(dice: Callable[[], int], by: int, volley: Volley) -> Script[int]:
    hits = partial(hits_on, cover=volley.cover)
    return roll_for_total(ATTACK_DIE, dice, hits, by=by, about=volley)


def evade(target: Vehicle, hits: int) -> Script[int]:
    """Returns the hits that land."""
    if not hits or not target.in_play:
        return 0
    sixes = roll_for_total(
        EVADE_DIE, lambda: target.gear, EVADES_ON.__eq__, by=target.seat, about=target
    )
    evaded = min((yield from sixes), hits)
    yield events.Evaded(target.seat, target.number, evaded)
    return hits - evaded


def lose_hull(vehicle: Vehicle, hits: int) -> Script[None]:
    """A vehicle at 0 hull takes no more. Its wreck is for the caller to see to."""
    if hits and vehicle.hull:
        lost = min(hits, vehicle.hull)
        vehicle.hull -= lost
        yield events.Damaged(vehicle.seat, vehicle.number, lost, vehicle.hull)


def strike(
    target: Vehicle, dice: int, by: int, *, cover: bool = False, blast: bool = False
) -> Script[int]:
    """One attack, from the dice to the damage. Returns the hits that land."""
    hits = yield from roll_hits(lambda: dice, by, Volley(target, cover))
    yield events.RolledToHit(target.seat, target.number, hits)
    landed = yield from evade(target, hits)
    yield from lose_hull(target, landed)
    if blast and landed:
        target.hazards += landed
        yield events.Blasted(target.seat, target.number, landed)
    return landed
