"""The odds of a turn that never ends."""

import pytest

from hairpin.api import Die, choose, roll
from hairpin.engine.play.odds import LONGEST_BRANCH, Moment
from tests.support import setup_of
from tests.toy import Toy


@pytest.mark.parametrize(
    "step",
    [
        lambda: choose(0, "again", ["yes", "no"]),
        lambda: roll(Die("loaded", (1, 1)), by=0),
        lambda: roll(Die("coin", (1, 2)), by=0),
    ],
    ids=["decisions", "one face", "two faces"],
)
def test_an_endless_turn_is_cut_short_and_its_odds_are_marked_as_rough(step):
    class Endless(Toy):
        def turn(self, position):
            for _step in range(LONGEST_BRANCH + 1):
                yield from step()
            pytest.fail("the branch was not cut short")

    ruleset = Endless()
    odds = Moment(ruleset, setup_of(ruleset).first_position(), ()).odds(budget=8, samples=4)
    assert not odds.exact
    assert sum(future.chance for future in odds.futures) == pytest.approx(1)
