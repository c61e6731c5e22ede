"""What is in the six spaces round each car, for a screen reader. Plain road goes without saying."""

from collections.abc import Iterator, Sequence

from hairpin.api import Player
from hairpin_vendeta.components.hexes import Space, beside_the_road, towards
from hairpin_vendeta.components.pieces import Terrain
from hairpin_vendeta.components.team import Vehicle
from hairpin_vendeta.position import Race
from hairpin_vendeta.view import names
from hairpin_vendeta.view.vehicles import describe
from hairpin_vendeta.words import _


def surroundings(race: Race, players: Sequence[Player]) -> list[str]:
    """The car that is moving comes first, and then the rest of its team."""
    cars = [each for each in race.vehicles if each.seat is not None and not each.eliminated]
    cars.sort(key=lambda car: (car.number != race.now.car, car.seat != race.active))
    return [". ".join([describe(car, players), *_around(race, car, players)]) for car in cars]


def _around(race: Race, car: Vehicle, players: Sequence[Player]) -> list[str]:
    if car.space is None:
        return []
    spaces = {_("its own space"): car.space}
    spaces |= {_(name): towards(car.space, way) for way, name in names.DIRECTIONS.items()}
    lines = [
        f"{way.capitalize()}: {things}"
        for way, space in spaces.items()
        if (things := ", ".join(_things(race, car, space, players)))
    ]
    return lines or [_("Open road all round")]


def _things(race: Race, car: Vehicle, space: Space, players: Sequence[Player]) -> Iterator[str]:
    if beside_the_road(space) or space < race.road.rear:
        yield _("Over the edge")
        return
    if space >= race.road.front:
        yield _("The finish") if race.road.final else _("the end of the road")
        return
    for other in race.vehicles:
        if other.space == space and other is not car and not other.eliminated:
            yield names.vehicle_name(other.number, players)
    for team in race.teams:
        if team.chopper == space:
            yield _("{name}’s chopper").format(name=players[team.seat].name)
    if space in race.hazards.face_down:
        yield _("Face-down hazard")
    elif hazard := race.hazards.face_up.get(space):
        yield _(names.HAZARDS[hazard])
    elif race.terrain(space) is not Terrain.ROAD:
        yield _(names.GROUNDS[race.terrain(space)])
