"""Rules of thumb for the `steady` bot."""

from hairpin.api import Choice, Decision, Id
from hairpin_bolidy.board.screen import look_ahead, to_pit_entry
from hairpin_bolidy.choices import NUMBER_DIE, Lane, Pace, Topic
from hairpin_bolidy.position import PENALTY_LIMIT, Car, Race
from hairpin_bolidy.rules.driving import CORNER_TURNS

USUAL_MOVE = 4.5
"""What a turn is worth, in squares."""


def policy(race: Race, question: Decision) -> Id:
    assert isinstance(question, Choice)
    car = race.cars[question.seat]
    if question.topic == Topic.DICE:
        # Without the squares, it cannot see the corners.
        return _pace(race, car) if race.terms.knows_squares else Pace.CAREFUL
    if question.topic == Topic.PIT_LANE:
        return Lane.TURN_IN if race.stops_left(car) else Lane.STAY_OUT
    # Claims are listed after "End turn", and a card must be in hand before the last lap is claimed.
    return question.options[-1]


def _pace(race: Race, car: Car) -> Pace:
    careful = sum(_worth(race, car, number, both_dice=False) for number in NUMBER_DIE.faces)
    flat_out = sum(
        _worth(race, car, number * times, both_dice=True) / 2
        for number in NUMBER_DIE.faces
        for times in (1, 2)
    )
    return Pace.FLAT_OUT if flat_out > careful else Pace.CAREFUL


def _worth(race: Race, car: Car, steps: int, *, both_dice: bool) -> float:
    """The squares gained by a throw, less what its trouble costs."""
    track = race.terms.track
    if race.stops_left(car) and steps > to_pit_entry(track, car):
        return to_pit_entry(track, car) + USUAL_MOVE
    trip = look_ahead(race, car, steps)
    if trip.rams:
        at_stake = car.laps * track.squares + car.progress
        return -at_stake / 3.0 ** (PENALTY_LIMIT - 1 - car.penalties)
    if trip.corner and both_dice:
        return -CORNER_TURNS * USUAL_MOVE
    return steps
