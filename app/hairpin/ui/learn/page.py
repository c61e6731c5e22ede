"""Learn: one search over a ruleset's lessons and its rule book."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QListWidget, QVBoxLayout, QWidget

from hairpin.engine.plugins import AnyRuleset
from hairpin.engine.teaching.lessons import open_lesson
from hairpin.engine.teaching.syllabus import Listed, Syllabus
from hairpin.ui.common import dialogs, theme
from hairpin.ui.common.widgets import Headline, button, card
from hairpin.ui.paper.booklet import Paper
from hairpin.ui.rule_book.browser import Book
from hairpin.ui.rule_book.handouts import book_pdf, lesson_pdf
from hairpin.words import _


class LearnPage(QWidget):
    """`picked` carries a listed lesson; `told`, what became of a file."""

    picked = Signal(Listed)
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
        self.lessons = QListWidget()
        self.lessons.setAccessibleName(_("Lessons"))
        self.lessons.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.book = Book(self.syllabus, 15)
        self.start = button(_("Show me"), self._start, "primary")
        self.handout = button(_("Lesson as PDF…"), self._ask_for_lesson)
        self.book_button = button(_("Rule book as PDF…"), self._ask_for_book)
        self._shown: list[Listed] = []
        whole = QHBoxLayout(self)
        whole.setContentsMargins(20, 6, 20, 20)
        whole.setSpacing(14)
        whole.addWidget(self._lessons_card(ruleset.title))
        whole.addWidget(self._book_card(), 1)
        self.setFocusProxy(self.search)
        self.search.setText(query)
        self.search.selectAll()
        self.search.textChanged.connect(self._search)
        self.lessons.currentRowChanged.connect(self._preview)
        self.lessons.itemDoubleClicked.connect(self._start)
        self.book.show_me.connect(lambda rule: self.picked.emit(self.syllabus.lesson_for(rule)))
        self._search(query)
        if row < len(self._shown):
            self.lessons.setCurrentRow(row)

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
        column.addLayout(foot)
        return frame

    def _book_card(self) -> QWidget:
        frame, foot = card(), QHBoxLayout()
        foot.addWidget(button(_("Open a lesson…"), self.open_wanted.emit))
        foot.addStretch()
        foot.addWidget(self.handout)
        foot.addWidget(self.book_button)
        column = QVBoxLayout(frame)
        column.setContentsMargins(16, 14, 16, 16)
        column.addWidget(Headline(_("Rule book"), 22))
        column.addWidget(self.book, 1)
        column.addLayout(foot)
        return frame

    def _search(self, query: str) -> None:
        say = self.syllabus.ruleset.words.gettext
        self._shown = self.syllabus.lessons_matching(query)
        with QSignalBlocker(self.lessons):
            self.lessons.clear()
            for listed in self._shown:
                pattern = _("{title} (your own)") if listed.own else "{title}"
                self.lessons.addItem(pattern.format(title=say(listed.file.title)))
                item = self.lessons.item(self.lessons.count() - 1)
                item.setFont(theme.font(14, bold=listed.file.guided))
                item.setSizeHint(QSize(0, 32))
            self.lessons.setCurrentRow(0)
        self.start.setEnabled(bool(self._shown))
        self.handout.setEnabled(bool(self._shown))
        self.book.search(query)

    def _preview(self, row: int) -> None:
        rules = [rule for rule in self._shown[row].file.rules if rule in self.syllabus.articles]
        if rules and not self._shown[row].file.guided:
            self.book.turn_to(rules[0])
        else:
            self.book.search(self.search.text())

    def _start(self) -> None:
        if self._shown:
            self.picked.emit(self._shown[self.lessons.currentRow()])

    def _ask_for_lesson(self) -> None:
        listed = self._shown[self.lessons.currentRow()]
        self._ask_for_pdf(listed.id, lambda: lesson_pdf(open_lesson(listed.path), Paper.usual()))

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
            row = self.lessons.currentRow() + (1 if event.key() == Qt.Key.Key_Down else -1)
            if 0 <= row < len(self._shown):
                self.lessons.setCurrentRow(row)
        elif event.key() == Qt.Key.Key_Escape:
            self.abandoned.emit()
        else:
            event.ignore()
