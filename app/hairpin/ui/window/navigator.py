"""Swaps the page in the window, once the work on it is safe, and keeps presenter mode."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial, wraps
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.shelf import put_away
from hairpin.host.open_game import OpenGame
from hairpin.ui.common.preferences import Preferences
from hairpin.ui.lab.page import LabPage
from hairpin.ui.learn.bar import ProjectedPage
from hairpin.ui.learn.plan_cover import PlanCover
from hairpin.ui.phones.phones import Phones
from hairpin.ui.results.page import ResultsPage
from hairpin.ui.review.page import ReviewPage
from hairpin.ui.table.page import TablePage
from hairpin.ui.table.second_screen import SecondScreen
from hairpin.ui.window.frame import Window
from hairpin.ui.window.leaving import Work, is_safe_to_leave
from hairpin.ui.workshop.editor_page import EditorPage

_P = ParamSpec("_P")
_N = TypeVar("_N", bound="Navigator")


def leaves_the_page(go: Callable[Concatenate[_N, _P], None]) -> Callable[Concatenate[_N, _P], None]:
    """Go only once the work on the page is safe, unless it comes along as an argument."""

    @wraps(go)
    def guarded(pages: _N, /, *args: _P.args, **kwargs: _P.kwargs) -> None:
        going = partial(go, pages, *args, **kwargs)
        if any(each is pages.work for each in args) or pages.may_leave(going):
            going()

    return guarded


class Navigator(QObject):
    """`changed` says that there is another page, or that the table on it has changed."""

    changed = Signal()
    open_wanted = Signal()

    def __init__(self, window: Window, preferences: Preferences) -> None:
        super().__init__(window)
        self.window, self.preferences, self.banner = window, preferences, window.banner
        self.page: QWidget | None = None
        self.work: Work | None = None
        self.on_the_table: OpenGame | None = None
        """The game in view, which in a lesson is nobody's work."""
        self.presenting = self._was_full_screen = False
        self._here: Callable[[], None] = self.go_home
        self.second_screen: SecondScreen | None = None
        self.phones = Phones(window)
        self.phones.told.connect(self.banner.tell)
        window.escaped.connect(self._escape)

    @property
    def table(self) -> TablePage | None:
        return self.page if isinstance(self.page, TablePage) else None

    @property
    def open_game(self) -> OpenGame | None:
        return self.work if isinstance(self.work, OpenGame) else None

    def may_leave(self, go: Callable[[], object]) -> bool:
        """If not, `go` is called later, once the work is saved elsewhere or given up."""

        def leave() -> None:
            self.work = None
            go()

        return self.work is None or is_safe_to_leave(self.work, self.window, leave)

    def go_home(self) -> None:
        raise NotImplementedError

    def sit_down(self, game: OpenGame) -> None:
        raise NotImplementedError

    def show_afresh(self) -> None:
        self._here()

    def show_second_screen(self) -> None:
        if self.second_screen is None:
            self.second_screen = SecondScreen(self.window)
            self.second_screen.follow(self.table)
        self.second_screen.put_up()

    def toggle_presenting(self) -> None:
        self.presenting = not self.presenting
        if self.presenting:
            self._was_full_screen = self.window.isFullScreen()
        if self.window.isFullScreen() != (self.presenting or self._was_full_screen):
            self.window.toggle_full_screen()
        self.window.menuBar().setVisible(not self.presenting)
        if self.table:
            self.table.present(self.presenting)

    def put_away(self, path: Path) -> None:
        with self._telling():
            put_away(path)
            self.show_afresh()

    @contextmanager
    def _telling(self) -> Iterator[None]:
        """What is refused in here is said on the banner."""
        try:
            yield
        except HairpinError as error:
            self.banner.tell(f"{error}.")

    def _tell_of(self, problems: Sequence[str]) -> None:
        if problems:
            self.banner.tell("\n".join(f"{problem}." for problem in problems[:5]))

    def _leave_page(self) -> None:
        self.phones.pause()
        if isinstance(self.page, TablePage | EditorPage | LabPage | ResultsPage | ReviewPage):
            self.page.leave()
        self.page = self.work = self.on_the_table = None
        self.banner.hide()
        self.banner.keep_under(None)
        self.window.clear()

    def _show_page(self, page: QWidget, here: Callable[[], None]) -> None:
        """`here` shows the same page afresh."""
        self.page, self._here = page, here
        if not isinstance(page, TablePage | PlanCover):
            self._stop_presenting()
        self.window.put_up(page)
        if self.second_screen:
            self.second_screen.follow(self.table)
        self.changed.emit()

    def _escape(self) -> None:
        if self.presenting:
            self.toggle_presenting()
        elif isinstance(self.page, ProjectedPage | EditorPage):
            self.page.left.emit()

    def _stop_presenting(self) -> None:
        if self.presenting:
            self.toggle_presenting()
