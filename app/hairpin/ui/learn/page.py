"""Learn: one search over a ruleset's lessons, class plans and rule book."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from hairpin.engine.play.setup import fresh_seed
from hairpin.engine.plugins import AnyRuleset
from hairpin.engine.teaching.lessons import open_lesson
from hairpin.engine.teaching.plans import ListedPlan, plans_in
from hairpin.engine.teaching.syllabus import Listed, Syllabus
from hairpin.ui.common import dialogs
from hairpin.ui.common.widgets import Headline, button, card
from hairpin.ui.learn.lesson_list import LessonList, TimedList, by_chapter
from hairpin.ui.learn.lesson_tools import LessonTools
from hairpin.ui.paper.booklet import Paper
from hairpin.ui.rule_book.browser import Book
from hairpin.ui.rule_book.handouts import book_pdf, lesson_pdf, plan_pdf
from hairpin.ui.rule_book.worksheets import worksheet_pdf
from hairpin.words import _


class LearnPage(QWidget):
    """`picked` carries a listed lesson or plan; `told`, what became of a file."""

    picked = Signal(object)
    plan_wanted = Signal()
    practice_wanted = Signal()
    plan_edited = Signal(object)
    put_away = Signal(object)
    told = Signal(str)
    open_wanted = Signal()
    abandoned = Signal()

    def __init__(self, ruleset: AnyRuleset, query: str = "", row: int = 0) -> None:
        super().__init__()
        self.syllabus = Syllabus(ruleset)
        self.search = QLineEdit(
            placeholderText=_("Search the lessons and the rules"), clearButtonEnabled=True
        )
        self.search.setAccessibleName(self.search.placeholderText())
        self.lessons = LessonList(self.syllabus)
        self._plans = plans_in(self.syllabus)
        self.book = Book(self.syllabus, 15)
        self.start = button(_("Show me"), self._start, "primary")
        self.handout = button(_("Lesson as PDF…"), self._ask_for_lesson)
        self.book_button = button(_("Rule book as PDF…"), self._ask_for_book)
        self.new_plan = button(_("Plan a class"), self.plan_wanted.emit)
        self.edit_plan = button(
            _("Edit the plan"), lambda: self.plan_edited.emit(self.lessons.picked)
        )
        self.plan_handout = button(_("Plan as PDF…"), self._ask_for_plan)
        self.put_plan_away = button(_("Put away"), lambda: self.put_away.emit(self._plan()))
        self.practice = button(_("Practice"), self.practice_wanted.emit)
        self.worksheet = button(_("Worksheet…"), self._ask_for_worksheet)
        self.outline = TimedList(_("Class plan"))
        self._plan_title, self._plan_summary = Headline(size=22), Headline(role="muted")
        self.tools = LessonTools()
        self._tools = QGridLayout()
        self.add_tool(self.new_plan)
        self.add_tool(self.handout)
        self.add_tool(self.practice)
        self.add_tool(self.worksheet)
        self._beside = QStackedWidget()
        self._beside.addWidget(self._book_card())
        self._beside.addWidget(self._plan_card())
        whole = QHBoxLayout(self)
        whole.setContentsMargins(20, 6, 20, 20)
        whole.setSpacing(14)
        whole.addWidget(self._lessons_card(ruleset.title))
        whole.addWidget(self._beside, 1)
        self.setFocusProxy(self.search)
        self.search.setText(query)
        self.search.selectAll()
        self.search.textChanged.connect(self._search)
        self.lessons.currentRowChanged.connect(self._preview)
        self.lessons.itemDoubleClicked.connect(self._start)
        self.book.show_me.connect(lambda rule: self.picked.emit(self.syllabus.lesson_for(rule)))
        self._search(query, row)

    def point_to(self, path: Path | None) -> None:
        """Give up a search that no longer finds this lesson or, with no path, anything."""
        if not (self.lessons.pick_file(path) if path else self.lessons.picked):
            self.search.clear()
            if path:
                self.lessons.pick_file(path)

    def add_tool(self, tool: QPushButton) -> None:
        """Put a button under the list, two to a row."""
        self._tools.addWidget(tool, *divmod(self._tools.count(), 2))

    def _lessons_card(self, title: str) -> QWidget:
        frame, foot = card(), QHBoxLayout()
        foot.addWidget(button(_("Back"), self.abandoned.emit))
        foot.addStretch()
        foot.addWidget(self.start)
        frame.setFixedWidth(440)
        column = QVBoxLayout(frame)
        column.setContentsMargins(16, 14, 16, 16)
        column.addWidget(Headline(_("Learn {game}").format(game=title), 22))
        column.addWidget(self.search)
        column.addWidget(self.lessons, 1)
        column.addWidget(self.tools)
        column.addLayout(self._tools)
        column.addLayout(foot)
        return frame

    def _book_card(self) -> QWidget:
        frame, foot = card(), QHBoxLayout()
        foot.addWidget(button(_("Open a lesson…"), self.open_wanted.emit))
        foot.addStretch()
        foot.addWidget(self.book_button)
        column = QVBoxLayout(frame)
        column.setContentsMargins(16, 14, 16, 16)
        column.addWidget(Headline(_("Rule book"), 22))
        column.addWidget(self.book, 1)
        column.addLayout(foot)
        return frame

    def _plan_card(self) -> QWidget:
        frame, foot = card(), QHBoxLayout()
        for each in (self.edit_plan, self.put_plan_away, self.plan_handout):
            foot.addWidget(each)
        foot.insertStretch(2)
        self.outline.setSelectionMode(TimedList.SelectionMode.NoSelection)
        column = QVBoxLayout(frame)
        column.setContentsMargins(16, 14, 16, 16)
        column.addWidget(self._plan_title)
        column.addWidget(self._plan_summary)
        column.addWidget(self.outline, 1)
        column.addLayout(foot)
        return frame

    def _search(self, query: str, row: int = 0) -> None:
        """What is found is listed with the best first, and so not by chapter."""
        if words := query.casefold().split():
            plans = [p for p in self._plans if all(w in p.plan.title.casefold() for w in words)]
            found = self.syllabus.lessons_matching(query)
            self.lessons.show_groups({"": found, _("Class plans"): plans}, row)
        else:
            chapters = by_chapter(self.syllabus)
            self.lessons.show_groups({_("Class plans"): self._plans, **chapters}, row)
        if not row:
            self.book.search(query)

    def _preview(self) -> None:
        picked = self.lessons.picked
        self.start.setEnabled(picked is not None)
        self.handout.setEnabled(isinstance(picked, Listed))
        self.tools.show_for(picked if isinstance(picked, Listed) else None)
        self._beside.setCurrentIndex(isinstance(picked, ListedPlan))
        if isinstance(picked, ListedPlan):
            self._plan_title.setText(picked.plan.title)
            self._plan_summary.setText(picked.plan.summary)
            self.outline.show_plan(picked.plan)
            self.put_plan_away.setVisible(picked.own)
            return
        shown = picked.file.rules if picked and not picked.file.guided else ()
        if rules := [rule for rule in shown if rule in self.syllabus.articles]:
            self.book.turn_to(rules[0])
        else:
            self.book.search(self.search.text())

    def _start(self) -> None:
        if picked := self.lessons.picked:
            self.picked.emit(picked)

    def _plan(self) -> ListedPlan:
        assert isinstance(self.lessons.picked, ListedPlan)
        return self.lessons.picked

    def _ask_for_lesson(self) -> None:
        listed = self.lessons.picked
        assert isinstance(listed, Listed)
        self._ask_for_pdf(listed.id, lambda: lesson_pdf(open_lesson(listed.path), Paper.usual()))

    def _ask_for_plan(self) -> None:
        listed = self._plan()
        self._ask_for_pdf(listed.path.stem, lambda: plan_pdf(listed.plan, Paper.usual()))

    def _ask_for_worksheet(self) -> None:
        picked, ruleset = self.lessons.picked, self.syllabus.ruleset

        def make() -> bytes:
            lessons = [open_lesson(picked.path)] if isinstance(picked, Listed) else []
            lessons += picked.plan.lessons if isinstance(picked, ListedPlan) else ()
            subject = lessons[0].title if isinstance(picked, Listed) else ""
            subject = picked.plan.title if isinstance(picked, ListedPlan) else subject
            return worksheet_pdf(ruleset, subject, lessons, fresh_seed(), Paper.usual())

        self._ask_for_pdf(f"{ruleset.id}-worksheet", make)

    def _ask_for_book(self) -> None:
        self._ask_for_pdf(self.syllabus.ruleset.id, lambda: book_pdf(self.syllabus, Paper.usual()))

    def _ask_for_pdf(self, name: str, make: Callable[[], bytes]) -> None:
        types = dialogs.file_types("PDF", ".pdf")
        dialogs.ask_to_export(
            self, Path(f"{name}.pdf"), types, lambda _path: make(), self.told.emit
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._start()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.search.hasFocus():
            self.lessons.step(1 if event.key() == Qt.Key.Key_Down else -1)
        elif event.key() == Qt.Key.Key_Escape:
            self.abandoned.emit()
        else:
            event.ignore()
