"""The board on the screen, which counts the squares itself."""

from hairpin.api import Script, known
from hairpin_bolidy.board.board import Board, Trip
from hairpin_bolidy.choices import Lane
from hairpin_bolidy.position import CAR_LENGTH, Car, Measures, Move, Race

_EITHER_LANE = (Lane.STAY_OUT, Lane.TURN_IN)


class ScreenBoard(Board):
    def trip(self, race: Race, car: Car, move: Move) -> Script[Trip]:
        return known(look_ahead(race, car, move.steps))

    def move(self, race: Race, car: Car, trip: Trip) -> bool:
        track = race.terms.track
        progress = _progress_after(track, car, trip.steps)
        car.in_pit = False
        return _put(track, car, progress)

    def turn_in(self, race: Race, car: Car, trip: Trip) -> bool:
        track = race.terms.track
        car.in_pit = True
        return _put(track, car, car.progress + to_pit_entry(track, car))

    def lap_counts(self, car: Car) -> bool:
        return car.progress > 0

    def let_lap_count(self, race: Race, car: Car, counts: bool) -> None:
        squares = race.terms.track.squares
        driven = car.progress % squares or squares
        car.progress = driven if counts else driven - squares


def square_of(track: Measures, car: Car) -> int | None:
    """The square under the car's nose, or None in a pit box."""
    return None if car.in_pit else car.progress % track.squares


def to_pit_entry(track: Measures, car: Car) -> int:
    return (track.pit_entry - car.progress) % track.squares


def look_ahead(race: Race, car: Car, steps: int) -> Trip:
    track = race.terms.track
    squares = track.squares
    square = _progress_after(track, car, steps) % squares
    corner, event = square in track.corners, square in track.events
    trip = Trip(steps, square_of(track, car), square, None, False, corner, event)
    for rival in race.cars:
        if rival is car or rival.in_pit:
            continue
        behind_nose = (rival.progress - square) % squares
        if behind_nose < CAR_LENGTH and not trip.rams:
            trip.rival, trip.rams = rival.seat, behind_nose == 0
    if steps > to_pit_entry(track, car):
        trip.lanes = _EITHER_LANE
    return trip


def _progress_after(track: Measures, car: Car, steps: int) -> int:
    if car.in_pit:  # Its progress is that of the pit entry, and its first step is onto the exit.
        return car.progress + track.pit_exit - track.pit_entry + steps - 1
    return car.progress + steps


def _put(track: Measures, car: Car, progress: int) -> bool:
    beyond_start = progress > track.squares
    car.progress = progress - track.squares if beyond_start else progress
    return beyond_start
