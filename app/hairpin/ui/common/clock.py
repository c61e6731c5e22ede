"""A host's clock that runs in the window's event loop."""

from bisect import insort
from collections.abc import Callable
from math import ceil
from operator import itemgetter
from time import perf_counter

from PySide6.QtCore import QObject, Qt, QTimer, Signal


class QtClock(QObject):
    """It has one timer for all its alarms, since Windows gives a program only a few exact ones."""

    _wanted = Signal(float, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._alarms: list[tuple[float, Callable[[], object]]] = []
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._ring)
        self._wanted.connect(self._add_alarm, Qt.ConnectionType.AutoConnection)

    def now(self) -> float:
        return perf_counter()

    def call_later(self, seconds: float, act: Callable[[], object]) -> None:
        self._wanted.emit(seconds, act)

    def _add_alarm(self, seconds: float, act: Callable[[], object]) -> None:
        insort(self._alarms, alarm := (self.now() + seconds, act), key=itemgetter(0))
        if self._alarms[0] is alarm:
            self._wind_up()

    def _wind_up(self) -> None:
        if self._alarms:  # With no wait at all, Qt would ring before any paint that is due.
            self._timer.start(max(ceil(1000 * (self._alarms[0][0] - self.now())), 1))

    def _ring(self) -> None:
        now = self.now()
        try:
            while self._alarms and self._alarms[0][0] <= now:
                self._alarms.pop(0)[1]()
        finally:
            self._wind_up()
