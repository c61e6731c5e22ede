"""Asks for a sound, and never waits for it."""

import os
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from multiprocessing.connection import Connection


class Speaker:
    """A thread starts the mixer's process and feeds it. If that ends, all is silent."""

    def __init__(self) -> None:
        self._wanted: SimpleQueue[tuple[str, float] | None] = SimpleQueue()
        self._feeder: Thread | None = None

    def warm_up(self) -> None:
        if self._feeder is None and not os.environ.get("HAIRPIN_SILENT"):
            self._feeder = Thread(target=self._feed, daemon=True)
            self._feeder.start()

    def play(self, name: str, volume: float) -> None:
        if volume:
            self.warm_up()
            self._send(name, volume)

    def hush(self) -> None:
        self._send("", 0)

    def close(self) -> None:
        if self._feeder:
            self._wanted.put(None)
            self._feeder.join(2)

    def _send(self, name: str, volume: float) -> None:
        if self._feeder and self._feeder.is_alive():
            self._wanted.put((name, volume))

    def _feed(self) -> None:
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        with suppress(OSError):
            theirs, ours = context.Pipe(duplex=False)
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            process.start()
            theirs.close()
            try:
                with ours:
                    while wanted := self._wanted.get():
                        ours.send(wanted)
            finally:
                process.kill()
                process.join()


def _serve(pipe: "Connection") -> None:
    from hairpin.ui.sound.mixer import serve  # Only the mixer's process pays for numpy.

    serve(pipe)
