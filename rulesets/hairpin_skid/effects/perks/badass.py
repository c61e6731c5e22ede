"""Badass: playing to the crowd."""

from collections.abc import Iterator

from hairpin.api import N_, Script
from hairpin_skid.choices import Cause, Topic
from hairpin_skid.content.catalogue import Range, Weight
from hairpin_skid.effects.common import (
    WHILE_DRIVING,
    could_be_within,
    earn,
    friends,
    named,
    others,
    pick_vehicle,
    rivals,
    within,
)
from hairpin_skid.happenings import Drive, Shot
from hairpin_skid.moments import Effect, Span, Switch, Use
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.verbs import gain_hazards, lose_hazards


class PowderKeg(Effect):
    text = N_("It may add 1 to its explosion check. It explodes as if one weight heavier.")
    switch = Switch.ON

    def explosion_roll(self, race: Race, me: Vehicle, bonus: int) -> int:
        return bonus + self.is_on(me)

    def blast_weight(self, race: Race, me: Vehicle, rank: int) -> int:
        return min(rank + 1, Weight.HEAVY.rank)


class CrowdPleaser(Effect):
    text = N_("1 vote when it wipes out.")

    def wiping_out(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        yield from earn(race, self, me, who is me)


class RoadWarrior(Effect):
    text = N_(
        "If it has hit a rival in its activation, by any means, it clears 1 hazard after its "
        "attacks."
    )
    span = Span.ACTIVATION

    def scored_hits(self, race: Race, me: Vehicle, hits: int, shot: Shot) -> Script[None]:
        self.note(me, bool(hits) and shot.target in rivals(race, me))
        yield from ()

    def attack_end(self, race: Race, me: Vehicle, fired: tuple[int, ...]) -> Script[None]:
        if self.used(me) and me.hazards:
            yield self.acts(me)
            yield from lose_hazards(race, me, 1, Cause.PART)


def _pass_a_hazard(race: Race, part: Effect, me: Vehicle, to: Vehicle) -> Script[None]:
    yield part.acts(me)
    yield from gain_hazards(
        race, to, (yield from lose_hazards(race, me, 1, Cause.PART)), Cause.PART
    )


class CoverMe(Effect):
    text = N_("Once in its activation, it may pass 1 hazard to a friend within double range.")
    ruling = N_("It does so before its move is made, or as it declares an attack.")
    topics = (*WHILE_DRIVING, Topic.ATTACK)
    span = Span.ACTIVATION

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        if me.hazards and race.is_activating(me) and not self.used(me):
            yield from ((v.id,) for v in could_be_within(race, me, Range.DOUBLE, friends(race, me)))

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self.note(me)
        return _pass_a_hazard(race, self, me, named(race, details[0]))

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        return me.hazards > named(race, details[0]).hazards + 1


class Madman(Effect):
    text = N_(
        "If it ends its move with 4 or more hazards, it passes 1 to a rival within medium range. "
        "Switched on, it may pick a friend."
    )
    switch = Switch.OFF
    measures = True

    def after_move(self, race: Race, me: Vehicle, drive: Drive) -> Script[None]:
        if me.hazards < 4:
            return
        among = others(race, me) if self.is_on(me) or race.acting is not None else rivals(race, me)
        near = yield from within(race, self, me, Range.MEDIUM, among)
        sentence = N_("which vehicle takes the hazard?")
        if victim := (yield from pick_vehicle(race, self, me, sentence, near)):
            yield from _pass_a_hazard(race, self, me, victim)


class BulletTime(Effect):
    text = N_("After a slide, one of its weapons may fire all round in that activation.")
    span = Span.ACTIVATION

    def after_move(self, race: Race, me: Vehicle, drive: Drive) -> Script[None]:
        if drive.slid:
            self.note(me)
            yield self.acts(me)

    def swings_a_gun(self, race: Race, me: Vehicle, it_may: bool) -> bool:
        return it_may or bool(self.used(me))
