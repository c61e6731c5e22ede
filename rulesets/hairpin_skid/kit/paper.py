"""Figures on white paper."""

from collections.abc import Iterable

from hairpin.api import Figure, Layer, Outline, Piece, Rect, Scene
from hairpin_skid.view import art

GREY = "#555b66"
RULE = "#b3bbc8"


def cut_out(outline: Outline, figures: Iterable[Figure]) -> Scene:
    """With a margin, so that the line to cut along is printed whole."""
    piece = Piece("cut-out", "", Layer.GROUND, tuple(figures))
    return Scene(Rect.around(outline, 0.3), art.WHITE, (piece,))
