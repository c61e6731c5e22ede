"""Other processes, which take jobs through a pipe and can be killed at any moment."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import wait
from threading import Lock, Thread, get_ident
from typing import TYPE_CHECKING, Any, TypeAlias

from hairpin.engine.errors import HairpinError
from hairpin.words import Words, _

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

SPAWN = multiprocessing.get_context("spawn")
Progress: TypeAlias = Callable[[float], object]
Work: TypeAlias = Callable[[Any, Progress], object]
"""It is given a job, and something to tell how much of that is done."""


class Child:
    """A process that does `work` on each job. One thread at a time may `ask`."""

    def __init__(self, work: Work) -> None:
        self._pipe, theirs = SPAWN.Pipe()
        self.process = SPAWN.Process(
            target=_serve, args=(theirs, work, Words.language), daemon=True
        )
        self.process.start()
        theirs.close()
        self._has_greeted = False

    def ask(self, job: object, on_progress: Progress = bool) -> Any:
        """Give what the work gave, or raise what it raised."""
        try:
            # On Windows, a process that dies before it has taken its end leaves the pipe open.
            # So nothing is sent until it has greeted us, and every wait is also for its death.
            self._has_greeted = self._has_greeted or self._receive()
            self._pipe.send(job)
            while isinstance(reply := self._receive(), float):
                on_progress(reply)
        except (OSError, EOFError) as cause:
            raise HairpinError(_("a worker process died")) from cause
        answer, error = reply
        if error:
            raise error
        return answer

    def close(self) -> None:
        """Once it has been killed, and nobody is asking."""
        self.process.join()
        self._pipe.close()

    def _receive(self) -> Any:
        if self._pipe not in wait([self._pipe, self.process.sentinel]):
            raise EOFError
        return self._pipe.recv()


def _serve(pipe: "Connection", work: Work, language: str) -> None:
    _follow_parent()
    Words.language = language
    with suppress(EOFError, OSError):  # The parent has gone.
        pipe.send(True)
        while True:
            job = pipe.recv()
            try:
                pipe.send((work(job, pipe.send), None))
            except Exception as error:  # noqa: BLE001 (it is raised again in the parent)
                pipe.send((None, error))


def _follow_parent() -> None:
    """Make this process leave Ctrl+C to its parent, and end when the parent does, however."""

    def end_after(parent: "BaseProcess") -> None:
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_after, args=(multiprocessing.parent_process(),), daemon=True).start()


def _call(job: Callable[[], object], _on_progress: Progress) -> object:
    return job()


class _Pool(ThreadPoolExecutor):
    """Each thread has a child of its own.

    Killing a `ProcessPoolExecutor`'s workers can leave its threads stuck on the queue they share.
    """

    def __init__(self, jobs: int) -> None:
        super().__init__(jobs)
        self._children: dict[int, Child] = {}
        self._starting, self._is_over = Lock(), False

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        return super().submit(self._ask, partial(fn, *args, **kwargs))

    def _ask(self, job: Callable[[], object]) -> Any:
        with self._starting:
            if self._is_over:
                return None
            if get_ident() not in self._children:
                self._children[get_ident()] = Child(_call)
        return self._children[get_ident()].ask(job)

    def kill(self) -> None:
        self.shutdown(wait=False, cancel_futures=True)
        with self._starting:
            self._is_over = True
        for child in self._children.values():
            child.process.kill()
        self.shutdown()
        for child in self._children.values():
            child.close()


@contextmanager
def processes(jobs: int) -> Iterator[Executor]:
    """A pool that does not wait for its jobs when it is left."""
    pool = _Pool(jobs)
    try:
        yield pool
    finally:
        pool.kill()
