"""Keeps other running copies of Hairpin off the one autosave that this window is writing."""

from PySide6.QtCore import QLockFile

from hairpin.engine.files.folders import playing_folder


class GameLock:
    def __init__(self) -> None:
        self._lock: QLockFile | None = None

    def take(self, file_name: str) -> bool:
        """False if another copy has it. One that has died has lost its lock."""
        self.give_up()
        try:
            playing_folder().mkdir(parents=True, exist_ok=True)
        except OSError:  # Nobody can write there, and the autosave will say why.
            return True
        lock = self._lock = QLockFile(str(playing_folder() / f".{file_name}.lock"))
        lock.setStaleLockTime(0)
        if lock.tryLock(0) or lock.error() is not QLockFile.LockError.LockFailedError:
            return True
        # A power cut can leave the file empty, and then Qt cannot tell that its owner is gone.
        # The system lets nobody remove the lock of an owner that lives.
        return lock.removeStaleLockFile() and lock.tryLock(0)

    def give_up(self) -> None:
        if self._lock:
            self._lock.unlock()
