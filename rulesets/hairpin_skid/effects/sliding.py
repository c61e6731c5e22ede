"""What parts share that slide along another template."""

from collections.abc import Iterator

from hairpin.api import N_, Script
from hairpin_skid.choices import Result
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.effects.common import AFTER_THE_ROLL
from hairpin_skid.moments import Effect, Span, Use, figure
from hairpin_skid.position import Race, Vehicle


class OtherSlideTemplates(Effect):
    words = {"usual": N_("the usual slide template")}
    topics = AFTER_THE_ROLL
    span = Span.STEP

    def allows(self, template: TemplateId, slides: int) -> bool:
        raise NotImplementedError

    def _options(self, race: Race) -> list[str]:
        slides = race.now.standing.count(Result.SLIDE)
        allowed = (each for each in TemplateId if slides and self.allows(each, slides))
        return [option for each in allowed for option in race.terms.hands(each)]

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        if race.now.laid and figure(race, me, Effect.slides, True):
            chosen = race.now.laid.slide_along
            yield from ((option,) for option in self._options(race) if option != chosen)
            if self.used(me):
                yield ("usual",)

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self._lay(race, me, "" if "usual" in details else details[0])
        yield self.acts(me)

    def shifts_spent(self, race: Race, me: Vehicle) -> Script[None]:
        if self.used(me) and race.now.laid and race.now.laid.slide_along not in self._options(race):
            self._lay(race, me, "")  # Too many of its slides have been cancelled since.
        yield from ()

    def _lay(self, race: Race, me: Vehicle, option: str) -> None:
        assert race.now.laid
        race.now.laid = race.now.laid._replace(slide_along=option)
        self.note(me, bool(option) - self.used(me))
