"""The remote clients that have yet to be shown a step. They get a slice of time at a time."""

from collections import deque
from collections.abc import Callable
from math import inf

from hairpin.host.client import Client
from hairpin.host.clock import SLICE, Clock

_SENDING = 0.02
"""In seconds: about how long another thread then needs to send it all."""


class Stragglers:
    def __init__(self, show: Callable[[Client], object], clock: Clock) -> None:
        self._show, self._clock = show, clock
        self._queue: deque[Client] = deque()
        self._rounds = 0

    @property
    def are_being_served(self) -> bool:
        """Other work had better wait, or it would hold Python's lock against the sending."""
        return self._rounds > 0

    def add(self, client: Client) -> None:
        client.posed = None
        if not self._queue:
            self._rounds += 1
            self._clock.call_later(0, self._go_on)
        if client not in self._queue:
            self._queue.append(client)

    def show(self, seconds: float = inf) -> None:
        deadline = self._clock.now() + seconds
        while self._queue and self._clock.now() <= deadline:
            self._show(self._queue.popleft())

    def _go_on(self) -> None:
        try:
            self.show(SLICE)
        finally:
            if self._queue:
                self._clock.call_later(0, self._go_on)
            else:
                self._clock.call_later(_SENDING, self._end_the_round)

    def _end_the_round(self) -> None:
        self._rounds -= 1
