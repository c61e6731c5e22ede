"""A game that is being played in this window, and the files that it goes to."""

from dataclasses import dataclass, field
from pathlib import Path

from hairpin.engine.game import Game
from hairpin.engine.saves import Opened
from hairpin.engine.shelf import is_on_shelf, new_file_name


@dataclass
class Sitting:
    """It outlasts a look at a lesson or the replay, and so do the `captions` written there."""

    game: Game
    file_name: str
    saved_as: Path | None = None
    captions: dict[int, str] = field(default_factory=dict)

    @classmethod
    def new(cls, game: Game) -> "Sitting":
        return cls(game, new_file_name(game.setup))

    @classmethod
    def resumed(cls, opened: Opened, path: Path) -> "Sitting":
        """A file that did not replay is never written over, since it holds more than the game."""
        if opened.warning:
            return cls.new(opened.game)
        if is_on_shelf(path):
            return cls(opened.game, path.name)
        return cls(opened.game, new_file_name(opened.game.setup), path)
