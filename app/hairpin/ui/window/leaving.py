"""Stops anyone leaving work that could not be saved, until they have said what becomes of it."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QHBoxLayout, QVBoxLayout, QWidget

from hairpin.engine.errors import HairpinError
from hairpin.ui.common import dialogs
from hairpin.ui.common.widgets import Headline, Text, button
from hairpin.words import _


class Work(Protocol):
    """A game or a draft. Both methods raise `HairpinError` if they cannot write."""

    @property
    def usual_path(self) -> Path: ...

    def keep(self) -> None: ...

    def save_as(self, path: Path) -> None: ...


def is_safe_to_leave(work: Work, window: QWidget, leave: Callable[[], object]) -> bool:
    """If it is not, ask; and `leave` later, once the work is saved elsewhere or given up."""
    try:
        work.keep()
    except HairpinError as error:
        if not any(each.isVisible() for each in window.findChildren(UnsavedDialog)):
            UnsavedDialog(work, str(error), window, leave).open()
        return False
    return True


class UnsavedDialog(QDialog):
    def __init__(
        self, work: Work, cause: str, window: QWidget, leave: Callable[[], object]
    ) -> None:
        super().__init__(window)
        self._work = work
        self.setWindowTitle(_("Your work is not saved"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.accepted.connect(lambda: QTimer.singleShot(0, window, leave))
        self.cause = Text(f"{cause}.", role="bad")
        self.elsewhere = button(_("Save elsewhere…"), self._ask_where, "primary")
        self.stay = button(_("Stay"), self.reject)
        self.give_up = button(_("Leave without saving"), self.accept, "flat")
        foot = QHBoxLayout()
        foot.addWidget(self.give_up)
        foot.addStretch()
        foot.addWidget(self.stay)
        foot.addWidget(self.elsewhere)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 16, 20, 16)
        column.setSpacing(10)
        column.addWidget(Headline(self.windowTitle(), 20))
        column.addWidget(self.cause)
        column.addWidget(Text(_("Save it in another place, or it will be lost when you leave.")))
        column.addLayout(foot)
        self.elsewhere.setFocus()
        self.setMinimumWidth(560)

    def _ask_where(self) -> None:
        usual = self._work.usual_path
        types = dialogs.file_types(_("Files that Hairpin reads"), usual.suffix)
        dialogs.ask_to_save(self, _("Save elsewhere…"), usual, types, self._save_as)

    def _save_as(self, path: Path) -> None:
        try:
            self._work.save_as(path)
        except HairpinError as error:
            self.cause.setText(f"{error}.")
        else:
            self.accept()
