"""Daring: tricks at the wheel."""

from collections.abc import Iterator

from hairpin.api import N_, Script
from hairpin_skid.board import survey
from hairpin_skid.content.catalogue import Weight
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.effects.common import WHILE_DRIVING, can_afford, pay, pick
from hairpin_skid.effects.sliding import OtherSlideTemplates
from hairpin_skid.geometry.shapes import Obstruction
from hairpin_skid.happenings import Dodge, Drive, Side
from hairpin_skid.moments import Effect, Span, Switch, Use
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.parts import ignored_by
from hairpin_skid.rules.wipeouts import MOST_PIVOT
from hairpin_skid.underway import Smash


class ChromeWhisperer(Effect):
    text = N_("It can push it any number of times, for 1 hazard each.")

    def may_push_again(self, race: Race, me: Vehicle, it_may: bool) -> bool:
        return True


class Slippery(Effect):
    text = N_("Smashes against it have 2 dice fewer.")

    def dice_against(self, race: Race, me: Vehicle, smash: Smash, own: Side, rival: Side) -> int:
        return -2


class HandbrakeArtist(Effect):
    text = N_("A spin can turn it to any heading.")

    def most_spin(self, race: Race, me: Vehicle, degrees: int) -> int:
        return MOST_PIVOT


class Evasive(Effect):
    text = N_(
        "Before it rolls to evade, it may take hazards. Each adds 1 to every evade die, but a 1 "
        "always fails."
    )
    amount = N_("hazards +{count}")
    switch = Switch.OFF

    def evading(self, race: Race, me: Vehicle, dodge: Dodge) -> Script[None]:
        if not self.is_on(me):
            return
        usual = int(dodge.hits > 1 and can_afford(race, me, 1))
        options = sorted(range(dodge.evades_on - 1), key=lambda count: count != usual)
        if count := (yield from pick(race, self, me, N_("how many hazards?"), options)):
            dodge.evades_on -= count
            yield from pay(race, self, me, count)

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        return True


class Powerslide(OtherSlideTemplates):
    text = N_("It may slide along any template but the long straight.")

    def allows(self, template: TemplateId, slides: int) -> bool:
        return template is not TemplateId.LONG


class StuntDriver(Effect):
    text = N_("It may ignore every obstruction for one movement step, and then takes 3 hazards.")
    ruling = N_(
        "It must be light or middleweight, with handling 3 or more, however it came by the perk."
    )
    topics = WHILE_DRIVING
    span = Span.STEP

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        kind = race.build(me).type
        if kind.weight is not Weight.HEAVY and kind.handling >= 3 and not self.used(me):
            yield ()

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self.note(me)
        race.now.ignored = ignored_by(race, me)
        yield self.acts(me)

    def passes(self, race: Race, me: Vehicle, thing: Obstruction) -> bool:
        return bool(self.used(me))

    def after_move(self, race: Race, me: Vehicle, drive: Drive) -> Script[None]:
        if self.used(me):
            self.forget(me)
            yield from pay(race, self, me, 3)

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        """To get through something that would stop it."""
        laid = race.now.laid
        if race.terms.options.at_the_table or not (laid and can_afford(race, me, 1)):
            return False
        stopped = survey.drive(race, me, laid, race.now.ignored).hit
        everything = tuple(each.id for each in race.obstructions(me))
        return bool(stopped) and not survey.drive(race, me, laid, everything).backed_off
