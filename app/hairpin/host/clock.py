"""The host's only sense of time, which whoever runs it passes in."""

from collections.abc import Callable
from typing import Protocol


class Clock(Protocol):
    def now(self) -> float:
        """In seconds, from any starting point."""

    def call_later(self, seconds: float, act: Callable[[], object]) -> None:
        """Call `act` on the host's thread, between other events. Any thread may ask."""
