"""Tuning: a car that forgives."""

from collections.abc import Iterator

from hairpin.api import N_, Script
from hairpin_skid.choices import SKID_DIE, Cause, Result
from hairpin_skid.effects.common import AFTER_THE_ROLL, pay, roll_for
from hairpin_skid.effects.conditions import OnTwoWheels
from hairpin_skid.happenings import Drive, Side
from hairpin_skid.moments import Effect, Span, Switch, Use
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.skid_roll import show_dice, without
from hairpin_skid.underway import Smash


class Fenderkiss(Effect):
    text = N_("Its smashes, and smashes against it, have 2 dice fewer.")

    def smash_dice(self, race: Race, me: Vehicle, smash: Smash, own: Side, rival: Side) -> int:
        return -2

    def dice_against(self, race: Race, me: Vehicle, smash: Smash, own: Side, rival: Side) -> int:
        return -2


class RearDrive(Effect):
    text = N_("It may spin about the middle of its front edge, in place of its centre.")
    switch = Switch.OFF

    def spins_on_its_nose(self, race: Race, me: Vehicle, it_does: bool) -> bool:
        return self.is_on(me)


class DelicateTouch(Effect):
    text = N_("A hazardous template gives it no hazard.")

    def hazards(self, race: Race, me: Vehicle, count: int, cause: Cause) -> int:
        return 0 if cause is Cause.TEMPLATE else count


class Momentum(Effect):
    text = N_(
        "It may lock a slide or a spin that it has rolled, to roll another die again. A locked "
        "die cannot be cancelled."
    )
    words = {"slide-kept": N_("lock a slide"), "spin-kept": N_("lock a spin")}
    topics = AFTER_THE_ROLL

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        dice = race.now.dice if race.now.is_fresh else ()
        for kept in (Result.SLIDE, Result.SPIN):
            if kept in dice:
                yield from ((f"{kept}-kept", other) for other in dict.fromkeys(without(dice, kept)))

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        now, kept = race.now, Result(details[0].removesuffix("-kept"))
        rest = without(without(now.dice, kept), Result(details[1]))
        face = yield from roll_for(race, self, me, SKID_DIE)
        now.given, now.locked = (*now.given, kept), (*now.locked, kept)
        show_dice(now, (*rest, face))

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        """With no shift to cancel it, locking a die costs nothing."""
        return Result.SHIFT not in race.now.standing and details[1] == Result.HAZARD


class Purring(Effect):
    """Its count has a bit for each kind of result that has cost it a hazard."""

    text = N_(
        "In an activation it takes at most 1 hazard for spins, 1 for slides and 1 for hazard faces."
    )
    span = Span.ACTIVATION
    _KINDS = (Cause.SLIDE, Cause.SPIN, Cause.HAZARD)

    def hazards(self, race: Race, me: Vehicle, count: int, cause: Cause) -> int:
        if cause not in self._KINDS:
            return count
        return 0 if self.used(me) >> self._KINDS.index(cause) & 1 else min(count, 1)

    def shifts_spent(self, race: Race, me: Vehicle) -> Script[None]:
        paid = sum(
            1 << n for n, kind in enumerate(self._KINDS) if Result(kind) in race.now.standing
        )
        self.note(me, paid & ~self.used(me))
        yield from ()


class Skiing(Effect):
    text = N_(
        "After its move, it may take 3 hazards to go up on two wheels. Others then drive through "
        "it until it next activates. It needs handling 3 or more."
    )
    switch = Switch.ONCE

    def after_move(self, race: Race, me: Vehicle, drive: Drive) -> Script[None]:
        if self.is_on(me) and race.build(me).type.handling >= 3 and not OnTwoWheels.given(me):
            yield from pay(race, self, me, 3)
            yield OnTwoWheels.give(me)
