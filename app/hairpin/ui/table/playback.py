"""The clock of the table's animations."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal


class Phase(NamedTuple):
    """`show` is given the share of the phase that has passed: first 0, and last 1."""

    seconds: float
    show: Callable[[float], None]


class Playback(QObject):
    """Plays phases one after another. It ticks only while there is one to play."""

    finished = Signal()
    guard_milliseconds = 250

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._phases: deque[Phase] = deque()
        self._stretch = 1.0
        self._clock = QElapsedTimer()
        self._since_last = QElapsedTimer()
        self._ticker = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)

    @property
    def playing(self) -> bool:
        return bool(self._phases)

    @property
    def just_ended(self) -> bool:
        """Whether a click or a key now was probably meant to cut the animation short."""
        return self._since_last.isValid() and not self._since_last.hasExpired(
            self.guard_milliseconds
        )

    def play(self, phases: Iterable[Phase], stretch: float) -> None:
        self._phases, self._stretch = deque(phases), stretch
        self._ticker.start()
        self._begin_phase()

    def stop(self) -> None:
        """Drop what is left, without `finished`."""
        if self._ticker.isActive():
            self._phases.clear()
            self._ticker.stop()
            self._since_last.start()

    def _begin_phase(self) -> None:
        self._clock.start()
        self._phases[0].show(0)

    def _tick(self) -> None:
        phase = self._phases[0]
        length = 1000 * phase.seconds * self._stretch
        share = min(self._clock.elapsed() / length, 1) if length else 1
        phase.show(share)
        if share < 1:
            return
        self._phases.popleft()
        if self._phases:
            self._begin_phase()
        else:
            self.stop()
            self.finished.emit()
