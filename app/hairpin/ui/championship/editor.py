"""Changes a championship's name, points, players and races. Each change is kept at once."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from pydantic import ValidationError
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from hairpin.api import Button, FormField, Number, Remark, Row, Selection, Writing
from hairpin.engine.content.options import venue
from hairpin.engine.errors import HairpinError
from hairpin.engine.play.setup import COLOURS, Seat, driver_name, drivers_on_offer
from hairpin.engine.plugins import installed
from hairpin.engine.results.cabinet import game_of, keep
from hairpin.engine.results.championship import (
    MOST_PLAYERS,
    MOST_POINTS,
    MOST_RACES,
    Championship,
    Race,
)
from hairpin.engine.results.standings import guests_of
from hairpin.ui.common.fields import scrolling_form
from hairpin.ui.common.forms import Form
from hairpin.ui.common.widgets import Text, button, clear
from hairpin.ui.results.frame import TitledPage, card_of
from hairpin.ui.setup.options_form import OptionsForm
from hairpin.words import _


class ChampionshipEditor(TitledPage):
    def __init__(self, championship: Championship) -> None:
        self.undo = button(_("Undo"), self._undo)
        super().__init__(_("Players and races"), self.undo)
        self.back.setText(_("Cancel"))
        self.championship = self._base = championship
        self._earlier: list[Championship] = []
        self._typing, self._typed, self._picked = "", "", -1
        """The field that is being typed in, what it holds, and the race whose options show."""
        self.general, self.races, self.refusal = Form(), Form(), Text(role="bad")
        self.options: OptionsForm | None = None
        self.finish = button(_("Done"), role="primary")
        left, right = scrolling_form(self.general), scrolling_form(self._races_and_options())
        foot = QHBoxLayout()
        foot.addWidget(self.refusal, 1)
        foot.addWidget(self.finish)
        body = QHBoxLayout()
        body.setSpacing(12)
        body.addWidget(card_of(left), 6)
        body.addWidget(card_of(right), 5)
        self.whole.addLayout(body, 1)
        self.whole.addLayout(foot)
        self.undo.setShortcut("Ctrl+Z")
        for form in (self.general, self.races):
            form.changed.connect(self._edit)
        self._show()
        self.setFocusProxy(self.general.editors["name"])

    def _races_and_options(self) -> QWidget:
        column = QVBoxLayout(both := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        self._options = QVBoxLayout()
        self._options.setContentsMargins(0, 12, 7, 0)
        column.addWidget(self.races)
        column.addLayout(self._options)
        column.addStretch(1)
        return both

    def _edit(self, field: str, change: Callable[[], object]) -> None:
        """All the keys typed in one field change the same `_base`, and are one step to undo.

        So "Ann", on the way to "Anna", takes over nobody's results.
        """
        if not field or field != self._typing:
            self._base, self._typing = self.championship, field
        self.refusal.setText("")
        try:
            change()
        except HairpinError as error:
            self.refusal.setText(f"{error}.")
        self._show()

    def _take(self, championship: Championship) -> None:
        keep(championship)
        if self.championship is self._base:
            self._earlier.append(self._base)
        self.championship = championship

    def _set(self, key: str, value: object) -> None:
        self._take(self._base.changed(**{key: value}))

    def _undo(self) -> None:
        def go_back() -> None:
            keep(self._earlier[-1])
            self.championship = self._earlier.pop()
            self._pick(-1)

        self._edit("", go_back)

    def _show(self) -> None:
        self.general.show_fields([*self._general_fields(), *self._player_fields()])
        self.races.show_fields(list(self._race_fields()))
        self.undo.setEnabled(bool(self._earlier))

    def _writing(self, field: str, title: str, text: str, take: Callable[[str], None]) -> Writing:
        """It keeps what is being typed, though that may be refused or tidied."""

        def typed(text: str) -> None:
            self._typed = text
            if text.strip():
                take(text)

        longest = 40 if field.startswith("player") else 80
        return Writing(field, title, self._typed if field == self._typing else text, typed, longest)

    def _general_fields(self) -> Iterator[FormField]:
        now = self.championship
        yield self._writing("name", _("Name"), now.name, partial(self._set, "name"))
        points = ", ".join(map(str, now.points))
        yield self._writing("points", _("Points"), points, self._set_points)
        yield Remark("about", _("For first place, second, and so on."), aside=True)
        most = max(len(now.races) - 1, now.dropped)
        drop = partial(self._set, "dropped")
        yield Number("dropped", _("Worst races to drop"), now.dropped, 0, most, drop)

    def _set_points(self, text: str) -> None:
        words = re.findall(r"[^\s,;–-]+", text)
        fit = all(word.isdecimal() and int(word) <= MOST_POINTS for word in words)
        if not (fit and 0 < len(words) <= MOST_PLAYERS):
            sentence = _("Give the points as up to {count} whole numbers, from 0 to {most}")
            raise HairpinError(sentence.format(count=MOST_PLAYERS, most=MOST_POINTS))
        self._set("points", [int(word) for word in words])

    def _player_fields(self) -> Iterator[FormField]:
        players = self.championship.players
        yield Remark("players", _("Players"), heading=True)
        colours = {colour: _(name) for colour, name in COLOURS.items()}
        for index, seat in enumerate(players):
            key, change = f"player {index}", partial(self._change_player, index)
            drivers = {each: driver_name(each) for each in drivers_on_offer(seat.driver)}
            others = players[:index] + players[index + 1 :]
            fields = (
                self._writing(key, _("Name"), seat.name, partial(change, "name")),
                Selection(
                    f"{key} colour", _("Colour"), seat.colour, colours, partial(change, "colour")
                ),
                Selection(
                    f"{key} driver", _("Who plays"), seat.driver, drivers, partial(change, "driver")
                ),
                Button(f"{key} remove", _("Remove"), partial(self._set, "players", others)),
            )
            yield Row(f"{key} row", "", fields)
        if len(players) < MOST_PLAYERS:
            adding: list[Button | Selection] = [
                Button("add player", _("Add a player"), self._add_player)
            ]
            if guests := {name: name for name in guests_of(self.championship)}:
                adding.append(Selection("guest", _("Add a guest"), None, guests, self._add_player))
            yield Row("adding", "", tuple(adding))

    def _change_player(self, index: int, key: str, value: object) -> None:
        seat = Seat.model_validate(dict(self._base.players[index]) | {key: value})
        self._take(self._base.with_player(index, seat))

    def _add_player(self, name: str = "") -> None:
        players = self._base.players
        names, colours = {s.name.casefold() for s in players}, [s.colour for s in players]
        usual = (Seat.usual(index).name for index in range(len(players), 2 * MOST_PLAYERS))
        name = name or next(each for each in usual if each.casefold() not in names)
        self._set("players", [*players, Seat(name=name, colour=min(COLOURS, key=colours.count))])

    def _race_fields(self) -> Iterator[FormField]:
        races = self.championship.races
        yield Remark("races", _("Races"), heading=True)
        yield Remark("about", _("Click a race for its board and options."), aside=True)
        for index, race in enumerate(races):
            key, title = f"race {index}", f"{index + 1}. {venue(*race.rules())}"
            if race.places or game_of(race):
                yield Remark(key, title, aside=True)
                continue
            pick = partial(self._pick, -1 if index == self._picked else index)
            fields = [Button(key, title, pick, chosen=index == self._picked)]
            if index:
                fields.append(Button(f"{key} up", "↑", partial(self._move_up, index)))
            if len(races) > 1:
                fields.append(
                    Button(f"{key} remove", _("Remove"), partial(self._remove_race, index))
                )
            yield Row(f"{key} row", "", tuple(fields))
        if len(races) < MOST_RACES:
            games = {key: ruleset.title for key, ruleset in installed().rulesets.items()}
            yield Row(
                "adding", "", (Selection("add", _("Add a race"), None, games, self._add_race),)
            )

    def _add_race(self, ruleset: str) -> None:
        self._set("races", [*self._base.races, Race(ruleset=ruleset)])
        self._pick(len(self._base.races))

    def _move_up(self, index: int) -> None:
        races = list(self._base.races)
        races.insert(index - 1, races.pop(index))
        self._set("races", races)
        self._pick(-1)
        if moved := self.races.editors.get(f"race {index - 1} up"):
            moved.setFocus()

    def _remove_race(self, index: int) -> None:
        self._set("races", self._base.races[:index] + self._base.races[index + 1 :])
        self._pick(-1)

    def _pick(self, index: int) -> None:
        self._picked, self.options = index, None
        clear(self._options)
        if index < 0:
            return
        ruleset, options = self.championship.races[index].rules()
        self.options = form = OptionsForm(ruleset, options)

        def take() -> None:
            with suppress(ValidationError):
                form.hide_the_players_own()
                self._take(self._base.with_race(index, Race.planned(ruleset, form.options())))

        form.changed.connect(lambda: self._edit(f"options {index}", take))
        form.told.connect(self.told)
        self._options.addWidget(form)
        form.hide_the_players_own()
