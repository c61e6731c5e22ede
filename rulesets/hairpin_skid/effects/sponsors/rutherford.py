"""Rutherford: heavy metal and plenty of ammo."""

from hairpin.api import N_, Script
from hairpin_skid.effects.common import earn
from hairpin_skid.happenings import Shot
from hairpin_skid.moments import Effect, ForBuilding, Span
from hairpin_skid.position import Race, Vehicle


class MilitaryHardware(ForBuilding):
    title = N_("Military Hardware")
    text = N_("The team may have one tank and one helicopter.")


class WellStocked(ForBuilding):
    title = N_("Well Stocked")
    text = N_("Weapons with 3 ammo have 4.")


class MightIsRight(ForBuilding):
    title = N_("Might Is Right")
    text = N_("The team has no light vehicles.")


class TelevisedCarnage(Effect):
    title = N_("Televised Carnage")
    text = N_("1 vote for scoring 6 or more hits in one attack step, before any are evaded.")
    span = Span.STEP

    def scored_hits(self, race: Race, me: Vehicle, hits: int, shot: Shot) -> Script[None]:
        self.note(me, 0 if shot.is_a_smash else hits)
        yield from ()

    def attack_end(self, race: Race, me: Vehicle, fired: tuple[int, ...]) -> Script[None]:
        yield from earn(race, self, me, self.used(me) >= 6)
