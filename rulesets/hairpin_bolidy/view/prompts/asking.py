"""What the prompts share."""

from collections.abc import Sequence

from hairpin.api import (
    Asking,
    Event,
    Point,
)
from hairpin_bolidy import events
from hairpin_bolidy.board.circuit import Circuit, circuit_of
from hairpin_bolidy.position import Car, Race
from hairpin_bolidy.view.cars import nose
from hairpin_bolidy.view.infield import Infield, infield_of

Arrival = events.Moved | events.Rammed | events.SpunOff


class RaceAsking(Asking[Race]):
    @property
    def car(self) -> Car:
        return self.position.cars[self.question.seat]

    @property
    def circuit(self) -> Circuit:
        return circuit_of(self.position.terms.track.plan)

    @property
    def infield(self) -> Infield:
        return infield_of(self.circuit)

    @property
    def at(self) -> Point:
        return nose(self.position, self.question.seat, self.circuit)


def arrival_in(happenings: Sequence[Event]) -> Arrival:
    """Where the throw itself takes the car, before any card has its say."""
    return next(event for event in happenings if isinstance(event, Arrival))
