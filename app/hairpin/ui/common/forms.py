"""Shows a form that is described as data, and keeps its widgets while only their values change."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeAlias

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QSizePolicy,
    QWidget,
)

from hairpin.api import Button, FormField, Number, Remark, Row, Selection, Tone, Writing
from hairpin.ui.common.fields import guard_wheel
from hairpin.ui.common.widgets import Text, button, clear, set_tip

_Leaf: TypeAlias = Number | Selection | Writing | Button | Remark


class Form(QWidget):
    """`changed` carries a field's id, and the function that makes the change."""

    changed = Signal(str, object)

    def __init__(self) -> None:
        super().__init__()
        self.editors: dict[str, QWidget] = {}
        self._fields: dict[str, _Leaf] = {}
        self._shape: object = None
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 7, 0)
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnStretch(1, 1)
        self._rows = 0

    def show_fields(self, fields: Sequence[FormField]) -> None:
        self._fields = {leaf.id: leaf for field in fields for leaf in _leaves(field)}
        shape = [_shape_of(field) for field in fields]
        if shape != self._shape:
            self._shape = shape
            self._build(fields)
        for name, leaf in self._fields.items():
            with QSignalBlocker(self.editors[name]):
                _fill(self.editors[name], leaf)

    def _build(self, fields: Sequence[FormField]) -> None:
        focused = next((name for name, each in self.editors.items() if each.hasFocus()), "")
        for editor in self.editors.values():
            editor.blockSignals(True)  # A box that loses the focus would give its value again.
        if focused:
            self.setFocus()
        clear(self._grid)
        self.editors = {name: self._editor(leaf) for name, leaf in self._fields.items()}
        self._grid.setRowStretch(self._rows, 0)
        self._rows = len(fields)
        self._grid.setRowStretch(self._rows, 1)
        for row, field in enumerate(fields):
            widget = self._row(field) if isinstance(field, Row) else self.editors[field.id]
            if field.title and not isinstance(field, Button | Remark):
                title = Text(field.title, 13)
                title.setFixedWidth(104)
                self._grid.addWidget(title, row, 0)
                self._grid.addWidget(widget, row, 1)
            else:
                self._grid.addWidget(widget, row, 0, 1, 2)
            widget.show()
        guard_wheel(self)
        if focused in self.editors:
            self.editors[focused].setFocus()

    def _row(self, row: Row) -> QWidget:
        widget = QWidget()
        line = QHBoxLayout(widget)
        line.setContentsMargins(0, 0, 0, 0)
        line.setSpacing(4)
        for leaf in row.fields:
            editor = self.editors[leaf.id]
            line.addWidget(
                editor, 0 if isinstance(leaf, Button) else 2 if isinstance(leaf, Writing) else 1
            )
            editor.setAccessibleName(": ".join(filter(None, (row.title, leaf.title))))
            if not isinstance(leaf, Button | Remark):
                set_tip(editor, leaf.title)
        return widget

    def _editor(self, leaf: _Leaf) -> QWidget:
        editor: QWidget
        edited = partial(self._edited, leaf.id)
        match leaf:
            case Remark():
                label = Text(
                    "",
                    14 if leaf.heading else 13,
                    "bad" if leaf.tone is Tone.BAD else "",
                    bold=leaf.heading,
                )
                label.setContentsMargins(0, 8 * leaf.heading, 0, 0)
                return label
            case Button():
                return button(leaf.title, partial(edited, None), "small")
            case Number():
                editor = QDoubleSpinBox(decimals=leaf.decimals)
                editor.setKeyboardTracking(False)
                editor.setRange(leaf.low, leaf.high)
                editor.setSuffix(f" {leaf.unit}".rstrip())
                editor.valueChanged.connect(edited)
            case Selection():
                editor = QComboBox()
                editor.addItems(list(leaf.options.values()))
                editor.activated.connect(edited)
            case Writing():
                editor = QLineEdit(maxLength=leaf.longest, placeholderText=leaf.title)
                editor.textEdited.connect(edited)
        editor.setAccessibleName(leaf.title)
        editor.setProperty("role", "small")
        editor.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return editor

    def _edited(self, name: str, value: Any) -> None:
        match leaf := self._fields[name]:
            case Button():
                self.changed.emit("", leaf.run)
            case Number():
                self.changed.emit(name, partial(leaf.set, value if leaf.decimals else round(value)))
            case Selection():
                self.changed.emit("", partial(leaf.set, list(leaf.options)[value]))
            case Writing():
                self.changed.emit(name, partial(leaf.set, value))


def _leaves(field: FormField) -> Sequence[_Leaf]:
    return field.fields if isinstance(field, Row) else [field]


def _shape_of(field: FormField) -> object:
    """All of a field but its value."""
    match field:
        case Row():
            return field.id, field.title, [_shape_of(leaf) for leaf in field.fields]
        case Number():
            return field.id, field.title, field.low, field.high
        case Selection():
            return field.id, field.title, list(field.options)
        case Remark():
            return field.id, field.tone
    return field.id, field.title


def _fill(editor: QWidget, leaf: _Leaf) -> None:
    match editor, leaf:
        case QDoubleSpinBox(), Number():
            editor.setValue(leaf.value)
        case QComboBox(), Selection():
            values = list(leaf.options)
            for index, name in enumerate(leaf.options.values()):
                editor.setItemText(index, name)
            editor.setCurrentIndex(values.index(leaf.value) if leaf.value in values else -1)
        case QLineEdit(), Writing() if editor.text() != leaf.value:
            editor.setText(leaf.value)
            editor.setCursorPosition(0)
        case QLabel(), Remark():
            editor.setText(leaf.title)
