"""The table, and what is set out on it: terrain, gates, guns and loot."""

from collections.abc import Iterator
from functools import lru_cache
from math import sqrt
from random import Random

import shapely

from hairpin.api import (
    Disc,
    Figure,
    Label,
    Layer,
    Line,
    Outline,
    Piece,
    Plate,
    Point,
    Pose,
    Rect,
    Shape,
)
from hairpin_skid import names
from hairpin_skid.content.layouts import GROUND_HAZARDS, SENTRY, Kind, Terrain
from hairpin_skid.geometry.gates import GATE_WIDTH
from hairpin_skid.geometry.shapes import TablePose, polygon
from hairpin_skid.options import Scenario
from hairpin_skid.position import Race
from hairpin_skid.view import art, table
from hairpin_skid.words import _

# A fill, an outline, and the colour of the top or of the texture.
LOOKS = {
    Kind.WALL: ("#8f949c", "#33363c", "#b9bec6"),
    Kind.ROCK: ("#8a4c2c", "#40200f", "#b56a40"),
    Kind.BUILDING: ("#4f5a66", "#1f242b", "#77848f"),
    Kind.BARREL: ("#c8372d", "#4a120e", "#ee8a6a"),
    Kind.FENCE: ("#7a5230", "#3a2412", "#c79a62"),
    Kind.ROUGH: ("#a98e5e", "#8e7446", "#6f5936"),
    Kind.TREACHEROUS: ("#5d6b4a", "#3c472e", "#a9c26b"),
}
GRAVES = Rect.centred(130, 124).corners


def ground(race: Race) -> tuple[Piece, ...]:
    terms = race.terms
    options = terms.options
    haunts = options.graveyard.haunts if options.scenario is Scenario.ROADKILL else ()
    patches_first = sorted(
        terms.terrain.items(), key=lambda item: item[1].kind not in GROUND_HAZARDS
    )
    return (
        table_piece(table.surface(race)),
        grid_piece(terms.grid),
        *(haunt_piece(f"haunt-{index}", at) for index, at in enumerate(haunts)),
        *(gate_piece(index, gate, len(terms.gates)) for index, gate in enumerate(terms.gates)),
        *(terrain_piece(name, piece) for name, piece in patches_first if not piece.is_destructible),
    )


def loose_terrain(race: Race) -> Iterator[Piece]:
    """What can be smashed is kept out of the still layer."""
    for name, piece in race.terms.terrain.items():
        if piece.is_destructible and name not in race.destroyed:
            yield terrain_piece(name, piece, Layer.TOKENS)


def table_piece(surface: Rect) -> Piece:
    return Piece("table", _("The table"), Layer.GROUND, _table_figures(surface))


@lru_cache(maxsize=4)
def _table_figures(surface: Rect) -> tuple[Figure, ...]:
    rng = Random(1)
    figures: list[Figure] = [
        Plate(Rect.around(surface.corners, table.RIM - 4), 12, "#6b4a2b", "#3d2915", 3),
        Shape(surface.corners, "#c4ab7c"),
    ]
    for index in range(int(surface.width * surface.height / 5000)):
        x = surface.left + 60 + rng.random() * (surface.width - 120)
        y = surface.top + 60 + rng.random() * (surface.height - 120)
        if index % 6 == 0:
            figures.append(
                Disc((x, y), rng.uniform(25, 58), "#14ffffff" if index % 12 else "#0d5a3a10")
            )
        elif index % 6 == 1:
            crack = tuple((x + 9 * step, y + rng.uniform(-7, 7)) for step in range(5))
            figures.append(Line(crack, "#a88f60", 1.2))
        else:
            figures.append(Disc((x, y), rng.uniform(1, 2.4), "#a48a5b"))
    return tuple(figures)


def grid_piece(places: list[TablePose]) -> Piece:
    corners = ((26, 22), (38, 22), (38, -22), (26, -22))
    marks = (table.outline(place.point(*corner) for corner in corners) for place in places)
    return Piece(
        "grid",
        _("The starting grid"),
        Layer.GROUND,
        tuple(Line(mark, "#90ffffff", 2) for mark in marks),
    )


def haunt_piece(name: str, at: Point, layer: Layer = Layer.GROUND) -> Piece:
    """Graves, drawn flat and faint, since they stop nothing."""
    figures: list[Figure] = [Disc((0, 0), radius, "#16424a2c") for radius in (112, 98, 80)]
    for x, y in ((-52, -30), (-18, -42), (18, -38), (52, -26), (-36, 36), (0, 42), (36, 34)):
        figures += [
            Plate(Rect.centred(20, 38, (x, y)), 8, "#485a4126"),
            Line(((x, y - 12), (x, y + 10)), "#90efe6d0", 2.2),
            Line(((x - 5.5, y - 5), (x + 5.5, y - 5)), "#90efe6d0", 2.2),
        ]
    about = _("Graves: they stop nothing")
    return Piece(name, about, layer, tuple(figures), Pose(*table.spot(at)), GRAVES)


