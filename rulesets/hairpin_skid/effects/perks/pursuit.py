"""Pursuit: hounding a rival."""

from hairpin.api import N_, Script
from hairpin_skid.choices import SKID_DIE, Cause, Reaction, Result, template_and_hand
from hairpin_skid.content.catalogue import Range
from hairpin_skid.content.templates import HAZARDOUS
from hairpin_skid.effects.common import (
    give_hazards,
    others,
    pick,
    pick_vehicle,
    rivals,
    roll_for,
    within,
)
from hairpin_skid.effects.conditions import Taunted
from hairpin_skid.happenings import Drive, Side
from hairpin_skid.moments import Effect
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.consequences import forced_move
from hairpin_skid.rules.verbs import lose_hazards
from hairpin_skid.underway import Laid, Orientation


class OnYourTail(Effect):
    text = N_("A rival whose spin or slide ends within short range takes 1 hazard.")

    def after_any_move(self, race: Race, me: Vehicle, drive: Drive) -> Script[None]:
        among = [v for v in rivals(race, me) if v is drive.vehicle and (drive.slid or drive.spun)]
        near = yield from within(race, self, me, Range.SHORT, among)
        yield from give_hazards(race, self, me, near)


class Schadenfreude(Effect):
    text = N_(
        "It clears all its hazards when another vehicle wipes out within short range, before or "
        "after a flip."
    )

    def wiping_out(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        among = [each for each in others(race, me) if each is who and me.hazards]
        if (yield from within(race, self, me, Range.SHORT, among)):
            yield self.acts(me)
            yield from lose_hazards(race, me, me.hazards, Cause.PART)

    def flipped(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        if race.now.wiping_out:
            yield from self.wiping_out(race, me, who)


class Taunt(Effect):
    text = N_(
        "After its move, roll a skid die. Unless it is a shift, a rival within short range has "
        "that result in its next move."
    )
    ruling = N_("It never taunts a friend, and a later taunt replaces an earlier one.")
    measures = True

    def attack_start(self, race: Race, me: Vehicle) -> Script[None]:
        near = yield from within(race, self, me, Range.SHORT, rivals(race, me))
        if not near or (face := (yield from roll_for(race, self, me, SKID_DIE))) is Result.SHIFT:
            return
        sentence = N_("which vehicle is taunted?")
        if victim := (yield from pick_vehicle(race, self, me, sentence, near)):
            yield Taunted.give(victim, SKID_DIE.faces.index(face) + 1)


class OutRun(Effect):
    text = N_(
        "After its move, each vehicle within short range that is in a lower gear takes 1 hazard, "
        "friends too."
    )
    measures = True

    def attack_start(self, race: Race, me: Vehicle) -> Script[None]:
        slower = [each for each in others(race, me) if each.gear < me.gear]
        near = yield from within(race, self, me, Range.SHORT, slower)
        yield from give_hazards(race, self, me, near)


class Pit(Effect):
    text = N_(
        "In its own activation, and not head-on: neither smash nor evade. The rival then makes a "
        "forced move, on a template that you pick from those that are hazardous in its gear."
    )
    brief = N_("The rival must take a hazardous template.")

    def reactions(
        self, race: Race, me: Vehicle, options: tuple[str, ...], own: Side, rival: Side
    ) -> tuple[str, ...]:
        is_open = race.is_activating(me) and own.how is not Orientation.HEAD_ON
        is_a_rival = rival.vehicle in rivals(race, me) and Reaction.SMASH in options
        return (
            (*options, self.id) if is_open and is_a_rival and self._ways(race, rival) else options
        )

    def _ways(self, race: Race, rival: Side) -> list[str]:
        return [o for o, letter in race.terms.permitted[rival.gear].items() if letter == HAZARDOUS]

    def collision_end(self, race: Race, me: Vehicle, own: Side, rival: Side) -> Script[None]:
        other = rival.vehicle
        if (
            own.reaction == self.id
            and other
            and other.in_play
            and (ways := self._ways(race, rival))
        ):
            sentence = N_("which template must {vehicle} take?")
            way = yield from pick(race, self, other, sentence, ways, me.seat)
            yield from forced_move(race, other, Laid(*template_and_hand(way), False, other.pose))


class UnnervingEyeContact(Effect):
    text = N_("Rivals within short range cannot spend shifts on clearing hazards.")

    def before_skid_dice(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        among = [each for each in rivals(race, me) if each is who]
        if (yield from within(race, self, me, Range.SHORT, among)):
            race.now.may_clear = False
            yield self.acts(me)
