"""The page that opens a class, and the one that ends it: the plan's lessons, in large type.

At the end, it says how the class did at each.
"""

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from hairpin.engine.teaching.plans import Plan
from hairpin.host.sources.scorecard import Scorecard
from hairpin.ui.common.widgets import Headline, button, card, set_tip
from hairpin.ui.learn.lesson_list import TimedList
from hairpin.ui.phones.phones import Phones
from hairpin.words import _


class PlanCover(QWidget):
    """`lesson_wanted` carries a lesson's place in the plan."""

    lesson_wanted = Signal(int)
    before_the_end = Signal()
    presenting_wanted = Signal()
    edit_wanted = Signal()
    left = Signal()

    def __init__(
        self, plan: Plan, phones: Phones, scorecard: Scorecard, *, is_the_end: bool
    ) -> None:
        super().__init__()
        self.plan, self.is_the_end = plan, is_the_end
        name = f"{plan.ruleset.title}: {plan.title}"
        self._scorecard, marks = scorecard, scorecard.marks()
        end = _("Right answers: {right} of {votes}").format(**marks._asdict())
        end = end if marks.votes else _("That is the end of the class.")
        self.heading = Headline(end if is_the_end else name, 34)
        self.lessons = TimedList(_("Lessons"))
        self.lessons.itemActivated.connect(
            lambda item: self.lesson_wanted.emit(self.lessons.row(item))
        )
        self.start = button(
            _("Once more") if is_the_end else _("Start the class"),
            lambda: self.lesson_wanted.emit(0),
            "" if is_the_end else "primary",
        )
        self.present_button = button(_("Present"), self.presenting_wanted.emit)
        set_tip(self.present_button, "F5")
        self.edit = button(_("Edit the plan"), self.edit_wanted.emit)
        self._phones, self.invite = phones, button(phones.label, phones.invite)
        set_tip(self.invite, "Ctrl+I")
        phones.changed.connect(self._count_the_phones)
        self.close_button = button(_("Close"), self.left.emit)
        frame, foot = card(), QHBoxLayout()
        for each in (self.close_button, self.edit, self.invite, self.present_button, self.start):
            foot.addWidget(each)
        foot.insertStretch(2)
        column = QVBoxLayout(frame)
        column.setContentsMargins(32, 24, 32, 20)
        column.addWidget(self.heading)
        keys = _("Page Down and Page Up run the whole class.")
        below = name if is_the_end else f"{plan.summary} · {keys}"
        column.addWidget(Headline(below, 18, "muted", bold=False))
        column.addSpacing(10)
        column.addWidget(self.lessons, 1)
        column.addLayout(foot)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(20, 12, 20, 20)
        whole.addWidget(frame)
        self.setFocusProxy(self.close_button if is_the_end else self.start)
        QShortcut(QKeySequence("F5"), self, self.present_button.click, autoRepeat=False)
        QShortcut(QKeySequence("PgUp"), self, self._backwards, autoRepeat=False)
        QShortcut(QKeySequence("PgDown"), self, self._forwards, autoRepeat=False)

    def _count_the_phones(self) -> None:
        self.invite.setText(self._phones.label)

    def _forwards(self) -> None:
        if not self.is_the_end:
            self.start.click()

    def _backwards(self) -> None:
        if self.is_the_end:
            self.before_the_end.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        fitting = (self.lessons.height() - 12) / len(self.plan.items) / 2.25
        self.lessons.text_size = min(max(int(fitting), 14), 30)
        marks = map(self._scorecard.marks, range(len(self.plan.items)))
        results = [f"{each.right} / {each.votes}" if each.votes else "–" for each in marks]
        has_results = self.is_the_end and self._scorecard.marks().votes
        self.lessons.show_plan(self.plan, results if has_results else ())
