"""What parts put on a vehicle for a while."""

from collections.abc import Iterator

from hairpin.api import N_, Script
from hairpin_skid import events
from hairpin_skid.choices import SKID_DIE, Cause, Result, Topic
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.happenings import Drive
from hairpin_skid.moments import Condition, Effect, Span, Use, at, figure, logged
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.consequences import forced_move, straight_ahead
from hairpin_skid.rules.skid_roll import add_result
from hairpin_skid.rules.verbs import crew_of, top_up_hazards
from hairpin_skid.underway import Laid, Orientation

BOOST_HAZARDS = 5


class Boosted(Condition):
    title = N_("Nitro")
    text = N_("It cannot reverse, and its hazards are topped up again after its move.")
    span = Span.ACTIVATION
    is_shown = False

    @classmethod
    def boost(cls, race: Race, me: Vehicle) -> Script[None]:
        laid = straight_ahead(me, TemplateId.LONG)
        yield from at(race, me, Effect.template_laid, laid)
        yield from forced_move(race, me, laid)
        if me.in_play:
            yield from cls.top_up(race, me)
            cls.give(me, race.terms.revision >= 2)

    @staticmethod
    def top_up(race: Race, me: Vehicle) -> Script[None]:
        to = yield from logged(race, me, Effect.boost_hazards, BOOST_HAZARDS)
        yield from top_up_hazards(race, me, to, Cause.PART)

    def may_reverse(self, race: Race, me: Vehicle, it_may: bool) -> bool:
        return False

    def after_move(self, race: Race, me: Vehicle, drive: Drive) -> Script[None]:
        self.give(me, 0)
        if me.hazards < figure(race, me, Effect.boost_hazards, BOOST_HAZARDS):
            yield self.acts(me)
            yield from self.top_up(race, me)


class ChangedCrew(Condition):
    title = N_("Crew changed")
    text = N_("It has gained or lost crew for good.")
    is_shown = False

    @classmethod
    def change(cls, race: Race, vehicle: Vehicle, by: int) -> events.CrewChanged:
        cls.give(vehicle, cls.given(vehicle) + max(by, -crew_of(race, vehicle)))
        return events.CrewChanged(vehicle.seat, vehicle.number, crew_of(race, vehicle))

    def crew(self, race: Race, me: Vehicle, count: int) -> int:
        return count + self.given(me)


class Stunned(ChangedCrew):
    title = N_("Stunned")
    text = N_("Some of its crew are out of action until this gear phase ends.")
    span = Span.PHASE
    is_shown = True


class ThroughItsNextActivation(Condition):
    """Its count is 1 until that activation begins, and 2 in it."""

    span = Span.LIFE

    def activation_start(self, race: Race, me: Vehicle) -> Script[None]:
        self.give(me, 2)
        yield from ()

    def activation_end(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        if who is me and self.given(me) == 2:
            self.give(me, 0)
        yield from ()


class Jammed(ThroughItsNextActivation):
    title = N_("Jammed")
    text = N_("It can spend no ammo in its next activation.")

    def may_spend_ammo(self, race: Race, me: Vehicle, it_may: bool) -> bool:
        return it_may and self.given(me) != 2


class Heavier(ThroughItsNextActivation):
    title = N_("Heavier")
    text = N_("It is one weight heavier until its next activation ends.")

    def weight(self, race: Race, me: Vehicle, rank: int) -> int:
        return rank + 1


class Lighter(ThroughItsNextActivation):
    title = N_("Lighter")
    text = N_("It is one weight lighter until its next activation ends.")

    def weight(self, race: Race, me: Vehicle, rank: int) -> int:
        return rank - 1


class Glued(ThroughItsNextActivation):
    title = N_("Glued")
    text = N_("Glue cannot catch it again until its next activation ends.")


class Braced(Condition):
    title = N_("Braced")
    text = N_("It is one weight heavier until it next activates.")
    span = Span.UNTIL_IT_ACTIVATES

    def weight(self, race: Race, me: Vehicle, rank: int) -> int:
        return rank + 1


class SquaredUp(Condition):
    title = N_("Squared up")
    text = N_("All its collisions are head-on until it next activates.")
    span = Span.UNTIL_IT_ACTIVATES

    def orientation(self, race: Race, me: Vehicle, how: Orientation) -> Orientation:
        return Orientation.HEAD_ON


class Frozen(Condition):
    title = N_("Hazards frozen")
    text = N_("It neither gains nor loses hazards until it next activates.")
    span = Span.UNTIL_IT_ACTIVATES

    def hazards(self, race: Race, me: Vehicle, count: int, cause: Cause) -> int:
        return 0


class OnTwoWheels(Condition):
    title = N_("On two wheels")
    text = N_("Others drive through it until it next activates.")
    span = Span.UNTIL_IT_ACTIVATES

    def is_passed(self, race: Race, me: Vehicle) -> bool:
        return True


class Taunted(Condition):
    """Its count is the face of the die, as a plain die would number it."""

    title = N_("Taunted")
    text = N_(
        "Its next move has one more skid result, which can be cancelled but not rolled again."
    )
    span = Span.LIFE

    def template_laid(self, race: Race, me: Vehicle, laid: Laid) -> Script[None]:
        yield self.acts(me)
        add_result(race.now, SKID_DIE.faces[(self.given(me) - 1) % len(SKID_DIE.faces)])
        self.give(me, 0)

    def activation_end(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        if who is me and race.acting is not None:  # The table has played the move.
            self.give(me, 0)
        yield from ()


class BankedShifts(Condition):
    """Every vehicle of the team has the same count."""

    title = N_("Banked shift")
    text = N_("Spend a shift that the team has banked.")
    topics = (Topic.SKID_DICE, Topic.SHIFTS)
    shows_its_count = True

    @classmethod
    def change(cls, race: Race, me: Vehicle, by: int) -> None:
        count = cls.given(me) + by
        for vehicle in race.fleet(me.seat):
            cls.give(vehicle, count)

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        yield ()

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self.change(race, me, -1)
        add_result(race.now, Result.SHIFT)
        yield self.acts(me)

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        standing = race.now.standing
        return 2 * standing.count(Result.SHIFT) < len(standing)


class Borrowed(Condition):
    """Its count is the weapon's number in the armoury."""

    title = N_("One-off weapon")
    text = N_("It has one more weapon, for a single attack.")

    def guns(self, race: Race, me: Vehicle, guns: tuple[int, ...]) -> tuple[int, ...]:
        return (self.given(me), *guns) if self.given(me) in race.terms.armoury else guns

    def firing(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        if gun == self.given(me):
            self.give(me, 0)
        yield from ()
