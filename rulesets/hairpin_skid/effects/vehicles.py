"""The special rules of the vehicle types."""

from collections.abc import Iterator, Mapping

from hairpin.api import N_, Script
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import Cause
from hairpin_skid.content.catalogue import Trait, Weight
from hairpin_skid.content.templates import PERMITTED, TRIVIAL, TemplateId
from hairpin_skid.effects.common import AT_ITS_START, is_starting, pay
from hairpin_skid.effects.conditions import Boosted, Stunned
from hairpin_skid.events import Window
from hairpin_skid.geometry.shapes import Obstruction
from hairpin_skid.happenings import Side
from hairpin_skid.moments import Effect, Span, Switch, Use, effects_of
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.consequences import EXPLODES_ON, make_move, wreck_any
from hairpin_skid.rules.movement import MOST_SPIN
from hairpin_skid.rules.verbs import change_gear, gain_hazards, lose_hull
from hairpin_skid.rules.wipeouts import MOST_PIVOT
from hairpin_skid.underway import Orientation


def turn_freely(race: Race, vehicle: Vehicle, by: int, most: int = MOST_PIVOT) -> Script[None]:
    if result := (yield from board_of(race).turn_freely(vehicle, by, most)):
        yield from make_move(race, vehicle, result, Window.PIVOT)


class Airborne(Effect):
    title = N_("Airborne")
    text = N_(
        "It flies over vehicles, drops and all but tall terrain, and others drive under it. It "
        "never collides. It shoots and is shot as usual."
    )
    brief = N_("It flies above everything but tall terrain.")
    ruling = N_("It must still end each move clear of everything, and so must those below.")

    def passes(self, race: Race, me: Vehicle, thing: Obstruction) -> bool:
        return not thing.tall

    def is_passed(self, race: Race, me: Vehicle) -> bool:
        return True

    def touches_ground(self, race: Race, me: Vehicle, it_does: bool) -> bool:
        return False

    def collides(self, race: Race, me: Vehicle, it_does: bool) -> bool:
        return False


class Airwolf(Effect):
    title = N_("Airwolf")
    text = N_("As it activates, it may take 2 hazards to turn by up to 90°.")
    topics = AT_ITS_START
    span = Span.ACTIVATION

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        if is_starting(race, self, me):
            yield ()

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self.note(me)
        yield from pay(race, self, me, 2)
        yield from turn_freely(race, me, me.seat, MOST_SPIN)


class AllTerrain(Effect):
    title = N_("All terrain")
    text = N_("Rough and treacherous ground give it no hazards.")

    def hazards(self, race: Race, me: Vehicle, count: int, cause: Cause) -> int:
        return 0 if cause is Cause.GROUND else count


