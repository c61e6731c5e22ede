"""Idris: speed as a faith."""

from collections.abc import Iterator

from hairpin.api import N_, Script
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.effects.common import AT_ITS_START, earn, player_left_of
from hairpin_skid.moments import (
    Effect,
    ForBuilding,
    Span,
    Use,
)
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.movement import permitted
from hairpin_skid.underway import Laid


class NitroAddict(ForBuilding):
    key = "n2o-addict"
    title = N_("N2O Addict")
    text = N_("Nitro costs 3 points.")


class SpeedDemon(Effect):
    title = N_("Speed Demon")
    text = N_("Nitro raises its hazards to 3, and not to 5.")

    def boost_hazards(self, race: Race, me: Vehicle, count: int) -> int:
        return 3


class CultOfSpeed(Effect):
    title = N_("Cult of Speed")
    text = N_(
        "1 vote for picking the long straight in gear phases 1 to 3, nitro included. If its gear "
        "forbids that, it still earns the vote, and the next player picks the template."
    )
    words = {"long": N_("pick the long straight")}
    topics = AT_ITS_START
    span = Span.STEP
    _LAST_PHASE = 3

    def template_laid(self, race: Race, me: Vehicle, laid: Laid) -> Script[None]:
        is_fast = laid.template is TemplateId.LONG and race.phase <= self._LAST_PHASE
        yield from earn(race, self, me, is_fast and not self.used(me))

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        is_seen = race.acting is None and race.terms.hands(TemplateId.LONG)[0] in permitted(
            race, me
        )
        if race.phase <= self._LAST_PHASE and not is_seen and not self.used(me):
            yield ("long",)

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self.note(me)
        race.now.steerer = player_left_of(race, me)
        yield from earn(race, self, me, 1)


class KissMyAsphalt(ForBuilding):
    title = N_("Kiss My Asphalt")
    text = N_("The team has no gyrocopters.")
