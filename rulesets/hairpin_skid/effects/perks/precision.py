"""Precision: control of the dice and the gears."""

from collections.abc import Iterator, Mapping

from hairpin.api import N_, Script
from hairpin_skid.choices import (
    DONE,
    Cause,
    Result,
)
from hairpin_skid.content.templates import HAZARDOUS, PERMITTED, TRIVIAL
from hairpin_skid.effects.common import (
    AFTER_THE_ROLL,
    pick,
)
from hairpin_skid.moments import (
    Effect,
    Span,
    Use,
)
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.skid_roll import WORST_FIRST, show_dice, without


class MisterFahrenheit(Effect):
    text = N_("Collisions give it at most 2 hazards in any one activation.")
    span = Span.ACTIVATION
    by_hand = False

    def hazards(self, race: Race, me: Vehicle, count: int, cause: Cause) -> int:
        return min(count, max(2 - self.used(me), 0)) if cause is Cause.COLLISION else count

    def gained_hazards(self, race: Race, me: Vehicle, count: int, cause: Cause) -> Script[None]:
        self.note(me, count if cause is Cause.COLLISION else 0)
        yield from ()


class MomentOfGlory(Effect):
    text = N_(
        "Once a game, it may set its skid dice to any faces. They all become shifts, and you may "
        "then change some."
    )
    words = {DONE: N_("That is all")}
    topics = AFTER_THE_ROLL

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        if race.now.is_fresh and race.now.dice and not self.used(me):
            yield ()

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        now, sentence = race.now, N_("turn a shift into something else?")
        self.note(me)
        show_dice(now, (Result.SHIFT,) * len(now.dice))
        yield self.acts(me)
        while Result.SHIFT in now.dice:
            if (face := (yield from pick(race, self, me, sentence, [DONE, *WORST_FIRST]))) == DONE:
                break
            show_dice(now, (*without(now.dice, Result.SHIFT), Result(face)))

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        return Result.SHIFT not in race.now.dice and len(race.now.dice) > 1


class Restraint(Effect):
    text = N_("Changing down a gear clears a hazard, in place of giving one.")
    by_hand = False

    def hazards(self, race: Race, me: Vehicle, count: int, cause: Cause) -> int:
        return -1 if cause is Cause.GEAR_DOWN else count


class TrickDriving(Effect):
    text = N_("It picks templates as if in its own gear, or one higher or lower.")
    ruling = N_("Each template has the best of those three letters.")

    def templates(self, race: Race, me: Vehicle, letters: Mapping[str, str]) -> Mapping[str, str]:
        best, worst_first = dict(letters), (HAZARDOUS, PERMITTED, TRIVIAL)
        for gear in (me.gear - 1, me.gear + 1):
            for option, letter in race.terms.permitted.get(gear, {}).items():
                best[option] = max(best.get(option, letter), letter, key=worst_first.index)
        return best


class EasyRider(Effect):
    text = N_("Once a round, it may throw out one of its skid dice.")
    topics = AFTER_THE_ROLL
    span = Span.ROUND

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        if race.now.is_fresh and not self.used(me):
            yield from ((face,) for face in WORST_FIRST if face in race.now.dice)

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self.note(me)
        show_dice(race.now, without(race.now.dice, Result(details[0])))
        yield self.acts(me)

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        return True
