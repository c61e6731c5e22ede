"""The `search` bot: Monte Carlo play-outs of each option, halving the field round by round.

Every option meets the same dice, so that luck cancels out when they are compared. Those dice come
from a stream that no game has. An option whose play-out meets no chance is played only once.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil, log2
from random import Random

from hairpin.api import (
    Amount,
    Answer,
    Choice,
    Decision,
    Draw,
    Id,
    Position,
    Question,
    Report,
    Roll,
    Ruleset,
)
from hairpin.bots.quick import at_random, steadily
from hairpin.engine.play.chance import answer_from
from hairpin.engine.play.controller import TurnController
from hairpin.engine.play.odds import Moment
from hairpin.engine.plugins import gives

_AMOUNTS_TRIED = 13
_LONGEST_PLAY_OUT = 400
"""In steps. After so many, the standings decide."""


@dataclass(slots=True)
class Trial:
    """An option, and the values that its play-outs have come to."""

    option: Id
    values: list[float] = field(default_factory=list)
    certain: bool = False

    @property
    def value(self) -> float:
        return sum(self.values) / len(self.values)


def search(moment: Moment, rng: Random, called_off: Callable[[], bool] = bool) -> list[Trial]:
    """The options, best first. The budget counts play-outs, so one rng gives one list."""
    ruleset, now = moment.ruleset, _PlayOut(moment).controller
    question, seed = now.question, 2**64 + rng.getrandbits(60)
    assert isinstance(question, Choice | Amount)
    usual = steadily(ruleset, now.position, question, rng)
    # The policy's own option comes first, and so wins a tie.
    runners = [Trial(option) for option in dict.fromkeys([usual, *_options(question)])]
    beaten: list[Trial] = []
    budget = ruleset.play_outs
    for rounds_left in range(max(ceil(log2(len(runners))), 1), 0, -1):
        open_ones = [trial for trial in runners if not trial.certain]
        each = max(budget // rounds_left // max(len(open_ones), 1), 1)
        for trial in open_ones:
            for _try in range(each):
                if trial.certain or (trial.values and called_off()):
                    break
                play_out = _PlayOut(moment)
                trial.values.append(play_out.value(trial.option, Random(seed + len(trial.values))))
                trial.certain, budget = not play_out.met_chance, budget - 1
        runners.sort(key=lambda trial: -trial.value)
        runners, beaten = (
            runners[: ceil(len(runners) / 2)],
            runners[ceil(len(runners) / 2) :] + beaten,
        )
    return runners + beaten


def _options(question: Decision) -> Sequence[Id]:
    if isinstance(question, Choice):
        return question.options
    span, gaps = question.high - question.low, _AMOUNTS_TRIED - 1
    return [question.low + round(span * step / gaps) for step in range(gaps + 1)]


class _PlayOut:
    """The game from a moment on, played on a copy."""

    def __init__(self, moment: Moment) -> None:
        self.met_chance = False
        self._ruleset = moment.ruleset
        self.controller = moment.play()

    def value(self, option: Id, luck: Random) -> float:
        ruleset, controller = self._ruleset, self.controller
        position, question = controller.position, controller.question
        assert question is not None
        seat, steps = question.seat, _LONGEST_PLAY_OUT
        controller.send(option)
        turns = ruleset.horizon if gives(ruleset, "value") else _LONGEST_PLAY_OUT
        for turn in range(turns):
            if turn:
                controller = TurnController(ruleset, position, one_turn=True)
            while (question := controller.question) and (steps := steps - 1) > 0:
                controller.send(self._answer(question, position, luck))
            if ruleset.is_over(position):
                winner = ruleset.outcome(position).winner
                return 0.5 if winner is None else float(winner == seat)
            if steps <= 0:
                return Ruleset.value(ruleset, position, seat)
        return ruleset.value(position, seat)

    def _answer(self, question: Question, position: Position, luck: Random) -> Answer:
        if isinstance(question, Roll | Draw):
            self.met_chance = True
            return answer_from(luck.getrandbits(60), question)
        if isinstance(question, Report) or not gives(self._ruleset, "policy"):
            self.met_chance = True
            return at_random(self._ruleset, position, question, luck)
        return self._ruleset.policy(position, question)
