"""The championships on this computer, and those that can be begun."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from hairpin.engine.results.cabinet import kept_championships, ready_made
from hairpin.engine.results.championship import Championship
from hairpin.engine.results.standings import progress
from hairpin.ui.board.picture import BoardPicture
from hairpin.ui.championship.board import board_of
from hairpin.ui.common.widgets import Headline, Text, button, scrolling, set_tip
from hairpin.ui.results.frame import TitledPage, card_of, row_of
from hairpin.words import _, ngettext

_PICTURES = 6
_PICTURES_IN_A_ROW = 3


class ChampionshipsPage(TitledPage):
    """`begun` carries a `Championship` whose races to run afresh."""

    opened = Signal(Path)
    put_away = Signal(Path)
    begun = Signal(object)
    open_wanted = Signal()

    def __init__(self) -> None:
        adding = button(_("Add from a file…"))
        super().__init__(_("Championships"), adding)
        adding.clicked.connect(self.open_wanted)
        self.problems: list[str] = []
        self.open_buttons: list[QPushButton] = []
        self.begin_buttons: list[QPushButton] = []
        offers = QVBoxLayout()
        offers.setSpacing(12)
        for each in ready_made():
            rows = -(-min(len(each.races), _PICTURES) // _PICTURES_IN_A_ROW)
            offers.addWidget(self._offer(each), 1 + rows)
        body = QHBoxLayout()
        body.setSpacing(12)
        body.addLayout(offers, 1)
        body.addWidget(self._shelf())
        self.whole.addLayout(body, 1)
        self.setFocusProxy([*self.open_buttons, *self.begin_buttons, self.back][0])

    def _offer(self, championship: Championship) -> QWidget:
        count, pictures = len(championship.races), QGridLayout()
        for index, race in enumerate(championship.races[:_PICTURES]):
            pictures.addWidget(BoardPicture(board_of(race)), *divmod(index, _PICTURES_IN_A_ROW))
        races = ngettext(
            "{count} race, or as you change it", "{count} races, or as you change it", count
        )
        begin = button(_("Begin"), partial(self.begun.emit, championship), "primary")
        begin.setAccessibleDescription(championship.name)
        self.begin_buttons.append(begin)
        about = Headline(races.format(count=count), 13, "muted", bold=False)
        words, head = QVBoxLayout(), QHBoxLayout()
        words.setSpacing(0)
        words.addWidget(Headline(championship.name, 22))
        words.addWidget(about)
        head.addLayout(words, 1)
        head.addWidget(begin)
        return card_of(head, pictures, stretched=[pictures])

    def _shelf(self) -> QWidget:
        listed = QWidget()
        rows = QVBoxLayout(listed)
        rows.setContentsMargins(0, 0, 0, 0)
        rows.setSpacing(2)
        for path, each in kept_championships(self.problems):
            opening = button(_("Open"), partial(self.opened.emit, path))
            again = button(_("Run again"), partial(self.begun.emit, each), "flat")
            set_tip(again, _("A new championship, with the same players and races."))
            remove = button(_("Put away"), partial(self.put_away.emit, path), "flat")
            set_tip(remove, _("Take it off this list. The file is kept."))
            for pressable in (opening, again, remove):
                pressable.setAccessibleDescription(each.name)
            self.open_buttons.append(opening)
            rows.addWidget(Headline(each.name, 15))
            rows.addWidget(Headline(progress(each), 13, bold=False))
            rows.addSpacing(4)
            rows.addLayout(row_of([opening, again, remove]))
            rows.addSpacing(14)
        if not self.open_buttons:
            about = _(
                "A championship is a series of races, in one game or several, on the screen or at "
                "the table. Those that you begin wait here from one evening to the next."
            )
            rows.addWidget(Text(about, role="muted"))
        rows.addStretch()
        area = scrolling(listed)
        shelf = card_of(Headline(_("Your championships"), 16), area, stretched=[area])
        shelf.setFixedWidth(360)
        return shelf
