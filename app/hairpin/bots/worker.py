"""Runs the search in a process of its own, so that whoever asks stays free."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from queue import SimpleQueue
from random import Random
from threading import Thread
from traceback import print_exc
from typing import TYPE_CHECKING, Any, NamedTuple

from hairpin.api import Answer
from hairpin.bots.children import SPAWN, Child, Progress
from hairpin.bots.drivers import rng_at
from hairpin.bots.search import Trial, search
from hairpin.engine.content.options import interned
from hairpin.engine.files.positions import dump_position, position_in
from hairpin.engine.play.edits import Edit
from hairpin.engine.play.game import Game
from hairpin.engine.play.odds import Moment
from hairpin.engine.play.setup import Setup

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess


class _Job(NamedTuple):
    ticket: int
    setup: Setup
    start: dict[str, Any]
    answers: tuple[Answer | Edit, ...]
    rng: Random


class Worker:
    """`on_reply` is called on another thread, with a job's ticket and its trials.

    They are None if the search failed or the process died. That starts with the first job, and
    again after a death.
    """

    def __init__(self, on_reply: Callable[[int, list[Trial] | None], object]) -> None:
        self.process: BaseProcess | None = None
        self.ticket = 0
        self._on_reply = on_reply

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
            self._child.close()

    def _start(self) -> None:
        self._wanted = SPAWN.RawValue("q")
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._child = Child(partial(_think, wanted=self._wanted))
        self.process = self._child.process
        self._courier = Thread(target=self._carry, args=(self._child, self._jobs), daemon=True)
        self._courier.start()

    def _carry(self, child: Child, jobs: "SimpleQueue[_Job | None]") -> None:
        while job := jobs.get():
            try:
                trials = child.ask(job)
            except Exception:  # noqa: BLE001 (a ruleset's fault must not leave the game waiting)
                print_exc()
                trials = None
            self._on_reply(job.ticket, trials)


def _think(job: _Job, _on_progress: Progress, wanted: Any) -> list[Trial]:
    if wanted.value != job.ticket:
        return []
    setup = replace(job.setup, options=interned(job.setup.options))
    moment = Moment(setup.ruleset, position_in(job.start, setup), job.answers, setup.players())
    return search(moment, job.rng, lambda: bool(wanted.value != job.ticket))
