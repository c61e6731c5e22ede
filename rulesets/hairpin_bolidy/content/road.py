"""The road's middle line at full size, and the places where it runs into itself."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import dist

from hairpin.api import Curve, Outline, Point, smooth_loop

SQUARE = 24.0
ROAD = 54.0
_CLEARANCE = ROAD + 2
_U_TURN = 4
"""The squares in the tightest U-turn. Places nearer than this along the road are neighbours."""


class Road(Curve):
    """A smooth loop through the points of a shape, enlarged by `scale` to hold its squares."""

    def __init__(self, shape: Outline, squares: int) -> None:
        loop = smooth_loop(shape)
        self.scale = squares * SQUARE / Curve(loop, closed=True).length
        super().__init__([(x * self.scale, y * self.scale) for x, y in loop], closed=True)
        self._squares = squares
        self._cells: dict[tuple[int, int], list[tuple[float, Point]]] = defaultdict(list)
        for third in range(3 * squares):
            x, y = self.point(third / 3 * SQUARE)
            self._cells[int(x // _CLEARANCE), int(y // _CLEARANCE)].append((third / 3, (x, y)))

    def squares_near(self, point: Point, reach: float) -> Iterator[float]:
        """The places along the road that are within `reach`, which is at most a road's width."""
        column, row = int(point[0] // _CLEARANCE), int(point[1] // _CLEARANCE)
        for cell in product(range(column - 1, column + 2), range(row - 1, row + 2)):
            yield from (at for at, spot in self._cells.get(cell, ()) if dist(point, spot) < reach)

    def overlaps(self) -> Iterator[tuple[int, int]]:
        """Each square that lies on a later stretch of the road, with a square of that stretch."""
        for square in range(self._squares):
            near = self.squares_near(self.point(square * SQUARE), _CLEARANCE)
            later = (at for at in near if _U_TURN < at - square < self._squares - _U_TURN)
            if (other := next(later, None)) is not None:
                yield square, int(other)


@lru_cache(maxsize=8)
def road_of(shape: Outline, squares: int) -> Road:
    return Road(shape, squares)


def doubled_point(shape: Sequence[Sequence[float]]) -> int | None:
    """The index of a point that is on the one before it. No curve runs through such a pair."""
    return next((n for n, point in enumerate(shape) if dist(point, shape[n - 1]) < 0.01), None)
