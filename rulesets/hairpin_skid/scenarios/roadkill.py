"""The rule **roadkill**: whoever has run down most zombies when the last one falls wins."""

from math import sqrt

from hairpin.api import Point, Script
from hairpin_skid import events
from hairpin_skid.board.board import MoveResult
from hairpin_skid.board.in_use import board_of
from hairpin_skid.content.layouts import Arena
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.scenarios.scenario import ScenarioRules, loot_of, nearness, take_loot

ZOMBIES_EACH = 10
SPILLED = 5


class Roadkill(ScenarioRules):
    loot = "zombie"

    def set_out(self, race: Race) -> None:
        super().set_out(race)
        table = race.terms.table
        assert isinstance(table, Arena)
        haunts = table.haunts or [(table.size[0] / 2, table.size[1] / 2)]
        spacing = 45 if table.haunts else 70
        race.loot = tuple(board_of(race).scatter(haunts, ZOMBIES_EACH * race.seats, spacing))

    def after_move(self, race: Race, vehicle: Vehicle, result: MoveResult) -> Script[None]:
        count = take_loot(race, result)
        vehicle.loot += count
        yield events.RanOver(vehicle.seat, vehicle.number, count, len(race.loot))
        if not race.loot:
            counts = [loot_of(race, seat) for seat in range(race.seats)]
            race.over = True
            race.winner = counts.index(max(counts)) if counts.count(max(counts)) == 1 else None
            yield events.LastZombie(race.winner)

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

    def lead(self, race: Race, seat: int) -> float:
        placed = sum(nearness(each, list(race.loot)) for each in race.runners(seat))
        return (loot_of(race, seat) + 3 * placed) / (1 + sqrt(len(race.loot)))
