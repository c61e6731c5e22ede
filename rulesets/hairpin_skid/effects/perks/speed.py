"""Speed: getting there first."""

from hairpin.api import N_, Script
from hairpin_skid.choices import DONE, PLAIN_DIE, Cause
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.effects.common import pay, pick, roll_for
from hairpin_skid.effects.vehicles import FullThrottle
from hairpin_skid.happenings import Drive, Side
from hairpin_skid.moments import Effect, Switch
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.consequences import forced_move, straight_ahead
from hairpin_skid.rules.verbs import change_gear, gears_of, lose_hazards
from hairpin_skid.underway import Orientation


class HotStart(Effect):
    text = N_(
        "It starts the game in the gear rolled on a die. Roll again if that is over its top gear."
    )

    def game_start(self, race: Race, me: Vehicle) -> Script[None]:
        while (gear := (yield from roll_for(race, self, me, PLAIN_DIE))) not in gears_of(race, me):
            pass
        yield from change_gear(race, me, gear - me.gear, Cause.PART)


class Slipstream(Effect):
    text = N_(
        "In a tailgate in its own activation: nobody smashes, and nobody takes hazards. It may "
        "then change gear by one, for 1 hazard."
    )
    brief = N_("No smash and no hazards. It may change gear.")
    words = {"up": N_("Gear up"), "down": N_("Gear down")}

    def reactions(
        self, race: Race, me: Vehicle, options: tuple[str, ...], own: Side, rival: Side
    ) -> tuple[str, ...]:
        is_open = own.window and race.is_activating(me) and own.how is Orientation.TAILGATE
        return (*options, self.id) if is_open else options

    def reacted(self, race: Race, me: Vehicle, own: Side, rival: Side) -> Script[None]:
        own.is_harmless = own.reaction == self.id
        yield from ()

    def collision_end(self, race: Race, me: Vehicle, own: Side, rival: Side) -> Script[None]:
        if own.reaction != self.id:
            return
        ways = {"up": 1, "down": -1}
        options = [way for way, by in ways.items() if me.gear + by in gears_of(race, me)]
        way = yield from pick(race, self, me, N_("change gear, for 1 hazard?"), [DONE, *options])
        yield from change_gear(race, me, ways.get(way, 0), Cause.SHIFT)


class Overload(Effect):
    text = N_("It may roll 1 more skid die. It must then change up a gear, or take 1 hazard.")
    brief = N_("For the extra die, it must change up or take 1 hazard.")

    def skid_dice(self, race: Race, me: Vehicle, most: int) -> int:
        return most + 1

    def shifts_spent(self, race: Race, me: Vehicle) -> Script[None]:
        if race.now.rolled > race.build(me).type.handling:
            yield from pay(race, self, me, 1 not in race.now.shifted)


class Downshift(Effect):
    text = N_("After a move in which it changed down, it may make a forced short straight.")
    switch = Switch.OFF
    by_hand = True

    def after_move(self, race: Race, me: Vehicle, drive: Drive) -> Script[None]:
        if self.is_on(me) and -1 in drive.shifted:
            yield self.acts(me)
            yield from forced_move(race, me, straight_ahead(me, TemplateId.SHORT))


class TimeExtended(Effect):
    text = N_("After a move in which it passed a gate, it clears all its hazards.")
    measures = True

    def after_move(self, race: Race, me: Vehicle, drive: Drive) -> Script[None]:
        if (drive.gates or not drive.laid) and me.hazards:
            yield self.acts(me)
            yield from lose_hazards(race, me, me.hazards, Cause.PART)


class HellForLeather(FullThrottle):
    text, title = FullThrottle.text, ""
