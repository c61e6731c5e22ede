"""Random legal teams, in every scenario and on both boards. `./run bench parts` plays 1,000."""

import pytest

from hairpin.bots.conformance import check_game
from hairpin_skid.moments import EFFECTS
from tests.skid import parts_page
from tests.skid.random_teams import USUAL, play_save_and_reopen, random_setup


@pytest.mark.parametrize("seed", range(20))
def test_a_game_between_random_teams_ends_saves_and_reopens(seed, tmp_path):
    setup = random_setup(seed)
    assert not any(team.problems(USUAL) for team in setup.options.teams(len(setup.seats)))
    assert play_save_and_reopen(setup, tmp_path).question is None


@pytest.mark.parametrize("seed", [0, 5])
def test_random_teams_keep_the_plugin_contract(seed, tmp_path):
    check_game(random_setup(seed), tmp_path, close_looks=5)
    assert not list(tmp_path.iterdir())


def test_every_part_has_an_effect_or_changes_a_figure():
    holders = (*USUAL.vehicles.values(), *USUAL.upgrades.values(), *USUAL.sponsors.values())
    rules = {rule for each in holders for rule in each.rules}
    assert rules | {each.rule for each in USUAL.weapons.values() if each.rule} <= EFFECTS.keys()
    for key, part in (USUAL.upgrades | USUAL.perks).items():
        assert key in EFFECTS or part.hull or part.handling or part.crew or part.trailer


def test_the_catalogue_is_whole():
    assert (len(USUAL.vehicles), len(USUAL.weapons) + 1, len(USUAL.perks)) == (16, 38, 72)
    assert [len(USUAL.sponsors), sum(len(s.rules) for s in USUAL.sponsors.values())] == [13, 49]


def test_the_manual_s_reference_is_in_step_with_the_catalogue():
    assert parts_page.PAGE.read_text("utf-8") == parts_page.page()
