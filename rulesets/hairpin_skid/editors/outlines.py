"""The outlines of terrain: new ones, and how one is moved, turned, resized and reshaped."""

from functools import lru_cache
from math import cos, sin, tau
from statistics import fmean

from hairpin.api import Outline, Point, Rect, bearing, turn_between
from hairpin_skid.content.layouts import FARTHEST, Kind
from hairpin_skid.geometry.shapes import TablePose

SIZES = (2, 4000)
"""The least and the most that a piece can be resized to, along either side."""

_BOXES = {Kind.WALL: (160, 14), Kind.FENCE: (110, 6), Kind.BUILDING: (180, 120)}
_RADII = {
    Kind.BARREL: (11,) * 8,
    Kind.ROCK: (50, 44, 54, 47, 41, 52, 46),
    Kind.ROUGH: (92, 84, 70, 88, 98, 80, 72, 86),
    Kind.TREACHEROUS: (66, 76, 62, 70, 80, 60, 68, 74),
}


def usual(kind: Kind, at: Point) -> Outline:
    if kind in _BOXES:
        return Rect.centred(*_BOXES[kind], at).corners
    step = tau / len(_RADII[kind])
    angles = ((radius, (n - 0.5) * step - tau / 4) for n, radius in enumerate(_RADII[kind]))
    return tuple((at[0] + r * cos(angle), at[1] + r * sin(angle)) for r, angle in angles)


def written(outline: Outline) -> list[list[float]]:
    """As a file holds it."""
    return [[round(min(max(part, -FARTHEST), FARTHEST), 2) for part in point] for point in outline]


@lru_cache(maxsize=1024)
def pose_of(outline: Outline) -> TablePose:
    """A file gives terrain no heading, so that of its first edge stands for one."""
    first = outline[0]
    second = next((point for point in outline if point != first), first)
    xs, ys = zip(*outline, strict=True)
    return TablePose(fmean(xs), fmean(ys), bearing(first, second))


def own(outline: Outline) -> Outline:
    """As seen from its own pose."""
    return tuple(map(pose_of(outline).sees, outline))


def moved(outline: Outline, to: TablePose) -> Outline:
    """By whole millimetres and to a whole degree, so that round figures stay round."""
    now = pose_of(outline)
    turned = abs(turn_between(now.heading, to.heading)) > 0.2
    pose = TablePose(
        now.x + round(to.x - now.x),
        now.y + round(to.y - now.y),
        round(to.heading) if turned else now.heading,
    )
    return tuple(pose.point(*point) for point in own(outline))


def resized(outline: Outline, length: float, width: float) -> Outline:
    """Its rear left corner stays where it is."""
    pose, points = pose_of(outline), own(outline)
    box = Rect.around(points)
    along, across = (
        min(max(wanted, SIZES[0]), SIZES[1]) / now if now > 0.1 else 1
        for wanted, now in ((length, box.width), (width, box.height))
    )
    rear, left = box.corners[3]
    return tuple(
        pose.point(rear + (x - rear) * along, left + (y - left) * across) for x, y in points
    )
