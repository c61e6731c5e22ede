"""The rule **race**: through the gates in order, and then the finish."""

from math import dist

from hairpin.api import Script
from hairpin_skid import events
from hairpin_skid.board.board import MoveResult
from hairpin_skid.board.in_use import board_of
from hairpin_skid.moments import Effect, figure
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.scenarios.scenario import ScenarioRules


class GateRace(ScenarioRules):
    def allows_shooting(self, gates_passed: int) -> bool:
        return gates_passed > 0

    def after_move(self, race: Race, vehicle: Vehicle, result: MoveResult) -> Script[None]:
        for _gate in range(result.gates):
            if race.over:
                return
            vehicle.gates += 1
            if vehicle.gates < len(race.terms.gates):
                yield events.PassedGate(vehicle.seat, vehicle.number, vehicle.gates)
            else:
                race.over, race.winner = True, vehicle.seat
                yield events.Finished(vehicle.seat, vehicle.number)

    def score(self, race: Race, seat: int) -> tuple[float, float]:
        """Gates passed, and nearness to the next."""
        gates = race.terms.gates

        def progress(vehicle: Vehicle) -> tuple[float, float]:
            if vehicle.gates == len(gates) or not vehicle.in_play:
                return vehicle.gates, -1e6
            return vehicle.gates, -round(dist(vehicle.pose[:2], gates[vehicle.gates][:2]), 1)

        scoring = (v for v in race.fleet(seat) if figure(race, v, Effect.scores, True))
        return max(map(progress, scoring), default=(0, -1e6))

    def break_tie(self, race: Race, seats: list[int]) -> Script[int | None]:
        return board_of(race).nearest_gate(seats)
