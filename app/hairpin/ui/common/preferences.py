"""The settings in force: loads them, saves them, and says when they change."""

from PySide6.QtCore import QObject, Signal

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.documents import blaming, make_folder, move_file, write_file
from hairpin.engine.files.settings import Settings
from hairpin.ui.sound.speaker import Speaker
from hairpin.words import _


class Preferences(QObject):
    """`problem` says if the file could not be read."""

    changed = Signal()
    not_saved = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._path = Settings.path()
        self.now = Settings()
        self.problem = ""
        self.speaker = Speaker()
        self._load()

    @property
    def glide(self) -> float:
        """How long a movement takes that only decorates. With motion reduced, there is none."""
        return 0 if self.now.reduce_motion else self.now.speed.stretch

    def sound(self, noise: str) -> None:
        """Play it as loud as the settings say. Loudness is heard on a curve, hence the square."""
        self.speaker.play(noise, 0 if self.now.muted else (self.now.volume / 100) ** 2)

    def change(self, **values: object) -> None:
        self.now = self.now.model_copy(update=values)
        if values.get("muted"):
            self.speaker.hush()
        self.changed.emit()
        try:
            with blaming(self._path):
                make_folder(self._path.parent)
                write_file(self._path, self.now.encode())
        except HairpinError as error:
            self.not_saved.emit(_("The settings were not saved. {cause}.").format(cause=error))

    def _load(self) -> None:
        try:
            self.now = Settings.read()
        except HairpinError as error:
            aside = self._path.with_name("settings-unread.json")
            try:
                move_file(self._path, aside)
            except OSError:
                sentence = _("{cause}. The usual settings apply.")
            else:
                sentence = _("{cause}. It is kept as {name}, and the usual settings apply.")
            self.problem = sentence.format(cause=error, name=aside.name)
