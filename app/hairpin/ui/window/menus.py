"""The menu bar: its actions, their shortcuts, and which of them apply just now."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QWidget

from hairpin.api import Noise
from hairpin.engine.files.settings import Look, Speed
from hairpin.engine.languages import LANGUAGES
from hairpin.host.messages.commands import CallReferee, Command, EndEarly, Redo, Undo
from hairpin.ui.board.canvas import Canvas
from hairpin.ui.common.widgets import Headline, button, without_mnemonic
from hairpin.ui.setup.arrival import ArrivalDialog
from hairpin.ui.table.page import TablePage
from hairpin.ui.window.filing import Filing
from hairpin.ui.window.help import show_about
from hairpin.ui.window.pages import Pages
from hairpin.words import _

_Key = QKeySequence.StandardKey
_ZOOM_IN, _ZOOM_OUT = ["+", "=", "Ctrl++", "Ctrl+="], ["-", "Ctrl+-"]


class Menus:
    def __init__(self, pages: Pages, filing: Filing, speak: Callable[[str], object]) -> None:
        """`speak` changes the language."""
        self._pages, self._filing, self._speak = pages, filing, speak
        self._at_the_table: list[QAction] = []
        bar, menus = pages.window.menuBar(), pages.window.menus
        self._game_menu(menus["game"])
        self._edit_menu(menus["edit"])
        self.players = menus["players"]
        self.players.aboutToShow.connect(self._list_players)
        self._view_menu(menus["view"])
        self._settings_menu(menus["settings"])
        help_menu = menus["help"]
        _add(help_menu, _("&How to play"), pages.show_help, ["F1"])
        self._add_for_table(help_menu, _("H&int"), TablePage.ask_for_a_hint, ["H"])
        self._add_for_table(help_menu, _("&Rule book"), TablePage.show_the_rule, ["F2"])
        _add(help_menu, _("&About Hairpin"), partial(show_about, pages.window))
        self._corner = self._make_corner()
        bar.setCornerWidget(self._corner)
        # A presenter hides the bar, and the window's own actions keep their shortcuts.
        pages.window.addActions(
            [each for menu in menus.values() for each in menu.actions() if each.shortcuts()]
        )

    def take_down(self) -> None:
        for action in self._pages.window.actions():
            self._pages.window.removeAction(action)
        self.players.aboutToShow.disconnect(self._list_players)
        for menu in self._pages.window.menus.values():
            menu.clear()
        self._corner.setParent(None)
        self._corner.deleteLater()

    def refresh(self) -> None:
        table = self._pages.table
        for action in (*self._at_the_table, self.players.menuAction()):
            action.setEnabled(table is not None)
        for action in self._on_a_board:
            action.setEnabled(self._board() is not None)
        self.replay.setEnabled(self._pages.open_game is not None)
        self.review.setEnabled(self._pages.can_review)
        if table:
            allowed, heading = table.allowed, table.shown.heading if table.shown else ""
            self.players.menuAction().setEnabled(allowed.reseat)
            self.undo.setEnabled(allowed.undo)
            self.redo.setEnabled(allowed.redo)
            self.end_early.setEnabled(allowed.end_early or allowed.finish)
            self.end_early.setText(_("&Finish…") if allowed.finish else _("&End the game early"))
            self.overrule.setEnabled(allowed.light_hand)
            self.referee.setEnabled(allowed.referee)
            self.referee.setChecked(table.is_refereed)
            game, title = self._pages.open_game, table.welcome.title
            if game and game.is_trial and allowed.reseat:
                title = _("A trial of {game}").format(game=title)
            self.heading.setText(f"{title} · {heading}")
        self.show_the_phones()
        self.referee_button.setEnabled(self.referee.isEnabled())
        self.undo_button.setEnabled(self.undo.isEnabled())
        self.redo_button.setEnabled(self.redo.isEnabled())
        self._corner.setVisible(table is not None)

    def show_the_phones(self) -> None:
        pages, before = self._pages, self.phones_button.text()
        self.invite.setEnabled(pages.phones.can_be_invited)
        self.phones_button.setEnabled(self.invite.isEnabled())
        self.phones_button.setText(pages.phones.label if pages.phones.sharing else _("Phones"))
        if self.phones_button.text() != before:
            self.fit(pages.window.width())

    def fit(self, width: int) -> None:
        """Give the heading all the room that the menus and the buttons leave."""
        bar = self._pages.window.menuBar()
        menus = sum(bar.fontMetrics().horizontalAdvance(menu.text()) + 22 for menu in bar.actions())
        buttons = sum(each.sizeHint().width() for each in self._corner.findChildren(QPushButton))
        self.heading.setFixedWidth(max(width - menus - buttons - 70, 0))
        self._corner.adjustSize()
        bar.setCornerWidget(self._corner)

    def _game_menu(self, menu: QMenu) -> None:
        pages = self._pages
        _add(menu, _("&New game"), pages.new_game, [_Key.New])
        _add(menu, _("&Open…"), self._filing.ask_to_open, [_Key.Open])
        self._at_the_table += [
            _add(menu, _("&Save"), self._filing.save, [_Key.Save]),
            _add(menu, _("Save &as…"), self._filing.save_as, ["Ctrl+Shift+S"]),
            _add(menu, _("E&xport the board…"), self._filing.export_board),
        ]
        menu.addSeparator()
        self.replay = _add(menu, _("&Replay"), self._show_replay, ["Ctrl+T"])
        self.review = _add(menu, _("Re&view"), pages.review_the_open_game, ["Ctrl+Shift+T"])
        self.end_early = self._add_for_table(menu, _("&End the game early"), _end, ["Ctrl+E"])
        self.invite = _add(menu, _("&Invite phones…"), pages.phones.invite, ["Ctrl+I"])
        _add(menu, _("Res&ults"), pages.show_results)
        _add(menu, _("&Championships"), pages.show_championships)
        _add(menu, _("&Workshop"), pages.show_workshop)
        _add(menu, _("&Lab"), pages.show_lab)
        _add(menu, _("&Dice on their own"), pages.show_dice)
        _add(menu, _("&Home"), pages.go_home, ["Ctrl+W"])
        menu.addSeparator()
        _add(menu, _("&Quit"), pages.window.close, ["Ctrl+Q"])

    def _show_replay(self) -> None:
        if game := self._pages.open_game:
            self._pages.show_replay(game)

    def _edit_menu(self, menu: QMenu) -> None:
        add = partial(self._add_for_table, menu)
        self.undo = add(_("&Undo"), _sending(Undo()), [_Key.Undo])
        self.redo = add(_("&Redo"), _sending(Redo()), ["Ctrl+Shift+Z", "Ctrl+Y"])
        menu.addSeparator()
        self.referee = add(_("Re&feree"), _toggle_referee, ["Ctrl+R"])
        self.referee.setCheckable(True)
        self.overrule = add(
            _("&Overrule…"), lambda table: table.question.offer_overrules(), ["Ctrl+U"]
        )

    def _view_menu(self, menu: QMenu) -> None:
        add = partial(self._add_for_table, menu)
        self._on_a_board = [
            self._add_for_board(menu, _("Zoom &in"), lambda board: board.zoom(1.3), _ZOOM_IN),
            self._add_for_board(menu, _("Zoom &out"), lambda board: board.zoom(1 / 1.3), _ZOOM_OUT),
            self._add_for_board(menu, _("&Fit the board"), Canvas.fit, ["F", "Ctrl+0"]),
        ]
        menu.addSeparator()
        add(_("&Rolled against expected"), TablePage.show_luck, ["Ctrl+L"])
        add(_("&Presenter mode"), lambda _table: self._pages.toggle_presenting(), ["F5"])
        self.second_screen = add(
            _("&Dashboards on a second screen"),
            lambda _table: self._pages.show_second_screen(),
            ["F6"],
        )
        _add(menu, _("Full &screen"), self._pages.window.toggle_full_screen, ["F11"])

    def _settings_menu(self, menu: QMenu) -> None:
        looks = {Look.SYSTEM: _("As the &system"), Look.LIGHT: _("&Light"), Look.DARK: _("&Dark")}
        self.languages = menu.addMenu(_("&Language"))
        for code, name in {"": _("As the &system"), **LANGUAGES}.items():
            action = _add(self.languages, name, partial(self._speak, code))
            action.setCheckable(True)
            action.setChecked(code == self._pages.preferences.now.language)
        self._add_setting(menu.addMenu(_("&Theme")), "look", looks)
        speeds = {
            Speed.SLOW: _("&Slow"),
            Speed.NORMAL: _("&Normal"),
            Speed.FAST: _("&Fast"),
            Speed.NONE: _("N&one"),
        }
        self._add_setting(menu.addMenu(_("&Animation")), "speed", speeds)
        self.reduce_motion = self._add_switch(menu, _("&Reduce motion"), "reduce_motion")
        self.volumes = menu.addMenu(_("&Volume"))
        self._add_setting(self.volumes, "volume", {n: f"{n}%" for n in (25, 50, 75, 100)})
        self.volumes.triggered.connect(lambda: self._pages.preferences.sound(Noise.YOUR_TURN))
        self.mute = self._add_switch(menu, _("&Mute"), "muted")
        self.mute.toggled.connect(
            lambda off: self._pages.banner.mention(_("Sound is off.") if off else _("Sound is on."))
        )
        self.mute.setShortcuts([QKeySequence("M"), QKeySequence("Ctrl+M")])
        self.click_to_throw = self._add_switch(
            menu, _("&Click to throw the dice"), "click_to_throw"
        )
        self.odds = self._add_switch(menu, _("Show the &odds"), "odds")

    def _add_switch(self, menu: QMenu, text: str, key: str) -> QAction:
        preferences, action = self._pages.preferences, menu.addAction(text)
        action.setCheckable(True)
        action.setChecked(getattr(preferences.now, key))
        action.toggled.connect(lambda on: preferences.change(**{key: on}))
        return action

    def _add_setting(self, menu: QMenu, key: str, labels: Mapping[Any, str]) -> None:
        preferences, group = self._pages.preferences, QActionGroup(menu)
        for value, label in labels.items():
            action = _add(menu, label, partial(preferences.change, **{key: value}))
            action.setCheckable(True)
            action.setChecked(getattr(preferences.now, key) == value)
            group.addAction(action)

    def _add_for_table(
        self, menu: QMenu, text: str, act: Callable[[TablePage], None], keys: Sequence[str | _Key]
    ) -> QAction:
        action = _add(
            menu, text, lambda: act(table) if (table := self._pages.table) else None, keys
        )
        self._at_the_table.append(action)
        return action

    def _add_for_board(
        self, menu: QMenu, text: str, act: Callable[[Canvas], None], keys: Sequence[str]
    ) -> QAction:
        return _add(menu, text, lambda: act(board) if (board := self._board()) else None, keys)

    def _board(self) -> Canvas | None:
        """A game's or an editor's."""
        page, table = self._pages.page, self._pages.table
        return table.canvas if table else page.findChild(Canvas) if page else None

    def _list_players(self) -> None:
        self.players.clear()
        if not ((table := self._pages.table) and table.shown):
            return
        for number, card in enumerate(table.cards[: len(table.shown.places)], 1):
            card.menu.setTitle(f"&{number}  {without_mnemonic(card.seat.name)}")
            self.players.addMenu(card.menu)
        if table.allowed.light_hand:
            self.players.addSeparator()
            arrival = _add(self.players, _("&Add a player…"), lambda: ArrivalDialog(table).open())
            arrival.setEnabled(table.allowed.join)

    def _make_corner(self) -> QWidget:
        self.heading = Headline(size=15)
        self.heading.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.referee_button = button(_("Referee"), self.referee.trigger, "flat")
        self.undo_button = button(_("Undo"), self.undo.trigger, "flat")
        self.redo_button = button(_("Redo"), self.redo.trigger, "flat")
        self.phones_button = button(_("Phones"), self.invite.trigger, "flat")
        corner = QWidget()
        row = QHBoxLayout(corner)
        row.setContentsMargins(0, 0, 4, 0)
        row.addWidget(self.heading)
        row.addSpacing(14)
        for each in (self.phones_button, self.referee_button, self.undo_button, self.redo_button):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            row.addWidget(each)
        return corner


def _end(table: TablePage) -> None:
    if table.allowed.finish:
        table.ask_for_the_places()
    else:
        table.link.send(EndEarly())


def _toggle_referee(table: TablePage) -> None:
    table.link.send(CallReferee(not table.is_refereed))


def _sending(command: Command) -> Callable[[TablePage], None]:
    return lambda table: table.link.send(command)


def _add(
    menu: QMenu, text: str, act: Callable[[], object], keys: Sequence[str | _Key] = ()
) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(lambda: act())
    return action
