"""The board on the screen: it draws scenes, zooms and pans, and turns a click into an offer."""

from collections.abc import Sequence
from math import dist

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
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
from hairpin.ui.board.framing import Framing
from hairpin.ui.board.painter import paint_piece
from hairpin.ui.board.stamps import Stamps
from hairpin.ui.board.transition import Instant
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import painting, panel, placed
from hairpin.ui.common.widgets import CONFIRM_KEYS, announce
from hairpin.words import _

ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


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
        self._backdrop = Backdrop()
        self._stamps = Stamps()
        self._previews: dict[Offered, Preview] = {}
        self._forecasts: dict[Offered, tuple[str, Preview]] = {}
        self._singled_out: Offered | None = None
        self._under_pointer: Offered | None = None
        self._press: tuple[QPointF, Offered | None] | None = None
        self._dragged_from: QPointF | None = None
        self._sharpen = QTimer(self, singleShot=True, interval=90)
        self._sharpen.timeout.connect(self._redraw_ground)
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
        self.update()

    def show_offers(self, offers: Sequence[Offered], marks: Sequence[Piece] = ()) -> None:
        self._marks, self._slider, self._dialling = marks, None, False
        self.offers, self._under_pointer, self._previews, self.hint = offers, None, {}, ""
        self._forecasts, self.pinned = {}, ()
        if offers:
            self.framing.keep_in_view(self.scene, [o.anchor for o in offers if o.anchor])
        self.unsetCursor()
        self.single_out(None)
        self.update()

    def show_marks(self, marks: Sequence[Piece]) -> None:
        self._marks = marks
        self.update()

    def pin(self, notes: Sequence[Note]) -> None:
        """Notes that stay until the offers change, whatever is previewed."""
        self.pinned = notes
        self.update()

    def show_hint(self, hint: str) -> None:
        if hint != self.hint:
            self.hint = hint
            self.update()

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
        self.update()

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
            self.update()

    def bring_into_view(self, point: Point) -> None:
        self.subject = point
        self.camera.follow(point)
        self.update()

    def zoom(self, factor: float, at: QPointF | None = None) -> None:
        at = QRectF(self.rect()).center() if at is None else at
        self.camera.zoom(factor, (at.x(), at.y()))
        self.update()

    def fit(self) -> None:
        self.hint = ""
        self.framing.fit()

    def paintEvent(self, event: QPaintEvent) -> None:
        view, density = QRectF(self.rect()), self.devicePixelRatioF()
        with painting(self) as painter:
            self._backdrop.paint(painter, self.camera, density)
            origin = (round(part * density) / density for part in self.camera.to_screen((0, 0)))
            with placed(painter, QPointF(*origin), 1 / density):
                self._paint_pieces(painter, self.camera.scale * density)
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
        if not self._backdrop.is_sharp(self.camera, density):
            self._sharpen.start()

    def _paint_pieces(self, painter: QPainter, scale: float) -> None:
        pieces = sorted(
            (*self.instant.pieces, *self._marks, *self.preview.pieces),
            key=lambda piece: piece.layer,
        )
        roughly = not self._backdrop.is_drawn_at(scale)

        def paint(piece: Piece) -> None:
            if piece.id in self.instant.flips:
                with placed(painter, QPointF(), scale):
                    paint_piece(painter, piece, self.instant.flips[piece.id])
            else:
                self._stamps.paint(painter, piece, scale, roughly=roughly)

        below = sum(piece.layer < Layer.TOKENS for piece in pieces)
        for piece in pieces[:below]:
            paint(piece)
        for index, offer in enumerate(self.offers):
            if offer.places and not offer.quiet and not offer.refusal:
                marked = offer is self._singled_out
                weight = self._backdrop.scale / self.devicePixelRatioF()
                paint(overlays.light_for(offer, f"offer-{index}", weight, marked=marked))
        for piece in pieces[below:]:
            paint(piece)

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

    def _redraw_ground(self) -> None:
        self._backdrop.redraw(self.camera, self.devicePixelRatioF())
        self.update()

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
