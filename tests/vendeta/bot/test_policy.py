"""The rules of thumb of the `steady` bot."""

import pytest

from hairpin_vendeta import RULESET
from tests.vendeta.roads import LARGE, RIVAL, SMALL, begin, race_with

A_PASS = {(lane, row): "rock" for lane in (0, 1, 3, 4, 5) for row in range(10, 18)}


@pytest.mark.parametrize(("ahead", "fires"), [(LARGE, False), (RIVAL, True)])
def test_it_spends_nitro_to_slam_a_rival_but_not_its_own_car(ahead, fires):
    race = race_with({SMALL: (2, 10), ahead: (2, 14)}, 3, spare=(3,), terrain=A_PASS)
    assert (RULESET.policy(race, begin(race).question) == "nitro") == fires


def test_it_pays_for_nitro_with_a_die_that_stops_short_of_its_own_car():
    race = race_with({SMALL: (2, 10), LARGE: (2, 16)}, 4, spare=(1, 3), terrain=A_PASS)
    turn = begin(race, 4, "small")
    assert RULESET.policy(race, turn.question) == "nitro"
    assert RULESET.policy(race, turn.answer("nitro").question) == 1
