"""The ground layer, drawn once for each zoom and kept as a picture."""

from dataclasses import dataclass
from math import ceil, floor, isclose

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from hairpin.api import Layer, Piece, Rect, Scene
from hairpin.ui.board.camera import Camera
from hairpin.ui.board.painter import colour, paint_pieces
from hairpin.ui.common.drawing import painting, placed

_MOST_PIXELS = 9_000_000


@dataclass(frozen=True)
class _Sheet:
    picture: QPixmap
    area: Rect
    scale: float


class Backdrop:
    """Keeps the latest view, and the latest of the whole board to fill the edges meanwhile."""

    def __init__(self) -> None:
        self._ground: tuple[Piece, ...] = ()
        self._cloth = "#000000"
        self._bounds = Rect(0, 0, 1, 1)
        self._latest: _Sheet | None = None
        self._whole: _Sheet | None = None

    def lay(self, scene: Scene) -> None:
        self._bounds = scene.bounds
        ground = tuple(piece for piece in scene.pieces if piece.layer is Layer.GROUND)
        if (ground, scene.cloth) != (self._ground, self._cloth):
            self._ground, self._cloth = ground, scene.cloth
            self._latest = self._whole = None

    @property
    def scale(self) -> float:
        return self._latest.scale if self._latest else 1

    def is_drawn_at(self, scale: float) -> bool:
        return self._latest is not None and isclose(self._latest.scale, scale)

    def is_sharp(self, camera: Camera, density: float) -> bool:
        sheet = self._latest
        if sheet is None or not self.is_drawn_at(camera.scale * density):
            return False
        return all(map(sheet.area.holds, camera.in_view.corners))

    def redraw(self, camera: Camera, density: float) -> None:
        """Draw the whole board if that is not too large, so that panning stays sharp."""
        scale = camera.scale * density
        area = Rect.around(camera.in_view.corners + self._bounds.corners)
        whole = area.width * area.height * scale**2 < _MOST_PIXELS
        area = area if whole else camera.in_view
        # Every sheet of one scale is on the same grid of pixels, so none shifts the board.
        left, top = floor(area.left * scale) - 1, floor(area.top * scale) - 1
        picture = QPixmap(ceil(area.width * scale) + 3, ceil(area.height * scale) + 3)
        picture.fill(colour(self._cloth))
        with painting(picture) as painter, placed(painter, QPointF(-left, -top), scale):
            paint_pieces(painter, self._ground)
        area = Rect(left / scale, top / scale, picture.width() / scale, picture.height() / scale)
        picture.setDevicePixelRatio(density)
        self._latest = _Sheet(picture, area, scale)
        if whole:
            self._whole = self._latest

    def paint(self, painter: QPainter, camera: Camera, density: float) -> None:
        if self._latest is None:
            self.redraw(camera, density)
        assert self._latest
        sharp = self.is_sharp(camera, density)
        if sharp or (self._whole is self._latest and self.is_drawn_at(camera.scale * density)):
            if not sharp:
                painter.fillRect(painter.window(), colour(self._cloth))
            x, y = (round(part * density) for part in camera.to_screen(self._latest.area[:2]))
            painter.drawPixmap(QPointF(x, y) / density, self._latest.picture)
            return
        painter.save()
        painter.setRenderHints(painter.renderHints(), on=False)
        painter.fillRect(painter.window(), colour(self._cloth))
        for sheet in (self._whole if self._whole is not self._latest else None, self._latest):
            if sheet:
                corner = QPointF(*camera.to_screen(sheet.area[:2]))
                size = sheet.picture.size().toSizeF() * camera.scale / sheet.scale
                painter.drawPixmap(
                    QRectF(corner, size), sheet.picture, QRectF(sheet.picture.rect())
                )
        painter.restore()
