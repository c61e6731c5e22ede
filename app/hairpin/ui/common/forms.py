"""Shows a form that is described as data, and keeps its widgets while only their values change."""

from collections.abc import Sequence
from functools import partial
from typing import Any, TypeAlias

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel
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
from hairpin.ui.common import theme
from hairpin.ui.common.fields import DropDown, Tab, guard_wheel
from hairpin.ui.common.widgets import Text, as_tip, button, clear, set_tip

_Leaf: TypeAlias = Number | Selection | Writing | Button | Remark
_HEADING = object()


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
        typing = {
            name: editor.cursorPosition()
            for name, editor in self.editors.items()
            if isinstance(editor, QLineEdit) and editor.hasFocus()
        }
        if shape != self._shape:
            self._shape = shape
            self._build(fields)
        for name, leaf in self._fields.items():
            with QSignalBlocker(self.editors[name]):
                _fill(self.editors[name], leaf)
        for name, place in typing.items():
            if (
                isinstance(editor := self.editors.get(name), QLineEdit)
                and not editor.hasSelectedText()
            ):
                editor.setCursorPosition(place)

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
            line.addWidget(editor, _share(leaf))
            if not _is_a_tab(leaf):
                editor.setAccessibleName(": ".join(filter(None, (row.title.strip(), leaf.title))))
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
                    "bad" if leaf.tone is Tone.BAD else "muted" if leaf.aside else "",
                    bold=leaf.heading,
                )
                label.setContentsMargins(0, 8 * leaf.heading, 0, 0)
                return label
            case Button() if not _is_a_tab(leaf):
                return button(leaf.title, partial(edited, None), "small")
            case Button():
                editor = Tab()
                editor.clicked.connect(lambda: edited(None))
            case Number():
                editor = QDoubleSpinBox(decimals=leaf.decimals)
                editor.setKeyboardTracking(False)
                editor.setRange(leaf.low, leaf.high)
                editor.valueChanged.connect(edited)
            case Selection():
                editor = _drop_down(leaf)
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
                self.changed.emit("", partial(leaf.set, _lines(leaf)[value]))
            case Writing():
                self.changed.emit(name, partial(leaf.set, value))


def _leaves(field: FormField) -> Sequence[_Leaf]:
    return field.fields if isinstance(field, Row) else [field]


def _is_a_tab(field: FormField) -> bool:
    return isinstance(field, Button) and field.chosen is not None


def _share(leaf: _Leaf) -> int:
    """Of a row's width. A list with headings is a long one, and has longer names."""
    if isinstance(leaf, Button):
        return int(_is_a_tab(leaf))
    if isinstance(leaf, Selection) and leaf.headings:
        return 3
    if isinstance(leaf, Remark) and leaf.aside:
        return 3
    return 2 if isinstance(leaf, Writing) else 1


def _lines(selection: Selection) -> list[Any]:
    """The value on each line of its list."""
    lines: list[Any] = []
    for value in selection.options:
        lines += [_HEADING, value] if value in selection.headings else [value]
    return lines


def _drop_down(selection: Selection) -> QComboBox:
    box = DropDown()
    box.setPlaceholderText(selection.title)
    model = box.model()
    assert isinstance(model, QStandardItemModel)
    for value, name in selection.options.items():
        if value in selection.headings:
            heading = QStandardItem(selection.headings[value])
            heading.setFlags(Qt.ItemFlag.NoItemFlags)
            heading.setFont(theme.font(13, bold=True))
            heading.setForeground(theme.colours().link)
            model.appendRow(heading)
        item = QStandardItem(name)
        item.setToolTip(as_tip(selection.tips.get(value, "")))
        model.appendRow(item)
    return box


def _shape_of(field: FormField) -> object:
    """All of a field but its value."""
    match field:
        case Row():
            return field.id, field.title, [_shape_of(leaf) for leaf in field.fields]
        case Number():
            return field.id, field.title, field.low, field.high
        case Selection():
            return field.id, field.title, list(field.options), field.headings, field.tips
        case Button() if _is_a_tab(field):
            return field.id
        case Remark():
            return field.id, field.tone, field.aside
    return field.id, field.title


def _fill(editor: QWidget, leaf: _Leaf) -> None:
    match editor, leaf:
        case QDoubleSpinBox(), Number():
            editor.setSuffix(f" {leaf.unit}".rstrip())
            editor.setValue(leaf.value)
        case QComboBox(), Selection():
            values = _lines(leaf)
            for index, value in enumerate(values):
                if value is not _HEADING:
                    editor.setItemText(index, leaf.options[value])
            editor.setCurrentIndex(values.index(leaf.value) if leaf.value in values else -1)
        case QLineEdit(), Writing() if editor.text() != leaf.value:
            editor.setText(leaf.value)
            editor.setCursorPosition(0)
        case Tab(), Button():
            editor.set_title(leaf.title)
            editor.setChecked(bool(leaf.chosen))
        case QLabel(), Remark():
            editor.setText(leaf.title)
