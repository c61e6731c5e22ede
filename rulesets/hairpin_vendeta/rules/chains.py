"""What a vehicle meets when it enters a space: terrain, hazards, slams and damage.

Each can set off the others, so these scripts call one another until everything is at rest.
"""

from hairpin.api import Script, choose, draw, roll
from hairpin_vendeta import events
from hairpin_vendeta.board import survey
from hairpin_vendeta.board.board import Spot
from hairpin_vendeta.board.in_use import board_of
from hairpin_vendeta.choices import NO, YES, Topic
from hairpin_vendeta.components.hexes import Direction, Space
from hairpin_vendeta.components.pieces import (
    COSTS,
    SKIDS,
    STAYS_AS,
    Damage,
    Hazard,
    Slammed,
    Terrain,
)
from hairpin_vendeta.components.team import DAMAGE_LIMIT, Vehicle
from hairpin_vendeta.position import Race
from hairpin_vendeta.rules.endings import eliminate, out
from hairpin_vendeta.rules.rolling_road import front_edge

OIL_DRIES_AFTER = 100
"""The forced moves in one turn after which oil no longer slides, so that every chain ends."""

_ROAD, _MUD, _ROCK = Terrain.ROAD, Terrain.MUD, Terrain.ROCK  # Members are slow to look up.

_Shove = type[events.Pushed | events.Slid | events.Skidded | events.Staggered]
_Onward = tuple[Vehicle, events.Moved]
"""A forced move that is yet to be made, with its vehicle."""


def enter(race: Race, vehicle: Vehicle, move: events.Moved, *, pays: bool = False) -> Script[None]:
    """A loop, since slams can follow one another for longer than Python can nest calls."""
    onward = yield from arrive(race, vehicle, move, pays=pays)
    while onward:
        onward = yield from arrive(race, *onward, pays=False)


def arrive(
    race: Race, vehicle: Vehicle, move: events.Moved, *, pays: bool
) -> Script[_Onward | None]:
    """Returns the move that a slam or oil forces next, if any."""
    vehicle.space, race.now.last_moved = move.space, vehicle.number
    yield move
    while (spot := (yield from board_of(race).look(race, vehicle))).beyond_the_front:
        yield from front_edge(race, vehicle)
        if vehicle.eliminated:
            return None
        race.now.resumed = True
    if spot.over_the_edge:
        yield from eliminate(race, vehicle, events.LeftTheRoad)
        return None
    found = None
    if spot.face_down:
        found, spot = yield from hazard(race, vehicle, spot.shows)
    if pays:
        cost = COSTS[spot.terrain] if spot.spent is None else spot.spent
        vehicle.moves = max(vehicle.moves - cost, 0)
    if spot.terrain is not _ROAD:
        vehicle.on_road = False
        if spot.terrain is _ROCK:
            yield from eliminate(race, vehicle, events.HitRock)
            return None
        if pays and spot.terrain is _MUD:
            yield events.BoggedDown(vehicle.seat, vehicle.number)
    if found and found is Hazard.MINE:
        yield from damage(race, vehicle)
    elif spot.occupant:
        return (yield from meet(race, vehicle, spot.occupant, may_drift=found is not Hazard.WRECK))
    elif spot.oil and race.now.forced_moves < OIL_DRIES_AFTER:
        return forced(race, vehicle, (yield from roll_direction(race)), events.Slid)
    return None


def meet(
    race: Race, vehicle: Vehicle, other: Vehicle, *, may_drift: bool
) -> Script[_Onward | None]:
    if may_drift and vehicle.drifting and (vehicle.moves or vehicle.on_road):
        vehicle.drifting = False
        yield events.DriftedIn(vehicle.seat, vehicle.number, other.number)
        return None
    return (yield from settle_slam(race, vehicle, other))


def shove(race: Race, vehicle: Vehicle, direction: Direction, how: _Shove) -> Script[None]:
    """Force a vehicle one space. Only a dazed one pays for it."""
    yield from enter(race, *forced(race, vehicle, direction, how), pays=how is events.Staggered)


def forced(race: Race, vehicle: Vehicle, direction: Direction, how: _Shove) -> _Onward:
    origin, space = vehicle.place, force(race, vehicle, direction, 1)
    return vehicle, how(vehicle.seat, vehicle.number, origin, space, direction)


