"""A host's clock that runs in the window's event loop."""

from collections.abc import Callable
from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer, Signal


class QtClock(QObject):
    _wanted = Signal(float, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._wanted.connect(self._set_timer, Qt.ConnectionType.AutoConnection)

    def now(self) -> float:
        return perf_counter()

    def call_later(self, seconds: float, act: Callable[[], object]) -> None:
        self._wanted.emit(seconds, act)

    def _set_timer(self, seconds: float, act: Callable[[], object]) -> None:
        # With no wait at all, Qt would call it before any paint that is due.
        QTimer.singleShot(max(round(1000 * seconds), 1), self, act)
