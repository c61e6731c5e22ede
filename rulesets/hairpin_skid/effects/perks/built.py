"""Built: weight and toughness."""

from hairpin.api import N_, Script
from hairpin_skid.choices import Cause
from hairpin_skid.content.catalogue import Range, Trait, Weight
from hairpin_skid.effects.common import (
    can_afford,
    give_hazards,
    is_in_a_fight,
    pay,
    pick,
    targets,
    within,
)
from hairpin_skid.effects.conditions import Braced
from hairpin_skid.effects.vehicles import UpAndOver
from hairpin_skid.geometry.paths import LEFT, RIGHT
from hairpin_skid.happenings import Shot, Side
from hairpin_skid.moments import Effect, Span, Switch
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.attacks import can_be_shot
from hairpin_skid.rules.consequences import wreck_any
from hairpin_skid.rules.hits import strike
from hairpin_skid.rules.verbs import lose_hull, weight_of
from hairpin_skid.underway import Laid


class DeadWeight(Effect):
    text = N_(
        "After its move, it may take 2 hazards to be one weight heavier until it next activates."
    )
    switch = Switch.ONCE

    def attack_start(self, race: Race, me: Vehicle) -> Script[None]:
        if self.is_on(me):
            yield from pay(race, self, me, 2)
            yield Braced.give(me)

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        can_gain = weight_of(race, me) < Weight.HEAVY.rank
        return can_gain and can_afford(race, me, 3) and is_in_a_fight(race, me)


class BarrelRoll(Effect):
    text = N_("When it flips, you pick the edge that it leaves from.")
    words = {
        "front": N_("Front"),
        "left": N_("To the left"),
        "right": N_("To the right"),
        "rear": N_("Rear"),
    }
    switch = Switch.ON

    def flip_path(self, race: Race, me: Vehicle, laid: Laid) -> Script[Laid]:
        if not self.is_on(me):
            return laid
        way = yield from pick(
            race, self, me, N_("which way does {vehicle} flip?"), list(self.words)
        )
        yield self.acts(me)
        return laid._replace(
            reverse=way == "rear", flank={"left": LEFT, "right": RIGHT}.get(way, 0)
        )


class Bruiser(Effect):
    text = N_("Unless it evades, the vehicle that it collides with takes 1 hazard at once.")

    def reacted(self, race: Race, me: Vehicle, own: Side, rival: Side) -> Script[None]:
        if not own.evades and rival.vehicle:
            yield from give_hazards(race, self, me, [rival.vehicle])


class Splashback(Effect):
    text = N_(
        "At the end of any step in which it lost hull: 1 attack die at each other vehicle within "
        "medium range."
    )
    ruling = N_("A ghost does not splash back, nor does a vehicle that has been wrecked.")
    span = Span.LIFE

    def damaged(self, race: Race, me: Vehicle) -> Script[None]:
        self.note(me)
        yield from ()

    def step_end(self, race: Race, me: Vehicle) -> Script[None]:
        if not self.used(me):
            return
        self.forget(me)
        among = [each for each in targets(race, me) if not each.is_drone and can_be_shot(race, me)]
        if near := (yield from within(race, self, me, Range.MEDIUM, among)):
            yield self.acts(me)
        for other in near:
            yield from strike(race, Shot(other, 1, me.seat, shooter=me))
        yield from wreck_any(race, near)


class Crusher(UpAndOver):
    text, title = UpAndOver.text, ""


class FeelNoPain(Effect):
    text = N_(
        "If all of a rival's attacks on it in one step land 2 hits or fewer, they do nothing."
    )
    ruling = N_(
        "Once the total passes 2, hits that were shrugged off cost their hull, and no more."
    )
    span = Span.STEP
    _OWED = "feel-no-pain_owed"

    def net_hits(self, race: Race, me: Vehicle, hits: int, shot: Shot) -> Script[int]:
        if not (hits and shot.gun and shot.by != me.seat):
            return hits
        self.note(me, hits)
        owed = me.counters.get(self._OWED, 0)
        if self.used(me) <= 2:
            me.set_counter(self._OWED, owed + hits * (Trait.HARMLESS not in shot.traits))
            yield self.acts(me)
            return 0
        me.set_counter(self._OWED, 0)
        yield from lose_hull(race, me, owed, Cause.HITS)
        return hits
