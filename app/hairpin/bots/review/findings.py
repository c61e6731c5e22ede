"""What a review finds, as plain data."""

from dataclasses import dataclass
from enum import StrEnum
from operator import sub
from statistics import fmean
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


class Cause(StrEnum):
    DICE = "dice"
    MISTAKE = "mistake"
    PLAY = "play"
    """A turn as a whole, when neither its dice nor a mistake explain it."""


class Swing(NamedTuple):
    """What something in a turn did to each seat's chance."""

    turn: int
    shifts: tuple[float, ...]
    cause: Cause
    mistake: Mistake | None = None

    @property
    def size(self) -> float:
        return self.mistake.cost if self.mistake else max(map(abs, self.shifts))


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

    def blunders(self) -> list[Swing]:
        """The mistakes, costliest first."""
        costliest = sorted(self.mistakes, key=lambda each: -each.cost)
        return [_swing_of(each) for each in costliest]

    def swing_in(self, turn: int) -> Swing:
        """Its dice or a mistake, whichever did more, if that is at least half of what changed."""
        mistakes = (_swing_of(each) for each in self.mistakes if each.turn == turn)
        dice = Swing(turn, tuple(self.luck[turn]), Cause.DICE)
        chief = max([dice, *mistakes], key=lambda each: each.size)
        before, after = self.chances[turn : turn + 2]
        whole = Swing(turn, tuple(map(sub, after, before)), Cause.PLAY)
        return whole if whole.size > max(2 * chief.size, NOTICEABLE) else chief

    def turning_points(self) -> list[Swing]:
        """The largest changes that lasted, or chances that were missed, in their order."""
        sizes = [self._lasting_change(turn) for turn in range(len(self.luck))]
        for each in self.mistakes:
            sizes[each.turn] = max(sizes[each.turn], each.cost)
        largest = sorted(range(len(sizes)), key=lambda turn: -sizes[turn])[:_TURNING_POINTS]
        return [self.swing_in(turn) for turn in sorted(largest) if sizes[turn] >= NOTICEABLE]

    def _lasting_change(self, turn: int) -> float:
        """As much of a turn's change as shows between the round before it and the round after."""
        seats, changes = len(self.chances[0]), []
        before = self.chances[max(turn + 1 - seats, 0) : turn + 1]
        after = self.chances[turn + 1 : turn + 1 + seats]
        for seat in range(seats):
            at_once = after[0][seat] - before[-1][seat]
            lasting = fmean(row[seat] for row in after) - fmean(row[seat] for row in before)
            changes.append(min(abs(at_once), abs(lasting)) if at_once * lasting > 0 else 0)
        return max(changes)


def _swing_of(mistake: Mistake) -> Swing:
    return Swing(mistake.turn, mistake.shifts, Cause.MISTAKE, mistake)
