"""The board on the screen: it draws scenes, zooms and pans, and turns a click into an offer."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from hairpin.api import Layer, Offer, Outline, Point, Pose, Preview, Scene, place
from hairpin.api.words import _
from hairpin.ui import theme
from hairpin.ui.board import overlays
from hairpin.ui.board.backdrop import Backdrop
from hairpin.ui.board.camera import Camera
from hairpin.ui.board.painter import paint_piece, polygon
from hairpin.ui.board.transition import Instant
from hairpin.ui.drawing import painting, panel, placed

_ARROWS = {
    Qt.Key.Key_Left: (60, 0),
    Qt.Key.Key_Right: (-60, 0),
    Qt.Key.Key_Up: (0, 60),
    Qt.Key.Key_Down: (0, -60),
}


class Canvas(QWidget):
    """`pointed` and `clicked` carry the offer under the pointer, or None."""

    pointed = Signal(object)
    clicked = Signal(object)

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.camera = Camera()
        self.offers: Sequence[Offer] = ()
        self.preview = Preview()
        self.hint = ""
        self._backdrop = Backdrop()
        self._singled_out: Offer | None = None
        self._under_pointer: Offer | None = None
        self._press: tuple[QPointF, Offer | None] | None = None
        self._dragged_from: QPointF | None = None
        self._sharpen = QTimer(self, singleShot=True, interval=90)
        self._sharpen.timeout.connect(self._redraw_ground)
        self.setAccessibleName(_("Board"))
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(320, 200)
        self.show_scene(scene)

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        self._backdrop.lay(scene)
        self.show_instant(Instant.of(scene))
        vehicles = (piece.name for piece in scene.pieces if piece.layer >= Layer.VEHICLES)
        self.setAccessibleDescription(". ".join(filter(None, vehicles)))

    def show_instant(self, instant: Instant) -> None:
        self.instant = instant
        self.camera.frame(instant.bounds, self.width(), self.height())
        if instant.action:
            self.camera.follow(instant.action, 0.25)
        self.update()

    def show_offers(self, offers: Sequence[Offer]) -> None:
        self.offers, self._under_pointer = offers, None
        self.unsetCursor()
        self.single_out(None)

    def single_out(self, offer: Offer | None) -> None:
        """Show what one offer would do."""
        self._singled_out = offer
        self.preview = offer.preview() if offer and not offer.refusal else Preview()
        self.update()

    def bring_into_view(self, point: Point) -> None:
        self.camera.follow(point)
        self.update()

    def zoom(self, factor: float, at: QPointF | None = None) -> None:
        at = QRectF(self.rect()).center() if at is None else at
        self.camera.zoom(factor, (at.x(), at.y()))
        self.update()

    def fit(self) -> None:
        self.camera.fit()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        view, density = QRectF(self.rect()), self.devicePixelRatioF()
        with painting(self) as painter:
            self._backdrop.paint(painter, self.camera, density)
            with placed(painter, QPointF(*self.camera.to_screen((0, 0))), self.camera.scale):
                self._paint_pieces(painter)
            overlays.paint_notes(painter, self.preview.notes, self.camera, view)
            if self.instant.flash:
                overlays.paint_flash(painter, *self.instant.flash, self.camera, view)
            if self.hint:
                overlays.paint_hint(painter, self.hint, view)
            self._paint_frame(painter, view)
        if not self._backdrop.is_sharp(self.camera, density):
            self._sharpen.start()

    def _paint_pieces(self, painter: QPainter) -> None:
        pieces = sorted((*self.instant.pieces, *self.preview.pieces), key=lambda piece: piece.layer)
        below = sum(piece.layer < Layer.VEHICLES for piece in pieces)
        for piece in pieces[:below]:
            paint_piece(painter, piece, self.instant.flips.get(piece.id, 1))
        for offer in self.offers:
            if not offer.quiet and not offer.refusal:
                self._light(painter, offer)
        for piece in pieces[below:]:
            paint_piece(painter, piece, self.instant.flips.get(piece.id, 1))

    def _light(self, painter: QPainter, offer: Offer) -> None:
        singled_out = offer is self._singled_out
        glow = QColor(overlays.LIGHT)
        glow.setAlpha(105 if singled_out else 45)
        painter.setBrush(glow)
        painter.setPen(QPen(overlays.LIGHT, (3.5 if singled_out else 2) / self.camera.scale))
        for outline in offer.places:
            painter.drawPolygon(polygon(outline))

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
        self.camera.frame(self.instant.bounds, self.width(), self.height())

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.0015 ** event.angleDelta().y(), event.position())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if shift := _ARROWS.get(Qt.Key(event.key())):
            self.camera.pan(*shift)
            self.update()
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._press = event.position(), self._offer_at(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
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
        self.unsetCursor()
        if press and not dragged and event.button() is Qt.MouseButton.LeftButton:
            # An offer counts only if it was there when the button went down, and still is.
            self.clicked.emit(press[1] if any(press[1] is o for o in self.offers) else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def _point_at(self, at: QPointF | None) -> None:
        offer, hint = (None, "") if at is None else (self._offer_at(at), self._name_at(at))
        if offer and not offer.quiet:
            hint = " · ".join(filter(None, (offer.label, offer.detail)))
            hint = offer.refusal.reason if offer.refusal else hint
        if hint != self.hint:
            self.hint = hint
            self.update()
        if offer is not self._under_pointer:
            self._under_pointer = offer
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if offer else Qt.CursorShape.ArrowCursor
            )
            self.pointed.emit(offer)

    def _offer_at(self, at: QPointF) -> Offer | None:
        point = self.camera.to_table((at.x(), at.y()))
        hits = (o for o in self.offers if any(_contains(outline, point) for outline in o.places))
        return next(hits, None)

    def _name_at(self, at: QPointF) -> str:
        point = self.camera.to_table((at.x(), at.y()))
        for piece in sorted(self.scene.pieces, key=lambda piece: piece.layer)[::-1]:
            x, y, angle, scale = piece.pose
            own = place(Pose(0, 0, -angle, 1 / scale), (point[0] - x, point[1] - y))
            if piece.outline and _contains(piece.outline, own):
                return piece.name
        return ""


def _contains(outline: Outline, point: Point) -> bool:
    return polygon(outline).containsPoint(QPointF(*point), Qt.FillRule.OddEvenFill)
