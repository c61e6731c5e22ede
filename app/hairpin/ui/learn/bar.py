"""What lessons and replays share: a bar over the table, a clicker's keys, and a pen."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout

from hairpin.api import Scene
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.host.messages.updates import LessonPlace, ReplayPlace
from hairpin.ui.common import theme
from hairpin.ui.common.widgets import Headline, button, card, set_tip
from hairpin.ui.learn.ink import Ink, Tool
from hairpin.ui.table.link import Link
from hairpin.ui.table.page import TablePage
from hairpin.words import _


class ProjectedPage(TablePage):
    left = Signal()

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
        self._add_the_pen()
        for each in (self.slow, self.present_button, self.close_button):
            self.controls.addWidget(each)
        self.rows = QVBoxLayout(self.bar)
        self.rows.setContentsMargins(16, 7, 8, 7)
        self.rows.setSpacing(2)
        self.rows.addLayout(self.controls)
        self.bars.insertWidget(0, self.bar)

    def picture(self) -> Scene:
        """The board with the pen's strokes. In a lesson, it is just what is in view."""
        scene, ask = self.canvas.scene, self.question.ask
        if self.canvas.isVisible() and self._is_a_lesson:
            pieces = (*scene.pieces, *(ask.marks if ask else ()), *self.canvas.preview.pieces)
            scene = replace(scene, bounds=self.canvas.camera.in_view, pieces=pieces)
        return replace(scene, pieces=(*scene.pieces, self.ink.piece))

    def present(self, presenting: bool) -> None:
        super().present(presenting)
        self.way_out.hide()  # Its bar has a button for that.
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

    def _add_the_pen(self) -> None:
        self.ink = Ink(self.canvas)
        self._is_a_lesson = False
        self._inked_at: object = None
        if self.at_the_table:  # There, the board is too small to draw on.
            return
        self.pointer = self._tool("pointer", _("Pointer"), "L", lambda: self._take_up(Tool.POINTER))
        self.pen = self._tool("pen", _("Pen"), "D", lambda: self._take_up(Tool.PEN))
        self.wipe = self._tool("wipe", _("Wipe the drawing"), "X", self.ink.wipe)
        self.pointer.setCheckable(True)
        self.pen.setCheckable(True)
        self.wipe.setEnabled(False)
        self.ink.changed.connect(lambda: self.wipe.setEnabled(bool(self.ink.strokes)))
        self.link.on(LessonPlace, self._wipe_on_a_new_step)
        self.link.on(ReplayPlace, self._wipe_on_a_new_step)

    def _tool(self, icon: str, name: str, key: str, act: Callable[[], object]) -> QPushButton:
        tool = self.bar_button("", act, key)
        tool.setIcon(QIcon(str(theme.ASSETS / "icons" / f"{icon}.svg")))
        tool.setIconSize(QSize(18, 18))
        tool.setFixedWidth(30)
        tool.setAccessibleName(name)
        set_tip(tool, f"{name} ({key})")
        self.controls.addWidget(tool)
        return tool

    def _take_up(self, tool: Tool) -> None:
        self.ink.take_up(None if self.ink.tool is tool else tool)
        self.pointer.setChecked(self.ink.tool is Tool.POINTER)
        self.pen.setChecked(self.ink.tool is Tool.PEN)

    def _wipe_on_a_new_step(self, place: LessonPlace | ReplayPlace) -> None:
        self._is_a_lesson = isinstance(place, LessonPlace)
        step = (place.slide, place.what_if) if isinstance(place, LessonPlace) else place.step
        if step != self._inked_at:
            self._inked_at = step
            self.ink.wipe()

    def _slow_down(self) -> None:
        self.link.slow_down(self.slow.isChecked())
