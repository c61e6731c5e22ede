"""What follows from a move: gates, bad ground, collisions, wrecks and explosions.

A wreck makes a move of its own, so these scripts call one another until everything is at rest.
"""

from collections.abc import Callable, Iterable, Sequence

from hairpin.api import N_, Point, Ruling, Script, choose, roll, ruling
from hairpin_skid import events
from hairpin_skid.board.board import MoveResult, Underfoot
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import PLAIN_DIE, Cause, Topic
from hairpin_skid.content.catalogue import Trait
from hairpin_skid.content.layouts import GROUND_HAZARDS, Kind
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.events import Window
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.moves import Move
from hairpin_skid.geometry.paths import LEFT, Stage
from hairpin_skid.happenings import Shot
from hairpin_skid.moments import Effect, at, effects_of, everyone, figure, logged, rule_of
from hairpin_skid.position import Drop, Race, Sentry, Status, Vehicle
from hairpin_skid.rules import collisions
from hairpin_skid.rules.hits import strike
from hairpin_skid.rules.parts import ignored_by, passed_by_parts
from hairpin_skid.rules.verbs import come_to_rest, gain_hazards, gain_votes, weight_of
from hairpin_skid.scenarios.in_play import scenario_of
from hairpin_skid.underway import Laid
from hairpin_skid.words import _

OFFERED = {Topic.BURN: N_("Burning"), Topic.WIPEOUT: N_("Wipeout"), Topic.WRECK: N_("Wreck")}
EXPLODES_ON = 6
EXPLOSION_DICE = (2, 4, 6)
"""By weight, from light to heavy."""


def make_move(race: Race, vehicle: Vehicle, result: MoveResult, window: Window) -> Script[None]:
    """Put the vehicle where the board says, and resolve all that it meets."""
    yield from _arrive(race, vehicle, result.move, window)
    if (result.gates or result.loot) and can_score(race, vehicle):
        yield from scenario_of(race).after_move(race, vehicle, result)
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
    if result.underfoot.drops:
        yield from lingering(race, vehicle, result.underfoot)
    for sentry in () if race.now.goes_on else result.sentries:
        yield from sentry_fire(race, sentry, vehicle)


def _arrive(race: Race, vehicle: Vehicle, move: Move | None, window: Window) -> Script[None]:
    moved, race.now.measured = _as_event(race, move, window), ()
    if move:
        if moved is events.Interrupted:
            for name in move.hit:
                yield events.InTheWay(vehicle.seat, vehicle.number, name)
        vehicle.pose = move.pose
        vehicle.hitch = move.hitches[1] if move.hitches else 0
        race.destroyed += move.smashed
    yield moved(vehicle.seat, vehicle.number, move)
    if moved is events.Slid:
        yield events.EndsSideOn(vehicle.seat, vehicle.number)
    if move and move.hitches and window in (Window.MOVE, Window.FORCED_MOVE):
        yield events.Hitched(vehicle.seat, vehicle.number)


def can_score(race: Race, vehicle: Vehicle) -> bool:
    return vehicle.in_play and figure(race, vehicle, Effect.scores, not vehicle.is_drone)


def collision_window(
    race: Race, vehicle: Vehicle, met: dict[str, Point], window: Window
) -> Script[None]:
    """Resolve each collision in full. A vehicle that one wrecks has left the rest behind."""
    status, passed = vehicle.status, passed_by_parts(race, vehicle)
    for name in [name for name in met if name in passed]:  # Only a group reports such a thing.
        del met[name]
        yield passed[name][0].acts(passed[name][1])
    if not (met and (yield from logged(race, vehicle, Effect.collides, True))):
        return
    yield events.WindowOpened(vehicle.seat, vehicle.number, window)
    while met and vehicle.status is status and not race.over:
        race.now.reacting = vehicle.number
        name = yield from choose(vehicle.seat, Topic.ORDER, list(met))
        race.now.reacting = None
        yield from collide(race, vehicle, name, met.pop(name), window)


