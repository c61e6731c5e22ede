"""The window's dealings with files: opening, saving and exporting."""

from pathlib import Path

from PySide6.QtCore import QObject

from hairpin.engine.content.library import foreign_suffixes
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.documents import check_picture
from hairpin.engine.files.saves import SUFFIX
from hairpin.engine.results import championship
from hairpin.engine.teaching import lesson_file, plans
from hairpin.host.open_game import OpenGame
from hairpin.ui.board.export import export_scene
from hairpin.ui.common import dialogs
from hairpin.ui.learn.bar import ProjectedPage
from hairpin.ui.window.pages import Pages
from hairpin.words import _


class Filing(QObject):
    def __init__(self, pages: Pages) -> None:
        super().__init__(pages)
        self._pages = pages
        pages.open_wanted.connect(self.ask_to_open)
        pages.autosave_failed.connect(self.offer_another_place)

    def ask_to_open(self) -> None:
        own = (SUFFIX, lesson_file.SUFFIX, plans.SUFFIX, championship.SUFFIX, ".json")
        types = dialogs.file_types(_("Files that Hairpin reads"), *own, *foreign_suffixes())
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
        scene = table.picture() if isinstance(table, ProjectedPage) else table.canvas.scene
        usual = Path(f"{table.welcome.ruleset}.png")
        types = dialogs.file_types("PNG, SVG, PDF", ".png", ".svg", ".pdf")

        def make(path: Path) -> bytes:
            check_picture(path)
            return export_scene(scene, path.suffix.lower())

        dialogs.ask_to_export(self._pages.window, usual, types, make, self._pages.banner.tell)

    def offer_another_place(self, cause: str) -> None:
        sentence = _("The game could not be saved, but you can play on. {cause}.")
        remedy = (_("Save elsewhere…"), self.save_as) if self._pages.table else None
        self._pages.banner.tell(sentence.format(cause=cause), remedy)

    def _game(self) -> OpenGame:
        assert self._pages.on_the_table
        return self._pages.on_the_table

    def _save_to(self, path: Path) -> None:
        try:
            self._game().save_as(path)
        except HairpinError as error:
            self.offer_another_place(str(error))
        else:
            self._pages.phones.remember()
            self._pages.banner.mention(_("Saved as {name}.").format(name=path.name))
