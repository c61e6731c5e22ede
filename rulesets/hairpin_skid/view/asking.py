"""One question, with all that it takes to describe it."""

from collections.abc import Sequence
from dataclasses import dataclass

from hairpin.api import Choice, Decision, Id, Outline, Player
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.view import names, table
from hairpin_skid.words import _


@dataclass(frozen=True)
class Asking:
    race: Race
    question: Decision
    players: Sequence[Player]

    @property
    def options(self) -> Sequence[Id]:
        assert isinstance(self.question, Choice)
        return self.question.options

    @property
    def vehicle(self) -> Vehicle:
        """The one that the question is about."""
        now = self.race.now
        number = now.vehicle if now.reacting is None else now.reacting
        assert number is not None
        return self.race.vehicles[number]

    def say(self, sentence: str, **facts: object) -> str:
        return sentence.format(name=self.players[self.question.seat].name, **facts)

    def about_vehicle(self, sentence: str, **facts: object) -> str:
        """For a sentence to the vehicle's owner, who needs only its name."""
        return self.say(sentence, vehicle=_(self.race.build(self.vehicle).name), **facts)

    def name_of(self, vehicle: Vehicle) -> str:
        return names.vehicle_name(self.race.terms, vehicle.number, self.players)

    def outline_of(self, vehicle: Vehicle) -> Outline:
        return table.outline(self.race.build(vehicle).body.corners(vehicle.pose, -5))
