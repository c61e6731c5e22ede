"""What lessons and replays share: a bar over the table, and the keys of a clicker."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout

from hairpin.api.words import _
from hairpin.ui.learn.projector import Projector
from hairpin.ui.preferences import Preferences
from hairpin.ui.table.page import TablePage
from hairpin.ui.widgets import Headline, button, card, set_tip


class ProjectedPage(TablePage):
    left = Signal()
    presenting_wanted = Signal()

    def __init__(self, projector: Projector, preferences: Preferences) -> None:
        super().__init__(projector, preferences)
        self.title = Headline(size=14, role="muted")
        self.slow = self._button(_("Slow motion"), self._slow_down, "S")
        self.slow.setCheckable(True)
        self.present_button = self._button(_("Present"), self.presenting_wanted.emit, tip="F5")
        self.present_button.setCheckable(True)
        self.close_button = self._button(_("Close"), self.left.emit)
        self.bar, self.controls = card(), QHBoxLayout()
        self.controls.setSpacing(5)
        self.controls.addWidget(self.title, 1)
        for each in (self.slow, self.present_button, self.close_button):
            self.controls.addWidget(each)
        self.rows = QVBoxLayout(self.bar)
        self.rows.setContentsMargins(16, 7, 8, 7)
        self.rows.setSpacing(2)
        self.rows.addLayout(self.controls)
        self.bars.insertWidget(0, self.bar)

    def present(self, presenting: bool) -> None:
        super().present(presenting)
        self.present_button.setChecked(presenting)
        self.director.slow_motion = presenting
        self.slow.setChecked(presenting)

    def _button(
        self, text: str, act: Callable[[], object], key: str = "", tip: str = ""
    ) -> QPushButton:
        pressable = button(text, act, "small")
        pressable.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if key:
            QShortcut(QKeySequence(key), self, pressable.click, autoRepeat=False)
        set_tip(
            pressable, QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) or tip
        )
        return pressable

    def _add_controls(self, *buttons: QPushButton) -> None:
        for index, each in enumerate(buttons, 1):
            self.controls.insertWidget(index, each)
        self.controls.insertSpacing(len(buttons) + 1, 14)

    def _slow_down(self) -> None:
        self.director.slow_motion = self.slow.isChecked()
