"""What follows from a move: gates, bad ground, collisions, wrecks and explosions.

A wreck makes a move of its own, so these scripts call one another until everything is at rest.
"""

from collections.abc import Callable, Iterable

from hairpin.api import N_, Point, Ruling, Script, choose, roll, ruling
from hairpin_skid import events
from hairpin_skid.board.board import MoveResult, Underfoot
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import PLAIN_DIE, Topic
from hairpin_skid.content.catalogue import Trait, Weight
from hairpin_skid.content.layouts import GROUND_HAZARDS, Kind
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.events import Window
from hairpin_skid.geometry.moves import Move
from hairpin_skid.geometry.paths import LEFT, Stage
from hairpin_skid.position import Drop, Laid, Race, Status, Vehicle, Wreck
from hairpin_skid.rules import collisions
from hairpin_skid.rules.hits import strike
from hairpin_skid.rules.votes import gain_votes
from hairpin_skid.words import _

OFFERED = {Topic.BURN: N_("Burning"), Topic.WIPEOUT: N_("Wipeout"), Topic.WRECK: N_("Wreck")}
EXPLODES_ON = 6
EXPLOSION_DICE = {Weight.LIGHT: 2, Weight.MIDDLE: 4, Weight.HEAVY: 6}


def make_move(race: Race, vehicle: Vehicle, result: MoveResult, window: Window) -> Script[None]:
    """Put the vehicle where the board says, and resolve all that it meets."""
    move, moved = result.move, _as_event(result.move, window)
    if move:
        if moved is events.Interrupted:
            for name in move.hit:
                yield events.InTheWay(vehicle.seat, vehicle.number, name)
        vehicle.pose = move.pose
        race.destroyed += move.smashed
    yield moved(vehicle.seat, vehicle.number, move)
    if moved is events.Slid:
        yield events.EndsSideOn(vehicle.seat, vehicle.number)
    if result.gates and vehicle.in_play:
        yield from pass_gates(race, vehicle, result.gates)
    if race.over:
        return
    if result.off_table:
        yield from leave_table(race, vehicle)
        return
    status = vehicle.status
    if window in (Window.MOVE, Window.FORCED_MOVE):
        yield from ground(race, vehicle, result.underfoot)
    if result.met and vehicle.status is status:
        yield from collision_window(race, vehicle, result.met, window)


def collision_window(
    race: Race, vehicle: Vehicle, met: dict[str, Point], window: Window
) -> Script[None]:
    """Resolve each collision in full. A vehicle that one wrecks has left the rest behind."""
    status = vehicle.status
    yield events.WindowOpened(vehicle.seat, vehicle.number, window)
    while met and vehicle.status is status and not race.over:
        name = yield from choose(vehicle.seat, Topic.ORDER, list(met))
        at, other = met.pop(name), race.named(name)
        if other is None:
            yield from collisions.with_obstacle(race, vehicle, name, at)
            if name in race.destroyed:
                yield events.Destroyed(vehicle.seat, vehicle.number, name)
        elif other.on_table:
            yield from collisions.with_vehicle(race, vehicle, other, at)
        yield from wreck_any(race, (vehicle, other or vehicle))


def _as_event(move: Move | None, window: Window) -> type[events.Moved]:
    if move and move.backed_off:
        return events.BackedOff
    if window in (Window.SPIN, Window.PIVOT):
        return events.Spun if window is Window.SPIN else events.Pivoted
    if move is None:
        return events.Drove
    if move.stopped_on:
        return events.Interrupted if move.stopped_on is Stage.DRIVE else events.SlideStopped
    return events.Slid if move.path.legs[-1].stage is Stage.SIDEWAYS else events.Drove


def pass_gates(race: Race, vehicle: Vehicle, count: int) -> Script[None]:
    for _gate in range(count):
        if race.over:
            return
        vehicle.gates += 1
        if vehicle.gates < len(race.terms.gates):
            yield events.PassedGate(vehicle.seat, vehicle.number, vehicle.gates)
        else:
            race.over, race.winner = True, vehicle.seat
            yield events.Finished(vehicle.seat, vehicle.number)


