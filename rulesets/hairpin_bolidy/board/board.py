"""What the board says: where a car lands, and what is there. What follows is for the rules."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from hairpin.api import Script
from hairpin_bolidy.choices import Lane
from hairpin_bolidy.position import Car, Move, Race

STAY_OUT = (Lane.STAY_OUT,)


@dataclass(slots=True)
class Trip:
    """A move from square `origin` (None for a pit box), and what the nose lands on.

    `lanes` is what the driver may do at the pit entry, and `rival` the seat that it rams or stands
    beside. On a real table, nobody is asked for the squares or the rival.
    """

    steps: int
    origin: int | None = None
    square: int | None = None
    rival: int | None = None
    rams: bool = False
    corner: bool = False
    event: bool = False
    lanes: tuple[Lane, ...] = STAY_OUT
    crosses_line: bool = False
    """For a board that is told so, and cannot count the squares."""


class Board(ABC):
    """A board has no state of its own. It keeps each car's place in `progress` and `in_pit`."""

    @abstractmethod
    def trip(self, race: Race, car: Car, move: Move) -> Script[Trip]:
        """Where the move would take the car. Nothing is moved yet."""

    @abstractmethod
    def move(self, race: Race, car: Car, trip: Trip) -> bool:
        """Move the car along the track, and say whether that completes a circuit."""

    @abstractmethod
    def turn_in(self, race: Race, car: Car, trip: Trip) -> bool:
        """Move the car to its box, and say whether it completes a circuit on the way."""

    @abstractmethod
    def lap_counts(self, car: Car) -> bool:
        """Whether the car's next crossing of the line completes a circuit."""

    @abstractmethod
    def let_lap_count(self, race: Race, car: Car, counts: bool) -> None:
        """Rule on `lap_counts`, leaving the car where it stands."""
