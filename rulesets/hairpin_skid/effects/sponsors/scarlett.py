"""Scarlett: pirates, who spend their crew freely."""

from collections.abc import Iterator

from hairpin.api import N_, Script
from hairpin_skid.choices import DONE, Cause, Result
from hairpin_skid.effects.common import (
    AFTER_THE_ROLL,
    TOUCHING,
    can_afford,
    earn,
    pick,
    rivals,
    within,
)
from hairpin_skid.effects.conditions import ChangedCrew
from hairpin_skid.moments import Effect, ForBuilding, Span, Switch, Use
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.consequences import wreck_any
from hairpin_skid.rules.skid_roll import add_result
from hairpin_skid.rules.verbs import crew_of, lose_hull


class CrewQuarters(ForBuilding):
    title = N_("Crew Quarters")
    text = N_("Extra crew costs 2 points.")


class Raiders(Effect):
    title = N_("Raiders")
    text = N_(
        "After its attacks, it may give up crew for good. Each costs a rival that it touches 1 "
        "hull."
    )
    switch = Switch.OFF
    measures = True

    def attack_end(self, race: Race, me: Vehicle, fired: tuple[int, ...]) -> Script[None]:
        is_wanted = self.is_on(me) or race.acting is not None
        among = rivals(race, me) if is_wanted and crew_of(race, me) else []
        near = yield from within(race, self, me, TOUCHING, among)
        while crew_of(race, me) and (boarded := [each.id for each in near if each.hull]):
            options = [*boarded, DONE] if crew_of(race, me) > 2 else [DONE, *boarded]
            sentence = N_("which vehicle is boarded?")
            if not (victim := race.named((yield from pick(race, self, me, sentence, options)))):
                break
            yield self.acts(me)
            yield ChangedCrew.change(race, me, -1)
            yield from lose_hull(race, victim, 1, Cause.HITS)
        yield from wreck_any(race, near)

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        return crew_of(race, me) > 2


class RaiseTheSails(Effect):
    title = N_("Raise the Sails")
    text = N_("After its skid roll, it may give up 1 crew for good, for one more shift.")
    topics = AFTER_THE_ROLL
    span = Span.STEP

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        if race.now.is_fresh and crew_of(race, me) and not self.used(me):
            yield ()

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self.note(me)
        add_result(race.now, Result.SHIFT)
        yield self.acts(me)
        yield ChangedCrew.change(race, me, -1)

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        return crew_of(race, me) > 2 and not can_afford(race, me, 0)


class PressGangOrKeelhaul(Effect):
    title = N_("Press Gang or Keelhaul")
    text = N_("When a vehicle is wrecked while touching it, it gains 1 crew or 2 votes.")
    words = {"votes": N_("2 votes"), "crew": N_("1 crew")}

    def lost(self, race: Race, me: Vehicle, who: Vehicle, is_wrecked: bool) -> Script[None]:
        if not (is_wrecked and (yield from within(race, self, me, TOUCHING, [who]))):
            return
        if (yield from pick(race, self, me, N_("what do you take?"), list(self.words))) == "votes":
            yield from earn(race, self, me, 2)
        else:
            yield self.acts(me)
            yield ChangedCrew.change(race, me, 1)
