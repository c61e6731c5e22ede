"""Unfolds a block of four walls, a roof and a floor into a net to cut out, fold and glue."""

from cmath import phase
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise
from math import degrees, dist, sqrt
from typing import TypeAlias

from hairpin.api import Figure, Layer, Line, Outline, Piece, Point, Pose, Rect, Scene, Shape
from hairpin_bolidy.view import art

Corner: TypeAlias = tuple[float, float, float]

_TAB, _TAB_GREY = 5.0, "#d4d7dd"
_CUT, _FOLD = 0.3, 0.2


class Side(Enum):
    """Its corners, anticlockwise from the bottom left as seen from outside.

    Corners 0 to 3 go round the floor from the front left, and 4 to 7 are above them.
    """

    FRONT = (0, 1, 5, 4)
    RIGHT = (1, 2, 6, 5)
    BACK = (2, 3, 7, 6)
    LEFT = (3, 0, 4, 7)
    ROOF = (4, 5, 6, 7)
    FLOOR = (3, 2, 1, 0)


_HINGED_TO = {
    Side.RIGHT: Side.FRONT,
    Side.BACK: Side.RIGHT,
    Side.LEFT: Side.FRONT,
    Side.ROOF: Side.FRONT,
    Side.FLOOR: Side.FRONT,
}


@dataclass(frozen=True)
class Panel:
    """One side, to paint on: its bottom edge runs to the right from (0, 0)."""

    outline: Outline

    @property
    def width(self) -> float:
        return self.outline[1][0]

    def at(self, across: float, up: float) -> Point:
        """The point at these shares of the width and the height, following any taper."""
        a, b, c, d = (complex(*point) for point in self.outline)
        return _point((a + (b - a) * across) * (1 - up) + (d + (c - d) * across) * up)

    def patch(self, left: float, right: float, bottom: float, top: float, fill: str) -> Shape:
        shares = (left, bottom), (right, bottom), (right, top), (left, top)
        return Shape(tuple(self.at(*share) for share in shares), fill)


Paint: TypeAlias = Callable[[Side, Panel], Iterable[Figure]]


def block(
    floor: tuple[float, float], roof: tuple[float, float], front: float, back: float
) -> list[Corner]:
    """From the width and depth of the floor and roof, and the heights of the front and back.

    Either the roof is the size of the floor, or it is level: otherwise the walls would twist.
    """
    around = (-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)
    below = [(x * floor[0], y * floor[1], 0.0) for x, y in around]
    return below + [(x * roof[0], y * roof[1], front if y < 0 else back) for x, y in around]


def net(corners: list[Corner], paint: Paint) -> Scene:
    """The walls lie in a row, with the roof above the front and the floor below it."""
    laid: dict[Side, dict[int, complex]] = {}
    pieces = []
    for side in Side:
        flat = dict(zip(side.value, _flattened([corners[n] for n in side.value]), strict=True))
        origin, turn = 0j, 1 + 0j
        if side in _HINGED_TO:
            neighbour = laid[_HINGED_TO[side]]
            a, b = flat.keys() & neighbour.keys()
            turn = (neighbour[b] - neighbour[a]) / (flat[b] - flat[a])
            origin = neighbour[a] - flat[a] * turn
        laid[side] = {n: origin + spot * turn for n, spot in flat.items()}
        panel = Panel(tuple(map(_point, flat.values())))
        figures, pose = tuple(paint(side, panel)), Pose(*_point(origin), degrees(phase(turn)))
        pieces.append(Piece(side.name.lower(), "", Layer.GROUND, figures, pose, panel.outline))
    lines = tuple(_lines(laid))
    bounds = Rect.around(tuple(point for line in lines for point in line.points), _CUT / 2)
    return Scene(bounds, art.WHITE, (*pieces, Piece("lines", "", Layer.MARKS, lines)))


def _flattened(corners: list[Corner]) -> Iterator[complex]:
    """Each corner is placed by its distances from the two ends of the bottom edge."""
    left, right = corners[:2]
    width = dist(left, right)
    yield from (0j, complex(width))
    for corner in corners[2:]:
        x = (dist(corner, left) ** 2 - dist(corner, right) ** 2 + width**2) / (2 * width)
        yield complex(x, -sqrt(dist(corner, left) ** 2 - x**2))


def _lines(laid: dict[Side, dict[int, complex]]) -> Iterator[Line | Shape]:
    """Two sides meet at each edge. Unless it is a hinge, the first has a tab for the second."""
    hinges = [set(side.value) & set(other.value) for side, other in _HINGED_TO.items()]
    met: list[set[int]] = []
    for side, spots in laid.items():
        for a, b in pairwise((*side.value, side.value[0])):
            edge = _point(spots[a]), _point(spots[b])
            if {a, b} not in met:
                met.append({a, b})
                if {a, b} not in hinges:
                    tab = _tab(spots[a], spots[b])
                    yield from (Shape(tab, _TAB_GREY), Line(tab, art.INK, _CUT))
                yield Line(edge, art.INK, _FOLD, dash=1.2)
            elif {a, b} not in hinges:
                yield Line(edge, art.INK, _CUT)


def _tab(start: complex, end: complex) -> Outline:
    """Its ends are cut at 45°, so that two tabs can meet in a corner."""
    length = abs(end - start)
    along = (end - start) / length * min(_TAB, length / 3)
    out = along * 1j
    return tuple(map(_point, (start, start + along + out, end - along + out, end)))


def _point(spot: complex) -> Point:
    return spot.real, spot.imag
