"""What the board says: where a vehicle goes, and what is there. What follows is for the rules."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from hairpin.api import Script
from hairpin_vendeta.components.hexes import Direction, Space
from hairpin_vendeta.components.pieces import Hazard, Terrain
from hairpin_vendeta.components.team import Team, Vehicle
from hairpin_vendeta.position import Race


@dataclass(slots=True)
class Spot:
    """What a vehicle has entered."""

    terrain: Terrain = Terrain.ROAD
    spent: int | None = None
    """The moves that it has used, if its driver counts them and Hairpin does not."""
    oil: bool = False
    occupant: Vehicle | None = None
    face_down: bool = False
    shows: Hazard | None = None
    """What the face-down token is, if the players have turned it over themselves."""
    over_the_edge: bool = False
    beyond_the_front: bool = False


class Board(ABC):
    @abstractmethod
    def is_on_road(self, race: Race, car: Vehicle) -> bool:
        """Whether Hairpin is to watch for the road bonus, in a move that starts here."""

    @abstractmethod
    def step(self, race: Race, team: Team, car: Vehicle) -> Script[Space]:
        """Where a driven car goes next."""

    @abstractmethod
    def beside(self, space: Space, direction: Direction, count: int = 1) -> Space:
        """Where a forced move ends."""

    @abstractmethod
    def look(self, race: Race, vehicle: Vehicle) -> Script[Spot]:
        """What the vehicle has just entered."""

    @abstractmethod
    def could_be(self, race: Race, space: Space) -> dict[Hazard, int]:
        """What the face-down token on a space may be."""

    @abstractmethod
    def leave_face_up(self, race: Race, space: Space, token: Hazard) -> None:
        """Note that a token now lies there."""

    @abstractmethod
    def look_again(self, race: Race, vehicle: Vehicle, token: Hazard) -> Spot:
        """What is in the vehicle's space, now that its token has been turned over."""

    @abstractmethod
    def sharing(self, race: Race, car: Vehicle) -> Vehicle | None:
        """The vehicle in whose space a drift has ended."""

    @abstractmethod
    def land_chopper(self, race: Race, team: Team) -> Script[Space | None]:
        """Where the chopper is put, unless there is no room."""

    @abstractmethod
    def target(self, race: Race, team: Team, shooter: int | None) -> Script[Vehicle | None]:
        """What is shot at from `race.now.gun`, if anything."""

    @abstractmethod
    def line_of_fire(
        self, race: Race, car: Vehicle, direction: Direction
    ) -> Script[tuple[Space, Vehicle | None]]:
        """Where shrapnel from a car ends up, and the first vehicle in its way."""

    @abstractmethod
    def under_choppers(self, race: Race) -> Script[list[Vehicle]]:
        """The vehicles that share a space with a chopper."""

    @abstractmethod
    def at_the_rear(self, race: Race, leader: Vehicle) -> Script[list[Vehicle]]:
        """The vehicles on the rear tile or in the start area, as `leader` leaves the front."""

    @abstractmethod
    def rear_spaces(self, race: Race) -> range:
        """The rear tile's spaces, as far as Hairpin knows what lies on them."""

    @abstractmethod
    def top_of_the_pile(self, race: Race) -> tuple[int, ...]:
        """The sides that the next tile may show, as far as Hairpin knows the tiles."""
