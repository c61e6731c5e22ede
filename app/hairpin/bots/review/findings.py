"""What a review finds, as plain data."""

from dataclasses import dataclass
from typing import NamedTuple

from hairpin.api import Answer

NOTICEABLE = 0.005
"""A smaller change of chance rounds to 0%."""
_TURNING_POINTS = 3


@dataclass(frozen=True)
class Mistake:
    """After `step` answers, a seat gave the answers `made`, and `better` ones were open to it.

    The two begin differently. `shifts` is what that did to each seat's chance of winning.
    """

    turn: int
    step: int
    seat: int
    made: tuple[Answer, ...]
    better: tuple[Answer, ...]
    shifts: tuple[float, ...]

    @property
    def cost(self) -> float:
        return -self.shifts[self.seat]


class Swing(NamedTuple):
    """What a `mistake` or, if there is none, a turn's dice did to each seat's chance."""

    turn: int
    shifts: tuple[float, ...]
    mistake: Mistake | None = None

    @property
    def size(self) -> float:
        return max(map(abs, self.shifts))


@dataclass(frozen=True)
class Review:
    """`chances` has a row for the start of each turn and one for the end, and `luck` one for each
    turn. A row has a figure for each seat.
    """

    chances: list[list[float]]
    luck: list[list[float]]
    mistakes: list[Mistake]

    def luck_of(self, seat: int) -> float:
        return sum(turn[seat] for turn in self.luck)

    def mistakes_of(self, seat: int) -> float:
        return sum((each.cost for each in self.mistakes if each.seat == seat), 0.0)

    def rest_of(self, seat: int) -> float:
        """The others' mistakes, good moves, and whatever the ratings did not see coming."""
        change = self.chances[-1][seat] - self.chances[0][seat]
        return change - self.luck_of(seat) + self.mistakes_of(seat)

    def dice_in(self, turn: int) -> Swing:
        return Swing(turn, tuple(self.luck[turn]))

    def blunders(self) -> list[Swing]:
        """The mistakes, costliest first."""
        costliest = sorted(self.mistakes, key=lambda each: -each.cost)
        return [Swing(each.turn, each.shifts, each) for each in costliest]

    def turning_points(self) -> list[Swing]:
        """The largest swings, no two in one turn, in the order in which they came."""
        swings = [*map(self.dice_in, range(len(self.luck))), *self.blunders()]
        by_turn: dict[int, Swing] = {}
        for swing in sorted(swings, key=lambda each: -each.size):
            if swing.size >= NOTICEABLE and len(by_turn) < _TURNING_POINTS:
                by_turn.setdefault(swing.turn, swing)
        return [by_turn[turn] for turn in sorted(by_turn)]
