"""One championship: its standings, its races, and its podium."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from hairpin.engine.content.options import venue
from hairpin.engine.files.folders import file_stem
from hairpin.engine.results.cabinet import game_of
from hairpin.engine.results.championship import SUFFIX, Championship, Race
from hairpin.engine.results.standings import Finish, Standing, progress, standings
from hairpin.ui.championship.podium import podium_of
from hairpin.ui.championship.race_card import RaceCard
from hairpin.ui.common import dialogs
from hairpin.ui.common.drawing import CENTRE
from hairpin.ui.common.names import ordinal
from hairpin.ui.common.widgets import Headline, Text, button, set_tip
from hairpin.ui.results.asking import ask_for_places
from hairpin.ui.results.frame import Tabs, TitledPage, card_of
from hairpin.ui.results.sheet import Cell, Chip, Column, Sheet
from hairpin.words import _

_RACES_THAT_FIT = 6
_GUEST = "#9aa1ad"


class ChampionshipPage(TitledPage):
    """`changed` carries the `Championship` as it should now be."""

    changed = Signal(object)

    def __init__(self, championship: Championship, race: int | None, stretch: float) -> None:
        """With no `race` to pick, it shows the next one, or else the final podium."""
        self.championship = championship
        self.standings: Sheet[Standing] = Sheet(_("Standings"), picks=False, text_size=17)
        self.races: Sheet[int] = Sheet(_("Races"))
        self.card, self._colours = (
            RaceCard(championship),
            {seat.name.casefold(): seat.colour for seat in championship.players},
        )
        pages, is_over = {_("Standings"): self._body()}, championship.next_race is None
        self.picture = button(_("Save as a picture…"))
        if championship.races_run and championship.players:
            self.podium = pages[_("Podium")] = podium_of(championship, stretch * is_over)
            self.picture.clicked.connect(lambda: self.podium.ask_to_save(self.told.emit))
        self.tabs = Tabs(pages, len(pages) - 1 if is_over and race is None else 0)
        self.edit = button(_("Change…"))
        self.copy = button(_("Save as a file…"), self._ask_to_save)
        set_tip(self.copy, _("To pass on. It opens on any computer that has Hairpin."))
        tabs = self.tabs.buttons if len(pages) > 1 else []
        super().__init__(championship.name, *tabs, self.edit, self.copy, self.picture)
        self.whole.addWidget(self.tabs, 1)
        self.tabs.currentChanged.connect(self._swap_buttons)
        self._swap_buttons()
        self.card.places.clicked.connect(self._ask_for_the_places)
        self.races.moved.connect(lambda: self.card.show_race(self.index))
        self.races.opened.connect(lambda: self._main_button().click())
        self._list(championship.next_race if race is None else race)
        self.setFocusProxy(self.back if self.tabs.currentIndex() else self._main_button())

    @property
    def index(self) -> int:
        """Of the race that is picked."""
        return self.races.picked or 0

    @property
    def race(self) -> Race:
        return self.championship.races[self.index]

    def _main_button(self) -> QPushButton:
        card = self.card
        shown = (each for each in (card.start, card.resume, card.look) if not each.isHidden())
        return next(shown, card.places)

    def _swap_buttons(self) -> None:
        self.picture.setVisible(self.tabs.currentIndex() == 1)
        self.copy.setVisible(self.tabs.currentIndex() == 0)

    def _body(self) -> QWidget:
        championship = self.championship
        points = _("Points: {points}.").format(points=", ".join(map(str, championship.points)))
        if championship.dropped:
            dropped = _("Worst races that do not count: {count}. They are in brackets.")
            points = f"{points} {dropped.format(count=championship.dropped)}"
        parts = Headline(progress(championship), 18), self.standings, Text(points, 13, "muted")
        self.card.setFixedWidth(340)
        row = QHBoxLayout(body := QWidget())
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(12)
        row.addWidget(card_of(*parts, self.races, stretched=[self.standings, self.races]), 1)
        row.addWidget(self.card)
        return body

    def _list(self, picked: int | None) -> None:
        races = self.championship.races
        venues = [venue(*race.rules()) for race in races]
        by_race = [Column(str(at), 56, CENTRE, name) for at, name in enumerate(venues, 1)]
        player = Column(_("Player"), 0 if len(races) <= _RACES_THAT_FIT else 200)
        columns = [player, Column(_("Points"), 110, CENTRE), *by_race]
        self.standings.show_rows(columns, standings(self.championship), self._standing)

        def cells(index: int) -> list[Cell]:
            return [Cell(f"{index + 1}. {venues[index]}"), self._outcome(races[index])]

        columns = [Column(_("Races"), 270), Column(_("Places"))]
        self.races.show_rows(columns, range(len(races)), cells, lambda index: index == picked)

    def _standing(self, row: Standing) -> list[Cell]:
        races = zip(self.championship.races, row.finishes, strict=True)
        finishes = [_finish(each, is_run=bool(race.places)) for race, each in races]
        if row.player is None:
            return [Cell(_("{name} (guest)").format(name=row.name), faint=True), Cell(), *finishes]
        place = row.place if self.championship.races_run else 0
        chip = Chip(place, self.championship.players[row.player].colour, row.name)
        return [Cell(chips=[chip]), Cell(str(row.points), bold=True), *finishes]

    def _outcome(self, race: Race) -> Cell:
        if not race.places:
            return Cell(_("Under way") if game_of(race) else "", faint=True)
        order = sorted(zip(race.places, race.players, strict=True))
        return Cell(chips=[Chip(at, self._colours.get(n.casefold(), _GUEST), n) for at, n in order])

    def _ask_for_the_places(self) -> None:
        def enter(places: dict[str, int]) -> None:
            if places != given:
                self.changed.emit(self.championship.with_race(index, race.with_places(places)))

        race, index = self.race, self.index
        given = dict(zip(race.players, race.places, strict=False))
        here = {seat.name: place for place, seat in enumerate(self.card.seats, 1)}
        raced = {name.casefold() for name in given or here}
        absent = {s.name: 0 for s in self.championship.players if s.name.casefold() not in raced}
        ask_for_places(self, self.card.number.text(), (given or here) | absent, enter)

    def _ask_to_save(self) -> None:
        types = dialogs.file_types(_("Championships"), SUFFIX)
        usual = Path(file_stem(self.championship.name) + SUFFIX)
        dialogs.ask_to_export(
            self, usual, types, lambda _: self.championship.encode(), self.told.emit
        )


def _finish(finish: Finish | None, *, is_run: bool) -> Cell:
    if finish is None:
        return Cell("–", faint=True, tip=_("Absent")) if is_run else Cell()
    if not finish.rank:
        return Cell(ordinal(finish.place), faint=True)
    points = str(finish.points) if finish.counts else f"({finish.points})"
    return Cell(points, faint=True, tip=ordinal(finish.place))
