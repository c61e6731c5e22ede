"""What a vehicle meets when it enters a space: terrain, hazards, slams and damage.

Each can set off the others, so these scripts call one another until everything is at rest.
"""

from hairpin.api import Script, choose, draw, roll
from hairpin_vendeta import board, events
from hairpin_vendeta.choices import NO, YES, Topic
from hairpin_vendeta.endings import eliminate, front_edge, out
from hairpin_vendeta.hexes import Direction, Space, towards
from hairpin_vendeta.pieces import COSTS, SKIDS, STAYS_AS, Damage, Hazard, Slammed, Terrain
from hairpin_vendeta.position import Race
from hairpin_vendeta.team import DAMAGE_LIMIT, FIRST_WRECK, Vehicle

OIL_DRIES_AFTER = 100
"""The forced moves in one turn after which oil no longer slides, so that every chain ends."""

_Shove = type[events.Pushed | events.Slid | events.Skidded | events.Staggered]


def enter(race: Race, vehicle: Vehicle, move: events.Moved, *, pays: bool = False) -> Script[None]:
    space = vehicle.space = move.space
    race.now.last_moved = vehicle.number
    yield move
    if board.is_over_the_edge(race, space):
        yield from eliminate(race, vehicle, events.LeftTheRoad)
        return
    if space >= race.road.front:
        yield from front_edge(race, vehicle)
        if vehicle.eliminated:
            return
    found = (yield from hazard(race, vehicle, space)) if space in race.hazards.face_down else None
    ground = board.terrain(race, space)
    if pays:
        vehicle.moves = max(vehicle.moves - COSTS[ground], 0)
    if ground is not Terrain.ROAD:
        vehicle.on_road = False
        if ground is Terrain.ROCK:
            yield from eliminate(race, vehicle, events.HitRock)
            return
        if pays and ground is Terrain.MUD:
            yield events.BoggedDown(vehicle.seat, vehicle.number)
    if found and found is Hazard.MINE:
        yield from damage(race, vehicle)
    elif other := board.occupant(race, space, vehicle):
        yield from meet(race, vehicle, other, may_drift=found is not Hazard.WRECK)
    elif race.hazards.face_up.get(space) is Hazard.OIL and race.now.forced_moves < OIL_DRIES_AFTER:
        yield from shove(race, vehicle, (yield from roll_direction(race)), events.Slid)


def meet(race: Race, vehicle: Vehicle, other: Vehicle, *, may_drift: bool) -> Script[None]:
    if may_drift and vehicle.drifting and (vehicle.moves or vehicle.on_road):
        vehicle.drifting = False
        yield events.DriftedIn(vehicle.seat, vehicle.number, other.number)
    else:
        yield from slam(race, vehicle, other)


def shove(race: Race, vehicle: Vehicle, direction: Direction, how: _Shove) -> Script[None]:
    """Force a vehicle one space. Only a dazed one pays for it."""
    origin = _space_of(vehicle)
    race.now.forced_moves += 1
    move = how(vehicle.seat, vehicle.number, origin, towards(origin, direction), direction)
    yield from enter(race, vehicle, move, pays=how is events.Staggered)


def hazard(race: Race, vehicle: Vehicle, space: Space) -> Script[Hazard]:
    """Turn the token over, and put it where it belongs."""
    hazards = race.hazards
    token = yield from draw(Topic.HAZARD, hazards.could_be(space), by=_roller(race))
    hazards.pick_up(space, token)
    if token in STAYS_AS:
        hazards.face_up[space] = token
    else:
        hazards.discards += (token,)
    if token is Hazard.WRECK:
        race.vehicles.append(Vehicle.numbered(FIRST_WRECK + race.wrecks_found, space))
        race.wrecks_found += 1
    race.now.found = space, token
    yield events.FoundHazard(vehicle.seat, vehicle.number, token, space)
    race.now.found = None
    return token


