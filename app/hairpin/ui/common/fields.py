"""A form's fields: lists that open wide, tabs, and a wheel that only scrolls."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QComboBox,
    QPushButton,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QToolTip,
    QWidget,
)

from hairpin.ui.common.fingers import Fingers
from hairpin.ui.common.widgets import scrolling, without_mnemonic

_Key = Qt.Key
_STEPPING_KEYS = (
    *(_Key.Key_Up, _Key.Key_Down, _Key.Key_Left, _Key.Key_Right),
    *(_Key.Key_PageUp, _Key.Key_PageDown, _Key.Key_Home, _Key.Key_End),
)


class DropDown(QComboBox):
    """Its list is long, and as wide as its names, however narrow the box is."""

    def __init__(self) -> None:
        super().__init__(maxVisibleItems=16)
        self.highlighted.connect(self._show_the_tip)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The list's own tip would cover the rows under the pointer."""
        if event.type() is QEvent.Type.ToolTip:
            self._show_the_tip(self.view().currentIndex().row())
        return event.type() is QEvent.Type.ToolTip

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """One with no value is a menu: a key must not pick from it unseen."""
        if self.currentIndex() < 0 and (event.text().isalnum() or event.key() in _STEPPING_KEYS):
            self.showPopup()
            self.view().setCurrentIndex(self.view().currentIndex())  # Qt leaves it unlit.
        else:
            super().keyPressEvent(event)

    def _show_the_tip(self, row: int) -> None:
        """Beside the list, for the keyboard and a finger too."""
        view, tip = self.view(), self.itemData(row, Qt.ItemDataRole.ToolTipRole)
        corner = view.visualRect(self.model().index(row, 0)).topRight()
        if view.isVisible():
            QToolTip.showText(view.viewport().mapToGlobal(corner), tip or "", view)

    def showPopup(self) -> None:  # noqa: N802
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 30, 600))
        self.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        super().showPopup()
        self.view().viewport().installEventFilter(self)
        popup = self.view().window()
        popup.windowHandle().installEventFilter(popup.findChild(Fingers) or Fingers(popup))

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt would cut a long name off in the middle of a letter."""
        option, painter = QStyleOptionComboBox(), QStylePainter(self)
        self.initStyleOption(option)
        control = QStyle.ComplexControl.CC_ComboBox
        room = self.style().subControlRect(
            control, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        text = self.currentText() or self.placeholderText()
        option.currentText = self.fontMetrics().elidedText(
            text, Qt.TextElideMode.ElideRight, room.width()
        )
        painter.drawComplexControl(control, option)
        painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
        painter.end()


class Tab(QPushButton):
    """A button that stays down, and elides its title to the room that it is given."""

    def __init__(self) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setAutoDefault(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_title(self, title: str) -> None:
        self.setAccessibleName(title)
        fitted = self.fontMetrics().elidedText(
            title, Qt.TextElideMode.ElideRight, self.width() - 28
        )
        self.setText(without_mnemonic(fitted))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.set_title(self.accessibleName())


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
