"""Refusals and the heading say whose vehicle or pole they mean."""

import pytest

from tests.skid.tables import car, game_from, table_with


def test_an_overlap_names_both_owners():
    with pytest.raises(ValueError, match="player 1’s V1 overlaps player 2’s V2"):
        table_with(car(500), car(510)).check()


def test_the_heading_names_the_player_with_the_pole():
    game = game_from(table_with(car(500)))
    assert game.setup.view().heading(game.position).endswith("phase 1 · Player 1 has the pole")
