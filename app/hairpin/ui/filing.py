"""The window's dealings with files: opening, saving and exporting."""

from pathlib import Path
from typing import TYPE_CHECKING

from hairpin.api import Content
from hairpin.api.words import _
from hairpin.engine import lesson_file, shelf
from hairpin.engine.drafting import Drafting
from hairpin.engine.errors import HairpinError
from hairpin.engine.files import check_picture
from hairpin.engine.library import installed_kinds, shelve
from hairpin.engine.saves import SUFFIX, save_game
from hairpin.ui import dialogs
from hairpin.ui.board.export import export_scene
from hairpin.ui.names import reminders
from hairpin.ui.setup.page import SetupPage

if TYPE_CHECKING:
    from hairpin.ui.window import Window


class Filing:
    def __init__(self, window: "Window") -> None:
        self._window = window

    def ask_to_open(self) -> None:
        foreign = (suffix for kind in installed_kinds() for suffix in kind.IMPORTS)
        suffixes = (SUFFIX, lesson_file.SUFFIX, ".json", *foreign)
        types = dialogs.file_types(_("Files that Hairpin reads"), *suffixes)
        dialogs.ask_to_open(self._window, _("Open"), types, self._window.open)

    def save(self) -> None:
        sitting = self._window.sitting
        if sitting and sitting.saved_as:
            self._save_to(sitting.saved_as)
        else:
            self.save_as()

    def save_as(self) -> None:
        table, sitting = self._window.table, self._window.sitting
        assert table
        usual = (sitting and sitting.saved_as) or Path(table.game.setup.ruleset.id + SUFFIX)
        types = dialogs.file_types(_("Hairpin games"), SUFFIX)
        dialogs.ask_to_save(self._window, _("Save the game"), usual, types, self._save_to)

    def export_board(self) -> None:
        table = self._window.table
        assert table
        scene, usual = table.shown.scene, Path(f"{table.game.setup.ruleset.id}.png")
        types = dialogs.file_types("PNG, SVG, PDF", ".png", ".svg", ".pdf")

        def make(path: Path) -> bytes:
            check_picture(path)
            return export_scene(scene, path.suffix.lower())

        dialogs.ask_to_export(self._window, usual, types, make, self._window.banner.tell)

    def add_content(self, content: Content) -> None:
        """Put it in the library, and show it where it can be used."""
        window = self._window
        try:
            drafting = Drafting.of(content, shelve(content))
        except HairpinError as error:
            window.banner.tell(f"{error}.")
            return
        if isinstance(window.page, SetupPage):
            window.page.options.offer(content)
        elif drafting and not window.table:
            window.edit(drafting)
        elif not window.page:
            window.go_home()
        added = _("“{name}” is added. Pick it when you set up a game.").format(name=content.name)
        window.banner.tell(f"{added} {reminders(content.notes())}" if content.notes() else added)

    def put_away(self, path: Path) -> None:
        try:
            shelf.put_away(path)
        except HairpinError as error:
            self._window.banner.tell(f"{error}.")
        else:
            self._window.show_afresh()

    def offer_another_place(self, cause: str) -> None:
        sentence = _("The game could not be saved, but you can play on. {cause}.")
        remedy = (_("Save elsewhere…"), self.save_as) if self._window.table else None
        self._window.banner.tell(sentence.format(cause=cause), remedy)

    def _save_to(self, path: Path) -> None:
        window = self._window
        assert window.table
        try:
            save_game(window.table.game, path)
        except HairpinError as error:
            self.offer_another_place(str(error))
            return
        if window.sitting:
            window.sitting.saved_as = path
        window.banner.mention(_("Saved as {name}.").format(name=path.name))
