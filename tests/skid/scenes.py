"""A turn with its table, for the tests of sponsors and perks.

The first vehicle starts at x = 500, so that a medium straight leaves it at `STOP`.
"""

from hairpin.api.rules.light_hand import Clerk
from hairpin_skid import RULESET
from hairpin_skid.choices import Topic
from hairpin_skid.events import Acted, Reacted, Smashed
from tests.skid.tables import at_the_table, car, drive, table_with
from tests.support import Turn

STOP = 685
SHORT, MEDIUM, DOUBLE = 70, 125, 307
DRIVE = drive()
GATES = [(600, 500, 0), (2000, 500, 0), (2400, 500, 0)]


class Scene(Turn):
    """`me` and `other` are the first two vehicles. Keywords set the race's own fields."""

    def __init__(self, race, **fields):
        for name, value in fields.items():
            setattr(race, name, value)
        self.race, (self.me, self.other, *_rest) = race, race.vehicles
        super().__init__(RULESET, race)

    @property
    def options(self):
        return list(self.question.options)

    @property
    def is_over(self):
        return self.question is None

    @property
    def votes(self):
        return self.race.votes[0]

    @property
    def hazards(self):
        return self.me.hazards, self.other.hazards

    @property
    def hulls(self):
        return self.me.hull, self.other.hull

    @property
    def named(self):
        """The parts that the log names."""
        names = set()
        for event in self.events:
            match event:
                case Acted():
                    names.add(event.part)
                case Reacted() if event.reaction not in ("smash", "evade"):
                    names.add(event.reaction)
                case Smashed():
                    names.update(part for part, _dice in event.smash.parts)
        return names

    def then(self, vehicle):
        """The next activation, in the same gear phase."""
        assert self.is_over
        vehicle.activated = False
        scene = Scene(self.race, active=vehicle.seat)
        if scene.question and scene.question.topic == Topic.VEHICLE:
            scene.answer(vehicle.number)
        return scene


def driving(*vehicles, **options):
    """With weapons off, so that nobody is asked for attacks."""
    return Scene(table_with(*vehicles, weapons=False, **options))


def shooting(*vehicles, **options):
    """After the first vehicle's medium straight."""
    return Scene(table_with(*vehicles, **options)).answer(*DRIVE)


def guided(*vehicles, **options):
    """On a real table. With `gates=1`, a vehicle's weapons are live."""
    return Scene(at_the_table(*vehicles, **options))


def light_hand(*vehicles):
    race = at_the_table(*vehicles)
    return LightHand(race, clerk=Clerk(race.seats, tuple(range(race.seats))))


class LightHand(Scene):
    """Each call is a turn of its own, so this goes on from one to the next."""

    def answer(self, *answers):
        for answer in answers:
            while self.is_over:
                events = self.events
                Turn.__init__(self, RULESET, self.race)
                self.events[:0] = events
            super().answer(answer)
        return self


def me(perks="", **changes):
    return car(500, perks=perks, **changes)


def beside(gap, x=STOP, **changes):
    return car(x, 530 + gap, **changes)


def ahead(gap, **changes):
    return car(STOP + 60 + gap, **changes)


def oncoming(**changes):
    """This and the next two are in the way of a medium straight."""
    return car(640, heading=180, **changes)


def crossing(**changes):
    return car(640, heading=90, **changes)


def leading(**changes):
    return car(640, **changes)


def friend(vehicle):
    return vehicle | {"friend": True, "activated": True}


def switched(part):
    return {f"{part}_switched": 1}
