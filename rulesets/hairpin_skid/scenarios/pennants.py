"""The rule **pennants**: each team starts with one, and a vehicle that has two wins."""

from hairpin.api import Point, Script
from hairpin_skid import events
from hairpin_skid.board.board import MoveResult
from hairpin_skid.board.in_use import board_of
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.scenarios.scenario import ScenarioRules, hull_left, loot_of, take_loot

TO_WIN = 2


class Pennants(ScenarioRules):
    loot = "pennant"

    def set_out(self, race: Race) -> None:
        super().set_out(race)
        for seat in range(race.seats):
            self.welcome(race, seat)

    def welcome(self, race: Race, seat: int) -> None:
        race.fleet(seat)[0].loot = 1

    def after_move(self, race: Race, vehicle: Vehicle, result: MoveResult) -> Script[None]:
        vehicle.loot += take_loot(race, result)
        yield events.TookPennant(vehicle.seat, vehicle.number)
        yield from self.judge(race)

    def on_loss(self, race: Race, vehicle: Vehicle) -> Script[None]:
        if count := vehicle.loot:
            race.loot += tuple(board_of(race).scatter([vehicle.pose.point(0, 45)], count, 20))
            vehicle.loot = 0
            yield events.DroppedPennant(vehicle.seat, vehicle.number)

    def judge(self, race: Race) -> Script[None]:
        for vehicle in race.vehicles:
            if vehicle.loot >= TO_WIN and not race.over:
                race.over, race.winner = True, vehicle.seat
                yield events.TwoPennants(vehicle.seat, vehicle.number)

    def score(self, race: Race, seat: int) -> tuple[float, float]:
        return loot_of(race, seat), hull_left(race, seat)

    def goals(self, race: Race, vehicle: Vehicle) -> list[Point]:
        """A loose pennant, a friend that has the other, or else a rival that has one."""
        bearers = [v for v in race.vehicles if v.loot and v.in_play and v is not vehicle]
        friends = [each for each in bearers if each.seat == vehicle.seat and vehicle.loot]
        rivals = [each for each in bearers if each.seat != vehicle.seat]
        places = list(race.loot) or [each.pose[:2] for each in friends or rivals]
        return places or super().goals(race, vehicle)
