"""Finds room beside the road for the cards, the organiser's piles and the scenery."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil, dist
from random import Random

from hairpin.api import Outline, Point, Rect
from hairpin_bolidy.board.circuit import BOXES, PIT_LANE, VERGE, Circuit
from hairpin_bolidy.content.road import ROAD, SQUARE

CARDS = (136.0, 104.0)
PILES = (148.0, 46.0)
TOWER = (27.0, 43.0)
LAP_BOARD = (84.0, 44.0)
_CELL = 5.0
_WOODS = 260.0
"""How far the trees go on beyond the bounds, for windows of another shape."""


@dataclass(frozen=True)
class Infield:
    bounds: Rect
    cards: Rect
    piles: Rect
    tower: Rect
    lap_board: Rect
    trees: tuple[Rect, ...]


@lru_cache(maxsize=8)
def infield_of(circuit: Circuit) -> Infield:
    garages = [circuit.garage(seat) for seat in range(BOXES)]
    verges = circuit.road.side(-ROAD / 2 - VERGE) + circuit.road.side(ROAD / 2 + VERGE)
    lawn = _Lawn(Rect.around(verges + sum(garages, ()), 5))
    lawn.take_around(circuit.road.side(0)[::2], ROAD / 2 + VERGE)
    lawn.take_around(circuit.pit_lane.points[::2], PIT_LANE / 2 + 2)
    for seat in range(BOXES):
        lawn.take(Rect.around(garages[seat] + circuit.box_outline(seat)))
    # A longer track is shown smaller, so its cards are larger, to stay readable.
    larger = max(lawn.bounds.width / 640, lawn.bounds.height / 360, 1)
    cards = lawn.claim((CARDS[0] * larger, CARDS[1] * larger), lawn.bounds.centre)
    piles = lawn.claim(PILES, Rect.around(garages[-1]).centre)
    tower = lawn.claim(TOWER, circuit.point(0, circuit.inside * 3 * SQUARE))
    board = lawn.claim(LAP_BOARD, circuit.point(0))
    return Infield(
        lawn.bounds, cards, piles, tower, board, _plant(lawn, Random(circuit.track.squares))
    )


def _plant(lawn: "_Lawn", rng: Random) -> tuple[Rect, ...]:
    left, top, width, height = lawn.area
    trees = []
    for _clump in range(int(width * height / 7000)):
        x, y = left + rng.random() * width, top + rng.random() * height
        for _tree in range(3):
            size = 22 + rng.random() * 14
            tree = Rect.centred(size, size, (x + rng.gauss(0, 13), y + rng.gauss(0, 13)))
            if lawn.is_free(tree):
                trees.append(tree)
    return tuple(sorted(trees, key=lambda tree: tree.top))


class _Lawn:
    """A grid of what is taken, with each row as the bits of a number."""

    def __init__(self, bounds: Rect) -> None:
        self.bounds = bounds
        self.area = Rect.around(bounds.corners, _WOODS)
        self._rows = [0] * ceil(self.area.height / _CELL)

    def take(self, rect: Rect) -> None:
        rows, columns = self._cells(rect)
        for row in rows:
            self._rows[row] |= columns

    def take_around(self, points: Outline, radius: float) -> None:
        for point in points:
            for width, height in ((0.92, 0.38), (0.71, 0.71), (0.38, 0.92), (1, 0.1), (0.1, 1)):
                self.take(Rect.centred(2 * radius * width, 2 * radius * height, point))

    def is_free(self, rect: Rect) -> bool:
        rows, columns = self._cells(rect)
        return not any(self._rows[row] & columns for row in rows)

    def claim(self, size: tuple[float, float], near: Point) -> Rect:
        """The free place nearest to a point, with room to spare if it can be had.

        With no such place, the bounds grow to the right.
        """
        left, top, width, height = self.bounds
        stride = max(_CELL, (width + height) / 200)
        spots = [
            (left + size[0] / 2 + across * stride, top + size[1] / 2 + down * stride)
            for across in range(int((width - size[0]) / stride) + 1)
            for down in range(int((height - size[1]) / stride) + 1)
        ]
        spots.sort(key=lambda spot: dist(spot, near))
        tight = []
        for spot in spots:
            if self.is_free(Rect.centred(*size, spot)):
                if self.is_free(Rect.centred(size[0] + 20, size[1] + 20, spot)):
                    return self._settle(Rect.centred(*size, spot))
                tight.append(spot)
        for spare in (10, 0):
            for spot in tight:
                if self.is_free(Rect.centred(size[0] + spare, size[1] + spare, spot)):
                    return self._settle(Rect.centred(*size, spot))
        return self._settle(Rect(left + width + 4, top + 8, *size))

    def _settle(self, rect: Rect) -> Rect:
        self.take(rect)
        self.bounds = Rect.around(self.bounds.corners + Rect.around(rect.corners, 4).corners)
        return rect

    def _cells(self, rect: Rect) -> tuple[range, int]:
        left, top = (rect.left - self.area.left) / _CELL, (rect.top - self.area.top) / _CELL
        first, last = max(int(left), 0), max(ceil(left + rect.width / _CELL), 0)
        rows = range(max(int(top), 0), min(ceil(top + rect.height / _CELL), len(self._rows)))
        return rows, (1 << last) - (1 << first)
