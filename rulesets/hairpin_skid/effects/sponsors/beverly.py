"""Beverly: one living vehicle, and its ghosts."""

from hairpin.api import N_, Script
from hairpin_skid.choices import PRICES, Favour
from hairpin_skid.effects.common import earn, named, pick, rivals, which
from hairpin_skid.geometry.shapes import Obstruction
from hairpin_skid.happenings import Drive
from hairpin_skid.moments import Condition, Effect, Span
from hairpin_skid.position import Race, Status, Vehicle
from hairpin_skid.rules.verbs import mend_hull


class GhostRider(Condition):
    """Every vehicle of the team has the rule, and it is a ghost while it is `given` it too."""

    title = N_("Ghost Rider")
    text = N_(
        "A ghost and other vehicles pass through each other. It has no collisions, neither shoots "
        "nor is shot, and cannot score."
    )
    ruling = N_("Terrain stops a ghost, and it must end each move clear. It passes no gates.")
    span = Span.LIFE

    def passes(self, race: Race, me: Vehicle, thing: Obstruction) -> bool:
        return self.is_passed(race, me) and race.named(thing.id) is not None

    def is_passed(self, race: Race, me: Vehicle) -> bool:
        return bool(self.given(me))

    def collides(self, race: Race, me: Vehicle, it_does: bool) -> bool:
        return it_does and not self.given(me)

    def takes_part_in_shooting(self, race: Race, me: Vehicle, it_does: bool) -> bool:
        return it_does and not self.given(me)

    def scores(self, race: Race, me: Vehicle, it_does: bool) -> bool:
        return it_does and not self.given(me)


def _living(race: Race, seat: int) -> list[Vehicle]:
    return [each for each in race.runners(seat) if not GhostRider.given(each)]


class GraveyardShift(Effect):
    title = N_("Graveyard Shift")
    text = N_("As the game starts, all of the team but one become ghosts.")
    for_the_team = True

    def game_start(self, race: Race, me: Vehicle) -> Script[None]:
        team = sorted(race.runners(me.seat), key=lambda each: -race.build(each).points)
        if len(team) < 2:
            return
        sentence = N_("which vehicle stays among the living?")
        living = named(race, (yield from pick(race, self, me, sentence, [v.id for v in team])))
        yield self.acts(living)
        for each in team:
            if each is not living:
                living.loot, each.loot = living.loot + each.loot, 0
                yield GhostRider.give(each)


class SoulAnchor(Effect):
    title = N_("Soul Anchor")
    text = N_("If only ghosts are left in play, they all leave the table.")
    ruling = N_("That is checked as an activation ends, and earns no votes.")
    for_the_team = True

    def activation_end(self, race: Race, me: Vehicle, who: Vehicle) -> Script[None]:
        if not _living(race, me.seat):
            for ghost in race.runners(me.seat):
                ghost.status = Status.GONE
                yield self.acts(ghost)


class AtTheCrossroads(Effect):
    title = N_("At the Crossroads")
    text = N_("It can respawn for 1 vote, as a ghost.")
    ruling = N_("A living friend must be in play.")

    def respawn_price(self, race: Race, me: Vehicle) -> int | None:
        return 1 if _living(race, me.seat) else None

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        yield self.acts(me)
        yield GhostRider.give(me)


class Inexorable(Effect):
    title = N_("Inexorable")
    text = N_("It can respawn even in an arena, and even while friends are in play.")

    def respawn_price(self, race: Race, me: Vehicle) -> int | None:
        return PRICES[Favour.RESPAWN]

    def use(self, race: Race, me: Vehicle, *details: str) -> Script[None]:
        yield self.acts(me)


class Souls(Condition):
    title = N_("Souls")
    text = N_("It carries souls, to be cashed at a living friend.")
    shows_its_count = True
    span = Span.LIFE


class SoulHarvest(Effect):
    title = N_("Soul Harvest")
    text = N_(
        "It gains a soul whenever its template touches a rival. When it touches a living friend, "
        "each soul becomes 1 vote or mends 2 hull."
    )
    ruling = N_("The hull that is mended is the friend's.")
    words = {"votes": N_("Votes"), "hull": N_("Hull")}
    measures = True

    def after_move(self, race: Race, me: Vehicle, drive: Drive) -> Script[None]:
        def is_touched(other: Vehicle) -> bool:
            assert drive.move
            templates = drive.move.path.covered(race.build(me).body, me.pose, [race.shape(other)])
            return bool(templates) or other.id in drive.move.hit

        living = [each for each in _living(race, me.seat) if each is not me]
        sentence = N_("which vehicles did the template of {vehicle} touch?")
        touched = yield from which(
            race, self, me, sentence, [*rivals(race, me), *living], is_touched
        )
        if reaped := sum(each.seat != me.seat for each in touched):
            yield self.acts(me)
            yield Souls.give(me, Souls.given(me) + reaped)
        friend = next((each for each in touched if each.seat == me.seat), None)
        if friend and (souls := Souls.given(me)):
            Souls.give(me, 0)
            options = ["hull", "votes"] if friend.hull < race.build(friend).hull else ["votes"]
            if (yield from pick(race, self, me, N_("what do you take?"), options)) == "votes":
                yield from earn(race, self, me, souls)
            else:
                yield self.acts(me)
                yield from mend_hull(race, friend, 2 * souls)
