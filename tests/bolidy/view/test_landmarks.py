"""A lesson can light any square."""

from math import dist

from hairpin.engine.teaching.acts import middle_of
from tests.support import game_after


def test_each_square_has_a_landmark_on_it_that_no_piece_of_the_scene_hides():
    game = game_after(0, "bolidy")
    view = game.setup.view()
    scene = {piece.id: piece for piece in view.scene(game.position).pieces}
    lit = {piece.id: piece for piece in view.landmarks(game.position)}
    assert not lit.keys() & scene.keys()
    for square in range(game.setup.options.track.squares):
        assert dist(middle_of(lit[f"lit-{square}"]), middle_of(scene[f"square-{square}"])) < 1
