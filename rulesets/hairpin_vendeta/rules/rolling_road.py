"""The rolling road: leaving by the front, the rear tile that goes, and the new one that is laid."""

from hairpin.api import Script, draw
from hairpin_vendeta import events
from hairpin_vendeta.board.in_use import board_of
from hairpin_vendeta.choices import Topic
from hairpin_vendeta.components.road import FIRST_SIDE, IN_PLAY, back_of
from hairpin_vendeta.components.team import Vehicle
from hairpin_vendeta.position import Race
from hairpin_vendeta.rules.endings import GameOver, eliminate, make_final, out, remove


def set_up(race: Race) -> Script[None]:
    while race.road.laid < IN_PLAY:
        yield from lay_tile(race, 0)


def front_edge(race: Race, vehicle: Vehicle) -> Script[None]:
    """A vehicle has left the lead tile, driven or pushed."""
    if vehicle.seat is None or (race.road.final and race.teams[vehicle.seat].out):
        yield from eliminate(race, vehicle, events.LeftTheRoad)
    elif race.road.final:
        race.over, race.winner = True, vehicle.seat
        yield events.Finished(vehicle.seat, vehicle.number)
        raise GameOver
    else:
        yield from new_tile(race, vehicle, vehicle.seat)


def new_tile(race: Race, leader: Vehicle, seat: int) -> Script[None]:
    left_behind = yield from board_of(race).at_the_rear(race, leader)
    race.now.falling = tuple((vehicle.number, vehicle.space) for vehicle in left_behind)
    yield from remove(race, left_behind, events.LeftBehind)
    yield from clear_rear_tile(race, seat)
    lift_rear_tile(race)
    yield from lay_tile(race, seat)
    race.now.falling = None
    yield from out(race)
    if race.road.laid == race.terms.last_tile:
        yield from make_final(race)


def clear_rear_tile(race: Race, seat: int) -> Script[None]:
    """Its choppers go back to their players, and its tokens are discarded."""
    rear, hazards = board_of(race).rear_spaces(race), race.hazards
    for team in race.teams:
        if team.chopper is not None and team.chopper in rear:
            team.chopper = None
    for space in sorted(hazards.face_down):
        if space in rear:
            # Discards lie face up, so that it is known what a refilled pile holds.
            token = yield from draw(Topic.DISCARD, hazards.could_be(space), by=seat)
            hazards.pick_up(space, token)
            hazards.discard(token)
    for space in sorted(hazards.face_up):
        if space in rear:
            hazards.discard(hazards.face_up.pop(space))


def lift_rear_tile(race: Race) -> None:
    """It is turned over, and goes under the pile."""
    road = race.road
    if road.tiles:
        road.under += (back_of(road.tiles[0]),)
        road.tiles = road.tiles[1:]


def lay_tile(race: Race, seat: int) -> Script[None]:
    side = None
    if sides := board_of(race).top_of_the_pile(race):
        side = yield from take_from_the_pile(race, sides, seat)
        lay_hazards(race, side)
        race.road.tiles += (side,)
    race.road.laid += 1
    yield events.TileLaid(None, race.road.laid, side)


def take_from_the_pile(race: Race, sides: tuple[int, ...], seat: int) -> Script[int]:
    """The starting tile; then the shuffled ones; then those that went under, in their order."""
    road = race.road
    if not road.laid:
        side = FIRST_SIDE
    elif road.unseen:
        side = yield from draw(Topic.TILE, dict.fromkeys(sides, 1), by=seat)
    else:
        side, road.under = road.under[0], road.under[1:]
    road.unseen = tuple(other for other in road.unseen if other not in (side, back_of(side)))
    return side


def lay_hazards(race: Race, side: int) -> None:
    """A face-down token goes on each of the new tile's marks that is for this many players."""
    for mark in race.terms.sides[side].marks:
        if len(race.teams) <= mark.up_to:
            race.hazards.lay(race.road.front + mark.space)
