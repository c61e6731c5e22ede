"""Whole games between bots, and what holds after every turn of them."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hairpin.bots.conformance import check_game
from hairpin.bots.simulate import play_batch, play_out
from hairpin_skid.content.layouts import Layout
from tests.skid.tables import EVERY_TEAM
from tests.support import setup_of, tally_of

SCENARIOS = ["race", "arena"]


@settings(max_examples=8)
@given(st.integers(0, 10**6), st.sampled_from(SCENARIOS))
def test_after_any_turn_no_two_bodies_overlap(seed, scenario):
    setup = setup_of("skid", "random " * 6, seed, scenario=scenario, round_limit=6, **EVERY_TEAM)
    for turn in play_out(setup).game().history.turns:
        things = turn.position.obstructions()
        for one, other in combinations(things, 2):
            if not other.id.startswith("terrain") and one.shape.intersects(other.shape):
                assert one.shape.intersection(other.shape).area < 0.1, (one.id, other.id)


@pytest.mark.parametrize("scenario", SCENARIOS)
@pytest.mark.parametrize("players", [2, 4, 6])
def test_random_games_all_end(players, scenario):
    assert tally_of(setup_of("skid", "random " * players, scenario=scenario), 15).finished == 15


def test_steady_beats_random_from_either_seat():
    assert tally_of(setup_of("skid", "steady random"), 5).wins[0] == 5
    assert tally_of(setup_of("skid", "random steady", seed=2), 5).wins[1] == 5


@pytest.mark.parametrize("layout", Layout.shipped_ids())
def test_steady_bots_reach_the_finish(layout):
    games = play_batch(setup_of("skid", "steady steady", layout=Layout.shipped(layout)), 4)
    assert {played.game().history.entries[-1].event.rule for played in games} == {"race"}


@pytest.mark.parametrize("options", [{"scenario": "arena"}, {"previews": False, "round_limit": 5}])
def test_every_team_conforms(options, tmp_path):
    check_game(setup_of("skid", "steady random " * 3, **options, **EVERY_TEAM), tmp_path)
    assert not list(tmp_path.glob("*.hairpin"))
