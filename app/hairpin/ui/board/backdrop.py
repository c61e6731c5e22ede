"""The ground layer, drawn once for each zoom and kept as a picture."""

from dataclasses import dataclass
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from hairpin.api import Layer, Piece, Rect, Scene
from hairpin.ui.board.camera import Camera
from hairpin.ui.board.painter import colour, paint_pieces
from hairpin.ui.drawing import painting


@dataclass(frozen=True)
class _Sheet:
    picture: QPixmap
    area: Rect
    scale: float


class Backdrop:
    """Keeps the latest view, and the fitted one to fill the edges while the camera is moving."""

    def __init__(self) -> None:
        self._ground: tuple[Piece, ...] = ()
        self._cloth = "#000000"
        self._latest: _Sheet | None = None
        self._fitted: _Sheet | None = None

    def lay(self, scene: Scene) -> None:
        ground = tuple(piece for piece in scene.pieces if piece.layer is Layer.GROUND)
        if (ground, scene.cloth) != (self._ground, self._cloth):
            self._ground, self._cloth = ground, scene.cloth
            self._latest = self._fitted = None

    def is_sharp(self, camera: Camera, density: float) -> bool:
        sheet = self._latest
        return sheet is not None and (sheet.area, sheet.scale) == (
            camera.in_view,
            camera.scale * density,
        )

    def redraw(self, camera: Camera, density: float) -> None:
        area, scale = camera.in_view, camera.scale * density
        picture = QPixmap(ceil(area.width * scale), ceil(area.height * scale))
        picture.fill(colour(self._cloth))
        with painting(picture) as painter:
            painter.scale(scale, scale)
            painter.translate(-area.left, -area.top)
            paint_pieces(painter, self._ground)
        picture.setDevicePixelRatio(density)
        self._latest = _Sheet(picture, area, scale)
        if camera.fitted:
            self._fitted = self._latest

    def paint(self, painter: QPainter, camera: Camera, density: float) -> None:
        if self._latest is None:
            self.redraw(camera, density)
        assert self._latest
        if self.is_sharp(camera, density):
            painter.drawPixmap(0, 0, self._latest.picture)
            return
        painter.save()
        painter.setRenderHints(painter.renderHints(), on=False)
        painter.fillRect(painter.window(), colour(self._cloth))
        for sheet in (self._fitted if self._fitted is not self._latest else None, self._latest):
            if sheet:
                corner = QPointF(*camera.to_screen(sheet.area[:2]))
                size = sheet.picture.size().toSizeF() * camera.scale / sheet.scale
                painter.drawPixmap(
                    QRectF(corner, size), sheet.picture, QRectF(sheet.picture.rect())
                )
        painter.restore()
