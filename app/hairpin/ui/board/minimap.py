"""The whole board in small, in a corner of a view that shows only part of it."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QMouseEvent, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from hairpin.api import Cue, Flash, Layer, Piece, Point, Showcase, Sprite
from hairpin.ui.board.overlays import LIGHT
from hairpin.ui.board.painter import paint_scene
from hairpin.ui.board.surface import Surface
from hairpin.ui.common.drawing import painting, panel
from hairpin.ui.common.widgets import set_tip
from hairpin.words import _

_SHARE = 0.035
"""Of the view's area."""
_MARGIN = 8
_CLEARANCE = 45
_WAIT_MILLISECONDS = 150


class Minimap(QWidget):
    """It keeps to a corner with no vehicle or lit place in it. A click on it looks there."""

    def __init__(self, canvas: Surface) -> None:
        super().__init__(canvas)
        self._canvas, self._corner = canvas, 0
        self._ground: tuple[object, QPixmap] = None, QPixmap()
        self._shown: object = None
        self._timer = QTimer(self, singleShot=True, interval=_WAIT_MILLISECONDS)
        self._timer.timeout.connect(self.follow)
        self.setAccessibleName(_("The whole board"))
        set_tip(self, _("The whole board. Click to look there, and press F to come back."))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()
        canvas.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Paint and not self._timer.isActive():
            self._timer.start()
        return False

    def follow(self) -> None:
        """It lags a little behind the board, so that it costs a click nothing."""
        canvas = self._canvas
        scene, view = canvas.scene, canvas.camera.in_view
        seen = QRectF(*view).intersected(QRectF(*scene.bounds))
        is_whole = seen.width() * seen.height() > 0.8 * scene.bounds.width * scene.bounds.height
        if (
            is_whole
            or canvas.spotlit
            or any(_is_large(cue) for cue, _share in canvas.instant.playing)
        ):
            self.hide()
            return
        if (
            shown := (view, scene, canvas.offers, canvas.subject)
        ) == self._shown and self.isVisible():
            return
        self._shown, aspect = shown, scene.bounds.width / scene.bounds.height
        height = (_SHARE * canvas.width() * canvas.height() / aspect) ** 0.5
        self._take_a_corner(QSize(round(height * aspect), round(height)))
        self._draw_the_ground()
        self.show()
        self.update()

    def _take_a_corner(self, size: QSize) -> None:
        canvas, corners = self._canvas, [QRect(QPoint(), size) for _each in range(3)]
        room = canvas.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        corners[0].moveTopLeft(room.topLeft())
        corners[1].moveTopRight(room.topRight())
        corners[2].moveBottomRight(room.bottomRight())  # The fourth has the hint.
        places = [piece.pose[:2] for piece in self._vehicles()]
        places += (offer.anchor for offer in canvas.offers if offer.anchor)
        places += [canvas.subject] * 3 if canvas.subject else []
        spots = [QPointF(*canvas.camera.to_screen(place)).toPoint() for place in places]

        def covered(index: int) -> tuple[int, bool]:
            near = corners[index].adjusted(-_CLEARANCE, -_CLEARANCE, _CLEARANCE, _CLEARANCE)
            return sum(map(near.contains, spots)), index != self._corner

        self._corner = min(range(len(corners)), key=covered)
        self.setGeometry(corners[self._corner])

    def _vehicles(self) -> list[Piece]:
        return [piece for piece in self._canvas.scene.pieces if piece.layer is Layer.VEHICLES]

    def _draw_the_ground(self) -> None:
        scene, density = self._canvas.scene, self.devicePixelRatioF()
        ground = replace(
            scene, pieces=tuple(p for p in scene.pieces if p.layer is Layer.GROUND), focus=None
        )
        if (look := (ground, self.size(), density)) != self._ground[0]:
            picture = QPixmap(self.size() * density)
            picture.setDevicePixelRatio(density)
            with painting(picture) as painter:
                paint_scene(painter, ground, QRectF(self.rect()))
            self._ground = look, picture

    def _on_the_map(self, point: Point) -> QPointF:
        left, top, width, _height = self._canvas.scene.bounds
        return QPointF(point[0] - left, point[1] - top) * (self.width() / width)

    def paintEvent(self, event: QPaintEvent) -> None:
        whole, view = QRectF(self.rect()), self._canvas.camera.in_view
        with painting(self) as painter:
            painter.drawPixmap(0, 0, self._ground[1])
            seen = QRectF(self._on_the_map(view.corners[0]), self._on_the_map(view.corners[2]))
            panel(painter, seen.intersected(whole), 2, QColor(255, 255, 255, 30), LIGHT, 2)
            for piece in self._vehicles():
                tint = next((f.tint for f in piece.figures if isinstance(f, Sprite)), "#ffffff")
                dot = QRectF(0, 0, 9, 9)
                dot.moveCenter(self._on_the_map(piece.pose[:2]))
                panel(painter, dot, 4.5, QColor(tint), QColor("#16181d"), 1.2)
            panel(painter, whole, 0, None, QColor("#16181d"), 1.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        camera = self._canvas.camera
        way = self._on_the_map(camera.in_view.centre) - event.position()
        way *= camera.scale * self._canvas.scene.bounds.width / self.width()
        view, bounds = camera.in_view, self._canvas.scene.bounds
        camera.pan(
            way.x() * (view.width < bounds.width), way.y() * (view.height < bounds.height * 0.95)
        )
        self._canvas.update()
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """The board under it has seen no press."""


def _is_large(cue: Cue) -> bool:
    return isinstance(cue, Showcase) or (isinstance(cue, Flash) and cue.large)
