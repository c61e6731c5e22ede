"""A chain may be as long as the dice make it."""

from hairpin_vendeta import RULESET
from tests.support import Turn
from tests.vendeta.roads import SMALL, add_wreck, at, race_with


def test_a_car_may_bounce_between_two_wrecks_a_thousand_times():
    race = race_with({SMALL: (2, 5)})
    add_wreck(race, 2, 6)
    add_wreck(race, 2, 7)
    turn = Turn(RULESET, race, at(2, 6))
    for direction in ["ahead", "behind"] * 500:
        turn.answer("arriving", direction)
    turn.answer("arriving", "behind")
    assert race.vehicles[SMALL].space == at(2, 5)
