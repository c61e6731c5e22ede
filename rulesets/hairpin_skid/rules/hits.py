"""Attack dice and evade dice, for weapons, collisions and explosions alike."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from hairpin.api import Script, roll_for_total
from hairpin_skid import events
from hairpin_skid.choices import ATTACK_DIE, EVADE_DIE, Cause
from hairpin_skid.content.catalogue import Trait
from hairpin_skid.happenings import Dodge, Shot
from hairpin_skid.moments import Effect, at, hooks, rule_of
from hairpin_skid.position import Race
from hairpin_skid.rules.verbs import gain_hazards, lose_hull
from hairpin_skid.underway import Smash


class Volley(NamedTuple):
    """What attack dice are thrown for, and how they add up if they are a smash."""

    shot: Shot | None
    smash: Callable[[], Smash] | None = None


def roll_hits(shot: Shot, smash: Callable[[], Smash] | None = None) -> Script[int]:
    """A smash is added up again if a gear is corrected meanwhile."""

    def dice() -> int:
        return smash().dice if smash else shot.dice

    return roll_for_total(ATTACK_DIE, dice, shot.worth, by=shot.by, about=Volley(shot, smash))


def evade(race: Race, shot: Shot, hits: int) -> Script[Dodge]:
    """The dodge has the hits that land."""
    target, dodge = shot.target, Dodge(shot, hits)
    if not target.in_play:
        dodge.hits = 0
    if not (dodge.hits and shot.can_be_evaded):
        return dodge
    yield from at(race, target, Effect.evading, dodge)
    evades = roll_for_total(
        EVADE_DIE, lambda: target.gear + dodge.more_dice, dodge.worth, by=target.seat, about=dodge
    )
    evaded = min((yield from evades), hits)
    dodge.hits -= evaded
    yield events.Evaded(target.seat, target.number, evaded)
    return dodge


def land(race: Race, dodge: Dodge) -> Script[None]:
    """The hits that are left do what their weapon does."""
    rule = rule_of(dodge.shot.gun)
    for victim in (dodge.shot.target, *dodge.sharing):
        shot = dodge.shot if victim is dodge.shot.target else replace(dodge.shot, target=victim)
        hits, traits = dodge.hits, shot.traits
        for _effect, net_hits in hooks(race, victim, Effect.net_hits):
            hits = yield from net_hits(race, victim, hits, shot)
        cost = 0 if Trait.HARMLESS in traits else rule.hull_cost(hits)
        lost = yield from lose_hull(race, victim, cost, shot.cause)
        if hits and Trait.BLAST in traits:
            yield from gain_hazards(race, victim, hits, Cause.BLAST)
        if lost and Trait.FIRE in traits and not victim.on_fire:
            victim.on_fire = True
            yield events.CaughtFire(victim.seat, victim.number)
        if shot.shooter and victim.in_play and not race.over:
            yield from rule.landed(race, shot.shooter, shot, hits)


def strike(race: Race, shot: Shot) -> Script[int]:
    """One attack, from the dice to the damage. Returns the hits that land."""
    target, hits = shot.target, 0
    if shot.dice:
        hits = yield from roll_hits(shot)
        yield events.RolledToHit(target.seat, target.number, hits)
    if hits and shot.shooter:
        yield from at(race, shot.shooter, Effect.scored_hits, hits, shot)
    dodge = yield from evade(race, shot, hits)
    yield from land(race, dodge)
    return dodge.hits
