"""The group's own table, where they lay their own templates and say what came of it."""

from dataclasses import replace

from hairpin.api import Id, Outline, Point, Script, known, report
from hairpin_skid.board import Board, Passage, Shot
from hairpin_skid.catalogue import Trait, Weight
from hairpin_skid.choices import DONE, OBSTACLES, Cover, Met, Topic, obstacle_weight
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.shapes import Pose
from hairpin_skid.layouts import GROUND_HAZARDS, Kind
from hairpin_skid.position import Drop, Laid, Race, Vehicle

SOMEWHERE = Pose(0, 0, 0)
"""The pose of everything on the table."""

_GROUND = {Met.ROUGH: GROUND_HAZARDS[Kind.ROUGH], Met.TREACHEROUS: GROUND_HAZARDS[Kind.TREACHEROUS]}


def mines_option(drop: Drop) -> str:
    return f"mines-{drop.vehicle}-{drop.gun}"


class TableBoard(Board):
    """It never asks for a length or an angle."""

    def deploy(self, race: Race, vehicle: Vehicle) -> Script[Pose]:
        return known(SOMEWHERE)

    def respawn_place(self, race: Race, vehicle: Vehicle) -> Pose | None:
        return SOMEWHERE

    def touching(self, race: Race, vehicle: Vehicle) -> tuple[str, ...]:
        return ()

    def facing(self, vehicle: Vehicle) -> Script[int | None]:
        return known(None)

    def drive(
        self, race: Race, vehicle: Vehicle, laid: Laid, ignored: tuple[str, ...], leaps: bool
    ) -> Script[Passage]:
        return _ask_what_it_met(race, vehicle, vehicle.seat, Topic.MOVE, laid)

    def turn(
        self, race: Race, vehicle: Vehicle, by: int, topic: str, most: int, ignored: tuple[str, ...]
    ) -> Script[Passage | None]:
        return (yield from _ask_what_it_met(race, vehicle, by, topic, None))

    def edge_at(self, race: Race, vehicle: Vehicle, point: Point) -> Script[Edge]:
        race.now.reacting = vehicle.number
        edge = yield from report(
            vehicle.seat, Topic.EDGE, {Edge.FRONT: 2, Edge.SIDE: 2, Edge.REAR: 1}
        )
        race.now.reacting = None
        return edge

    def weight(self, race: Race, obstacle: str) -> Weight:
        weight = obstacle_weight(obstacle)
        assert weight
        return weight

    def attacks(self, race: Race, vehicle: Vehicle, guns: list[int]) -> dict[str, Shot | Outline]:
        found: dict[str, Shot | Outline] = {}
        for index in guns:
            weapon = race.build(vehicle).guns[index].weapon
            if Trait.DROPPED in weapon.traits:
                found[f"{index}:rear"] = ()
            else:
                dice = max(weapon.dice.values())
                rivals = (rival.number for rival in race.rivals(vehicle))
                found |= {f"{index}:{rival}": Shot(dice, False, (rival,)) for rival in rivals}
        return found

    def declare(self, vehicle: Vehicle, options: list[str]) -> Script[str]:
        weights = {DONE: 3.0} | {option: 1 / len(options) for option in options}
        return report(vehicle.seat, Topic.ATTACK, weights)

    def confirm(self, race: Race, vehicle: Vehicle, gun: int, shot: Shot) -> Script[Shot]:
        now, weapon = race.now, race.build(vehicle).guns[gun].weapon
        if not race.vehicles[shot.targets[0]].hull and Trait.SPLASH not in weapon.traits:
            return shot  # An earlier attack has finished the target, so no answer would matter.
        now.aiming = gun, shot.targets[0]
        band = yield from report(vehicle.seat, Topic.RANGE, dict.fromkeys(weapon.dice, 1))
        shot = replace(shot, dice=weapon.dice[band])
        if Trait.INDIRECT not in weapon.traits:
            cover = yield from report(vehicle.seat, Topic.COVER, {Cover.OPEN: 3, Cover.COVER: 1})
            shot = replace(shot, cover=cover is Cover.COVER)
        if Trait.SPLASH in weapon.traits:
            others = yield from _some_vehicles(race, vehicle, Topic.SPLASH, shot.targets)
            shot = replace(shot, targets=(*shot.targets, *(other.number for other in others)))
        now.aiming = None
        return shot

    def caught_in_blast(self, race: Race, vehicle: Vehicle) -> Script[list[Vehicle]]:
        return _some_vehicles(race, vehicle, Topic.BLAST)

    def nearest_gate(self, race: Race, seats: list[int]) -> Script[int | None]:
        running = [seat for seat in seats if race.team(seat)]
        weights: dict[Id, float] = {DONE: 0.1, **dict.fromkeys(running, 1)}
        seat = yield from report(seats[0], Topic.NEAREST, weights)
        return seat if isinstance(seat, int) else None

    def check(self, race: Race, vehicle: Vehicle) -> None:
        """The group can see to that."""


