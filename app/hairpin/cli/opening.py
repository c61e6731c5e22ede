"""Opens the window. It imports little, since the home screen needs none of the commands."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from hairpin.engine.errors import HairpinError
from hairpin.ui.system import check_window

if TYPE_CHECKING:
    from hairpin.ui.window.pages import Pages


def can_be_seen() -> bool:
    """Whether a window would open, on a screen that someone could look at."""
    try:
        check_window()
    except HairpinError:
        return False
    return not os.environ.get("QT_QPA_PLATFORM", "").startswith(("offscreen", "minimal"))


def open_home(file: Path | None = None) -> None:
    """Show the home screen, and then the file, or why it does not open."""

    def begin(pages: "Pages") -> None:
        pages.go_home()
        if file:
            pages.open(file)

    open_window(begin if file else None)


def open_window(begin: Callable[["Pages"], None] | None) -> None:
    check_window()
    from hairpin.ui.launch import run_window  # Qt is loaded only once it is known to work.

    run_window(begin)
