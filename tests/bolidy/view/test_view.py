"""What Bolidy shows: prompts, dashboards, and cars that share the road."""

from itertools import combinations
from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hairpin.api import Drive
from hairpin.bots.search import Trial
from hairpin.engine.play.edits import Edit
from hairpin.engine.play.game import Game
from hairpin.host.advice import lesson_advice, search_advice
from hairpin_bolidy import RULESET
from tests.bolidy.races import FULL_TANK, begin, play, prompt_after, race_with, view_of
from tests.support import Turn, setup_of


def test_the_pit_question_says_what_each_lane_leads_to():
    prompt = prompt_after(race_with({"progress": 3}, {"progress": 6}), "careful", (3,))
    assert [offer.detail for offer in prompt.offers] == [
        "Square 6: you would ram Bo",
        "3 stops still to make",
    ]
    assert prompt.advice == "turn-in"
    needless = prompt_after(race_with({"progress": 3, **FULL_TANK}), "careful", (3,))
    assert (needless.advice, needless.offers[1].detail[:10]) == ("stay-out", "Not needed")


def test_staying_out_takes_a_second_click_when_it_costs_a_lap():
    prompt = prompt_after(race_with({"progress": 3, "laps": 2}), "careful", (3,))
    first = prompt.offers[0]
    assert (first.option, [each.option for each in first.more]) == (
        "anyway",
        ["turn-in", "stay-out"],
    )


@pytest.mark.parametrize(
    "advice", [lesson_advice(["turn-in"]), search_advice([Trial(("turn-in",), [1])])]
)
def test_a_star_goes_on_the_button_and_not_on_a_list_that_repeats_it(advice):
    prompt = prompt_after(race_with({"progress": 3, "laps": 2}), "careful", (3,))
    assert list(advice.rate(prompt.offers)) == [prompt.offers[1]]


def test_on_the_finishing_move_both_lanes_say_so():
    race = race_with({"progress": 29, "laps": 4, **FULL_TANK})
    prompt = prompt_after(race, "careful", (6,))
    assert [offer.detail for offer in prompt.offers] == [
        "Finish!",
        "You finish at the line, before the pits",
    ]


@pytest.mark.parametrize(("laps", "stops"), [(3, 1), (4, 0)])
def test_finishing_in_the_pit_lane_is_no_pit_stop(laps, stops):
    race = race_with({"progress": 29, "laps": laps, **FULL_TANK})
    kinds = [type(each) for each in Turn(RULESET, race, "careful", 6, "turn-in").events]
    assert kinds.count(view_of(race).tallies()["Pit stops"]) == stops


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


@pytest.mark.parametrize("laps", [1, 5])
def test_the_leader_stays_first_all_the_way_over_the_line_and_into_the_pits(laps):
    game, places = Game(setup_of(laps=laps)), []
    track = game.setup.options.track
    for edit in (("race-active", 0), ("car-1-square", 20), ("car-0-square", track.pit_entry - 1)):
        game.edit(Edit(*edit))
    game.on_entry = lambda _entry: places.append(game.outcome.places)
    for answer in ("careful", (3,), "turn-in", "fuel")[: 3 + (laps > 1)]:
        game.answer(answer)
    for edit in (("race-active", 0), ("car-0-square", track.squares - 1)):
        game.edit(Edit(*edit))
    for answer in ("careful", (2,)):
        game.answer(answer)
    assert (set(places), game.position.cars[0].laps) == ({(1, 2)}, 1)
