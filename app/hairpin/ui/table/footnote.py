"""The line under the board: a recap, a legend or, beside a real table, what has just happened."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QEnterEvent, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from hairpin.api import Key
from hairpin.host.messages.updates import Latest
from hairpin.ui.board.painter import paint_figures
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import fitting, painting, placed, text_width, write
from hairpin.ui.common.widgets import announce, set_tip
from hairpin.words import _

_MARK, _GAP = 26, 14


class Footnote(QWidget):
    """It keeps its height when empty, so that the board never shifts."""

    def __init__(self) -> None:
        super().__init__()
        self.recap = ""
        self.legend: Sequence[Key] = ()
        self.shows_the_legend = False
        self.again = QPushButton(_("Show that again"))
        self.again.setProperty("role", "link")
        self.again.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.again.setAutoDefault(True)
        self.again.setCursor(Qt.CursorShape.PointingHandCursor)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addStretch()
        row.addWidget(self.again)
        self.again.hide()
        self._latest = Latest()
        self.enlarge(1)

    def enlarge(self, zoom: float) -> None:
        self._zoom = zoom
        self.setFixedHeight(round(26 * zoom))

    def tell(self, latest: Latest) -> None:
        self._latest = latest
        self.update()

    def news(self) -> tuple[str, QFont]:
        """As much of what has just happened as fits. The type shrinks only for what is vital."""
        latest, width = self._latest, self.width() - 8
        large, small = round(16 * self._zoom), max(round(12 * self._zoom), 12)
        font = fitting(latest.chief(max(latest.vital, 1)), width, large, small)
        return latest.as_much_as(lambda words: text_width(words, font) <= width), font

    def say(self, recap: str = "", legend: Sequence[Key] = ()) -> None:
        """With both, the recap stands except while the legend is asked for with `explain`."""
        if (recap, legend) != (self.recap, self.legend):
            self.recap, self.legend = recap, legend
            self.again.setVisible(bool(recap))
            announce(self, recap)
            self.explain(wanted=False)

    def explain(self, *, wanted: bool) -> None:
        self.shows_the_legend = bool(self.legend) and (wanted or not self.recap)
        legend = " · ".join(key.meaning for key in self.legend)
        self.setAccessibleName(f"{self.recap} {legend}".strip())
        set_tip(self, legend if self.shows_the_legend else self.recap)
        self.update()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.explain(wanted=False)

    def paintEvent(self, event: QPaintEvent) -> None:
        room = QRectF(self.rect()).adjusted(8, 0, -self.again.width() * bool(self.recap), 0)
        with painting(self) as painter:
            if self.shows_the_legend:
                self._paint_legend(painter, room)
            elif self._latest.lines and not self.recap:
                write(painter, room, *self.news(), theme.colours().text)
            else:
                font = fitting(self.recap, room.width(), 15, 12, bold=False)
                write(painter, room, self.recap, font, theme.colours().text)

    def _paint_legend(self, painter: QPainter, room: QRectF) -> None:
        """Keys that find no room are left to the tooltip."""
        words = "".join(key.meaning for key in self.legend)
        font = fitting(words, room.width() - len(self.legend) * (_MARK + _GAP), 14, 12, bold=False)
        for key in self.legend:
            width = text_width(key.meaning, font) + _GAP
            if _MARK + width - _GAP > room.width():
                write(painter, room, "…", font, theme.colours().text)
                return
            with placed(painter, QPointF(room.left() + 11, room.center().y()), 1.1):
                paint_figures(painter, key.figures)
            line = QRectF(room.left() + _MARK, room.top(), width - 4, room.height())
            write(painter, line, key.meaning, font, theme.colours().text)
            room.setLeft(room.left() + _MARK + width)
