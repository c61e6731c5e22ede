"""Reckless: hazards as a way of life."""

from collections.abc import Iterator

from hairpin.api import N_, Script
from hairpin_skid.choices import Cause
from hairpin_skid.effects.common import AT_ITS_START, pay
from hairpin_skid.effects.conditions import Frozen
from hairpin_skid.happenings import Side
from hairpin_skid.moments import Effect, Span, Use, effects_of
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.underway import Smash


class DriveAngry(Effect):
    text = N_("It takes 1 hazard as it activates.")

    def activation_start(self, race: Race, me: Vehicle) -> Script[None]:
        return pay(race, self, me, 1)


class HogWild(Effect):
    text = N_("It has 2 more smash dice in any collision that a wipeout causes.")

    def smash_dice(self, race: Race, me: Vehicle, smash: Smash, own: Side, rival: Side) -> int:
        return 2 if race.now.wiping_out else 0


class InForAPenny(Effect):
    text = N_(
        "Once it has gained 6 hazards in its activation, its smash dice are doubled for the rest "
        "of it."
    )
    span = Span.ACTIVATION

    def gained_hazards(self, race: Race, me: Vehicle, count: int, cause: Cause) -> Script[None]:
        was_doubled = self.doubles_smash(race, me)
        self.note(me, count if race.is_activating(me) else 0)
        if self.doubles_smash(race, me) and not was_doubled:
            yield self.acts(me)

    def doubles_smash(self, race: Race, me: Vehicle) -> bool:
        return self.used(me) >= 6


class DontComeKnocking(Effect):
    text = N_(
        "As it activates, it may take 4 hazards. It then neither gains nor loses any until it "
        "next activates."
    )
    topics = AT_ITS_START

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        if not (race.now.moves or Frozen.given(me)):
            yield ()

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        yield from pay(race, self, me, 4)
        yield Frozen.give(me)


class BiggernYou(Effect):
    text = N_("In its collisions, the smash dice for weight count double.")
    ruling = N_("That goes for both sides.")

    def smash_dice(self, race: Race, me: Vehicle, smash: Smash, own: Side, rival: Side) -> int:
        return smash.weight

    def dice_against(self, race: Race, me: Vehicle, smash: Smash, own: Side, rival: Side) -> int:
        is_counted = rival.vehicle and self in effects_of(race, rival.vehicle)
        return 0 if is_counted else smash.weight


class Beerserker(Effect):
    text = N_("Outside its own activation it takes 1 less damage, but at least 1.")

    def damage(self, race: Race, me: Vehicle, count: int, cause: Cause) -> int:
        return count if race.is_activating(me) else max(count - 1, min(count, 1))
