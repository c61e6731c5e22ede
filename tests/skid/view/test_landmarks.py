"""A lesson's labels point where the rules measure."""

import pytest

from hairpin.api import Rect
from hairpin_skid.view import table
from tests.skid.tables import at_the_table, box, car, game_from, table_with

SLIDE = "medium", 1, ("slide",), "done"


def landmarks(game):
    return {piece.id: piece for piece in game.setup.view().landmarks(game.position)}


def test_a_slide_pivots_on_the_join_and_ends_with_its_flank_on_the_templates_end():
    game = game_from(table_with(car(500, gear=4)), *SLIDE)
    found = landmarks(game)
    assert (
        found["join"].pose
        == found["at-join"].pose
        == table.pose(game.position.now.laid.start.moved(120))
    )
    assert found["template-end"].pose[:3] == pytest.approx((670, -500, 0))
    assert found["near-edge"].pose == found["template-end"].pose
    assert Rect.around(found["past-notch"].outline) == pytest.approx((620, -510, 35, 20))
    assert not {"contact", "reached", "overlap"} & set(found)
    game.answer("left")
    assert found["intended"].pose == pytest.approx(table.pose(game.position.vehicles[0].pose))
    assert not landmarks(game)


def test_the_overlap_is_what_the_body_and_the_wall_share_before_it_backs_off():
    race = table_with(car(500, gear=4), terrain=[box("wall", 570, 513, 665, 528)])
    found = landmarks(game_from(race, *SLIDE))
    assert found["reached"].pose == found["join"].pose
    assert Rect.around(found["overlap"].outline) == pytest.approx((590, -515, 60, 2))
    assert found["contact"].pose[:2] == pytest.approx((570, -514), abs=1.1)


def test_a_real_table_has_none():
    assert not landmarks(game_from(at_the_table({"gear": 4}), "medium"))
