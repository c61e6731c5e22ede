"""The state of a game."""

from copy import copy
from dataclasses import dataclass, field

from hairpin.api import Die, Position
from hairpin_vendeta.board import Board
from hairpin_vendeta.checks import check_position
from hairpin_vendeta.choices import PAID_WITH, Command
from hairpin_vendeta.content import Side
from hairpin_vendeta.hazards import Hazards
from hairpin_vendeta.hexes import Direction, Space
from hairpin_vendeta.options import RaceOptions, Variant
from hairpin_vendeta.pieces import Damage, Hazard, Shot, Slammed
from hairpin_vendeta.road import Road
from hairpin_vendeta.team import CARS, FIRST_WRECK, Team, Vehicle


@dataclass(frozen=True, slots=True)
class Terms:
    """The options, in the form that the rules consult."""

    seats: int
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
        return cls(
            seats,
            boxed,
            5 if seats == 2 else 30 if boxed else 10,
            options.tiles.sides,
            parts.hazards,
            {token: parts.damage.get(token, 0) for token in Damage},
            Die("road", parts.road_die),
            Die("stunt", parts.stunt_die),
            Die("slam", parts.slam_die),
            Die("direction", parts.direction_die),
            Die("shooting", parts.shooting_die),
        )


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
    named: tuple[int, ...] = ()
    """The cars that the group has named so far, when asked for several."""


@dataclass(slots=True)
class Race(Position):
    terms: Terms = field(compare=False, repr=False)
    board: Board = field(compare=False, repr=False)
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

    @classmethod
    def at_the_start(cls, options: RaceOptions, seats: int, board: Board) -> "Race":
        terms = Terms.of(options, seats)
        road = Road((), 0, tuple(range(len(terms.sides))), (), False)
        teams = [Team(seat) for seat in range(seats)]
        cars = [Vehicle.numbered(number) for number in range(seats * CARS)]
        return cls(terms, board, road, Hazards.shuffled(terms.hazards), teams, cars, Underway())

    def copy(self) -> "Race":
        teams, vehicles = [team.copy() for team in self.teams], [v.copy() for v in self.vehicles]
        return Race(
            self.terms,
            self.board,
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
        )

    def cars(self, seat: int) -> list[Vehicle]:
        return self.vehicles[seat * CARS : (seat + 1) * CARS]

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

    def has_turn(self, team: Team) -> bool:
        if team.out or not team.dice:
            return False
        working = [car for car in self.cars(team.seat) if car.operable]
        if self.terms.boxed:
            return bool(working) and team.turns < CARS
        if working:
            return not all(car.die for car in working)
        return team.dice[-1] in PAID_WITH[Command.REPAIR] and not (team.command or team.passed)

    def check(self) -> None:
        check_position(self)
        self.board.check(self)
