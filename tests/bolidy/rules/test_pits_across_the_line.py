"""A pit lane that leaves before START and rejoins after it."""

from math import dist

import pytest

from hairpin_bolidy import RULESET
from hairpin_bolidy.board.circuit import BOXES, circuit_of
from hairpin_bolidy.bot.value import turns_to_go
from hairpin_bolidy.content.road import SQUARE
from hairpin_bolidy.content.track import Track
from tests.bolidy.races import FULL_TANK, play, race_with, square
from tests.support import setup_of, tally_of

ACROSS = Track(name="Across", squares=30, pit_entry=26, pit_exit=3, corners=(6,))
IN_BOX = {"progress": 26, "in_pit": True}


def across(car, rival=None, **options):
    return race_with(car, rival or {"progress": 15}, **{"track": ACROSS, **options})


def test_the_lap_is_completed_by_leaving_the_box_and_not_by_turning_in():
    race = across({"progress": 25})
    assert "lap" not in play(race, "careful", 6, "turn-in", "fuel")
    assert "lap" not in play(race, "red")
    assert "lap" in play(race, "green", 2, "red")
    assert (square(race), race.cars[0].laps) == (4, 1)


@pytest.mark.parametrize(("number", "rule"), [(4, "corner"), (2, "ram")])
def test_a_move_that_is_taken_back_completes_no_lap(number, rule):
    race = across(IN_BOX, {"progress": 4})
    assert play(race, "green", number, "red")[-1] == rule
    assert (square(race), race.cars[0].laps) == (None, 0)


def test_a_stop_on_the_last_lap_is_in_time_to_win():
    race = across({"progress": 25, "laps": 4, "fuel": 2})
    play(race, "careful", 3, "turn-in")
    assert play(race, "green", 1, "red")[-1] == "win"


def test_rejoining_on_start_is_not_yet_a_lap():
    race = across(IN_BOX, track=Track(name="On START", squares=30, pit_entry=24, pit_exit=0))
    race.cars[0].progress = 24
    assert "lap" not in play(race, "green", 1, "red")
    assert square(race) == 0
    assert "lap" in play(race, "careful", 1)


def test_a_car_pushed_back_over_the_line_earns_no_lap_through_the_pits():
    race = across({"progress": -5, "laps": 1})
    play(race, "careful", 3, "turn-in", "fuel")
    play(race, "green", 1, "red")
    assert (square(race), race.cars[0].laps) == (3, 1)


def test_at_the_table_the_line_is_reported_on_the_way_out():
    race = race_with({}, {}, board="table")
    play(race, "careful", 3, "pits", "fuel")
    assert "lap" in play(race, "green", 1, "red", "line", "nothing")


def test_standings_and_bots_know_how_far_a_box_is_from_the_flag():
    last_lap = {"laps": 4, **FULL_TANK}
    race = across({**IN_BOX, **last_lap}, {"progress": 12, **last_lap})
    assert list(RULESET.outcome(race).places) == [1, 2]
    assert turns_to_go(race, race.cars[0]) < 4
    race.cars[0].progress = -4
    assert list(RULESET.outcome(race).places) == [2, 1]
    assert turns_to_go(race, race.cars[0]) > 7


def test_a_car_pushed_back_before_the_entry_has_one_more_chance_to_stop():
    race = across({"progress": -5, "laps": 4, "fuel": 1})
    assert race.squares_to_go(race.cars[0]) == 35


@pytest.mark.parametrize("pit_exit", [3, 9])
def test_races_between_bots_end(pit_exit):
    track = Track(name="Tight", squares=20, pit_entry=19, pit_exit=pit_exit, events=(1, 4))
    assert tally_of(setup_of("bolidy", "steady random", track=track), 20).finished == 20


def test_the_boxes_are_drawn_beside_start():
    circuit = circuit_of(ACROSS)
    assert circuit.pit_lane.length < 10 * SQUARE
    assert all(dist(circuit.box(seat)[:2], circuit.point(0)) < 5 * SQUARE for seat in range(BOXES))
