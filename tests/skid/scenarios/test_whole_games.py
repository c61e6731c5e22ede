"""Bots in each scenario."""

import pytest

from hairpin.bots.conformance import check_game
from hairpin.bots.simulate import play_out
from hairpin_skid.content.layouts import Arena
from hairpin_skid.content.teams import Team
from tests.support import setup_of

SCENARIOS = {
    "roadkill": {"scenario": "roadkill"},
    "pennants": {"scenario": "pennants"},
    "turrets": {"scenario": "arena", "arena": Arena.shipped("gun-ring"), "turrets": 3},
}


@pytest.mark.parametrize("board", ["screen", "table"])
@pytest.mark.parametrize("name", SCENARIOS)
def test_a_short_game_keeps_the_contract(name, board, tmp_path):
    options = SCENARIOS[name] | {"round_limit": 3, "team_1": Team.shipped("dune-rats")}
    check_game(setup_of("skid", "steady random steady", 2, board=board, **options), tmp_path, 4)


@pytest.mark.parametrize("name", SCENARIOS)
def test_steady_beats_random_by_reaching_the_goal(name):
    games = [play_out(setup_of("skid", "random steady", s, **SCENARIOS[name])) for s in range(3)]
    assert [(game.outcome.winner, game.position.round < 20) for game in games] == [(1, True)] * 3