def leave_table(race: Race, vehicle: Vehicle) -> Script[None]:
    was_in_play, vehicle.status = vehicle.in_play, Status.GONE
    yield events.LeftTable(vehicle.seat, vehicle.number)
    if was_in_play:
        yield from gain_votes(race, vehicle.seat, 1)


def hazards_and_mines(race: Race, underfoot: Underfoot) -> tuple[int, list[Drop]]:
    """The rule **ground**: only the worst is charged. Oil counts as treacherous ground."""
    grounds, mines = list(underfoot.grounds), []
    for drop in underfoot.drops:
        if Trait.TREACHEROUS in race.weapon_of(drop).traits:
            grounds.append(Kind.TREACHEROUS)
        else:
            mines.append(drop)
    return max((GROUND_HAZARDS[kind] for kind in grounds), default=0), mines


def ground(race: Race, vehicle: Vehicle, underfoot: Underfoot) -> Script[None]:
    hazards, mines = hazards_and_mines(race, underfoot)
    if hazards:
        vehicle.hazards += hazards
        yield events.BadGround(vehicle.seat, vehicle.number, hazards)
    for drop in mines:
        race.drops = tuple(other for other in race.drops if other is not drop)
        yield events.HitMines(vehicle.seat, vehicle.number)
        weapon = race.weapon_of(drop)
        layer = race.vehicle(drop.vehicle).seat
        yield from strike(
            vehicle, max(weapon.dice.values()), layer, blast=Trait.BLAST in weapon.traits
        )
    yield from wreck_any(race, (vehicle,))


def forced_move(
    race: Race, vehicle: Vehicle, template: TemplateId, *, leaps: bool = False
) -> Script[None]:
    laid = Laid(template, LEFT, False, vehicle.pose)
    yield events.Forced(vehicle.seat, vehicle.number, laid)
    ignored = board_of(race).touching(vehicle)
    result = yield from board_of(race).drive(vehicle, laid, ignored, leaps)
    yield from make_move(race, vehicle, result, Window.FORCED_MOVE)


def wreck_any(race: Race, vehicles: Iterable[Vehicle]) -> Script[None]:
    for vehicle in vehicles:
        if vehicle.in_play and not vehicle.hull:
            ruled = yield from offer(race, vehicle, Topic.WRECK, lambda each: not each.hull)
            if ruled is Ruling.PLAY:
                yield from wrecked(race, vehicle)
            elif ruled is Ruling.WAIVE:
                vehicle.hull = max(vehicle.hull, 1)


def offer(
    race: Race, vehicle: Vehicle, topic: str, is_due: Callable[[Vehicle], bool]
) -> Script[Ruling | None]:
    """A consequence that a group at its own table may put off or waive."""
    name = race.build(vehicle).name
    before, race.now.reacting = race.now.reacting, vehicle.number
    ruled = yield from ruling(
        race,
        vehicle.seat,
        topic,
        lambda: f"{_(OFFERED[topic])} · {_(name)}",
        lambda: is_due(vehicle),
    )
    race.now.reacting = before
    return ruled


def wrecked(race: Race, vehicle: Vehicle) -> Script[None]:
    vehicle.status = Status.WRECKED
    yield events.Wrecked(vehicle.seat, vehicle.number)
    yield from gain_votes(race, vehicle.seat, 1)
    yield from forced_move(race, vehicle, TemplateId.SHORT)
    vehicle.gear = 1
    vehicle.clear_hazards(vehicle.hazards)
    if vehicle.on_table:
        yield from explosion(race, vehicle)


def explosion(race: Race, vehicle: Vehicle) -> Script[None]:
    explodes = (yield from roll(PLAIN_DIE, by=vehicle.seat)) + sum(vehicle.ammo) >= EXPLODES_ON
    vehicle.status = Status.GONE
    if not explodes:
        race.wrecks += (Wreck(f"wreck-{len(race.wrecks)}", vehicle.number, vehicle.pose),)
        yield events.BurntOut(vehicle.seat, vehicle.number)
        return
    yield events.Exploded(vehicle.seat, vehicle.number)
    caught = yield from board_of(race).caught_in_blast(vehicle)
    for other in caught:
        yield from strike(
            other, EXPLOSION_DICE[race.build(vehicle).type.weight], vehicle.seat, blast=True
        )
    yield from wreck_any(race, caught)
