"""The search's play-outs from one moment, remembered so that the rules run each way only once.

Play-outs with the same number meet the same dice, whatever the move, so luck cancels out when moves
are compared. In each `SET` of them, a die shows every face once. No game has these dice.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from random import Random
from typing import Any, TypeAlias

from hairpin.api import (
    Amount,
    Answer,
    Choice,
    Decision,
    Draw,
    Id,
    Question,
    Report,
    Roll,
    RollForTotal,
    Ruleset,
)
from hairpin.engine.play.controller import TurnController
from hairpin.engine.play.odds import Moment
from hairpin.engine.plugins import gives

SET = 6
_AMOUNTS_TRIED = 13
_LONGEST_PLAY_OUT = 400
"""In steps. After so many, the standings decide."""

Line: TypeAlias = tuple[Id, ...]
"""Answers that one player gives in a row, with no dice between them."""


class _Luck:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._sets: dict[Hashable, list[float]] = {}

    def share(self, play_out: int, use: Hashable) -> float:
        """From 0 to 1."""
        key = use, play_out // SET
        if key not in self._sets:
            parts = self._rng.sample(range(SET), SET)
            self._sets[key] = [(part + self._rng.random()) / SET for part in parts]
        return self._sets[key][play_out % SET]


class _Lottery:
    """A question that luck answers. It is read at once, since its position goes on changing."""

    def __init__(self, question: Question) -> None:
        self.kind = question.seat, question.die.id if isinstance(question, Roll) else question.topic
        self.count = question.count if isinstance(question, Roll) else 1
        self._is_a_roll = isinstance(question, Roll)
        self._is_summed = isinstance(question, RollForTotal)
        weights: Sequence[float] = ()
        self._things: Sequence[Id]
        if isinstance(question, Roll):
            self._things = question.die.faces
        elif isinstance(question, Draw):
            self._things, weights = list(question.unseen), list(question.unseen.values())
        elif isinstance(question, Report):
            self._things, weights = list(question.options), question.weights
        else:
            self._things = _options(question)
        self._totals = list(accumulate(weights or [1] * len(self._things)))
        worth = question.worth if isinstance(question, Roll) else None
        self._worths: list[Any] = list(map(worth, self._things) if worth else self._things)

    def answer(self, shares: list[float]) -> tuple[Answer, Hashable]:
        """With what it comes to, which is the same for all throws that the rules treat alike."""
        picks = [bisect(self._totals, share * self._totals[-1]) for share in shares]
        things, worths = [self._things[i] for i in picks], [self._worths[i] for i in picks]
        if not self._is_a_roll:
            return things[0], things[0]
        if self._is_summed:
            return tuple(things), sum(worths)
        return tuple(things), tuple(sorted(map(self._worths.index, worths)))


@dataclass(slots=True)
class _Point:
    """What comes next: a `lottery`, the `usual` answer to a decision, or else the end."""

    lottery: _Lottery | None = None
    usual: Id | None = None
    options: Sequence[Id] = ()
    """Those of a decision that is the searcher's own, in the present turn."""
    value: float = 0
    onward: dict[Hashable, "_Point"] = field(default_factory=dict)


def _options(question: Decision) -> Sequence[Id]:
    if isinstance(question, Choice):
        return list(question.options)
    span, gaps = question.high - question.low, _AMOUNTS_TRIED - 1
    return [question.low + round(span * step / gaps) for step in range(gaps + 1)]


class Futures:
    """`played` counts the play-outs that were new, and so had to be run by the rules."""

    def __init__(self, moment: Moment, rng: Random) -> None:
        self.played = 0
        self._moment, self._luck = moment, _Luck(Random(rng.getrandbits(60)))
        self._root = _PlayOut(moment, ()).point()

    def options_after(self, line: Line) -> list[Id]:
        """The usual one first. There are none if, after a line that was tried, the move is made."""
        point = self._root
        for answer in line:
            point = point.onward[answer]
        usual = [] if point.usual is None else [point.usual]
        return list(dict.fromkeys([*usual, *point.options])) if point.options else []

    def play(self, line: Line, number: int) -> tuple[float, bool]:
        """What the line comes to in the play-out with that number, and whether luck had a part."""
        point, play_out = self._root, None
        answers: list[Answer] = []
        uses: Counter[Hashable] = Counter()
        answer: Answer
        key: Hashable
        while True:
            if len(answers) < len(line):
                answer = key = line[len(answers)]
            elif lottery := point.lottery:
                kind, before = lottery.kind, uses[lottery.kind]
                uses[kind] += lottery.count
                shares = [self._luck.share(number, (kind, n)) for n in range(before, uses[kind])]
                answer, key = lottery.answer(shares)
            elif point.usual is not None:
                answer = key = point.usual
            else:
                self.played += play_out is not None
                return point.value, bool(uses)
            if key not in point.onward:
                play_out = play_out or _PlayOut(self._moment, answers)
                play_out.send(answer)
                point.onward[key] = play_out.point()
            answers.append(answer)
            point = point.onward[key]


class _PlayOut:
    """The game from a moment on, played on a copy, as far as the ruleset's horizon."""

    def __init__(self, moment: Moment, answers: Sequence[Answer]) -> None:
        self._ruleset, self._controller = moment.ruleset, moment.play()
        assert isinstance(self._controller.question, Choice | Amount)
        self._seat, self._steps, self._turns = self._controller.question.seat, 0, 1
        self._horizon = _LONGEST_PLAY_OUT
        if gives(self._ruleset, "value"):
            self._horizon = self._ruleset.horizon_in(moment.start)
        for answer in answers:
            self.send(answer)

    def send(self, answer: Answer) -> None:
        ruleset, position = self._ruleset, self._controller.position
        self._steps += 1
        self._controller.send(answer)
        while not self._controller.question and self._turns < self._horizon:
            if ruleset.is_over(position):
                return
            self._turns += 1
            self._controller = TurnController(ruleset, position, one_turn=True)

    def point(self) -> _Point:
        ruleset, question = self._ruleset, self._controller.question
        if question is None or self._steps >= _LONGEST_PLAY_OUT:
            return _Point(value=self._value())
        if isinstance(question, Roll | Draw) or (self._steps and isinstance(question, Report)):
            return _Point(_Lottery(question))
        if self._steps and not gives(ruleset, "policy"):
            return _Point(_Lottery(question))
        is_its_own = question.seat == self._seat and self._turns == 1
        usual = ruleset.policy(self._controller.position, question)
        return _Point(usual=usual, options=_options(question) if is_its_own else ())

    def _value(self) -> float:
        ruleset, position = self._ruleset, self._controller.position
        if ruleset.is_over(position):
            winner = ruleset.outcome(position).winner
            return 0.5 if winner is None else float(winner == self._seat)
        if self._controller.question:
            return Ruleset.value(ruleset, position, self._seat)
        chance, odds = ruleset.value(position, self._seat), ruleset.confidence
        return odds * chance / (1 + (odds - 1) * chance)
