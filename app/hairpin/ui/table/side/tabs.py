"""The log and the rule book, which share the space under the dashboards."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLineEdit, QVBoxLayout

from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.ui.common.widgets import button
from hairpin.ui.rule_book.browser import Book
from hairpin.ui.table.side.log_view import LogView
from hairpin.words import _


class SideTabs(QFrame):
    """`book_opened` carries whether the book is now the one in view."""

    book_opened = Signal(bool)

    def __init__(self, log: LogView, syllabus: Syllabus) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setMinimumHeight(130)
        self.book = Book(syllabus)
        self.search = QLineEdit(placeholderText=_("Search the rules"), clearButtonEnabled=True)
        self.search.setAccessibleName(self.search.placeholderText())
        self.search.textChanged.connect(self.book.search)
        self.search.returnPressed.connect(self._open_first)
        self.log_tab = button(_("Log"), partial(self.open_book, False), "tab")
        self.book_tab = button(_("Rule book"), partial(self.open_book, True), "tab")
        self._log, self._syllabus = log, syllabus
        tabs, column = QHBoxLayout(), QVBoxLayout(self)
        tabs.setSpacing(2)
        column.setContentsMargins(9, 7, 5, 6)
        column.setSpacing(4)
        column.addLayout(tabs)
        for tab in (self.log_tab, self.book_tab):
            tab.setCheckable(True)
            tab.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            tabs.addWidget(tab)
        tabs.addStretch()
        for page in (log, self.search, self.book):
            column.addWidget(page)
        self.book_tab.setVisible(bool(syllabus.articles))
        self.book.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        log.rule_wanted.connect(self.show_rule)
        self.open_book(False)

    def open_book(self, opened: bool) -> None:
        self.log_tab.setChecked(not opened)
        self.book_tab.setChecked(opened)
        self._log.setVisible(not opened)
        self.search.setVisible(opened)
        self.book.setVisible(opened)
        self.book_opened.emit(opened)

    def show_rule(self, rule: str) -> None:
        self.open_book(True)
        self.book.turn_to(rule)

    def _open_first(self) -> None:
        for rule in self._syllabus.rules_matching(self.search.text())[:1]:
            self.book.turn_to(rule)
