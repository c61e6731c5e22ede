"""The board that counts the squares itself: on the screen, or following a real table."""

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
        if car.in_pit:
            car.progress, car.in_pit = _before_pit_exit(track, car), False
        return _advance(track, car, trip.steps)

    def turn_in(self, race: Race, car: Car, trip: Trip) -> bool:
        track = race.terms.track
        car.in_pit = True
        return _advance(track, car, to_pit_entry(track, car))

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
    if car.in_pit:
        origin, square = None, (_before_pit_exit(track, car) + steps) % squares
    else:
        origin, square = car.progress % squares, (car.progress + steps) % squares
    corner, event = square in track.corners, square in track.events
    trip = Trip(steps, origin, square, None, False, corner, event)
    for rival in race.cars:
        if rival is car or rival.in_pit:
            continue
        behind_nose = (rival.progress - square) % squares
        if behind_nose < CAR_LENGTH and not trip.rams:
            trip.rival, trip.rams = rival.seat, behind_nose == 0
    if steps > to_pit_entry(track, car):
        trip.lanes = _EITHER_LANE
    return trip


def _before_pit_exit(track: Measures, car: Car) -> int:
    """Where a car in its box counts from, so that its first step is onto the pit exit."""
    return car.progress + track.pit_length - 1


def _advance(track: Measures, car: Car, steps: int) -> bool:
    """Returns whether the nose goes beyond START, where the next lap's progress begins."""
    car.progress += steps
    if car.progress > track.squares:
        car.progress -= track.squares
        return True
    return False
