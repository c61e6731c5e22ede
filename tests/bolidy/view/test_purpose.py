"""What a player with real dice is told that a roll is for."""

from hairpin.engine.play.game import Game
from tests.support import setup_of


def test_the_opening_roll_says_what_it_is_for():
    game = Game(setup_of("bolidy"))
    assert game.setup.view().purpose(game.position, game.question) == "Roll to go first"
