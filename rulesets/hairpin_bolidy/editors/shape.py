"""Changes to the points that a track's road runs through."""

from collections.abc import Sequence
from math import dist

from hairpin.api import Draft, Outline, Point, smooth_loop
from hairpin_bolidy.content.road import doubled_point
from hairpin_bolidy.content.track import FARTHEST, FEWEST_POINTS, MOST_POINTS
from hairpin_bolidy.words import _


def point_id(index: int) -> str:
    return f"point-{index}"


class ShapePoints:
    """A draft's `shape`, in its own units. What adds a point returns that point's id."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self.points: Outline = tuple((x, y) for x, y in draft["shape"])

    def move(self, index: int, to: Point) -> None:
        self._lay([*self.points[:index], _tidy(to), *self.points[index + 1 :]])

    def remove(self, index: int) -> None:
        if len(self.points) <= FEWEST_POINTS:
            raise ValueError(_("a track needs at least three points"))
        self._lay(self.points[:index] + self.points[index + 1 :])

    def add(self, at: Point) -> str:
        """Into the stretch of road that is nearest."""
        loop = smooth_loop(self.points)
        nearest = min(range(len(loop)), key=lambda step: dist(loop[step], at))
        return self._insert(nearest * len(self.points) // len(loop) + 1, at)

    def add_after(self, index: int) -> str:
        """On the road, halfway to the next point."""
        loop = smooth_loop(self.points)
        return self._insert(index + 1, loop[(2 * index + 1) * len(loop) // (2 * len(self.points))])

    def start_at(self, index: int) -> str:
        self._lay(self.points[index:] + self.points[:index])
        return point_id(0)

    def reverse(self) -> None:
        self._lay([self.points[0], *reversed(self.points[1:])])

    def _insert(self, index: int, at: Point) -> str:
        if len(self.points) >= MOST_POINTS:
            raise ValueError(_("the track has no room for another point"))
        self._lay([*self.points[:index], _tidy(at), *self.points[index:]])
        return point_id(index)

    def _lay(self, points: Sequence[Point]) -> None:
        if doubled_point(points) is not None:
            raise ValueError(_("two points in a row cannot be in the same place"))
        self._draft["shape"] = [list(point) for point in points]


def _tidy(point: Point) -> Point:
    x, y = (round(min(max(each, -FARTHEST), FARTHEST), 3) for each in point)
    return x, y
