"""Highway Patrol: one rival is the bogey, and is hunted."""

from hairpin.api import N_, Script
from hairpin_skid import events
from hairpin_skid.board import sights
from hairpin_skid.choices import Cause
from hairpin_skid.content.catalogue import Range
from hairpin_skid.effects.common import earn, is_so, length_of, pick, pick_vehicle, rivals, which
from hairpin_skid.effects.upgrades import LouderSiren
from hairpin_skid.geometry.arcs import Reach, Sight
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.moments import (
    Condition,
    Effect,
    effects_of,
)
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.verbs import change_gear, gain_hazards

_ANY_DISTANCE = 6000


class Bogey(Condition):
    """Its count has a bit for each seat that hunts it."""

    title = N_("Bogey")
    text = N_("The Highway Patrol is after it.")

    @classmethod
    def is_hunted(cls, vehicle: Vehicle, by: Vehicle) -> bool:
        return bool(cls.given(vehicle) >> by.seat & 1)

    @classmethod
    def mark(cls, vehicle: Vehicle, by: Vehicle, *, is_hunted: bool) -> events.Marked:
        return cls.give(vehicle, cls.given(vehicle) & ~(1 << by.seat) | is_hunted << by.seat)


def _bogeys(race: Race, me: Vehicle) -> list[Vehicle]:
    return [each for each in rivals(race, me) if Bogey.is_hunted(each, me)]


def _in_arc(race: Race, vehicle: Vehicle, edge: Edge, target: Vehicle) -> Sight | None:
    strip = Reach(_ANY_DISTANCE, race.terms.options.templates.width)
    return sights.sight_of(race, vehicle, edge, strip, target)


class HotPursuit(Effect):
    title = N_("Hot Pursuit")
    text = N_("Name a rival vehicle as the bogey, and a new one whenever it is out of play.")
    ruling = N_("The new one is named as that activation ends.")
    for_the_team = True

    def game_start(self, race: Race, me: Vehicle) -> Script[None]:
        if _bogeys(race, me):
            return
        for each in race.vehicles:
            Bogey.mark(each, me, is_hunted=False)
        sentence = N_("which vehicle is the bogey?")
        if bogey := (yield from pick_vehicle(race, self, me, sentence, rivals(race, me))):
            yield self.acts(me)
            yield Bogey.mark(bogey, me, is_hunted=True)

    def activation_end(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        return self.game_start(race, me)


class BogeyAt12Oclock(Effect):
    title = N_("Bogey at 12 o'Clock")
    text = N_(
        "If it ends its move with the bogey in sight dead ahead, beyond double range, it may make "
        "another movement step."
    )
    ruling = N_("It does so once in an activation.")

    def moves_again(self, race: Race, me: Vehicle) -> Script[bool]:
        def is_ahead() -> bool:
            sight = _in_arc(race, me, Edge.FRONT, bogeys[0])
            return bool(
                sight and not sight.blocked and sight.distance > length_of(race, Range.DOUBLE)
            )

        bogeys = _bogeys(race, me)
        sentence = N_(
            "is the bogey in the front arc of {vehicle}, in sight and beyond double range?"
        )
        if bogeys and (yield from is_so(race, self, me, sentence, is_ahead)):
            yield self.acts(me)
            return True
        return False


class Siren(Effect):
    title = N_("Siren")
    text = N_(
        "After its attacks, if it is in the bogey's rear arc, the bogey goes down a gear or takes "
        "2 hazards."
    )
    ruling = N_("Range does not matter, and the bogey's owner chooses.")
    words = {"slow": N_("Gear down"), "hazards": N_("2 hazards")}
    measures = True

    def attack_end(self, race: Race, me: Vehicle, fired: tuple[int, ...]) -> Script[None]:
        louder = next((e for e in effects_of(race, me) if isinstance(e, LouderSiren)), None)
        among = rivals(race, me) if louder else _bogeys(race, me)
        sentence = N_("which vehicles have {vehicle} in their rear arc?")
        tailed = yield from which(
            race,
            louder or self,
            me,
            sentence,
            among,
            lambda v: bool(_in_arc(race, v, Edge.REAR, me)),
        )
        for each in tailed:
            yield (louder if louder and not Bogey.is_hunted(each, me) else self).acts(me)
            options = list(self.words) if each.gear > 1 else ["hazards"]
            if (
                yield from pick(race, self, each, N_("what does {vehicle} take?"), options)
            ) == "slow":
                yield from change_gear(race, each, -1, Cause.PART)
            else:
                yield from gain_hazards(race, each, 2, Cause.PART)


class SteelJustice(Effect):
    title = N_("Steel Justice")
    text = N_("2 votes when the bogey wipes out, and 4 when it is wrecked.")
    for_the_team = True

    def wiping_out(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        yield from earn(race, self, me, 2 if Bogey.is_hunted(who, me) else 0)

    def lost(self, race: Race, me: Vehicle, who: Vehicle, is_wrecked: bool) -> Script[None]:
        yield from earn(race, self, me, 4 if is_wrecked and Bogey.is_hunted(who, me) else 0)
