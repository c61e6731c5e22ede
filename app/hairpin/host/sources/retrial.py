"""Live play from just before a mistake, with a star on the better move."""

from collections.abc import Callable, Sequence

from hairpin.api import Answer
from hairpin.engine.play.game import Game
from hairpin.host.advice import Advice, advice_to_follow
from hairpin.host.sources.source import Source
from hairpin.words import _


class Retrial(Source):
    """The star leads through the `better` answers, for as long as they are followed."""

    def __init__(
        self,
        before: Sequence[Answer],
        better: Sequence[Answer],
        game: Game,
        changed: Callable[[], object],
    ) -> None:
        super().__init__(game, changed)
        self._start, self._answers = len(before), [*before, *better]

    def advice(self) -> Advice | None:
        steps = self.game.history.steps
        if not self._start <= len(steps) < len(self._answers):
            return None
        if [step.answer for step in steps] != self._answers[: len(steps)]:
            return None
        return advice_to_follow(self._answers[len(steps) :], f"★ {_('Better')}", alone=False)
