"""The `search` bot: it races the options by Monte Carlo play-outs, and drops those that lag.

An option is first judged with the rest of the move left to the rules of thumb. For the best few,
the rest is then searched too, as far as the next dice, and those whole moves run the final.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from math import sqrt
from random import Random

from hairpin.api import Id
from hairpin.bots.futures import SET, Futures, Line
from hairpin.engine.play.odds import Moment
from hairpin.engine.plugins import gives

_FINALISTS = 3
_SURE = 2.0
"""The standard errors by which a move must lag, to be dropped before the budget demands it."""
_SURPRISE = 0.05
"""What the next play-out may be worth, though all so far have agreed."""


@dataclass(slots=True)
class Trial:
    """A move, and the values that its play-outs have come to. A `certain` one needs only one."""

    line: Line
    values: list[float] = field(default_factory=list)
    certain: bool = False

    @property
    def option(self) -> Id:
        return self.line[0]

    @property
    def value(self) -> float:
        return sum(self.values) / len(self.values)


def search(moment: Moment, rng: Random, called_off: Callable[[], bool] = bool) -> list[Trial]:
    """The options, best first. The budget counts play-outs, so one rng gives one list."""
    judge, budget = _Judge(moment, rng, called_off), moment.ruleset.play_outs
    trials = judge.race(judge.sequels(()), budget // 3)
    finalists, share = trials[:_FINALISTS], budget // 3 // _FINALISTS
    finalists = [judge.improved(trial, share) for trial in finalists]
    return judge.race(finalists, budget - judge.futures.played) + trials[_FINALISTS:]


class _Judge:
    def __init__(self, moment: Moment, rng: Random, called_off: Callable[[], bool]) -> None:
        self.futures, self._called_off = Futures(moment, rng), called_off
        # Mere wins and losses say too little in a few play-outs for a move to be dropped early.
        self._is_hasty = gives(moment.ruleset, "value")

    def sequels(self, line: Line) -> list[Trial]:
        return [Trial((*line, option)) for option in self.futures.options_after(line)]

    def improved(self, trial: Trial, budget: int) -> Trial:
        """With each answer that follows searched in its turn, while the budget lasts."""
        end = self.futures.played + budget
        while (left := end - self.futures.played) > 0 and not self._called_off():
            if not (sequels := self.sequels(trial.line)):
                break
            trial = self.race(sequels, left // 2)[0]
        return trial

    def race(self, trials: Iterable[Trial], budget: int) -> list[Trial]:
        """Best first, and the first wins a tie. Each round doubles the play-outs of those left."""
        runners, beaten = list(trials), list[Trial]()
        end, tries = self.futures.played + budget, SET
        while True:
            for trial in runners:
                self._play(trial, tries)
            runners.sort(key=lambda trial: -round(trial.value, 9))
            best, *rest = runners
            hopefuls = [each for each in rest if not self._is_beaten(each, best)]
            hopefuls = hopefuls[: max(budget // tries // 2 - 1, 1)]
            beaten = [each for each in rest if each not in hopefuls] + beaten
            runners, tries = [best, *hopefuls], 2 * tries
            if not hopefuls or self.futures.played >= end or tries > budget or self._called_off():
                return runners + beaten

    def _play(self, trial: Trial, tries: int) -> None:
        while len(trial.values) < tries and not trial.certain:
            if trial.values and self._called_off():
                return
            value, met_luck = self.futures.play(trial.line, len(trial.values))
            trial.values.append(value)
            trial.certain = not met_luck

    def _is_beaten(self, trial: Trial, best: Trial) -> bool:
        """Whether it surely lags, or is the same move by another way."""
        if trial.certain and best.certain:
            return True
        if not self._is_hasty:
            return False
        count = max(len(trial.values), len(best.values))
        ours, theirs = (
            each.values * count if each.certain else each.values for each in (trial, best)
        )
        lags = [other - one for one, other in zip(ours, theirs, strict=False)]
        lag = sum(lags) / len(lags)
        error = sqrt(sum((each - lag) ** 2 for each in lags) + _SURPRISE**2) / len(lags)
        return lag > _SURE * error or (count > SET and not any(lags))
