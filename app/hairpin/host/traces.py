"""The marks that cues leave on the board: trails, tyre marks, shots and crashes."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, pi, sin

from hairpin.api import (
    Cue,
    Disc,
    Drive,
    Figure,
    Flash,
    Layer,
    Line,
    Outline,
    Piece,
    Point,
    Pose,
    Rect,
    Shape,
    Streak,
    Tone,
    bearing,
    place,
)

_TRAIL, _TYRE, _TRACK = 3.2, 2.6, 7.0
"""Widths in millimetres, and how far each tyre is from the middle."""
_BURST = tuple(
    ((13 if tip % 2 else 27) * cos(tip * pi / 9), (13 if tip % 2 else 27) * sin(tip * pi / 9))
    for tip in range(18)
)


def traces(name: str, cues: Sequence[Cue], colour: str, story: str) -> Iterator[Piece]:
    """Each tells the `story` to whoever points at it."""
    for index, cue in enumerate(cues):
        own = f"trace-{name}-{index}"
        match cue:
            case Drive(traceless=False) if len(points := _thinned(cue.path)) > 1:
                figures = _tyre_marks(cue.path) if cue.skids else ()
                figures += (Line(points, f"#b0{colour[1:]}", _TRAIL), Disc(points[0], 2.6, colour))
                yield Piece(own, story, Layer.MARKS, figures, outline=_band(points))
            case Drive(traceless=False, skids=True):
                yield Piece(own, story, Layer.MARKS, _tyre_marks(cue.path))
            case Streak(start=start, end=end) if start != end:
                shot = (Line((start, end), "#c0ff5a48", 1.8, dash=5),)
                yield Piece(own, story, Layer.MARKS, shot, outline=_band((start, end)))
            case Flash(tone=Tone.BAD, at=at):
                burst = (Shape(_BURST, "#40101014", "#90ffd0a0", 0.9),)
                yield Piece(own, story, Layer.MARKS, burst, Pose(*at), Rect.centred(44, 44).corners)


def _thinned(path: Sequence[Pose]) -> Outline:
    points: list[Point] = []
    for x, y, *_rest in path:
        if not points or abs(x - points[-1][0]) + abs(y - points[-1][1]) > 1:
            points.append((x, y))
    return tuple(points)


def _tyre_marks(path: Sequence[Pose]) -> tuple[Figure, ...]:
    """Of the rear wheels, which swing out when the vehicle turns on the spot."""
    wheels = ((-2 * _TRACK, -_TRACK), (-2 * _TRACK, _TRACK))
    return tuple(Line(tuple(place(p, wheel) for p in path), "#8c101014", _TYRE) for wheel in wheels)


def _band(points: Outline) -> Outline:
    """Wide enough to point at."""
    ways = [bearing(*pair) for pair in pairwise(points)]
    poses = [Pose(*point, way) for point, way in zip(points, [*ways, ways[-1]], strict=True)]
    return (*(place(p, (0, -5)) for p in poses), *(place(p, (0, 5)) for p in reversed(poses)))
