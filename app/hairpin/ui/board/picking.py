"""Which offer, or which piece, a point or an arrow key means."""

from collections.abc import Iterable, Sequence
from math import dist

from PySide6.QtCore import QPointF, Qt

from hairpin.api import Outline, Piece, Point, Pose, Scene, Tone, place
from hairpin.host.messages.updates import Offered
from hairpin.ui.board.painter import polygon


def anchor(offer: Offered) -> Point:
    assert offer.anchor, "only an offer with places has one"
    return offer.anchor


def offer_at(offers: Sequence[Offered], point: Point) -> Offered | None:
    hits = (o for o in offers if any(_contains(outline, point) for outline in o.places))
    return min(hits, key=lambda offer: dist(anchor(offer), point), default=None)


def piece_at(pieces: Iterable[Piece], point: Point) -> Piece | None:
    """The topmost piece whose outline holds the point."""
    for piece in sorted(pieces, key=lambda piece: piece.layer)[::-1]:
        if piece.outline:
            x, y, angle, scale = piece.pose
            own = place(Pose(0, 0, -angle, 1 / scale), (point[0] - x, point[1] - y))
            if _contains(piece.outline, own):
                return piece
    return None


def name_at(scene: Scene, point: Point) -> str:
    piece = piece_at(scene.pieces, point)
    return piece.name if piece else ""


def next_place(offers: Sequence[Offered], start: Offered | None, way: Point) -> Offered:
    """The nearest offer in a direction, with straight on preferred to off to a side.

    With no `start`, it is the advised one, or else the first that is safe.
    """
    if start is None:
        return min(
            offers, key=lambda o: (not o.marked, bool(o.refusal), o.tone is Tone.BAD, o.faint)
        )
    x, y = anchor(start)

    def ahead_and_aside(offer: Offered) -> Point:
        right, down = anchor(offer)[0] - x, anchor(offer)[1] - y
        return right * way[0] + down * way[1], abs(right * way[1] - down * way[0])

    onward = [offer for offer in offers if ahead_and_aside(offer)[0] > 1]
    return min(
        onward, key=lambda o: ahead_and_aside(o)[0] + 2 * ahead_and_aside(o)[1], default=start
    )


def _contains(outline: Outline, point: Point) -> bool:
    return polygon(outline).containsPoint(QPointF(*point), Qt.FillRule.OddEvenFill)
