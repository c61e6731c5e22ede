"""The table on the screen, where everything is measured."""

from hairpin.api import Outline, Point, Script, amount, choose, known
from hairpin_skid.board import survey
from hairpin_skid.board.board import Aim, Board, MoveResult
from hairpin_skid.choices import DONE, HANDS, Topic
from hairpin_skid.content.catalogue import Range, Weight
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.moves import Move
from hairpin_skid.geometry.shapes import TablePose
from hairpin_skid.position import Laid, Race, Vehicle


class ScreenBoard(Board):
    def grid_has_room(self, waiting: list[Vehicle]) -> bool:
        return all(len(survey.free_places(self.race, each)) >= len(waiting) for each in waiting)

    def deploy(self, vehicle: Vehicle) -> Script[TablePose]:
        free = survey.free_places(self.race, vehicle)
        return self.race.terms.grid[(yield from choose(vehicle.seat, Topic.DEPLOY, free))]

    def respawn_place(self, vehicle: Vehicle) -> TablePose | None:
        return survey.respawn_place(self.race, vehicle)

    def touching(self, vehicle: Vehicle) -> tuple[str, ...]:
        return survey.touching(self.race, vehicle)

    def leads_off_the_table(self, vehicle: Vehicle, laid: Laid) -> bool:
        race = self.race
        if not race.terms.options.previews:
            return False
        (width, depth), (x, y, _heading) = race.terms.table.size, laid.start
        reach = survey.path_of(race, vehicle, laid).length + race.build(vehicle).body.reach
        if min(x, y, width - x, depth - y) > reach:
            return False
        move = survey.drive(race, vehicle, laid, race.now.ignored)
        return race.is_off_table(vehicle, move.pose) and not survey.finishes(race, vehicle, move)

    def facing(self, vehicle: Vehicle) -> Script[int | None]:
        return HANDS[(yield from choose(vehicle.seat, Topic.FACING, list(HANDS)))]

    def drive(
        self, vehicle: Vehicle, laid: Laid, ignored: tuple[str, ...], leaps: bool
    ) -> Script[MoveResult]:
        move = survey.drive(self.race, vehicle, laid, ignored, leaps=leaps)
        result = _result(self.race, vehicle, move)
        result.underfoot = survey.underfoot(self.race, vehicle, move)
        return known(result)

    def turn(
        self, vehicle: Vehicle, by: int, topic: str, most: int, ignored: tuple[str, ...]
    ) -> Script[MoveResult | None]:
        """The answer is in degrees to the right."""
        right = yield from amount(by, topic, -most, most, 0)
        return (
            _result(self.race, vehicle, survey.spin(self.race, vehicle, -right, ignored))
            if right
            else None
        )

    def edge_at(self, vehicle: Vehicle, point: Point) -> Script[Edge]:
        return known(survey.edge_at(self.race, vehicle, point))

    def weight(self, obstacle: str) -> Weight:
        if obstacle in self.race.terms.terrain:
            return self.race.terms.terrain[obstacle].weight
        number = next(wreck.vehicle for wreck in self.race.wrecks if wreck.id == obstacle)
        return self.race.terms.builds[number].type.weight

    def aims(self, vehicle: Vehicle, gun: int) -> list[Aim]:
        return survey.aims(self.race, vehicle, gun)

    def drop_places(self, vehicle: Vehicle, gun: int) -> dict[str, Outline]:
        mounted = self.race.build(vehicle).guns[gun]
        return {
            side: survey.drop_outline(self.race, vehicle, mounted, left=side == "left")
            for side in (("left", "right") if mounted.edge is Edge.SIDE else ("rear",))
        }

    def declare(self, vehicle: Vehicle, options: list[str]) -> Script[str]:
        return choose(vehicle.seat, Topic.ATTACK, [*options, DONE], DONE)

    def range_of(self, aim: Aim) -> Script[Range]:
        return known(survey.range_of(self.race, aim))

    def in_cover(self, aim: Aim) -> Script[bool]:
        assert aim.sight
        return known(aim.sight.cover)

    def under_burst(self, aim: Aim) -> Script[list[Vehicle]]:
        return known(survey.under_burst(self.race, aim))

    def caught_in_blast(self, vehicle: Vehicle) -> Script[list[Vehicle]]:
        return known(survey.caught_in_blast(self.race, vehicle))

    def nearest_gate(self, seats: list[int]) -> Script[int | None]:
        """Here, those that seem level are level."""
        return known(None)


def _result(race: Race, vehicle: Vehicle, move: Move) -> MoveResult:
    return MoveResult(
        move,
        survey.contacts_of(race, vehicle, move),
        survey.gates_passed(race, vehicle, move),
        race.is_off_table(vehicle, move.pose),
    )
