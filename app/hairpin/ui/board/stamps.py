"""The pieces above the ground, each drawn once and kept as a picture until it changes."""

from dataclasses import dataclass
from math import ceil, floor, hypot

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPixmap

from hairpin.api import Disc, Figure, Line, Outline, Piece, Plate, Rect, Shape, Sprite, place
from hairpin.ui.board.painter import paint_piece
from hairpin.ui.common.drawing import painting, placed

_LARGEST = 1200
"""A piece that is larger than this, in pixels, is quicker drawn afresh."""
_KEPT = 600


@dataclass(slots=True)
class _Stamp:
    piece: Piece
    scale: float
    picture: QPixmap | None
    corner: tuple[int, int]
    """In the pixels of the whole board at that scale, so that panning leaves it valid."""


class Stamps:
    def __init__(self) -> None:
        self._stamps: dict[str, _Stamp] = {}

    def paint(self, painter: QPainter, piece: Piece, scale: float, *, roughly: bool) -> None:
        """The painter is in those pixels. Drawn `roughly`, a picture at another scale will do."""
        stamp = self._stamps.get(piece.id)
        same = stamp is not None and (stamp.piece is piece or stamp.piece == piece)
        if stamp is None or not same or (stamp.scale != scale and not roughly):
            if len(self._stamps) > _KEPT:
                self._stamps.clear()
            stamp = self._stamps[piece.id] = _stamp(piece, scale)
        stamp.piece = piece
        if stamp.picture is None:
            with placed(painter, QPointF(), scale):
                paint_piece(painter, piece)
        elif stamp.scale == scale:
            painter.drawPixmap(*stamp.corner, stamp.picture)
        else:
            with placed(painter, QPointF(), scale / stamp.scale):
                painter.setRenderHints(painter.renderHints(), on=False)
                painter.drawPixmap(*stamp.corner, stamp.picture)


def _stamp(piece: Piece, scale: float) -> _Stamp:
    points = tuple(place(piece.pose, point) for each in piece.figures for point in _reach(each))
    box = Rect.around(points or ((0, 0),), 2 / scale)
    if not points or max(box.width, box.height) * scale > _LARGEST:
        return _Stamp(piece, scale, None, (0, 0))
    left, top = floor(box.left * scale), floor(box.top * scale)
    picture = QPixmap(ceil(box.width * scale) + 1, ceil(box.height * scale) + 1)
    picture.fill(Qt.GlobalColor.transparent)
    with painting(picture) as painter, placed(painter, QPointF(-left, -top), scale):
        paint_piece(painter, piece)
    return _Stamp(piece, scale, picture, (left, top))


def _reach(figure: Figure) -> Outline:
    """The corners of a box that holds the figure."""
    match figure:
        case Shape() | Line():
            return Rect.around(figure.points, figure.width).corners if figure.points else ()
        case Disc():
            return Rect.around((figure.at,), figure.radius + figure.width).corners
        case Plate():
            return Rect.around(figure.rect.corners, figure.width).corners
        case Sprite():
            return figure.rect.corners
    # A label stays upright however its piece is turned.
    width, height = figure.room or (len(figure.text) * figure.size, 1.4 * figure.size)
    return Rect.around((figure.at,), hypot(width, height) / 2).corners
