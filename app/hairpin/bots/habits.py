"""Bots with one answer fixed, and their names, such as `steady:dice=flat-out`."""

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from hairpin.api import Choice, Decision, Id, Position
from hairpin.bots.quick import Bot
from hairpin.engine.play.setup import Driver
from hairpin.engine.plugins import AnyRuleset


@dataclass(frozen=True)
class Habit:
    """An `answer` to give whenever a `topic` allows it. The other fields are those two in words."""

    topic: str
    answer: Id
    title: str = field(default="", compare=False)
    label: str = field(default="", compare=False)

    def fits(self, question: Decision) -> bool:
        if question.topic != self.topic:
            return False
        if isinstance(question, Choice):
            return self.answer in question.options
        return isinstance(self.answer, int) and question.low <= self.answer <= question.high

    def given_to(self, usual: Bot) -> Bot:
        def bot(ruleset: AnyRuleset, position: Position, question: Decision, rng: Random) -> Id:
            return self.answer if self.fits(question) else usual(ruleset, position, question, rng)

        return bot


class Entrant(NamedTuple):
    """A bot as it is entered in a batch of games."""

    driver: Driver
    habit: Habit | None = None

    @property
    def name(self) -> str:
        bot, habit = self.driver.value, self.habit
        return f"{bot}:{habit.topic}={habit.answer}" if habit else bot
