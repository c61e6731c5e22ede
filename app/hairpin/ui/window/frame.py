"""The main window's frame. It imports no ruleset and no pydantic, so that it opens at once."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import (
    QByteArray,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from hairpin.engine.files.cache import FirstSettings
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import painting
from hairpin.ui.common.fingers import Fingers
from hairpin.ui.common.tab_order import follow_layout, scroll_to
from hairpin.ui.common.widgets import clear
from hairpin.ui.window.banner import Banner
from hairpin.ui.window.key_places import KeyPlaces
from hairpin.words import _


class Window(QMainWindow):
    """`painted` is emitted once, after the first time. `dropped` carries a file's path."""

    painted = Signal()
    dropped = Signal(Path)
    resized = Signal()
    escaped = Signal()

    def __init__(self) -> None:
        super().__init__()
        settings = FirstSettings.read()
        self.may_close: Callable[[], bool] = lambda: True
        self.dress(settings.look)
        self.menus = {name: self.menuBar().addMenu("") for name in _menu_titles()}
        self.menus["players"].menuAction().setEnabled(False)
        self._was_painted = False
        self._filters = KeyPlaces(self), Fingers(self)
        centre = QWidget()
        self.setCentralWidget(centre)
        self._room = QVBoxLayout(centre)
        self._room.setContentsMargins(0, 0, 0, 0)
        self.banner = Banner(centre)
        self.translate()
        self.setWindowTitle("Hairpin")
        self.setAcceptDrops(True)
        self.setMinimumSize(960, 600)
        self.resize(QSize(1280, 720).boundedTo(self.screen().availableSize()))
        self._is_new = not self.restoreGeometry(QByteArray.fromHex(settings.window.encode()))
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_the_system)

    def come_up(self) -> None:
        """On a small laptop, its title bar would push the buttons under the desktop's own bar."""
        if self._is_new and self.screen().availableSize().height() < self.height() + 80:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show()

    def dress(self, look: str) -> None:
        self._look = look
        theme.apply(look, self)

    def put_up(self, page: QWidget) -> None:
        if self._room.indexOf(page) >= 0:
            return
        self._room.addWidget(page)
        page.show()
        page.setFocus()
        # Left in place, a proxy makes Tab jump to it, past every control that comes before it.
        page.setFocusProxy(None)  # type: ignore[arg-type]
        self.banner.raise_()

    def clear(self) -> None:
        clear(self._room)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def translate(self) -> None:
        self.banner.translate()
        for name, title in _menu_titles().items():
            self.menus[name].setTitle(title)

    def showEvent(self, event: QShowEvent) -> None:
        for each in self._filters:
            self.windowHandle().installEventFilter(each)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._room.count():
            with painting(self) as painter:
                middle = self.rect().center()
                theme.logo().paint(painter, middle.x() - 48, middle.y() - 48, 96, 96)
        if not self._was_painted:
            self._was_painted = True
            QTimer.singleShot(1, self, self.painted.emit)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        follow_layout(self)
        moved = super().focusNextPrevChild(forwards)
        if focused := self.focusWidget():
            scroll_to(focused)
        return moved

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.dropped.emit(Path(url.toLocalFile()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())

    def _follow_the_system(self) -> None:
        theme.apply(self._look, self)


def _menu_titles() -> dict[str, str]:
    return {
        "game": _("&Game"),
        "edit": _("&Edit"),
        "players": _("&Players"),
        "view": _("&View"),
        "settings": _("&Settings"),
        "help": _("&Help"),
    }
