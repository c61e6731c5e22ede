"""The referee's counters as a form: the whole game's, and one player's or vehicle's at a time."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QGridLayout,
    QSizePolicy,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from hairpin.api import Count, Grip
from hairpin.api.words import _
from hairpin.ui.widgets import Headline, Text, clear, guard_wheel, scrolling


class RefereeForm(QFrame):
    """`changed` carries a count's id, and the number wanted."""

    changed = Signal(str, int)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.editors: dict[str, QSpinBox | QComboBox] = {}
        self.groups = QComboBox()
        self.groups.setAccessibleName(_("Whose counters"))
        self.groups.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.groups.activated.connect(self._fill)
        self._counts: Sequence[Count] = ()
        self._shape: object = None
        fields = QWidget()
        self._general, self._own = QGridLayout(), QGridLayout()
        rows = QVBoxLayout(fields)
        rows.setContentsMargins(0, 0, 7, 0)
        rows.addLayout(self._general)
        rows.addWidget(self.groups)
        rows.addLayout(self._own)
        rows.addStretch()
        self._area = scrolling(fields)
        column = QVBoxLayout(self)
        column.setContentsMargins(11, 9, 4, 6)
        column.addWidget(Headline(_("Referee")))
        column.addWidget(self._area)

    def show_counts(self, counts: Sequence[Count]) -> None:
        self._counts, group = counts, self.groups.currentText()
        self.groups.clear()
        self.groups.addItems(list(dict.fromkeys(c.group for c in counts if c.seat is not None)))
        self.groups.setCurrentIndex(max(self.groups.findText(group), 0))
        self.groups.setVisible(self.groups.count() > 0)
        self._fill()

    def turn_to(self, grip: Grip) -> None:
        """Show the counters that go with a piece."""
        own = (count for count in self._counts if count.id.startswith(f"{grip.id}-"))
        if count := next(own, None):
            self.groups.setCurrentText(count.group)
            self._fill()

    def _fill(self) -> None:
        shown = [c for c in self._counts if c.seat is None or c.group == self.groups.currentText()]
        shape = [(count.id, count.allowed) for count in shown]
        if shape != self._shape:
            self._shape = shape
            self._build(shown)
        for count in shown:
            editor = self.editors[count.id]
            with QSignalBlocker(editor):
                if isinstance(editor, QSpinBox):
                    editor.setValue(count.value)
                else:
                    editor.setCurrentIndex(editor.findData(count.value))

    def _build(self, counts: Sequence[Count]) -> None:
        focused = next((name for name, each in self.editors.items() if each.hasFocus()), "")
        for editor in self.editors.values():
            editor.blockSignals(True)  # A box that loses the focus would give its value again.
        clear(self._general)
        clear(self._own)
        self.editors = {count.id: self._editor(count) for count in counts}
        for row, count in enumerate(counts):
            grid = self._general if count.seat is None else self._own
            grid.setVerticalSpacing(4)
            grid.addWidget(Text(count.title, 13), row, 0)
            grid.addWidget(self.editors[count.id], row, 1)
        guard_wheel(self._area)
        if focused in self.editors:
            self.editors[focused].show()
            self.editors[focused].setFocus()

    def _editor(self, count: Count) -> QSpinBox | QComboBox:
        editor: QSpinBox | QComboBox
        if isinstance(count.allowed, range):
            editor = QSpinBox(minimum=count.allowed[0], maximum=count.allowed[-1])
            editor.setKeyboardTracking(False)
            editor.valueChanged.connect(partial(self.changed.emit, count.id))
        else:
            editor, numbers = QComboBox(), list(count.allowed)
            for number, name in count.allowed.items():
                editor.addItem(name, number)
            editor.activated.connect(lambda index: self.changed.emit(count.id, numbers[index]))
        editor.setFixedWidth(136)
        editor.setAccessibleName(f"{count.group}: {count.title}")
        return editor
