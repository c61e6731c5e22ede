"""Learn's buttons for the lesson that is picked: edit it, rename it, or put it away."""

from collections.abc import Callable
from functools import partial
from os.path import lexists

from PySide6.QtCore import Qt, Signal, SignalInstance
from PySide6.QtWidgets import QHBoxLayout, QInputDialog, QLineEdit, QWidget

from hairpin.engine.errors import HairpinError
from hairpin.engine.teaching.editing.draft import kept_path, put_away, rename
from hairpin.engine.teaching.syllabus import Listed
from hairpin.ui.common.widgets import button
from hairpin.words import _


class LessonTools(QWidget):
    """`renamed` and `gone` say that the list of lessons is out of date; `told`, why it is not."""

    edit_wanted = Signal(Listed)
    renamed = Signal(Listed)
    gone = Signal(Listed)
    told = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._listed: Listed | None = None
        self.edit = button(_("Edit"), lambda: self.edit_wanted.emit(self._listed))
        self.rename = button(_("Rename…"), self._ask_for_a_title)
        self.put_away = button(_("Put away"), partial(self._do, put_away, self.gone))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for each in (self.edit, self.rename, self.put_away):
            row.addWidget(each)

    def show_for(self, listed: Listed | None) -> None:
        self._listed, is_own = listed, bool(listed and listed.own)
        self.edit.setEnabled(listed is not None)
        self.rename.setVisible(is_own)
        self.put_away.setVisible(is_own)
        if listed and lexists(kept_path(listed)):
            self.edit.setText(_("Go on editing"))
        else:
            self.edit.setText(_("Edit") if is_own else _("Edit a copy"))

    def _ask_for_a_title(self) -> None:
        assert self._listed
        dialog = QInputDialog(self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(_("Rename…"))
        dialog.setLabelText(_("The lesson's title"))
        dialog.setTextValue(self._listed.file.title)
        for line in dialog.findChildren(QLineEdit):
            line.setMaxLength(80)
            line.setMinimumWidth(420)
        dialog.textValueSelected.connect(self._rename)
        dialog.open()

    def _rename(self, title: str) -> None:
        if title.strip():
            self._do(partial(rename, title=title), self.renamed)

    def _do(self, act: Callable[[Listed], None], done: SignalInstance) -> None:
        assert self._listed
        try:
            act(self._listed)
        except HairpinError as error:
            self.told.emit(f"{error}.")
        else:
            done.emit(self._listed)