class BombsAway(Effect):
    title = N_("Bombs away")
    text = N_("Its dropped weapons take no slots, and it can drop several in one activation.")
    span = Span.ACTIVATION

    def drops_again(self, race: Race, me: Vehicle, it_may: bool) -> bool:
        return True

    def firing(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        if Trait.DROPPED in race.weapon(me, gun).traits:
            if self.used(me):
                yield self.acts(me)
            self.note(me)


class Downers(Effect):
    title = N_("Downers")
    text = N_(
        "A vehicle that it smashes in its own activation loses 2 hazards in place of gaining any, "
        "and has 1 crew fewer for the rest of the gear phase."
    )

    def hazards_dealt(self, race: Race, me: Vehicle, count: int, own: Side, rival: Side) -> int:
        return -2 if own.smashes and race.is_activating(me) else count

    def collision_end(self, race: Race, me: Vehicle, own: Side, rival: Side) -> Script[None]:
        if own.smashes and race.is_activating(me) and rival.vehicle:
            yield Stunned.change(race, rival.vehicle, -1)


class FullThrottle(Effect):
    title = N_("Full throttle")
    text = N_("The long straight is permitted in every gear.")

    def templates(self, race: Race, me: Vehicle, letters: Mapping[str, str]) -> Mapping[str, str]:
        long = (each for each in race.terms.hands(TemplateId.LONG) if letters.get(each) != TRIVIAL)
        return {**letters, **dict.fromkeys(long, PERMITTED)}


class InfuriatingJingle(Effect):
    title = N_("Infuriating jingle")
    text = N_("Whoever smashes it takes no hazards from that collision.")

    def hazards_dealt(self, race: Race, me: Vehicle, count: int, own: Side, rival: Side) -> int:
        return 0 if rival.smashes else count


class JetEngine(Effect):
    title = N_("Jet engine")
    text = N_(
        "It has nitro that never runs out, and must fire it in every activation. It always "
        "explodes."
    )
    brief = N_("It must fire its nitro.")

    def activation_start(self, race: Race, me: Vehicle) -> Script[None]:
        yield self.acts(me)
        yield from Boosted.boost(race, me)

    def explosion_roll(self, race: Race, me: Vehicle, bonus: int) -> int:
        return bonus + EXPLODES_ON


class Pivot(Effect):
    title = N_("Pivot")
    text = N_("As it activates in gear 1, it may turn to any heading, but must end clear.")
    topics = AT_ITS_START
    span = Span.ACTIVATION

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        if me.gear == 1 and is_starting(race, self, me):
            yield ()

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self.note(me)
        yield self.acts(me)
        yield from turn_freely(race, me, me.seat)

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        return race.round > 1


class SlipAway(Effect):
    title = N_("Slip away")
    text = N_(
        "If it evades a smash in a T-bone or a tailgate, it has a bonus activation as soon as the "
        "present one ends."
    )
    ruling = N_("It slips away once in a gear phase at most.")
    switch = Switch.ON
    span = Span.PHASE
    _EARNED = 1

    def collision_end(self, race: Race, me: Vehicle, own: Side, rival: Side) -> Script[None]:
        is_smashed = rival.vehicle and rival.smashes and own.how is not Orientation.HEAD_ON
        if is_smashed and own.evades and self.is_on(me) and not self.used(me):
            self.note(me)
        yield from ()

    def activation_end(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        if self.used(me) == self._EARNED:
            self.note(me)
            race.bonuses += (me.number,)
            yield self.acts(me)


class UpAndOver(Effect):
    title = N_("Up and over")
    text = N_(
        "After its move runs into a lighter vehicle, it drives on over it. That fails against "
        "another that can do the same."
    )
    switch = Switch.ON

    def collision_end(self, race: Race, me: Vehicle, own: Side, rival: Side) -> Script[None]:
        other, now = rival.vehicle, race.now
        if not (other and own.window is Window.MOVE and self.is_on(me)) or other.id in now.ignored:
            return
        is_alike = any(isinstance(each, UpAndOver) for each in effects_of(race, other))
        if rival.weight < own.weight and not is_alike:
            now.ignored, now.goes_on = (*now.ignored, other.id), True
            yield self.acts(me)


class Uppers(Effect):
    title = N_("Uppers")
    text = N_("If both sides of its collision evade, each goes up a gear and takes 1 more hazard.")

    def collision_end(self, race: Race, me: Vehicle, own: Side, rival: Side) -> Script[None]:
        if own.evades and rival.evades and rival.vehicle:
            yield self.acts(me)
            for vehicle in (me, rival.vehicle):
                yield from change_gear(race, vehicle, 1, Cause.PART)
                yield from gain_hazards(race, vehicle, 1, Cause.PART)


class RcCar(Effect):
    title = N_("Rolling bomb")
    text = N_(
        "It stays in gear 3. Any collision or wipeout wrecks it first, and it always explodes, as "
        "a middleweight. It counts for no scoring, votes or perks."
    )

    def gears(self, race: Race, me: Vehicle, gears: range) -> range:
        return gears[-1:]

    def before_collision(self, race: Race, me: Vehicle) -> Script[None]:
        if me.in_play:
            yield self.acts(me)
            yield from lose_hull(race, me, 1, Cause.SACRIFICE)
            yield from wreck_any(race, (me,))

    def wiping_out(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        if who is me:
            yield from self.before_collision(race, me)

    def explosion_roll(self, race: Race, me: Vehicle, bonus: int) -> int:
        return bonus + EXPLODES_ON

    def blast_weight(self, race: Race, me: Vehicle, rank: int) -> int:
        return Weight.MIDDLE.rank
