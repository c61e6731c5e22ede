"""Our canvas against `QGraphicsView`, on the same scenes, with each piece as a cached item."""

from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QGraphicsView

from hairpin.api import Layer, Pose
from hairpin.ui.board.canvas import Canvas
from hairpin.ui.board.extents import extent
from hairpin.ui.board.painter import paint_figures
from hairpin.ui.board.transition import Instant
from tests.benchmarks.window import BUSIEST, busiest, hands, painted, spread

_SIZE = (1500, 900)


class _Item(QGraphicsItem):
    def __init__(self, piece):
        super().__init__()
        self.piece, self.box = piece, QRectF(*extent(replace(piece, pose=Pose())))
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setZValue(piece.layer)
        self.setOpacity(piece.opacity)
        self.put(piece.pose)

    def put(self, pose):
        self.setPos(pose.x, pose.y)
        self.setRotation(pose.angle)
        self.setScale(pose.scale)

    def boundingRect(self):  # noqa: N802
        return self.box

    def paint(self, painter, option, widget):
        paint_figures(painter, self.piece.figures, self.rotation())


def _graphics_view(scene, moving):
    view = QGraphicsView()
    view.setScene(QGraphicsScene(QRectF(*scene.bounds).adjusted(-999, -999, 999, 999), view))
    view.setBackgroundBrush(QColor(scene.cloth))
    view.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    items = {piece.id: _Item(piece) for piece in scene.pieces}
    for item in items.values():
        view.scene().addItem(item)
    _show(view)
    view.fitInView(QRectF(*scene.focus or scene.bounds), Qt.AspectRatioMode.KeepAspectRatio)
    bar = view.horizontalScrollBar()
    return (
        view,
        items[moving.id].put,
        lambda: bar.setValue(bar.value() + 3),
        lambda factor: view.scale(factor, factor),
    )


def _canvas(scene, moving):
    canvas = Canvas(scene)
    _show(canvas)
    others = [piece for piece in Instant.of(scene).pieces if piece is not moving]
    return (
        canvas,
        lambda pose: canvas.show_instant(Instant([*others, replace(moving, pose=pose)])),
        lambda: (canvas.camera.pan(-3, 0), canvas.update()),
        canvas.zoom,
    )


def _show(widget):
    widget.resize(*_SIZE)
    widget.show()
    QTest.qWaitForWindowExposed(widget)


def canvases():
    hands()
    for name in BUSIEST:
        game = busiest(name, 100)
        scene = game.setup.view().scene(game.position)
        moving = next(piece for piece in scene.pieces if piece.layer is Layer.VEHICLES)
        x, y, angle, scale = moving.pose
        for title, make in (("ours", _canvas), ("QGraphicsView", _graphics_view)):
            widget, move, pan, zoom = make(scene, moving)
            QTest.qWait(500)
            moves = [painted(move, Pose(x + n, y, angle + n, scale)) for n in range(60)]
            pans = [painted(pan) for _ in range(60)]
            zooms = [painted(zoom, 1.1 if n // 6 % 2 == 0 else 1 / 1.1) for n in range(36)]
            widget.close()
            kinds = {"moving": moves, "panning": pans, "zooming": zooms}
            print(f"{name}, {title}: " + "; ".join(spread(*kind) for kind in kinds.items()))
