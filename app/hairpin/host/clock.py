"""The host's only sense of time, which whoever runs it passes in."""

from collections.abc import Callable
from sched import scheduler
from threading import Event
from time import perf_counter
from typing import NoReturn, Protocol

SLICE = 0.005
"""In seconds. Long work is done for so long at a time, between other events."""
_LONGEST_WAIT = 0.5
"""In seconds. Windows notices Ctrl+C only between waits."""


class Clock(Protocol):
    def now(self) -> float:
        """In seconds, from any starting point."""

    def call_later(self, seconds: float, act: Callable[[], object]) -> None:
        """Call `act` on the host's thread, between other events. Any thread may ask."""


class OwnClock:
    """For a host with no window: `run` calls what is due, until something raises."""

    def __init__(self) -> None:
        self._due = scheduler(perf_counter)
        self._news = Event()

    def now(self) -> float:
        return perf_counter()

    def call_later(self, seconds: float, act: Callable[[], object]) -> None:
        self._due.enter(seconds, 0, act)
        self._news.set()

    def run(self) -> NoReturn:
        while True:
            self._news.clear()
            wait = self._due.run(blocking=False)
            self._news.wait(_LONGEST_WAIT if wait is None else min(wait, _LONGEST_WAIT))