def collide(
    race: Race, vehicle: Vehicle, name: str, spot: Point, window: Window, edges: Sequence[Edge] = ()
) -> Script[None]:
    other = race.named(name)
    both = (vehicle, other) if other else (vehicle,)
    if not race.terms.is_plain:
        statuses = [each.status for each in both]
        for each in both:
            yield from at(race, each, Effect.before_collision)
        if statuses != [each.status for each in both] or race.over:
            return
    if other is None:
        yield from collisions.with_obstacle(race, vehicle, name, spot, window)
        if any(name == sentry.id for sentry in race.standing_sentries()):
            race.destroyed += (name,)
        if name in race.destroyed:
            yield events.Destroyed(vehicle.seat, vehicle.number, name)
    elif other.on_table:
        yield from collisions.with_vehicle(race, vehicle, other, spot, window, edges)
    yield from wreck_any(race, both)


def _as_event(race: Race, move: Move | None, window: Window) -> type[events.Moved]:
    if move and move.backed_off:
        return events.BackedOff
    if window is Window.SPIN:
        return events.Spun
    if window is Window.PIVOT:
        return events.Pivoted if race.now.wiping_out else events.Swivelled
    if move is None:
        return events.Drove
    if move.stopped_on:
        return events.Interrupted if move.stopped_on is Stage.DRIVE else events.SlideStopped
    return events.Slid if move.path.legs[-1].stage is Stage.SIDEWAYS else events.Drove


def leave_table(race: Race, vehicle: Vehicle) -> Script[None]:
    was_in_play, vehicle.status = vehicle.in_play, Status.GONE
    yield events.LeftTable(vehicle.seat, vehicle.number)
    if was_in_play:
        yield from count_the_loss(race, vehicle, is_wrecked=False)


def count_the_loss(race: Race, vehicle: Vehicle, *, is_wrecked: bool) -> Script[None]:
    if not vehicle.is_drone:
        yield from gain_votes(race, vehicle.seat, 1, Cause.PITY)
        yield from scenario_of(race).on_loss(race, vehicle)
        yield from everyone(race, Effect.lost, vehicle, is_wrecked)


def hazards_and_mines(race: Race, vehicle: Vehicle, underfoot: Underfoot) -> tuple[int, list[Drop]]:
    """What the ground would come to for this vehicle, parts and all."""
    hazards, mines = _worst_and_mines(race, vehicle, underfoot)
    if not figure(race, vehicle, Effect.touches_ground, True):
        return 0, []
    return hazards and figure(race, vehicle, Effect.hazards, hazards, Cause.GROUND), mines


def _worst_and_mines(race: Race, vehicle: Vehicle, underfoot: Underfoot) -> tuple[int, list[Drop]]:
    """The rule **ground**: only the worst is charged. Oil counts as treacherous ground."""
    grounds, mines = list(underfoot.grounds), []
    for drop in underfoot.drops:
        if rule_of(race.terms.gun(drop.vehicle, drop.gun)).spares(vehicle):
            continue
        if Trait.TREACHEROUS in race.weapon_of(drop).traits:
            grounds.append(Kind.TREACHEROUS)
        if not race.weapon_of(drop).is_just_bad_ground:
            mines.append(drop)
    return max((GROUND_HAZARDS[kind] for kind in grounds), default=0), mines


def ground(race: Race, vehicle: Vehicle, underfoot: Underfoot) -> Script[None]:
    hazards, mines = _worst_and_mines(race, vehicle, underfoot)
    if (hazards or mines) and (yield from logged(race, vehicle, Effect.touches_ground, True)):
        yield from gain_hazards(race, vehicle, hazards, Cause.GROUND)
        for drop in mines:
            yield from _set_off(race, vehicle, drop)
    if not vehicle.hull:
        yield from wreck_any(race, (vehicle,))


