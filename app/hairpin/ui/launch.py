"""Starts the application: the home screen first, from the cache, and the rest in idle time."""

import gc
import signal
import sys
import threading
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLocale, QObject, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from hairpin.engine.files.cache import Cache
from hairpin.engine.languages import hear_the_desktop
from hairpin.ui import preloading
from hairpin.ui.home.listing import Listing
from hairpin.ui.home.page import HomePage
from hairpin.ui.window.frame import Window

if TYPE_CHECKING:
    from hairpin.ui.window.pages import Pages

_INPUT = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.TouchBegin,
    QEvent.Type.ShortcutOverride,
    QEvent.Type.KeyPress,
    QEvent.Type.DragEnter,
    QEvent.Type.Close,
)


def run_window(begin: Callable[["Pages"], None] | None = None) -> None:
    """Open the window on the home screen, or on what `begin` puts in it, until it is closed."""
    # Python would not see Ctrl+C until Qt next called it. Dying at once is safe: games autosave.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.disable()  # Starting makes little rubbish, and looking for it takes a tenth of the time.
    application = _Application(["hairpin", "-style", "Fusion"])
    application.setApplicationName("Hairpin")
    application.setDesktopFileName("hairpin")
    hear_the_desktop(QLocale.system().uiLanguages())
    window = Window()
    start = _Start(window, begin)
    application.handed.connect(start.open)
    window.come_up()
    window.windowHandle().installEventFilter(start)
    application.exec()


class _Application(QApplication):
    """macOS names a double-clicked file in an event, and not on the command line."""

    handed = Signal(Path)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.handed.emit(Path(event.file()))
            return True
        return super().event(event)


class _Start(QObject):
    """The home screen stands alone until the shell is loaded, which any input brings forward."""

    def __init__(self, window: Window, begin: Callable[["Pages"], None] | None) -> None:
        super().__init__(window)
        self._window, self._begin = window, begin
        self._home: HomePage | None = None
        if begin is None and (cache := Cache()).read_json("cards"):
            self._home = HomePage(Listing(cache))
        self._has_a_shell = False
        self._steps = chain(preloading.before_the_shell(), [self._build_the_shell])
        if self._home:
            window.put_up(self._home)
            window.painted.connect(self._take_a_step)
        else:
            window.painted.connect(self._build_the_shell)

    def open(self, path: Path) -> None:
        self._build_the_shell()
        self._window.dropped.emit(path)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT:
            self._build_the_shell()
        return False

    def _take_a_step(self) -> None:
        if step := next(self._steps, None):
            step()
            QTimer.singleShot(0, self, self._take_a_step)

    def _build_the_shell(self) -> None:
        if self._has_a_shell:
            return
        self._has_a_shell = True
        self._window.windowHandle().removeEventFilter(self)
        from hairpin.ui.window.shell import Shell

        shell = Shell(self._window)
        sys.excepthook = shell.errors.report
        threading.excepthook = lambda fault: shell.errors.report(None, fault.exc_value, None)
        self._steps = chain(
            preloading.after_the_shell(), [shell.pages.check_the_home_screen, gc.freeze]
        )
        try:
            if self._home:
                shell.pages.adopt_home(self._home)
            elif self._begin:
                self._begin(shell.pages)
            else:
                shell.pages.go_home()
        finally:
            gc.freeze()  # Or each full collection would pause to go through all that was imported.
            gc.enable()
        if shell.preferences.problem:
            self._window.banner.tell(shell.preferences.problem)
