"""How things leave the game: vehicles, tiles and players. And how the game ends."""

from collections.abc import Sequence

from hairpin.api import Script, draw
from hairpin_vendeta import board, events
from hairpin_vendeta.choices import Topic
from hairpin_vendeta.position import Race
from hairpin_vendeta.team import Team, Vehicle


class GameOver(Exception):  # noqa: N818 (it is no error)
    """Unwinds whatever chain was under way: a win takes effect at once."""


def eliminate(race: Race, vehicle: Vehicle, how: type[events.Lost]) -> Script[None]:
    yield from remove(race, [vehicle], how)
    yield from out(race)


def remove(race: Race, vehicles: Sequence[Vehicle], how: type[events.Lost]) -> Script[None]:
    """Take vehicles off together. Damage tokens go back to the pile by leaving the dashboard."""
    for vehicle in vehicles:
        space = vehicle.space
        vehicle.halt()
        vehicle.space, vehicle.eliminated, vehicle.damage, vehicle.reeling = None, True, (), 0
        if vehicle.seat is None:
            race.vehicles.remove(vehicle)
        yield how(vehicle.seat, vehicle.number, space)
        if vehicle.seat is not None:
            yield events.Eliminated(vehicle.seat, vehicle.number)


def out(race: Race) -> Script[None]:
    """See who is out, and what that means for the others."""
    leaving = [team for team in race.teams if not team.out and _has_lost(race, team)]
    if not leaving:
        return
    count = len(leaving) + sum(bool(team.out) for team in race.teams)
    for team in leaving:
        team.out, team.chopper, team.dice = count, None, ()
        yield events.WentOut(team.seat)
    still_in = [team.seat for team in race.teams if not team.out]
    if len(still_in) <= 1:
        race.over, race.winner = True, still_in[0] if still_in else None
        yield events.LastStanding(race.winner)
        raise GameOver
    yield from _make_final(race)


def _has_lost(race: Race, team: Team) -> bool:
    cars = race.cars(team.seat)
    if race.terms.boxed:
        return not any(car.operable for car in cars)
    return all(car.eliminated for car in cars)


def front_edge(race: Race, vehicle: Vehicle) -> Script[None]:
    """A vehicle has left the lead tile, driven or pushed."""
    if vehicle.seat is None or (race.road.final and race.teams[vehicle.seat].out):
        yield from eliminate(race, vehicle, events.LeftTheRoad)
    elif race.road.final:
        race.over, race.winner = True, vehicle.seat
        yield events.Finished(vehicle.seat, vehicle.number)
        raise GameOver
    else:
        yield from new_tile(race, vehicle.seat)


def new_tile(race: Race, seat: int) -> Script[None]:
    road, hazards = race.road, race.hazards
    behind = [v for v in race.vehicles if not v.eliminated and board.is_on_rear_tile(race, v.space)]
    yield from remove(race, behind, events.LeftBehind)
    for team in race.teams:
        if board.is_on_rear_tile(race, team.chopper):
            team.chopper = None
    for space in sorted(filter(lambda s: board.is_on_rear_tile(race, s), hazards.face_down)):
        # Discards lie face up, so that it is known what a refilled pile holds.
        hazard = yield from draw(Topic.HAZARD, hazards.could_be(space), by=seat)
        hazards.pick_up(space, hazard)
        hazards.discards += (hazard,)
    for space in sorted(filter(lambda s: board.is_on_rear_tile(race, s), hazards.face_up)):
        hazards.discards += (hazards.face_up.pop(space),)
    road.under += (road.tiles[0] ^ 1,)
    road.tiles = road.tiles[1:]
    yield from lay_top_tile(race, seat)
    yield from out(race)
    if road.laid == race.terms.last_tile:
        yield from _make_final(race)


def lay_top_tile(race: Race, seat: int) -> Script[None]:
    road = race.road
    if road.unseen:
        side = yield from draw(Topic.TILE, dict.fromkeys(road.unseen, 1), by=seat)
    else:
        side, road.under = road.under[0], road.under[1:]
    yield from lay_tile(race, side)


def lay_tile(race: Race, side: int) -> Script[None]:
    road = race.road
    for mark in race.terms.sides[side].marks:
        if len(race.teams) <= mark.up_to:
            race.hazards.lay(road.front + mark.space)
    road.unseen = tuple(other for other in road.unseen if other | 1 != side | 1)
    road.tiles += (side,)
    road.laid += 1
    yield events.TileLaid(None, road.laid, side)


def _make_final(race: Race) -> Script[None]:
    if not race.road.final:
        race.road.final = True
        yield events.FinalTile(None, race.road.laid)
