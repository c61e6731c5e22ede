"""Keeps one game's file on the shelf up to date, on a thread of its own."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from threading import Event

from hairpin.engine.files.documents import FileError, blaming, make_folder, write_file
from hairpin.engine.files.folders import playing_folder, put_away_folder
from hairpin.engine.files.saves import Snapshot

_PAUSE = 0.03
"""In seconds. Encoding holds Python's lock, so the screen is given time to show the step first."""


class Autosave:
    """`failure` is why the last write failed, if it did.

    `on_failure` is told of it on the writing thread, once for each run of failed writes.
    """

    def __init__(self, file_name: str, on_failure: Callable[[str], object]) -> None:
        self.failure = ""
        self._playing = playing_folder() / file_name
        self._finished = put_away_folder() / file_name
        self._on_failure = on_failure
        self._writer = ThreadPoolExecutor(max_workers=1, thread_name_prefix="autosave")
        self._is_awaited = Event()
        self._latest: Future[None] | None = None

    def save(self, snapshot: Snapshot) -> None:
        """Return at once. A write that has not yet begun gives way to this one."""
        if self._latest:
            self._latest.cancel()
        self._latest = self._writer.submit(self._write, snapshot)

    def wait(self) -> None:
        """Return when the last write has been made, or has failed."""
        if self._latest:
            self._is_awaited.set()
            self._latest.result()
            self._is_awaited.clear()

    def _write(self, snapshot: Snapshot) -> None:
        self._is_awaited.wait(_PAUSE)
        path, other = self._playing, self._finished
        if snapshot.over and not snapshot.captions:
            path, other = other, path
        try:
            with blaming(path):
                make_folder(path.parent)
                write_file(path, snapshot.encode())
        except FileError as error:
            if not self.failure:
                self._on_failure(str(error))
            self.failure = str(error)
        else:
            self.failure = ""
            with suppress(OSError):
                other.unlink()