def force(race: Race, vehicle: Vehicle, direction: Direction, count: int) -> Space:
    """Count a forced move, and say where it ends."""
    race.now.forced_moves += 1
    race.now.shove, race.now.resumed = (direction, count), False
    return board_of(race).beside(vehicle.place, direction, count)


def hazard(race: Race, vehicle: Vehicle, shows: Hazard | None) -> Script[tuple[Hazard, Spot]]:
    """Turn the token over. Returns it, and what it makes of the space."""
    space = vehicle.place
    unseen = board_of(race).could_be(race, space)
    token = shows or (yield from draw(Topic.HAZARD, unseen, by=race.roller))
    if shows and not unseen[shows]:
        yield events.BeyondTheCount(race.roller, shows)
    if token is Hazard.WRECK:
        race.add_wreck(space)
    if space in race.hazards.face_down:  # A group may find a token though our pile has none.
        race.hazards.pick_up(space, token)
        if token in STAYS_AS:
            board_of(race).leave_face_up(race, space, token)
        else:
            race.hazards.discard(token)
    spot = board_of(race).look_again(race, vehicle, token)
    race.now.found = space, token
    yield events.FoundHazard(vehicle.seat, vehicle.number, token, space)
    race.now.found = None
    return token, spot


def slam(race: Race, arriving: Vehicle, occupant: Vehicle) -> Script[None]:
    yield from enter(race, *(yield from settle_slam(race, arriving, occupant)))


def settle_slam(race: Race, arriving: Vehicle, occupant: Vehicle) -> Script[_Onward]:
    arriving.halt()
    yield events.Slam(arriving.seat, arriving.number, occupant.number, occupant.place)
    return (yield from slam_dice(race, arriving, occupant))


def slam_dice(race: Race, arriving: Vehicle, occupant: Vehicle) -> Script[_Onward]:
    moved, direction = yield from roll_slam(race, arriving, occupant)
    if (owner := race.may_reroll(arriving, occupant)) is not None:
        stays = occupant if moved is arriving else arriving
        race.now.slam = moved.number, stays.number, direction
        yield events.SlamRolled(moved.seat, moved.number, direction)
        # Odds take the default, so it must not keep a roll that loses the owner's own car.
        default = YES if moved.seat == owner and survey.is_fatal(race, moved, direction) else NO
        again = (yield from choose(owner, Topic.REROLL, (NO, YES), default)) == YES
        race.now.slam = None
        if again:
            yield events.SlamRerolled(owner)
            moved, direction = yield from roll_slam(race, arriving, occupant)
    return forced(race, moved, direction, events.Pushed)


def roll_slam(
    race: Race, arriving: Vehicle, occupant: Vehicle
) -> Script[tuple[Vehicle, Direction]]:
    who = yield from roll(race.terms.slam_die, by=race.roller)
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
    vehicle.damage = (*vehicle.damage[: DAMAGE_LIMIT - 1], token)  # A referee may have added one.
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
    race.now.shove, race.now.last_moved = (direction, 0), car.number
    yield events.Burst(car.seat, car.number, direction)
    space, struck = yield from board_of(race).line_of_fire(race, car, direction)
    yield events.Shrapnel(car.seat, struck.number if struck else None, car.place, space)
    if struck:
        yield from damage(race, struck)


def dazed(race: Race, car: Vehicle) -> Script[None]:
    car.moves = yield from roll(race.terms.stunt_die, by=race.roller)
    yield events.Dazed(car.seat, car.number, car.moves)
    while car.moves:
        yield from shove(race, car, (yield from roll_direction(race)), events.Staggered)


def blast_off(race: Race, car: Vehicle) -> Script[None]:
    count = yield from roll(race.terms.stunt_die, by=race.roller)
    direction = yield from roll_direction(race)
    origin, landing = car.place, force(race, car, direction, count)
    yield from enter(
        race, car, events.BlastedOff(car.seat, car.number, origin, landing, direction, count)
    )


def roll_direction(race: Race) -> Script[Direction]:
    return roll(race.terms.direction_die, by=race.roller)
