"""What lessons and replays share: a bar over the table, and the keys of a clicker."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout

from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.ui.common.widgets import Headline, button, card, set_tip
from hairpin.ui.table.link import Link
from hairpin.ui.table.page import TablePage
from hairpin.words import _


class ProjectedPage(TablePage):
    left = Signal()
    presenting_wanted = Signal()

    def __init__(self, link: Link, syllabus: Syllabus) -> None:
        super().__init__(link, syllabus)
        self.title = Headline(size=14, role="muted")
        self.slow = self.bar_button(_("Slow motion"), self._slow_down, "S")
        self.slow.setCheckable(True)
        self.present_button = self.bar_button(_("Present"), self.presenting_wanted.emit, tip="F5")
        self.present_button.setCheckable(True)
        self.close_button = self.bar_button(_("Close"), self.left.emit)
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
        self.link.slow_down(presenting)
        self.slow.setChecked(presenting)

    def bar_button(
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

    def add_controls(self, *buttons: QPushButton) -> None:
        for index, each in enumerate(buttons, 1):
            self.controls.insertWidget(index, each)
        self.controls.insertSpacing(len(buttons) + 1, 14)

    def _slow_down(self) -> None:
        self.link.slow_down(self.slow.isChecked())
