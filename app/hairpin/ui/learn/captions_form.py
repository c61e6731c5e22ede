"""Where a teacher writes captions for the moments of a replay, and saves them as a lesson."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QVBoxLayout,
)

from hairpin.engine.files.captions import MAX_CAPTION, Captions
from hairpin.engine.files.folders import file_stem
from hairpin.engine.teaching import lesson_file
from hairpin.engine.teaching.syllabus import lessons_folder
from hairpin.ui.common import dialogs
from hairpin.ui.common.widgets import Text, button
from hairpin.words import _


class CaptionsForm(QFrame):
    """It changes the `captions` that it is given. `wanted` carries a caption's step."""

    changed = Signal()
    save_wanted = Signal(Path)
    wanted = Signal(int)
    told = Signal(str)

    def __init__(self, captions: Captions, ruleset: str) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._ruleset, self._lesson, self._step = ruleset, captions, 0
        self._captions = captions.by_step
        self.title = QLineEdit(
            captions.title, placeholderText=_("The lesson's title"), maxLength=80
        )
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setPlaceholderText(_("A caption for this moment"))
        self.text.setMaximumHeight(96)
        self.written = QListWidget()
        self.written.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.written.setMinimumHeight(40)
        self.title.setAccessibleName(self.title.placeholderText())
        self.text.setAccessibleName(self.text.placeholderText())
        self.written.setAccessibleName(_("Captions"))
        self.save = button(_("Save the lesson…"), self._ask_where)
        about = _("Wind to each moment and write its caption. The lesson runs from first to last.")
        column = QVBoxLayout(self)
        column.setContentsMargins(11, 9, 11, 9)
        self.winders = QHBoxLayout()
        column.addWidget(Text(about, 12, "muted"))
        column.addWidget(self.title)
        column.addLayout(self.winders)
        for part in (self.text, self.written, self.save):
            column.addWidget(part)
        self.text.textChanged.connect(self._typed)
        self.written.currentRowChanged.connect(
            lambda row: self.wanted.emit(sorted(self._captions)[row])
        )
        self.title.textChanged.connect(self._titled)

    def show_moment(self, step: int) -> None:
        self._step = step
        with QSignalBlocker(self.text):
            self.text.setPlainText(self._captions.get(step, ""))
        self._list()

    def _titled(self, title: str) -> None:
        self._lesson.title = title
        self.changed.emit()

    def _typed(self) -> None:
        if len(self.text.toPlainText()) > MAX_CAPTION:
            self.text.undo()
            self.told.emit(
                _("A caption holds at most {limit} characters.").format(limit=MAX_CAPTION)
            )
        elif caption := " ".join(self.text.toPlainText().split()):
            self._captions[self._step] = caption
        else:
            self._captions.pop(self._step, None)
        self._list()
        self.changed.emit()

    def _list(self) -> None:
        steps = sorted(self._captions)
        with QSignalBlocker(self.written):
            self.written.clear()
            self.written.addItems(
                [f"{n}. {self._captions[step]}" for n, step in enumerate(steps, 1)]
            )
            self.written.setCurrentRow(steps.index(self._step) if self._step in steps else -1)
        self.save.setEnabled(bool(steps))

    def _ask_where(self) -> None:
        with suppress(OSError):
            lessons_folder().mkdir(parents=True, exist_ok=True)
        name = file_stem(self.title.text()) or self._ruleset
        usual = lessons_folder() / (name + lesson_file.SUFFIX)
        types = dialogs.file_types(_("Lessons"), lesson_file.SUFFIX)
        dialogs.ask_to_save(self, _("Save the lesson"), usual, types, self.save_wanted.emit)
