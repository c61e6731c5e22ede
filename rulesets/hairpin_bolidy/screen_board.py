"""The board on the screen, which counts the squares itself."""

from typing import TYPE_CHECKING

from hairpin.api import Script, known
from hairpin_bolidy.board import Board, Trip
from hairpin_bolidy.car import CAR_LENGTH, Car
from hairpin_bolidy.choices import Lane
from hairpin_bolidy.content import Track

if TYPE_CHECKING:
    from hairpin_bolidy.position import Move, Race

_EITHER_LANE = (Lane.STAY_OUT, Lane.TURN_IN)


class ScreenBoard(Board):
    def __init__(self, track: Track) -> None:
        self.plan = track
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
        squares = self.squares
        square = self._progress_after(car, steps) % squares
        corner, event = square in self._corners, square in self._events
        trip = Trip(steps, self.square(car), square, None, False, corner, event)
        for rival in cars:
            if rival is car or rival.in_pit:
                continue
            behind_nose = (rival.progress - square) % squares
            if behind_nose < CAR_LENGTH and not trip.rams:
                trip.rival, trip.rams = rival.seat, behind_nose == 0
        if steps > self.to_pit_entry(car):
            trip.lanes = _EITHER_LANE
        return trip

    def trip(self, race: "Race", car: Car, move: "Move") -> Script[Trip]:
        return known(self.look_ahead(car, move.steps, race.cars))

    def move(self, car: Car, trip: Trip) -> bool:
        progress = self._progress_after(car, trip.steps)
        car.in_pit = False
        return self._put(car, progress)

    def turn_in(self, car: Car, trip: Trip) -> bool:
        car.in_pit = True
        return self._put(car, car.progress + self.to_pit_entry(car))

    def lap_counts(self, car: Car) -> bool:
        return car.progress > 0

    def let_lap_count(self, car: Car, counts: bool) -> None:
        driven = car.progress % self.squares or self.squares
        car.progress = driven if counts else driven - self.squares

    def _progress_after(self, car: Car, steps: int) -> int:
        if car.in_pit:
            return car.progress + self._pit_exit - self.pit_entry + steps - 1
        return car.progress + steps

    def _put(self, car: Car, progress: int) -> bool:
        beyond_start = progress > self.squares
        car.progress = progress - self.squares * beyond_start
        return beyond_start
