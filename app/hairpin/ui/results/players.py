"""Each player's record."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from hairpin.engine.plugins import installed
from hairpin.engine.results.corrections import Corrections
from hairpin.engine.results.records import Best, Record
from hairpin.ui.common.drawing import RIGHT
from hairpin.ui.common.widgets import Headline, Text, button, clear
from hairpin.ui.results.frame import card_of, row_of
from hairpin.ui.results.games import date_of
from hairpin.ui.results.sheet import Cell, Column, Sheet
from hairpin.words import _, isolated

_MOST_OTHER_NAMES = 3


class PlayersTab(QWidget):
    """`separated` carries a name that is to be a player of its own again."""

    separated = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._corrections = Corrections()
        self.sheet: Sheet[Record] = Sheet(_("Players"))
        self.rivals: Sheet[str] = Sheet(_("Head to head"), picks=False)
        self.bests: Sheet[tuple[tuple[str, str], Best]] = Sheet(_("Bests"), picks=False)
        self.name, self.summary = Headline(size=22), Text(size=15)
        self.rename = button(_("Rename or merge…"))
        self.other_names = QHBoxLayout()
        players = card_of(self.sheet)
        players.setFixedWidth(380)
        self.record = card_of(
            row_of([self.name], [self.rename]),
            self.summary,
            self.other_names,
            self.rivals,
            self.bests,
            stretched=[self.rivals, self.bests],
        )
        whole = QHBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(12)
        whole.addWidget(players)
        whole.addWidget(self.record, 1)
        self.sheet.moved.connect(self._show_record)

    def show_records(self, records: Sequence[Record], corrections: Corrections) -> None:
        def cells(record: Record) -> list[Cell]:
            name, wins = Cell(record.name, faint=record.is_a_bot), str(record.wins.total())
            return [name, Cell(str(record.games.total())), Cell(wins, bold=True)]

        self._corrections, name = corrections, self.sheet.picked and self.sheet.picked.name
        name = corrections.names.get(name, name) if name else None
        columns = Column(_("Player")), Column(_("Games"), 70, RIGHT), Column(_("Wins"), 70, RIGHT)
        self.sheet.show_rows(columns, records, cells, lambda record: record.name == name)

    def _show_record(self) -> None:
        record = self.sheet.picked or Record(_("No game has been finished yet."))
        self.name.setText(record.name)
        self.rename.setEnabled(bool(record.games))
        self.summary.setText(_summary(record) if record.games else "")
        clear(self.other_names)
        for other in self._corrections.other_names(record.name)[:_MOST_OTHER_NAMES]:
            text = _("Separate “{name}”").format(name=isolated(other[:20]))
            self.other_names.addWidget(button(text, partial(self.separated.emit, other), "link"))
        self.other_names.addStretch()
        figures = [Column(title, 80, RIGHT) for title in (_("Games"), _("Higher"), _("Lower"))]
        rivals = [rival for rival, _games in record.met.most_common()]
        self.rivals.show_rows([Column(_("Head to head")), *figures], rivals, partial(_met, record))
        columns = Column(_("Most in one game")), Column("", 60, RIGHT), Column("", 120, RIGHT)
        self.bests.show_rows(columns, sorted(record.bests.items(), key=lambda b: b[0][0]), _best)


def _title_of(ruleset: str) -> str:
    return each.title if (each := installed().rulesets.get(ruleset)) else ruleset


def _summary(record: Record) -> str:
    won = _("{game}: won {wins} of {games}")
    games = (
        won.format(game=_title_of(ruleset), wins=record.wins[ruleset], games=games)
        for ruleset, games in record.games.most_common()
    )
    run = _("Most wins in a row: {count}").format(count=record.longest_run)
    return f"{' · '.join(games)}\n{run}"


def _met(record: Record, rival: str) -> list[Cell]:
    ahead, behind = record.ahead[rival], record.behind[rival]
    score = Cell(str(ahead), bold=ahead > behind), Cell(str(behind), bold=behind > ahead)
    return [Cell(rival), Cell(str(record.met[rival])), *score]


def _best(row: tuple[tuple[str, str], Best]) -> list[Cell]:
    (ruleset, heading), (most, result) = row
    when = Cell(date_of(result, "d MMM yyyy"), faint=True, tip=result.title)
    return [Cell(f"{_title_of(ruleset)} · {heading}"), Cell(str(most), bold=True), when]
