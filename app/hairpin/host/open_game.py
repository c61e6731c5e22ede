"""A game that is being played, and the files that it goes to."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from os.path import realpath
from pathlib import Path

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.captions import Captions
from hairpin.engine.files.documents import blaming, write_file
from hairpin.engine.files.folders import legible
from hairpin.engine.files.saves import SUFFIX, Opened, Snapshot
from hairpin.engine.files.shelf import is_on_shelf, new_file_name
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import Step
from hairpin.engine.play.recording import Recording
from hairpin.engine.play.setup import Setup, fresh_seed
from hairpin.engine.results.result import Result, result_of
from hairpin.engine.results.score import Score, Scorer
from hairpin.engine.teaching.lessons import lesson_from
from hairpin.host.autosave import Autosave
from hairpin.host.describing import Describer
from hairpin.host.messages.updates import Ended
from hairpin.host.sources.replay import Replay
from hairpin.host.sources.source import Source


class OpenGame:
    """It outlasts a look at a lesson or the replay.

    A trial of an editor's draft is not autosaved, unless someone writes captions for it.
    `on_failure` is told, on another thread, when autosaving begins to fail. `on_parting` is told
    when unsaved captions have gone to a copy of the game, since their moves were taken back.
    """

    def __init__(self, game: Game, *, is_trial: bool = False) -> None:
        self.game = game
        self.is_trial = is_trial
        self.saved_as: Path | None = None
        self.captions = Captions()
        self.on_failure: Callable[[str], object] = lambda _cause: None
        self.on_parting: Callable[[], object] = lambda: None
        self.source_of: Callable[[Game, Callable[[], object]], Source] = Source
        self._in_a_lesson = Captions()
        self._captioned: Snapshot | None = None
        """The game as it last was with all the moves that its captions are about."""
        self._parted: list[tuple[Autosave, Snapshot]] = []
        self._saved_by_hand: Snapshot | None = None
        self._as_it_ended: Snapshot | None = None
        """A finished game that has been opened, and so far only looked at."""
        self.shelve_as(new_file_name(game.setup))

    @classmethod
    def new(cls, setup: Setup, *, is_trial: bool = False) -> "OpenGame":
        return cls(Game(setup), is_trial=is_trial)

    @classmethod
    def resumed(cls, opened: Opened, path: Path) -> "OpenGame":
        """A file that did not replay is never written over, since it holds more than the game."""
        resumed = cls(opened.game)
        resumed.captions = opened.captions or Captions()
        resumed._follow_the_captions()
        if opened.game.question is None:
            resumed._as_it_ended = resumed._snapshot()
        if not opened.warning:
            if is_on_shelf(path):
                resumed.shelve_as(path.name)
            else:
                resumed.saved_as = path
        return resumed

    @property
    def setup(self) -> Setup:
        return self.game.setup

    def live(self) -> Source:
        source = self.source_of(self.game, self.autosave)
        source.score = self._score
        return source

    @property
    def result(self) -> Result:
        return result_of(self.game, Path(self.file_name))

    def with_names(self, names: Sequence[str]) -> "OpenGame":
        """A copy to look at, which is never saved."""
        game, named = copy(self.game), zip(self.setup.seats, names, strict=False)
        for index, (seat, name) in enumerate(named):
            game.reseat(index, seat.called(name))
        return OpenGame(game, is_trial=True)

    def ending(self) -> Ended:
        return Describer(self.game).ending()

    def replay(self) -> Replay:
        return Replay(self.game)

    def branch(self, step: int) -> "OpenGame":
        """A new game that goes on from a step of this one, with new dice."""
        steps = tuple(self.game.history.steps)
        return OpenGame(Recording(replace(self.setup, seed=fresh_seed()), steps).game(step))

    @property
    def names(self) -> tuple[str, ...]:
        """What it will be known by when it is continued."""
        return (self.file_name, realpath(self.saved_as)) if self.saved_as else (self.file_name,)

    @property
    def usual_path(self) -> Path:
        return self.saved_as or Path(self.game.setup.ruleset.id + SUFFIX)

    @property
    def unsaved_captions(self) -> Captions | None:
        unsaved = self.captions.by_step and self.captions != self._in_a_lesson
        return self.captions if unsaved else None

    def shelve_as(self, file_name: str) -> None:
        self.file_name, self.scorer = file_name, Scorer(file_name)
        self._autosave = Autosave(file_name, lambda cause: self.on_failure(cause))
        self._is_shelved = False

    def autosave(self) -> None:
        self._follow_the_captions()
        if self._as_it_ended and self._as_it_ended == self._snapshot():
            return  # Or it would count as played today, and perhaps twice.
        self._as_it_ended = None
        if self._is_shelved or self.unsaved_captions or not self.is_trial:
            self._is_shelved = True
            self._autosave.save(self._snapshot())

    def save_lesson(self, path: Path) -> None:
        title = self.captions.title.strip() or legible(path.stem)[:80]
        with blaming(path):
            lesson = lesson_from(Recording.of(self.game), title, self.captions.by_step)
            write_file(path, lesson.encode())
        self._in_a_lesson = self.captions.copy()
        self.autosave()

    def finish_saving(self) -> None:
        for autosave in (self._autosave, *(each for each, _snapshot in self._parted)):
            autosave.wait()

    def keep(self) -> None:
        """Raise, with the cause, unless all of the game is in some file."""
        self.finish_saving()
        for autosave, snapshot in self._parted:
            if autosave.failure:
                autosave.save(snapshot)
                autosave.wait()
            if autosave.failure:
                raise HairpinError(autosave.failure)
        if self._autosave.failure and self._snapshot() != self._saved_by_hand:
            self.autosave()
            self.finish_saving()
            if self._autosave.failure:
                raise HairpinError(self._autosave.failure)

    def save_as(self, path: Path) -> None:
        snapshot = self._snapshot()
        write_file(path, snapshot.encode())
        self.saved_as, self._saved_by_hand = path, snapshot
        for autosave, parted in self._parted:
            if autosave.failure:
                write_file(path.with_name(new_file_name(self.setup)), parted.encode())
                autosave.failure = ""

    def _score(self) -> Score | None:
        counts = not self.is_trial and (self.scorer.race or not self._as_it_ended)
        return self.scorer.score(self.result) if counts else None

    def _follow_the_captions(self) -> None:
        before, last = self._captioned, max(self.captions.by_step, default=0)
        steps = self.game.history.steps
        if before and not _begin_alike(before.steps, steps, last):
            self.captions.by_step = {
                step: caption
                for step, caption in self.captions.by_step.items()
                if _begin_alike(before.steps, steps, step)
            }
            if before.captions and not self._has_a_copy_of(before.captions, before.steps):
                autosave = Autosave(new_file_name(self.setup), lambda cause: self.on_failure(cause))
                autosave.save(before)
                self._parted.append((autosave, before))
                self.on_parting()
        self._captioned = self._snapshot() if self.captions.by_step else None

    def _has_a_copy_of(self, captions: Captions, steps: Sequence[Step]) -> bool:
        return any(
            parted.captions
            and captions.by_step.items() <= parted.captions.by_step.items()
            and _begin_alike(parted.steps, steps, max(captions.by_step))
            for _autosave, parted in self._parted
        )

    def _snapshot(self) -> Snapshot:
        return Snapshot.of(self.game, self.unsaved_captions)


def _begin_alike(one: Sequence[Step], other: Sequence[Step], steps: int) -> bool:
    return tuple(one[:steps]) == tuple(other[:steps])
