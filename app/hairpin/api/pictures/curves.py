"""Smooth paths through a few points, to lay roads along and to drive pieces on."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import atan2, cos, degrees, dist, radians, sin

from hairpin.api.pictures.scene import Outline, Point, Pose

_POINTS_A_SPAN = 24


def place(pose: Pose, point: Point) -> Point:
    """Where a point of a piece's own figures lies on the table."""
    across, down = cos(radians(pose.angle)) * pose.scale, sin(radians(pose.angle)) * pose.scale
    x, y = point
    return pose.x + x * across - y * down, pose.y + x * down + y * across


def bearing(start: Point, end: Point) -> float:
    return degrees(atan2(end[1] - start[1], end[0] - start[0]))


def turn_between(start: float, end: float) -> float:
    """The shorter turn from one angle to another, from -180 to 180."""
    return (end - start + 180) % 360 - 180


class Curve:
    """A line through some points, measured along its length. A `closed` one wraps round."""

    def __init__(self, points: Sequence[Point], *, closed: bool = False) -> None:
        self.points = (*points, points[0]) if closed else tuple(points)
        self._closed = closed
        self._marks = [0.0, *accumulate(dist(*ends) for ends in pairwise(self.points))]
        self.length = self._marks[-1]

    def point(self, along: float) -> Point:
        """An open path runs straight on beyond its ends."""
        if self._closed:
            along %= self.length
        index = min(max(bisect(self._marks, along), 1), len(self._marks) - 1)
        (x, y), (next_x, next_y) = self.points[index - 1 : index + 1]
        span = self._marks[index] - self._marks[index - 1]
        share = (along - self._marks[index - 1]) / span if span else 0
        return x + (next_x - x) * share, y + (next_y - y) * share

    def pose(self, along: float, right: float = 0, reach: float = 4) -> Pose:
        """A pose to the `right` of the path, facing from `reach` behind it to `reach` ahead."""
        angle = bearing(self.point(along - reach), self.point(along + reach))
        return Pose(*place(Pose(*self.point(along), angle), (0, right)), angle)


def smooth_loop(points: Sequence[Point]) -> Outline:
    """The closed cubic spline through `points`, which has no jump in its curvature."""
    knots = [complex(*point) for point in points]
    count = len(knots)
    chords = [knots[(index + 1) % count] - knot for index, knot in enumerate(knots)]
    spans = [abs(chord) for chord in chords]
    slopes = [0j] * count
    # The spline's equations are diagonally dominant, so each sweep at least halves the error.
    for _sweep in range(20):
        for index in range(count):
            before, after = spans[index - 1], spans[index]
            pull = 3 * (chords[index - 1] * after / before + chords[index] * before / after)
            push = after * slopes[index - 1] + before * slopes[(index + 1) % count]
            slopes[index] = (pull - push) / (2 * (before + after))
    return tuple(
        point
        for index, (knot, chord, span) in enumerate(zip(knots, chords, spans, strict=True))
        for point in _span(knot, chord, slopes[index] * span, slopes[(index + 1) % count] * span)
    )


def _span(start: complex, chord: complex, leaving: complex, arriving: complex) -> list[Point]:
    square, cube = 3 * chord - 2 * leaving - arriving, leaving + arriving - 2 * chord
    shares = (step / _POINTS_A_SPAN for step in range(_POINTS_A_SPAN))
    curve = (start + t * (leaving + t * (square + t * cube)) for t in shares)
    return [(point.real, point.imag) for point in curve]


Path = Curve
"""Its name in the first release, which is easily taken for a file's path."""
