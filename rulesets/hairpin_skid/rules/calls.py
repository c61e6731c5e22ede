"""An activation that is left to the table, and what the group can call on Hairpin for."""

from collections.abc import Iterator
from enum import StrEnum
from itertools import product

from hairpin.api import CANCEL, NEXT, Id, Script, ask_the_table, roll_for_the_table
from hairpin_skid import events
from hairpin_skid.board.board import Aim, Underfoot
from hairpin_skid.choices import DICE, OBSTACLES, Call, Topic
from hairpin_skid.content.catalogue import Trait, UpgradeId, Weight
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.position import Race, SoFar, Status, Underway, Vehicle
from hairpin_skid.rules import collisions, consequences
from hairpin_skid.rules.arrivals import free_spares
from hairpin_skid.rules.attacks import burn, fire, is_burning, weapons_are_live
from hairpin_skid.rules.movement import nitro
from hairpin_skid.rules.votes import favours, spend_votes
from hairpin_skid.rules.wipeouts import wipeout
from hairpin_skid.words import _

CONTACTS = {f"{own}-{other}": (own, other) for own, other in product(Edge, Edge)}


class Bar(StrEnum):
    """Why the rules refuse a weapon."""

    NOT_LIVE = "not-live"
    TOUCHING = "touching"
    NO_AMMO = "no-ammo"
    FIRED = "fired"
    NO_CREW = "no-crew"


def begin(race: Race, vehicle: Vehicle) -> Script[None]:
    race.acting, race.now.vehicle, vehicle.activated = vehicle.number, vehicle.number, True
    race.leave_to_the_table(vehicle.seat)
    must_burn = is_burning(vehicle)
    # While another vehicle may yet be picked in its place, the fire waits.
    if must_burn and not any(map(race.is_due, race.team(vehicle.seat))):
        must_burn = yield from burn(race, vehicle)
    race.so_far = SoFar(must_burn=must_burn)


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
    name, _colon, number = option.partition(":")
    if name not in (Call.ROLL, Call.VOTES, Call.SPARE):
        race.so_far = race.so_far._replace(has_begun=True)
    if number:
        yield from _for_another(race, vehicle, Call(name), int(number))
    else:
        yield from _for_its_own(race, vehicle, Call(name))
    return True


def calls_open(race: Race, vehicle: Vehicle) -> Iterator[str]:
    build = race.build(vehicle)
    if vehicle.in_play:
        own = {
            Call.GEAR_UP: vehicle.gear < build.type.top_gear,
            Call.GEAR_DOWN: vehicle.gear > 1,
            Call.CLEAR: vehicle.hazards > 0,
            Call.GATE: bool(race.terms.gates),
            Call.BURN: race.so_far.must_burn,
            Call.NITRO: UpgradeId.NITRO in build.upgrades and not vehicle.nitro_used,
        }
        yield from (name for name, is_open in own.items() if is_open)
        yield from (Call.HAZARD, Call.ATTACK, Call.COLLISION)
        for index, drop in enumerate(race.drops):
            if Trait.TREACHEROUS not in race.weapon_of(drop).traits:
                yield f"{Call.MINES}:{index}"
    yield Call.ROLL
    yield from (f"{Call.SPARE}:{number}" for number in free_spares(race, vehicle.seat))
    if favours(race, vehicle.seat):
        yield Call.VOTES
    for other in race.vehicles:
        if other.in_play:
            yield from (f"{n}:{other.number}" for n in (Call.WIPEOUT, Call.WRECK, Call.OFF_TABLE))
        if other.seat == vehicle.seat and race.is_due(other) and not race.so_far.has_begun:
            yield f"{Call.INSTEAD}:{other.number}"


