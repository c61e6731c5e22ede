"""The search: fair, repeatable, and better than chance with nothing but the rules."""

from dataclasses import replace
from random import Random

from hairpin.bots.search import search
from hairpin.bots.simulate import play_out
from hairpin.engine.play.game import Game
from hairpin.engine.play.recording import Recording
from tests.support import game_after, setup_of
from tests.toy import TOY


def test_with_nothing_but_the_rules_it_stakes_the_most():
    trials = search(Game(setup_of(TOY, target=12)).moment, Random(1))
    assert [trial.option for trial in trials] == [3, 2, 1]
    assert sum(len(trial.values) for trial in trials) <= TOY.play_outs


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
