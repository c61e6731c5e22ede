"""Uses a window as a person would: events go to the window, which finds the widget."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QCursor, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from hairpin.ui.board.picking import anchor
from hairpin.ui.window.frame import Window
from hairpin.ui.window.shell import Shell

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def furnished_window():
    window = Window()
    window.shell = Shell(window)
    window.pages, window.preferences = window.shell.pages, window.shell.preferences
    if not window.preferences.now.window:  # The offscreen platform's screen is only 800 wide.
        window.resize(1280, 720)
    return window


def host_of(table):
    """A test may look behind the window's link, as no widget does."""
    return table.link.host


def game_of(table):
    return host_of(table).game


def view_of(table):
    return table.link._client.describer.view


def answer(table, option):
    """Answer as the host would on a click, without finding the button."""
    host = host_of(table)
    host._do(lambda: host.director.change(lambda: host.source.answer(option)))


def is_working_out_odds(table):
    posed = table.link._client.posed
    return bool(posed and posed.has_odds_to_work_out)


class Hands:
    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot

    @property
    def table(self):
        return self.window.pages.table

    def rest(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def start(self, setup):
        self.window.pages.start(setup)
        self.wait_for_buttons()
        assert self.window.isActiveWindow(), "a stray window has taken the keyboard"
        return self.table

    def wait_for_buttons(self):
        self.rest()
        table = self.table
        self.qtbot.waitUntil(
            lambda: bool(table.panel.buttons) and not table.playback.just_ended, timeout=60_000
        )
        self.rest()

    def wait_until_sharp(self, canvas=None):
        canvas = canvas or self.table.canvas
        self.rest()
        self.qtbot.waitUntil(lambda: self.rest() or canvas.is_sharp, timeout=60_000)

    def wait_for_odds(self):
        self.qtbot.waitUntil(lambda: not is_working_out_odds(self.table), timeout=60_000)

    def pick_file(self, path):
        """Type a path into the file dialog that is open."""
        [dialog] = [each for each in self.window.findChildren(QFileDialog) if each.isVisible()]
        name = dialog.findChild(QLineEdit, "fileNameEdit")
        name.setText(str(path))
        QTest.keyClick(name, Qt.Key.Key_Return)
        self.rest()
        with self.qtbot.waitActive(self.window):
            self.window.activateWindow()

    def spot(self, widget, at=None):
        self.rest()
        assert widget.isVisible()
        return widget.mapTo(self.window, widget.rect().center() if at is None else at)

    def click(self, widget, at=None):
        QTest.mouseClick(self.window.windowHandle(), LEFT, PLAIN, self.spot(widget, at))
        self.rest()

    def point(self, widget, at=None):
        QCursor.setPos(self.window.mapToGlobal(self.spot(widget, at) + QPoint(1, 0)))
        QTest.mouseMove(self.window.windowHandle(), self.spot(widget, at))
        self.rest()

    def drag(self, widget, start, end):
        handle = self.window.windowHandle()
        QTest.mousePress(handle, LEFT, PLAIN, self.spot(widget, start))
        QTest.mouseMove(handle, self.spot(widget, end))
        QTest.mouseRelease(handle, LEFT, PLAIN, self.spot(widget, end))

    def wheel(self, widget, at, notches):
        turn = QPoint(0, 120 * notches)
        phase, where = Qt.ScrollPhase.NoScrollPhase, QPointF(at)
        event = QWheelEvent(
            where,
            widget.mapToGlobal(where),
            QPoint(),
            turn,
            Qt.MouseButton.NoButton,
            PLAIN,
            phase,
            False,
        )
        QApplication.sendEvent(widget, event)

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            target = QApplication.activePopupWidget() or self.window.focusWidget() or self.window
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())
            self.rest()

    def go_to(self, widget, key="Tab"):
        for _ in range(40):
            if not widget.hasFocus():
                self.press(key)
        assert widget.hasFocus()

    def type(self, text):
        QTest.keyClicks(QApplication.focusWidget(), text)

    def button(self, option):
        return next(b for b in self.table.panel.buttons if b.action.offer.option == option)

    def offer(self, option):
        return next(offer for offer in self.table.canvas.offers if offer.option == option)

    def pixel_of(self, offer):
        return self.pixel_at(anchor(offer))

    def pixel_at(self, point):
        return QPointF(*self.table.canvas.camera.to_screen(point[:2])).toPoint()

    def piece(self, piece_id):
        return next(piece for piece in self.table.canvas.scene.pieces if piece.id == piece_id)

    def click_board(self, option):
        self.click(self.table.canvas, self.pixel_of(self.offer(option)))

    def sensible_option(self):
        game = game_of(self.table)
        return game.setup.ruleset.policy(game.position, game.question)