def slam(race: Race, arriving: Vehicle, occupant: Vehicle) -> Script[None]:
    arriving.halt()
    yield events.Slam(arriving.seat, arriving.number, occupant.number, _space_of(occupant))
    moved, direction = yield from roll_slam(race, arriving, occupant)
    owner = (arriving if arriving.size > occupant.size else occupant).seat
    if arriving.size != occupant.size and owner is not None and not race.teams[owner].out:
        stays = occupant if moved is arriving else arriving
        race.now.slam = moved.number, stays.number, direction
        yield events.SlamRolled(moved.seat, moved.number, direction)
        again = (yield from choose(owner, Topic.REROLL, (NO, YES))) == YES
        race.now.slam = None
        if again:
            yield events.SlamRerolled(owner)
            moved, direction = yield from roll_slam(race, arriving, occupant)
    yield from shove(race, moved, direction, events.Pushed)


def roll_slam(
    race: Race, arriving: Vehicle, occupant: Vehicle
) -> Script[tuple[Vehicle, Direction]]:
    who = yield from roll(race.terms.slam_die, by=_roller(race))
    direction = yield from roll_direction(race)
    return arriving if who is Slammed.ARRIVING else occupant, direction


def damage(race: Race, vehicle: Vehicle) -> Script[None]:
    vehicle.halt()
    if vehicle.seat is None:
        yield from eliminate(race, vehicle, events.BlownApart)
        return
    if len(vehicle.damage) >= DAMAGE_LIMIT:
        yield events.ShrugsOff(vehicle.seat, vehicle.number)
        return
    pile = race.damage_pile()
    token = (yield from draw(Topic.DAMAGE, pile, by=vehicle.seat)) if any(pile.values()) else None
    vehicle.damage += (token,)
    vehicle.reeling += 1
    yield events.Damaged(vehicle.seat, vehicle.number, token)
    yield from carry_out(race, vehicle, token)
    if not vehicle.eliminated:
        vehicle.reeling -= 1
        if not vehicle.operable:
            yield events.Disabled(vehicle.seat, vehicle.number)
            yield from out(race)


def carry_out(race: Race, car: Vehicle, token: Damage | None) -> Script[None]:
    if token is Damage.SHRAPNEL:
        yield from shrapnel(race, car)
    elif token is Damage.DAZED:
        yield from dazed(race, car)
    elif token is Damage.BLAST_OFF:
        yield from blast_off(race, car)
    elif token in SKIDS:
        yield from shove(race, car, SKIDS[token], events.Skidded)


def shrapnel(race: Race, car: Vehicle) -> Script[None]:
    direction = yield from roll_direction(race)
    space, struck = board.line_of_fire(race, _space_of(car), direction)
    yield events.Shrapnel(
        car.seat, struck.number if struck else None, _space_of(car), space, direction
    )
    if struck:
        yield from damage(race, struck)


def dazed(race: Race, car: Vehicle) -> Script[None]:
    car.moves = yield from roll(race.terms.stunt_die, by=_roller(race))
    yield events.Dazed(car.seat, car.number, car.moves)
    while car.moves:
        yield from shove(race, car, (yield from roll_direction(race)), events.Staggered)


def blast_off(race: Race, car: Vehicle) -> Script[None]:
    count = yield from roll(race.terms.stunt_die, by=_roller(race))
    direction = yield from roll_direction(race)
    origin = _space_of(car)
    race.now.forced_moves += 1
    landing = towards(origin, direction, count)
    yield from enter(
        race, car, events.BlastedOff(car.seat, car.number, origin, landing, direction, count)
    )


def roll_direction(race: Race) -> Script[Direction]:
    return roll(race.terms.direction_die, by=_roller(race))


def _roller(race: Race) -> int:
    """The player whose turn it is throws the dice for the whole chain."""
    assert race.active is not None
    return race.active


def _space_of(vehicle: Vehicle) -> Space:
    assert vehicle.space is not None
    return vehicle.space
