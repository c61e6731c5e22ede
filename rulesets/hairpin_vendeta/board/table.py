"""A road on the group's own table, where they move the cars and say what each one met."""

from hairpin.api import Id, Script, known, report
from hairpin_vendeta.board import reckoning
from hairpin_vendeta.board.board import Board, Spot
from hairpin_vendeta.choices import A_WRECK, FOUND, NO, NOBODY, Met, Topic
from hairpin_vendeta.components.hexes import Direction, Space
from hairpin_vendeta.components.pieces import STAYS_AS, Hazard, Terrain
from hairpin_vendeta.components.team import Team, Vehicle
from hairpin_vendeta.position import Race

SOMEWHERE: Space = 0
"""The space of every piece that is on the road."""

_MET: dict[Id, float] = {
    Met.NOTHING: 14,
    Met.HAZARD: 2.5,
    Met.OIL: 0.5,
    Met.FRONT: 1.5,
    Met.ROCK: 0.15,
    Met.EDGE: 0.15,
    **dict.fromkeys(FOUND, 0),  # Bots have no tokens of their own to turn over.
}
_FORWARDS = (Direction.AHEAD_LEFT, Direction.AHEAD, Direction.AHEAD_RIGHT)


class TableBoard(Board):
    """The drivers count their own moves: a car drives on until they say that nothing happened."""

    def is_on_road(self, race: Race, car: Vehicle) -> bool:
        return False

    def step(self, race: Race, team: Team, car: Vehicle) -> Script[Space]:
        if car.space is None:
            car.stretch = reckoning.START_AREA
        return known(SOMEWHERE)

    def beside(self, space: Space, direction: Direction, count: int = 1) -> Space:
        return SOMEWHERE

    def look(self, race: Race, vehicle: Vehicle) -> Script[Spot]:
        shove, dazed = race.now.shove, bool(vehicle.reeling and vehicle.moves)
        weights = _MET | _vehicles(race, 2.5, vehicle) | ({Met.MUD: 1} if dazed else {})
        if shove and (race.now.resumed or shove[0] not in _FORWARDS):
            del weights[Met.FRONT]
        if not race.now.resumed:
            reckoning.note_move(race, vehicle)
        met = yield from report(race.roller, Topic.MET, weights)
        if met in FOUND:
            return Spot(face_down=True, shows=FOUND[str(met)])
        if not isinstance(met, Met):
            vehicle.drifting = False  # Nobody reports the car that they drift through.
            occupant = meant(race, met, vehicle)
            reckoning.note_slam(vehicle, occupant)
            return Spot(occupant=occupant)
        if met is Met.NOTHING and not (shove or race.now.resumed):
            reckoning.note_whole_drive(vehicle)
        terrain = {Met.MUD: Terrain.MUD, Met.ROCK: Terrain.ROCK}.get(met, Terrain.ROAD)
        return Spot(
            terrain,
            _spent(race, vehicle, met),
            oil=met is Met.OIL,
            face_down=met is Met.HAZARD,
            over_the_edge=met is Met.EDGE,
            beyond_the_front=met is Met.FRONT,
        )

    def could_be(self, race: Race, space: Space) -> dict[Hazard, int]:
        """Nobody says where the tokens lie, so each is drawn from the pile as it is found."""
        hazards = race.hazards
        hazards.lay(space)
        return hazards.could_be(space) if hazards.face_down else dict.fromkeys(Hazard, 1)

    def leave_face_up(self, race: Race, space: Space, token: Hazard) -> None:
        """Nobody says when its tile goes, so it counts as a discard from now on."""
        race.hazards.discard(token)

    def look_again(self, race: Race, vehicle: Vehicle, token: Hazard) -> Spot:
        wreck = race.vehicles[-1] if token is Hazard.WRECK else None
        terrain = STAYS_AS.get(token, Terrain.ROAD)
        return Spot(terrain, _spent(race, vehicle, Met.HAZARD), token is Hazard.OIL, wreck)

    def sharing(self, race: Race, car: Vehicle) -> Vehicle | None:
        return None

    def land_chopper(self, race: Race, team: Team) -> Script[Space | None]:
        return known(SOMEWHERE)

    def target(self, race: Race, team: Team, shooter: int | None) -> Script[Vehicle | None]:
        car = None if shooter is None else race.vehicle(shooter)
        option = yield from report(team.seat, Topic.TARGET, {NO: 3} | _vehicles(race, 1, car))
        return None if option == NO else meant(race, option, car)

    def line_of_fire(
        self, race: Race, car: Vehicle, direction: Direction
    ) -> Script[tuple[Space, Vehicle | None]]:
        weights = {NOBODY: 3} | _vehicles(race, 1, car)
        option = yield from report(race.roller, Topic.SHRAPNEL, weights)
        return SOMEWHERE, None if option == NOBODY else meant(race, option, car)

    def under_choppers(self, race: Race) -> Script[list[Vehicle]]:
        if all(team.chopper is None for team in race.teams):
            return []
        return (yield from _some_cars(race, Topic.UNDER_CHOPPER, 0.02))

    def at_the_rear(self, race: Race, leader: Vehicle) -> Script[list[Vehicle]]:
        reckoning.note_new_tile(race, leader)
        never_left = [car for car in race.vehicles if car.in_start_area]
        return never_left + (yield from _some_cars(race, Topic.LEFT_BEHIND, 0.3, leader))

    def rear_spaces(self, race: Race) -> range:
        return range(0)

    def top_of_the_pile(self, race: Race) -> tuple[int, ...]:
        return ()


def _spent(race: Race, vehicle: Vehicle, met: Met) -> int | None:
    """A driven car has used its moves once nothing more happens. Hairpin counts a forced one's."""
    if race.now.shove:
        return None
    return vehicle.moves if met is Met.NOTHING else 0


def _cars(race: Race, besides: Vehicle | None) -> list[int]:
    on_road = (car for car in race.vehicles if car.seat is not None and car.space is not None)
    return [car.number for car in on_road if car is not besides]


def _vehicles(race: Race, weight: float, besides: Vehicle | None) -> dict[Id, float]:
    """The options for any other vehicle, which share a weight. One wreck is like another."""
    options: list[Id] = [*_cars(race, besides), A_WRECK]
    return dict.fromkeys(options, weight / len(options))


def meant(race: Race, option: Id, besides: Vehicle | None) -> Vehicle:
    if isinstance(option, int):
        return race.vehicle(option)
    wrecks = (each for each in race.vehicles if each.seat is None and each is not besides)
    return next(wrecks, None) or race.add_wreck(SOMEWHERE)


def _some_cars(
    race: Race, topic: str, weight: float, besides: Vehicle | None = None
) -> Script[list[Vehicle]]:
    """Ask for one car after another. Wrecks are the group's to clear away."""
    while True:
        left = [number for number in _cars(race, besides) if number not in race.now.named]
        weights: dict[Id, float] = {NOBODY: 1, **{number: weight / len(left) for number in left}}
        option = yield from report(race.roller, topic, weights)
        if not isinstance(option, int):
            named, race.now.named = race.now.named, ()
            return [race.vehicle(number) for number in named]
        race.now.named += (option,)
