"""The dice tray, where throws tumble and come to rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, pi, sin
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hairpin.api import Face, View
from hairpin.api.words import _
from hairpin.engine.history import Throw
from hairpin.ui import theme
from hairpin.ui.board.painter import colour, paint_figures
from hairpin.ui.drawing import CENTRE, painting, panel, placed, write

TUMBLE_SECONDS = 0.55
_BODY = QRectF(-10, -10, 20, 20)


@dataclass(frozen=True)
class ThrownDie:
    face: Face
    all_faces: tuple[Face, ...]


def thrown_dice(throws: Sequence[Throw], view: View[Any]) -> list[ThrownDie]:
    return [
        ThrownDie(view.face(die, value, seat), tuple(view.face(die, f, seat) for f in die.faces))
        for seat, die, faces in throws
        for value in faces
    ]


def paint_die(
    painter: QPainter, face: Face, middle: QPointF, size: float, angle: float = 0
) -> None:
    body = colour(face.colour)
    with placed(painter, middle, size / 20, angle):
        panel(painter, _BODY, 4, body, body.darker(135), 0.6)
        paint_figures(painter, face.marks)


class DiceTray(QWidget):
    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.dice: Sequence[ThrownDie] = ()
        self._caption = ""
        self._settled = 1.0
        self.setAccessibleName(_("Dice tray"))

    def show_dice(self, dice: Sequence[ThrownDie], caption: str, settled: float = 1) -> None:
        """`settled` runs from 0, as the dice leave the hand, to 1, at rest."""
        self.dice, self._caption, self._settled = dice, caption, settled
        self.setAccessibleDescription(", ".join(die.face.name for die in dice))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme.colours(), QRectF(self.rect())
        with painting(self) as painter:
            panel(painter, rect, 10, colours.felt, colours.felt.lighter(150))
            line = QRectF(8, rect.bottom() - 25, rect.width() - 16, 20) if self.dice else rect
            labelled = 0 < len(self.dice) <= 2 and all(die.face.die for die in self.dice)
            if not labelled:
                write(painter, line, self._caption, theme.font(12), colours.on_felt, CENTRE)
            if self.dice:
                self._paint_dice(painter, rect.adjusted(8, 8, -8, -24), labelled)

    def _paint_dice(self, painter: QPainter, bed: QRectF, labelled: bool) -> None:
        count = len(self.dice)

        def pitch_in(rows: int) -> float:
            return min(bed.width() / ceil(count / rows), bed.height() / rows, 66)

        rows = max(range(1, count + 1), key=pitch_in)
        columns, pitch = ceil(count / rows), pitch_in(rows)
        rolling = (1 - self._settled) ** 2
        for index, die in enumerate(self.dice):
            row, column = divmod(index, columns)
            rest = bed.center() + QPointF(column - (columns - 1) / 2, row - (rows - 1) / 2) * pitch
            hop = abs(sin(self._settled * pi * 3 + index)) * rolling * 26
            middle = rest - QPointF(rolling * (rest.x() + 20), hop)
            angle, size = -rolling * (520 + 90 * index), pitch * 0.76
            turns = int(rolling * 9)
            face = (
                die.all_faces[(turns * 5 + index * 2) % len(die.all_faces)] if turns else die.face
            )
            with placed(painter, middle + QPointF(1, 3 + hop / 3), size / 20, angle):
                panel(painter, _BODY, 4, QColor(0, 0, 0, 80))
            paint_die(painter, face, middle, size, angle)
            if labelled and self._settled == 1:
                label = QRectF(rest.x() - pitch * 0.7, bed.bottom(), pitch * 1.4, 20)
                write(painter, label, face.die, theme.font(12), theme.colours().on_felt, CENTRE)
