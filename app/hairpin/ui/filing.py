"""The window's dealings with files: opening, saving and exporting."""

from pathlib import Path
from typing import TYPE_CHECKING

from hairpin.api import Content
from hairpin.api.words import _
from hairpin.engine import lesson_file, shelf
from hairpin.engine.drafting import Drafting
from hairpin.engine.errors import HairpinError
from hairpin.engine.files import check_picture
from hairpin.engine.library import foreign_suffixes, shelve
from hairpin.engine.open_game import OpenGame
from hairpin.engine.saves import SUFFIX
from hairpin.ui import dialogs
from hairpin.ui.board.export import export_scene
from hairpin.ui.names import reminders
from hairpin.ui.setup.page import SetupPage

if TYPE_CHECKING:
    from hairpin.ui.pages import Pages


class Filing:
    def __init__(self, pages: "Pages") -> None:
        self._pages = pages

    def ask_to_open(self) -> None:
        suffixes = (SUFFIX, lesson_file.SUFFIX, ".json", *foreign_suffixes())
        types = dialogs.file_types(_("Files that Hairpin reads"), *suffixes)
        dialogs.ask_to_open(self._pages.window, _("Open"), types, self._pages.open)

    def save(self) -> None:
        if (game := self._game()).saved_as:
            self._save_to(game.saved_as)
        else:
            self.save_as()

    def save_as(self) -> None:
        usual = self._game().usual_path
        types = dialogs.file_types(_("Hairpin games"), SUFFIX)
        dialogs.ask_to_save(self._pages.window, _("Save the game"), usual, types, self._save_to)

    def export_board(self) -> None:
        table = self._pages.table
        assert table
        scene, usual = table.shown.scene, Path(f"{table.game.setup.ruleset.id}.png")
        types = dialogs.file_types("PNG, SVG, PDF", ".png", ".svg", ".pdf")

        def make(path: Path) -> bytes:
            check_picture(path)
            return export_scene(scene, path.suffix.lower())

        dialogs.ask_to_export(self._pages.window, usual, types, make, self._pages.banner.tell)

    def add_content(self, content: Content) -> None:
        """Put it in the library, and show it where it can be used."""
        pages = self._pages
        try:
            drafting = Drafting.of(content, shelve(content))
        except HairpinError as error:
            pages.banner.tell(f"{error}.")
            return
        if isinstance(pages.page, SetupPage):
            pages.page.options.offer(content)
        elif drafting and not pages.table:
            pages.edit(drafting)
        elif not pages.page:
            pages.go_home()
        added = _("“{name}” is added. Pick it when you set up a game.").format(name=content.name)
        pages.banner.tell(f"{added} {reminders(content.notes())}" if content.notes() else added)

    def put_away(self, path: Path) -> None:
        try:
            shelf.put_away(path)
        except HairpinError as error:
            self._pages.banner.tell(f"{error}.")
        else:
            self._pages.show_afresh()

    def offer_another_place(self, cause: str) -> None:
        sentence = _("The game could not be saved, but you can play on. {cause}.")
        remedy = (_("Save elsewhere…"), self.save_as) if self._pages.table else None
        self._pages.banner.tell(sentence.format(cause=cause), remedy)

    def _game(self) -> OpenGame:
        """The game that is open or, in a lesson, the one on the table."""
        assert self._pages.table
        return self._pages.open_game or OpenGame(self._pages.table.game)

    def _save_to(self, path: Path) -> None:
        try:
            self._game().save_as(path)
        except HairpinError as error:
            self.offer_another_place(str(error))
        else:
            self._pages.banner.mention(_("Saved as {name}.").format(name=path.name))
