"""The land round one circuit, on which a landscape is laid out."""

from collections.abc import Iterator, Sequence
from enum import Flag, auto
from math import dist
from random import Random

from hairpin.api import Figure, Outline, Point, Rect, Sprite
from hairpin_bolidy.board.circuit import Circuit
from hairpin_bolidy.view.infield import Infield
from hairpin_bolidy.view.scenery.props import Prop


class Side(Flag):
    """Of the road."""

    INSIDE = auto()
    OUTSIDE = auto()
    EITHER = INSIDE | OUTSIDE


class Site:
    """The `terrain` lies under the road. Props keep off it, and off the organiser's things."""

    def __init__(self, circuit: Circuit, infield: Infield) -> None:
        self.circuit, self.bounds, self.area = circuit, infield.bounds, infield.lawn.area
        self.tower = infield.tower
        self.loop = circuit.road.side(0)[:-1:4]
        """The middle of the road, with a point for each square."""
        self.scale = max(self.bounds.width / 820, self.bounds.height / 460, 1)
        """A long track is shown smaller, so its scenery is larger, and no slower to draw."""
        self.rng = Random(circuit.track.squares)
        self.terrain: list[Figure] = []
        self._props: list[Sprite] = []
        self._lawns = dict(zip(Side.EITHER, infield.lawn.split(self.loop), strict=True))

    @property
    def props(self) -> tuple[Sprite, ...]:
        """From the back to the front."""
        return tuple(sorted(self._props, key=lambda prop: prop.rect.top + prop.rect.height))

    def keep_clear(self, points: Outline, radius: float, side: Side = Side.EITHER) -> None:
        for each in side:
            self._lawns[each].take_around(points, radius)

    def spots(self, apart: float) -> Iterator[Point]:
        """Places at random, one in each cell of a grid, so that no part is left bare."""
        reach = apart * self.scale / 2
        for x, y in self._grid(self.area, apart):
            yield x + self.rng.uniform(-reach, reach), y + self.rng.uniform(-reach, reach)

    def rows(self, kinds: Sequence[Prop], apart: float, side: Side = Side.EITHER) -> None:
        """Fill the board with props in rows."""
        for spot in self._grid(self.bounds, apart):
            self._stand([self.rng.choice(kinds).at(spot, self.scale)], side)

    def feature(self, prop: Prop, side: Side = Side.EITHER, count: int = 1) -> None:
        """Stand so many where they are sure to be seen: as near to the middle as there is room."""
        in_view = Rect.around(self.bounds.corners, -self.scale * prop.height / 2)
        middle = in_view.centre
        for spot in sorted(self._grid(in_view, 10), key=lambda spot: dist(spot, middle)):
            count -= self._stand([prop.at(spot, self.scale)], side)
            if not count:
                return

    def scatter(self, prop: Prop, apart: float, side: Side = Side.EITHER, clump: int = 1) -> None:
        """Clumps of props, about so far apart."""
        gauss, spread = self.rng.gauss, prop.width * self.scale / 2
        for x, y in self.spots(apart):
            sizes = [self.scale * self.rng.uniform(0.75, 1.1) for _each in range(clump)]
            self._stand(
                [prop.at((gauss(x, spread), gauss(y, spread)), size) for size in sizes], side
            )

    def _stand(self, clump: Sequence[Sprite], side: Side) -> int:
        """Add those that have room, and count them. They may overlap each other."""
        before = len(self._props)
        for lawn in (self._lawns[each] for each in side):
            for prop in [prop for prop in clump if lawn.is_free(prop.rect)]:
                lawn.take(prop.rect)
                self._props.append(prop)
        return len(self._props) - before

    def _grid(self, area: Rect, apart: float) -> Iterator[Point]:
        left, top, width, height = area
        step = apart * self.scale
        for down in range(int(height / step)):
            for across in range(int(width / step)):
                yield left + (across + 0.5) * step, top + (down + 0.5) * step
