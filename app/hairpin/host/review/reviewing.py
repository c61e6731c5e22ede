"""A game under review: the work on it, what to show of it, and the way back into it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from hairpin.api import Scene
from hairpin.bots.review.findings import NOTICEABLE, Mistake, Review, Swing
from hairpin.bots.review.worker import News, Worker
from hairpin.engine.play.recording import Recording
from hairpin.engine.play.setup import Driver, fresh_seed
from hairpin.host.open_game import OpenGame
from hairpin.host.review import pictures, wording
from hairpin.host.sources.retrial import Retrial

_MISTAKES_EACH = 3


class Reviewing:
    """It outlasts its page, so that a return from a trial finds the `review`, and the `shown`."""

    def __init__(self, open_game: OpenGame) -> None:
        self._game = open_game.game
        self._steps = tuple(self._game.history.steps)
        self._stopped = self._game.stopped
        self.setup = open_game.setup
        self.review: Review | None = None
        self.shown: Swing | None = None
        self.worker: Worker | None = None

    def is_of(self, open_game: OpenGame) -> bool:
        game = open_game.game
        is_as_it_was = (tuple(game.history.steps), game.stopped) == (self._steps, self._stopped)
        return game is self._game and is_as_it_was and game.setup == self.setup

    def begin(self, on_news: Callable[[News], object]) -> None:
        self.stop()
        self.worker = Worker(self._game, on_news)

    def stop(self) -> None:
        worker, self.worker = self.worker, None
        if worker:
            worker.stop()

    def verdict(self, review: Review) -> tuple[str, str]:
        return wording.verdict(review, self._game)

    def turn_numbers(self) -> list[int]:
        return wording.turn_numbers(self._game)

    def title(self, swing: Swing) -> str:
        return wording.title(swing, self._game)

    def effect(self, swing: Swing, review: Review) -> str:
        return wording.effect(swing, review, self._game)

    def seat_of(self, swing: Swing) -> int:
        return wording.seat_of(swing, self._game)

    def mistakes_to_list(self, review: Review) -> list[Swing]:
        """The costliest few of each player, and those of people before those of bots."""
        blunders = [each for each in review.blunders() if each.size >= NOTICEABLE]
        listed: list[Swing] = []
        for index, seat in enumerate(self.setup.seats):
            own = [each for each in blunders if self.seat_of(each) == index]
            listed += own[: _MISTAKES_EACH if seat.driver is Driver.PERSON else 1]
        seats = self.setup.seats
        return sorted(
            listed, key=lambda e: (seats[self.seat_of(e)].driver is not Driver.PERSON, -e.size)
        )

    def last_scene(self) -> Scene:
        return pictures.last_scene(self._game)

    def turn_picture(self, turn: int) -> tuple[pictures.Picture, list[pictures.Told]]:
        return pictures.turn_picture(self._game, turn)

    def mistake_pictures(self, mistake: Mistake) -> tuple[pictures.Picture, pictures.Picture]:
        return pictures.mistake_pictures(self._game, mistake)

    def trial(self, mistake: Mistake) -> OpenGame:
        """A new game from just before a mistake, with new dice, and a person in that seat."""
        seats = list(self.setup.seats)
        seats[mistake.seat] = seats[mistake.seat].driven_by(Driver.PERSON)
        setup = replace(self.setup, seats=tuple(seats), seed=fresh_seed())
        trial = OpenGame(Recording(setup, self._steps).game(mistake.step), is_trial=True)
        before = [step.answer for step in self._steps[: mistake.step]]
        trial.source_of = partial(Retrial, before, mistake.better)
        return trial
