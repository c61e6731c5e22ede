"""A still picture with round corners, which is drawn again only when its room changes."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from hairpin.ui.common.drawing import painting
from hairpin.words import _


class Picture(QWidget):
    """`draw` is given the size that is wanted, in the screen's own pixels."""

    def __init__(self, draw: Callable[[QSize], QPixmap]) -> None:
        super().__init__()
        self._draw, self._picture = draw, QPixmap()
        self.setAccessibleName(_("Picture of the board"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(60, 40)

    def draw_again(self) -> None:
        self._picture = QPixmap()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        density = self.devicePixelRatioF()
        if self._picture.size() != self.size() * density:
            self._picture = self._draw(self.size() * density)
        brush = QBrush(self._picture)
        brush.setTransform(QTransform.fromScale(1 / density, 1 / density))
        with painting(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(brush)
            painter.drawRoundedRect(QRectF(self.rect()), 9, 9)
