"""Horror: suffering for a purpose."""

from collections.abc import Iterator

from hairpin.api import N_, Script
from hairpin_skid import events
from hairpin_skid.choices import Cause
from hairpin_skid.content.catalogue import Range, Trait
from hairpin_skid.effects.common import (
    AT_ITS_START,
    friends,
    is_starting,
    named,
    pay,
    pick_vehicle,
    scorch,
    within,
)
from hairpin_skid.effects.perks.military import ForOneWeapon
from hairpin_skid.happenings import Dodge, Drive, Shot
from hairpin_skid.moments import Effect, Span, Switch, Use
from hairpin_skid.position import Drop, Race, Vehicle
from hairpin_skid.rules.consequences import blast
from hairpin_skid.rules.verbs import lose_hazards, lose_hull, mend_hull, weight_of

_MOST = 3


class PurifyingFlames(Effect):
    text = N_(
        "As it activates, it may take up to 3 fire damage, which nothing reduces, to mend a "
        "friend by as much."
    )
    amount = N_("mend {count} hull")
    topics = AT_ITS_START
    span = Span.ACTIVATION

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        for friend in friends(race, me) if is_starting(race, self, me) else ():
            most = min(race.build(friend).hull - friend.hull, me.hull, _MOST)
            yield from ((friend.id, count) for count in range(most, 0, -1))

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self.note(me)
        yield self.acts(me)
        yield from mend_hull(race, named(race, details[0]), int(details[1]))
        yield from scorch(race, me, int(details[1]), Cause.SACRIFICE)

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        return me.hull - named(race, details[0]).hull > 2 * int(details[1]) + 1


class EcstaticVisions(Effect):
    text = N_("As it activates, it may take up to 3 hazards, to clear as many from a friend.")
    amount = N_("hazards −{count}")
    topics = AT_ITS_START
    span = Span.ACTIVATION

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        for friend in friends(race, me) if is_starting(race, self, me) else ():
            yield from ((friend.id, count) for count in range(min(friend.hazards, _MOST), 0, -1))

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self.note(me)
        yield from pay(race, self, me, int(details[1]))
        yield from lose_hazards(race, named(race, details[0]), int(details[1]), Cause.PART)

    def is_wise(self, race: Race, me: Vehicle, *details: str) -> bool:
        return named(race, details[0]).hazards - me.hazards >= 2 * int(details[1])


class SympathyForTheDevil(Effect):
    text = N_(
        "It may add the gear of a friend within medium range to its evade dice. Both then suffer "
        "whatever lands."
    )
    switch = Switch.OFF

    def evading(self, race: Race, me: Vehicle, dodge: Dodge) -> Script[None]:
        among = [each for each in friends(race, me) if each.hull and self.is_on(me)]
        near = yield from within(race, self, me, Range.MEDIUM, among)
        sentence = N_("which friend shares the hits?")
        if friend := (yield from pick_vehicle(race, self, me, sentence, near)):
            dodge.more_dice += friend.gear
            dodge.sharing.append(friend)
            yield self.acts(me)


class HighwayToHell(Effect):
    text = N_(
        "After a straight, it may take 2 fire damage. Its template then burns as napalm, until it "
        "is met or this vehicle next activates."
    )
    leaves = "napalm-dropper"
    switch = Switch.ONCE

    def _napalm(self, race: Race) -> int | None:
        return next((n for n, g in race.terms.armoury.items() if g.key == self.leaves), None)

    def after_move(self, race: Race, me: Vehicle, drive: Drive) -> Script[None]:
        is_straight = not drive.laid or race.terms.templates[drive.laid.template].is_straight
        if not (self.is_on(me) and is_straight and (napalm := self._napalm(race))):
            return
        yield self.acts(me)
        laid = drive.move.travelled.templates() if drive.move else [()]
        if (yield from scorch(race, me, 2, Cause.FIRE)) and laid:
            outline = tuple((round(x, 5), round(y, 5)) for x, y in laid[0])
            race.drops += (Drop(me.number, napalm, outline),)
            yield events.Dropped(me.seat, me.number, napalm)

    def activation_start(self, race: Race, me: Vehicle) -> Script[None]:
        own = me.number, self._napalm(race)
        race.drops = tuple(drop for drop in race.drops if drop[:2] != own)
        yield from ()


class ViolentManifestation(Effect):
    text = N_(
        "When it respawns, every other vehicle within medium range suffers its explosion, with "
        "fire."
    )

    def respawned(self, race: Race, me: Vehicle) -> Script[None]:
        yield self.acts(me)
        yield from blast(race, me, weight_of(race, me), Trait.FIRE)


class AngelOfDeath(ForOneWeapon):
    text = N_(
        "Before it declares attacks, it may take up to 3 damage. The first weapon that it fires "
        "has as many more dice."
    )
    amount = N_("dice +{count}, hull −{count}")
    ruling = N_("It cannot give up its last point of hull.")

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        if not (self.used(me) or race.now.declared):
            yield from ((count,) for count in range(1, min(me.hull - 1, _MOST) + 1))

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self.note(me, int(details[0]))
        yield self.acts(me)
        yield from lose_hull(race, me, int(details[0]), Cause.SACRIFICE)

    def improve(self, me: Vehicle, shot: Shot) -> None:
        shot.dice += self.used(me)
