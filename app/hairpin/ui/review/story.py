"""What happened in a turn, with the dice that did it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from hairpin.api import Face
from hairpin.host.review.pictures import Told
from hairpin.ui.board.painter import paint_die
from hairpin.ui.common.drawing import painting
from hairpin.ui.common.widgets import Text, clear

_SIDE, _STRIDE, _IN_A_ROW = 22, 25, 4
_BESIDE = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop


class Story(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(1)
        self._grid.setColumnStretch(1, 1)

    def tell(self, lines: Sequence[Told]) -> None:
        clear(self._grid)
        for row, line in enumerate(lines):
            if line.faces:
                self._grid.addWidget(_Dice(line.faces), row, 0, _BESIDE)
            self._grid.addWidget(Text(line.text), row, 1)


class _Dice(QWidget):
    def __init__(self, faces: Sequence[Face]) -> None:
        super().__init__()
        self._faces = faces
        rows = (len(faces) - 1) // _IN_A_ROW + 1
        self.setFixedSize(_STRIDE * min(len(faces), _IN_A_ROW), _STRIDE * rows)
        self.setAccessibleName(", ".join(face.name for face in faces))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for index, face in enumerate(self._faces):
                row, column = divmod(index, _IN_A_ROW)
                paint_die(painter, face, QPointF(column + 0.5, row + 0.5) * _STRIDE, _SIDE)
