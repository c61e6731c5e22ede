"""Starts the application: the window first, and then all that goes in it."""

import gc
import signal
import sys
import threading
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from hairpin.ui.window.frame import Window

if TYPE_CHECKING:
    from hairpin.ui.window.pages import Pages


def run_window(begin: Callable[["Pages"], None]) -> None:
    """Open the window, let `begin` put something in it, and return when it is closed."""
    # Python would not see Ctrl+C until Qt next called it. Dying at once is safe: games autosave.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    gc.disable()  # Starting makes little rubbish, and looking for it takes a tenth of the time.
    application = QApplication(["hairpin"])
    application.setApplicationName("Hairpin")
    application.setDesktopFileName("hairpin")
    window = Window()
    window.painted.connect(partial(_furnish, window, begin))
    window.show()
    application.exec()


def _furnish(window: Window, begin: Callable[["Pages"], None]) -> None:
    from hairpin.ui.window.shell import Shell

    shell = Shell(window)
    sys.excepthook = shell.errors.report
    threading.excepthook = lambda fault: shell.errors.report(None, fault.exc_value, None)
    try:
        begin(shell.pages)
    finally:
        gc.freeze()  # Or each full collection would pause to go through all that was imported.
        gc.enable()
    if window.preferences.problem:
        window.banner.tell(window.preferences.problem)
