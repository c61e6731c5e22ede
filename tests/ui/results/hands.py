"""What the tests of results and championships do again and again."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication


def rows_of(sheet):
    return [[cell.words for cell in sheet.cells_of(row)] for row in range(len(sheet.rows))]


def answer_the_dialog(hands, *texts):
    """Type over its first fields, and press Enter."""
    dialog = QApplication.activeModalWidget()
    for field, text in zip(dialog.fields, texts, strict=False):
        QTest.keyClick(field, Qt.Key.Key_A, Qt.KeyboardModifier.ControlModifier)
        QTest.keyClicks(field, text)
    QTest.keyClick(field, Qt.Key.Key_Return)
    hands.rest()
    with hands.qtbot.waitActive(hands.window):
        hands.window.activateWindow()


def finish(hands, *first_to_last):
    """End a game at a real table."""
    hands.press("Ctrl+E")
    for seat in first_to_last:
        hands.click(hands.button(seat))
    hands.wait_for_buttons()
