"""What a scenario lets every vehicle do."""

from collections.abc import Iterator

from hairpin.api import N_, Script
from hairpin_skid import events
from hairpin_skid.choices import Topic
from hairpin_skid.content.catalogue import Range
from hairpin_skid.effects.common import AT_ITS_START, could_be_within, friends, named
from hairpin_skid.moments import Effect, Use
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.consequences import can_score
from hairpin_skid.scenarios.in_play import scenario_of


class HandOver(Effect):
    title = N_("Hand over")
    text = N_("Give its pennant to a friend within short range.")
    topics = (*AT_ITS_START, Topic.ATTACK)

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        among = [each for each in friends(race, me) if me.loot and can_score(race, each)]
        return ((each.id,) for each in could_be_within(race, me, Range.SHORT, among))

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        friend = named(race, details[0])
        me.loot, friend.loot = me.loot - 1, friend.loot + 1
        yield self.acts(me)
        yield events.TookPennant(friend.seat, friend.number)
        yield from scenario_of(race).judge(race)

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        return named(race, details[0]).loot > 0
