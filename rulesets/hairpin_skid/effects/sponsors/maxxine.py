"""Maxxine: a ballet of slides and spins."""

from hairpin.api import N_, Script
from hairpin_skid.content.catalogue import Range
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.effects.common import earn, friends, within
from hairpin_skid.effects.sliding import OtherSlideTemplates
from hairpin_skid.happenings import Drive
from hairpin_skid.moments import Effect
from hairpin_skid.position import Race, Vehicle


class Dizzy(Effect):
    title = N_("Dizzy")
    text = N_("Each spin that it does not cancel is a turn of its own.")

    def spins(self, race: Race, me: Vehicle, count: int, rolled: int) -> int:
        return rolled


class MaxximumDrift(OtherSlideTemplates):
    title = N_("Maxximum Drift")
    text = N_("With 2 slides it may slide along the medium straight, and with 3 or more the long.")

    def allows(self, template: TemplateId, slides: int) -> bool:
        return (template, min(slides, 3)) in ((TemplateId.MEDIUM, 2), (TemplateId.LONG, 3))


class Meshuggah(Effect):
    title = N_("Meshuggah")
    text = N_(
        "1 vote for a slide or a spin that hits nothing, and ends within medium range of a friend."
    )
    ruling = N_("A move earns it once, and not if it has any collision.")
    measures = True

    def after_move(self, race: Race, me: Vehicle, drive: Drive) -> Script[None]:
        if (drive.slid or drive.spun or not drive.laid) and not drive.collided:
            near = yield from within(race, self, me, Range.MEDIUM, friends(race, me))
            yield from earn(race, self, me, bool(near))
