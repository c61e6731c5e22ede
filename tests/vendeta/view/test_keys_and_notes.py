"""Keys that stay where they are, and notes that keep to the cars."""

from math import dist

import pytest

from hairpin_vendeta.view import layout
from tests.vendeta.roads import RIVAL, SMALL, at, race_with
from tests.vendeta.shown import (
    button,
    destination,
    game_at,
    game_from,
    odds_of,
    pinned_odds,
    table_race,
)


@pytest.mark.parametrize("number", [1, 2])
def test_the_command_keeps_its_key(number):
    assert button(game_from(table_race((4, 4), round=number)), "Command…").key == "6"


def test_a_car_keeps_its_key_once_another_has_moved():
    race = table_race()
    race.vehicles[SMALL].die = 3
    assert button(game_at(race), "Medium car").key == "2"


@pytest.mark.parametrize("lane", [0, 5])
def test_a_slams_notes_are_on_the_road_near_the_cars(lane):
    game = game_from(race_with({SMALL: (lane, 5), RIVAL: (lane, 6)}))
    offer = destination(game, lane, 6)
    notes = offer.forecast.preview(odds_of(game, offer)).notes
    assert len(notes) == 2
    for note in notes:
        assert layout.TOP < note.at[1] < layout.BOTTOM
        assert dist(note.at, layout.middle(at(lane, 6))) < 2 * layout.LANE


def test_a_car_at_no_risk_has_no_note():
    game = game_from(race_with({SMALL: (2, 5), RIVAL: (2, 6)}))
    assert pinned_odds(game, destination(game, 2, 6)) == []
