"""Skid's colours, and the small pictures that the board, the dashboards and the dice share."""

from dataclasses import replace

from hairpin.api import Art, Disc, Face, Figure, Id, Label, Line, Point, Rect, Shape, Sprite, pips
from hairpin_skid import names
from hairpin_skid.choices import Result
from hairpin_skid.words import _

INK = "#16181d"
WHITE = "#ffffff"
RED = "#d63b32"
AMBER = "#ffb62e"
GREEN = "#17824a"
LIGHT = "#ffd75e"
FLOOR = "#2a2420"
SHADOW = "#48000000"


def picture(name: str, rect: Rect, tint: str = WHITE) -> Sprite:
    return Sprite(Art("hairpin_assets", f"wasteland/{name}.svg"), rect, tint)


def loot(kind: str, radius: float, at: Point = (0, 0)) -> tuple[Figure, ...]:
    """A zombie or a pennant, on a token that stands out from the sand."""
    fill, size = ("#e4ff9a", 1.75 * radius) if kind == "zombie" else (WHITE, 1.55 * radius)
    return Disc(at, radius, fill, INK, radius / 11), picture(
        kind, Rect.centred(size, size, at), RED
    )


def enlarged(figures: tuple[Figure, ...], scale: float, at: Point = (0, 0)) -> tuple[Figure, ...]:
    """The marks of a die's face, at another size and place."""

    def moved(point: Point) -> Point:
        return at[0] + point[0] * scale, at[1] + point[1] * scale

    def one(figure: Figure) -> Figure:
        match figure:
            case Line() | Shape():
                points = tuple(map(moved, figure.points))
                return replace(figure, points=points, width=figure.width * scale)
            case Disc():
                return replace(figure, at=moved(figure.at), radius=figure.radius * scale)
            case Label():
                return replace(figure, at=moved(figure.at), size=figure.size * scale)
        return figure

    return tuple(map(one, figures))


def sights(at: Point, size: float, colour: str = RED) -> tuple[Figure, ...]:
    x, y = at
    hairs = (
        Line(
            ((x + a * size / 2, y + b * size / 2), (x + a * size * 1.3, y + b * size * 1.3)),
            colour,
            2,
        )
        for a, b in ((1, 0), (0, 1), (-1, 0), (0, -1))
    )
    return Disc(at, size, None, colour, 2), *hairs


def warning(at: Point, size: float) -> tuple[Figure, ...]:
    x, y = at
    sign = ((x, y - size), (x + size * 1.1, y + size * 0.85), (x - size * 1.1, y + size * 0.85))
    return Shape(sign, AMBER, INK, size / 9), Label(
        "!", (x, y + size * 0.2), size * 1.3, INK, bold=True
    )


def _arrow(points: tuple[Point, ...], head: tuple[Point, ...], colour: str) -> tuple[Figure, ...]:
    return Line(points, colour, 2.2), Shape(head, colour)


_CURL = (
    (4.5, 3.5),
    (2, 5.6),
    (-1.5, 5.6),
    (-4.5, 3.6),
    (-5.7, 0),
    (-4.5, -3.6),
    (-1.5, -5.4),
    (2, -5.2),
)
_MARKS: dict[Result, tuple[Figure, ...]] = {
    Result.HAZARD: warning((0, 0), 6.6),
    Result.SPIN: _arrow(_CURL, ((1.5, -8.5), (7, -3.5), (0.5, -1.8)), "#7a3fd1"),
    Result.SLIDE: tuple(
        Line(((x - 3, 7), (x + 1, 3), (x - 1, -3), (x + 3, -7)), RED, 2.2) for x in (-3.2, 3.2)
    ),
    Result.SHIFT: (
        *(Line(((x, -5), (x, 5)), GREEN, 1.8) for x in (-5, 0, 5)),
        Line(((-5, 0), (5, 0)), GREEN, 1.8),
        Disc((5, -5), 2.6, GREEN),
    ),
}


def skid_face(result: Result, colour: str = "#fbfaf6") -> Face:
    name = _(names.RESULTS[result])
    return Face(name, _MARKS[result], colour, name)


def face(die: str, value: Id) -> Face:
    if die == "skid":
        return skid_face(Result(str(value)))
    colour, label = {"attack": ("#ff9d8f", _("Attack")), "evade": ("#a9d6ff", _("Evade"))}.get(
        die, ("#fbfaf6", "")
    )
    return pips(int(value), colour, label)


def contact(at: Point) -> tuple[Figure, ...]:
    """The mark of a point of contact."""
    return Disc(at, 7, "#90ffffff", RED, 2.2), Disc(at, 2.6, RED)
