"""The pictures on Skid's buttons, each in a square of side 40 round the origin."""

from functools import cache, lru_cache
from math import cos, radians, sin

from hairpin.api import Disc, Figure, Label, Line, Plate, Point, Rect, Shape, Sprite
from hairpin_skid.choices import Result
from hairpin_skid.geometry.paths import Template, lay
from hairpin_skid.geometry.shapes import Body, TablePose
from hairpin_skid.view import art, table

Icon = tuple[Figure, ...]
GREY = "#7d8594"
_NO_BODY = Body(0.1, 0.1)


@lru_cache(maxsize=256)
def template(shape: Template, hand: int, colour: str, reverse: bool, longest: float) -> Icon:
    """As the driver sees it: pointing up or, in reverse, down. A longer one looks longer."""
    path = lay(_NO_BODY, TablePose(0, 0, 90), shape, hand, reverse=reverse)
    poses = [leg.pose(step / 8) for leg in path.legs if leg.on_template for step in range(9)]
    line = table.outline(pose[:2] for pose in poses)
    box = Rect.around(line)
    scale = 30 * (shape.length / longest) ** 0.4 / max(box.width, box.height)
    middle_x, middle_y = box.centre
    line = tuple(((x - middle_x) * scale, (y - middle_y) * scale + 2) for x, y in line)
    return _arrow(line, poses[-1].heading + 180 * reverse, colour)


def _arrow(line: tuple[Point, ...], heading: float, colour: str) -> Icon:
    x, y = line[-1]
    tip = TablePose(x, -y, heading)
    head = table.outline((tip.point(7), tip.point(-4, 8), tip.point(-4, -8)))
    return Line(line, colour, 6.5), Shape(head, colour)


def straight_on(colour: str) -> Icon:
    return _arrow(((0, 17), (0, -11)), 90, colour)


def reverse() -> Icon:
    return _arrow(((0, -17), (0, 11)), -90, GREY)


def flame() -> Icon:
    tongue = ((2, -19), (12, -2), (12, 9), (5, 18), (-5, 18), (-12, 9), (-10, -5), (-4, 1))
    return Shape(tongue, "#f0642d"), Shape(((0, 0), (6, 11), (0, 17), (-6, 11)), art.LIGHT)


@cache
def gear(number: int, at: Point = (0, 0), radius: float = 19) -> Icon:
    """A cog with the gear's number on it."""
    teeth = tuple(
        (at[0] + reach * radius * cos(radians(angle)), at[1] + reach * radius * sin(radians(angle)))
        for tooth in range(0, 360, 45)
        for angle, reach in ((tooth - 15, 0.76), (tooth - 9, 1), (tooth + 9, 1), (tooth + 15, 0.76))
    )
    cog = Shape(teeth, "#343944", "#c9ced8", radius / 20)
    return cog, Label(str(number), at, radius * 1.15, art.WHITE, bold=True)


@cache
def die(result: Result, *, cancelled: bool = False) -> Icon:
    body = Plate(Rect.centred(34, 34), 7, "#fbfaf6", GREY, 1.5)
    stroke = (Line(((-17, 17), (17, -17)), art.INK, 3),) if cancelled else ()
    return body, *art.enlarged(art.skid_face(result).marks, 1.7), *stroke


@cache
def dice(count: int) -> Icon:
    """So many dice, or as many as there is room for."""
    if count == 1:
        return (Plate(Rect.centred(24, 24), 5, "#fbfaf6", GREY, 3),)
    corners = ((-10, -10), (10, 10), (10, -10), (-10, 10), (0, 0))
    return tuple(Plate(Rect.centred(17, 17, at), 4, "#fbfaf6", GREY, 3) for at in corners[:count])


def cleared() -> Icon:
    return *art.warning((0, 0), 15), Line(((-17, 17), (17, -17)), art.GREEN, 4)


def again() -> Icon:
    ring = tuple((13 * cos(radians(a)), 13 * sin(radians(a))) for a in range(0, 271, 15))
    return _arrow(ring, 0, GREY)


def votes() -> Icon:
    points = ((19 if tip % 2 == 0 else 8.5, radians(36 * tip)) for tip in range(10))
    return (Shape(tuple((r * sin(a), -r * cos(a)) for r, a in points), art.AMBER, art.INK),)


def vehicle(model: Sprite, seat: int) -> Icon:
    number = Label(str(seat + 1), (-11, 12), 12, art.INK, bold=True)
    return model, Disc((-11, 12), 8, art.WHITE, art.INK, 1), number


def spanner() -> Icon:
    jaw = ((4, -17), (1, -8), (8, -1), (17, -4), (16, 3), (10, 7), (-2, 4), (-7, -4), (-4, -14))
    return Line(((-14, 14), (2, -2)), "#3d84d6", 7), Shape(jaw, "#3d84d6")
