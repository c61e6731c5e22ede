"""Attack dice and evade dice, for weapons, collisions and explosions alike."""

from functools import partial

from hairpin.api import Script, roll_many
from hairpin_skid import events
from hairpin_skid.choices import ATTACK_DIE, EVADE_DIE
from hairpin_skid.position import Vehicle

EVADES_ON = 6


def hits_on(face: int, *, cover: bool = False) -> int:
    """The rules **to-hit** and **cover**."""
    return 2 if face == 6 else int(face >= (5 if cover else 4))


def roll_hits(dice: int, by: int, *, cover: bool = False) -> Script[int]:
    hits = partial(hits_on, cover=cover)
    return sum(map(hits, (yield from roll_many(ATTACK_DIE, dice, by=by, worth=hits))))


def evade(target: Vehicle, hits: int) -> Script[int]:
    """Returns the hits that land."""
    if not hits or not target.in_play:
        return 0
    faces = yield from roll_many(EVADE_DIE, target.gear, by=target.seat, worth=EVADES_ON.__eq__)
    evaded = min(faces.count(EVADES_ON), hits)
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
    hits = yield from roll_hits(dice, by, cover=cover)
    yield events.RolledToHit(target.seat, target.number, hits)
    landed = yield from evade(target, hits)
    yield from lose_hull(target, landed)
    if blast and landed:
        target.hazards += landed
        yield events.Blasted(target.seat, target.number, landed)
    return landed
