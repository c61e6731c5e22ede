"""The rules of war rigs and trailers, and what they carry."""

from collections.abc import Iterator

from hairpin.api import N_, Script
from hairpin_skid import events
from hairpin_skid.board import survey
from hairpin_skid.choices import Cause, Reaction
from hairpin_skid.content.catalogue import Range
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.content.vehicles import Gun
from hairpin_skid.effects.common import (
    AT_ITS_START,
    FEW_PLACES,
    is_starting,
    others,
    pay,
    pick,
    player_left_of,
    put,
    within,
)
from hairpin_skid.effects.conditions import Boosted
from hairpin_skid.effects.vehicles import turn_freely
from hairpin_skid.events import Window
from hairpin_skid.geometry.shapes import TablePose, parked
from hairpin_skid.happenings import Drive, Shot, Side
from hairpin_skid.moments import Effect, Span, Switch, Use
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.consequences import forced_move, straight_ahead, wreck_any
from hairpin_skid.rules.hits import strike
from hairpin_skid.rules.verbs import change_gear, gain_hazards, gears_of, lose_hazards
from hairpin_skid.rules.wipeouts import turned
from hairpin_skid.underway import Swing

JACKKNIFE_DICE = 4


class Articulated(Effect):
    title = N_("Articulated")
    text = N_(
        "Any template but a straight costs it 1 hazard. In place of a flip it jackknifes: the next "
        "player swings its trailer and turns it, and it suffers 4 attack dice with no evading."
    )
    ruling = N_("Only the cab is out for leaving the table. The trailer may hang over the edge.")

    def hazards(self, race: Race, me: Vehicle, count: int, cause: Cause) -> int:
        return count + 1 if cause is Cause.BEND else count

    def in_place_of_a_flip(self, race: Race, me: Vehicle) -> Script[bool]:
        by = player_left_of(race, me)
        yield events.Jackknifed(me.seat, me.number)
        for swing in (Swing.HITCH, Swing.CENTRE):
            if me.in_play and not race.over:
                yield from turned(race, me, by, swing)
        if me.in_play:
            yield from strike(race, Shot(me, JACKKNIFE_DICE, by, can_be_evaded=False))
            yield from wreck_any(race, (me,))
        return True


class Ponderous(Effect):
    title = N_("Ponderous")
    text = N_(
        "It may stand still for 1 hazard, and then go up a gear. A slide costs it a hazard but "
        "does not move it, and nobody turns it after a wipeout."
    )
    brief = N_("It stands still.")
    words = {"stand": N_("stand still"), "rev": N_("stand still and gear up")}
    topics = AT_ITS_START
    span = Span.ACTIVATION
    by_hand = True

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        if is_starting(race, self, me) and not Boosted.given(me):
            yield ("stand",)
            if me.gear < gears_of(race, me)[-1]:
                yield ("rev",)

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self.note(me)
        race.now.moves += 1
        yield from pay(race, self, me, 1)
        yield from change_gear(race, me, "rev" in details, Cause.PART)

    def slides(self, race: Race, me: Vehicle, it_does: bool) -> bool:
        return False

    def is_turned_by_a_rival(self, race: Race, me: Vehicle, it_is: bool) -> bool:
        return False


class Piledriver(Effect):
    title = N_("Piledriver")
    text = N_(
        "When its move runs into a lighter vehicle: smash, then put that vehicle out of the way, "
        "within short range and at any heading, and drive on."
    )
    brief = N_("Smash, push the other aside, and drive on.")
    ruling = FEW_PLACES

    def reactions(
        self, race: Race, me: Vehicle, options: tuple[str, ...], own: Side, rival: Side
    ) -> tuple[str, ...]:
        is_open = own.window is Window.MOVE and rival.vehicle and Reaction.SMASH in options
        return (*options, self.id) if is_open and rival.weight < own.weight else options

    def reacted(self, race: Race, me: Vehicle, own: Side, rival: Side) -> Script[None]:
        own.smashes = own.smashes or own.reaction == self.id
        yield from ()

    def collision_end(self, race: Race, me: Vehicle, own: Side, rival: Side) -> Script[None]:
        other, now = rival.vehicle, race.now
        if own.reaction != self.id or not (other and other.in_play) or other.id in now.ignored:
            return

        def is_out_of_the_way(pose: TablePose) -> bool:
            assert now.laid
            path = survey.path_of(race, me, now.laid)
            things = [parked("", body, at) for body, at in race.bodies(other, pose)]
            return not path.covered(race.build(me).body, path.end, things)

        if (yield from put(race, self, other, me.seat, Range.SHORT, suits=is_out_of_the_way)):
            yield from turn_freely(race, other, me.seat)
            now.ignored, now.goes_on = (*now.ignored, other.id), True


class PeachMoonshine(Effect):
    text = N_("Its Molotov cocktails never run out.")

    def ammo_cost(self, race: Race, me: Vehicle, count: int, gun: Gun) -> int:
        return 0 if gun.key == "molotov-cocktails" else count


class SourmashJetBooster(Effect):
    text = N_("If it ends its move with 5 or more hazards, it makes a forced long straight.")

    def after_move(self, race: Race, me: Vehicle, drive: Drive) -> Script[None]:
        if me.hazards >= 5:
            yield self.acts(me)
            yield from forced_move(race, me, straight_ahead(me, TemplateId.LONG))


class SiphonPump(Effect):
    text = N_("Before its attacks, it takes over 1 hazard from each vehicle within short range.")
    switch = Switch.OFF
    measures = True

    def attack_start(self, race: Race, me: Vehicle) -> Script[None]:
        is_wanted = self.is_on(me) or race.acting == me.number  # The group has called for it.
        among = [each for each in others(race, me) if each.hazards and is_wanted]
        if near := (yield from within(race, self, me, Range.SHORT, among)):
            yield self.acts(me)
            taken = 0
            for other in near:
                taken += yield from lose_hazards(race, other, 1, Cause.PART)
            yield from gain_hazards(race, me, taken, Cause.PART)


class OldFashionedCornLiquor(Effect):
    text = N_("Whenever it or a vehicle within medium range gains hazards, that is 1 more.")

    def hazards_nearby(self, race: Race, me: Vehicle, count: int, who: Vehicle) -> Script[int]:
        among = [] if who is me or who.is_drone else [who]
        if who is me or (yield from within(race, self, me, Range.MEDIUM, among)):
            yield self.acts(me)
            return count + 1
        return count


class CattleHammer(Effect):
    text = N_("When it wipes out, you pick the gear that it counts as being in.")
    amount = N_("gear {count}")
    ruling = N_("That is for its own wipeout, and not for another's in the same step.")
    switch = Switch.ON

    def wiping_out(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        if who is me and self.is_on(me):
            gear = yield from pick(race, self, me, N_("which gear?"), gears_of(race, me))
            yield self.acts(me)
            yield from change_gear(race, me, gear - me.gear, Cause.PART)
