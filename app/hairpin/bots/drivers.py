"""The bots. Each answers a decision from the position alone, so none can see the dice coming."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from hairpin.api import Amount, Choice, Decision, Id, Position, Report
from hairpin.api.content import plain
from hairpin.api.words import _
from hairpin.engine.controller import AnyRuleset
from hairpin.engine.errors import unknown
from hairpin.engine.game import Game
from hairpin.engine.history import By
from hairpin.engine.setup import Driver

Bot: TypeAlias = Callable[[AnyRuleset, Position, Decision, Random], Id]


def _random(ruleset: AnyRuleset, position: Position, question: Decision, whim: Random) -> Id:
    if isinstance(question, Report):
        return whim.choices(question.options, question.weights)[0]
    if isinstance(question, Choice):
        return question.options[int(whim.random() * len(question.options))]
    return question.low + int(whim.random() * (question.high - question.low + 1))


def _steady(ruleset: AnyRuleset, position: Position, question: Decision, whim: Random) -> Id:
    if isinstance(question, Report):
        return _random(ruleset, position, question, whim)
    return ruleset.policy(position, question)


BOTS: dict[Driver, Bot] = {Driver.RANDOM: _random, Driver.STEADY: _steady}


def find_bot(name: str) -> Driver:
    if plain(name) not in BOTS:
        raise unknown(_("there is no bot “{word}” (there is: {known})"), name, BOTS)
    return Driver(name)


def let_bot_answer(game: Game) -> None:
    """Its whims depend on the seed and the step alone, so undo does not change its mind."""
    question = game.question
    assert isinstance(question, Choice | Amount)
    driver = game.setup.seats[question.seat].driver
    whim = Random(f"{game.setup.seed}:{len(game.history.steps)}")
    game.answer(BOTS[driver](game.setup.ruleset, game.position, question, whim), By.BOT)
