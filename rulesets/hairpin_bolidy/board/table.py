"""A board on the group's own table, where they count the squares and say what came of it."""

from hairpin.api import Script, report
from hairpin_bolidy.board.board import Board, Trip
from hairpin_bolidy.choices import Landing, Lane, Topic
from hairpin_bolidy.position import Car, Move, Race


class TableBoard(Board):
    """All that it knows of a car's place is a `progress` of -1, for one pushed back over START."""

    def trip(self, race: Race, car: Car, move: Move) -> Script[Trip]:
        race.move = move  # For the question to say.
        trip, landings = Trip(move.steps), _landings(race, car, move)
        landing = yield from report(car.seat, Topic.LANDING, landings)
        trip.crosses_line = landing is Landing.LINE
        if trip.crosses_line:
            del landings[Landing.LINE]
            landing = yield from report(car.seat, Topic.PAST_THE_LINE, landings)
        trip.rams, trip.corner = landing is Landing.RAM, landing is Landing.CORNER
        trip.event = landing is Landing.EVENT
        if landing is Landing.PITS:
            trip.lanes = (Lane.TURN_IN,)
        race.move = None
        return trip

    def move(self, race: Race, car: Car, trip: Trip) -> bool:
        car.in_pit = False
        if not trip.crosses_line:
            return False
        forwards = trip.steps > 0
        completes_circuit = forwards and self.lap_counts(car)
        self.let_lap_count(race, car, forwards)
        return completes_circuit

    def turn_in(self, race: Race, car: Car, trip: Trip) -> bool:
        completes_circuit = self.move(race, car, trip)
        car.in_pit = True
        return completes_circuit

    def lap_counts(self, car: Car) -> bool:
        return car.progress >= 0

    def let_lap_count(self, race: Race, car: Car, counts: bool) -> None:
        car.progress = 0 if counts else -1


def _landings(race: Race, car: Car, move: Move) -> dict[Landing, float]:
    """What can come of the move, and about how often it does."""
    landings = {Landing.NOTHING: 28.0, Landing.LINE: 4}
    if move.by_card:
        return landings
    landings |= {Landing.EVENT: 6, Landing.RAM: 0.5}
    if move.both_dice:
        landings[Landing.CORNER] = 3
    if not car.in_pit:
        landings[Landing.PITS] = 3 if race.stops_left(car) else 0.1
    return landings