def _set_off(race: Race, vehicle: Vehicle, drop: Drop) -> Script[None]:
    """One that attacks is then gone."""
    weapon, layer = race.weapon_of(drop), race.vehicle(drop.vehicle)
    if weapon.most_dice or not weapon.rule:
        race.drops = tuple(other for other in race.drops if other is not drop)
        yield events.HitMines(vehicle.seat, vehicle.number, drop.vehicle, drop.gun)
        yield from strike(race, Shot(vehicle, weapon.most_dice, layer.seat, weapon.traits))
        yield from at(race, layer, Effect.drop_gone)


def lingering(race: Race, vehicle: Vehicle, underfoot: Underfoot) -> Script[None]:
    """Such drops as glue and smoke act after the move, and once however many were met."""
    guns = (race.terms.gun(drop.vehicle, drop.gun) for drop in underfoot.drops)
    for rule in dict.fromkeys(map(rule_of, guns)):
        if vehicle.in_play and figure(race, vehicle, Effect.touches_ground, True):
            yield from rule.met(race, vehicle)


def sentry_fire(race: Race, sentry: Sentry, vehicle: Vehicle) -> Script[None]:
    is_a_target = vehicle.in_play and figure(race, vehicle, Effect.takes_part_in_shooting, True)
    if is_a_target and sentry.id not in race.destroyed and not race.over:
        yield events.SentryFired(vehicle.seat, vehicle.number, sentry.pose[:2])
        by = vehicle.seat if sentry.seat is None else sentry.seat
        yield from strike(race, Shot(vehicle, sentry.dice, by))
        yield from wreck_any(race, (vehicle,))


def straight_ahead(vehicle: Vehicle, template: TemplateId, *, reverse: bool = False) -> Laid:
    return Laid(template, LEFT, reverse, vehicle.pose)


def forced_move(race: Race, vehicle: Vehicle, laid: Laid, *, leaps: bool = False) -> Script[None]:
    yield events.Forced(vehicle.seat, vehicle.number, laid)
    result = yield from board_of(race).drive(vehicle, laid, ignored_by(race, vehicle), leaps)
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
    yield from count_the_loss(race, vehicle, is_wrecked=True)
    yield from forced_move(race, vehicle, straight_ahead(vehicle, TemplateId.SHORT))
    come_to_rest(race, vehicle)
    if vehicle.on_table:
        yield from explosion_check(race, vehicle)


def explosion_check(race: Race, vehicle: Vehicle) -> Script[None]:
    """The die is rolled unless a part makes the explosion certain."""
    ammo = sum(vehicle.ammo)
    if race.terms.revision >= 2:
        ammo += sum(effect.ammo_left(race, vehicle) for effect in effects_of(race, vehicle))
    bonus = yield from logged(race, vehicle, Effect.explosion_roll, 0)
    if bonus >= EXPLODES_ON or (
        (yield from roll(PLAIN_DIE, by=vehicle.seat)) + ammo + bonus >= EXPLODES_ON
    ):
        yield from explode(race, vehicle, weight_of(race, vehicle))
        return
    vehicle.status = Status.GONE
    race.leave_wreck(vehicle.number, vehicle.pose)
    yield events.BurntOut(vehicle.seat, vehicle.number)


def explode(race: Race, vehicle: Vehicle, weight: int) -> Script[None]:
    vehicle.status = Status.GONE
    yield events.Exploded(vehicle.seat, vehicle.number)
    weight = yield from logged(race, vehicle, Effect.blast_weight, weight)
    yield from at(race, vehicle, Effect.exploded, weight)
    yield from blast(race, vehicle, weight)


def blast(race: Race, vehicle: Vehicle, weight: int, *traits: Trait) -> Script[None]:
    """On every other vehicle within medium range."""
    caught = [v for v in (yield from board_of(race).caught_in_blast(vehicle)) if v is not vehicle]
    for other in caught:
        shot = Shot(other, EXPLOSION_DICE[weight], vehicle.seat, (Trait.BLAST, *traits))
        yield from strike(race, shot)
    yield from wreck_any(race, caught)
