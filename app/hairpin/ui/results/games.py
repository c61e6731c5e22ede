"""The list of finished games."""

from collections.abc import Sequence

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from hairpin.engine.results.cabinet import kept_championships
from hairpin.engine.results.corrections import Corrections
from hairpin.engine.results.result import Result
from hairpin.ui.common.widgets import Text, button, set_tip
from hairpin.ui.results.frame import card_of, row_of
from hairpin.ui.results.sheet import Cell, Chip, Column, Sheet
from hairpin.words import Words, _, isolated


def date_of(result: Result, pattern: str = "d MMM yyyy, HH:mm") -> str:
    when = QDateTime.fromString(result.date, "yyyy-MM-dd HH:mm")
    return QLocale(Words.language).toString(when, pattern) or result.date


class GamesTab(QWidget):
    """The page gives its buttons their work."""

    def __init__(self, query: str, picked: str) -> None:
        super().__init__()
        self._results: Sequence[Result] = ()
        self._corrections, self._first_pick = Corrections(), picked
        self._championships = {
            race.game: each.name for _path, each in kept_championships([]) for race in each.races
        }
        self.search = QLineEdit(query, placeholderText=_("Find a player, a game or a date"))
        self.search.setAccessibleName(self.search.placeholderText())
        self.sheet: Sheet[Result] = Sheet(_("Finished games"))
        self.empty = Text(role="muted")
        self.look = button(_("See the podium"), self.sheet.opened.emit, "primary")
        self.replay, self.review = button(_("Replay")), button(_("Review"))
        self.correct, self.leave_out = button(_("Correct the names…")), button(_("Leave out"))
        set_tip(self.leave_out, _("A game that is left out counts in nobody's record."))
        buttons = row_of([self.correct, self.leave_out], [self.replay, self.review, self.look])
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(
            card_of(self.search, self.empty, self.sheet, buttons, stretched=[self.sheet])
        )
        self.search.textChanged.connect(self._list)
        self.sheet.moved.connect(self._enable)
        self.sheet.typed.connect(lambda _letter: self.search.setFocus())
        self.sheet.typed.connect(self.search.insert)
        self.search.returnPressed.connect(self.sheet.setFocus)

    def show_results(self, results: Sequence[Result], corrections: Corrections) -> None:
        self._results, self._corrections = results, corrections
        self._list()

    def is_left_out(self, result: Result) -> bool:
        return result.name in self._corrections.left_out

    def _list(self) -> None:
        found, words = self._results, self.search.text().casefold().split()
        if words:
            found = [each for each in found if all(map(self._text_of(each).__contains__, words))]
        file = self.sheet.picked.file if self.sheet.picked else self._first_pick
        columns = Column(_("Date"), 170), Column(_("Game"), 300), Column(_("Places"))
        self.sheet.show_rows(columns, found, self._cells, lambda each: each.file == file)
        none_yet = _("No game has been finished yet.")
        self.empty.setText(_("No game matches that.") if self._results else none_yet)
        self.empty.setVisible(not found)

    def _title_of(self, result: Result) -> str:
        name = self._championships.get(result.name)
        undecided = _("No winner") if result.winner is None else ""
        return " · ".join(filter(None, (result.title, name and isolated(name), undecided)))

    def _text_of(self, result: Result) -> str:
        players = self._corrections.applied(result).players
        texts = result.date, date_of(result), self._title_of(result), *players, *result.teams
        return " ".join(texts).casefold()

    def _cells(self, result: Result) -> list[Cell]:
        players, is_out = self._corrections.applied(result).players, self.is_left_out(result)
        teams = dict(enumerate(result.teams))
        chips = [
            Chip(result.places[s], result.colours[s], players[s], teams.get(s, ""))
            for s in result.order
        ]
        places = Cell(chips=chips)
        if is_out:
            places = Cell(_("Left out: {places}").format(places=places.words), faint=True)
        return [
            Cell(date_of(result), faint=True),
            Cell(self._title_of(result), faint=is_out),
            places,
        ]

    def _enable(self) -> None:
        picked = self.sheet.picked
        for each in (self.look, self.replay, self.review, self.correct, self.leave_out):
            each.setEnabled(picked is not None)
        is_out = picked and self.is_left_out(picked)
        self.leave_out.setText(_("Count it again") if is_out else _("Leave out"))
