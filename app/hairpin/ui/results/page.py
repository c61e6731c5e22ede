"""Every finished game, and each player's record. Games that are new to the cache are read here."""

from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QTimer, Signal

from hairpin.engine.errors import HairpinError
from hairpin.engine.results.archive import Archive
from hairpin.engine.results.corrections import Corrections
from hairpin.engine.results.export import as_csv
from hairpin.engine.results.records import records_of
from hairpin.engine.results.result import Result
from hairpin.ui.common import dialogs
from hairpin.ui.common.widgets import Headline, button, set_tip
from hairpin.ui.results.asking import ask_for_names
from hairpin.ui.results.frame import Tabs, TitledPage
from hairpin.ui.results.games import GamesTab
from hairpin.ui.results.players import PlayersTab
from hairpin.words import _

_SLICE = 0.02
_BETWEEN_SHOWINGS = 1.0
"""Both in seconds."""


class Place(NamedTuple):
    """Where the page was left: the search, and the picked game's file."""

    query: str = ""
    file: str = ""


class ResultsPage(TitledPage):
    """`renamed` carries a player's old and new names; the others, a corrected `Result`."""

    podium_wanted = Signal(object)
    replay_wanted = Signal(object)
    review_wanted = Signal(object)
    renamed = Signal(str, str)

    def __init__(self, place: Place) -> None:
        self.games, self.players = GamesTab(*place), PlayersTab()
        self.tabs = Tabs({_("Games"): self.games, _("Players"): self.players})
        self.progress = Headline(size=13, role="muted", bold=False)
        self.export = button(_("Export…"), self._export)
        set_tip(self.export, _("As CSV, for a spreadsheet."))
        super().__init__(_("Results"), self.progress, *self.tabs.buttons, self.export)
        self.whole.addWidget(self.tabs, 1)
        self.setFocusProxy(self.games.sheet)
        self._archive, self._results = Archive(with_tallies=True), list[Result]()
        self.problem = ""
        """Why the corrections cannot be read. They are then not written over."""
        try:
            self._corrections = Corrections.read()
        except HairpinError as error:
            self._corrections, self.problem = Corrections(), f"{error}."
        self._wire()
        self._reader, self._shown_at, self._problems_told = QTimer(self), 0.0, 0
        self._reader.timeout.connect(self._read_on)
        self._reader.start()
        self._show()

    @property
    def place(self) -> Place:
        picked = self.games.sheet.picked
        return Place(self.games.search.text(), picked.file if picked else "")

    @property
    def is_reading(self) -> bool:
        return self._reader.isActive()

    def leave(self) -> None:
        self._reader.stop()
        self._archive.remember()

    def _wire(self) -> None:
        def with_the_game(act: Callable[[Result], object]) -> Callable[[], object]:
            return lambda: (it := self.games.sheet.picked) and act(self._corrections.applied(it))

        self.games.sheet.opened.connect(with_the_game(self.podium_wanted.emit))
        self.games.replay.clicked.connect(with_the_game(self.replay_wanted.emit))
        self.games.review.clicked.connect(with_the_game(self.review_wanted.emit))
        self.games.correct.clicked.connect(with_the_game(self._ask_who_played))
        self.games.leave_out.clicked.connect(with_the_game(self._leave_out))
        self.players.rename.clicked.connect(self._ask_to_rename)
        self.players.separated.connect(lambda n: self._correct(self._corrections.separated(n)))
        self.tabs.currentChanged.connect(self._show)

    def _read_on(self) -> None:
        if not self._archive.read_on(_SLICE):
            self._reader.stop()
        wait = _BETWEEN_SHOWINGS if self._results else 0
        if not self.is_reading or monotonic() > self._shown_at + wait:
            self._show()
        if (
            len(problems := self._archive.problems) > self._problems_told
            and not self._archive.unread
        ):
            self._problems_told = len(problems)
            self.told.emit("\n".join(f"{problem}." for problem in problems[:5]))

    def _show(self) -> None:
        archive, on_games = self._archive, self.tabs.currentWidget() is self.games
        self._results = archive.results
        if on_games:
            self.games.show_results(self._results, self._corrections)
        else:
            self.players.show_records(records_of(self._counted()), self._corrections)
        left = archive.unread or (0 if on_games else archive.uncounted)
        self.progress.setText(_("Games still to read: {count}").format(count=left) if left else "")
        self.export.setEnabled(bool(self._results))
        self._shown_at = monotonic()

    def _counted(self) -> list[Result]:
        return self._corrections.counted(self._results)

    def _known_names(self) -> list[str]:
        return sorted({name for each in self._counted() for name in each.players}, key=str.casefold)

    def _correct(self, corrections: Corrections) -> None:
        try:
            if self.problem:
                raise HairpinError(self.problem.removesuffix("."))
            corrections.write()
        except HairpinError as error:
            self.told.emit(f"{error}.")
        else:
            self._corrections = corrections
            self._show()

    def _leave_out(self, result: Result) -> None:
        is_out = not self.games.is_left_out(result)
        self._correct(self._corrections.leaving_out(result.name, is_out=is_out))

    def _ask_who_played(self, result: Result) -> None:
        def correct(names: list[str]) -> None:
            self._correct(self._corrections.with_players(result.name, names))

        about = _("For this game alone. The saved game stays as it is.")
        ask_for_names(self, _("Who played?"), about, result.players, self._known_names(), correct)

    def _ask_to_rename(self) -> None:
        if (record := self.players.sheet.picked) is None:
            return

        def rename(names: list[str]) -> None:
            self._correct(self._corrections.renamed(record.name, names[0], self._results))
            if record.met[names[0]]:
                self.told.emit(_("Those two have raced each other. “Separate” parts them again."))
            elif names[0] != record.name and not self.problem:
                self.renamed.emit(record.name, names[0])

        about = _(
            "For every game and championship. Pick another player's name to merge the two records."
        )
        ask_for_names(self, _("Rename or merge"), about, [record.name], self._known_names(), rename)

    def _export(self) -> None:
        def make(_path: Path) -> bytes:
            while self._archive.unread:
                self._archive.read_on(_SLICE)
            self._show()
            return as_csv(self._counted()).encode("utf-8-sig")  # Excel needs the mark.

        types = dialogs.file_types("CSV", ".csv")
        dialogs.ask_to_export(self, Path("results.csv"), types, make, self.told.emit)
