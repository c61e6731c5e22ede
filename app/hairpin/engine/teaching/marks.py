"""Labels, rings and arrows as pieces, so that they are drawn wherever a scene is."""

from collections.abc import Iterator, Mapping, Sequence
from math import cos, dist, radians, sin
from textwrap import wrap

from hairpin.api import (
    Disc,
    Figure,
    Label,
    Layer,
    Line,
    Piece,
    Plate,
    Point,
    Pose,
    Rect,
    Shape,
    bearing,
    place,
)
from hairpin.engine.errors import unknown
from hairpin.engine.teaching.acts import extent_of
from hairpin.engine.teaching.lesson_file import Mark, Spot
from hairpin.words import _

LIGHT, INK = "#ffd75e", "#16181d"
_LETTERS_A_LINE = 20


def piece_named(name: str, pieces: Mapping[str, Piece]) -> Piece:
    if name not in pieces:
        raise unknown(_("there is no piece “{word}” (there is: {known})"), name, pieces)
    return pieces[name]


def extent(spot: Spot, pieces: Mapping[str, Piece]) -> tuple[Point, ...]:
    if isinstance(spot, str):
        return extent_of(piece_named(spot, pieces))
    if len(spot) == 2:
        return (spot,)
    return (place(piece_named(spot[0], pieces).pose, spot[1:]),)


def point_of(spot: Spot, pieces: Mapping[str, Piece]) -> Point:
    return Rect.around(extent(spot, pieces)).centre


def stroke(points: Sequence[Point], width: float) -> tuple[Figure, ...]:
    return Line(tuple(points), INK, width * 1.8), Line(tuple(points), LIGHT, width)


class Marker:
    """Its type is of one size, whatever the `part` in view. `taken` grows with each label."""

    def __init__(self, part: Rect, clear_of: Sequence[Piece]) -> None:
        self.size = max(part.width / 44, part.height / 25)
        self.taken: list[Rect] = []
        self._part = part
        self._bodies = [
            Rect.around(points, self.size / 3)
            for piece in clear_of
            for points in _solid_parts(piece, part)
        ]
        self._texts = [
            Rect.centred(side, side, place(piece.pose, figure.at))
            for piece in clear_of
            for figure in piece.figures
            if isinstance(figure, Label) and (side := 2.2 * figure.size * piece.pose.scale)
        ]

    def avoid(self, points: Sequence[Point]) -> None:
        self._bodies += (Rect.centred(self.size, self.size, point) for point in points)

    def reserve(self, room: Rect) -> None:
        """For something to be read, which no label, line or pin may cover."""
        self.taken.append(room)
        self._texts.append(room)

    def draw(self, mark: Mark, text: str, pieces: Mapping[str, Piece]) -> Iterator[Figure]:
        at = point_of(mark.at, pieces)
        reach = max(dist(at, corner) for corner in extent(mark.at, pieces))
        if mark.kind == "ring":
            reach = max(reach + self.size / 3, self.size * 0.8)
            for colour, weight in ((INK, 0.32), (LIGHT, 0.18)):
                yield Disc(at, reach, None, colour, self.size * weight)
            self.taken.append(Rect.centred(2 * reach, 2 * reach, at))
        if mark.to is not None:
            end = point_of(mark.to, pieces)
            yield from self._arrow(at, end)
            at, reach = Rect.around((at, end)).centre, 0
        if text:
            yield from self.label(text, at, reach, stops=reach if mark.kind == "ring" else 0)

    def label(self, text: str, at: Point, reach: float = 0, stops: float = 0) -> Iterator[Figure]:
        """In the nearest free place beyond `reach`. Its line `stops` so far short of the point."""
        size, lines = self.size, wrap(text, _LETTERS_A_LINE, break_long_words=False) or [""]
        width, height = size * (0.62 * max(map(len, lines)) + 1), size * (1.25 * len(lines) + 0.4)
        tries = [
            Rect.centred(
                width,
                height,
                (at[0] + cos(turn) * (gap + width / 2), at[1] + sin(turn) * (gap + height / 2)),
            )
            for gap in (reach * 0.7 + size * step for step in (1, 2.5, 4.5, 7))
            for turn in (radians(angle) for angle in (270, 90, 315, 225, 45, 135, 0, 180))
        ]
        room = min(tries, key=lambda room: self._crowding(room) + self._crossing(at, room))
        self.taken.append(room)
        way = Pose(*at, bearing(at, room.centre))
        # A pin stops short of a figure that it would hide.
        short = (stops + size * step / 4 for step in range(9))
        clear = (e for e in short if not any(t.holds(place(way, (e, 0))) for t in self._texts))
        end = place(way, (next(clear, stops), 0))
        yield from stroke((room.centre, end), size / 10)
        if not stops:
            yield Disc(end, size / 5, LIGHT, INK, size / 14)
        yield Plate(room, size / 2, INK, LIGHT, size / 11)
        yield Label("\n".join(lines), room.centre, size, "#ffffff", bold=True, room=room[2:])

    def _crowding(self, room: Rect) -> float:
        outside = room.width * room.height - _overlap(room, self._part)
        on_labels = sum(_overlap(room, other) for other in self.taken)
        on_pieces = sum(_overlap(room, other) for other in self._bodies)
        return round(9 * outside + 4 * on_labels + on_pieces, 3)

    def _crossing(self, at: Point, room: Rect) -> float:
        """A line that passes over another figure seems to point at that one."""
        way, others = (
            Pose(*at, bearing(at, room.centre)),
            [t for t in self._texts if not t.holds(at)],
        )
        line = [place(way, (dist(at, room.centre) * step / 12, 0)) for step in range(12)]
        return self.size**2 * sum(any(map(text.holds, line)) for text in others) * 6

    def _arrow(self, start: Point, end: Point) -> Iterator[Figure]:
        tip, head = Pose(*end, bearing(start, end)), self.size * 0.9
        yield from stroke((start, place(tip, (-head * 0.8, 0))), self.size / 4)
        corners = (0, 0), (-head, head / 2), (-head, -head / 2)
        yield Shape(tuple(place(tip, each) for each in corners), LIGHT, INK, self.size / 10)


def _solid_parts(piece: Piece, part: Rect) -> Iterator[tuple[Point, ...]]:
    """A vehicle's or a token's body, and each shape of a mark that is small, as a template is."""
    if piece.layer >= Layer.TOKENS and piece.outline:
        yield extent_of(piece)
    elif piece.layer is Layer.MARKS:
        for shape in piece.figures:
            if isinstance(shape, Shape) and shape.fill:
                points = tuple(place(piece.pose, point) for point in shape.points)
                if max(Rect.around(points)[2:]) < part.width / 2:
                    yield points


def _overlap(one: Rect, other: Rect) -> float:
    across = min(one.left + one.width, other.left + other.width) - max(one.left, other.left)
    down = min(one.top + one.height, other.top + other.height) - max(one.top, other.top)
    return max(across, 0) * max(down, 0)
