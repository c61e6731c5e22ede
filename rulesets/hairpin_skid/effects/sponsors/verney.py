"""Verney: armour, and a road strewn with traps."""

from hairpin.api import N_, Script
from hairpin_skid.board import survey
from hairpin_skid.effects.common import (
    earn,
    is_so,
    pay,
)
from hairpin_skid.effects.conditions import SquaredUp
from hairpin_skid.effects.vehicles import BombsAway
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.happenings import Dodge
from hairpin_skid.moments import Effect, ForBuilding, Switch
from hairpin_skid.position import Race, Vehicle


class MicroplateSupplier(ForBuilding):
    title = N_("MicroPlate armour")
    text = N_("The team may buy MicroPlate armour, which takes no slots.")


class TrunkOfJunk(BombsAway):
    title = N_("Trunk of Junk")
    text = N_("It can drop several weapons in one activation.")


class Tombstone(Effect):
    title = N_("Tombstone")
    text = N_(
        "It has 1 more evade die against shots at its rear. After its move, it may take 2 hazards "
        "to make all its collisions head-on until it next activates."
    )
    switch = Switch.ONCE

    def evading(self, race: Race, me: Vehicle, dodge: Dodge) -> Script[None]:
        def is_at_its_rear() -> bool:
            return bool(sight and survey.edge_at(race, me, sight.line[1]) is Edge.REAR)

        sight, sentence = dodge.shot.sight, N_("does the shot touch the rear of {vehicle}?")
        if dodge.shot.gun and (yield from is_so(race, self, me, sentence, is_at_its_rear)):
            dodge.more_dice += 1
            yield self.acts(me)
        race.now.measured = ()  # The next shot may come from elsewhere.

    def attack_start(self, race: Race, me: Vehicle) -> Script[None]:
        if self.is_on(me):
            yield from pay(race, self, me, 2)
            yield SquaredUp.give(me)


class ThatsEntertainment(Effect):
    title = N_("That's Entertainment")
    text = N_("1 vote each time that something it has dropped leaves the table.")

    def drop_gone(self, race: Race, me: Vehicle) -> Script[None]:
        yield from earn(race, self, me, 1)
