"""The whole log as a list for screen readers. It lies unseen over the painted one."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QListWidget

from hairpin.engine.play.log import LogLine
from hairpin.host.messages.updates import Log

_MOVES = (
    *(Qt.Key.Key_Up, Qt.Key.Key_Down),
    *(Qt.Key.Key_PageUp, Qt.Key.Key_PageDown),
    *(Qt.Key.Key_Home, Qt.Key.Key_End),
)
_ENOUGH_ALIKE = 5


def spoken(line: LogLine) -> str:
    """With the dice and the rule that are painted under it."""
    dice = ", ".join(face.name for face in line.faces)
    return f"{line.text} ({'; '.join(filter(None, (dice, line.rule)))})"


class Transcript(QListWidget):
    """`lines` go from the oldest, with None for one that has not come yet."""

    def __init__(self, log: QAbstractScrollArea) -> None:
        super().__init__(log.viewport())  # A scroll area shows readers no other child.
        self.lines: list[LogLine | None] = []
        self.setAccessibleName(log.accessibleName())
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("background: transparent; border: none")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setUniformItemSizes(True)

    def take(self, page: Log) -> bool:
        """Says whether the page before it is wanted: one that is missing, or was rewritten."""
        while len(self.lines) > page.length:
            self.lines.pop()
            self.takeItem(len(self.lines))
        added = page.length - len(self.lines)
        self.lines += [None] * added
        self.addItems([""] * added)
        first, overlaps = page.length - page.skip - len(page.lines), True
        for row, line in enumerate(reversed(page.lines), first):
            if self.lines[row] != line:
                overlaps &= row >= first + _ENOUGH_ALIKE
                self.lines[row] = line
                self.item(row).setText(spoken(line))
        if first <= 0 or not page.lines:
            return False
        return not (overlaps and self.lines[0] and self.lines[first - 1])

    def paintEvent(self, event: QPaintEvent) -> None:
        pass

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Other keys are the log's or the table's, as they are with no screen reader."""
        if event.key() in _MOVES:
            super().keyPressEvent(event)
            event.accept()
        else:
            event.ignore()
