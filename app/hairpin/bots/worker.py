"""Runs the search in a process of its own, so that whoever asks stays free."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import wait
from pickle import PicklingError
from queue import SimpleQueue
from random import Random
from threading import Thread
from typing import TYPE_CHECKING, Any, NamedTuple

from hairpin.api import Answer
from hairpin.bots.drivers import rng_at
from hairpin.bots.search import Trial, search
from hairpin.engine.content.options import interned
from hairpin.engine.files.positions import dump_position, position_in
from hairpin.engine.play.edits import Edit
from hairpin.engine.play.game import Game
from hairpin.engine.play.odds import Moment
from hairpin.engine.play.setup import Setup

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess


class _Job(NamedTuple):
    ticket: int
    setup: Setup
    start: dict[str, Any]
    answers: tuple[Answer | Edit, ...]
    rng: Random


class Worker:
    """`on_reply` is called on another thread, with a job's ticket and its trials.

    They are None if the process died. It starts with the first job, and again after a death.
    """

    def __init__(self, on_reply: Callable[[int, list[Trial] | None], object]) -> None:
        self.process: BaseProcess | None = None
        self.ticket = 0
        self._on_reply = on_reply
        self._context = multiprocessing.get_context("spawn")

    def think(self, game: Game) -> None:
        """Search the game's present decision, in place of any earlier job."""
        if self.process is None or not self.process.is_alive():
            self.close()
            self._start()
        self.call_off()
        setup, moment = replace(game.setup, start=None), game.moment
        job = _Job(self.ticket, setup, dump_position(moment.start), moment.answers, rng_at(game))
        self._jobs.put(job)

    def call_off(self) -> None:
        self.ticket += 1
        if self.process:
            self._wanted.value = self.ticket

    def close(self) -> None:
        self.call_off()
        process, self.process = self.process, None
        if process:
            process.kill()
            self._jobs.put(None)
            self._courier.join()
            process.join()
            process.close()

    def _start(self) -> None:
        ours, theirs = self._context.Pipe()
        self._wanted = self._context.RawValue("q")
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self.process = self._context.Process(
            target=_serve, args=(theirs, self._wanted), daemon=True
        )
        self.process.start()
        theirs.close()
        self._courier = Thread(
            target=self._carry, args=(ours, self.process.sentinel, self._jobs), daemon=True
        )
        self._courier.start()

    def _carry(self, pipe: "Connection", sentinel: int, jobs: "SimpleQueue[_Job | None]") -> None:
        """On Windows, a process that dies before it has taken its end leaves the pipe open.

        So nothing is sent until the process has greeted us, and every wait is also for its death.
        """

        def receive() -> Any:
            if sentinel in wait([pipe, sentinel]):
                raise EOFError
            return pipe.recv()

        greeted = False
        with pipe:
            while job := jobs.get():
                try:
                    greeted = greeted or receive()
                    pipe.send(job)
                    self._on_reply(job.ticket, receive())
                except (OSError, EOFError, PicklingError):
                    self._on_reply(job.ticket, None)


def follow_parent() -> None:
    """Make this process leave Ctrl+C to its parent, and end when the parent does, however."""

    def end_after(parent: "BaseProcess") -> None:
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_after, args=(multiprocessing.parent_process(),), daemon=True).start()


def _serve(pipe: "Connection", wanted: Any) -> None:
    follow_parent()
    with suppress(EOFError, OSError):  # The window has gone.
        pipe.send(True)
        while job := pipe.recv():
            pipe.send(_think(job, wanted) if wanted.value == job.ticket else [])


def _think(job: _Job, wanted: Any) -> list[Trial]:
    setup = replace(job.setup, options=interned(job.setup.options))
    moment = Moment(setup.ruleset, position_in(job.start, setup), job.answers, setup.players())
    return search(moment, job.rng, lambda: bool(wanted.value != job.ticket))
