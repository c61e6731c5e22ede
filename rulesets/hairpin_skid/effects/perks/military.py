"""Military: better shooting."""

from collections.abc import Iterator

from hairpin.api import N_, Script
from hairpin_skid.board import sights
from hairpin_skid.choices import Cause, Topic
from hairpin_skid.content.catalogue import Range, Trait
from hairpin_skid.effects.common import (
    can_afford,
    is_so,
    length_of,
)
from hairpin_skid.happenings import Shot
from hairpin_skid.moments import Effect, Span, Switch, Use
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.attacks import (
    gun_of,
    gunners_of,
    open_fire,
    possible_attacks,
    weapons_are_live,
)
from hairpin_skid.rules.verbs import (
    gain_hazards,
)


class DeadEye(Effect):
    text = N_("Beyond medium range, its shots hit on 1 less.")

    def aiming(self, race: Race, me: Vehicle, shot: Shot) -> Script[None]:
        def is_far() -> bool:
            return bool(shot.sight and shot.sight.distance > medium)

        assert shot.gun
        medium, sentence = length_of(race, Range.MEDIUM), N_("is {vehicle} beyond medium range?")
        can_be = sights.reach_of(race, shot.gun.weapon).length > medium
        if can_be and (yield from is_so(race, self, shot.target, sentence, is_far)):
            shot.hits_on -= 1
            yield self.acts(me)


class ForOneWeapon(Effect):
    """Once used, it helps the first weapon that rolls dice, against all under its burst."""

    topics = (Topic.ATTACK,)
    span = Span.STEP

    def improve(self, me: Vehicle, shot: Shot) -> None:
        raise NotImplementedError

    def firing(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        me.set_counter(f"{self.id}_spent", f"{self.id}_aimed" in me.counters)
        yield from ()

    def aiming(self, race: Race, me: Vehicle, shot: Shot) -> Script[None]:
        if self.used(me) and f"{self.id}_spent" not in me.counters:
            me.set_counter(f"{self.id}_aimed", 1)
            self.improve(me, shot)
        yield from ()


class Loader(ForOneWeapon):
    text = N_(
        "It may make one attack fewer, so that the first weapon that it fires hits on 1 less."
    )

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        if gunners_of(race, me) > 1 and not (self.used(me) or race.now.declared):
            yield ()

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self.note(me)
        yield self.acts(me)

    def gunners(self, race: Race, me: Vehicle, count: int) -> int:
        return count - bool(self.used(me))

    def improve(self, me: Vehicle, shot: Shot) -> None:
        shot.hits_on -= 1

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        guns = {gun_of(option) for option in possible_attacks(race, me)}
        dice = sorted((race.weapon(me, gun).most_dice for gun in guns), reverse=True)
        return dice[0] >= 4 and sum(dice[gunners_of(race, me) - 1 :]) <= 1


class FullyLoaded(Effect):
    text = N_("A weapon that holds 3 or more ammo shoots with 1 more die.")

    def aiming(self, race: Race, me: Vehicle, shot: Shot) -> Script[None]:
        if shot.ammo >= 3:
            shot.dice += 1
            yield self.acts(me)


class RapidFire(Effect):
    text = N_("Once a round, after its attacks, it may fire one of the same weapons again.")
    ruling = N_("That shot counts as part of the same attack step, and cannot be a drop.")
    switch = Switch.ON
    span = Span.ROUND
    by_hand = True

    def attack_end(self, race: Race, me: Vehicle, fired: tuple[int, ...]) -> Script[None]:
        if self.used(me) or not self.is_on(me) or race.acting is not None:
            return
        again = {*fired} & {gun_of(option) for option in possible_attacks(race, me)}
        again = {gun for gun in again if Trait.DROPPED not in race.weapon(me, gun).traits}
        if again:
            yield self.acts(me)
            self.note(me, bool((yield from open_fire(race, me, again))))


class Headshot(Effect):
    text = N_("When it shoots, a 6 is three hits.")

    def aiming(self, race: Race, me: Vehicle, shot: Shot) -> Script[None]:
        shot.six = 3
        yield self.acts(me)


class ReturnFire(Effect):
    text = N_("Once in a gear phase, when it is shot at, it may take 2 hazards to attack at once.")
    ruling = N_(
        "It fires after the shots at it are rolled, and before any wreck. Parts that act as an "
        "attack step begins or ends do not act again."
    )
    switch = Switch.OFF
    span = Span.PHASE

    def shot_at(self, race: Race, me: Vehicle) -> Script[None]:
        is_ready = self.is_on(me) and not self.used(me) and weapons_are_live(race, me.gates)
        if not (is_ready and possible_attacks(race, me)):
            return
        self.note(me)
        yield self.acts(me)
        shooter, race.now.vehicle = race.now.vehicle, me.number
        fired = yield from open_fire(race, me)
        race.now.vehicle = shooter
        if not fired:
            self.forget(me)
        elif me.in_play:
            yield from gain_hazards(race, me, 2, Cause.PART)

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        return can_afford(race, me, 2)
