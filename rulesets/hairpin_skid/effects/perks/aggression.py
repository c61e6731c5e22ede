"""Aggression: getting close, and making it hurt."""

from hairpin.api import N_, Script
from hairpin_skid.choices import Reaction
from hairpin_skid.content.catalogue import Range, Trait
from hairpin_skid.effects.common import give_hazards, rivals, within
from hairpin_skid.effects.trailers import Piledriver
from hairpin_skid.happenings import Drive, Shot, Side
from hairpin_skid.moments import Effect, Span
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.underway import Smash


class DoubleBarrelled(Effect):
    text = N_("Up to three of its crew weapons in an attack step hit on 1 less.")
    span = Span.STEP

    def firing(self, race: Race, me: Vehicle, gun: int) -> Script[None]:
        self.note(me, Trait.CREW in race.weapon(me, gun).traits)
        yield from ()

    def aiming(self, race: Race, me: Vehicle, shot: Shot) -> Script[None]:
        if Trait.CREW in shot.traits and self.used(me) <= 3:
            shot.hits_on -= 1
            yield self.acts(me)


class BoardingParty(Effect):
    text = N_("It is never distracted, so it can attack while touching something.")

    def is_distracted(self, race: Race, me: Vehicle, it_is: bool) -> bool:
        return False


class Battlehammer(Effect):
    text = N_("It has 1 more smash die for each hazard that it holds.")

    def smash_dice(self, race: Race, me: Vehicle, smash: Smash, own: Side, rival: Side) -> int:
        return me.hazards


class TerrifyingLunatic(Effect):
    text = N_("A rival that ends its move within short range takes 1 hazard.")

    def after_any_move(self, race: Race, me: Vehicle, drive: Drive) -> Script[None]:
        among = [each for each in rivals(race, me) if each is drive.vehicle]
        near = yield from within(race, self, me, Range.SHORT, among)
        yield from give_hazards(race, self, me, near)


class Grinderman(Effect):
    text = N_("It may smash to give a hazard for each hit, in place of damage.")

    def reactions(
        self, race: Race, me: Vehicle, options: tuple[str, ...], own: Side, rival: Side
    ) -> tuple[str, ...]:
        return (*options, self.id) if rival.vehicle and Reaction.SMASH in options else options

    def reacted(self, race: Race, me: Vehicle, own: Side, rival: Side) -> Script[None]:
        if own.reaction == self.id:
            own.smashes = own.grinds = True
        yield from ()


class MurderTractor(Piledriver):
    text, title = Piledriver.text, ""
