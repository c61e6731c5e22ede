"""The state of a game, and what must hold of it between turns."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, field

from hairpin.api import CompanionPosition, Die, Id, next_seat, seats_from
from hairpin_vendeta.choices import MOVEMENT_DIE
from hairpin_vendeta.components.hazards import Hazards
from hairpin_vendeta.components.hexes import TILE, Direction, Space, beside_the_road
from hairpin_vendeta.components.pieces import (
    PAID_WITH,
    STAYS_AS,
    Command,
    Damage,
    Hazard,
    Shot,
    Slammed,
    Terrain,
)
from hairpin_vendeta.components.road import IN_PLAY, Road, back_of
from hairpin_vendeta.components.team import (
    CARS,
    DAMAGE_LIMIT,
    DICE,
    FIRST_WRECK,
    Team,
    Vehicle,
    seat_and_size,
)
from hairpin_vendeta.content.tiles import Side
from hairpin_vendeta.options import RaceOptions, Variant
from hairpin_vendeta.words import _

_ROAD = Terrain.ROAD  # An enum's members are slow to look up.


@dataclass(frozen=True, slots=True)
class Terms:
    """The options, in the form that the rules consult."""

    seats: int
    at_the_table: bool
    boxed: bool
    last_tile: int
    sides: list[Side]
    hazards: dict[Hazard, int]
    damage: dict[Damage, int]
    road_die: Die[int]
    stunt_die: Die[int]
    slam_die: Die[Slammed]
    direction_die: Die[Direction]
    shooting_die: Die[Shot]

    @classmethod
    def of(cls, options: RaceOptions, seats: int) -> "Terms":
        boxed, parts = options.variant is Variant.BOXED, options.parts
        if seats == 2:
            last_tile = 5
        elif boxed:
            last_tile = 30
        else:
            last_tile = 10
        return cls(
            seats,
            options.at_the_table,
            boxed,
            last_tile,
            options.tiles.sides,
            parts.hazards,
            {token: parts.damage.get(token, 0) for token in Damage},
            Die("road", parts.road_die),
            Die("stunt", parts.stunt_die),
            Die("slam", parts.slam_die),
            Die("direction", parts.direction_die),
            Die("shooting", parts.shooting_die),
        )

    @property
    def dice(self) -> tuple[Die[Id], ...]:
        special = self.road_die, self.slam_die, self.direction_die, self.shooting_die
        return MOVEMENT_DIE, *special, self.stunt_die


@dataclass(slots=True)
class Underway:
    """What the players can see of a turn in progress."""

    die: int = 0
    car: int | None = None
    last_moved: int | None = None
    nitro: int = 0
    gun: Space | None = None
    """Where a shot would come from."""
    slam: tuple[int, int, Direction] | None = None
    """The vehicle that the slam dice would move, the one that would stay, and the direction."""
    found: tuple[Space, Hazard] | None = None
    """The hazard token that is being shown to everyone."""
    forced_moves: int = 0
    shove: tuple[Direction, int] | None = None
    """The way that `last_moved` was forced, and how far; or the way that its shrapnel flies."""
    resumed: bool = False
    """Whether something has come between the start of that move and now."""
    from_the_air: bool = False
    call: str = ""
    """What the group has called for, while it says which vehicle."""
    named: tuple[int, ...] = ()
    """The cars that the group has named so far, when asked for several."""
    moved: tuple[int, ...] = ()
    """The cars that have been driven or forced on a real table."""
    falling: tuple[tuple[int, Space | None], ...] | None = None
    """While the rear tile is being removed: each vehicle that goes with it, and its space."""


@dataclass(slots=True)
class Race(CompanionPosition):
    terms: Terms = field(compare=False, repr=False)
    road: Road
    hazards: Hazards
    teams: list[Team]
    vehicles: list[Vehicle]
    """Every car, by its number; then the wrecks on the road."""
    now: Underway
    round: int = 0
    first: int = 0
    active: int | None = None
    """Whose turn it is. None between rounds."""
    road_die: int = 0
    wrecks_found: int = 0
    over: bool = False
    winner: int | None = None
    slamming: tuple[int, ...] = ()
    """The arriving vehicle and the occupant, in a slam that the group has just called."""

    @classmethod
    def at_the_start(cls, options: RaceOptions, seats: int) -> "Race":
        terms = Terms.of(options, seats)
        road = Road((), 0, tuple(range(len(terms.sides))), (), False)
        teams = [Team(seat) for seat in range(seats)]
        cars = [Vehicle.numbered(number) for number in range(seats * CARS)]
        return cls(terms, road, Hazards.shuffled(terms.hazards), teams, cars, Underway())

    def copy(self) -> "Race":
        teams, vehicles = [team.copy() for team in self.teams], [v.copy() for v in self.vehicles]
        return Race(
            self.terms,
            self.road.copy(),
            self.hazards.copy(),
            teams,
            vehicles,
            copy(self.now),
            self.round,
            self.first,
            self.active,
            self.road_die,
            self.wrecks_found,
            self.over,
            self.winner,
            self.slamming,
            clerk=self.clerk,
        )

    def cars(self, seat: int) -> list[Vehicle]:
        return self.vehicles[seat * CARS : (seat + 1) * CARS]

    def damaged_cars(self, seat: int) -> list[Vehicle]:
        return [car for car in self.cars(seat) if car.damage]

    def teams_from(self, seat: int) -> list[Team]:
        """Every team, in order of play."""
        return [self.teams[each] for each in seats_from(seat, len(self.teams))]

    def next_first_player(self) -> int:
        in_order = self.teams_from(next_seat(self.first, len(self.teams)))
        return next(team.seat for team in in_order if not team.out)

    def terrain(self, space: Space | None) -> Terrain:
        """That of a space in play, as its face-up token makes it. The start area is road."""
        if space is None:
            return _ROAD
        if token := self.hazards.face_up.get(space):
            return STAYS_AS[token]
        side = self.road.tiles[space // TILE - self.road.laid]
        return self.terms.sides[side].terrain[space % TILE]

    def vehicle(self, number: int) -> Vehicle:
        return next(vehicle for vehicle in self.vehicles if vehicle.number == number)

    def add_wreck(self, space: Space) -> Vehicle:
        self.vehicles.append(Vehicle.numbered(FIRST_WRECK + self.wrecks_found, space))
        self.wrecks_found += 1
        return self.vehicles[-1]

    @property
    def roller(self) -> int:
        """The player whose turn it is throws the dice for the whole chain."""
        assert self.active is not None
        return self.active

    def damage_pile(self) -> dict[Damage, int]:
        pile = dict(self.terms.damage)
        for vehicle in self.vehicles:
            for token in vehicle.damage:
                if token and pile[token]:
                    pile[token] -= 1
        return pile

    def may_reroll(self, arriving: Vehicle, occupant: Vehicle) -> int | None:
        """The player with the larger vehicle in a slam, if there is one."""
        owner = (arriving if arriving.size > occupant.size else occupant).seat
        if arriving.size == occupant.size or owner is None or self.teams[owner].out:
            return None
        return owner

    def commands_open(self, team: Team) -> list[Command]:
        if team.command:
            return []
        paid = [order for order, dice in PAID_WITH.items() if any(die in dice for die in team.dice)]
        if Command.REPAIR in paid and not self.damaged_cars(team.seat):
            paid.remove(Command.REPAIR)
        return paid

    def has_turn(self, team: Team) -> bool:
        if team.turns_due:
            return team.turns < team.turns_due and not team.out
        if team.out or not team.dice:
            return False
        working = [car for car in self.cars(team.seat) if car.operable]
        if self.terms.boxed:
            return bool(working) and team.turns < CARS
        if working:
            return not all(car.die for car in working)
        return team.dice[-1] in PAID_WITH[Command.REPAIR] and not (team.command or team.passed)

    def check(self) -> None:
        if not self.over and sum(not team.out for team in self.teams) < 2:
            raise ValueError(_("at least two players must still be in"))
        for holds, problem in (
            (_teams_are_in_order, _("its teams or its turn order are not those of the game")),
            (_damage_fits, _("a vehicle has more damage than it can, or is still moving")),
            (_start_area_is_there, _("the start area has gone with the first tile")),
            (_tokens_add_up, _("its tokens do not add up")),
        ):
            if not holds(self):
                raise ValueError(problem)
        if not self.terms.at_the_table:
            _check_places(self)


def _teams_are_in_order(race: Race) -> bool:
    seats = range(race.terms.seats)
    numbers = [vehicle.number for vehicle in race.vehicles]
    cars, wrecks = numbers[: CARS * len(seats)], numbers[CARS * len(seats) :]
    return (
        [team.seat for team in race.teams] == list(seats)
        and cars == list(range(CARS * len(seats)))
        and len(set(wrecks)) == len(wrecks)
        and all(0 <= number - FIRST_WRECK < race.wrecks_found for number in wrecks)
        and all((v.seat, v.size) == seat_and_size(v.number) for v in race.vehicles)
        and all(seat in seats for seat in (race.first, race.active or 0, race.winner or 0))
        and all(len(t.dice) <= DICE and set(t.dice) <= set(MOVEMENT_DIE.faces) for t in race.teams)
        and 0 <= race.road.laid <= race.terms.last_tile
        and (race.over or race.active is None or _may_play(race, race.teams[race.active]))
        and len(race.slamming) in (0, 2)
        and set(race.slamming) <= set(numbers)
        and race.now == Underway()
        and 0 <= race.road_die <= 6
    )


def _may_play(race: Race, team: Team) -> bool:
    return race.is_left_to_the_table or race.has_turn(team)


def _damage_fits(race: Race) -> bool:
    return not any(
        len(vehicle.damage) > DAMAGE_LIMIT
        or (vehicle.damage and vehicle.space is None)
        or (vehicle.eliminated and vehicle.space is not None)
        or vehicle.reeling
        or vehicle.moves
        for vehicle in race.vehicles
    )


def _start_area_is_there(race: Race) -> bool:
    waiting = any(car.in_start_area for car in race.vehicles)
    return not waiting or race.road.laid <= IN_PLAY


def _tokens_add_up(race: Race) -> bool:
    return race.hazards.adds_up() and STAYS_AS.keys() >= set(race.hazards.face_up.values())


def _check_places(race: Race) -> None:
    road, hazards = race.road, race.hazards
    placed = (each for side in road.tiles + road.under for each in (side, back_of(side)))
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


def _check_on_road(race: Race, spaces: Iterable[Space]) -> None:
    for space in spaces:
        if not race.road.rear <= space < race.road.front or beside_the_road(space):
            raise ValueError(_("a piece cannot be off the road"))
        if race.terrain(space) is Terrain.ROCK:
            raise ValueError(_("a piece cannot be on rock"))
