"""The rule **roadkill**: whoever has run down most zombies when the last one falls wins."""

from collections.abc import Sequence

from hairpin.api import Point, Script
from hairpin_skid import events
from hairpin_skid.board.board import MoveResult
from hairpin_skid.board.in_use import board_of
from hairpin_skid.content.layouts import Arena
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.scenarios.scenario import ScenarioRules, loot_of, take_loot

ZOMBIES_EACH = 10
SPILLED = 5


def gathering(size: Point, haunts: Sequence[Point]) -> tuple[Sequence[Point], float]:
    """What zombies stand round, and how far apart. With no haunts, they fill the middle."""
    return (haunts, 60) if haunts else ([(size[0] / 2, size[1] / 2)], 70)


class Roadkill(ScenarioRules):
    loot = "zombie"

    def set_out(self, race: Race) -> None:
        super().set_out(race)
        _raise_zombies(race, ZOMBIES_EACH * race.seats)

    def welcome(self, race: Race, seat: int) -> None:
        _raise_zombies(race, ZOMBIES_EACH)

    def after_move(self, race: Race, vehicle: Vehicle, result: MoveResult) -> Script[None]:
        count = take_loot(race, result)
        vehicle.loot += count
        yield events.RanOver(vehicle.seat, vehicle.number, count, len(race.loot))
        if not race.loot:
            yield from _finish(race, vehicle.seat)

    def judge(self, race: Race) -> Script[None]:
        """A referee may have taken the last one away."""
        if not race.loot:
            yield from _finish(race, None)

    def on_loss(self, race: Race, vehicle: Vehicle) -> Script[None]:
        """They are the team's: the vehicle's own go first, and then its friends'."""
        if not (count := min(loot_of(race, vehicle.seat), SPILLED)):
            return
        owed = count
        for each in (vehicle, *race.fleet(vehicle.seat)):
            taken = min(each.loot, owed)
            each.loot, owed = each.loot - taken, owed - taken
        race.loot += tuple(board_of(race).scatter([vehicle.pose[:2]], count, 36))
        yield events.Spilled(vehicle.seat, vehicle.number, count)

    def score(self, race: Race, seat: int) -> tuple[float, float]:
        return loot_of(race, seat), 0

    def goals(self, race: Race, vehicle: Vehicle) -> list[Point]:
        return list(race.loot)


def _finish(race: Race, last_taker: int | None) -> Script[None]:
    """A leader who took the last zombie beats those who are level. Any other tie is a draw."""
    counts = [loot_of(race, seat) for seat in range(race.seats)]
    leaders = [seat for seat, count in enumerate(counts) if count == max(counts)]
    leaders = [seat for seat in leaders if seat == last_taker] or leaders
    race.over, race.winner = True, leaders[0] if len(leaders) == 1 else None
    yield events.LastZombie(race.winner)


def _raise_zombies(race: Race, count: int) -> None:
    table = race.terms.table
    assert isinstance(table, Arena)
    around, spacing = gathering(table.size, table.haunts)
    race.loot += tuple(board_of(race).scatter(around, count, spacing))
