"""Mishkin: electrical inventions."""

from hairpin.api import N_, Script
from hairpin_skid import events
from hairpin_skid.content.catalogue import Trait
from hairpin_skid.effects.common import earn, pick
from hairpin_skid.moments import (
    Effect,
    ForBuilding,
)
from hairpin_skid.position import Race, Vehicle


class Thumpermonkey(ForBuilding):
    title = N_("Thumpermonkey")
    text = N_("The team may buy electrical parts.")


class Dynamo(Effect):
    title = N_("Dynamo")
    text = N_("After it activates in gear phase 4, 5 or 6, one electrical weapon regains 1 ammo.")
    ruling = N_("No weapon holds more than it started with.")

    def activation_end(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        if who is not me or race.phase < 4:
            return
        spent = {
            f"gun-{number}": number
            for number, gun in enumerate(race.build(me).guns)
            if Trait.ELECTRICAL in gun.weapon.traits and me.ammo[number] < (gun.weapon.ammo or 0)
        }
        if spent:
            gun = spent[(yield from pick(race, self, me, N_("which weapon?"), list(spent)))]
            me.add_ammo(gun, 1)
            yield self.acts(me)
            yield events.Reloaded(me.seat, me.number, gun)


class AllTheToys(Effect):
    title = N_("All the Toys")
    text = N_("1 vote for using a kind of weapon that nobody has yet used in this game.")

    def firing(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        yield from earn(race, self, me, race.gun(me, gun).key not in race.weapons_used)
