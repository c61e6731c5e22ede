"""The `easy` bot: it judges templates by eye, and is slow to change up and to open fire."""

from random import Random

from hairpin.api import Choice, Decision, Id
from hairpin_skid.bot.policy import policy, templates_tried
from hairpin_skid.choices import DONE, Shift, Topic
from hairpin_skid.position import Race

BY_EYE = 90.0
"""How far it may misjudge a template, in millimetres."""
HESITATES = 0.25
"""How often it lets a gear or a shot go by."""


def beginner_policy(race: Race, question: Decision, rng: Random) -> Id:
    if isinstance(question, Choice) and question.topic == Topic.TEMPLATE:
        return _template(race, question, rng)
    wise = policy(race, question)
    if question.topic == Topic.ATTACK and rng.random() < HESITATES:
        return DONE
    if question.topic == Topic.SHIFTS and wise == Shift.GEAR_UP and rng.random() < HESITATES:
        return question.default
    return wise


def _template(race: Race, question: Choice, rng: Random) -> Id:
    """It looks no further than this move, and reverses only from the table's edge."""
    assert race.now.vehicle is not None
    vehicle = race.vehicle(race.now.vehicle)
    if race.terms.options.at_the_table or question.seat != vehicle.seat:
        return policy(race, question)
    tried = templates_tried(race, vehicle, reverse=False)
    safe = [trial for trial in tried if not race.is_off_table(vehicle, trial.pose)]
    if not safe:
        return policy(race, question)
    return min(safe, key=lambda trial: trial.cost + rng.uniform(0, BY_EYE)).option
