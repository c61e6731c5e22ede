"""Vehicles, and what each player has beside their cars."""

from dataclasses import dataclass, field
from typing import TypeAlias

from hairpin_vendeta.components.hexes import Space
from hairpin_vendeta.components.pieces import Command, Damage, Size

CARS = 3
DICE = 4
DAMAGE_LIMIT = 2
FIRST_WRECK = 100
"""A car's number is three times its seat plus its size. Wrecks count up from here."""

Stretch: TypeAlias = tuple[int, int]
"""A part of the road: the least and the most half spaces from the start."""
ANYWHERE: Stretch = (0, 999)


def seat_and_size(number: int) -> tuple[int | None, Size]:
    return (None, Size.SMALL) if number >= FIRST_WRECK else (number // CARS, Size(number % CARS))


@dataclass(slots=True)
class Vehicle:
    """A car, or a wreck if it has no `seat`."""

    number: int
    seat: int | None
    size: Size
    space: Space | None = None
    """None in the start area, and once eliminated."""
    eliminated: bool = False
    damage: tuple[Damage | None, ...] = ()
    """None stands for a dent that was taken when the pile was empty."""
    reeling: int = 0
    """How many of those tokens are still being carried out, and are not yet on the dashboard."""
    die: int = 0
    """The die that it was given this round, or 0 if it has not moved."""
    moves: int = 0
    on_road: bool = False
    """Whether its move can still earn the road bonus."""
    drifting: bool = False
    stretch: Stretch = field(default=ANYWHERE, compare=False)
    """Where it can be on a real table. An estimate, so positions are equal whatever it says."""

    @classmethod
    def numbered(cls, number: int, space: Space | None = None) -> "Vehicle":
        return cls(number, *seat_and_size(number), space)

    def copy(self) -> "Vehicle":
        return Vehicle(
            self.number,
            self.seat,
            self.size,
            self.space,
            self.eliminated,
            self.damage,
            self.reeling,
            self.die,
            self.moves,
            self.on_road,
            self.drifting,
            self.stretch,
        )

    @property
    def place(self) -> Space:
        """The space of a vehicle that is on the road."""
        assert self.space is not None
        return self.space

    @property
    def in_start_area(self) -> bool:
        return self.space is None and not self.eliminated

    @property
    def operable(self) -> bool:
        return (
            not self.eliminated
            and self.seat is not None
            and len(self.damage) - self.reeling < DAMAGE_LIMIT
        )

    def halt(self) -> None:
        """End its move, bonus included."""
        self.moves, self.on_road, self.drifting = 0, False, False


@dataclass(slots=True)
class Team:
    seat: int
    dice: tuple[int, ...] = ()
    """Those not yet used, lowest first."""
    command: Command | None = None
    chopper: Space | None = None
    turns: int = 0
    passed: bool = False
    """Whether it has turned down this round's chance of a repair alone."""
    out: int = 0
    """0 while it is in. Afterwards, how many were out once it was."""
    turns_due: int = 0
    """Its turns in this round if its dice stay on the table, untyped. Otherwise 0."""
    retired: bool = False

    def copy(self) -> "Team":
        return Team(
            self.seat,
            self.dice,
            self.command,
            self.chopper,
            self.turns,
            self.passed,
            self.out,
            self.turns_due,
            self.retired,
        )

    def spend(self, die: int) -> None:
        index = self.dice.index(die)
        self.dice = self.dice[:index] + self.dice[index + 1 :]
