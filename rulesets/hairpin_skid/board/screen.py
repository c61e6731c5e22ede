"""The table on the screen, where everything is measured."""

from collections.abc import Callable, Sequence

from hairpin.api import Id, Outline, Point, Script, amount, choose, known
from hairpin_skid.board import placing, sights, survey
from hairpin_skid.board.board import Aim, Board, MoveResult
from hairpin_skid.choices import DONE, HANDS, Topic, obstacle_weight
from hairpin_skid.content.catalogue import Range, Weight
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.moves import Move
from hairpin_skid.geometry.rigs import Placed
from hairpin_skid.geometry.shapes import TablePose, overlapping
from hairpin_skid.position import Race, Sentry, Vehicle
from hairpin_skid.underway import Laid, PartQuestion


class ScreenBoard(Board):
    def grid_has_room(self, waiting: list[Vehicle]) -> bool:
        return all(len(placing.free_places(self.race, each)) >= len(waiting) for each in waiting)

    def deploy(self, vehicle: Vehicle) -> Script[TablePose]:
        """Trailers may leave no place on the grid, and it then stands as near as it can."""
        free = placing.free_places(self.race, vehicle)
        if not free:
            return placing.respawn_place(self.race, vehicle) or self.race.terms.grid[0]
        return self.race.terms.grid[(yield from choose(vehicle.seat, Topic.DEPLOY, free))]

    def respawn_place(self, vehicle: Vehicle) -> TablePose | None:
        return placing.respawn_place(self.race, vehicle)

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
        return known(_driven(self.race, vehicle, move))

    def drive_on(self, vehicle: Vehicle, laid: Laid, so_far: MoveResult) -> Script[MoveResult]:
        assert so_far.move
        race, rest = self.race, so_far.move.path.after(so_far.move.travelled)
        move = survey.follow(race, vehicle, rest, race.now.ignored, reverse=laid.reverse)
        return known(_driven(race, vehicle, move))

    def turn(
        self, vehicle: Vehicle, by: int, topic: str, most: int, ignored: tuple[str, ...]
    ) -> Script[MoveResult | None]:
        """The answer is in degrees to the right."""
        now = self.race.now
        before, now.reacting, now.passing = now.reacting, vehicle.number, ignored
        right = yield from amount(by, topic, -most, most, 0)
        now.reacting, now.passing = before, ()
        return (yield from self.turn_by(vehicle, -right, ignored)) if right else None

    def turn_by(
        self, vehicle: Vehicle, degrees: float, ignored: tuple[str, ...]
    ) -> Script[MoveResult]:
        return known(_result(self.race, vehicle, survey.spin(self.race, vehicle, degrees, ignored)))

    def turn_freely(self, vehicle: Vehicle, by: int, most: int) -> Script[MoveResult | None]:
        everything = tuple(each.id for each in self.race.obstructions(vehicle))
        return self.turn(vehicle, by, Topic.SWIVEL, most, everything)

    def pick_place(
        self, by: int, asked: PartQuestion, places: Callable[[], Sequence[Placed]], *, must: bool
    ) -> Script[TablePose | None]:
        now, free = self.race.now, tuple(places())
        if not free:
            return None
        now.asking, now.places = asked, free
        options: list[Id] = [*range(len(free))] if must else [*range(len(free)), DONE]
        index = yield from choose(by, Topic.PLACE, options)
        now.asking, now.places = None, ()
        return free[index][1] if isinstance(index, int) else None

    def which(
        self, asked: PartQuestion, among: Sequence[Vehicle], measure: Callable[[Vehicle], bool]
    ) -> Script[list[Vehicle]]:
        return known(self.could_be(among, measure))

    def could_be(
        self, among: Sequence[Vehicle], measure: Callable[[Vehicle], bool]
    ) -> list[Vehicle]:
        return list(filter(measure, among))

    def edge_at(self, vehicle: Vehicle, point: Point) -> Script[Edge]:
        return known(survey.edge_at(self.race, vehicle, point))

    def weight(self, obstacle: str) -> Weight:
        if obstacle in self.race.terms.terrain:
            return self.race.terms.terrain[obstacle].weight
        for wreck in self.race.wrecks:
            if wreck.id == obstacle:
                return self.race.terms.builds[wreck.vehicle].type.weight
        return obstacle_weight(obstacle) or Weight.LIGHT

    def aims(self, vehicle: Vehicle, gun: int, *, swung: bool = False) -> list[Aim]:
        return sights.aims(self.race, vehicle, gun, swung=swung)

    def sentries_in_arc(self, vehicle: Vehicle, gun: int) -> list[Sentry]:
        return sights.sentries_in_arc(self.race, vehicle, gun)

    def destructibles_near(self, vehicle: Vehicle, reach: float) -> list[str]:
        shape, things = self.race.shape(vehicle).shape, self.race.obstructions(vehicle)
        return [
            each.id for each in things if each.destructible and each.shape.dwithin(shape, reach)
        ]

    def is_in_smoke(self, vehicle: Vehicle) -> bool:
        return any(
            overlapping(*each, sights.smoke(self.race)) for each in self.race.bodies(vehicle)
        )

    def drop_places(self, vehicle: Vehicle, gun: int, *, thrown: bool) -> dict[str, Outline]:
        race, mounted = self.race, self.race.gun(vehicle, gun)
        places = {
            side: sights.drop_outline(race, vehicle, mounted, left=side == "left")
            for side in (("left", "right") if mounted.edge is Edge.SIDE else ("rear",))
        }
        return places | sights.thrown_outlines(race, vehicle, mounted) if thrown else places

    def declare(self, vehicle: Vehicle, options: list[str], uses: list[str]) -> Script[str]:
        return choose(vehicle.seat, Topic.ATTACK, [*options, DONE, *uses], DONE)

    def range_of(self, aim: Aim) -> Script[Range]:
        return known(sights.range_of(self.race, aim))

    def in_cover(self, aim: Aim) -> Script[bool]:
        assert aim.sight
        return known(aim.sight.cover)

    def under_burst(self, aim: Aim) -> Script[list[Aim]]:
        return known(sights.under_burst(self.race, aim))

    def caught_in_blast(self, vehicle: Vehicle) -> Script[list[Vehicle]]:
        return known(sights.caught_in_blast(self.race, vehicle))

    def scatter(self, around: Sequence[Point], count: int, spacing: float) -> list[Point]:
        return placing.scatter(self.race, around, count, spacing)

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


def _driven(race: Race, vehicle: Vehicle, move: Move) -> MoveResult:
    result = _result(race, vehicle, move)
    result.underfoot = survey.underfoot(race, vehicle, move)
    if race.loot:
        result.loot = survey.loot_met(race, vehicle, move)
    if race.sentries:
        result.sentries = survey.sentries_covering(race, vehicle, move)
    return result
