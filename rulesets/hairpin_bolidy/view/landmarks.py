"""The squares, lit, for a lesson to show or point at. `lit-0` is START."""

from functools import lru_cache

from hairpin.api import Layer, Piece, Pose, Shape
from hairpin_bolidy.board.circuit import Circuit
from hairpin_bolidy.view import art


@lru_cache(maxsize=8)
def landmarks(circuit: Circuit) -> tuple[Piece, ...]:
    return tuple(_lit(circuit, square) for square in range(circuit.track.squares))


def _lit(circuit: Circuit, square: int) -> Piece:
    x, y = circuit.point(square)
    outline = tuple((across - x, down - y) for across, down in circuit.square(square))
    figures = (Shape(outline, "#40ffffff", art.WHITE, 1.6),)
    return Piece(f"lit-{square}", "", Layer.MARKS, figures, Pose(x, y), outline)