def _ask_what_it_met(
    race: Race, vehicle: Vehicle, by: int, topic: str, laid: Laid | None
) -> Script[Passage]:
    """One thing after another, until there is nothing more. With no template, it only turns."""
    now, passage = race.now, Passage()
    now.reacting, now.placing = vehicle.number, laid
    while True:
        mines = _mines_left(race, passage) if laid else {}
        weights = _could_meet(race, vehicle, passage, drives=laid is not None)
        weights |= dict.fromkeys(mines, 0.3)
        met = yield from report(by, topic, weights)
        if met == DONE:
            break
        now.reported += (met,)
        if met is Met.GATE:
            passage.gates += 1
        elif met is Met.OFF_TABLE:
            passage.off_table = True
        elif met in _GROUND:
            passage.ground = _GROUND[Met(met)]
        elif met in mines:
            passage.mines.append(mines[met])
        else:
            name = f"{met}:{now.reported.count(met)}" if met in passage.met else met
            passage.met[name] = SOMEWHERE[:2]
        if passage.off_table or 0 < len(race.terms.gates) == vehicle.gates + passage.gates:
            break
    now.reacting, now.placing, now.reported = None, None, ()
    return passage


def _mines_left(race: Race, so_far: Passage) -> dict[str, Drop]:
    """Two drops from one gun are equal here, so they are told apart by identity."""
    return {
        mines_option(drop): drop
        for drop in race.drops
        if Trait.TREACHEROUS not in race.weapon_of(drop).traits
        and all(drop is not met for met in so_far.mines)
    }


def _could_meet(race: Race, vehicle: Vehicle, so_far: Passage, *, drives: bool) -> dict[str, float]:
    """The options, with about how often each comes up."""
    others = [other.id for other in race.vehicles if other.on_table and other is not vehicle]
    weights = {DONE: 20.0} | {name: 1 / len(others) for name in others if name not in so_far.met}
    weights |= dict.fromkeys(OBSTACLES, 0.3)
    if race.terms.gates and vehicle.in_play:
        weights[Met.GATE] = 2.5 if drives else 0.1
    if drives:
        weights |= {ground: 1 / cost for ground, cost in _GROUND.items() if cost > so_far.ground}
    return weights | {Met.OFF_TABLE: 0.15}


def _some_vehicles(
    race: Race, source: Vehicle, topic: str, besides: tuple[int, ...] = ()
) -> Script[list[Vehicle]]:
    now = race.now
    now.reacting = source.number
    left = [v for v in race.vehicles if v.in_play and v is not source and v.number not in besides]
    while True:
        names = [each.id for each in left if each.id not in now.reported]
        weights = {DONE: 2.0} | {name: 1 / len(names) for name in names}
        if (name := (yield from report(source.seat, topic, weights))) == DONE:
            break
        now.reported += (name,)
    named, now.reported, now.reacting = now.reported, (), None
    return [each for each in left if each.id in named]
