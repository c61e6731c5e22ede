"""What the pages of results have in common: a title, a way back, and cards."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QHBoxLayout,
    QLayout,
    QPushButton,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from hairpin.ui.common.widgets import Headline, button, card
from hairpin.words import _


class TitledPage(QWidget):
    """Its content goes in `whole`. Escape is `back`, which says `left`."""

    left = Signal()
    told = Signal(str)

    def __init__(self, title: str, *controls: QWidget) -> None:
        super().__init__()
        self.title, self.back = Headline(title, 26), button(_("Back"), self.left.emit)
        top = QHBoxLayout()
        top.addWidget(self.title, 1)
        for each in (*controls, self.back):
            top.addWidget(each)
        self.whole = QVBoxLayout(self)
        self.whole.setContentsMargins(20, 6, 20, 20)
        self.whole.setSpacing(12)
        self.whole.addLayout(top)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            event.ignore()


class Tabs(QStackedWidget):
    """Its `buttons` are for the page to place."""

    def __init__(self, pages: Mapping[str, QWidget], first: int = 0) -> None:
        super().__init__()
        self.buttons = [QPushButton(title, autoDefault=True) for title in pages]
        group = QButtonGroup(self)
        for each, page in zip(self.buttons, pages.values(), strict=True):
            each.setCheckable(True)
            group.addButton(each, self.addWidget(page))
        group.idToggled.connect(lambda _index: self.setCurrentIndex(group.checkedId()))
        self.buttons[first].setChecked(True)


def card_of(*parts: QWidget | QLayout, stretched: Sequence[QWidget | QLayout] = ()) -> QFrame:
    frame = card()
    column = QVBoxLayout(frame)
    column.setContentsMargins(16, 14, 16, 16)
    column.setSpacing(8)
    for part in parts:
        if isinstance(part, QLayout):
            column.addLayout(part, part in stretched)
        else:
            column.addWidget(part, part in stretched)
    return frame


def row_of(left: Sequence[QWidget], right: Sequence[QWidget] = ()) -> QHBoxLayout:
    row = QHBoxLayout()
    for each in (*left, *right):
        row.addWidget(each)
    row.insertStretch(len(left))
    return row
