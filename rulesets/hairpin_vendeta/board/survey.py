"""What is on a space, in an arc or along a line, on a road that is on the screen."""

from hairpin_vendeta.components.hexes import (
    ROW,
    TILE,
    Direction,
    Space,
    beside_the_road,
    front_arc,
    towards,
)
from hairpin_vendeta.components.pieces import Hazard, Terrain
from hairpin_vendeta.components.team import Vehicle
from hairpin_vendeta.position import Race


def is_over_the_edge(race: Race, space: Space) -> bool:
    """Off a side or the rear. Off a side counts first, even beyond the front."""
    return beside_the_road(space) or space < race.road.rear


def is_in_play(race: Race, space: Space) -> bool:
    return not is_over_the_edge(race, space) and space < race.road.front


def occupant(race: Race, space: Space | None, besides: Vehicle | None = None) -> Vehicle | None:
    if space is not None:
        for vehicle in race.vehicles:
            if vehicle.space == space and vehicle is not besides:
                return vehicle
    return None


def is_deadly(race: Race, space: Space) -> bool:
    """Whether a vehicle that ends its turn there is eliminated."""
    if not is_in_play(race, space):
        return is_over_the_edge(race, space)
    return race.terrain(space) is Terrain.ROCK or any(t.chopper == space for t in race.teams)


def is_fatal(race: Race, vehicle: Vehicle, direction: Direction) -> bool:
    """Whether a shove is known to eliminate it, which beside a real table it never is."""
    if race.terms.at_the_table:
        return False
    landing = towards(vehicle.place, direction)
    return is_deadly(race, landing) and not occupant(race, landing)


def is_eventful(race: Race, space: Space) -> bool:
    """Whether more follows from entering it than the cost of its terrain."""
    return (
        not is_in_play(race, space)
        or space in race.hazards.face_down
        or race.hazards.face_up.get(space) is Hazard.OIL
        or race.terrain(space) is Terrain.ROCK
        or occupant(race, space) is not None
    )


def targets(race: Race, gun: Space) -> list[Vehicle]:
    arc = front_arc(gun)
    return [vehicle for vehicle in race.vehicles if vehicle.space in arc]


def line_of_fire(race: Race, space: Space, direction: Direction) -> tuple[Space, Vehicle | None]:
    """Where something thrown from a space ends up, and the first vehicle in its way."""
    while True:
        space = towards(space, direction)
        if not is_in_play(race, space):
            return space, None
        if vehicle := occupant(race, space):
            return space, vehicle


def landing_places(race: Race) -> list[Space]:
    """Where a chopper may be put."""
    taken = {vehicle.space for vehicle in race.vehicles}
    taken.update(race.hazards.face_down, [team.chopper for team in race.teams])
    return [
        space
        for index, side in enumerate(race.road.tiles)
        for start in (race.road.rear + index * TILE,)
        for own in race.terms.sides[side].passable
        if (space := start + own) not in taken
    ]


def under_choppers(race: Race) -> list[Vehicle]:
    choppers = [team.chopper for team in race.teams if team.chopper is not None]
    return [vehicle for vehicle in race.vehicles if vehicle.space in choppers]


def is_on_rear_tile(race: Race, space: Space | None) -> bool:
    """The start area goes with the first tile."""
    return space is None or space < race.road.rear + TILE


def half_spaces_forward(space: Space | None) -> int:
    return -2 if space is None else space // ROW * 2 + space % 2
