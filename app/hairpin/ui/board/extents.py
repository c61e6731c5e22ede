"""How much of the board a piece covers."""

from math import hypot

from hairpin.api import Disc, Figure, Line, Outline, Piece, Plate, Rect, Shape, Sprite, place

_KEPT = 3000
_known: dict[int, tuple[tuple[Figure, ...], Outline]] = {}
"""By the identity of the figures, which are kept too: comparing them takes as long as measuring."""


def extent(piece: Piece) -> Rect:
    """A box that holds all of it."""
    known = _known.get(id(piece.figures))
    if known is None:
        if len(_known) > _KEPT:
            _known.clear()
        points = tuple(point for figure in piece.figures for point in _reach(figure))
        known = _known[id(piece.figures)] = piece.figures, Rect.around(points or ((0, 0),)).corners
    pose, corners = piece.pose, known[1]
    if pose.angle or pose.scale != 1:
        return Rect.around(tuple(place(pose, corner) for corner in corners))
    (left, top), _right, (right, bottom), _left = corners
    return Rect(left + pose.x, top + pose.y, right - left, bottom - top)


def _reach(figure: Figure) -> Outline:
    """Two opposite corners of a box that holds the figure."""
    match figure:
        case Shape() | Line():
            if not figure.points:
                return ()
            box = Rect.around(figure.points, figure.width)
        case Disc():
            box = Rect.around((figure.at,), figure.radius + figure.width)
        case Plate():
            box = Rect.around(figure.rect.corners, figure.width)
        case Sprite():
            box = figure.rect
        case _:  # A label stays upright however its piece is turned.
            width, height = figure.room or (len(figure.text) * figure.size, 1.4 * figure.size)
            box = Rect.around((figure.at,), hypot(width, height) / 2)
    return box[:2], (box.left + box.width, box.top + box.height)
