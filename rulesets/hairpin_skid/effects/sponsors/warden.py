"""The Warden: cheap cars that go out with a bang."""

from hairpin.api import N_, Script
from hairpin_skid.effects.common import earn
from hairpin_skid.moments import Effect, ForBuilding, effects_of
from hairpin_skid.position import Race, Vehicle


class PrisonCars(ForBuilding):
    title = N_("Prison Cars")
    text = N_("A middleweight may be a prison car: 4 points cheaper, with 2 hull less.")


class Fireworks(Effect):
    title = N_("Fireworks")
    text = N_(
        "When it explodes: 1 more vote for a middleweight, or 2 for a heavy one. Its ammo is lost."
    )

    def exploded(self, race: Race, me: Vehicle, rank: int) -> Script[None]:
        me.ammo = (0,) * len(me.ammo)
        for effect in effects_of(race, me):
            effect.note(me, effect.ammo_left(race, me))
        yield from earn(race, self, me, rank)
