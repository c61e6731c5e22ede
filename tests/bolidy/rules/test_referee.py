"""What a referee can change in a race, and what is refused."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hairpin.api import Choice, Count, Grip, Report
from hairpin.engine.errors import IllegalAnswerError
from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.play.edits import Edit, apply
from hairpin.engine.play.game import Game
from hairpin_bolidy import RULESET
from hairpin_bolidy.position import Car
from tests.bolidy.races import DECK, FULL_TANK, PLAYERS, TRACK, play, race_with, view_of
from tests.support import Turn, decide, roll_on, setup_of, state

SETUP = setup_of(names=("Ann", "Bo"))
IN_BOX = {"progress": 4, "in_pit": True}


def edited(race, control, value):
    return apply(Edit(control, value), SETUP, race)[0]


def controls_of(race):
    return {control.id: control for control in RULESET.controls(race, PLAYERS)}


@pytest.mark.parametrize("board", ["screen", "table"])
@pytest.mark.parametrize(
    ("name", "value"),
    [("laps", 5), ("fuel", 2), ("tyres", 1), ("penalties", 4), ("waits", 9), ("card_due", 1)],
)
def test_a_counter_is_changed_and_nothing_else(name, value, board):
    race = edited(race_with({}, {}, board=board, claims="by hand"), f"car-1-{name}", value)
    assert race.cars == [Car(0), Car(1, **{name: value})]


@pytest.mark.parametrize(
    ("before", "control", "value", "after"),
    [
        ({"progress": 12}, "car-0", (20,), {"progress": 20}),
        ({"progress": 28}, "car-0", (2,), {"progress": 2}),
        ({"progress": 12}, "car-0", (-1,), IN_BOX),
        (IN_BOX, "car-0", (4,), {"progress": 4}),
        (IN_BOX, "car-0-square", 9, {"progress": 9}),
        ({"progress": 12}, "car-0-in_pit", 1, IN_BOX),
        (IN_BOX, "car-0-in_pit", 0, {"progress": 4}),
        ({"progress": 12}, "car-0-in_pit", 0, {"progress": 12}),
        ({"progress": 28}, "car-0", (0,), {}),
        ({"progress": 30}, "car-0", (0,), {"progress": 30}),
        ({"progress": -2}, "car-0", (27,), {"progress": -3}),
        ({"progress": -2}, "car-0", (3,), {"progress": 3}),
    ],
)
def test_a_car_is_moved_and_sets_nothing_off(before, control, value, after):
    assert edited(race_with(before), control, value).cars[0] == Car(0, **after)


@pytest.mark.parametrize(("car", "place"), [({"progress": 17}, (17,)), (IN_BOX, (-1,))])
def test_a_dragged_car_finds_the_place_that_it_is_over(car, place):
    race = race_with(car)
    grip = controls_of(race)["car-0"]
    [piece] = (piece for piece in view_of(race).scene(race).pieces if piece.id == grip.piece)
    assert grip.locate(piece.pose) == place


@pytest.mark.parametrize("counts", [0, 1])
@pytest.mark.parametrize(
    ("board", "progress", "reports"),
    [
        *(("screen", progress, ()) for progress in (29, -1, 0, 30)),
        *(("table", progress, ("line", "nothing")) for progress in (0, -1)),
    ],
)
def test_the_referee_rules_whether_the_next_crossing_counts(board, progress, reports, counts):
    race = edited(race_with({"progress": progress}, board=board), "car-0-lap_counts", counts)
    assert controls_of(race)["car-0-lap_counts"].value == counts
    play(race, "careful", 4, *reports)
    assert race.cars[0].laps == counts


def test_at_the_table_a_car_has_no_square_but_can_be_put_in_the_pits():
    race = race_with({}, {}, board="table")
    assert all(isinstance(control, Count) for control in controls_of(race).values())
    assert "car-0-square" not in controls_of(race)
    assert edited(race, "car-0-in_pit", 1).cars[0] == Car(0, in_pit=True)


def test_the_turn_can_be_passed_even_before_the_opening_roll():
    game = Game(SETUP)
    game.edit(Edit("race-active", 1))
    assert (game.question.seat, game.question.topic) == (1, "dice")
    game.edit(Edit("race-active", 0))
    assert game.question.seat == 0
    assert game.history.entries[-1].event.words()[1] == "The race · Whose turn: Bo → Ann."


def test_a_fifth_penalty_restarts_the_car_before_anyone_moves():
    race = edited(race_with({}, {"progress": 12, "laps": 2, **FULL_TANK}), "car-1-penalties", 5)
    assert Turn(RULESET, race).rules == ["restart"]
    assert race.cars[1] == Car(1)


def test_a_claim_lapses_when_the_referee_hands_out_the_last_of_its_kind():
    due = {"laps": 4, "laps_due": 1, "fuel": 2, "card_due": True}
    race = edited(edited(race_with(due, claims="by hand"), "car-0-laps", 5), "car-0-tyres", 1)
    assert race.cars[0] == Car(0, laps=5, **FULL_TANK)


@pytest.mark.parametrize(
    ("control", "value", "reason"),
    [
        ("car-0-laps", 6, "Lap tokens cannot be “6”"),
        ("car-0-fuel", 3, "Fuel cards cannot be “3”"),
        ("car-0-penalties", 6, "Penalty tokens cannot be “6”"),
        ("car-0-waits", -1, "Turns to sit out cannot be “-1”"),
        ("car-0-square", 30, "Square cannot be “30”"),
        ("car-0-card_due", 1, "already holds every pit card"),
        ("car-0", (30,), "one square from 0 to 29"),
        ("car-0", (-2,), "one square from 0 to 29"),
        ("car-0", (3, 4), "one square from 0 to 29"),
        ("car-0", (), "Car of Ann cannot be"),
        ("race-active", 2, "Whose turn cannot be “2”"),
        ("race-active", -1, "Whose turn cannot be “-1”"),
        ("car-2-laps", 1, "there is no “car-2-laps”"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(control, value, reason):
    with pytest.raises(IllegalAnswerError, match=reason):
        edited(race_with(FULL_TANK, claims="by hand"), control, value)


def test_a_car_that_has_finished_is_out_of_the_referees_hands():
    race = race_with({}, {}, {}, play_on=True)
    race.finishers = (1,)
    assert list(controls_of(race)["race-active"].allowed) == [0, 2]
    assert {control.seat for control in controls_of(race).values()} == {None, 0, 2}


def play_to_the_end(game, rng):
    for _ in range(5000):
        question = roll_on(game).question
        if isinstance(question, Report):
            game.answer(rng.choices(question.options, question.weights)[0])
        elif isinstance(question, Choice):
            game.answer(RULESET.policy(game.position, question))
        else:
            return


NUMBERS = st.integers(0, 2) | st.integers(-2, 31) | st.integers()
WILD = NUMBERS | st.text(max_size=2) | st.lists(NUMBERS | st.just("box"), max_size=3).map(tuple)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    data=st.data(),
    board=st.sampled_from(["screen", "table"]),
    claims=st.sampled_from(["automatic", "by hand"]),
    laps=st.sampled_from([1, 5]),
    play_on=st.booleans(),
)
def test_any_edit_is_refused_or_leaves_a_race_that_ends_undoes_and_saves(
    tmp_path_factory, data, board, claims, laps, play_on
):
    options = {"board": board, "claims": claims, "laps": laps, "play_on": play_on}
    game = Game(setup_of("bolidy", "person " * 3, track=TRACK, deck=DECK, **options))
    for seed in range(8):
        decide(game, data.draw(st.integers(0, 4)), seed)
        controls = controls_of(game.history.turn_to_edit().position)
        control = controls[data.draw(st.sampled_from(sorted(controls)))]
        if isinstance(control, Grip):
            likely = st.tuples(st.integers(-1, 29))
        else:
            likely = st.sampled_from(list(control.allowed))
        before, start = state(game), game.history.turn_to_edit().position.copy()
        try:
            game.edit(Edit(control.id, data.draw(likely if seed % 2 else WILD)))
        except IllegalAnswerError:
            assert state(game) == before
            continue
        after = state(game)
        game.undo()
        assert start in [turn.position for turn in game.history.turns]
        game.redo()
        assert state(game) == after
    play_to_the_end(game, Random(0))
    assert game.outcome.winner is not None
    assert game.question is None
    game.position.check()
    path = tmp_path_factory.mktemp("refereed") / "race.hairpin"
    save_game(game, path)
    opened = open_game(path)
    assert not opened.warning
    assert state(opened.game) == state(game)
