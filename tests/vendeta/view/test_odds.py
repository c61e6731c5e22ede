"""The odds that are shown, against values worked out here from the faces of the dice."""

from fractions import Fraction

import pytest

from hairpin.api import Odds
from tests.vendeta.roads import LARGE, MEDIUM, RIVAL, SMALL, add_wreck, at, race_with
from tests.vendeta.shown import (
    button,
    destination,
    game_from,
    odds_of,
    offers,
    pinned_odds,
    press,
    shown_odds,
    table_race,
)

ARRIVING, OCCUPANT, ONE_WAY = Fraction(2, 6), Fraction(4, 6), Fraction(1, 6)
TO_HIT = [(SMALL, "Small car", 2), (MEDIUM, "Medium car", 3), (LARGE, "Large car", 4)]


def percent(chance):
    return f"{round(chance * 100)}%"


@pytest.mark.parametrize(("size", "label", "faces"), TO_HIT)
def test_to_hit_on_the_screen(size, label, faces):
    game = game_from(race_with({SMALL: (2, 5), RIVAL + size: (2, 7)}), at(2, 6), "no")
    offer = button(game, f"Bo’s {label.lower()}")
    assert shown_odds(game, offer) == f"{faces} in 6 to hit"
    assert odds_of(game, offer).exact


@pytest.mark.parametrize(("size", "label", "faces"), TO_HIT)
def test_to_hit_at_the_table_from_a_car_and_from_a_chopper(size, label, faces):
    game = press(game_from(table_race()), "Shoot…")
    assert button(game, f"{label}/Bo").option == RIVAL + size
    assert shown_odds(game, button(game, f"{label}/Bo")) == f"{faces} in 6 to hit"
    game = press(game_from(table_race((4, 4))), "Command… > Airstrike")
    assert shown_odds(game, button(game, f"Bo… > {label}")) == f"{faces} in 6 to hit"


def test_a_wreck_is_as_hard_to_hit_as_a_small_car():
    race = race_with({SMALL: (2, 5)})
    add_wreck(race, 2, 7)
    game = game_from(race, at(2, 6), "no")
    assert shown_odds(game, button(game, "The wreck")) == "2 in 6 to hit"
    game = press(game_from(table_race()), "Shoot…")
    assert shown_odds(game, button(game, "Something else… > A wreck")) == "2 in 6 to hit"


def test_a_slam_beside_the_edge_and_a_rock():
    game = game_from(race_with({SMALL: (0, 5), RIVAL: (0, 6)}, terrain={(0, 7): "rock"}))
    own, other = percent(ARRIVING * 3 * ONE_WAY), percent(OCCUPANT * 3 * ONE_WAY)
    for offer in (destination(game, 0, 6), button(game, "Ahead: slam")):
        assert shown_odds(game, offer) == f"{own} to lose your car"
        assert pinned_odds(game, offer) == [
            f"Ann’s small car: {own} to be eliminated",
            f"Bo’s small car: {other} to be eliminated",
        ]


def test_oil_risks_the_slide_and_not_the_steps_after_it():
    # A slide ahead ends in front of the rock, which the driver can steer round.
    race = race_with({SMALL: (0, 5)}, 2, face_up={(0, 6): "oil"}, terrain={(0, 8): "rock"})
    game = game_from(race)
    assert shown_odds(game, button(game, "Ahead")) == f"{percent(2 * ONE_WAY)} to lose your car"


def test_a_reroll_shows_both_cars_risks_either_way():
    game = game_from(race_with({LARGE: (0, 5), RIVAL: (0, 6)}), at(0, 6))
    press(game, ("arriving", "ahead-left"))
    own, other = percent(ARRIVING * 2 * ONE_WAY), percent(OCCUPANT * 2 * ONE_WAY)
    assert [shown_odds(game, offer) for offer in offers(game)] == [
        "To be eliminated: your car 100%, the other 0%",
        f"To be eliminated: your car {own}, the other {other}",
    ]


@pytest.mark.parametrize(
    ("mover", "struck", "faces"), [("Large", "Small", 2), ("Small", "Large", 4)]
)
def test_a_reroll_at_the_table_shows_the_slam_die_alone(mover, struck, faces):
    race = table_race()
    for car in race.cars(0):
        car.die = int(car.size.name.title() != mover)
    game = press(game_from(race), f"Slam… > {struck} car/Bo", ("arriving", "ahead"))
    assert button(game, "Keep the roll").forecast is None
    assert shown_odds(game, button(game, "Roll again")) == f"{faces} in 6 to shove your car"


def test_a_risk_that_no_sample_met_is_not_called_nought():
    assert Odds([], exact=False).in_words(0) == "under 1%"
