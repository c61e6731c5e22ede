"""What Bolidy shows: odds, dashboards, and cars that share the road."""

from itertools import combinations
from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hairpin.api import Drive, Player
from hairpin.engine.odds import Moment
from hairpin_bolidy import RULESET
from hairpin_bolidy.options import RaceOptions
from tests.bolidy.races import DECK, FULL_TANK, TRACK, begin, play, race_with

PLAYERS = [Player(name, "#e69f00") for name in ("Ann", "Bo", "Cy", "Di")]


def view_of(race):
    return RULESET.view(RaceOptions(track=TRACK, deck=DECK), PLAYERS[: len(race.cars)])


def prompt_after(race, *answers):
    start = race.copy()
    turn = begin(race, *answers)
    return view_of(race).prompt(race, turn.question, Moment(RULESET, start, turn.answers).odds)


def test_each_pace_shows_its_reach_and_its_risks():
    # From 12: the rival is 3 away (3 and red), and the corner 4 (4 and red, or 2 and green).
    careful, flat_out = prompt_after(race_with({"progress": 12}, {"progress": 15})).offers
    assert careful.detail == "1 to 6 squares · 17% ram"
    assert flat_out.detail == "1 to 12 squares · 17% spin off · 8% ram"
    assert {note.text for note in flat_out.preview().notes} == {"Ram: 1 in 12", "Spin off: 1 in 6"}
    assert [len(offer.preview().pieces[0].figures) for offer in (careful, flat_out)] == [6, 9]


def test_a_clear_road_has_no_risk():
    assert prompt_after(race_with({"progress": 17})).offers[1].detail == "1 to 12 squares · no risk"


def test_the_pit_question_says_what_each_lane_leads_to():
    prompt = prompt_after(race_with({"progress": 3}, {"progress": 6}), "careful", (3,))
    assert [offer.detail for offer in prompt.offers] == [
        "Square 6: you would ram Bo",
        "3 stops still to make",
    ]
    assert prompt.advice == "turn-in"
    needless = prompt_after(race_with({"progress": 3, **FULL_TANK}), "careful", (3,))
    assert (needless.advice, needless.offers[1].detail[:10]) == ("stay-out", "Not needed")


def test_by_hand_nothing_gives_away_that_a_claim_is_due():
    def look(progress):
        offers = prompt_after(
            race_with({"progress": progress}, claims="by hand"), "careful", (2,)
        ).offers
        return [(offer.label, offer.detail, offer.quiet) for offer in offers]

    assert look(29) == look(11)
    assert [quiet for *_, quiet in look(29)] == [False, True, True, True]


def test_the_lap_counter_does_not_start_again_after_the_finish():
    race = race_with({"progress": 29, "laps": 4, **FULL_TANK})
    assert view_of(race).dashboards(race)[0].rows[0][0].caption == "Lap 5 of 5"
    play(race, "careful", 2)
    dashboard = view_of(race).dashboards(race)[0]
    assert (dashboard.rows[0][0].caption, dashboard.status) == ("All laps", "Finished")


def test_standings_count_a_missed_stop_as_a_lap_to_go():
    race = race_with(
        {"progress": 20, "laps": 4, "fuel": 2}, {"progress": 10, "laps": 4, **FULL_TANK}
    )
    assert RULESET.outcome(race).places == (2, 1)


@given(st.lists(st.integers(-3, 5), min_size=2, max_size=4))
def test_cars_that_share_the_road_stand_side_by_side(squares):
    race = race_with(*({"progress": square} for square in squares))
    cars = [piece for piece in view_of(race).scene(race).pieces if piece.id.startswith("car-")]
    for one, other in combinations(cars, 2):
        assert dist(one.pose[:2], other.pose[:2]) > 15


@pytest.mark.parametrize(
    ("car", "answers"),
    [
        ({"progress": 11}, ("careful", 4)),
        ({"progress": 12}, ("flat-out", 4, "red")),
        ({"progress": 1}, ("careful", 6, "turn-in")),
        ({"progress": 4, "in_pit": True}, ("green", 4, "red")),
    ],
)
def test_a_car_drives_from_where_it_was_to_where_it_is(car, answers):
    race = race_with(car)
    view = view_of(race)

    def place():
        return next(piece.pose[:2] for piece in view.scene(race).pieces if piece.id == "car-0")

    before = place()
    cues = [cue for event in begin(race, *answers).events for cue in view.cues(race, event)]
    path = [pose[:2] for cue in cues if isinstance(cue, Drive) for pose in cue.path]
    assert (path[0], path[-1]) == (pytest.approx(before), pytest.approx(place()))
