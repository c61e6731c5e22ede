"""Starts the application."""

import signal
from collections.abc import Callable

from PySide6.QtWidgets import QApplication

from hairpin.ui.window import Window


def run_window(begin: Callable[[Window], None]) -> None:
    """Open the window, let `begin` put something in it, and return when it is closed."""
    # Python would not see Ctrl+C until Qt next called it. Dying at once is safe: games autosave.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(["hairpin"])
    application.setApplicationName("Hairpin")
    window = Window()
    begin(window)
    if window.preferences.problem:
        window.banner.tell(window.preferences.problem)
    window.show()
    application.exec()
