"""The `easy` bot: it likes to go flat out, and seldom counts the squares first."""

from random import Random

from hairpin.api import Decision, Id
from hairpin_bolidy.bot.policy import policy
from hairpin_bolidy.choices import Pace, Topic
from hairpin_bolidy.position import Race

COUNTS = 0.2
"""How often it looks at what lies ahead."""


def beginner_policy(race: Race, question: Decision, rng: Random) -> Id:
    if question.topic == Topic.DICE and rng.random() >= COUNTS:
        return rng.choice(list(Pace))
    return policy(race, question)
