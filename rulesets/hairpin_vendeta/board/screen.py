"""The road on the screen, where every space is known."""

from hairpin.api import Id, Script, choose, known
from hairpin_vendeta.board import survey
from hairpin_vendeta.board.board import Board, Spot
from hairpin_vendeta.choices import NO, Topic
from hairpin_vendeta.components.hexes import TILE, Direction, Space, front_arc, towards
from hairpin_vendeta.components.pieces import Hazard, Terrain
from hairpin_vendeta.components.team import Team, Vehicle
from hairpin_vendeta.position import Race

_OIL = Hazard.OIL


class ScreenBoard(Board):
    def is_on_road(self, race: Race, car: Vehicle) -> bool:
        return race.terrain(car.space) is Terrain.ROAD

    def step(self, race: Race, team: Team, car: Vehicle) -> Script[Space]:
        arc = front_arc(car.space)
        return choose(team.seat, Topic.STEP, arc, arc[len(arc) // 2])

    def beside(self, space: Space, direction: Direction, count: int = 1) -> Space:
        return towards(space, direction, count)

    def look(self, race: Race, vehicle: Vehicle) -> Script[Spot]:
        space = vehicle.place
        if survey.is_over_the_edge(race, space):
            return known(Spot(over_the_edge=True))
        if space >= race.road.front:
            return known(Spot(beyond_the_front=True))
        if space in race.hazards.face_down:
            return known(Spot(face_down=True))
        return known(_in_plain_view(race, vehicle))

    def could_be(self, race: Race, space: Space) -> dict[Hazard, int]:
        return race.hazards.could_be(space)

    def leave_face_up(self, race: Race, space: Space, token: Hazard) -> None:
        race.hazards.face_up[space] = token

    def look_again(self, race: Race, vehicle: Vehicle, token: Hazard) -> Spot:
        return _in_plain_view(race, vehicle)

    def sharing(self, race: Race, car: Vehicle) -> Vehicle | None:
        return survey.occupant(race, car.space, car)

    def land_chopper(self, race: Race, team: Team) -> Script[Space | None]:
        places = survey.landing_places(race)
        return (yield from choose(team.seat, Topic.AIRSTRIKE, places)) if places else None

    def target(self, race: Race, team: Team, shooter: int | None) -> Script[Vehicle | None]:
        assert race.now.gun is not None
        options: list[Id] = [*(each.number for each in survey.targets(race, race.now.gun)), NO]
        option = yield from choose(team.seat, Topic.TARGET, options, NO)
        return race.vehicle(option) if isinstance(option, int) else None

    def line_of_fire(
        self, race: Race, car: Vehicle, direction: Direction
    ) -> Script[tuple[Space, Vehicle | None]]:
        return known(survey.line_of_fire(race, car.place, direction))

    def under_choppers(self, race: Race) -> Script[list[Vehicle]]:
        return known(survey.under_choppers(race))

    def at_the_rear(self, race: Race, leader: Vehicle) -> Script[list[Vehicle]]:
        standing = (vehicle for vehicle in race.vehicles if not vehicle.eliminated)
        return known([each for each in standing if survey.is_on_rear_tile(race, each.space)])

    def rear_spaces(self, race: Race) -> range:
        return range(race.road.rear, race.road.rear + TILE)

    def top_of_the_pile(self, race: Race) -> tuple[int, ...]:
        return race.road.unseen or race.road.under[:1]


def _in_plain_view(race: Race, vehicle: Vehicle) -> Spot:
    space = vehicle.place
    ground, oil = race.terrain(space), race.hazards.face_up.get(space) is _OIL
    return Spot(ground, None, oil, survey.occupant(race, space, vehicle))