def _for_its_own(race: Race, vehicle: Vehicle, name: Call) -> Script[None]:
    seat, number = vehicle.seat, vehicle.number
    match name:
        case Call.GEAR_UP | Call.GEAR_DOWN:
            vehicle.gear += 1 if name is Call.GEAR_UP else -1
            vehicle.hazards += 1
            yield events.ChangedGear(seat, number, vehicle.gear)
        case Call.HAZARD:
            vehicle.hazards += 1
            yield events.TookHazards(seat, number, 1, vehicle.hazards)
        case Call.CLEAR:
            vehicle.clear_hazards(1)
            yield events.ClearedHazard(seat, number)
        case Call.GATE:
            yield from consequences.pass_gates(race, vehicle, 1)
        case Call.ATTACK:
            yield from _attack(race, vehicle)
        case Call.COLLISION:
            yield from _collision(race, vehicle)
        case Call.BURN:
            race.so_far = race.so_far._replace(must_burn=(yield from burn(race, vehicle)))
        case Call.NITRO:
            yield from nitro(race, vehicle)
        case Call.VOTES:
            yield from spend_votes(race, seat)
        case _:
            yield from roll_for_the_table(race, seat, DICE)


def _for_another(race: Race, vehicle: Vehicle, name: Call, number: int) -> Script[None]:
    match name:
        case Call.MINES:
            yield from consequences.ground(race, vehicle, Underfoot(drops=[race.drops[number]]))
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
    build = race.build(vehicle)
    if not weapons_are_live(race, vehicle.gates):
        return Bar.NOT_LIVE
    if race.so_far.is_touching:
        return Bar.TOUCHING
    if race.weapon(vehicle, gun).ammo is not None and not vehicle.ammo[gun]:
        return Bar.NO_AMMO
    if gun in race.so_far.fired and not build.guns[gun].is_handgun:
        return Bar.FIRED
    return Bar.NO_CREW if len(race.so_far.fired) >= build.crew else None


def _attack(race: Race, vehicle: Vehicle) -> Script[None]:
    guns = range(len(vehicle.ammo))
    barred = [gun for gun in guns if bar_on(race, vehicle, gun)]
    free: list[Id] = [gun for gun in guns if gun not in barred]
    gun = yield from ask_the_table(vehicle.seat, Topic.WEAPON, [*free, CANCEL], [*barred])
    if not isinstance(gun, int):
        return
    if Trait.DROPPED in race.weapon(vehicle, gun).traits:
        race.so_far = race.so_far._replace(fired=(*race.so_far.fired, gun))
        yield from fire(race, vehicle, gun, ())
        return
    rivals = [other.id for other in race.rivals(vehicle)]
    own = [other.id for other in race.team(vehicle.seat) if other is not vehicle]
    race.now.aiming = gun, vehicle.number
    name = yield from ask_the_table(vehicle.seat, Topic.TARGET, [*rivals, CANCEL], own)
    race.now.aiming = None
    if target := race.named(name):
        race.so_far = race.so_far._replace(fired=(*race.so_far.fired, gun))
        yield from fire(race, vehicle, gun, Aim(vehicle, gun, target))
        yield from consequences.wreck_any(race, race.vehicles)


def _collision(race: Race, vehicle: Vehicle) -> Script[None]:
    others = [other.id for other in race.vehicles if other.in_play and other is not vehicle]
    name = yield from ask_the_table(vehicle.seat, Topic.STRUCK, [*others, *OBSTACLES])
    if other := race.named(name):
        race.now.reacting = other.number
        edges = CONTACTS[(yield from ask_the_table(vehicle.seat, Topic.CONTACT, list(CONTACTS)))]
        race.now.reacting = None
        yield from collisions.with_vehicle(race, vehicle, other, vehicle.pose[:2], edges)
    else:
        yield from collisions.with_obstacle(race, vehicle, name, vehicle.pose[:2])
    yield from consequences.wreck_any(race, (vehicle, other or vehicle))
    # A lighter obstacle may be a wreck or a barrel, which is gone once it is hit.
    if other.in_play if other else OBSTACLES[name] is Weight.HEAVY:
        race.so_far = race.so_far._replace(is_touching=True)
