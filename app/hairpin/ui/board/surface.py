"""Draws a scene and all that is laid over it, and repaints only what has changed."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import reduce
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QHideEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from hairpin.api import (
    Layer,
    Note,
    Piece,
    Point,
    Preview,
    Rect,
    Scene,
)
from hairpin.host.messages.updates import Offered, Ring, Slider
from hairpin.ui.board import overlays
from hairpin.ui.board.backdrop import Backdrop
from hairpin.ui.board.camera import Camera
from hairpin.ui.board.effects import paint_puff
from hairpin.ui.board.extents import extent
from hairpin.ui.board.framing import Framing
from hairpin.ui.board.painter import paint_piece
from hairpin.ui.board.stamps import Stamps
from hairpin.ui.board.transition import Instant
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import painting, panel, placed
from hairpin.words import _

_MOST_PLACES = 8
_SHARPEN_MILLISECONDS = 10
_layer = attrgetter("layer")


class _Painted(NamedTuple):
    """What the canvas shows. The `rest` is whatever has no small place of its own."""

    pieces: Sequence[Piece] = ()
    notes: Sequence[tuple[Note, QRectF]] = ()
    hint: str = ""
    rest: object = None


class Surface(QWidget):
    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.camera = Camera()
        self.framing = Framing(self.camera, scene, self)
        self.instant = Instant(())
        self.offers: Sequence[Offered] = ()
        self.preview = Preview()
        self.hint = ""
        self.pinned: Sequence[Note] = ()
        self.spotlit = False
        self.subject: Point | None = None
        """Where the piece in question is."""
        self.is_labelled = False
        """Whether the scene has labels of its own, which notes would cover."""
        self.lit: Rect | None = None
        """What a spotlight is to show in its place."""
        self._marks: Sequence[Piece] = ()
        self._slider: Slider | None = None
        self._singled_out: Offered | None = None
        self._lights: dict[tuple[Offered, bool, float], Piece] = {}
        self._backdrop = Backdrop(self, self.camera)
        self._stamps = Stamps()
        self._painted, self._has_changed = _Painted(), False
        self._rough, self._sharpening = QRect(), False
        """The part that was last painted in a hurry, and whether the next paint is to mend it."""
        self._sharpener = QTimer(self, singleShot=True, interval=_SHARPEN_MILLISECONDS)
        self._sharpener.timeout.connect(self._sharpen)
        self.setAccessibleName(_("Board"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(320, 200)
        self.show_scene(scene)

    def show_scene(self, scene: Scene, action: Sequence[Point] = ()) -> None:
        """`action` is the places to have in view, beside the scene's focus."""
        self.scene = scene
        self.framing.keep_in_view(scene, action)
        self._backdrop.lay(scene)
        self.show_instant(Instant.of(scene))
        vehicles = (piece.name for piece in scene.pieces if piece.layer >= Layer.VEHICLES)
        self.setAccessibleDescription(". ".join(filter(None, vehicles)))

    def show_instant(self, instant: Instant) -> None:
        self.instant = instant
        if instant.action:
            self.subject = instant.action
            self.camera.follow(instant.action, 0.5)
        self._changed()

    def show_marks(self, marks: Sequence[Piece]) -> None:
        self._marks = marks
        self._changed()

    def pin(self, notes: Sequence[Note]) -> None:
        """Notes that stay until the offers change, whatever is previewed."""
        self.pinned = notes
        self._changed()

    def show_hint(self, hint: str) -> None:
        if hint != self.hint:
            self.hint = hint
            self._changed()

    def bring_into_view(self, point: Point) -> None:
        self.subject = point
        self.camera.follow(point)
        self._changed()

    def zoom(self, factor: float, at: QPointF | None = None) -> None:
        at = QRectF(self.rect()).center() if at is None else at
        self.camera.zoom(factor, (at.x(), at.y()))
        self._changed()

    def fit(self) -> None:
        self.hint = ""
        self.framing.fit()

    @property
    def is_sharp(self) -> bool:
        """Whether all that is drawn in idle time has been."""
        is_waiting = self._sharpening or self._has_changed or not self._rough.isNull()
        return self._backdrop.is_sharp and not is_waiting

    def hideEvent(self, event: QHideEvent) -> None:
        self._backdrop.stop()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.framing.resized()

    def paintEvent(self, event: QPaintEvent) -> None:
        view, density = QRectF(self.rect()), self.devicePixelRatioF()
        with painting(self) as painter:
            self._backdrop.paint(painter)
            origin = (round(part * density) / density for part in self.camera.to_screen((0, 0)))
            with placed(painter, QPointF(*origin), 1 / density):
                self._paint_pieces(painter, self.camera.scale * density, event.rect())
            if self.spotlit and (lit := self.lit or (self.subject and Rect(*self.subject, 0, 0))):
                overlays.paint_spotlight(painter, lit, self.camera, view)
            if self._slider and self._dial:
                overlays.paint_dial(painter, self._dial, self._slider, self.camera)
            for puff in self.instant.puffs:
                paint_puff(painter, puff, self.camera)
            overlays.paint_notes(
                painter, self._placed(self._notes, self.instant.pieces), self.camera
            )
            for cue, share in self.instant.playing:
                overlays.paint_cue(painter, cue, share, self.camera, view)
            if self.hint:
                overlays.paint_hint(painter, self.hint, view)
            self._paint_frame(painter, view)
        if not self._stamps.are_sharp:
            self._rough |= event.rect()
            if self._backdrop.is_at_this_zoom:
                self._sharpener.start()

    @property
    def _dial(self) -> Ring | None:
        return self._slider.ring if self._slider else None

    @property
    def _notes(self) -> tuple[Note, ...]:
        return () if self.is_labelled else (*self.pinned, *self.preview.notes)

    def _placed(self, notes: Sequence[Note], pieces: Sequence[Piece]) -> list[tuple[Note, QRectF]]:
        """Off the vehicles and tokens, and off the ghosts of where vehicles would end."""
        if not notes:
            return []
        bodies = [
            self._room_of(piece)
            for piece in (*pieces, *self.preview.pieces)
            if piece.layer is Layer.VEHICLES
            or (piece.layer is Layer.TOKENS and piece.outline)
            or piece.id.startswith("ghost")
        ]
        return overlays.place_notes(notes, self.camera, QRectF(self.rect()), bodies)

    def _changed(self) -> None:
        """One click makes many changes, which are gathered up before the next paint."""
        if not self._has_changed:
            self._has_changed = True
            QTimer.singleShot(0, self, self._repaint_changes)

    def _repaint_changes(self) -> None:
        self._has_changed = False
        instant, before = self.instant, self._painted
        spotlit = self.subject if self.spotlit else None
        rest = (
            self.camera.in_view,
            instant.playing,
            instant.puffs,
            instant.flips,
            spotlit,
            self._slider,
        )
        now = _Painted(self._pieces(), self._placed(self._notes, instant.pieces), self.hint, rest)
        self._painted, view = now, QRectF(self.rect())
        self._stamps.keep_only(now.pieces)
        if now.rest != before.rest:
            self.update()
            return
        stale = [self._room_of(piece) for piece in _differing(before.pieces, now.pieces)]
        if now.notes != before.notes:
            for note, rect in (*before.notes, *now.notes):
                joined = QRectF(*self.camera.to_screen(note.about), 1, 1) if note.about else rect
                stale.append(rect.united(joined))
        if now.hint != before.hint:
            stale += (overlays.place_hint(hint, view) for hint in (before.hint, now.hint) if hint)
        # Qt is slow to clip to many small places.
        for room in stale if len(stale) <= _MOST_PLACES else [reduce(QRectF.united, stale)]:
            self.update(room.toAlignedRect().adjusted(-3, -3, 3, 3))

    def _previewed(self) -> Sequence[Piece]:
        """In a labelled scene, no ghost stands on a token, which a label may be about."""
        if not self.is_labelled:
            return self.preview.pieces
        tokens = [p.pose[:2] for p in self.instant.pieces if p.layer is Layer.TOKENS and p.name]
        return [
            piece
            for piece in self.preview.pieces
            if not (piece.id.startswith("ghost") and piece.pose[:2] in tokens)
        ]

    def _pieces(self) -> list[Piece]:
        """From the bottom up, with the lit places under the tokens."""
        pieces = sorted((*self.instant.pieces, *self._marks, *self._previewed()), key=_layer)
        below = bisect_left(pieces, Layer.TOKENS, key=_layer)
        weight = self._backdrop.scale / self.devicePixelRatioF()
        lights = []
        for offer in self.offers:
            if offer.places and not offer.quiet and not offer.refusal:
                marked = offer is self._singled_out
                if (key := (offer, marked, weight)) not in self._lights:
                    self._lights[key] = overlays.light_for(offer, weight, marked=marked)
                lights.append(self._lights[key])
        return [*pieces[:below], *lights, *pieces[below:]]

    def _room_of(self, piece: Piece) -> QRectF:
        box, scale = extent(piece), self.camera.scale
        return QRectF(*self.camera.to_screen(box[:2]), box.width * scale, box.height * scale)

    def _sharpen(self) -> None:
        self._sharpening = True
        self.update(self._rough)
        self._rough = QRect()

    def _paint_pieces(self, painter: QPainter, scale: float, stale: QRect) -> None:
        self._stamps.begin(sharpening=self._sharpening and self._backdrop.is_at_this_zoom)
        self._sharpening = False
        room = stale.adjusted(-3, -3, 3, 3)
        left, top = self.camera.to_table((room.left(), room.top()))
        right, bottom = self.camera.to_table((room.right(), room.bottom()))
        for piece in self._pieces():
            x, y, width, height = box = extent(piece)
            if x > right or y > bottom or x + width < left or y + height < top:
                continue
            if piece.id in self.instant.flips:
                with placed(painter, QPointF(), scale):
                    paint_piece(painter, piece, self.instant.flips[piece.id])
            else:
                self._stamps.paint(painter, piece, box, scale)

    def _paint_frame(self, painter: QPainter, view: QRectF) -> None:
        # Only the corners are filled: a mask over the whole board would cost milliseconds.
        for corner, right, down in (
            (view.topLeft(), 1, 1),
            (view.topRight(), -1, 1),
            (view.bottomLeft(), 1, -1),
            (view.bottomRight(), -1, -1),
        ):
            notch = QPainterPath(corner)
            notch.lineTo(corner + QPointF(14 * right, 0))
            notch.quadTo(corner, corner + QPointF(0, 14 * down))
            painter.fillPath(notch, theme.colours().window)
        if self.hasFocus():
            panel(painter, view, 11, None, overlays.LIGHT, 6)
            panel(painter, view, 11, None, theme.colours().focus, 3)


def _differing(before: Sequence[Piece], now: Sequence[Piece]) -> list[Piece]:
    """The pieces of each that are not in the other, or that lie in another order."""
    old, new = ({(piece.id, piece.pose): piece for piece in pieces} for pieces in (before, now))
    if [name for name in old if name in new] != [name for name in new if name in old]:
        return [*before, *now]
    return [
        piece
        for pieces, others in ((before, new), (now, old))
        for piece in pieces
        if (other := others.get((piece.id, piece.pose))) is not piece and other != piece
    ]
