"""Seeded dice, and the odds that come from enumerating them."""

from collections import Counter

import pytest

from hairpin.api import Die, Draw, Roll, as_percent, as_ratio
from hairpin.engine.play.chance import SeededDice, count_outcomes, outcomes
from hairpin.engine.play.game import Game
from tests.support import setup_of, state
from tests.toy import DIE, TOY


def test_the_stream_can_be_read_in_any_order():
    roll, forwards, backwards = Roll(0, "die", DIE, 3), SeededDice(5), SeededDice(5)
    throws = [forwards.answer(roll, index) for index in range(200)]
    assert [backwards.answer(roll, index) for index in reversed(range(200))] == throws[::-1]
    assert [SeededDice(6).answer(roll, index) for index in range(200)] != throws


@pytest.mark.parametrize(
    "question", [Roll(0, "die", DIE, 1), Roll(0, "die", DIE, 2), Draw(0, "bag", {"a": 1, "b": 3})]
)
def test_seeded_answers_follow_the_odds(question):
    dice = SeededDice(1)
    answers = (dice.answer(question, index) for index in range(20_000))
    seen = Counter(tuple(sorted(a)) if isinstance(a, tuple) else a for a in answers)
    assert {a: n / 20_000 for a, n in seen.items()} == pytest.approx(
        dict(outcomes(question)), abs=0.01
    )


def test_throws_that_differ_only_in_order_are_one_outcome():
    ten = Roll(0, "skid", Die("skid", ("hazard", "spin", "slide", "shift", "shift", "shift")), 10)
    chances = dict(outcomes(ten))
    assert len(chances) == count_outcomes(ten) == 286
    assert sum(chances.values()) == pytest.approx(1)
    assert chances[("shift",) * 10] == pytest.approx(0.5**10)


def test_odds_run_the_script_to_the_end_of_the_turn_and_leave_the_game_alone():
    game = Game(setup_of(TOY))
    before, odds = state(game), game.moment.odds(2)
    assert odds.exact
    assert odds.of("bonus") == pytest.approx(11 / 36)
    mean = sum(future.chance * future.position.points[0] for future in odds.futures)
    assert mean == pytest.approx(7 + 11 / 36 * 5 / 4)
    assert all(future.position.points[1] == 0 for future in odds.futures)
    assert state(game) == before


def test_odds_in_mid_turn_know_what_has_been_rolled():
    game = Game(setup_of(TOY))
    game.answer(1)
    game.answer((6,))
    assert game.moment.odds("keep").of("bonus") == 1
    assert game.moment.odds("keep").of("score") == 0
    assert game.moment.odds("again").of("bonus") == pytest.approx(1 / 6)


def test_odds_past_the_budget_are_sampled_and_say_so():
    odds = Game(setup_of(TOY)).moment.odds(3, budget=10)
    assert not odds.exact
    assert odds.of("bonus") == pytest.approx(91 / 216, abs=0.08)


@pytest.mark.parametrize(
    ("chance", "percent", "ratio"),
    [
        (0, "0%", "0%"),
        (0.001, "1%", "1%"),
        (1 / 12, "8%", "1 in 12"),
        (0.999, "99%", "99%"),
        (1, "100%", "100%"),
    ],
)
def test_odds_in_words(chance, percent, ratio):
    assert (as_percent(chance), as_ratio(chance)) == (percent, ratio)
