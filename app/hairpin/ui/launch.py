"""Starts the application."""

import signal
import sys
import threading
from collections.abc import Callable

from PySide6.QtWidgets import QApplication

from hairpin.ui.window import Window


def run_window(begin: Callable[[Window], None]) -> None:
    """Open the window, let `begin` put something in it, and return when it is closed."""
    # Python would not see Ctrl+C until Qt next called it. Dying at once is safe: games autosave.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(["hairpin"])
    application.setApplicationName("Hairpin")
    application.setDesktopFileName("hairpin")
    window = Window()
    sys.excepthook = window.mishaps.report
    threading.excepthook = lambda fault: (
        fault.exc_value and window.mishaps.report(None, fault.exc_value, None)
    )
    begin(window)
    if window.preferences.problem:
        window.banner.tell(window.preferences.problem)
    window.show()
    application.exec()
