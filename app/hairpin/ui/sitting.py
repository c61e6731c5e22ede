"""A game that is being played in this window, and the files that it goes to."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from PySide6.QtCore import QLockFile

from hairpin.engine.game import Game
from hairpin.engine.saves import Opened
from hairpin.engine.shelf import is_on_shelf, new_file_name, playing_folder


@dataclass
class Sitting:
    """It outlasts a look at a lesson or the replay, and so do the `captions` written there."""

    game: Game
    file_name: str
    saved_as: Path | None = None
    captions: dict[int, str] = field(default_factory=dict)

    @classmethod
    def new(cls, game: Game) -> "Sitting":
        return cls(game, new_file_name(game.setup))

    @classmethod
    def resumed(cls, opened: Opened, path: Path) -> "Sitting":
        """A file that did not replay is never written over, since it holds more than the game."""
        if opened.warning:
            return cls.new(opened.game)
        if is_on_shelf(path):
            return cls(opened.game, path.name)
        return cls(opened.game, new_file_name(opened.game.setup), path)


class Claim:
    """Keeps other running copies of Hairpin off the one autosave that this window is writing."""

    def __init__(self) -> None:
        self._lock: QLockFile | None = None

    def take(self, file_name: str) -> bool:
        """False if another copy has it. One that has died has lost its claim."""
        self.give_up()
        with suppress(OSError):
            playing_folder().mkdir(parents=True, exist_ok=True)
        self._lock = QLockFile(str(playing_folder() / f".{file_name}.lock"))
        self._lock.setStaleLockTime(0)
        return (
            self._lock.tryLock(0) or self._lock.error() is not QLockFile.LockError.LockFailedError
        )

    def give_up(self) -> None:
        if self._lock:
            self._lock.unlock()
