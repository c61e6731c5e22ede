"""The upgrades that do more than change a figure."""

from collections.abc import Iterator

from hairpin.api import N_, Script
from hairpin_skid import events
from hairpin_skid.choices import SKID_DIE, Cause, Reaction, Result
from hairpin_skid.content.catalogue import Range, Trait, Weight
from hairpin_skid.effects.common import (
    AT_ITS_START,
    FEW_PLACES,
    is_starting,
    player_left_of,
    put,
    roll_for,
)
from hairpin_skid.effects.conditions import Boosted
from hairpin_skid.effects.trailers import Piledriver
from hairpin_skid.effects.vehicles import AllTerrain, FullThrottle
from hairpin_skid.happenings import Side
from hairpin_skid.moments import Effect, Span, Use, figure
from hairpin_skid.position import Race, Status, Vehicle
from hairpin_skid.rules.consequences import count_the_loss, explode
from hairpin_skid.rules.verbs import gain_hazards
from hairpin_skid.underway import Smash


def _is_loaded(race: Race, part: Effect, me: Vehicle) -> bool:
    return part.ammo_left(race, me) > 0 and figure(race, me, Effect.may_spend_ammo, True)


class Ram(Effect):
    text = N_("On its own edge: 2 more smash dice, and no hazards from the collision.")

    def smash_dice(self, race: Race, me: Vehicle, smash: Smash, own: Side, rival: Side) -> int:
        return 2 if own.edge in race.build(me).facings(self.id) else 0

    def hazards_taken(self, race: Race, me: Vehicle, count: int, own: Side, rival: Side) -> int:
        return min(count, 0) if own.edge in race.build(me).facings(self.id) else count


class RollCage(Effect):
    text = N_("A flip does no damage.")

    def damage(self, race: Race, me: Vehicle, count: int, cause: Cause) -> int:
        return 0 if cause is Cause.FLIP else count


class Nitro(Effect):
    text = N_(
        "Ammo 1. As it activates: a forced long straight, and its hazards rise to 5. They do so "
        "again after its move, which cannot be in reverse."
    )
    topics = AT_ITS_START
    ammo = 1

    def full_ammo(self, race: Race, me: Vehicle) -> int:
        return super().full_ammo(race, me) if race.terms.revision >= 2 else 1

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        if _is_loaded(race, self, me) and not race.now.moves and not Boosted.given(me):
            yield ()

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self.note(me)
        yield events.FiredNitro(me.seat, me.number)
        yield from Boosted.boost(race, me)


class ExplodingRam(Effect):
    text = N_(
        "Ammo 1. In its first collision on that edge it must smash, with 6 more dice. Each 1 or 2 "
        "that it rolls costs it 1 hull."
    )
    brief = N_("6 more smash dice. Each 1 or 2 costs it 1 hull.")
    ruling = N_("An obstacle sets it off too, and no dice are rolled.")
    ammo = 1

    def _goes_off(self, race: Race, me: Vehicle, own: Side) -> bool:
        return own.edge in race.build(me).facings(self.id) and _is_loaded(race, self, me)

    def reactions(
        self, race: Race, me: Vehicle, options: tuple[str, ...], own: Side, rival: Side
    ) -> tuple[str, ...]:
        if not self._goes_off(race, me, own):
            return options
        return (Reaction.SMASH, Piledriver.id) if Piledriver.id in options else (Reaction.SMASH,)

    def reacted(self, race: Race, me: Vehicle, own: Side, rival: Side) -> Script[None]:
        if own.reaction in (Reaction.SMASH, Piledriver.id) and self._goes_off(race, me, own):
            own.backfires = True
            self.note(me)
            yield self.acts(me)

    def smash_dice(self, race: Race, me: Vehicle, smash: Smash, own: Side, rival: Side) -> int:
        return 6 if own.backfires or (not own.reaction and self._goes_off(race, me, own)) else 0


class ImprovisedSludgeThrower(Effect):
    text = N_("Its dropped weapons can be thrown in any direction, out to medium range.")
    ruling = N_("On the screen, a throw goes to one of the twelve hours of a clock.")

    def throws_drops(self, race: Race, me: Vehicle, it_does: bool) -> bool:
        return True

    def firing(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        if Trait.DROPPED in race.weapon(me, gun).traits:
            yield self.acts(me)


class TankTracks(AllTerrain):
    text, title = AllTerrain.text, ""


class ExperimentalNuclearEngine(FullThrottle):
    title = ""
    text = N_(
        "The long straight is permitted in every gear. If it would flip, it is wrecked instead, "
        "and explodes as a heavyweight."
    )
    ruling = N_("It explodes where it stands.")

    def in_place_of_a_flip(self, race: Race, me: Vehicle) -> Script[bool]:
        yield self.acts(me)
        me.hull, me.status = 0, Status.WRECKED
        yield events.Wrecked(me.seat, me.number)
        yield from count_the_loss(race, me, is_wrecked=True)
        yield from explode(race, me, Weight.HEAVY.rank)
        return True


class ExperimentalTeleporter(Effect):
    text = N_(
        "As it activates, it may take 3 hazards and roll a skid die. On a hazard, the next player "
        "puts it within long range; otherwise you put it within medium. Then it moves as usual."
    )
    ruling = FEW_PLACES
    topics = AT_ITS_START
    span = Span.ACTIVATION

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        if is_starting(race, self, me):
            yield ()

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self.note(me)
        goes_wrong = (yield from roll_for(race, self, me, SKID_DIE)) is Result.HAZARD
        yield from gain_hazards(race, me, 3, Cause.PART)
        by, reach = (
            (player_left_of(race, me), Range.LONG) if goes_wrong else (me.seat, Range.MEDIUM)
        )
        yield from put(race, self, me, by, reach, must=True)


class LouderSiren(Effect):
    text = N_("Its Siren works on every rival, and not only on the bogey.")
