"""The spaces, lit, for a lesson to show or point at. `lit-52` is row 5, lane 2."""

from functools import lru_cache

from hairpin.api import Layer, Piece, Pose, Shape
from hairpin_vendeta.components.hexes import LANES, ROW, TILE_ROWS, Space, space_at
from hairpin_vendeta.components.road import IN_PLAY
from hairpin_vendeta.view import art, layout

_LIT = (Shape(layout.hexagon(0, 0.92), "#40ffffff", art.WHITE, 1.3),)


@lru_cache(maxsize=8)
def landmarks(rear: Space) -> tuple[Piece, ...]:
    """They reach one space beyond the sides and the front, since cars end up there too."""
    rows = range(rear // ROW, rear // ROW + IN_PLAY * TILE_ROWS + 1)
    spaces = (space_at(lane, row) for row in rows for lane in range(-1, LANES + 1))
    return tuple(
        Piece(f"lit-{n}", "", Layer.MARKS, _LIT, Pose(*layout.middle(n)), layout.hexagon(0, 0.8))
        for n in spaces
    )
