"""A lesson can light any space."""

from hairpin_vendeta.components.hexes import TILE
from hairpin_vendeta.view import layout
from hairpin_vendeta.view.landmarks import landmarks
from tests.support import game_after


def test_no_piece_of_the_scene_hides_a_landmark():
    game = game_after(4, "vendeta")
    view = game.setup.view()
    lit = {piece.id for piece in view.landmarks(game.position)}
    assert "lit-0" in lit
    assert not lit & {piece.id for piece in view.scene(game.position).pieces}


def test_landmarks_follow_the_road_and_reach_over_its_sides_and_front():
    lit = {piece.id: piece.pose[:2] for piece in landmarks(TILE)}
    assert "lit-72" not in lit
    for space in (80, 119, 126, 322):
        assert lit[f"lit-{space}"] == layout.middle(space)
