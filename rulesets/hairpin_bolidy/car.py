"""A car, and what its player holds."""

from dataclasses import dataclass

from hairpin_bolidy.choices import Pile

CAR_LENGTH = 3
PENALTY_LIMIT = 5
WAIT_LIMIT = 99
"""Far more turns to sit out than a race or a referee gives. A file with more is refused."""


@dataclass(slots=True)
class Car:
    seat: int
    progress: int = 0
    """Squares driven on this lap: a whole circuit on reaching START, below 0 if pushed back."""
    in_pit: bool = False
    laps: int = 0
    fuel: int = 0
    tyres: int = 0
    penalties: int = 0
    waits: int = 0
    laps_due: int = 0
    """Lap tokens earned and not yet claimed."""
    card_due: bool = False

    def copy(self) -> "Car":
        return Car(
            self.seat,
            self.progress,
            self.in_pit,
            self.laps,
            self.fuel,
            self.tyres,
            self.penalties,
            self.waits,
            self.laps_due,
            self.card_due,
        )

    def add_cards(self, kind: Pile, count: int) -> None:
        if kind is Pile.FUEL:
            self.fuel += count
        else:
            self.tyres += count
