"""The clock of the table's animations."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal


class Phase(NamedTuple):
    """`show` is given the share of the phase that has passed: first 0, and last 1."""

    seconds: float
    show: Callable[[float], None]


class Playback(QObject):
    """Plays phases, each made only as it begins. It ticks only while there is one to play."""

    finished = Signal()
    guard_milliseconds = 250

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._phases: Iterator[Phase] = iter(())
        self._phase: Phase | None = None
        self._stretch = 1.0
        self._clock = QElapsedTimer()
        self._since_last = QElapsedTimer()
        self._ticker = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)

    @property
    def playing(self) -> bool:
        return self._phase is not None

    @property
    def just_ended(self) -> bool:
        """Whether a click or a key now was probably meant to cut the animation short."""
        return self._since_last.isValid() and not self._since_last.hasExpired(
            self.guard_milliseconds
        )

    def play(self, phases: Iterable[Phase], stretch: float) -> None:
        self._phases, self._stretch = iter(phases), stretch
        self._ticker.start()
        self._begin_phase()

    def stop(self) -> None:
        """Drop what is left, without `finished`."""
        if self._ticker.isActive():
            self._phase = None
            self._ticker.stop()
            self._since_last.start()

    def _begin_phase(self) -> None:
        self._phase = next(self._phases, None)
        self._clock.start()
        if self._phase:
            self._phase.show(0)
        else:
            self.stop()
            self.finished.emit()

    def _tick(self) -> None:
        phase = self._phase
        assert phase
        length = 1000 * phase.seconds * self._stretch
        share = min(self._clock.elapsed() / length, 1) if length else 1
        phase.show(share)
        if share == 1:
            self._begin_phase()
