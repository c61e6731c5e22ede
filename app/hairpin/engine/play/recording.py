"""A game's steps, kept apart from the game, which can then be wound to any of them."""

from dataclasses import dataclass
from itertools import takewhile

from hairpin.engine.play.game import Game
from hairpin.engine.play.history import Step
from hairpin.engine.play.setup import Setup


@dataclass(frozen=True)
class Recording:
    setup: Setup
    steps: tuple[Step, ...]

    @classmethod
    def of(cls, game: Game) -> "Recording":
        return cls(game.setup, tuple(game.history.steps))

    def game(self, count: int) -> Game:
        """A new game, after so many of the steps."""
        game = Game(self.setup)
        self.wind(game, count)
        return game

    def wind(self, game: Game, count: int) -> None:
        """Bring a game to just after so many of the steps, even if it has strayed from them."""
        pairs = zip(game.history.steps, self.steps[:count], strict=False)
        game.rewind(sum(1 for _pair in takewhile(lambda pair: pair[0] == pair[1], pairs)))
        game.stopped = False
        game.history.notes.clear()
        game.replay_all(self.steps[len(game.history.steps) : count])
