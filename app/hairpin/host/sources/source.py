"""What a host needs of its game, whatever drives it. As it stands, this is live play."""

from collections.abc import Callable

from hairpin.api import Answer, Id
from hairpin.engine.errors import HairpinError
from hairpin.engine.play.game import Game
from hairpin.engine.results.score import Score
from hairpin.host.advice import Advice
from hairpin.host.describing import Describer, Shown
from hairpin.host.messages.commands import Winding
from hairpin.host.messages.updates import Frame, Update
from hairpin.words import _


class Source:
    """`changed` is called after every change to the game."""

    is_recorded = False
    """Whether it began as a recording. It then has no podium, and people choose their dice."""
    leaves_traces = True
    is_unattended = False
    """Whether no client will be in charge, so that any player may give a real table's result."""

    def __init__(self, game: Game, changed: Callable[[], object] = lambda: None) -> None:
        self.game = game
        self.changed = changed
        self.score: Callable[[], Score | None] = lambda: None
        """What the game counts towards, once it is over."""

    @property
    def is_live(self) -> bool:
        """Whether the game is the players' to change."""
        return True

    def dressed(self, frame: Frame, shown: Shown) -> Frame:
        """The frame, with whatever this source adds to the picture."""
        return frame

    def vote(self, voter: str, guess: int) -> None:
        raise HairpinError(_("That is not for you to do now."))

    def advice(self) -> Advice | None:
        """The move to point to. While the game is not live, nobody is asked without one."""
        return None

    def answer(self, first: Answer, *plan: Id) -> None:
        self.game.follow(first, *plan)

    def play_next(self) -> bool:
        """While the game is not live, play a step that is due, and say whether there was one."""
        return False

    def wind(self, command: Winding) -> bool:
        """Say whether the game has jumped, so that there is nothing to act out."""
        raise HairpinError(_("That is not for you to do now."))

    def introduce(self, describer: Describer) -> Update | None:
        """What a client is told as it joins."""
        return None

    def place(self) -> Update | None:
        """What a client is told before each frame."""
        return None
