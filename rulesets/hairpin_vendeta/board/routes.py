"""Every space that a moving car can reach, each by its safest route, as far as the board shows."""

from dataclasses import dataclass
from enum import IntEnum, auto
from heapq import heappop, heappush
from itertools import count

from hairpin.api import Id
from hairpin_vendeta.board import survey
from hairpin_vendeta.choices import NO, YES
from hairpin_vendeta.components.hexes import ROW, Space, front_arc
from hairpin_vendeta.components.pieces import COSTS, Hazard, Terrain
from hairpin_vendeta.components.team import Vehicle
from hairpin_vendeta.position import Race


class End(IntEnum):
    """Why a route ends where it does."""

    STOP = auto()
    SLAM = auto()
    OIL = auto()
    FRONT = auto()
    DEADLY = auto()
    ON_THE_WAY = auto()
    """It does not: the car has moves left."""


# Bots try routes by the thousand, and an enum's members are slow to look up.
_ON_THE_WAY, _STOP = End.ON_THE_WAY, End.STOP
_ROAD, _ROCK, _OIL = Terrain.ROAD, Terrain.ROCK, Hazard.OIL


@dataclass(slots=True)
class Route:
    """`answers` drive it, and `unknowns` counts the face-down tokens that it would turn over.

    Never change one. It is not frozen only because that makes it several times slower to build.
    """

    space: Space | None
    moves: int
    on_road: bool
    drifting: bool
    end: End = End.ON_THE_WAY
    spaces: tuple[Space, ...] = ()
    answers: tuple[Id, ...] = ()
    cost: int = 0
    unknowns: int = 0
    swerves: int = 0
    left_road: bool = False

    @property
    def uses_bonus(self) -> bool:
        return YES in self.answers


def standing(car: Vehicle) -> Route:
    """A car that is in the middle of its move."""
    return Route(car.space, car.moves, car.on_road, car.drifting)


def setting_off(race: Race, car: Vehicle, moves: int) -> Route:
    return Route(car.space, moves, race.terrain(car.space) is Terrain.ROAD, car.drifting)


def routes(race: Race, car: Vehicle, start: Route) -> dict[Space, Route]:
    best: dict[Space, Route] = {}
    seen = set()
    order = count()
    waiting = [((0, False, 0), next(order), start)]
    while waiting:
        route = heappop(waiting)[-1]
        state = route.space, route.moves, route.on_road, route.drifting, route.end
        if state in seen:
            continue
        seen.add(state)
        if route.spaces:
            rival = best.setdefault(route.spaces[-1], route)
            if rival is not route and _rank(race, route) < _rank(race, rival):
                best[route.spaces[-1]] = route
        for onward in _onward(race, car, route):
            safety = onward.unknowns, onward.left_road, onward.swerves
            heappush(waiting, (safety, next(order), onward))
    return best


def is_doomed(race: Race, car: Vehicle, start: Route) -> bool:
    """Whether every way on from here ends over the edge, on rock or under a chopper."""
    seen, waiting = set(), [start]
    while waiting:
        route = waiting.pop()
        if route.end is _STOP:
            if not survey.is_deadly(race, route.spaces[-1] if route.spaces else car.place):
                return False
        elif route.end not in (_ON_THE_WAY, End.DEADLY):
            return False
        elif (state := (route.space, route.moves, route.on_road, route.drifting)) not in seen:
            seen.add(state)
            waiting += _onward(race, car, route)
    return True


def _rank(race: Race, route: Route) -> tuple[int, ...]:
    """A route that ends on its space comes first, but a hazard is met by the shortest."""
    goes_on = route.end is _ON_THE_WAY
    if route.space in race.hazards.face_down:
        return route.unknowns, route.cost, goes_on
    return goes_on, route.unknowns, route.cost


def _onward(race: Race, car: Vehicle, route: Route) -> list[Route]:
    if route.end is not _ON_THE_WAY:
        return []
    if route.moves:
        return [step(race, car, route, space) for space in front_arc(route.space)]
    end = End.SLAM if survey.occupant(race, route.space, car) else _STOP
    space, drifting, spaces, answers = route.space, route.drifting, route.spaces, route.answers
    so_far = route.cost, route.unknowns, route.swerves, route.left_road
    return [
        Route(space, 0, route.on_road, drifting, end, spaces, (*answers, NO), *so_far),
        Route(space, race.road_die, False, drifting, route.end, spaces, (*answers, YES), *so_far),
    ]


def step(race: Race, car: Vehicle, route: Route, space: Space) -> Route:
    """The route with one more space. A face-down token is taken to be what lies under it."""
    moves, on_road, drifting, cost = route.moves, route.on_road, route.drifting, 1
    if survey.is_over_the_edge(race, space):
        end = End.DEADLY
    elif space >= race.road.front:
        end = End.FRONT
    else:
        ground = race.terrain(space)
        cost, on_road = COSTS[ground], on_road and ground is _ROAD
        moves = max(moves - cost, 0)
        end = _ON_THE_WAY if moves or on_road else _STOP
        if ground is _ROCK:
            end = End.DEADLY
        elif survey.occupant(race, space, car):
            end, drifting = end if drifting and end is _ON_THE_WAY else End.SLAM, False
        elif race.hazards.face_up.get(space) is _OIL:
            end = End.OIL
    return Route(
        space,
        moves,
        on_road,
        drifting,
        end,
        (*route.spaces, space),
        (*route.answers, space),
        route.cost + cost,
        route.unknowns + (space in race.hazards.face_down),
        route.swerves + (route.space is not None and space != route.space + ROW),
        route.left_road or (route.on_road and not on_road),
    )
