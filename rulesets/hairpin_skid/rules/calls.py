"""An activation that is left to the table, and what the group can call on Hairpin for."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import product

from hairpin.api import CANCEL, NEXT, Id, Script, ask_the_table, roll_for_the_table
from hairpin_skid import events
from hairpin_skid.board.board import Aim, MoveResult, Underfoot
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import CALL, DICE, OBSTACLES, OFF, ON, Call, Cause, Topic
from hairpin_skid.content.catalogue import Trait, Weight
from hairpin_skid.events import Window
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.happenings import Drive
from hairpin_skid.moments import Effect, at, effects_of, figure, logged
from hairpin_skid.position import Race, Status, Vehicle
from hairpin_skid.rules import activation, attacks, consequences
from hairpin_skid.rules.arrivals import free_spares
from hairpin_skid.rules.attacks import burn, is_burning
from hairpin_skid.rules.parts import part_options, passed_by_parts, read_part, use_part
from hairpin_skid.rules.verbs import change_gear, gain_hazards, gears_of, lose_hazards
from hairpin_skid.rules.votes import can_spend, spend_votes
from hairpin_skid.rules.wipeouts import wipeout
from hairpin_skid.scenarios.in_play import scenario_of
from hairpin_skid.underway import SoFar, Underway
from hairpin_skid.words import _

CONTACTS = {f"{own}-{other}": (own, other) for own, other in product(Edge, Edge)}


class Bar(StrEnum):
    """Why the rules refuse a weapon."""

    NOT_LIVE = "not-live"
    TOUCHING = "touching"
    NO_AMMO = "no-ammo"
    FIRED = "fired"
    NO_CREW = "no-crew"


def begin(race: Race, vehicle: Vehicle, *, is_a_bonus: bool = False) -> Script[None]:
    race.acting = race.now.vehicle = vehicle.number
    vehicle.activated = vehicle.activated or not is_a_bonus
    race.leave_to_the_table(vehicle.seat)
    must_burn = yield from is_burning(vehicle)
    # While another vehicle may yet be picked in its place, the fire and the parts wait.
    waits = any(map(race.is_due, race.team(vehicle.seat))) and not is_a_bonus
    if must_burn and not waits:
        must_burn = yield from burn(race, vehicle)
    race.so_far = SoFar(is_a_bonus, must_burn, must_start=waits, is_a_bonus=is_a_bonus)
    if not waits:
        yield from activation.start(race, vehicle)


def get_under_way(race: Race, vehicle: Vehicle) -> Script[None]:
    must_start, race.so_far = race.so_far.must_start, race.so_far._replace(must_start=False)
    race.so_far = race.so_far._replace(has_begun=True)
    if must_start:
        yield from activation.start(race, vehicle)


def wind_up(race: Race, vehicle: Vehicle) -> Script[None]:
    """The parts that need nothing measured act now, and then what the counters bring is offered."""
    yield from get_under_way(race, vehicle)
    for effect in effects_of(race, vehicle):
        if not effect.measures:
            yield from _catch_up(race, vehicle, effect)
    if race.so_far.must_burn:
        yield from burn(race, vehicle)
    yield from consequences.wreck_any(race, race.vehicles)
    yield from activation.finish(race, vehicle)
    end(race)


def _catch_up(race: Race, vehicle: Vehicle, effect: Effect) -> Script[None]:
    """Give a part the moments that Hairpin has not seen."""
    for moment in (
        effect.after_move(race, vehicle, Drive(vehicle)),
        effect.attack_start(race, vehicle),
        effect.attack_end(race, vehicle, race.so_far.fired),
    ):
        if vehicle.in_play and not race.over:
            yield from moment


def end(race: Race) -> None:
    race.acting, race.so_far = None, SoFar()
    race.leave_to_the_table(None)


def take_over(race: Race) -> None:
    """A wreck that was still moving lies where the group leaves it."""
    due = (vehicle.number for vehicle in race.team(race.active) if race.is_due(vehicle))
    number = next(due, None) if race.now.vehicle is None else race.now.vehicle
    if number is None or not race.phase:
        raise ValueError(_("no vehicle is activating"))
    race.acting, race.now, vehicle = number, Underway(), race.vehicle(number)
    vehicle.activated, race.so_far = True, race.so_far._replace(has_begun=True)
    race.leave_to_the_table(vehicle.seat)
    for each in race.vehicles:
        if each.status is Status.WRECKED:
            each.status = Status.GONE


def call(race: Race, vehicle: Vehicle) -> Script[bool]:
    """Returns whether there was a call, and not the end of the activation."""
    race.now.vehicle = vehicle.number
    option = yield from ask_the_table(vehicle.seat, Topic.CALL, [NEXT, *calls_open(race, vehicle)])
    if option == NEXT:
        return False
    if read := read_part(option):
        yield from _for_a_part(race, vehicle, option, *read)
        return True
    name, _colon, number = option.partition(":")
    if name not in (Call.ROLL, Call.VOTES, Call.SPARE, Call.INSTEAD):
        yield from get_under_way(race, vehicle)
    if not vehicle.in_play and option not in calls_open(race, vehicle):
        return True  # Its parts have been the end of it.
    if number:
        yield from _for_another(race, vehicle, Call(name), int(number))
    else:
        yield from _for_its_own(race, vehicle, Call(name))
    return True


def calls_open(race: Race, vehicle: Vehicle) -> Iterator[str]:
    if vehicle.in_play:
        gears, scores = gears_of(race, vehicle), consequences.can_score(race, vehicle)
        own = {
            Call.GEAR_UP: vehicle.gear < gears[-1],
            Call.GEAR_DOWN: vehicle.gear > gears[0],
            Call.CLEAR: vehicle.hazards > 0,
            Call.GATE: bool(race.terms.gates) and scores,
            Call.LOOT: bool(race.loot) and scores,
            Call.BURN: race.so_far.must_burn,
        }
        yield from (name for name, is_open in own.items() if is_open)
        yield from part_options(race, vehicle, Topic.CALL)
        yield from (f"{each.id}:{CALL}" for each in effects_of(race, vehicle) if each.measures)
        yield from (Call.HAZARD, Call.ATTACK, Call.COLLISION)
        for index, drop in enumerate(race.drops):
            if not race.weapon_of(drop).is_just_bad_ground:
                yield f"{Call.MINES}:{index}"
        for sentry in race.standing_sentries():
            if sentry.seat != vehicle.seat:
                yield f"{Call.SENTRY}:{race.sentries.index(sentry)}"
    yield Call.ROLL
    yield from (f"{Call.SPARE}:{number}" for number in free_spares(race, vehicle.seat))
    if can_spend(race, vehicle.seat):
        yield Call.VOTES
    for other in race.vehicles:
        if other.in_play:
            yield from (f"{n}:{other.number}" for n in (Call.WIPEOUT, Call.WRECK, Call.OFF_TABLE))
        if other.seat == vehicle.seat and race.is_due(other) and not race.so_far.has_begun:
            yield f"{Call.INSTEAD}:{other.number}"


def _for_a_part(
    race: Race, vehicle: Vehicle, option: str, effect: Effect, details: list[str]
) -> Script[None]:
    if details not in ([ON], [OFF]):
        yield from get_under_way(race, vehicle)
    if details == [CALL]:
        yield from _catch_up(race, vehicle, effect)
    elif vehicle.in_play and option in part_options(race, vehicle, Topic.CALL):
        yield from use_part(race, vehicle, option)


def _for_its_own(race: Race, vehicle: Vehicle, name: Call) -> Script[None]:
    seat = vehicle.seat
    match name:
        case Call.GEAR_UP | Call.GEAR_DOWN:
            yield from change_gear(race, vehicle, 1 if name is Call.GEAR_UP else -1, Cause.SHIFT)
        case Call.HAZARD:
            yield from gain_hazards(race, vehicle, 1, Cause.TABLE)
        case Call.CLEAR:
            yield from lose_hazards(race, vehicle, 1, Cause.TABLE)
            yield events.ClearedHazard(seat, vehicle.number)
        case Call.GATE | Call.LOOT:
            result = MoveResult(gates=1) if name is Call.GATE else MoveResult(loot=[0])
            yield from scenario_of(race).after_move(race, vehicle, result)
        case Call.ATTACK:
            yield from _attack(race, vehicle)
        case Call.COLLISION:
            yield from _collision(race, vehicle)
        case Call.BURN:
            race.so_far = race.so_far._replace(must_burn=(yield from burn(race, vehicle)))
        case Call.VOTES:
            yield from spend_votes(race, seat)
        case _:
            yield from roll_for_the_table(race, seat, DICE)


def _for_another(race: Race, vehicle: Vehicle, name: Call, number: int) -> Script[None]:
    match name:
        case Call.MINES:
            underfoot = Underfoot(drops=[race.drops[number]])
            yield from consequences.ground(race, vehicle, underfoot)
            yield from consequences.lingering(race, vehicle, underfoot)
        case Call.SENTRY:
            yield from consequences.sentry_fire(race, race.sentries[number], vehicle)
        case Call.SPARE:
            race.bring_on(number)
            yield events.Deployed(vehicle.seat, number)
        case Call.INSTEAD:
            vehicle.activated = False
            yield from begin(race, race.vehicle(number))
        case Call.WIPEOUT:
            yield from wipeout(race, race.vehicle(number))
        case Call.WRECK:
            race.vehicle(number).hull = 0
            yield from consequences.wrecked(race, race.vehicle(number))
        case _:
            yield from consequences.leave_table(race, race.vehicle(number))


def bar_on(race: Race, vehicle: Vehicle, gun: int) -> Bar | None:
    so_far = race.so_far
    if not (attacks.weapons_are_live(race, vehicle.gates) and attacks.can_be_shot(race, vehicle)):
        return Bar.NOT_LIVE
    if figure(race, vehicle, Effect.is_distracted, so_far.is_touching):
        return Bar.TOUCHING
    if not attacks.is_loaded(race, vehicle, gun):
        return Bar.NO_AMMO
    if not attacks.may_fire_again(race, vehicle, gun, so_far.fired):
        return Bar.FIRED
    return Bar.NO_CREW if len(so_far.fired) >= attacks.gunners_of(race, vehicle) else None


def _attack(race: Race, vehicle: Vehicle) -> Script[None]:
    guns = attacks.guns_of(race, vehicle)
    barred = [gun for gun in guns if bar_on(race, vehicle, gun)]
    free: list[Id] = [gun for gun in guns if gun not in barred]
    gun = yield from ask_the_table(vehicle.seat, Topic.WEAPON, [*free, CANCEL], [*barred])
    if not isinstance(gun, int):
        return
    traits = race.weapon(vehicle, gun).traits
    aimed: attacks.Attack = () if Trait.DROPPED in traits else None
    if not {Trait.DROPPED, Trait.UNAIMED} & {*traits}:
        aimed = yield from _target(race, vehicle, gun)
        if aimed is None:
            return
    yield from logged(race, vehicle, Effect.is_distracted, race.so_far.is_touching)
    race.so_far = race.so_far._replace(fired=(*race.so_far.fired, gun))
    yield from attacks.fire(race, vehicle, gun, aimed)
    if isinstance(aimed, Aim) and aimed.target.in_play:
        yield from at(race, aimed.target, Effect.shot_at)
    if aimed != ():
        yield from consequences.wreck_any(race, race.vehicles)


def _target(race: Race, vehicle: Vehicle, gun: int) -> Script[attacks.Attack]:
    sentries = {each.id: each for each in board_of(race).sentries_in_arc(vehicle, gun)}
    rivals = [other.id for other in race.rivals(vehicle) if attacks.can_be_shot(race, other)]
    own = [other.id for other in race.team(vehicle.seat) if other is not vehicle]
    race.now.aiming = gun, vehicle.number
    name = yield from ask_the_table(vehicle.seat, Topic.TARGET, [*rivals, *sentries, CANCEL], own)
    race.now.aiming = None
    return Aim(vehicle, gun, target) if (target := race.named(name)) else sentries.get(name)


def _collision(race: Race, vehicle: Vehicle) -> Script[None]:
    others = [other.id for other in race.vehicles if other.in_play and other is not vehicle]
    sentries = [each.id for each in race.standing_sentries()]
    name = yield from ask_the_table(vehicle.seat, Topic.STRUCK, [*others, *OBSTACLES, *sentries])
    if passed := passed_by_parts(race, vehicle).get(name):
        yield passed[0].acts(passed[1])
        return
    if not (yield from logged(race, vehicle, Effect.collides, True)):
        return
    edges: tuple[Edge, ...] = ()
    if other := race.named(name):
        race.now.reacting = other.number
        edges = CONTACTS[(yield from ask_the_table(vehicle.seat, Topic.CONTACT, list(CONTACTS)))]
        race.now.reacting = None
    yield from consequences.collide(race, vehicle, name, vehicle.pose[:2], Window.MOVE, edges)
    # A lighter obstacle may be a wreck or a barrel, which is gone once it is hit.
    is_there = other.in_play if other else OBSTACLES.get(name) is Weight.HEAVY
    if is_there and not race.now.goes_on:
        race.so_far = race.so_far._replace(is_touching=True)
