"""The group's own table, where they lay their own templates and say what came of it."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from hairpin.api import Id, Outline, Point, Script, known, report
from hairpin_skid.board.board import Aim, Board, MoveResult
from hairpin_skid.choices import DONE, OBSTACLES, Cover, Met, Topic, obstacle_weight
from hairpin_skid.content.catalogue import Range, Weight
from hairpin_skid.content.layouts import GROUND_HAZARDS, Kind
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.rigs import Placed
from hairpin_skid.geometry.shapes import TablePose
from hairpin_skid.position import Drop, Race, Sentry, Vehicle
from hairpin_skid.underway import Laid, PartQuestion

_T = TypeVar("_T")

SOMEWHERE = TablePose(0, 0, 0)
"""The pose of everything on the table."""

_GROUNDS: dict[str, Kind] = {Met.ROUGH: Kind.ROUGH, Met.TREACHEROUS: Kind.TREACHEROUS}


def mines_option(drop: Drop) -> str:
    return f"mines-{drop.vehicle}-{drop.gun}"


def in_range_option(sentry: Sentry) -> str:
    return f"near-{sentry.id}"


class TableBoard(Board):
    """It never asks for a length or an angle."""

    def grid_has_room(self, waiting: list[Vehicle]) -> bool:
        return True

    def deploy(self, vehicle: Vehicle) -> Script[TablePose]:
        return known(SOMEWHERE)

    def respawn_place(self, vehicle: Vehicle) -> TablePose | None:
        return SOMEWHERE

    def touching(self, vehicle: Vehicle) -> tuple[str, ...]:
        return ()

    def facing(self, vehicle: Vehicle) -> Script[int | None]:
        return known(None)

    def drive(
        self, vehicle: Vehicle, laid: Laid, ignored: tuple[str, ...], leaps: bool
    ) -> Script[MoveResult]:
        return _ask_what_it_met(self.race, vehicle, vehicle.seat, Topic.MOVE, laid)

    def turn(
        self, vehicle: Vehicle, by: int, topic: str, most: int, ignored: tuple[str, ...]
    ) -> Script[MoveResult | None]:
        return (yield from _ask_what_it_met(self.race, vehicle, by, topic, None))

    def drive_on(self, vehicle: Vehicle, laid: Laid, so_far: MoveResult) -> Script[MoveResult]:
        return self.drive(vehicle, laid, (), leaps=False)

    def turn_by(
        self, vehicle: Vehicle, degrees: float, ignored: tuple[str, ...]
    ) -> Script[MoveResult]:
        return _ask_what_it_met(self.race, vehicle, vehicle.seat, Topic.SWIVEL, None)

    def turn_freely(self, vehicle: Vehicle, by: int, most: int) -> Script[MoveResult | None]:
        return known(None)

    def pick_place(
        self, by: int, asked: PartQuestion, places: Callable[[], Sequence[Placed]], *, must: bool
    ) -> Script[TablePose | None]:
        return known(SOMEWHERE)

    def which(
        self, asked: PartQuestion, among: Sequence[Vehicle], measure: Callable[[Vehicle], bool]
    ) -> Script[list[Vehicle]]:
        """Nothing is asked twice while the vehicles stand still."""
        now = self.race.now
        said = {number for question, number, _is_so in now.measured if question == asked}
        if new := [each for each in among if each.number not in said]:
            before, now.asking = now.asking, asked
            source = self.race.vehicle(asked.vehicle)
            named = yield from _some_vehicles(self.race, source, Topic.WHICH, new)
            now.asking = before
            now.measured += tuple((asked, each.number, each in named) for each in new)
        return [each for each in among if (asked, each.number, True) in now.measured]

    def could_be(
        self, among: Sequence[Vehicle], measure: Callable[[Vehicle], bool]
    ) -> list[Vehicle]:
        return list(among)

    def edge_at(self, vehicle: Vehicle, point: Point) -> Script[Edge]:
        self.race.now.reacting = vehicle.number
        edge = yield from report(
            vehicle.seat, Topic.EDGE, {Edge.FRONT: 2, Edge.SIDE: 2, Edge.REAR: 1}
        )
        self.race.now.reacting = None
        return edge

    def weight(self, obstacle: str) -> Weight:
        return obstacle_weight(obstacle) or Weight.LIGHT

    def aims(self, vehicle: Vehicle, gun: int, *, swung: bool = False) -> list[Aim]:
        return [Aim(vehicle, gun, rival) for rival in self.race.rivals(vehicle)]

    def sentries_in_arc(self, vehicle: Vehicle, gun: int) -> list[Sentry]:
        return [each for each in self.race.standing_sentries() if each.seat != vehicle.seat]

    def drop_places(self, vehicle: Vehicle, gun: int, *, thrown: bool) -> dict[str, Outline]:
        return {"rear": ()}

    def declare(self, vehicle: Vehicle, options: list[str], uses: list[str]) -> Script[str]:
        weights = {DONE: 3.0} | {option: 1 / len(options) for option in options}
        return report(vehicle.seat, Topic.ATTACK, weights | {use: 0.5 / len(uses) for use in uses})

    def range_of(self, aim: Aim) -> Script[Range]:
        ranges = dict.fromkeys(self.race.weapon(aim.shooter, aim.gun).dice, 1)
        return self._about(aim, report(aim.shooter.seat, Topic.RANGE, ranges))

    def in_cover(self, aim: Aim) -> Script[bool]:
        question = report(aim.shooter.seat, Topic.COVER, {Cover.OPEN: 3, Cover.COVER: 1})
        return (yield from self._about(aim, question)) is Cover.COVER

    def under_burst(self, aim: Aim) -> Script[list[Aim]]:
        others = [v for v in self.race.vehicles if v.in_play and v not in (aim.shooter, aim.target)]
        question = _some_vehicles(self.race, aim.shooter, Topic.SPLASH, others)
        return [aim, *(aim._replace(target=v) for v in (yield from self._about(aim, question)))]

    def caught_in_blast(self, vehicle: Vehicle) -> Script[list[Vehicle]]:
        others = [each for each in self.race.vehicles if each.in_play and each is not vehicle]
        return _some_vehicles(self.race, vehicle, Topic.BLAST, others)

    def scatter(self, around: Sequence[Point], count: int, spacing: float) -> list[Point]:
        return [SOMEWHERE[:2]] * count

    def nearest_gate(self, seats: list[int]) -> Script[int | None]:
        running = [seat for seat in seats if self.race.runners(seat)]
        weights: dict[Id, float] = {DONE: 0.1, **dict.fromkeys(running, 1)}
        seat = yield from report(seats[0], Topic.NEAREST, weights)
        return seat if isinstance(seat, int) else None

    def _about(self, aim: Aim, question: Script[_T]) -> Script[_T]:
        """Ask with the shot on show, so that the question can name its weapon and target."""
        self.race.now.aiming = aim.gun, aim.target.number
        answer = yield from question
        self.race.now.aiming = None
        return answer


def _ask_what_it_met(
    race: Race, vehicle: Vehicle, by: int, topic: str, laid: Laid | None
) -> Script[MoveResult]:
    """One thing after another, until there is nothing more. With no template, it only turns."""
    now, result = race.now, MoveResult()
    now.reacting, now.placing = vehicle.number, laid
    while True:
        mines = _mines_left(race, result) if laid else {}
        weights = _could_meet(race, vehicle, result, drives=laid is not None)
        sentries = _sentries_left(race, vehicle, result) if laid else {}
        weights |= dict.fromkeys((*mines, *sentries), 0.3)
        met = yield from report(by, topic, weights)
        if met == DONE:
            break
        now.reported += (met,)
        if met is Met.GATE:
            result.gates += 1
        elif met is Met.OFF_TABLE:
            result.off_table = True
        elif met in _GROUNDS:
            result.underfoot.grounds.append(_GROUNDS[met])
        elif met is Met.LOOT:
            result.loot.append(len(result.loot))
        elif met in sentries:
            result.sentries.append(sentries[met])
        elif met in mines:
            result.underfoot.drops.append(mines[met])
        else:
            name = f"{met}:{now.reported.count(met)}" if met in result.met else met
            result.met[name] = SOMEWHERE[:2]
        finished = race.terms.gates and vehicle.gates + result.gates == len(race.terms.gates)
        if result.off_table or finished:
            break
    now.reacting, now.placing, now.reported = None, None, ()
    return result


def _mines_left(race: Race, so_far: MoveResult) -> dict[str, Drop]:
    """Two drops from one gun are equal here, so they are told apart by identity."""
    return {
        mines_option(drop): drop
        for drop in race.drops
        if not race.weapon_of(drop).is_just_bad_ground
        and all(drop is not met for met in so_far.underfoot.drops)
    }


def _sentries_left(race: Race, vehicle: Vehicle, so_far: MoveResult) -> dict[str, Sentry]:
    return {
        in_range_option(each): each
        for each in race.standing_sentries()
        if each.seat != vehicle.seat and each not in so_far.sentries
    }


def _could_meet(
    race: Race, vehicle: Vehicle, so_far: MoveResult, *, drives: bool
) -> dict[str, float]:
    """The options, with about how often each comes up."""
    others = [other.id for other in race.vehicles if other.on_table and other is not vehicle]
    weights = {DONE: 20.0} | {name: 1 / len(others) for name in others if name not in so_far.met}
    weights |= dict.fromkeys(OBSTACLES, 0.3)
    weights |= {each.id: 0.1 for each in race.standing_sentries() if each.id not in so_far.met}
    if drives and vehicle.in_play and len(so_far.loot) < len(race.loot):
        weights[Met.LOOT] = 6
    if race.terms.gates and vehicle.in_play:
        weights[Met.GATE] = 2.5 if drives else 0.1
    if drives:
        worst = max((GROUND_HAZARDS[kind] for kind in so_far.underfoot.grounds), default=0)
        for option, kind in _GROUNDS.items():
            if GROUND_HAZARDS[kind] > worst:
                weights[option] = 1 / GROUND_HAZARDS[kind]
    return weights | {Met.OFF_TABLE: 0.15}


def _some_vehicles(
    race: Race, source: Vehicle, topic: str, left: Sequence[Vehicle]
) -> Script[list[Vehicle]]:
    now = race.now
    now.reacting = source.number
    while True:
        names = [each.id for each in left if each.id not in now.reported]
        weights = {DONE: 2.0} | {name: 1 / len(names) for name in names}
        if (name := (yield from report(source.seat, topic, weights))) == DONE:
            break
        now.reported += (name,)
    named, now.reported, now.reacting = now.reported, (), None
    return [each for each in left if each.id in named]
