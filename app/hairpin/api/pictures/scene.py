"""A picture of the table as plain data.

Lengths are millimetres of the real table. x runs to the right and y down; angles are degrees,
clockwise from +x. Colours are `#rrggbb` or `#aarrggbb`.
"""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
Outline: TypeAlias = tuple[Point, ...]


class Pose(NamedTuple):
    """Where a piece stands, which way it faces, and how large it is shown."""

    x: float = 0
    y: float = 0
    angle: float = 0
    scale: float = 1


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def centred(cls, width: float, height: float, at: Point = (0, 0)) -> "Rect":
        return cls(at[0] - width / 2, at[1] - height / 2, width, height)

    @classmethod
    def around(cls, points: Outline, margin: float = 0) -> "Rect":
        xs, ys = zip(*points, strict=True)
        left, top = min(xs) - margin, min(ys) - margin
        return cls(left, top, max(xs) + margin - left, max(ys) + margin - top)

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.left <= self.width and 0 <= point[1] - self.top <= self.height

    @property
    def corners(self) -> Outline:
        left, top, width, height = self
        right, bottom = left + width, top + height
        return (left, top), (right, top), (right, bottom), (left, bottom)


@dataclass(frozen=True, slots=True)
class Shape:
    """A polygon."""

    points: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 1


@dataclass(frozen=True, slots=True)
class Line:
    """A line through some points. `dash` is the length of each dash and gap."""

    points: Outline
    stroke: str
    width: float = 1
    dash: float = 0


@dataclass(frozen=True, slots=True)
class Disc:
    at: Point
    radius: float
    fill: str | None = None
    stroke: str | None = None
    width: float = 1


@dataclass(frozen=True, slots=True)
class Plate:
    """A rectangle with round corners."""

    rect: Rect
    radius: float
    fill: str | None = None
    stroke: str | None = None
    width: float = 1


@dataclass(frozen=True, slots=True)
class Label:
    """Plain text, centred on `at` and always upright.

    Given the width and height of its `room`, it wraps, and shrinks or is elided to fit.
    """

    text: str
    at: Point
    size: float
    colour: str
    bold: bool = False
    room: tuple[float, float] | None = None


class Art(NamedTuple):
    """An SVG file in a package."""

    package: str
    path: str


@dataclass(frozen=True, slots=True)
class Sprite:
    """Art stretched over a rectangle. `tint` stands for the SVG's `currentColor`."""

    art: Art
    rect: Rect
    tint: str = "#ffffff"


Figure: TypeAlias = Shape | Line | Disc | Plate | Label | Sprite


class Layer(IntEnum):
    """What lies on what. `GROUND` is drawn once and kept, so it holds what seldom changes."""

    GROUND = 0
    MARKS = 1
    TOKENS = 2
    VEHICLES = 3
    SKY = 4


@dataclass(frozen=True, slots=True)
class Piece:
    """Figures that belong together, drawn around the piece's pose.

    A piece keeps its `id` from scene to scene, which is how it is seen to move; it flips over when
    its `side` changes. Its `name` is read by screen readers, and shown to whoever points inside
    its `outline`.
    """

    id: str
    name: str
    layer: Layer
    figures: tuple[Figure, ...]
    pose: Pose = Pose()  # noqa: RUF009
    outline: Outline = ()
    side: str = ""
    opacity: float = 1


@dataclass(frozen=True, slots=True)
class Scene:
    """The whole board. `cloth` is the colour beyond its `bounds`.

    A board that is too long to read all at once names a `focus`: the part to keep in view.
    """

    bounds: Rect
    cloth: str
    pieces: tuple[Piece, ...]
    focus: Rect | None = None
