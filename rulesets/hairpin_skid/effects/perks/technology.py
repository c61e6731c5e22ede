"""Technology: gadgets."""

from collections.abc import Iterator

from hairpin.api import N_, Script
from hairpin_skid.choices import PLAIN_DIE, Result, Topic, template_and_hand
from hairpin_skid.content.catalogue import rule_id
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.effects.common import is_in_a_fight, pick, roll_for
from hairpin_skid.effects.conditions import BankedShifts, Borrowed
from hairpin_skid.moments import EFFECTS, Effect, Switch, Use, effects_of
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.attacks import gunners_of, weapons_are_live
from hairpin_skid.rules.verbs import (
    mend_hull,
)
from hairpin_skid.underway import Laid


class RocketThrusters(Effect):
    text = N_("When it flips, it may fly along the long straight, the veer or the gentle.")
    switch = Switch.ON

    def flip_path(self, race: Race, me: Vehicle, laid: Laid) -> Script[Laid]:
        if not self.is_on(me):
            return laid
        templates = laid.template, TemplateId.LONG, TemplateId.VEER, TemplateId.GENTLE
        ways = [option for each in templates for option in race.terms.hands(each)]
        way = yield from pick(race, self, me, N_("which way does {vehicle} flip?"), ways)
        yield self.acts(me)
        template, hand = template_and_hand(way)
        return laid._replace(template=template, hand=hand)


class Whizbang(Effect):
    text = N_("As the game starts, it gains a Speed perk at random.")
    ruling = N_("If it has that perk already, it gains nothing.")
    group = "speed"

    def game_start(self, race: Race, me: Vehicle) -> Script[None]:
        perks = race.terms.options.catalogue.perks
        ids = [rule_id(key) for key, perk in perks.items() if rule_id(perk.group) == self.group]
        if not (known := [EFFECTS[each] for each in ids if each in EFFECTS]):
            return
        perk = known[((yield from roll_for(race, self, me, PLAIN_DIE)) - 1) % len(known)]
        if perk not in effects_of(race, me):
            yield perk.give(me)
            yield from perk.game_start(race, me)


class Gyroscope(Whizbang):
    text = N_("As the game starts, it gains a Daring perk at random.")
    group = "daring"


class SatelliteNavigation(Effect):
    text = N_(
        "One shift that it rolls and leaves unspent is banked. Any vehicle of the team can "
        "spend it later."
    )

    def shifts_spent(self, race: Race, me: Vehicle) -> Script[None]:
        if Result.SHIFT in race.now.dice and Result.SHIFT in race.now.standing:
            BankedShifts.change(race, me, 1)
            yield self.acts(me)


class MobileMechanic(Effect):
    text = N_("If one of its crew makes no attack, it mends 1 hull.")
    ruling = N_("It mends after its attacks, without being asked.")

    def attack_end(self, race: Race, me: Vehicle, fired: tuple[int, ...]) -> Script[None]:
        if len(fired) < gunners_of(race, me) and 0 < me.hull < race.build(me).hull:
            yield self.acts(me)
            yield from mend_hull(race, me, 1)


class Eureka(Effect):
    text = N_("Once a game, it has any one weapon that it has not yet fired, for a single attack.")
    ruling = N_("That weapon fires all round, or drops to the rear. It is kept until it is fired.")
    topics = (Topic.TEMPLATE, Topic.ATTACK)

    def firing(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        if not self.used(me):
            me.set_counter(f"{self.id}_{race.gun(me, gun).key}", 1)
        yield from ()

    def _unfired(self, race: Race, me: Vehicle) -> dict[str, int]:
        """The strongest first."""
        guns = sorted(race.terms.armoury.items(), key=lambda each: -each[1].weapon.points)
        return {f"gun-{n}": n for n, gun in guns if f"{self.id}_{gun.key}" not in me.counters}

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        if not self.used(me) and weapons_are_live(race, me.gates) and self._unfired(race, me):
            yield ()

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        guns = self._unfired(race, me)
        gun = guns[(yield from pick(race, self, me, N_("which weapon?"), list(guns)))]
        self.note(me)
        yield self.acts(me)
        yield Borrowed.give(me, gun)

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        return is_in_a_fight(race, me)
