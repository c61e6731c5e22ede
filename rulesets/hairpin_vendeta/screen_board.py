"""The road on the screen, where every space is known."""

from collections.abc import Iterable
from functools import partial

from hairpin.api import Id, Script, choose, draw, known
from hairpin_vendeta import survey
from hairpin_vendeta.board import Board, Spot
from hairpin_vendeta.choices import NO, Topic
from hairpin_vendeta.hexes import Direction, Space, beside_the_road, front_arc, towards
from hairpin_vendeta.pieces import COSTS, STAYS_AS, Hazard, Terrain
from hairpin_vendeta.position import Race
from hairpin_vendeta.road import IN_PLAY
from hairpin_vendeta.team import Team, Vehicle
from hairpin_vendeta.words import _

_OIL = Hazard.OIL


class ScreenBoard(Board):
    def is_on_road(self, race: Race, car: Vehicle) -> bool:
        return survey.terrain(race, car.space) is Terrain.ROAD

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

    def turn_over(self, race: Race, vehicle: Vehicle, token: Hazard) -> Spot:
        hazards = race.hazards
        hazards.pick_up(vehicle.place, token)
        if token in STAYS_AS:
            hazards.face_up[vehicle.place] = token
        else:
            hazards.discards += (token,)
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

    def on_rear_tile(self, race: Race, leader: Vehicle) -> Script[list[Vehicle]]:
        standing = (vehicle for vehicle in race.vehicles if not vehicle.eliminated)
        return known([each for each in standing if survey.is_on_rear_tile(race, each.space)])

    def lift_rear_tile(self, race: Race, seat: int) -> Script[None]:
        road, hazards, goes = race.road, race.hazards, partial(survey.is_on_rear_tile, race)
        for team in race.teams:
            if goes(team.chopper):
                team.chopper = None
        for space in sorted(filter(goes, hazards.face_down)):
            # Discards lie face up, so that it is known what a refilled pile holds.
            hazard = yield from draw(Topic.DISCARD, hazards.could_be(space), by=seat)
            hazards.pick_up(space, hazard)
            hazards.discards += (hazard,)
        for space in sorted(filter(goes, hazards.face_up)):
            hazards.discards += (hazards.face_up.pop(space),)
        road.under += (road.tiles[0] ^ 1,)
        road.tiles = road.tiles[1:]

    def lay_tile(self, race: Race, seat: int) -> Script[int | None]:
        road, side = race.road, 0
        if road.laid and road.unseen:
            side = yield from draw(Topic.TILE, dict.fromkeys(road.unseen, 1), by=seat)
        elif road.laid:
            side, road.under = road.under[0], road.under[1:]
        for mark in race.terms.sides[side].marks:
            if len(race.teams) <= mark.up_to:
                race.hazards.lay(road.front + mark.space)
        road.unseen = tuple(other for other in road.unseen if other | 1 != side | 1)
        road.tiles += (side,)
        return side

    def check(self, race: Race) -> None:
        road, hazards = race.road, race.hazards
        placed = (side ^ back for side in road.tiles + road.under for back in (0, 1))
        in_play = IN_PLAY if road.laid or race.round else 0
        whole_set = sorted([*road.unseen, *placed]) == list(range(len(race.terms.sides)))
        if not whole_set or len(road.tiles) != in_play or road.laid < in_play:
            raise ValueError(_("its tiles are not those of the set, with three in play"))
        spaces = [vehicle.space for vehicle in race.vehicles if vehicle.space is not None]
        if len(set(spaces)) < len(spaces):
            raise ValueError(_("two vehicles cannot share a space"))
        choppers = [team.chopper for team in race.teams if team.chopper is not None]
        if len(set(choppers)) < len(choppers):
            raise ValueError(_("two choppers cannot share a space"))
        _check_on_road(race, (*choppers, *hazards.face_down, *hazards.face_up))
        if not race.over:
            _check_on_road(race, spaces)
            if not hazards.face_down.keys().isdisjoint((*spaces, *hazards.face_up)):
                raise ValueError(_("a face-down token cannot share its space"))


def _in_plain_view(race: Race, vehicle: Vehicle) -> Spot:
    space = vehicle.place
    ground, oil = survey.terrain(race, space), race.hazards.face_up.get(space) is _OIL
    return Spot(ground, COSTS[ground], oil, survey.occupant(race, space, vehicle))


def _check_on_road(race: Race, spaces: Iterable[Space]) -> None:
    for space in spaces:
        if not race.road.rear <= space < race.road.front or beside_the_road(space):
            raise ValueError(_("a piece cannot be off the road"))
        if survey.terrain(race, space) is Terrain.ROCK:
            raise ValueError(_("a piece cannot be on rock"))
