"""Everyone's chances in mid-turn: the average over the ways in which the turn may end."""

from collections import deque
from collections.abc import Sequence
from math import ceil
from random import Random
from typing import NamedTuple

import numpy as np

from hairpin.api import Answer, Draw, Question, Report, Roll
from hairpin.bots.quick import at_random
from hairpin.bots.review.chances import Chances, Rater
from hairpin.engine.play.chance import answer_from, count_outcomes, outcomes
from hairpin.engine.play.controller import TurnController
from hairpin.engine.play.odds import LONGEST_BRANCH, Moment
from hairpin.engine.plugins import gives


class Estimate(NamedTuple):
    chances: Chances
    is_exact: bool


class Outlook:
    """From one moment of a turn, whose rest is played by the rules of thumb."""

    def __init__(self, moment: Moment, turn: int, rater: Rater) -> None:
        self.moment, self._turn, self._rater = moment, turn, rater
        self._ruleset = moment.ruleset

    def play(self, answers: Sequence[Answer]) -> TurnController:
        controller = self.moment.play()
        for answer in answers:
            controller.send(answer)
        return controller

    def after(self, answers: Sequence[Answer], tries: int, dice: str) -> Estimate:
        """Every throw is followed while the `tries` last, and the rest are sampled with `dice`.

        The estimate is unbiased, however few the tries.
        """
        ends: list[Chances] = []
        waiting, left, samples = deque([(1.0, list(answers))]), tries, 0
        while waiting:
            share, given = waiting.popleft()
            controller = self.play(given)
            question = self._up_to_chance(controller, given)
            if question is None:
                ends.append(share * self._rate(controller))
            elif isinstance(question, Roll | Draw) and count_outcomes(question) <= left:
                left -= count_outcomes(question)
                waiting += ((share * part, [*given, each]) for each, part in outcomes(question))
            else:
                count = ceil(share * tries)
                for attempt in range(count):
                    controller = self.play(given) if attempt else controller
                    self._finish(controller, Random(f"{dice}:{samples + attempt}"))
                    ends.append(share / count * self._rate(controller))
                samples += count
        return Estimate(np.sum(ends, axis=0), is_exact=not samples)

    def later(self, answers: Sequence[Answer], turns: int, dice: str) -> Chances:
        """One play-out, for so many more turns. Each has its own dice, to keep two in step."""
        controller = self.play(answers)
        for played in range(turns + 1):
            if played:
                controller = TurnController(self._ruleset, controller.position, one_turn=True)
            self._finish(controller, Random(f"{dice}:{played}"))
            if controller.question or self._ruleset.is_over(controller.position):
                break
        return self._rater.chances(controller.position, self._turn + played + 1)

    def _rate(self, controller: TurnController) -> Chances:
        return self._rater.chances(controller.position, self._turn + 1)

    def _up_to_chance(self, controller: TurnController, given: list[Answer]) -> Question | None:
        while (question := controller.question) and len(given) < LONGEST_BRANCH:
            if isinstance(question, Roll | Draw | Report) or not gives(self._ruleset, "policy"):
                return question
            given.append(self._ruleset.policy(controller.position, question))
            controller.send(given[-1])
        return None

    def _finish(self, controller: TurnController, rng: Random) -> None:
        given: list[Answer] = []
        while question := self._up_to_chance(controller, given):
            if isinstance(question, Roll | Draw):
                given.append(answer_from(rng.getrandbits(60), question))
            else:
                given.append(at_random(self._ruleset, controller.position, question, rng))
            controller.send(given[-1])
