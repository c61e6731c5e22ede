"""The home screen: a card for each ruleset, and the games to continue."""

from functools import partial
from itertools import islice

from PySide6.QtCore import QDateTime, QLocale, Qt, QTimer, Signal
from PySide6.QtSvgWidgets import QSvgWidget
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from hairpin.api import CompanionOptions, Words
from hairpin.api.rules.options import Where
from hairpin.api.words import _, isolated
from hairpin.engine.files.shelf import Shelved, games_to_continue
from hairpin.engine.play.samples import under_way
from hairpin.engine.plugins import AnyRuleset, installed
from hairpin.ui.board.picture import BoardPicture
from hairpin.ui.common import theme
from hairpin.ui.common.widgets import Headline, Text, button, card, scrolling, set_tip

_GAMES_AT_ONCE = 8
"""The rest are read one at a time, between the window's events."""


class HomePage(QWidget):
    """`picked` carries a ruleset and its options; `continued` and `put_away`, a game's path."""

    picked = Signal(object, object)
    learn_wanted = Signal(object)
    dice_wanted = Signal()
    lab_wanted = Signal()
    workshop_wanted = Signal()
    continued = Signal(object)
    put_away = Signal(object)
    open_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.play_buttons: dict[str, QPushButton] = {}
        self.learn_buttons: dict[str, QPushButton] = {}
        self.table_buttons: dict[str, QPushButton] = {}
        self.dice_button = button(_("Dice on their own"), self.dice_wanted.emit)
        self.workshop_button = button(_("Workshop"), self.workshop_wanted.emit)
        set_tip(self.workshop_button, _("Your own boards, cards and teams, and print-and-play."))
        self.lab_button = button(_("Lab"), self.lab_wanted.emit)
        set_tip(self.lab_button, _("Let bots play many games, and chart who wins."))
        self.continue_buttons: list[QPushButton] = []
        plugins = installed()
        cards = QWidget()
        games = QVBoxLayout(cards)
        games.setContentsMargins(0, 0, 0, 0)
        games.setSpacing(12)
        for ruleset in sorted(plugins.rulesets.values(), key=lambda ruleset: ruleset.minutes):
            games.addWidget(self._ruleset_card(ruleset), 1)
        for name, cause in plugins.broken.items():
            sentence = _("The ruleset “{name}” could not be loaded: {cause}")
            games.addWidget(Text(sentence.format(name=name, cause=cause), role="bad"))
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

    def _ruleset_card(self, ruleset: AnyRuleset) -> QWidget:
        facts = _("{fewest} to {most} players · {shortest} to {longest} minutes").format(
            fewest=ruleset.players[0],
            most=ruleset.players[-1],
            shortest=ruleset.minutes[0],
            longest=ruleset.minutes[1],
        )
        words = QWidget()
        words.setFixedWidth(420)
        column = QVBoxLayout(words)
        column.setContentsMargins(0, 0, 4, 0)
        column.setSpacing(2)
        column.addWidget(Headline(ruleset.title, 26))
        column.addWidget(Headline(facts, 13, "muted", bold=False))
        column.addSpacing(6)
        column.addWidget(Text(ruleset.words.gettext(ruleset.tagline), 15))
        column.addStretch()
        column.addLayout(self._ways_in(ruleset))
        frame = card()
        row = QHBoxLayout(frame)
        row.setContentsMargins(12, 12, 12, 12)
        row.setSpacing(18)
        row.addWidget(BoardPicture(under_way(ruleset, Words.language), cropped=True), 1)
        row.addWidget(words)
        return frame

    def _ways_in(self, ruleset: AnyRuleset) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(8)
        play = button(_("Play"), partial(self.picked.emit, ruleset, ruleset.options()), "primary")
        play.setAccessibleName(_("Play {game}").format(game=ruleset.title))
        self.play_buttons[ruleset.id] = play
        row.addWidget(play)
        if issubclass(ruleset.options, CompanionOptions):
            options = ruleset.options(board=Where.TABLE)
            beside = button(_("At the table"), partial(self.picked.emit, ruleset, options), "way")
            beside.setAccessibleDescription(ruleset.title)
            set_tip(
                beside, _("Play with your own board and pieces, while Hairpin keeps the books.")
            )
            self.table_buttons[ruleset.id] = beside
            row.addWidget(beside)
        if ruleset.book:
            learn = button(_("Learn"), partial(self.learn_wanted.emit, ruleset), "way")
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
        problems: list[str] = []
        self._rows, self._unread = rows, games_to_continue(problems)
        for problem in problems:
            rows.addWidget(Text(f"{problem}.", 13, "bad"))
        for game in islice(self._unread, _GAMES_AT_ONCE):
            rows.addLayout(self._shelved_game(game))
        QTimer.singleShot(0, self, self._list_another)
        if not rows.count():
            empty = _(
                "Every game saves itself as you play. Any that you leave unfinished will wait here."
            )
            rows.addWidget(Text(empty, role="muted"))
        rows.addStretch()
        frame = card()
        frame.setFixedWidth(290)
        column = QVBoxLayout(frame)
        column.setContentsMargins(16, 14, 8, 16)
        column.setSpacing(10)
        column.addWidget(Headline(_("Games to continue"), 16))
        column.addWidget(scrolling(games), 1)
        column.addWidget(
            button(_("Open a saved game…"), self.open_wanted.emit), 0, Qt.AlignmentFlag.AlignLeft
        )
        return frame

    def _list_another(self) -> None:
        if game := next(self._unread, None):
            self._rows.insertLayout(self._rows.count() - 1, self._shelved_game(game))
            QTimer.singleShot(0, self, self._list_another)

    def _shelved_game(self, game: Shelved) -> QVBoxLayout:
        column, buttons = QVBoxLayout(), QHBoxLayout()
        column.setSpacing(2)
        if setup := game.setup:
            title = f"{setup.ruleset.title} · {setup.view().heading(setup.first_position())}"
            names = ", ".join(isolated(seat.name) for seat in setup.seats)
            when = QDateTime.fromSecsSinceEpoch(int(game.saved_at.timestamp()))
            column.addWidget(Headline(title))
            column.addWidget(Headline(names, 13, bold=False))
            column.addWidget(
                Headline(QLocale().toString(when, "d MMMM, HH:mm"), 12, "muted", bold=False)
            )
            if game.has_captions:
                column.addWidget(Text(_("With captions not yet saved as a lesson"), 12, "muted"))
            resume = button(_("Continue"), partial(self.continued.emit, game.path))
            resume.setAccessibleDescription(f"{title}: {names}")
            self.continue_buttons.append(resume)
            buttons.addWidget(resume)
        else:
            column.addWidget(Text(game.problem, 13, "bad"))
        remove = button(_("Put away"), partial(self.put_away.emit, game.path), "flat")
        set_tip(remove, _("Take it off this list. The file is kept."))
        buttons.addWidget(remove)
        buttons.addStretch()
        column.addSpacing(4)
        column.addLayout(buttons)
        return column


def _masthead(*buttons: QWidget) -> QHBoxLayout:
    logo = QSvgWidget(str(theme.ASSETS / "icons" / "hairpin.svg"))
    logo.setFixedSize(52, 52)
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
