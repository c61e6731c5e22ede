"""The `easy` bot plays like a beginner, in any ruleset."""

import pytest

from hairpin.bots.conformance import check_game
from hairpin.bots.simulate import Onlooker, play_out
from tests.support import RULESETS, setup_of, tally_of
from tests.toy import TOY


@pytest.mark.parametrize("board", ["screen", "table"])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_it_keeps_the_contract(ruleset, board, tmp_path):
    check_game(setup_of(ruleset, "easy easy", board=board), tmp_path, 4)


def test_it_loses_to_steady_but_not_always():
    assert 130 <= tally_of(setup_of("bolidy", "steady easy"), 200).wins[0] <= 180


def test_with_nothing_but_the_rules_it_mostly_follows_the_policy():
    setup = setup_of(TOY, "easy easy", target=400)
    steps = play_out(setup).game().history.steps
    stakes = [
        step.answer for step in steps if isinstance(step.answer, int) and step.answer in (1, 2, 3)
    ]
    assert set(stakes) == {1, 2, 3}
    assert max(map(stakes.count, (1, 2, 3))) > 0.7 * len(stakes)


class Witness(Onlooker):
    def __init__(self, ruleset):
        super().__init__(ruleset)
        self.seen = set()

    def happened(self, event, position):
        self.seen.add(type(event).__name__)


def test_in_skid_it_neither_backs_up_nor_leaves_the_table():
    setups = [setup_of("skid", "easy easy", seed) for seed in range(5)]
    for setup in setups:
        play_out(setup, onlooker=(witness := Witness(setup.ruleset)))
        assert "Finished" in witness.seen
        assert not witness.seen & {"Reversed", "LeftTable"}
