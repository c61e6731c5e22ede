"""The bots that answer at once, from the position alone."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from hairpin.api import Amount, Choice, Decision, Id, Position, Report
from hairpin.engine.plugins import AnyRuleset, gives

Bot: TypeAlias = Callable[[AnyRuleset, Position, Decision, Random], Id]

_LAPSES = 0.25
"""How often `easy` answers at random, in a ruleset that has no `beginner_policy`."""


def at_random(ruleset: AnyRuleset, position: Position, question: Decision, rng: Random) -> Id:
    if type(question) is Choice:
        options = question.options
        return options[int(rng.random() * len(options))]
    if isinstance(question, Report):
        return rng.choices(question.options, question.weights)[0]
    assert isinstance(question, Amount)
    return question.low + int(rng.random() * (question.high - question.low + 1))


def steadily(ruleset: AnyRuleset, position: Position, question: Decision, rng: Random) -> Id:
    if isinstance(question, Report):
        return at_random(ruleset, position, question, rng)
    return ruleset.policy(position, question)


def like_a_beginner(ruleset: AnyRuleset, position: Position, question: Decision, rng: Random) -> Id:
    lapses = not gives(ruleset, "beginner_policy") and rng.random() < _LAPSES
    if lapses or isinstance(question, Report):
        return at_random(ruleset, position, question, rng)
    return ruleset.beginner_policy(position, question, rng)
