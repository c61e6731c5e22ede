"""The board on the screen: it draws scenes, zooms and pans, and turns a click into an offer."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import reduce
from math import dist
from operator import attrgetter
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from hairpin.api import (
    Layer,
    Note,
    Piece,
    Point,
    Preview,
    Scene,
    bearing,
    turn_between,
)
from hairpin.host.messages.updates import Offered, Ring, Slider
from hairpin.ui.board import overlays, picking
from hairpin.ui.board.backdrop import Backdrop
from hairpin.ui.board.camera import Camera
from hairpin.ui.board.extents import extent
from hairpin.ui.board.framing import Framing
from hairpin.ui.board.painter import paint_piece
from hairpin.ui.board.stamps import Stamps
from hairpin.ui.board.transition import Instant
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import painting, panel, placed
from hairpin.ui.common.widgets import CONFIRM_KEYS, announce
from hairpin.words import _

_MOST_PLACES = 8
_SHARPEN_MILLISECONDS = 10
_layer = attrgetter("layer")
ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class _Painted(NamedTuple):
    """What the canvas shows. The `rest` is whatever has no small place of its own."""

    pieces: Sequence[Piece] = ()
    notes: Sequence[Note] = ()
    hint: str = ""
    rest: object = None


class Canvas(QWidget):
    """`pointed` and `clicked` carry the offer under the pointer, or None; `dialled`, an angle."""

    pointed = Signal(object)
    clicked = Signal(object)
    dialled = Signal(int)

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.camera = Camera()
        self.framing = Framing(self.camera, scene, self)
        self.offers: Sequence[Offered] = ()
        self.preview = Preview()
        self.hint = ""
        self.pinned: Sequence[Note] = ()
        self.spotlit = False
        self.subject: Point | None = None
        """Where the piece in question is."""
        self._marks: Sequence[Piece] = ()
        self._slider: Slider | None = None
        self._dialling = False
        self._backdrop = Backdrop(self, self.camera)
        self._stamps = Stamps()
        self._previews: dict[Offered, Preview] = {}
        self._forecasts: dict[Offered, tuple[str, Preview]] = {}
        self._singled_out: Offered | None = None
        self._under_pointer: Offered | None = None
        self._press: tuple[QPointF, Offered | None] | None = None
        self._dragged_from: QPointF | None = None
        self._lights: dict[tuple[Offered, bool, float], Piece] = {}
        self._painted, self._has_changed, self._sharpening = _Painted(), False, False
        self._rough = QRect()
        self._sharpener = QTimer(self, singleShot=True, interval=_SHARPEN_MILLISECONDS)
        self._sharpener.timeout.connect(self._sharpen)
        self.instant = Instant(())
        self.setAccessibleName(_("Board"))
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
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

    def show_offers(self, offers: Sequence[Offered], marks: Sequence[Piece] = ()) -> None:
        self._marks, self._slider, self._dialling = marks, None, False
        self.offers, self._under_pointer, self._previews, self.hint = offers, None, {}, ""
        self._forecasts, self._lights, self.pinned = {}, {}, ()
        if offers:
            self.framing.keep_in_view(self.scene, [o.anchor for o in offers if o.anchor])
        self.unsetCursor()
        self.single_out(None)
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

    def show_forecast(self, offer: Offered, risks: str, preview: Preview) -> None:
        described = self.hint == self._describe(offer)
        self._forecasts[offer] = risks, preview
        if described:
            self.hint = self._describe(offer)
        if offer is self._singled_out:
            self.single_out(offer)

    def show_preview(self, offer: Offered, preview: Preview) -> None:
        self._previews[offer] = preview
        if offer is self._singled_out:
            self.single_out(offer)

    def show_dial(self, slider: Slider, preview: Preview) -> None:
        self._slider, self.preview = slider, preview
        self._changed()

    @property
    def _dial(self) -> Ring | None:
        return self._slider.ring if self._slider else None

    def single_out(self, offer: Offered | None) -> None:
        """Show what one offer would do."""
        if self._dial:
            return
        offer = offer if offer in self.offers else None
        before, self._singled_out = (self._singled_out, self.preview), offer
        self.preview = self._previews.get(offer, Preview()) if offer else Preview()
        if offer and offer in self._forecasts:
            own, more = self.preview, self._forecasts[offer][1]
            self.preview = Preview(own.pieces + more.pieces, own.notes + more.notes)
        if before != (offer, self.preview):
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
            instant.flash,
            instant.streak,
            instant.flips,
            spotlit,
            self._slider,
        )
        now = _Painted(self._pieces(), (*self.pinned, *self.preview.notes), self.hint, rest)
        self._painted, view = now, QRectF(self.rect())
        self._stamps.keep_only(now.pieces)
        if now.rest != before.rest:
            self.update()
            return
        stale = [self._room_of(piece) for piece in _differing(before.pieces, now.pieces)]
        if now.notes != before.notes:
            for notes in (before.notes, now.notes):
                stale += (rect for _note, rect in overlays.place_notes(notes, self.camera, view))
        if now.hint != before.hint:
            stale += (overlays.place_hint(hint, view) for hint in (before.hint, now.hint) if hint)
        # Qt is slow to clip to many small places.
        for room in stale if len(stale) <= _MOST_PLACES else [reduce(QRectF.united, stale)]:
            self.update(room.toAlignedRect().adjusted(-3, -3, 3, 3))

    def _pieces(self) -> list[Piece]:
        """From the bottom up, with the lit places under the tokens."""
        pieces = sorted((*self.instant.pieces, *self._marks, *self.preview.pieces), key=_layer)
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

    def paintEvent(self, event: QPaintEvent) -> None:
        view, density = QRectF(self.rect()), self.devicePixelRatioF()
        with painting(self) as painter:
            self._backdrop.paint(painter)
            origin = (round(part * density) / density for part in self.camera.to_screen((0, 0)))
            with placed(painter, QPointF(*origin), 1 / density):
                self._paint_pieces(painter, self.camera.scale * density, event.rect())
            if self.spotlit and self.subject:
                overlays.paint_spotlight(painter, self.subject, self.camera, view)
            if self._slider and self._dial:
                overlays.paint_dial(painter, self._dial, self._slider, self.camera)
            overlays.paint_notes(painter, (*self.pinned, *self.preview.notes), self.camera, view)
            if self.instant.flash:
                overlays.paint_flash(painter, *self.instant.flash, self.camera, view)
            if self.instant.streak:
                overlays.paint_streak(painter, *self.instant.streak, self.camera)
            if self.hint:
                overlays.paint_hint(painter, self.hint, view)
            self._paint_frame(painter, view)
        if not self._stamps.are_sharp:
            self._rough |= event.rect()
            if self._backdrop.is_at_this_zoom:
                self._sharpener.start()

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
            panel(painter, view, 11, None, overlays.LIGHT, 3)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.framing.resized()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.0015 ** event.angleDelta().y(), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows go from one lit place to the next or, with Shift or with none, pan."""
        way, marked = ARROWS.get(Qt.Key(event.key())), self._singled_out
        places = [offer for offer in self.offers if offer.places]
        if way and places and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._mark(picking.next_place(places, marked if marked in places else None, way))
        elif way:
            self.camera.pan(-60 * way[0], -60 * way[1])
            self.update()
        elif event.key() in CONFIRM_KEYS and marked in places and not event.isAutoRepeat():
            self.clicked.emit(marked)
        else:
            event.ignore()

    def _mark(self, offer: Offered) -> None:
        self.single_out(offer)
        self.bring_into_view(picking.anchor(offer))
        self.hint = self._describe(offer)
        self.pointed.emit(offer)
        announce(self, self.hint)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._dialling = self._grabs_dial(event.position())
        if self._dialling:
            self._drag_dial(event.position())
        else:
            self._press = event.position(), self._offer_at(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if self._dialling:
            self._drag_dial(at)
            return
        if self._press is None:
            self._point_at(at)
            return
        start = self._dragged_from or self._press[0]
        if self._dragged_from or (at - start).manhattanLength() >= QApplication.startDragDistance():
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self.camera.pan(at.x() - start.x(), at.y() - start.y())
            self._dragged_from = at
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, dragged = self._press, self._dragged_from is not None
        self._press = self._dragged_from = None
        self._dialling = False
        self.unsetCursor()
        if press and not dragged and event.button() is Qt.MouseButton.LeftButton:
            # An offer counts only if it was there when the button went down, and still is.
            self.clicked.emit(press[1] if press[1] in self.offers else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def _point_at(self, at: QPointF | None) -> None:
        offer, hint = (
            (None, "")
            if at is None
            else (self._offer_at(at), picking.name_at(self.scene, self._on_table(at)))
        )
        if offer and not offer.quiet:
            hint = self._describe(offer)
        self.show_hint(hint)
        if offer is not self._under_pointer:
            self._under_pointer = offer
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if offer else Qt.CursorShape.ArrowCursor
            )
            self.pointed.emit(offer)

    def _offer_at(self, at: QPointF) -> Offered | None:
        return picking.offer_at(self.offers, self._on_table(at))

    def _on_table(self, at: QPointF) -> Point:
        return self.camera.to_table((at.x(), at.y()))

    def _grabs_dial(self, at: QPointF) -> bool:
        dial = self._dial
        return (
            dial is not None
            and dist(self._on_table(at), dial.at) < dial.radius + 24 / self.camera.scale
        )

    def _drag_dial(self, at: QPointF) -> None:
        assert self._dial
        self.dialled.emit(
            round(turn_between(self._dial.zero, bearing(self._dial.at, self._on_table(at))))
        )

    def _describe(self, offer: Offered) -> str:
        if offer.refusal and not offer.quiet:
            return offer.refusal.reason
        risks = self._forecasts[offer][0] if offer in self._forecasts else ""
        return " · ".join(filter(None, (offer.label, offer.detail, risks)))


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
