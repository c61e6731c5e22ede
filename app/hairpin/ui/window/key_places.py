"""Makes the digit and letter keys work on any layout, by their places on the keyboard."""

import sys

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

_Held = Qt.KeyboardModifier
_ROWS = {2: "1234567890", 16: "qwertyuiop", 30: "asdfghjkl", 44: "zxcvbnm"}
_BY_SCAN_CODE = {code: key for first, row in _ROWS.items() for code, key in enumerate(row, first)}
_BY_MAC_CODE = dict(enumerate("asdfhgzxcv bqweryt123465 97 80 ou ip lj k    nm"))
_LAST_ASCII, _LAST_LATIN = 0x7F, 0x24F


class KeyPlaces(QObject):
    """Filters a window's keys: Czech "ě" arrives as 2 and Russian "ц" as W, except in typing."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or not (meant := _meant(event)):
            return False
        target = QApplication.focusWidget() or QApplication.activeWindow()
        if target is None or QApplication.activePopupWidget():
            return False
        is_typing = target.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        if is_typing and not event.modifiers() & _Held.ControlModifier:
            return False
        event.accept()  # Or the Czech 1, which is "+", would be taken for the shortcut that zooms.
        if event.type() != QEvent.Type.ShortcutOverride:
            key, repeats = ord(meant.upper()), event.isAutoRepeat()
            plain = QKeyEvent(event.type(), key, event.modifiers(), meant, repeats)
            QApplication.sendEvent(target, plain)
        return True


def _meant(event: QKeyEvent) -> str:
    """The digit or letter at the key's place, if the layout has put something else there."""
    place, key, held = _place(event), event.key(), event.modifiers()
    if held & (_Held.AltModifier | _Held.GroupSwitchModifier) or key >= Qt.Key.Key_Escape:
        return ""
    if place.isalpha():  # A Latin letter is itself, wherever it is: Czech swaps Y and Z.
        return place if key > _LAST_LATIN else ""
    if place.isdigit() and key != ord(place):
        is_bare = held == _Held.NoModifier
        return place if is_bare or (held == _Held.ControlModifier and key > _LAST_ASCII) else ""
    return ""


def _place(event: QKeyEvent) -> str:
    """What an American keyboard has there."""
    if sys.platform == "darwin":
        return _BY_MAC_CODE.get(event.nativeVirtualKey(), "")
    first = 0 if sys.platform == "win32" else 8  # X11 and Wayland count from 8.
    return _BY_SCAN_CODE.get(event.nativeScanCode() - first, "")
