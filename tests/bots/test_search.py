"""The search: fair, repeatable, and better than chance with nothing but the rules."""

from dataclasses import replace
from random import Random

import pytest

from hairpin import api
from hairpin.bots.futures import SET, Futures
from hairpin.bots.search import search
from hairpin.bots.simulate import play_out
from hairpin.engine.play.game import Game
from hairpin.engine.play.recording import Recording
from tests.support import game_after, setup_of
from tests.toy import DIE, TOY, Scored, Toy


def test_with_nothing_but_the_rules_it_stakes_the_most():
    trials = search(Game(setup_of(TOY, target=12)).moment, Random(1))
    assert [trial.option for trial in trials] == [3, 2, 1]


def test_it_cannot_see_the_dice_to_come():
    one = game_after(6)
    other = replace(Recording.of(one), setup=replace(one.setup, seed=77)).game(
        len(one.history.steps)
    )
    assert search(one.moment, Random(5)) == search(other.moment, Random(5))
    assert one.position == other.position


def test_a_seed_repeats_a_game():
    first, second = (play_out(setup_of(TOY, "search random", target=12)).answers for _ in "ab")
    assert first == second


def test_once_called_off_it_tries_each_option_only_once():
    trials = search(Game(setup_of(TOY)).moment, Random(1), lambda: True)
    assert [len(trial.values) for trial in trials] == [1, 1, 1]


class Forks(Toy):
    """The rules of thumb spoil the left fork, which is the better. A gamble is 5 on average."""

    def turn(self, position):
        fork = yield from api.choose(0, "fork", ["right", "left", "gamble"])
        points = 7 if fork == "right" else 0
        if fork == "left":
            points = yield from api.choose(0, "lane", [1, 9])
        elif fork == "gamble":
            points = 2 * (yield from api.roll(DIE, by=0)) - 2
        position.points[0] += points
        yield Scored(0, points)

    def policy(self, position, question):
        return question.default

    def value(self, position, seat):
        return position.points[0] / 10


def test_it_finds_a_move_that_needs_two_answers_which_the_rules_of_thumb_would_not_give():
    best = search(Game(setup_of(Forks())).moment, Random(1))[0]
    assert (best.line, best.values) == (("left", 9), [0.9])


def test_a_set_of_play_outs_shows_every_face_and_the_rules_run_each_only_once():
    futures = Futures(Game(setup_of(Forks())).moment, Random(1))
    for start in (0, SET):
        values = [futures.play(("gamble",), start + number)[0] for number in range(SET)]
        assert sorted(values) == pytest.approx([0, 0.2, 0.4, 0.6, 0.8, 1])
    assert futures.played == SET


@pytest.mark.parametrize(("odds", "choice"), [(1, "gamble"), (3, "right")])
def test_with_confidence_it_turns_down_a_slightly_favourable_gamble(odds, choice):
    class Wary(Forks):
        confidence = odds

        def value(self, position, seat):
            """A sure 45%, or an even chance of all or nothing."""
            return {7: 0.45, 6: 1, 8: 1, 10: 1}.get(position.points[0], 0)

    assert search(Game(setup_of(Wary())).moment, Random(1))[0].option == choice
