"""The ground layer, kept as a picture, and drawn again in slices between the window's events.

A thread would not help: PySide holds Python's lock during every call to a painter.
"""

from collections.abc import Generator
from dataclasses import dataclass
from math import ceil, floor, isclose
from time import perf_counter

from PySide6.QtCore import QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from hairpin.api import Layer, Piece, Rect, Scene
from hairpin.ui.board.camera import Camera
from hairpin.ui.board.extents import extent
from hairpin.ui.board.painter import colour, paint_figures
from hairpin.ui.common.drawing import painting, placed

_MOST_PIXELS = 6_000_000
_SLICE_SECONDS = 0.003
_REST_MILLISECONDS = 90
"""How long the camera must rest before the ground is drawn for it."""
_BAND = 256
"""So many rows of pixels are filled at a time."""


@dataclass(frozen=True)
class _Sheet:
    picture: QPixmap
    area: Rect
    scale: float
    ground: tuple[Piece, ...]


class Backdrop:
    """Keeps the latest view, and the latest of the whole board to fill the edges meanwhile."""

    def __init__(self, canvas: QWidget, camera: Camera) -> None:
        self._canvas, self._camera = canvas, camera
        self._ground: tuple[Piece, ...] = ()
        self._cloth = "#000000"
        self._bounds = Rect(0, 0, 1, 1)
        self._latest: _Sheet | None = None
        self._whole: _Sheet | None = None
        self._painted: _Sheet | None = None
        self._drawing: Generator[None, None, None] | None = None
        self._timer = QTimer(canvas, singleShot=True)
        self._timer.timeout.connect(self._draw_a_slice)

    def lay(self, scene: Scene) -> None:
        """The old ground stays in view until the new one is drawn."""
        self._bounds = scene.bounds
        if scene.cloth != self._cloth:
            self._cloth, self._latest, self._whole = scene.cloth, None, None
            self._canvas.update()
        ground = tuple(piece for piece in scene.pieces if piece.layer is Layer.GROUND)
        if ground != self._ground:
            self._ground = ground
            self._timer.start(0)

    @property
    def scale(self) -> float:
        return self._latest.scale if self._latest else 1

    @property
    def is_at_this_zoom(self) -> bool:
        return self._latest is not None and isclose(self._latest.scale, self._wanted_scale)

    @property
    def is_sharp(self) -> bool:
        sheet = self._painted
        return bool(sheet and sheet.ground is self._ground and self._fills_the_view(sheet))

    def paint(self, painter: QPainter) -> None:
        if self._latest is None:
            self.stop()
            for _step in self._draw():
                pass
        assert self._latest
        sheet, camera, density = self._latest, self._camera, self._canvas.devicePixelRatioF()
        self._painted = sheet
        if not self._fills_the_view(sheet):
            painter.fillRect(painter.window(), colour(self._cloth))
        if self._whole and self._whole is not sheet and not self._fills_the_view(sheet):
            self._paint_roughly(painter, self._whole)
        if self.is_at_this_zoom:
            x, y = (round(part * density) for part in camera.to_screen(sheet.area[:2]))
            painter.drawPixmap(QPointF(x, y) / density, sheet.picture)
        else:
            self._paint_roughly(painter, sheet)
        if not self.is_sharp and not self._drawing:
            self._timer.start(_REST_MILLISECONDS if sheet.ground is self._ground else 0)

    def stop(self) -> None:
        self._timer.stop()
        if self._drawing:
            self._drawing.close()
        self._drawing = None

    @property
    def _wanted_scale(self) -> float:
        return self._camera.scale * self._canvas.devicePixelRatioF()

    def _fills_the_view(self, sheet: _Sheet) -> bool:
        corners = self._camera.in_view.corners
        return isclose(sheet.scale, self._wanted_scale) and all(map(sheet.area.holds, corners))

    def _paint_roughly(self, painter: QPainter, sheet: _Sheet) -> None:
        corner = QPointF(*self._camera.to_screen(sheet.area[:2]))
        size = sheet.picture.size().toSizeF() * self._camera.scale / sheet.scale
        painter.save()
        painter.setRenderHints(painter.renderHints(), on=False)
        painter.drawPixmap(QRectF(corner, size), sheet.picture, QRectF(sheet.picture.rect()))
        painter.restore()

    def _draw_a_slice(self) -> None:
        """A drawing is always finished, or a ground that keeps changing would never be shown."""
        if self._latest is None or (self.is_sharp and not self._drawing):
            return
        self._drawing = self._drawing or self._draw()
        deadline = perf_counter() + _SLICE_SECONDS
        for _step in self._drawing:
            if perf_counter() > deadline:
                self._timer.start(0)
                return
        self._drawing = None
        self._canvas.update()

    def _draw(self) -> Generator[None, None, None]:
        """Draw the whole board if that is not too large, so that panning stays sharp."""
        ground, scale, in_view = self._ground, self._wanted_scale, self._camera.in_view
        area = Rect.around(in_view.corners + self._bounds.corners)
        whole = area.width * area.height * scale**2 < _MOST_PIXELS
        area = area if whole else in_view
        # Every sheet of one scale is on the same grid of pixels, so none shifts the board.
        left, top = floor(area.left * scale) - 1, floor(area.top * scale) - 1
        picture = QPixmap(ceil(area.width * scale) + 3, ceil(area.height * scale) + 3)
        area = Rect(left / scale, top / scale, picture.width() / scale, picture.height() / scale)
        with painting(picture) as painter:
            for row in range(0, picture.height(), _BAND):
                painter.fillRect(0, row, picture.width(), _BAND, colour(self._cloth))
                yield
            painter.translate(-left, -top)
            painter.scale(scale, scale)
            for piece in ground:
                if whole or QRectF(*extent(piece)).intersects(QRectF(*area)):
                    yield from _paint_piece(painter, piece)
        picture.setDevicePixelRatio(self._canvas.devicePixelRatioF())
        self._latest = _Sheet(picture, area, scale, ground)
        if whole or (self._whole and self._whole.ground is not ground):
            self._whole = self._latest if whole else None


def _paint_piece(painter: QPainter, piece: Piece) -> Generator[None, None, None]:
    x, y, angle, scale = piece.pose
    with placed(painter, QPointF(x, y), scale, angle):
        painter.setOpacity(piece.opacity)
        for figure in piece.figures:
            paint_figures(painter, (figure,), angle)
            yield
