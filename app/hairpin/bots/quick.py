"""The bots that answer at once, from the position alone."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from hairpin.api import Choice, Decision, Id, Position, Report
from hairpin.engine.controller import AnyRuleset

Bot: TypeAlias = Callable[[AnyRuleset, Position, Decision, Random], Id]


def at_random(ruleset: AnyRuleset, position: Position, question: Decision, whim: Random) -> Id:
    if isinstance(question, Report):
        return whim.choices(question.options, question.weights)[0]
    if isinstance(question, Choice):
        return question.options[int(whim.random() * len(question.options))]
    return question.low + int(whim.random() * (question.high - question.low + 1))


def steadily(ruleset: AnyRuleset, position: Position, question: Decision, whim: Random) -> Id:
    if isinstance(question, Report):
        return at_random(ruleset, position, question, whim)
    return ruleset.policy(position, question)
