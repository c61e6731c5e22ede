"""The lab, and the manual's examples of it."""

import doctest
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from hairpin.bots.charts import chart
from hairpin.bots.lab import Batch, Share, processes, run, simulate
from tests.support import ROOT, setup_of


def test_the_results_are_the_same_whatever_runs_the_games():
    batch = partial(simulate, "bolidy", ["random", "steady"], 30, seed=3, rotate=True)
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
    setup = setup_of(drivers="random steady")
    svg = chart(run(Batch(setup, 5)), setup, ".svg").decode()
    assert all(
        f">{words}<" in svg for words in ("Wins by seat", "steady", "dice: flat-out", "Laps")
    )


def test_the_manuals_examples_run():
    failed, tried = doctest.testfile(
        str(ROOT / "docs" / "lab.md"), module_relative=False, encoding="utf-8"
    )
    assert (failed, tried > 4) == (0, True)
