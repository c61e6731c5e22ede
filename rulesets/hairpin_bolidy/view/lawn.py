"""Keeps count of the room that is free beside the road."""

from copy import copy
from itertools import pairwise
from math import ceil, dist

from hairpin.api import Outline, Point, Rect

_CELL = 5.0
_BEYOND = 260.0
"""How far the scenery goes on beyond the bounds, for windows of another shape."""


class Lawn:
    """A grid of what is taken, with each row as the bits of a number."""

    def __init__(self, bounds: Rect) -> None:
        self.bounds = bounds
        self.area = Rect.around(bounds.corners, _BEYOND)
        self._rows = [0] * ceil(self.area.height / _CELL)

    def split(self, loop: Outline) -> tuple["Lawn", "Lawn"]:
        """The room inside a closed line, and the room outside it."""
        within = [0] * len(self._rows)
        points = [((x - self.area.left) / _CELL, (y - self.area.top) / _CELL) for x, y in loop]
        for (x, y), (next_x, next_y) in pairwise([*points, points[0]]):
            for row in range(ceil(min(y, next_y)), ceil(max(y, next_y))):
                # A cell is inside if the line crosses its row an odd number of times to its right.
                crossing = x + (next_x - x) * (row - y) / (next_y - y)
                within[row] ^= (1 << int(crossing)) - 1
        inside, outside = copy(self), copy(self)
        inside._rows = [row | ~cells for row, cells in zip(self._rows, within, strict=True)]
        outside._rows = [row | cells for row, cells in zip(self._rows, within, strict=True)]
        return inside, outside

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
