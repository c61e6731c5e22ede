"""A chart of how each player's dice have fallen, against how they should in the long run."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QComboBox, QDialog, QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from hairpin.engine.play.setup import Seat
from hairpin.host.messages.updates import Bar, DiceCount
from hairpin.ui.board.painter import paint_die
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import CENTRE, RIGHT, badge, painting, panel, write
from hairpin.ui.common.widgets import Headline, Text, button
from hairpin.words import _, ngettext


class LuckDialog(QDialog):
    def __init__(self, seats: Sequence[Seat], parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Rolled against expected"))
        self._count = DiceCount({})
        self.die = QComboBox()
        self.die.setAccessibleName(_("Die"))
        self.die.setMinimumWidth(200)
        self.die.activated.connect(self._show_die)
        self.charts = [LuckChart(index, seat) for index, seat in enumerate(seats)]
        top, grid = QHBoxLayout(), QGridLayout()
        top.addWidget(Headline(self.windowTitle(), 20), 1)
        top.addWidget(self.die)
        top.addWidget(button(_("Close"), self.close))
        columns = 2 if len(self.charts) <= 4 else 3
        for index, chart in enumerate(self.charts):
            grid.addWidget(chart, *divmod(index, columns))
        about = _(
            "A bar is how often a face came up, and the line across it is what fair dice give on "
            "average. Over one game, large gaps are quite usual."
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 14, 18, 18)
        column.addLayout(top)
        column.addWidget(Text(about, 13, "muted"))
        column.addLayout(grid, 1)
        self.resize(860, 130 + 230 * ceil(len(self.charts) / columns))

    def show_count(self, count: DiceCount) -> None:
        self._count = count
        self.die.addItems([name for name in count.dice if self.die.findText(name) < 0])
        self.die.setVisible(self.die.count() > 1)
        self._show_die()

    def _show_die(self) -> None:
        by_seat = self._count.dice.get(self.die.currentText())
        for seat, chart in enumerate(self.charts):
            chart.show_bars(by_seat[seat] if by_seat else ())


class LuckChart(QWidget):
    def __init__(self, index: int, seat: Seat) -> None:
        super().__init__()
        self.bars: Sequence[Bar] = ()
        self._index, self._seat = index, seat
        self.setAccessibleName(seat.name)

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        sentence = _("{face}: {rolled}, against {expected:.1f} expected")
        spoken = [
            sentence.format(face=face.name, rolled=rolled, expected=expected)
            for face, rolled, expected in bars
        ]
        self.setAccessibleDescription(". ".join(spoken))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect, bars = theme.colours(), QRectF(self.rect()), self.bars
        total = sum(rolled for _face, rolled, _expected in bars)
        with painting(self) as painter:
            panel(painter, rect, 11, colours.panel)
            badge(painter, QPointF(22, 21), 23, self._index, self._seat.colour)
            line = QRectF(42, 9, rect.width() - 54, 24)
            thrown = ngettext("{count} die", "{count} dice", total).format(count=total)
            write(painter, line, thrown, theme.font(13), colours.muted, RIGHT)
            name = line.adjusted(0, 0, -80, 0)
            write(painter, name, self._seat.name, theme.font(15, bold=True), colours.text)
            plot = rect.adjusted(14, 60, -14, -42)
            for index, (face, rolled, expected) in enumerate(bars):
                width, unit = (
                    plot.width() / len(bars),
                    plot.height() / max(max(b[1:]) for b in bars),
                )
                x, half = plot.left() + (index + 0.5) * width, min(width * 0.3, 24)
                bar = QRectF(x - half, plot.bottom() - rolled * unit, 2 * half, rolled * unit)
                panel(painter, bar, 3, QColor(self._seat.colour))
                level = plot.bottom() - expected * unit
                painter.fillRect(QRectF(x - half - 5, level - 1, 2 * half + 10, 2.5), colours.text)
                count = QRectF(x - width / 2, min(bar.top(), level) - 20, width, 18)
                write(painter, count, str(rolled), theme.font(13, bold=True), colours.text, CENTRE)
                paint_die(painter, face, QPointF(x, plot.bottom() + 21), 26)
