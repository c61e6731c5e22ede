"""Weapons that leave something on the table."""

from hairpin.api import N_, Script
from hairpin_skid import events
from hairpin_skid.board import placing
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import Cause
from hairpin_skid.content.catalogue import Range
from hairpin_skid.content.layouts import SENTRY
from hairpin_skid.effects.common import is_in_a_fight, length_of
from hairpin_skid.effects.conditions import Glued
from hairpin_skid.geometry.shapes import Body, TablePose
from hairpin_skid.moments import WeaponRule
from hairpin_skid.position import Race, Status, Vehicle
from hairpin_skid.rules.verbs import change_gear, come_to_rest, gain_hazards
from hairpin_skid.rules.wipeouts import turned
from hairpin_skid.terms import drones_of
from hairpin_skid.underway import PartQuestion


class GlueDropper(WeaponRule):
    text = N_(
        "A vehicle that meets it goes down 2 gears. It stays, but spares a vehicle that it caught "
        "in the activation before."
    )
    ruling = N_("No vehicle goes below gear 1.")

    def spares(self, victim: Vehicle) -> bool:
        return bool(Glued.given(victim))

    def met(self, race: Race, victim: Vehicle) -> Script[None]:
        if not self.spares(victim):
            yield self.acts(victim)
            Glued.give(victim)
            yield from change_gear(race, victim, -2, Cause.PART)


class SmokeDropper(WeaponRule):
    text = N_("It gives cover, and a vehicle in it is distracted. Meeting it costs 1 hazard.")

    def met(self, race: Race, victim: Vehicle) -> Script[None]:
        yield self.acts(victim)
        yield from gain_hazards(race, victim, 1, Cause.PART)


class SetsSomethingDown(WeaponRule):
    def place_for(self, race: Race, me: Vehicle, body: Body) -> Script[TablePose | None]:
        asked = PartQuestion(self.id, me.number, N_("where is it to be set down?"))
        reach = length_of(race, Range.SHORT)
        return board_of(race).pick_place(
            me.seat, asked, lambda: placing.places_beside(race, me, body, reach), must=True
        )

    def worth(self, race: Race, me: Vehicle, dice: int) -> float:
        return 2 if is_in_a_fight(race, me) else -2


class RcCarBombs(SetsSomethingDown):
    text = N_(
        "Set down a tiny car within short range, at any heading. It drives in gear 3, and blows up "
        "with 4 blast dice at its first collision or wipeout."
    )
    ruling = N_("A vehicle can have six of them in play at once.")

    def fire(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        busy = {each.number for each in race.vehicles if each.status is not Status.GONE}
        free = [n for n in drones_of(me.number) if n in race.terms.builds and n not in busy]
        if free and (
            pose := (yield from self.place_for(race, me, race.terms.builds[free[0]].body))
        ):
            drone = race.bring_on(free[0])
            drone.pose, drone.gates = pose, me.gates
            come_to_rest(race, drone)
            yield events.SetDown(drone.seat, drone.number)
            yield from turned(race, drone, me.seat)


class SentryGun(SetsSomethingDown):
    text = N_(
        "Set down a gun within short range. It fires at each rival that ends a move within medium "
        "range. It has 2 hull, and can be shot or run over."
    )

    def fire(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        if pose := (yield from self.place_for(race, me, SENTRY)):
            race.set_up_sentry(me.seat, pose, race.weapon(me, gun).most_dice)
            yield self.acts(me)
