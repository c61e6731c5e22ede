"""Keeps the wheel from changing a form's fields as it is scrolled."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QScrollArea, QWidget

from hairpin.ui.common.widgets import scrolling


def scrolling_form(form: QWidget) -> QScrollArea:
    area = scrolling(form)
    guard_wheel(area)
    return area


def guard_wheel(area: QWidget) -> None:
    guard = area.findChild(_WheelGuard) or _WheelGuard(area)
    for field in (*area.findChildren(QComboBox), *area.findChildren(QAbstractSpinBox)):
        field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        field.installEventFilter(guard)


class _WheelGuard(QObject):
    """The wheel scrolls a form, and does not change the fields that pass under the pointer."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Wheel:
            event.ignore()
            return True
        return False
