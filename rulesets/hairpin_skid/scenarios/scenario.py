"""What every scenario says, and what it says unless it has a rule of its own."""

from abc import ABC, abstractmethod
from typing import ClassVar

from hairpin.api import Point, Script, known
from hairpin_skid.board.board import MoveResult
from hairpin_skid.content.layouts import Arena
from hairpin_skid.geometry.shapes import ORIGIN, TablePose
from hairpin_skid.position import Race, Status, Vehicle

TURRET_DICE = 2


class ScenarioRules(ABC):
    """It keeps nothing of its own: all that changes is in the race."""

    respawns: ClassVar[bool] = True
    loot: ClassVar[str] = ""
    """The picture of what lies on the table to be driven over, if anything does."""

    def set_out(self, race: Race) -> None:
        """Before deployment. An arena's turrets are sentry guns that belong to nobody."""
        options, table = race.terms.options, race.terms.table
        if isinstance(table, Arena):
            places = [TablePose(x, y, 0) for x, y in table.turrets]
            for pose in [ORIGIN] * options.turrets if options.at_the_table else places:
                race.set_up_sentry(None, pose, TURRET_DICE)

    def welcome(self, race: Race, seat: int) -> None:  # noqa: B027
        """For a player who joins late."""

    def farewell(self, race: Race, seat: int) -> None:
        """A player who retires from a real table puts back any loot."""
        race.loot += (ORIGIN[:2],) * loot_of(race, seat)
        for vehicle in race.fleet(seat):
            vehicle.loot = 0

    def allows_shooting(self, gates_passed: int) -> bool:
        return True

    def after_move(self, race: Race, vehicle: Vehicle, result: MoveResult) -> Script[None]:
        """For a vehicle that can score, and has passed a gate or met some loot."""
        return known(None)

    def on_loss(self, race: Race, vehicle: Vehicle) -> Script[None]:
        return known(None)

    def judge(self, race: Race) -> Script[None]:
        """After each activation. It may end the game."""
        return known(None)

    @abstractmethod
    def score(self, race: Race, seat: int) -> tuple[float, float]:
        """The rule **round-limit**: the highest wins."""

    def break_tie(self, race: Race, seats: list[int]) -> Script[int | None]:
        return known(None)

    def goals(self, race: Race, vehicle: Vehicle) -> list[Point]:
        """What a bot makes for, where there are no gates. The nearest will do."""
        return [rival.pose[:2] for rival in race.rivals(vehicle) if not rival.is_drone]


def hull_left(race: Race, seat: int) -> int:
    return sum(each.hull for each in race.fleet(seat) if each.status is not Status.GONE)


def take_loot(race: Race, result: MoveResult) -> int:
    """Off the table. Returns how much."""
    race.loot = tuple(at for index, at in enumerate(race.loot) if index not in result.loot)
    return len(result.loot)


def loot_of(race: Race, seat: int) -> int:
    return sum(vehicle.loot for vehicle in race.fleet(seat))
