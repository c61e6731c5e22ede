"""The Order of the Inferno: at home in the flames."""

from hairpin.api import N_, Script
from hairpin_skid.choices import Cause
from hairpin_skid.effects.common import earn, rivals
from hairpin_skid.happenings import Dodge
from hairpin_skid.moments import Effect
from hairpin_skid.position import Race, Vehicle


class FireWalkWithMe(Effect):
    title = N_("Fire Walk With Me")
    text = N_("Fire does 3 less damage to it, but at least 1.")

    def damage(self, race: Race, me: Vehicle, count: int, cause: Cause) -> int:
        return max(count - 3, 1) if cause is Cause.FIRE else count


class BurningMan(Effect):
    title = N_("Burning Man")
    text = N_("While it burns, it has 1 more evade die.")

    def evading(self, race: Race, me: Vehicle, dodge: Dodge) -> Script[None]:
        if me.on_fire:
            dodge.more_dice += 1
            yield self.acts(me)


class CultOfFlame(Effect):
    title = N_("Cult of Flame")
    text = N_(
        "As a gear phase ends, if more rivals burn than friends, or all rivals do: 1 vote for "
        "each burning friend."
    )
    ruling = N_("A gear phase in which nobody activates does not count.")
    for_the_team = True

    def phase_end(self, race: Race, me: Vehicle) -> Script[None]:
        own = sum(each.on_fire for each in race.runners(me.seat))
        theirs = [each.on_fire for each in rivals(race, me)]
        if sum(theirs) > own or (theirs and all(theirs)):
            yield from earn(race, self, me, own)
