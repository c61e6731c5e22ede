"""The `easy` bot: it takes its dice and cars as they come, and often forgets its command."""

from random import Random

from hairpin.api import Choice, Decision, Id
from hairpin_vendeta.bot.policy import policy
from hairpin_vendeta.choices import DRIVE, NO, Topic
from hairpin_vendeta.position import Race

FORGETS = 0.6
"""How often it gives no command."""


def beginner_policy(race: Race, question: Decision, rng: Random) -> Id:
    assert isinstance(question, Choice)
    if question.topic == Topic.DIE:
        return max(question.options)
    if question.topic == Topic.CAR:
        driven = [option for option in question.options if option in DRIVE.values()]
        return rng.choice(driven or question.options)
    if question.topic == Topic.COMMAND and rng.random() < FORGETS:
        return NO
    return policy(race, question)
