"""The home screen: a card for each ruleset, and the games to continue."""

from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QBuffer, QSize, Qt, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from hairpin.engine.files.cache import Cache
from hairpin.ui.common import theme
from hairpin.ui.common.picture import Picture
from hairpin.ui.common.widgets import Headline, Text, button, card, scrolling, set_tip
from hairpin.ui.home.entries import Card, ListedGame
from hairpin.ui.home.listing import Listing
from hairpin.words import _

_GAMES_AT_ONCE = 6
"""More are listed as the list is scrolled."""


class HomePage(QWidget):
    """`picked` carries a ruleset's id, and whether it is to be played at a real table.

    `learn_wanted` carries such an id too; `continued` and `put_away`, a game's path.
    """

    picked = Signal(str, bool)
    learn_wanted = Signal(str)
    dice_wanted = Signal()
    lab_wanted = Signal()
    results_wanted = Signal()
    championships_wanted = Signal()
    workshop_wanted = Signal()
    continued = Signal(Path)
    put_away = Signal(Path)
    open_wanted = Signal()

    def __init__(self, listing: Listing) -> None:
        super().__init__()
        self.play_buttons: dict[str, QPushButton] = {}
        self.learn_buttons: dict[str, QPushButton] = {}
        self.table_buttons: dict[str, QPushButton] = {}
        self.dice_button = button(_("Dice on their own"), self.dice_wanted.emit)
        self.workshop_button = button(_("Workshop"), self.workshop_wanted.emit)
        set_tip(self.workshop_button, _("Your own boards, cards and teams, and print-and-play."))
        self.lab_button = button(_("Lab"), self.lab_wanted.emit)
        set_tip(self.lab_button, _("Let bots play many games, and chart who wins."))
        self.results_button = button(_("Results"), self.results_wanted.emit)
        set_tip(self.results_button, _("Every finished game, and each player's record."))
        self.championships_button = button(_("Championships"), self.championships_wanted.emit)
        set_tip(self.championships_button, _("A series of races, with points and a champion."))
        self.continue_buttons: list[QPushButton] = []
        self.listing = listing
        cards = QWidget()
        games = QVBoxLayout(cards)
        games.setContentsMargins(0, 0, 0, 0)
        games.setSpacing(12)
        for ruleset in self.listing.cards:
            games.addWidget(self._ruleset_card(ruleset), 1)
        for problem in self.listing.problems:
            games.addWidget(Text(problem, role="bad"))
        body = QHBoxLayout()
        body.setSpacing(14)
        body.addWidget(scrolling(cards), 1)
        body.addWidget(self._shelf())
        whole = QVBoxLayout(self)
        whole.setContentsMargins(20, 6, 20, 20)
        whole.setSpacing(14)
        whole.addLayout(_masthead(self.workshop_button, self.lab_button, self.dice_button))
        whole.addLayout(body, 1)
        if first := next(iter([*self.continue_buttons, *self.play_buttons.values()]), None):
            self.setFocusProxy(first)

    def _ruleset_card(self, ruleset: Card) -> QWidget:
        words = QWidget()
        words.setFixedWidth(420)
        column = QVBoxLayout(words)
        column.setContentsMargins(0, 0, 4, 0)
        column.setSpacing(2)
        column.addWidget(Headline(ruleset.title, 26))
        column.addWidget(Headline(ruleset.facts, 13, "muted", bold=False))
        column.addSpacing(6)
        column.addWidget(Text(ruleset.tagline, 15))
        column.addStretch()
        column.addLayout(self._ways_in(ruleset))
        frame = card()
        row = QHBoxLayout(frame)
        row.setContentsMargins(12, 12, 12, 12)
        row.setSpacing(18)
        row.addWidget(Picture(partial(_picture, self.listing.cache, ruleset.id)), 1)
        row.addWidget(words)
        return frame

    def _ways_in(self, ruleset: Card) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(8)
        play = button(_("Play"), partial(self.picked.emit, ruleset.id, False), "primary")
        play.setAccessibleName(_("Play {game}").format(game=ruleset.title))
        self.play_buttons[ruleset.id] = play
        row.addWidget(play)
        if ruleset.has_a_companion:
            beside = button(_("At the table"), partial(self.picked.emit, ruleset.id, True), "way")
            beside.setAccessibleDescription(ruleset.title)
            set_tip(
                beside, _("Play with your own board and pieces, while Hairpin keeps the books.")
            )
            self.table_buttons[ruleset.id] = beside
            row.addWidget(beside)
        if ruleset.has_a_book:
            learn = button(_("Learn"), partial(self.learn_wanted.emit, ruleset.id), "way")
            learn.setAccessibleDescription(ruleset.title)
            self.learn_buttons[ruleset.id] = learn
            row.addWidget(learn)
        row.addStretch()
        return row

    def _shelf(self) -> QWidget:
        games = QWidget()
        rows = QVBoxLayout(games)
        rows.setContentsMargins(0, 0, 8, 0)
        rows.setSpacing(16)
        self._rows, self._unread, self._listed = rows, self.listing.games(), 0
        try:
            self._list_more()
        except OSError as error:
            cause = (error.strerror or str(error)).lower()
            rows.addWidget(Text(f"{Path(error.filename).name}: {cause}.", 13, "bad"))
        if not rows.count():
            empty = _(
                "Every game saves itself as you play. Any that you leave unfinished will wait here."
            )
            rows.addWidget(Text(empty, role="muted"))
        rows.addStretch()
        self.games = scrolling(games)
        self.games.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.games.verticalScrollBar().rangeChanged.connect(self._scrolled)
        frame = card()
        frame.setFixedWidth(290)
        column = QVBoxLayout(frame)
        column.setContentsMargins(16, 14, 8, 16)
        column.setSpacing(10)
        column.addWidget(Headline(_("Games to continue"), 16))
        column.addWidget(self.games, 1)
        opening = button(_("Open a saved game…"), self.open_wanted.emit)
        buttons = QVBoxLayout()
        buttons.setContentsMargins(0, 0, 8, 0)
        buttons.setSpacing(6)
        for each in (opening, self.championships_button, self.results_button):
            buttons.addWidget(each)
        column.addLayout(buttons)
        return frame

    def _scrolled(self) -> None:
        bar = self.games.verticalScrollBar()
        if bar.value() >= bar.maximum() - bar.pageStep() // 4:
            self._list_more()

    def _list_more(self) -> None:
        for path, game in islice(self._unread, _GAMES_AT_ONCE):
            self._rows.insertLayout(self._listed, self._shelved_game(path, game))
            self._listed += 1

    def _shelved_game(self, path: Path, game: ListedGame) -> QVBoxLayout:
        column, buttons = QVBoxLayout(), QHBoxLayout()
        column.setSpacing(2)
        if not game.problem:
            title, names = game.title, game.names
            column.addWidget(Headline(title))
            column.addWidget(Headline(names, 13, bold=False))
            column.addWidget(Headline(game.saved_at, 12, "muted", bold=False))
            if game.has_captions:
                column.addWidget(Text(_("With captions not yet saved as a lesson"), 12, "muted"))
            resume = button(_("Continue"), partial(self.continued.emit, path))
            resume.setAccessibleDescription(f"{title}: {names}")
            self.continue_buttons.append(resume)
            buttons.addWidget(resume)
        else:
            column.addWidget(Text(game.problem, 13, "bad"))
        remove = button(_("Put away"), partial(self.put_away.emit, path), "flat")
        set_tip(remove, _("Take it off this list. The file is kept."))
        buttons.addWidget(remove)
        buttons.addStretch()
        column.addSpacing(4)
        column.addLayout(buttons)
        return column


def _picture(cache: Cache, ruleset: str, size: QSize) -> QPixmap:
    """The cache keeps the last size, which is that of the window when it next opens."""
    name, picture = f"{ruleset}.bmp", QPixmap()
    if not picture.loadFromData(cache.read(name)) or picture.size() != size:
        from hairpin.ui.home import describing

        picture = describing.picture(ruleset, size)
        picture.save(file := QBuffer(), "BMP")
        cache.write(name, bytes(file.data().data()))
    return picture


def _masthead(*buttons: QWidget) -> QHBoxLayout:
    logo = QLabel(textFormat=Qt.TextFormat.PlainText)
    logo.setPixmap(theme.logo().pixmap(52, 52))
    words = QVBoxLayout()
    words.setSpacing(0)
    words.addWidget(Headline("Hairpin", 28))
    words.addWidget(
        Headline(_("Tabletop racing for one screen and a few friends"), 14, "muted", bold=False)
    )
    row = QHBoxLayout()
    row.setSpacing(14)
    row.addWidget(logo)
    row.addLayout(words, 1)
    for each in buttons:
        row.addWidget(each)
    return row
