"""The pieces above the ground, each drawn once and kept as a picture, wherever it then moves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil, floor
from time import perf_counter

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPixmap

from hairpin.api import Figure, Piece, Pose, Rect
from hairpin.ui.board.extents import extent
from hairpin.ui.board.painter import paint_piece
from hairpin.ui.common.drawing import painting, placed

_LARGEST = 1200
"""A piece that is larger than this, in pixels, is quicker drawn afresh."""
_SPARE = 100
_SMALL = 12_000
"""In pixels. A larger piece is slow to make a picture of, so that waits for its second paint."""
_STAMPING_SECONDS = 0.002
_SHARPENING_SECONDS = 0.005
"""How much of one paint may go on making pictures. The rest follow in the next."""


@dataclass(slots=True)
class _Stamp:
    figures: tuple[Figure, ...]
    angle: float
    scale: float
    picture: QPixmap
    corner: tuple[int, int]
    """In pixels from the piece's own place."""


class Stamps:
    """A piece with no picture yet is drawn with rough edges, or from a picture at another zoom.

    `are_sharp` says whether the last paint needed neither.
    """

    def __init__(self) -> None:
        self.are_sharp = True
        self._stamps: dict[str, _Stamp] = {}
        self._drawn_roughly: dict[str, Piece] = {}
        self._time_left, self._sharpening = 0.0, False

    def begin(self, *, sharpening: bool) -> None:
        self.are_sharp, self._sharpening = True, sharpening
        self._time_left = _SHARPENING_SECONDS if sharpening else _STAMPING_SECONDS

    def keep_only(self, pieces: Sequence[Piece]) -> None:
        """Forget the pieces that have gone, once there are many of them."""
        if len(self._stamps) + len(self._drawn_roughly) > 2 * len(pieces) + _SPARE:
            kept = (piece.id for piece in pieces if piece.id in self._stamps)
            self._stamps, self._drawn_roughly = {name: self._stamps[name] for name in kept}, {}

    def paint(self, painter: QPainter, piece: Piece, box: Rect, scale: float) -> None:
        """`box` is the piece's extent. The painter is in pixels, from the board's origin."""
        x, y, angle, own_scale = piece.pose
        stamp, wanted = self._stamps.get(piece.id), scale * own_scale
        if stamp and (stamp.angle, stamp.figures) != (angle, piece.figures):
            stamp = None
        fits = max(box.width, box.height) * scale <= _LARGEST and wanted > 0
        if stamp and stamp.scale != wanted and self._sharpening:
            is_due, stamp = True, stamp if fits else None
        else:
            is_small = box.width * box.height * scale**2 <= _SMALL
            is_due = stamp is None and (is_small or self._drawn_roughly.get(piece.id) == piece)
        if fits and is_due and self._time_left > 0:
            stamp = self._make(piece, wanted)
        if stamp is None:
            self.are_sharp &= not fits
            self._stamps.pop(piece.id, None)
            self._drawn_roughly[piece.id] = piece
            with placed(painter, QPointF(), scale):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing, not fits)
                paint_piece(painter, piece)
            return
        stamp.figures, (left, top) = piece.figures, stamp.corner
        painter.setOpacity(piece.opacity)
        if stamp.scale == wanted:
            painter.drawPixmap(round(x * scale) + left, round(y * scale) + top, stamp.picture)
        else:
            self.are_sharp = False
            with placed(painter, QPointF(x, y) * scale, wanted / stamp.scale):
                painter.setRenderHints(painter.renderHints(), on=False)
                painter.drawPixmap(left, top, stamp.picture)
        painter.setOpacity(1)

    def _make(self, piece: Piece, scale: float) -> _Stamp:
        began = perf_counter()
        self._drawn_roughly.pop(piece.id, None)
        stamp = self._stamps[piece.id] = _draw(piece, scale)
        self._time_left -= perf_counter() - began
        return stamp


def _draw(piece: Piece, scale: float) -> _Stamp:
    piece = replace(piece, pose=Pose(angle=piece.pose.angle), opacity=1)
    box = extent(piece)
    left, top = floor(box.left * scale) - 1, floor(box.top * scale) - 1
    picture = QPixmap(ceil(box.width * scale) + 3, ceil(box.height * scale) + 3)
    picture.fill(Qt.GlobalColor.transparent)
    with painting(picture) as painter:
        painter.translate(-left, -top)
        painter.scale(scale, scale)
        paint_piece(painter, piece)
    return _Stamp(piece.figures, piece.pose.angle, scale, picture, (left, top))
