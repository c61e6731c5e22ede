"""Games that are played only for a picture of the board."""

from dataclasses import replace
from functools import cache

from hairpin.api import Draw, Roll, Scene
from hairpin.engine.play.game import Game
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.engine.plugins import AnyRuleset

_LONGEST_SAMPLE = 300


def sample_scene(setup: Setup, decisions: int = 0) -> Scene:
    """The board as it might be after some default answers. The seed is not the set-up's."""
    game = Game(replace(setup, seed=4))
    while (question := game.question) and len(game.history.steps) < _LONGEST_SAMPLE:
        if isinstance(question, Roll | Draw):
            game.roll()
        elif decisions:
            decisions -= 1
            game.answer(question.default)
        else:
            break
    return setup.view().scene(game.position)


@cache
def under_way(ruleset: AnyRuleset, language: str) -> Scene:
    """The board a little way into a game, whose labels are in the language."""
    return sample_scene(usual_setup(ruleset), decisions=23)


def usual_setup(ruleset: AnyRuleset) -> Setup:
    seats = Seat.row([Driver.STEADY] * max(min(ruleset.players[-1], 4), ruleset.players[0]))
    return Setup(ruleset, ruleset.options(), seats)
