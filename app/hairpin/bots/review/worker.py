"""Reviews a game in a process of its own, which shares nothing and can be stopped at any point."""

from collections.abc import Callable
from dataclasses import replace
from threading import Thread
from typing import Any, TypeAlias

from hairpin.bots.children import Child, Progress
from hairpin.bots.review.findings import Review
from hairpin.engine.errors import HairpinError, brief
from hairpin.engine.files.positions import dump_position, position_in
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import Step
from hairpin.engine.play.setup import Setup

_Job: TypeAlias = tuple[Setup, dict[str, Any] | None, list[Step], bool]
News: TypeAlias = float | Review | str
"""The share of the work that is done; and at last the review, or why there is none."""


class Worker:
    """`on_news` is called on another thread, and never after `stop`."""

    def __init__(self, game: Game, on_news: Callable[[News], object]) -> None:
        setup = game.setup
        start = None if setup.start is None else dump_position(setup.start)
        job = replace(setup, start=None), start, list(game.history.steps), game.stopped
        self._on_news, self._is_wanted, self._child = on_news, True, Child(_work)
        self.process = self._child.process
        self._courier = Thread(target=self._carry, args=(job,), daemon=True)
        self._courier.start()

    def stop(self) -> None:
        self._is_wanted = False
        self.process.kill()
        self._courier.join()
        self._child.close()

    def _carry(self, job: _Job) -> None:
        try:
            news = self._child.ask(job, self._on_news)
        except HairpinError as error:
            news = str(error)
        except Exception as error:  # noqa: BLE001 (a ruleset's fault must not leave the page waiting)
            news = brief(f"{type(error).__name__}: {error}", 200)
        self.process.kill()
        if self._is_wanted:
            self._on_news(news)


def _work(job: _Job, on_progress: Progress) -> Review:
    from hairpin.bots.review.analysis import review  # Only this process pays for numpy.

    setup, start, steps, stopped = job
    game = Game(setup if start is None else replace(setup, start=position_in(start, setup)))
    game.replay_all(steps)
    if stopped:
        game.stop()
    return review(game, lambda share: on_progress(float(share)))
