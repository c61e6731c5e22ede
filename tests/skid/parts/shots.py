"""Short ways to play a turn in which a vehicle, a weapon or an upgrade acts."""

from hairpin.api import Choice
from hairpin.api.rules.light_hand import Clerk
from hairpin_skid.content.catalogue import Catalogue
from hairpin_skid.content.legality import vehicle_faults
from hairpin_skid.content.vehicles import NO_SPONSOR, Entry
from hairpin_skid.position import Status
from tests.skid.tables import begin, car, drive

USUAL = Catalogue.shipped("usual")
SLIGHTLY = 0.05
"""A vehicle stops within this of what it meets."""


def shooter(weapons, **changes):
    """A car whose medium straight ends at (500, 500), with its nose at x = 530."""
    return car(315, weapons=weapons, **changes)


def fire(race, attack, *answers):
    """Drive a medium straight, and declare just one attack."""
    turn = begin(race, *[0] * (len(race.team(0)) > 1), *drive())
    turn.answer(*["done"] * race.terms.options.at_the_table, attack)
    return _holding_fire(turn).answer(*answers)


def _holding_fire(turn):
    is_offered = isinstance(turn.question, Choice) and turn.question.topic == "attack"
    return turn.answer("done") if is_offered else turn


def ended(turn):
    """The turn, once any shot that is on offer has been declined."""
    assert _holding_fire(turn).question is None
    return turn


def seen(turn, kind):
    return [event for event in turn.events if isinstance(event, kind)]


def next_up(race, number, *answers):
    """That vehicle's activation, whoever's turn it was."""
    vehicle = race.vehicle(number)
    race.active, vehicle.activated = vehicle.seat, False
    return begin(race, *answers)


def lightly(race, *answers):
    """With the light hand, where each call is a turn. The last has the events of them all."""
    race.clerk = race.clerk or Clerk(race.seats, tuple(range(race.seats)))
    turn, earlier = begin(race), []
    for answer in answers:
        while turn.question is None:
            earlier, turn = earlier + turn.events, begin(race)
        turn.answer(answer)
    turn.events[:0] = earlier
    return turn


def is_gone(vehicle):
    return vehicle.status is Status.GONE


def built(kind, weapons="", upgrades="", sponsor=None):
    """A vehicle's build, and what is not legal about it."""
    parts = {
        f"{field}s": [dict(zip((field, "facing"), p.split(":"), strict=False)) for p in ids.split()]
        for field, ids in (("weapon", weapons), ("upgrade", upgrades))
    }
    entry = Entry(name="Test", type=kind, **parts)
    backer = USUAL.sponsors[USUAL.sponsor_called(sponsor)] if sponsor else NO_SPONSOR
    build = entry.build(USUAL, backer)
    return build, vehicle_faults(USUAL, backer, entry, build)
