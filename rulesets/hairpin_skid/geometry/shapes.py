"""Poses, bodies and obstructions."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import cos, hypot, radians, sin
from struct import Struct
from typing import NamedTuple, cast

import shapely
from shapely import Polygon

from hairpin.api import Outline, Point

TOUCH = 0.1
"""Shapes touch when the gap between them is at most this."""
HAIR = 0.001
"""A body that is trimmed by this no longer meets what it is only flush against."""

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
        return TablePose(0, 0, -self.heading).point(point[0] - self.x, point[1] - self.y)

    def moved(self, ahead: float, left: float = 0) -> "TablePose":
        return TablePose(*self.point(ahead, left), self.heading)

    def turned(self, degrees: float) -> "TablePose":
        return TablePose(self.x, self.y, self.heading + degrees)

    def settled(self) -> "TablePose":
        """Rounded, so that a game replays alike where the last digits of a sine differ."""
        return TablePose(round(self.x, 5), round(self.y, 5), round(self.heading % 360, 5) % 360)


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

    def at(self, pose: TablePose, trim: float = 0) -> Polygon:
        first, second, third, fourth = self.corners(pose, trim)
        rectangle = shapely.from_wkb(
            _QUADRILATERAL.pack(1, 3, 1, 5, *first, *second, *third, *fourth, *first)
        )
        return cast(Polygon, rectangle)


def polygon(points: Sequence[Point]) -> Polygon:
    return shapely.polygons(points)


@dataclass(frozen=True, slots=True, eq=False)
class Obstruction:
    """Anything that can be hit. `centre` and `radius` give a circle round it, for quick culling."""

    id: str
    shape: Polygon
    centre: Point
    radius: float
    destructible: bool = False
    tall: bool = False

    @classmethod
    def of(
        cls, name: str, points: Sequence[Point], *, destructible: bool = False, tall: bool = False
    ) -> "Obstruction":
        shape = polygon(points)
        shapely.prepare(shape)
        left, bottom, right, top = shape.bounds
        centre, radius = (
            ((left + right) / 2, (bottom + top) / 2),
            hypot(right - left, top - bottom) / 2,
        )
        return cls(name, shape, centre, radius, destructible, tall)


@lru_cache(maxsize=512)
def parked(name: str, body: Body, pose: TablePose, destructible: bool = False) -> Obstruction:
    return Obstruction.of(name, body.corners(pose), destructible=destructible)


def near(obstructions: Iterable[Obstruction], point: Point, distance: float) -> list[Obstruction]:
    """Those that may be within a distance of a point."""
    x, y = point
    return [
        o for o in obstructions if hypot(o.centre[0] - x, o.centre[1] - y) <= distance + o.radius
    ]


def touching(body: Body, pose: TablePose, obstructions: Iterable[Obstruction]) -> list[Obstruction]:
    close = near(obstructions, pose[:2], body.reach + TOUCH)
    if not close:
        return []
    shape = body.at(pose)
    return [each for each in close if each.shape.dwithin(shape, TOUCH)]


def overlapping(
    body: Body, pose: TablePose, obstructions: Iterable[Obstruction], trim: float = HAIR
) -> list[Obstruction]:
    close = near(obstructions, pose[:2], body.reach)
    if not close:
        return []
    shape = body.at(pose, trim)
    return [each for each in close if each.shape.intersects(shape)]
