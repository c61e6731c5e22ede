"""The upgrades that do more than change a figure."""

from collections.abc import Iterator

from hairpin.api import N_, Script
from hairpin_skid import events
from hairpin_skid.choices import Cause, Topic
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.happenings import Drive, Side
from hairpin_skid.moments import Effect, Span, Use, figure, logged
from hairpin_skid.position import Race, Smash, Vehicle
from hairpin_skid.rules.consequences import forced_move, straight_ahead
from hairpin_skid.rules.verbs import top_up_hazards

BOOST_HAZARDS = 5


class Ram(Effect):
    text = N_("On its own edge: 2 more smash dice, and no hazards from the collision.")

    def smash_dice(self, race: Race, me: Vehicle, smash: Smash, own: Side, rival: Side) -> int:
        return 2 if own.edge in race.build(me).facings(self.id) else 0

    def hazards_taken(self, race: Race, me: Vehicle, count: int, own: Side, rival: Side) -> int:
        return 0 if own.edge in race.build(me).facings(self.id) else count


class RollCage(Effect):
    text = N_("A flip does no damage.")

    def damage(self, race: Race, me: Vehicle, count: int, cause: Cause) -> int:
        return 0 if cause is Cause.FLIP else count


class Boosted(Effect):
    """For the rest of an activation that began with nitro."""

    title = N_("Nitro")
    text = N_("It cannot reverse, and its hazards are topped up again after its move.")
    span = Span.ACTIVATION
    is_shown = False

    @classmethod
    def boost(cls, race: Race, me: Vehicle) -> Script[None]:
        yield from forced_move(race, me, straight_ahead(me, TemplateId.LONG))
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
        if me.hazards < figure(race, me, Effect.boost_hazards, BOOST_HAZARDS):
            yield self.acts(me)
            yield from self.top_up(race, me)


class Nitro(Effect):
    text = N_(
        "Ammo 1. As it activates: a forced long straight, and its hazards rise to 5. They do so "
        "again after its move, which cannot be in reverse."
    )
    topics = (Topic.TEMPLATE,)
    ammo = 1

    def full_ammo(self, race: Race, me: Vehicle) -> int:
        return super().full_ammo(race, me) if race.terms.revision >= 2 else 1

    def uses(self, race: Race, me: Vehicle) -> Iterator[Use]:
        is_loaded = self.ammo_left(race, me) > 0 and figure(race, me, Effect.may_spend_ammo, True)
        if is_loaded and not race.now.moves and not Boosted.given(me):
            yield ()

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        self.note(me)
        yield events.FiredNitro(me.seat, me.number)
        yield from Boosted.boost(race, me)
