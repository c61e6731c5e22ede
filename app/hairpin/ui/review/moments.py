"""The list of a game's turning points and costliest mistakes."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from hairpin.bots.review.findings import Review, Swing
from hairpin.host.review.reviewing import Reviewing
from hairpin.host.review.wording import signed
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import RIGHT, badge, fitting, panel, write
from hairpin.ui.review.chart import LETTERS, pin
from hairpin.words import _

_ROW = 28


class Moments(QListWidget):
    """`swings` has what each row shows, and None for a heading."""

    picked = Signal(Swing)

    def __init__(self, reviewing: Reviewing, review: Review) -> None:
        super().__init__()
        self.reviewing, self.points = reviewing, review.turning_points()
        self.swings: list[Swing | None] = []
        mistakes = [each for each in reviewing.mistakes_to_list(review) if each not in self.points]
        for heading, swings in (
            (_("Turning points"), self.points),
            (_("Mistakes to learn from"), mistakes),
        ):
            if swings:
                QListWidgetItem(heading, self).setFlags(Qt.ItemFlag.NoItemFlags)
                self.swings += [None, *swings]
            for swing in swings:
                shift = signed(swing.shifts[reviewing.seat_of(swing)])
                self.addItem(f"{reviewing.title(swing)}, {shift}")
        self.setAccessibleName(_("Turning points"))
        self.setItemDelegate(_Rows(self))
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumHeight(4 * _ROW + 10)
        self.setMaximumHeight(max(self.count(), 4) * _ROW + 10)
        self.currentRowChanged.connect(self._pick)

    def show_swing(self, swing: Swing) -> None:
        self.blockSignals(True)
        self.setCurrentRow(self.swings.index(swing) if swing in self.swings else -1)
        self.blockSignals(False)

    def _pick(self, row: int) -> None:
        if row >= 0 and (swing := self.swings[row]):
            self.picked.emit(swing)


class _Rows(QStyledItemDelegate):
    def __init__(self, moments: Moments) -> None:
        super().__init__(moments)
        self._list = moments

    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        return QSize(100, _ROW)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        colours, reviewing = theme.colours(), self._list.reviewing
        row = QRectF(option.rect).adjusted(6, 0, -4, 0)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if (swing := self._list.swings[index.row()]) is None:
            write(painter, row, index.data(), theme.font(15, bold=True), colours.text)
            return
        ink, seat = colours.text, reviewing.seat_of(swing)
        if index.row() == self._list.currentRow():
            ink = colours.on_accent
            panel(painter, row, 7, colours.accent)
        elif option.state & QStyle.StateFlag.State_MouseOver:
            panel(painter, row, 7, colours.hover)
        middle = QPointF(row.left() + 16, row.center().y())
        if swing in self._list.points:
            pin(painter, middle, LETTERS[self._list.points.index(swing)])
        badge(painter, middle + QPointF(26, 0), 20, seat, reviewing.setup.seats[seat].colour)
        room, title = row.adjusted(60, 0, -54, 0), reviewing.title(swing)
        write(painter, room, title, fitting(title, room.width(), 14, 12, bold=False), ink)
        shift, bold = signed(swing.shifts[seat]), theme.font(14, bold=True)
        write(painter, row.adjusted(0, 0, -8, 0), shift, bold, ink, RIGHT)
