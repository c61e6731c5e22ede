"""A game that is being played, and the files that it goes to."""

from collections.abc import Callable
from pathlib import Path

from hairpin.engine.autosave import Autosave
from hairpin.engine.captions import Captions
from hairpin.engine.errors import HairpinError
from hairpin.engine.files import write_file
from hairpin.engine.game import Game
from hairpin.engine.saves import SUFFIX, Opened, Snapshot
from hairpin.engine.shelf import is_on_shelf, new_file_name


class OpenGame:
    """It outlasts a look at a lesson or the replay.

    A trial of an editor's draft is not autosaved, unless someone writes captions for it.
    `on_failure` is told, on another thread, when autosaving begins to fail.
    """

    def __init__(self, game: Game, *, is_trial: bool = False) -> None:
        self.game = game
        self.is_trial = is_trial
        self.saved_as: Path | None = None
        self.captions = Captions()
        self.on_failure: Callable[[str], object] = str
        self._in_a_lesson = Captions()
        self._saved_by_hand: Snapshot | None = None
        self.shelve_as(new_file_name(game.setup))

    @classmethod
    def resumed(cls, opened: Opened, path: Path) -> "OpenGame":
        """A file that did not replay is never written over, since it holds more than the game."""
        resumed = cls(opened.game)
        resumed.captions = opened.captions or Captions()
        if not opened.warning:
            if is_on_shelf(path):
                resumed.shelve_as(path.name)
            else:
                resumed.saved_as = path
        return resumed

    @property
    def usual_path(self) -> Path:
        return self.saved_as or Path(self.game.setup.ruleset.id + SUFFIX)

    @property
    def unsaved_captions(self) -> Captions | None:
        unsaved = self.captions.by_step and self.captions != self._in_a_lesson
        return self.captions if unsaved else None

    def shelve_as(self, file_name: str) -> None:
        self.file_name = file_name
        self._autosave = Autosave(file_name, lambda cause: self.on_failure(cause))
        self._is_shelved = False

    def autosave(self) -> None:
        if self._is_shelved or self.unsaved_captions or not self.is_trial:
            self._is_shelved = True
            self._autosave.save(self._snapshot())

    def lesson_was_saved(self) -> None:
        self._in_a_lesson = self.captions.copy()
        self.autosave()

    def finish_saving(self) -> None:
        self._autosave.wait()

    def keep(self) -> None:
        """Raise, with the cause, unless all of the game is in some file."""
        self.finish_saving()
        if self._autosave.failure and self._snapshot() != self._saved_by_hand:
            self.autosave()
            self.finish_saving()
            if self._autosave.failure:
                raise HairpinError(self._autosave.failure)

    def save_as(self, path: Path) -> None:
        snapshot = self._snapshot()
        write_file(path, snapshot.encode())
        self.saved_as, self._saved_by_hand = path, snapshot

    def _snapshot(self) -> Snapshot:
        return Snapshot.of(self.game, self.unsaved_captions)
