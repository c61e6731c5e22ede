"""Picks and orders the lessons of a class. Each change is saved at once."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.documents import blaming, make_folder, write_file
from hairpin.engine.teaching.plans import MAX_LESSONS, SUFFIX, Item, Plan
from hairpin.engine.teaching.syllabus import Listed, Syllabus
from hairpin.ui.common import dialogs
from hairpin.ui.common.widgets import Headline, Text, button, card, set_tip
from hairpin.ui.learn.lesson_list import LessonList, TimedList, by_chapter
from hairpin.words import _


class PlanEditor(QWidget):
    """It keeps its `plan` at `path`, for as long as that has a lesson."""

    run_wanted = Signal()
    left = Signal()
    told = Signal(str)

    def __init__(self, plan: Plan, path: Path) -> None:
        super().__init__()
        self.plan, self._path, syllabus = plan, path, Syllabus(plan.ruleset)
        self.lessons, self.chosen = LessonList(syllabus), TimedList(_("Class plan"))
        self.lessons.show_groups(by_chapter(syllabus))
        self.name = QLineEdit(plan.title, maxLength=80, placeholderText=_("Title"))
        self.name.setAccessibleName(_("Title"))
        self.total = Headline(size=16)
        self.add = button(_("Add to the plan"), self._add)
        self.earlier = button(_("Move up"), lambda: self._move(-1), "small")
        self.later = button(_("Move down"), lambda: self._move(1), "small")
        self.remove = button(_("Remove"), self._remove, "small")
        for each, key in ((self.earlier, "Ctrl+↑"), (self.later, "Ctrl+↓"), (self.remove, "Del")):
            set_tip(each, key)
        self.save = button(_("Save as a file…"), self._ask_to_save)
        self.run = button(_("Start the class"), self.run_wanted.emit, "primary")
        self.close_button = button(_("Back"), self.left.emit)
        whole = QHBoxLayout(self)
        whole.setContentsMargins(20, 6, 20, 20)
        whole.setSpacing(14)
        whole.addWidget(self._lessons_card())
        whole.addWidget(self._plan_card(), 1)
        self.setFocusProxy(self.lessons)
        self.lessons.itemDoubleClicked.connect(self._add)
        self.chosen.currentRowChanged.connect(self._enable)
        self.name.textEdited.connect(self._rename)
        self.earlier.setShortcut("Ctrl+Up")
        self.later.setShortcut("Ctrl+Down")
        self._show(0)

    def _lessons_card(self) -> QWidget:
        frame = card()
        frame.setFixedWidth(440)
        column = QVBoxLayout(frame)
        column.setContentsMargins(16, 14, 16, 16)
        column.addWidget(Headline(_("Lessons"), 22))
        column.addWidget(self.lessons, 1)
        column.addLayout(_row([self.close_button], [self.add]))
        return frame

    def _plan_card(self) -> QWidget:
        frame = card()
        column = QVBoxLayout(frame)
        column.setContentsMargins(16, 14, 16, 16)
        column.addWidget(Headline(_("Class plan"), 22))
        column.addWidget(self.name)
        column.addWidget(self.total)
        column.addWidget(self.chosen, 1)
        column.addLayout(_row([self.earlier, self.later], [self.remove]))
        kept = _("Each change is kept under Learn. As a file, the plan opens on any computer.")
        column.addWidget(Text(kept, 13, "muted"))
        column.addLayout(_row([self.save], [self.run]))
        return frame

    def _add(self) -> None:
        if isinstance(listed := self.lessons.picked, Listed) and self.add.isEnabled():
            self._change([*self.plan.items, Item.of(listed)], len(self.plan.items))

    def _move(self, by: int) -> None:
        items, row = list(self.plan.items), self.chosen.currentRow()
        items.insert(row + by, items.pop(row))
        self._change(items, row + by)

    def _remove(self) -> None:
        items, row = self.plan.items, self.chosen.currentRow()
        self._change(items[:row] + items[row + 1 :], row)

    def _rename(self, name: str) -> None:
        self.plan = replace(self.plan, name=name.strip() or _("Class plan"))
        self._keep()

    def _change(self, items: Sequence[Item], row: int) -> None:
        self.plan = replace(self.plan, items=tuple(items))
        self._show(row)
        self._keep()

    def _show(self, row: int) -> None:
        self.chosen.show_plan(self.plan)
        self.chosen.setCurrentRow(min(row, self.chosen.count() - 1))
        self.total.setText(self.plan.summary if self.plan.items else _("Add a lesson to begin."))
        self._enable()

    def _enable(self) -> None:
        row, count = self.chosen.currentRow(), len(self.plan.items)
        self.add.setEnabled(count < MAX_LESSONS)
        self.earlier.setEnabled(row > 0)
        self.later.setEnabled(0 <= row < count - 1)
        for each in (self.remove, self.save, self.run):
            each.setEnabled(count > 0)

    def _keep(self) -> None:
        try:
            if self.plan.items:
                make_folder(self._path.parent)
                write_file(self._path, self.plan.encode())
            else:
                with blaming(self._path):
                    self._path.unlink(missing_ok=True)
        except HairpinError as error:
            self.told.emit(f"{error}.")

    def _ask_to_save(self) -> None:
        usual = Path(f"{self.plan.ruleset.id}{SUFFIX}")
        types = dialogs.file_types(_("Class plans"), SUFFIX)
        dialogs.ask_to_export(self, usual, types, lambda _path: self.plan.encode(), self.told.emit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.lessons.hasFocus():
            self._add()
        elif event.key() == Qt.Key.Key_Delete and self.chosen.hasFocus():
            self.remove.click()
        elif event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            event.ignore()


def _row(left: Sequence[QWidget], right: Sequence[QWidget]) -> QHBoxLayout:
    row = QHBoxLayout()
    for each in (*left, *right):
        row.addWidget(each)
    row.insertStretch(len(left))
    return row
