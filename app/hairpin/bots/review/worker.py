"""Reviews a game in a process of its own, which shares nothing and can be stopped at any point."""

import multiprocessing
import pickle
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from multiprocessing.connection import wait
from threading import Thread
from typing import TYPE_CHECKING, Any, TypeAlias

from hairpin.bots.children import follow_parent
from hairpin.bots.review.findings import Review
from hairpin.engine.errors import HairpinError, brief
from hairpin.engine.files.positions import dump_position, position_in
from hairpin.engine.play.game import Game
from hairpin.words import Words, _

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

News: TypeAlias = float | Review | str
"""The share of the work that is done; and at last the review, or why there is none."""


class Worker:
    """`on_news` is called on another thread, and never after `stop`."""

    def __init__(self, game: Game, on_news: Callable[[News], object]) -> None:
        setup, context = game.setup, multiprocessing.get_context("spawn")
        start = None if setup.start is None else dump_position(setup.start)
        job = pickle.dumps(
            (Words.language, replace(setup, start=None), start, game.history.steps, game.stopped)
        )
        self._on_news, self._is_wanted = on_news, True
        ours, theirs = context.Pipe()
        self.process = context.Process(target=_serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()
        self._courier = Thread(target=self._carry, args=(ours, job), daemon=True)
        self._courier.start()

    def stop(self) -> None:
        self._is_wanted = False
        self.process.kill()
        self._courier.join()
        self.process.join()

    def _carry(self, pipe: "Connection", job: bytes) -> None:
        """On Windows, a process that dies before it has taken its end leaves the pipe open."""

        def receive() -> Any:
            if pipe not in wait([pipe, self.process.sentinel]):
                raise EOFError
            return pipe.recv()

        with pipe:
            try:
                receive()
                pipe.send_bytes(job)
                while isinstance(news := receive(), float):
                    self._on_news(news)
            except (OSError, EOFError):
                news = _("the process that was working on it has ended")
        if self._is_wanted:
            self._on_news(news)


def _serve(pipe: "Connection") -> None:
    follow_parent()
    with suppress(EOFError, OSError):  # The window has gone.
        pipe.send(0.0)
        pipe.send(_work(pipe.recv_bytes(), pipe.send))


def _work(job: bytes, on_progress: Callable[[float], object]) -> Review | str:
    from hairpin.bots.review.analysis import review  # Only this process pays for numpy.

    try:
        Words.language, setup, start, steps, stopped = pickle.loads(job)
        game = Game(setup if start is None else replace(setup, start=position_in(start, setup)))
        game.replay_all(steps)
        if stopped:
            game.stop()
        return review(game, on_progress)
    except HairpinError as error:
        return str(error)
    except Exception as error:  # noqa: BLE001 (a ruleset's fault must not leave the page waiting)
        return brief(f"{type(error).__name__}: {error}", 200)
