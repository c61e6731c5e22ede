"""The main window: goes between home, set-up and the table, and opens and saves games."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QCloseEvent, QGuiApplication, QIcon, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from hairpin.api import Options
from hairpin.api.words import _
from hairpin.engine import shelf
from hairpin.engine.controller import AnyRuleset
from hairpin.engine.errors import HairpinError
from hairpin.engine.game import Game
from hairpin.engine.saves import SUFFIX, Opened, open_game, save_game
from hairpin.engine.setup import Setup, fresh_seed
from hairpin.ui import dialogs, theme
from hairpin.ui.banner import Banner
from hairpin.ui.dice_box import DicePage
from hairpin.ui.help import show_help
from hairpin.ui.home import HomePage
from hairpin.ui.menus import Menus
from hairpin.ui.preferences import Preferences
from hairpin.ui.setup.page import SetupPage
from hairpin.ui.table.director import Director
from hairpin.ui.table.page import TablePage
from hairpin.ui.widgets import clear


class Window(QMainWindow):
    """It opens empty: call `go_home`, `start` or `resume`."""

    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences()
        self._dress()
        self.page: QWidget | None = None
        self._saved_as: Path | None = None
        centre = QWidget()
        self.setCentralWidget(centre)
        self._pages = QVBoxLayout(centre)
        self._pages.setContentsMargins(0, 0, 0, 0)
        self.banner = Banner(centre)
        self.menus = Menus(self)
        self.setWindowTitle("Hairpin")
        self.setWindowIcon(QIcon(str(theme.ASSETS / "icons" / "hairpin.svg")))
        self.setMinimumSize(960, 600)
        self.resize(1280, 720)
        self.restoreGeometry(QByteArray.fromHex(self.preferences.now.window.encode()))
        self.preferences.changed.connect(self._dress)
        self.preferences.not_saved.connect(self.banner.tell)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._dress)

    @property
    def table(self) -> TablePage | None:
        return self.page if isinstance(self.page, TablePage) else None

    def go_home(self) -> None:
        self._leave_page()
        home = HomePage()
        home.picked.connect(self.set_up)
        home.dice_wanted.connect(self.show_dice)
        home.continued.connect(self.open)
        home.put_away.connect(self._put_away)
        home.open_wanted.connect(self.ask_to_open)
        self._show_page(home)

    def new_game(self) -> None:
        if self.table:
            self.set_up(self.table.game.setup.ruleset, self.table.game.setup.options)
        else:
            self.go_home()

    def set_up(self, ruleset: AnyRuleset, options: Options | None = None) -> None:
        self._leave_page()
        page = SetupPage(ruleset, options or ruleset.options(), self.preferences.now.seats)
        page.started.connect(self._start_and_remember)
        page.abandoned.connect(self.go_home)
        page.options.told.connect(self.banner.tell)
        self._show_page(page)

    def show_dice(self) -> None:
        self._leave_page()
        page = DicePage(self.preferences)
        page.abandoned.connect(self.go_home)
        self._show_page(page)

    def start(self, setup: Setup) -> None:
        self._sit_down(Game(setup), shelf.new_file_name(setup), None)

    def open(self, path: Path) -> None:
        if self.table:
            self.table.director.finish_saving()
        try:
            opened = open_game(path)
        except HairpinError as error:
            self.banner.tell(f"{error}.")
        else:
            self.resume(opened, path)

    def resume(self, opened: Opened, path: Path) -> None:
        """A file that did not replay is never written over, since it holds more than the game."""
        keeps_file, on_shelf = not opened.warning, shelf.is_on_shelf(path)
        name = path.name if keeps_file and on_shelf else shelf.new_file_name(opened.game.setup)
        self._sit_down(opened.game, name, path if keeps_file and not on_shelf else None)
        if opened.warning:
            self.banner.tell(opened.warning)

    def ask_to_open(self) -> None:
        dialogs.ask_to_open(self, _("Open a saved game"), _file_types(), self.open)

    def save(self) -> None:
        if self._saved_as:
            self._save_to(self._saved_as)
        else:
            self.save_as()

    def save_as(self) -> None:
        assert self.table
        usual = self._saved_as or Path(self.table.game.setup.ruleset.id + SUFFIX)
        dialogs.ask_to_save(self, _("Save the game"), usual, _file_types(), self._save_to)

    def show_help(self) -> None:
        ruleset = self.page.ruleset if isinstance(self.page, SetupPage) else None
        show_help(self, self.table.game.setup.ruleset if self.table else ruleset)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.menus.fit(self.width())

    def closeEvent(self, event: QCloseEvent) -> None:
        self._leave_page()
        self.preferences.change(window=bytes(self.saveGeometry().toHex().data()).decode())

    def _start_and_remember(self, setup: Setup) -> None:
        self.preferences.change(seats=setup.seats)
        self.start(setup)

    def _sit_down(self, game: Game, file_name: str, saved_as: Path | None) -> None:
        self._leave_page()
        self._saved_as = saved_as
        table = TablePage(Director(game, file_name, self.preferences), self.preferences)
        table.refreshed.connect(self.menus.refresh)
        table.refreshed.connect(self.banner.drop_mention)
        table.refused.connect(self.banner.mention)
        table.rematch_wanted.connect(self._rematch)
        table.home_wanted.connect(self.go_home)
        table.director.autosave_failed.connect(self._offer_another_place)
        self._show_page(table)
        table.begin()

    def _rematch(self) -> None:
        assert self.table
        self.start(replace(self.table.game.setup, seed=fresh_seed(), start=None, rolls_before=0))

    def _save_to(self, path: Path) -> None:
        assert self.table
        try:
            save_game(self.table.game, path)
        except HairpinError as error:
            self._offer_another_place(str(error))
        else:
            self._saved_as = path
            self.banner.mention(_("Saved as {name}.").format(name=path.name))

    def _offer_another_place(self, cause: str) -> None:
        sentence = _("The game could not be saved, but you can play on. {cause}.").format(
            cause=cause
        )
        self.banner.tell(sentence, (_("Save elsewhere…"), self.save_as) if self.table else None)

    def _put_away(self, path: Path) -> None:
        try:
            shelf.put_away(path)
        except HairpinError as error:
            self.banner.tell(f"{error}.")
        else:
            self.go_home()

    def _leave_page(self) -> None:
        if self.table:
            self.table.leave()
        self.page = None
        self.banner.hide()
        clear(self._pages)

    def _show_page(self, page: QWidget) -> None:
        self.page = page
        self._pages.addWidget(page)
        page.show()
        page.setFocus()
        self.banner.raise_()
        self.menus.refresh()

    def _dress(self) -> None:
        theme.apply(self.preferences.now.look)


def _file_types() -> str:
    return dialogs.file_types(_("Hairpin games"), SUFFIX)
