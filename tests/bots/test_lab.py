"""The lab, and the manual's examples of it."""

import doctest
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import pytest

from hairpin.bots.charts import chart, verdict
from hairpin.bots.children import processes
from hairpin.bots.lab import Batch, HairpinError, Share, line_up, run, simulate
from hairpin.bots.results import Results
from hairpin.bots.simulate import play_out
from hairpin.bots.survey import Survey
from hairpin.words import speaking
from tests.support import ROOT, RULESETS, setup_of

BOLIDY = setup_of().ruleset


def test_the_results_are_the_same_whatever_runs_the_games():
    batch = partial(simulate, "bolidy", ["random:dice=careful", "steady"], 30, seed=3, rotate=True)
    with processes(2) as pool, ThreadPoolExecutor(3) as threads:
        assert batch() == batch(executor=pool) == batch(executor=threads)


def test_rotation_gives_each_bot_each_seat():
    results = simulate("bolidy", ["random", "steady"], 40, rotate=True)
    assert Counter(game.bots[0] for game in results.played) == {"random": 20, "steady": 20}
    assert results.by_bot["steady"].wins + results.by_bot["random"].wins == sum(results.wins) == 40
    assert results.rules["win"] == 1
    assert results.by_bot["steady"].interval[0] > 0.5


def test_a_batch_that_is_called_off_keeps_what_it_has():
    done, setup = [], setup_of(drivers="random random")
    results = run(Batch(setup, 30), None, done.append, lambda: sum(done) >= 7)
    assert results == run(Batch(setup, 7))


@pytest.mark.parametrize(
    ("share", "interval"),
    [((81, 263), (0.2553, 0.3662)), ((0, 20), (0, 0.1611)), ((1, 29), (0.0061, 0.1718))],
)
def test_the_interval_is_wilsons(share, interval):
    assert Share(*share).interval == pytest.approx(interval, abs=1e-4)


def test_charts_keep_their_words_as_text():
    setup, habits = line_up(BOLIDY, BOLIDY.options(), ["random", "steady:dice=flat-out"], 1)
    batch = Batch(setup, 5, habits=habits)
    svg = chart(run(batch), batch, ".svg").decode()
    texts = "Wins by seat", "Random bot", "Medium bot, always “Flat out: both dice”", "Laps"
    assert all(f">{words}<" in svg for words in texts)
    assert "flat-out" not in svg


def test_a_chart_says_when_a_gap_may_be_luck_and_counts_a_throw_once():
    seats = ["steady:dice=flat-out", "steady:dice=careful"]
    setup, habits = line_up(BOLIDY, BOLIDY.options(), seats, 1)
    results = run(batch := Batch(setup, 4, rotate=True, habits=habits))
    answers = sum(map(results.fixed_answers, seats))
    assert answers <= results.rule_turns["dice"] <= sum(results.lengths) / 4
    assert "may be luck" in verdict(results)
    one_sided = Results(2, [replace(results.played[0], winner=0)] * 20)
    assert verdict(one_sided) == "The best bot's lead is too large to be luck."
    with speaking("pl"):
        svg = chart(results, batch, ".svg").decode()
    assert f"> {results.rule_turns['dice']:.1f}<".replace(".", ",") in svg


def test_a_fixed_answer_moves_round_with_its_bot_and_is_given_every_time():
    seats = ["steady:dice=flat-out", "Steady:Dice=Careful"]
    results = simulate("bolidy", seats, 4, rotate=True)
    assert list(results.by_bot) == ["steady:dice=flat-out", "steady:dice=careful"]
    for game in results.played:
        assert game.keenest["dice", "flat-out"] == game.bots.index(seats[0]) == game.number % 2
    assert results.fixed_answers(seats[0]) > 10


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_listed_answer_has_words_and_gives_way_where_it_is_not_allowed(ruleset):
    setup = setup_of(ruleset, "steady steady")
    habits = Survey(setup).habits()
    assert len({(each.title, each.label) for each in habits}) == len(habits) > 1
    assert all(each.label != each.answer and each.title != each.topic for each in habits)
    play_out(setup, 300, habits=[habits[1], habits[-1]]).game()


@pytest.mark.parametrize(
    ("seat", "cause"),
    [
        ("steady:dise=careful", "“dise” .topics: dice, pit-lane"),
        ("steady:dice=fast", "“fast” .answers: careful, flat-out"),
        ("steady:dice", "“dice” needs = and an answer .answers: careful, flat-out"),
        ("slow:dice=careful", "no bot “slow”"),
    ],
)
def test_an_unknown_topic_or_answer_is_refused_with_the_known_ones(seat, cause):
    with pytest.raises(HairpinError, match=cause):
        simulate("bolidy", [seat, "steady"], 1)


def test_the_manuals_examples_run():
    failed, tried = doctest.testfile(
        str(ROOT / "docs" / "lab.md"), module_relative=False, encoding="utf-8"
    )
    assert (failed, tried > 4) == (0, True)
