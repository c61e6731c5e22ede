"""Rusty's Bootleggers: trailers, and drivers who have sampled the load."""

from collections.abc import Mapping

from hairpin.api import N_, Script
from hairpin_skid.choices import Cause, template_and_hand
from hairpin_skid.content.catalogue import Range
from hairpin_skid.content.templates import TRIVIAL, TemplateId
from hairpin_skid.effects.common import earn, rivals, within
from hairpin_skid.moments import (
    Effect,
    ForBuilding,
)
from hairpin_skid.position import Race, Vehicle


class PartyHard(Effect):
    title = N_("Party Hard")
    text = N_(
        "After its attacks, if it has more hazards than all the rivals within medium range "
        "together: 1 vote for each of them that has any."
    )
    measures = True

    def attack_end(self, race: Race, me: Vehicle, fired: tuple[int, ...]) -> Script[None]:
        among = [each for each in rivals(race, me) if each.hazards and me.hazards > 1]
        near = yield from within(race, self, me, Range.MEDIUM, among)
        if me.hazards > sum(each.hazards for each in near):
            yield from earn(race, self, me, len(near))


class DutchCourage(Effect):
    title = N_("Dutch Courage")
    text = N_("It wipes out at 8 hazards, and not at 6.")

    def wipes_out_at(self, race: Race, me: Vehicle, hazards: int) -> int:
        return 8


class AsStraightAsImAble(Effect):
    title = N_("As Straight as I'm Able")
    text = N_("A trailer costs it no hazard on a bend.")

    def hazards(self, race: Race, me: Vehicle, count: int, cause: Cause) -> int:
        return 0 if cause is Cause.BEND else count


class OverTheLimit(Effect):
    title = N_("Over the Limit")
    text = N_("It cannot pick a straight. The veer is trivial in every gear.")

    def templates(self, race: Race, me: Vehicle, letters: Mapping[str, str]) -> Mapping[str, str]:
        shapes = race.terms.templates
        bends = {
            o: n for o, n in letters.items() if not shapes[template_and_hand(o)[0]].is_straight
        }
        return bends | dict.fromkeys(race.terms.hands(TemplateId.VEER), TRIVIAL)


class TrailerTrash(ForBuilding):
    title = N_("Trailer Trash")
    text = N_("The team may buy trailers, and must have one, or a war rig.")


class Haulage(ForBuilding):
    title = N_("Haulage")
    text = N_("Each trailer and war rig carries one cargo, for nothing.")
