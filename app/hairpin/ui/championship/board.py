"""A picture of the board that a race is run on."""

from contextlib import suppress
from dataclasses import replace

from hairpin.api import Rect, Scene
from hairpin.engine.errors import HairpinError
from hairpin.engine.play.samples import sample_scene
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.engine.results.championship import Race


def board_of(race: Race) -> Scene:
    """A race at a real table shows the game's usual board."""
    ruleset, options = race.rules()
    seats = Seat.row([Driver.STEADY] * ruleset.players[0])
    for each in (ruleset.options() if options.at_the_table else options, ruleset.options()):
        with suppress(HairpinError):
            return replace(sample_scene(Setup.new(ruleset, each, seats)), focus=None)
    return Scene(Rect(0, 0, 1, 1), "#000000", ())
