"""The road's middle line at full size, and the places where it runs into itself."""

from bisect import bisect
from cmath import phase
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from math import ceil, degrees, dist

from hairpin.api import Outline, Point, smooth_loop

SQUARE = 24.0
ROAD = 54.0
_CLEARANCE = ROAD + 2
_U_TURN = 4
"""The squares in the tightest U-turn. Places nearer than this along the road are neighbours."""
_TWELFTH = SQUARE / 12
_SIGHT = 2
"""The road's heading is taken from this many twelfths of a square behind to as many ahead."""


class Road:
    """A smooth loop through the points of a shape, enlarged by `scale` to hold its squares.

    Places along it are counted in squares, from the middle of START. Positions and headings are
    complex numbers, x + yj. The editor lays a new road at each step of a drag, so what every
    square needs is worked out for the whole loop at once.
    """

    def __init__(self, shape: Outline, squares: int) -> None:
        loop = [complex(x, y) for x, y in smooth_loop(shape)]
        loop.append(loop[0])
        marks = [0.0, *accumulate(abs(end - start) for start, end in pairwise(loop))]
        self.scale = squares * SQUARE / marks[-1]
        self._squares = squares
        self._loop = [spot * self.scale for spot in loop]
        self._marks = [mark * self.scale for mark in marks]
        self._directions = [_unit(end - start) for start, end in pairwise(loop)]
        self._places: dict[float, tuple[complex, complex]] = {}
        self._sides: dict[float, Outline] = {}

    @cached_property
    def points(self) -> Outline:
        return tuple([(spot.real, spot.imag) for spot in self._loop])

    def at(self, square: float) -> tuple[complex, complex]:
        """The middle of the road, and its heading, which is one millimetre long."""
        if square not in self._places:
            along, sight = square * SQUARE, _SIGHT * _TWELFTH
            heading = _unit(self._spot(along + sight) - self._spot(along - sight))
            self._places[square] = self._spot(along), heading
        return self._places[square]

    def side(self, right: float) -> Outline:
        """A line beside the middle, with a point at each quarter of a square.

        It begins and ends at the back of START, so square `n` has points `4 * n` to `4 * n + 4`.
        """
        if right not in self._sides:
            aside = right * 1j
            spots = [middle + heading * aside for middle, heading in self._quarters]
            self._sides[right] = tuple([(spot.real, spot.imag) for spot in spots])
        return self._sides[right]

    @cached_property
    def bends(self) -> list[float]:
        """The degrees of turn to the right over a square's length, at squares 0, ½, 1 and so on."""
        headings = [heading for _middle, heading in self._quarters[::2]]
        headings.append(headings[1])
        return [
            degrees(phase(after / before))
            for before, after in zip(headings, headings[2:], strict=False)
        ]

    def squares_near(self, point: Point, reach: float) -> Iterator[float]:
        """The places that are within `reach` of a point, to a third of a square."""
        thirds = self._thirds_near(complex(*point), reach, 0, 3 * self._squares)
        return (third / 3 for third in thirds)

    @cached_property
    def overlaps(self) -> list[tuple[int, int]]:
        """Each square that lies on a later stretch of the road, with a square of that stretch."""
        found = []
        for square in range(self._squares):
            first = 3 * (square + _U_TURN) + 1
            end = 3 * min(square + self._squares - _U_TURN, self._squares)
            for third in self._thirds_near(self._twelfths[12 * square], _CLEARANCE, first, end):
                found.append((square, third // 3))
                break
        return found

    def _thirds_near(self, spot: complex, reach: float, third: int, end: int) -> Iterator[int]:
        twelfths, stride = self._twelfths, SQUARE / 3
        while third < end:
            gap = abs(twelfths[4 * third] - spot) - reach
            if gap < 0:
                yield third
            # To come within reach, the road must first run for at least the length of the gap.
            third += int(gap / stride) if gap > stride else 1

    def _spot(self, along: float) -> complex:
        along %= self._squares * SQUARE
        index = bisect(self._marks, along, hi=len(self._directions)) - 1
        return self._loop[index] + self._directions[index] * (along - self._marks[index])

    @cached_property
    def _twelfths(self) -> list[complex]:
        """The middle of the road at each twelfth of a square."""
        firsts = [ceil(mark / _TWELFTH) for mark in self._marks[:-1]]
        count = 12 * self._squares
        stretches = zip(
            self._loop, self._directions, self._marks, pairwise([*firsts, count]), strict=False
        )
        return [
            start + direction * (twelfth * _TWELFTH - mark)
            for start, direction, mark, (first, end) in stretches
            for twelfth in range(first, end)
        ][:count]

    @cached_property
    def _quarters(self) -> list[tuple[complex, complex]]:
        """What `at` gives for each quarter of a square, in the order of a `side`."""
        spots = self._twelfths
        return [
            (spots[twelfth], _unit(spots[twelfth + _SIGHT] - spots[twelfth - _SIGHT]))
            for twelfth in range(-6, len(spots) - 5, 3)
        ]


def _unit(direction: complex) -> complex:
    return direction / abs(direction) if direction else 1


@lru_cache(maxsize=8)
def road_of(shape: Outline, squares: int) -> Road:
    return Road(shape, squares)


def doubled_point(shape: Sequence[Sequence[float]]) -> int | None:
    """The index of a point that is on the one before it. No curve runs through such a pair."""
    return next((n for n, point in enumerate(shape) if dist(point, shape[n - 1]) < 0.01), None)