def sentry_piece(name: str, about: str, pose: Pose, colour: str) -> Piece:
    base = Rect.centred(*SENTRY).corners
    figures = Shape(base, art.INK), art.picture("sentry", Rect.centred(42, 42), colour)
    return Piece(name, about, Layer.TOKENS, figures, pose, base)


def sentry_ring(name: str, pose: Pose, colour: str, reach: float) -> Piece:
    ring = Disc((0, 0), reach + SENTRY.width / 2, f"#1c{colour[1:]}", f"#b0{colour[1:]}", 1.6)
    return Piece(name, "", Layer.MARKS, (ring,), pose)


def loot_piece(kind: str, at: Point) -> Piece:
    """Each zombie faces a way of its own. A pennant's layer puts it on the minimap."""
    x, y = at
    if kind == "zombie":
        radius, heading, layer = 14, (7 * x + 13 * y) % 360, Layer.TOKENS
    else:
        radius, heading, layer = 18, 0, Layer.VEHICLES
    pose, outline = table.pose(TablePose(x, y, heading)), Rect.centred(2 * radius, 2 * radius)
    figures = art.loot(kind, radius)
    return Piece(f"loot-{x}-{y}", _(names.LOOT[kind]), layer, figures, pose, outline.corners)


def terrain_piece(name: str, piece: Terrain, layer: Layer = Layer.GROUND) -> Piece:
    return _terrain_piece(name, _(names.TERRAINS[piece.kind]), layer, piece.kind, piece.outline)


@lru_cache(maxsize=1024)
def _terrain_piece(name: str, about: str, layer: Layer, kind: Kind, corners: Outline) -> Piece:
    """The outer outline is exactly the one that collides."""
    fill, edge, top = LOOKS[kind]
    outline = table.outline(corners)
    shape = polygon(outline)
    figures: list[Figure] = [Shape(outline, fill, edge, 1.2)]
    if kind in GROUND_HAZARDS:
        figures += _texture(shape, kind, top)
    else:
        inset = {Kind.ROCK: 11, Kind.BUILDING: 9}.get(kind, 3)
        for part in shapely.get_parts(shape.buffer(-inset, join_style="mitre")):
            if not part.is_empty:
                figures.append(Shape(tuple(part.exterior.coords), top, edge, 0.6))
    return Piece(name, about, layer, tuple(figures), outline=outline)


def _texture(shape: shapely.Polygon, kind: Kind, colour: str) -> Iterator[Figure]:
    """Stones for rough ground, and ripples for treacherous."""
    inner, rng = shape.buffer(-9), Random(shape.area)
    left, top, right, bottom = map(int, shape.bounds)
    # A vast patch is strewn more thinly, or it would take seconds to draw.
    spread = max(sqrt((right - left) * (bottom - top)) / 350, 1)
    for x in range(left, right, round(19 * spread)):
        for y in range(top, bottom, round(15 * spread)):
            at = x + rng.uniform(-6, 6), y + rng.uniform(-4, 4)
            if not shapely.contains_xy(inner, *at):
                continue
            if kind is Kind.ROUGH:
                yield Disc(at, rng.uniform(1.6, 4), colour)
            else:
                yield Line(
                    tuple((at[0] + 3.5 * i - 7, at[1] + 2 * (i % 2)) for i in range(5)), colour, 1.2
                )


def gate_piece(index: int, gate: TablePose, count: int, layer: Layer = Layer.GROUND) -> Piece:
    finish = index == count - 1
    name = _("The finish") if finish else _("Gate {number}: pass it the way that the arrows point")
    return Piece(
        f"gate-{index}",
        name.format(number=index + 1),
        layer,
        _gate_figures(_("F") if finish else str(index + 1), finish),
        table.pose(gate),
        Rect.centred(30, GATE_WIDTH + 28).corners,
    )


@lru_cache(maxsize=64)
def _gate_figures(label: str, finish: bool) -> tuple[Figure, ...]:
    half = GATE_WIDTH / 2
    figures: list[Figure] = []
    for row in range(14):
        for column in range(2) if finish else [row % 2]:
            square = Rect(
                (column - 1) * 13 if finish else -2.5, row * 13 - half, 13 if finish else 5, 13
            )
            figures.append(
                Shape(square.corners, art.INK if (row + column * finish) % 2 else art.WHITE)
            )
    figures += [Line(((x, -16), (x + 13, 0), (x, 16)), "#b0ffffff", 5) for x in (20, 36)]
    for side in (-half, half):
        figures.append(Disc((0, side), 14, art.INK, art.WHITE, 1.6))
        figures.append(Label(label, (0, side), 18, art.WHITE, bold=True))
    return tuple(figures)
