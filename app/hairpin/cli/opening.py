"""Opens the window. It imports little, since the home screen needs none of the commands."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from hairpin.ui.system import check_window

if TYPE_CHECKING:
    from hairpin.ui.pages import Pages


def open_home() -> None:
    open_window(lambda pages: pages.go_home())


def open_window(begin: Callable[["Pages"], None]) -> None:
    check_window()
    from hairpin.ui.launch import run_window  # Qt is loaded only once it is known to work.

    run_window(begin)
