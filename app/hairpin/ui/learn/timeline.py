"""A game from start to finish as a slider, with its notable moments marked."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QSlider

from hairpin.host.messages.updates import Mark
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import painting, panel
from hairpin.ui.common.widgets import set_tip
from hairpin.words import _

_INSET = 11
"""Half of the handle."""


class Timeline(QSlider):
    def __init__(self, colours: Sequence[str], captioned: Collection[int]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.marks: Sequence[Mark] = ()
        self.captioned, self._colours = captioned, colours
        self.setFixedHeight(44)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(_("Timeline"))

    def show_game(self, steps: int, marks: Sequence[Mark]) -> None:
        self.marks = marks
        self.setRange(0, steps)

    def x_of(self, step: int) -> float:
        return _INSET + (self.width() - 2 * _INSET) * step / max(self.maximum(), 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        mark = self._mark_at(event.position())
        self.setValue(mark.step if mark else self._step_at(event.position().x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self.setValue(self._step_at(event.position().x()))
        mark = self._mark_at(event.position())
        set_tip(self, mark.text if mark else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.colours()
        with painting(self) as painter:
            for mark in self.marks:
                colour = QColor("#888888" if mark.seat is None else self._colours[mark.seat])
                panel(
                    painter,
                    QRectF(self.x_of(mark.step) - 3, 1, 6, 13),
                    3,
                    colour,
                    colour.darker(140),
                    1,
                )
            for step in self.captioned:
                panel(painter, QRectF(self.x_of(step) - 6, 34, 12, 9), 2, colours.link)
        super().paintEvent(event)

    def _step_at(self, x: float) -> int:
        return round((x - _INSET) / (self.width() - 2 * _INSET) * self.maximum())

    def _mark_at(self, at: QPointF) -> Mark | None:
        near = [
            mark for mark in self.marks if abs(self.x_of(mark.step) - at.x()) < 6 and at.y() < 15
        ]
        return min(near, key=lambda mark: abs(self.x_of(mark.step) - at.x()), default=None)
