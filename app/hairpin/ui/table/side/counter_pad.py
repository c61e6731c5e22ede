"""What a tap on a dashboard opens: a card, and a large button for each value of a counter."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect, QSize, Qt, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from hairpin.api import Card
from hairpin.host.messages.updates import Counter
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import text_width
from hairpin.ui.common.widgets import Headline, Text, button, scrolling
from hairpin.words import _

_ALL_UP_TO = 21
_MOST_BUTTONS = 11
"""Of a wider range, only so many numbers round the present one have a button."""
_SIDE, _GAP = 34, 4


class CounterPad(QFrame):
    """It lies over its parent, which a tap beside it returns to.

    `changed` carries a counter's id, and the number wanted.
    """

    changed = Signal(str, int)
    closed = Signal()

    def __init__(self, over: QWidget) -> None:
        super().__init__(over)
        self.setObjectName("veil")
        self.buttons: dict[tuple[str, int], QPushButton] = {}
        self.title = Headline()
        self.close_button = button(_("Close"), self.hide)
        self._sheet = QFrame(self)
        self._sheet.setProperty("role", "pad")
        self._sheet.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._area = scrolling(QWidget())
        self._shown: object = None
        top, column = QHBoxLayout(), QVBoxLayout(self._sheet)
        top.addWidget(self.title, 1)
        top.addWidget(self.close_button)
        column.setContentsMargins(14, 10, 10, 10)
        column.addLayout(top)
        column.addWidget(self._area)
        self.hide()

    def show_counters(
        self, title: str, card: Card | None, counters: Sequence[Counter], near: QPoint, zoom: float
    ) -> None:
        over = self.parentWidget()
        assert over
        shown = title, card, counters, near, over.size()
        if self.isVisible() and shown == self._shown:
            return
        focused = next((key for key, each in self.buttons.items() if each.hasFocus()), None)
        scrolled = self._area.verticalScrollBar().value() if self.isVisible() else 0
        self._shown, self._zoom, self.buttons = shown, zoom, {}
        self._room = min(over.width() - 60, round((1100 if card else 700) * zoom))
        self.title.setText(title)
        self.title.setFont(theme.font(self._px(18), bold=True))
        self.close_button.setFont(theme.font(self._px(14)))
        self.setFocus()
        body = self._body(card, counters)
        if old := self._area.takeWidget():
            old.deleteLater()  # One of its buttons may be in the midst of its click.
        self._area.setWidget(body)
        self.setGeometry(over.rect())
        self.show()
        self.raise_()
        self._place(body, near)
        self._area.verticalScrollBar().setValue(scrolled)
        checked = next((each for each in self.buttons.values() if each.isChecked()), None)
        ((focused and self.buttons.get(focused)) or checked or self.close_button).setFocus()

    def _px(self, size: float) -> int:
        return round(size * self._zoom)

    def _place(self, body: QWidget, near: QPoint) -> None:
        """Beside what was tapped, so that a second tap lands on no number."""
        least = text_width(self.title.text(), self.title.font()) + self._px(110)
        width = round(min(max(body.sizeHint().width(), least), self._room))
        height = (
            body.heightForWidth(width) if body.hasHeightForWidth() else body.sizeHint().height()
        )
        room = self.rect().adjusted(8, 8, -8, -8)
        size = QSize(width + 42, height + self.close_button.sizeHint().height() + 34)
        sheet = QRect(QPoint(), size.boundedTo(room.size()))
        sheet.moveCenter(near)
        sheet.moveTop(near.y() + self._px(18))
        if sheet.bottom() > room.bottom():
            sheet.moveBottom(near.y() - self._px(18))
        sheet.moveLeft(max(min(sheet.left(), room.right() - sheet.width()), room.left()))
        sheet.moveTop(max(sheet.top(), room.top()))
        self._sheet.setGeometry(sheet)

    def _body(self, card: Card | None, counters: Sequence[Counter]) -> QWidget:
        body = QWidget()
        halves, column = QHBoxLayout(body), QVBoxLayout()
        halves.setContentsMargins(0, 0, 0, 0)
        halves.setSpacing(self._px(24))
        self._room_for_values = self._room * (0.4 if card else 0.78)
        if card:
            halves.addLayout(self._card(card), 1)
        halves.addLayout(column, 1)
        grid, groups = QGridLayout(), {each.group for each in counters}
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(self._px(12))
        group = ""
        for counter in counters:
            if len(groups) > 1 and counter.group != group:
                group = counter.group
                grid.addWidget(Headline(group, self._px(14), "muted"), grid.rowCount(), 0, 1, 2)
            row = grid.rowCount()
            grid.addWidget(self._label(counter.title, 15, bold=True), row, 0)
            grid.addLayout(self._values(counter), row, 1)
        column.addLayout(grid)
        if waiting := [each.title for each in counters if each.waits]:
            note = _("Changed at the end of this turn: {counters}.")
            note = note.format(counters=", ".join(dict.fromkeys(waiting)))
            column.addWidget(Text(note, self._px(12), "muted"))
        column.addStretch()
        return body

    def _label(self, text: str, size: int, role: str = "", *, bold: bool = False) -> Text:
        label = Text(text, self._px(size), role, bold=bold)
        label.setWordWrap(text_width(text, label.font()) > self._px(130))
        return label

    def _card(self, card: Card) -> QVBoxLayout:
        column = QVBoxLayout()
        column.setSpacing(self._px(8))
        for fact in card.facts:
            column.addWidget(Text(fact, self._px(14)))
        table = QGridLayout()
        table.setHorizontalSpacing(self._px(16))
        table.setVerticalSpacing(self._px(4))
        for row, cells in enumerate(card.table):
            for place, cell in enumerate(cells):
                size, role = (15, "") if row else (12, "muted")
                table.addWidget(
                    self._label(cell, size, role, bold=bool(row) and not place), row, place
                )
        column.addLayout(table)
        for note in card.notes:
            column.addWidget(Text(note, self._px(13), "muted"))
        column.addStretch()
        return column

    def _values(self, counter: Counter) -> QVBoxLayout:
        lines, taken = QVBoxLayout(), self._room
        lines.setSpacing(_GAP)
        for widget in self._controls(counter):
            if (taken := taken + widget.minimumWidth() + _GAP) > self._room_for_values:
                line, taken = QHBoxLayout(), widget.minimumWidth()
                line.addStretch()
                lines.addLayout(line)
            line.insertWidget(line.count() - 1, widget)
        return lines

    def _controls(self, counter: Counter) -> Iterator[QWidget]:
        numbers = range(counter.low, counter.high + 1)
        if len(numbers) > _ALL_UP_TO:
            first = min(counter.value - _MOST_BUTTONS // 2, counter.high - _MOST_BUTTONS + 1)
            numbers = numbers[max(first - counter.low, 0) :][:_MOST_BUTTONS]
        font, side = theme.font(self._px(15), bold=True), self._px(_SIDE)
        for value, name in (counter.names or {n: str(n) for n in numbers}).items():
            each = button(name, partial(self._pick, counter, value), "value")
            each.setFont(font)
            each.setCheckable(True)
            each.setChecked(value == counter.value)
            each.setAccessibleName(f"{counter.title}: {name}")
            each.setFixedSize(max(round(text_width(name, font)) + self._px(16), side), side)
            self.buttons[counter.id, value] = each
            yield each
        if counter.high - counter.low > 3 * _MOST_BUTTONS:
            spinner = QSpinBox(minimum=counter.low, maximum=counter.high)
            spinner.setKeyboardTracking(False)
            spinner.setValue(counter.value)
            spinner.setAccessibleName(counter.title)
            spinner.setFixedSize(self._px(90), side)
            spinner.valueChanged.connect(partial(self._pick, counter))
            yield spinner

    def _pick(self, counter: Counter, value: int) -> None:
        self._shown = None
        self.changed.emit(counter.id, value)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hide()

    def hideEvent(self, event: QHideEvent) -> None:
        self.closed.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """No key reaches the question that lies under it."""
        if event.key() == Qt.Key.Key_Escape:
            self.hide()
