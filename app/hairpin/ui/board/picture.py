"""A still picture of a board, for the home screen and the set-up page."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from hairpin.api import Rect, Scene
from hairpin.api.words import _
from hairpin.ui.board.painter import paint_scene
from hairpin.ui.common.drawing import painting


class BoardPicture(QWidget):
    """A `cropped` one gives up some of the scene to fill its room."""

    def __init__(self, scene: Scene, *, cropped: bool = False) -> None:
        super().__init__()
        self._cropped = cropped
        self.setAccessibleName(_("Picture of the board"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(60, 40)
        self.show_scene(scene)

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        self._picture = QPixmap()
        self.update()

    def _part(self) -> Rect:
        part = self.scene.focus or self.scene.bounds
        if not self._cropped:
            return part
        height = min(part.height, part.width * 1.1 * self.height() / self.width())
        return Rect.centred(part.width, height, part.centre)

    def paintEvent(self, event: QPaintEvent) -> None:
        density = self.devicePixelRatioF()
        if self._picture.size() != self.size() * density:
            self._picture = QPixmap(self.size() * density)
            with painting(self._picture) as painter:
                paint_scene(painter, self.scene, QRectF(self._picture.rect()), self._part())
        brush = QBrush(self._picture)
        brush.setTransform(QTransform.fromScale(1 / density, 1 / density))
        with painting(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(brush)
            painter.drawRoundedRect(QRectF(self.rect()), 9, 9)
