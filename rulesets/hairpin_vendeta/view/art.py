"""Vendeta's colours, and the small pictures that the board, the dashboards and the dice share."""

from functools import cache

from hairpin.api import (
    Art,
    Disc,
    Figure,
    Label,
    Line,
    Plate,
    Point,
    Pose,
    Rect,
    Shape,
    Sprite,
    place,
)
from hairpin_vendeta.components.pieces import Hazard, Size

INK = "#16181d"
WHITE = "#ffffff"
PAPER = "#fbf7ec"
RED = "#d63b32"
LIGHT = "#ffd75e"
DESERT = "#976a35"
ASPHALT = "#484a51"
MUD = "#63472b"

CAR_SIZES = {Size.SMALL: (27, 19.8), Size.MEDIUM: (35, 20.3), Size.LARGE: (41, 25.5)}
_NUMBER_AT = {Size.SMALL: -2.5, Size.MEDIUM: -4.3, Size.LARGE: -9}


def picture(name: str, rect: Rect, tint: str = WHITE) -> Sprite:
    return Sprite(Art("hairpin_assets", f"wasteland/{name}.svg"), rect, tint)


def number(seat: int, x: float, radius: float = 4.7) -> tuple[Figure, ...]:
    disc = Disc((x, 0), radius, WHITE, INK, 0.6)
    return disc, Label(str(seat + 1), (x, 0), radius * 1.55, INK, bold=True)


@cache
def car(seat: int, size: Size, colour: str) -> tuple[Figure, ...]:
    body = picture(size.name.lower(), Rect.centred(*CAR_SIZES[size]), colour)
    return body, *number(seat, _NUMBER_AT[size])


WRECK = (picture("wreck", Rect.centred(34, 27)),)


def damage_pip(at: tuple[float, float], radius: float) -> tuple[Figure, ...]:
    (x, y), arm = at, radius * 0.42
    return (
        Disc(at, radius, RED, WHITE, radius / 6),
        Line(((x - arm, y - arm), (x + arm, y + arm)), WHITE, radius / 3.2),
        Line(((x - arm, y + arm), (x + arm, y - arm)), WHITE, radius / 3.2),
    )


def skull(radius: float) -> tuple[Figure, ...]:
    eyes = (Disc((side * radius * 0.23, -radius * 0.1), radius * 0.16, INK) for side in (-1, 1))
    return (
        Disc((0, 0), radius, RED, WHITE, radius / 9),
        Disc((0, -radius * 0.14), radius * 0.54, WHITE),
        Plate(Rect.centred(radius * 0.6, radius * 0.5, (0, radius * 0.4)), radius / 9, WHITE),
        *eyes,
    )


def star(at: Point, radius: float) -> Shape:
    tips = (
        place(Pose(*at, 36 * tip - 90), (radius * (0.45 if tip % 2 else 1), 0)) for tip in range(10)
    )
    return Shape(tuple(tips), RED, WHITE, radius / 9)


FACE_DOWN: tuple[Figure, ...] = (
    Disc((0.8, 1.2), 12.5, "#50000000"),
    Disc((0, 0), 12.5, "#1d1f24", "#f2c14e", 1.1),
    Shape(((0, -8), (8, 6), (-8, 6)), "#f2c14e"),
    Label("?", (0, 1.2), 9.5, INK, bold=True),
)

_DASH = Line(((-7, 0), (7, 0)), "#e6d59a", 2)
_PUDDLES = tuple(
    Plate(Rect.centred(width, 3.6, at), 1.8, "#3f2c19")
    for width, at in ((11, (-2, -6)), (14, (2, 0)), (9, (-2, 6)))
)
FACE_UP: dict[Hazard, tuple[Figure, ...]] = {
    Hazard.CLEAR: (Disc((0, 0), 15, ASPHALT, "#8d919b", 0.8), _DASH),
    Hazard.MUD: (Disc((0, 0), 15, MUD, "#3f2c19", 0.8), *_PUDDLES),
    Hazard.OIL: (Disc((0, 0), 15, "#6b6e78", "#8d919b", 0.8), picture("oil", Rect.centred(29, 29))),
    Hazard.MINE: (Disc((0, 0), 15, PAPER, INK, 0.8), picture("mine", Rect.centred(25, 25))),
    Hazard.WRECK: (Disc((0, 0), 15, PAPER, INK, 0.8), picture("wreck", Rect.centred(27, 21))),
}
