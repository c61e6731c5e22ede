"""What the board says: where a car lands, and what is there. What follows is for the rules.

The rules ask through scripts, so that a board on a real table can ask the players instead.
"""

from dataclasses import dataclass

from hairpin.api import Script, known
from hairpin_bolidy.car import CAR_LENGTH, Car
from hairpin_bolidy.content import Track


@dataclass(slots=True)
class Trip:
    """A move from square `origin` (None for a pit box), and what the nose lands on.

    `rammed` and `beside` are rivals' seats.
    """

    origin: int | None
    steps: int
    square: int
    rammed: int | None
    beside: int | None
    corner: bool
    event: bool


class Board:
    def __init__(self, track: Track) -> None:
        self.squares = track.squares
        self.pit_entry = track.pit_entry
        self._pit_exit = track.pit_exit
        self._corners = frozenset(track.corners)
        self._events = frozenset(track.events)

    def square(self, car: Car) -> int | None:
        """The square under the car's nose, or None in a pit box."""
        return None if car.in_pit else car.progress % self.squares

    def to_pit_entry(self, car: Car) -> int:
        return (self.pit_entry - car.progress) % self.squares

    def look_ahead(self, car: Car, steps: int, cars: list[Car]) -> Trip:
        square = self._progress_after(car, steps) % self.squares
        rammed = beside = None
        for rival in cars:
            behind_nose = (rival.progress - square) % self.squares
            if behind_nose < CAR_LENGTH and rival is not car and not rival.in_pit:
                beside = rival.seat
                if behind_nose == 0:
                    rammed = rival.seat
        corner, event = square in self._corners, square in self._events
        return Trip(self.square(car), steps, square, rammed, beside, corner, event)

    def passes_pit_entry(self, car: Car, steps: int) -> Script[bool]:
        return known(steps > self.to_pit_entry(car))

    def trip(self, car: Car, steps: int, cars: list[Car]) -> Script[Trip]:
        return known(self.look_ahead(car, steps, cars))

    def move(self, car: Car, steps: int) -> Script[bool]:
        """Move the car along the track, and say whether that completes a circuit."""
        progress = self._progress_after(car, steps)
        car.in_pit = False
        return known(self._put(car, progress))

    def turn_in(self, car: Car) -> Script[bool]:
        """Move the car to its box, and say whether it completes a circuit on the way."""
        car.in_pit = True
        return known(self._put(car, car.progress + self.to_pit_entry(car)))

    def back_to_start(self, car: Car) -> None:
        car.progress, car.in_pit = 0, False

    def _progress_after(self, car: Car, steps: int) -> int:
        if car.in_pit:
            return car.progress + self._pit_exit - self.pit_entry + steps - 1
        return car.progress + steps

    def _put(self, car: Car, progress: int) -> bool:
        beyond_start = progress > self.squares
        car.progress = progress - self.squares * beyond_start
        return beyond_start
