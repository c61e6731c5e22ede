"""What is cut out of the kit: tiles, counters and tokens, in pale colours to spare the ink."""

from collections.abc import Iterator
from dataclasses import replace

from hairpin.api import (
    Figure,
    Label,
    Layer,
    Line,
    Piece,
    Plate,
    Player,
    Point,
    Pose,
    Rect,
    Scene,
    Shape,
)
from hairpin_vendeta.components.hexes import Space
from hairpin_vendeta.components.pieces import Damage, Hazard, Size, Terrain
from hairpin_vendeta.content.tiles import Side
from hairpin_vendeta.view import art, names
from hairpin_vendeta.view.ground import texture
from hairpin_vendeta.view.layout import FIRST_TILE, hexagon, middle
from hairpin_vendeta.view.tokens import damage_sign, hazard_mark
from hairpin_vendeta.words import _

GREY = "#858c99"
TOKEN = 24
"""A token's width. Seven fit across a page."""
_COUNTER = Rect.centred(34, 25)
_PALE = {
    Terrain.ROAD: "#d3d5da",
    Terrain.OFF_ROAD: "#fdf6e3",
    Terrain.MUD: "#d9bf9f",
    Terrain.ROCK: "#e9b9a3",
}


def drawn(*figures: Figure, at: Point = (0, 0), scale: float = 1) -> Piece:
    return Piece("", "", Layer.TOKENS, figures, Pose(*at, 0, scale))


def cutout(bounds: Rect, *pieces: Piece) -> Scene:
    """With a thin line round it, to cut along."""
    edge = Plate(Rect.around(bounds.corners, -0.1), 0, None, GREY, 0.2)
    return _on_paper(bounds, *pieces, drawn(edge))


def _on_paper(bounds: Rect, *pieces: Piece) -> Scene:
    numbered = (replace(piece, id=str(number)) for number, piece in enumerate(pieces))
    return Scene(bounds, art.WHITE, tuple(numbered))


def tile(side: Side, number: int) -> Scene:
    """Its name is along the driver's left edge, on the tile, so that it survives the scissors."""
    spaces = (drawn(*_space(space, terrain)) for space, terrain in side.terrain.items())
    marks = (drawn(*hazard_mark(mark.up_to, middle(mark.space))) for mark in side.marks)
    code = names.side_code(number)
    texts = (code if number else f"{code} · " + _("START"), _(side.name))
    signs = (
        drawn(
            Plate(Rect.centred(27, 4), 1, art.WHITE),
            Label(text, (0, 0), 3, art.INK, bold=True, room=(26, 4)),
            at=(40 * row, -13.6),
        )
        for row, text in enumerate(texts)
    )
    forwards = Shape(((-4, -1), (1, -1), (1, -2.4), (5, 0), (1, 2.4), (1, 1), (-4, 1)), art.INK)
    bounds = Rect.around(FIRST_TILE.corners, 0.5)
    return _on_paper(bounds, *spaces, *marks, *signs, drawn(forwards, at=(80, -15.5)))


def _space(space: Space, terrain: Terrain) -> Iterator[Figure]:
    yield Shape(hexagon(space), _PALE[terrain], "#555b66", 0.35)
    for figure in texture(space, terrain):
        if isinstance(figure, Line):
            yield replace(figure, stroke=art.WHITE)
        else:
            yield replace(figure, fill="#a5825a") if isinstance(figure, Plate) else figure


def car(seat: int, size: Size, player: Player) -> Scene:
    return cutout(_COUNTER, drawn(*art.car(seat, size, player.colour), scale=0.8))


def chopper(seat: int, player: Player) -> Scene:
    body = art.picture("chopper", Rect.centred(45, 36), player.colour)
    return cutout(_COUNTER, drawn(body, *art.number(seat, 4), scale=0.66))


def wreck() -> Scene:
    return cutout(_COUNTER, drawn(*art.WRECK, scale=0.8))


def marker(text: str) -> Scene:
    return cutout(_COUNTER, drawn(Label(text, (0, 0), 6, art.INK, bold=True, room=(30, 21))))


def hazard_token(hazard: Hazard) -> Scene:
    """The face and the back, to be folded together."""
    half = TOKEN / 2
    return cutout(
        Rect.centred(TOKEN, 2 * TOKEN),
        drawn(*art.FACE_UP[hazard], at=(0, -half - 2), scale=0.56),
        drawn(_caption(_(names.HAZARDS[hazard]), -3), Line(((-half, 0), (half, 0)), GREY, 0.2, 1)),
        drawn(*art.FACE_DOWN, at=(0, half), scale=0.72),
    )


def damage_token(token: Damage) -> Scene:
    sign = drawn(*damage_sign(token), at=(0, -3), scale=0.9)
    return cutout(
        Rect.centred(TOKEN, TOKEN), sign, drawn(_caption(names.full_damage_name(token), 8))
    )


def _caption(text: str, y: float) -> Label:
    return Label(text, (0, y), 2.8, art.INK, bold=True, room=(TOKEN - 2, 5))
