"""Poses, bodies and obstructions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from math import cos, dist, hypot, radians, sin
from struct import Struct
from typing import NamedTuple, cast

import shapely
from shapely import Polygon

from hairpin.api import Outline, Point, Rect, bearing

TOUCH = 0.1
"""Shapes touch when the gap between them is at most this."""
HAIR = 0.001
"""A body that is trimmed by this no longer meets what it is only flush against."""
DOUBT = 1e-6
"""Far more than any rounding error. Where boxes are this close to touching, shapely decides."""

_QUADRILATERAL = Struct("<BIII10d")
"""Well-known binary for a polygon of one ring of five points. shapely reads it in half the time
that it takes to build one from points, and a sweep does little else."""


class TablePose(NamedTuple):
    x: float
    y: float
    heading: float

    def point(self, ahead: float, left: float = 0) -> Point:
        across, up = cos(radians(self.heading)), sin(radians(self.heading))
        return self.x + ahead * across - left * up, self.y + ahead * up + left * across

    def sees(self, point: Point) -> Point:
        """How far ahead and how far to the left a point is."""
        across, up = cos(radians(self.heading)), sin(radians(self.heading))
        x, y = point[0] - self.x, point[1] - self.y
        return x * across + y * up, y * across - x * up

    def moved(self, ahead: float, left: float = 0) -> "TablePose":
        return TablePose(*self.point(ahead, left), self.heading)

    def turned(self, degrees: float) -> "TablePose":
        return TablePose(self.x, self.y, self.heading + degrees)

    def settled(self) -> "TablePose":
        """Rounded, so that a game replays alike where the last digits of a sine differ."""
        return TablePose(round(self.x, 5), round(self.y, 5), round(self.heading % 360, 5) % 360)


ORIGIN = TablePose(0, 0, 0)


class Box(NamedTuple):
    """A rectangle at any angle. Comparing two settles most questions without asking shapely.

    It has its centre at `x` and `y`, and its length along the unit vector (`across`, `up`).
    """

    x: float
    y: float
    across: float
    up: float
    half_length: float
    half_width: float

    @classmethod
    def around(cls, points: Sequence[Point]) -> "Box":
        """It lies along the polygon's longest edge, which fits a wall exactly."""
        start, end = max(pairwise((*points, points[0])), key=lambda edge: dist(*edge))
        edge = TablePose(*start, bearing(start, end))
        seen = Rect.around(tuple(map(edge.sees, points)))
        return Body(seen.width, seen.height).box(edge.moved(*seen.centre))

    def gap(self, other: "Box") -> float:
        """They are at least this far apart. It is negative if, and only if, they overlap."""
        x, y, across, up, length, width = self
        other_x, other_y, other_across, other_up, other_length, other_width = other
        x, y = other_x - x, other_y - y
        cosine = abs(across * other_across + up * other_up)
        sine = abs(across * other_up - up * other_across)
        # The gaps between their shadows, on each of the four axes that their edges lie along.
        return max(
            abs(x * across + y * up) - length - other_length * cosine - other_width * sine,
            abs(y * across - x * up) - width - other_length * sine - other_width * cosine,
            abs(x * other_across + y * other_up) - other_length - length * cosine - width * sine,
            abs(y * other_across - x * other_up) - other_width - length * sine - width * cosine,
        )


class Body(NamedTuple):
    length: float
    width: float

    @property
    def reach(self) -> float:
        """From the centre to a corner."""
        return hypot(self.length, self.width) / 2

    def corners(self, pose: TablePose, trim: float = 0) -> Outline:
        across, up = cos(radians(pose.heading)), sin(radians(pose.heading))
        ahead, left = self.length / 2 - trim, self.width / 2 - trim
        ax, ay, lx, ly = ahead * across, ahead * up, -left * up, left * across
        x, y = pose.x, pose.y
        return (
            (x + ax + lx, y + ay + ly),
            (x - ax + lx, y - ay + ly),
            (x - ax - lx, y - ay - ly),
            (x + ax - lx, y + ay - ly),
        )

    def box(self, pose: TablePose, trim: float = 0) -> Box:
        (x, y, heading), (length, width) = pose, self
        angle = radians(heading)
        return Box(x, y, cos(angle), sin(angle), length / 2 - trim, width / 2 - trim)

    def at(self, pose: TablePose, trim: float = 0) -> Polygon:
        first, second, third, fourth = self.corners(pose, trim)
        rectangle = _QUADRILATERAL.pack(1, 3, 1, 5, *first, *second, *third, *fourth, *first)
        return cast(Polygon, shapely.from_wkb(rectangle))


def polygon(points: Sequence[Point]) -> Polygon:
    return shapely.polygons(points)


@dataclass(eq=False)
class Obstruction:
    """Anything that can be hit. For quick culling it has a circle round it, and a `box`."""

    id: str
    outline: Sequence[Point]
    centre: Point
    radius: float
    box: Box
    fills_box: bool = False
    destructible: bool = False
    tall: bool = False

    @classmethod
    def of(
        cls, name: str, points: Sequence[Point], *, destructible: bool = False, tall: bool = False
    ) -> "Obstruction":
        return cls(
            name, points, *_circle_round(points), Box.around(points), False, destructible, tall
        )

    @cached_property
    def shape(self) -> Polygon:
        shape = polygon(self.outline)
        shapely.prepare(shape)
        return shape


@lru_cache(maxsize=512)
def parked(name: str, body: Body, pose: TablePose, destructible: bool = False) -> Obstruction:
    corners = body.corners(pose)
    return Obstruction(name, corners, *_circle_round(corners), body.box(pose), True, destructible)


def _circle_round(points: Sequence[Point]) -> tuple[Point, float]:
    xs, ys = zip(*points, strict=True)
    left, bottom, right, top = min(xs), min(ys), max(xs), max(ys)
    return ((left + right) / 2, (bottom + top) / 2), hypot(right - left, top - bottom) / 2


def near(obstructions: Iterable[Obstruction], point: Point, distance: float) -> list[Obstruction]:
    """Those that may be within a distance of a point."""
    return [each for each in obstructions if dist(each.centre, point) <= distance + each.radius]


def touching(body: Body, pose: TablePose, obstructions: Iterable[Obstruction]) -> list[Obstruction]:
    close = near(obstructions, pose[:2], body.reach + TOUCH)
    if not close:
        return []
    box = body.box(pose)
    return [
        each
        for each in close
        if (gap := box.gap(each.box)) < TOUCH + DOUBT
        and ((each.fills_box and gap < 0) or each.shape.dwithin(body.at(pose), TOUCH))
    ]


def overlapping(
    body: Body, pose: TablePose, obstructions: Iterable[Obstruction], trim: float = HAIR
) -> list[Obstruction]:
    found, box, shape = [], None, None
    centre, reach = pose[:2], body.reach
    for each in obstructions:
        if dist(each.centre, centre) > reach + each.radius:
            continue
        box = box or body.box(pose, trim)
        if (gap := box.gap(each.box)) >= DOUBT:
            continue
        if not (each.fills_box and gap < -DOUBT):
            shape = body.at(pose, trim) if shape is None else shape
            if not each.shape.intersects(shape):
                continue
        found.append(each)
    return found
