"""One race of a championship: where it is run, who is here for it, and what can be done."""

from collections.abc import Sequence

from PySide6.QtWidgets import QCheckBox, QGridLayout, QVBoxLayout, QWidget

from hairpin.engine.content.options import venue
from hairpin.engine.play.setup import COLOURS, Seat
from hairpin.engine.results.cabinet import game_of
from hairpin.engine.results.championship import Championship
from hairpin.ui.board.picture import BoardPicture
from hairpin.ui.championship.board import board_of
from hairpin.ui.common.widgets import Headline, Text, button, scrolling, without_mnemonic
from hairpin.ui.results.frame import card_of, row_of
from hairpin.words import _


class RaceCard(QWidget):
    """The page gives its buttons their work."""

    def __init__(self, championship: Championship) -> None:
        super().__init__()
        self._championship, self._most = championship, 0
        self.number, self.venue = Headline(size=13, role="muted"), Text(size=18, bold=True)
        self.picture = BoardPicture(board_of(championship.races[0]))
        self.ticks = [QCheckBox(without_mnemonic(seat.name[:16])) for seat in championship.players]
        self.remark = Text(size=13, role="muted")
        self.start = button(_("Start"), role="primary")
        self.resume = button(_("Continue"), role="primary")
        self.look = button(_("See the podium"))
        self.review = button(_("Review"))
        self.places = button(_("Enter the places…"), role="link")
        self._who, self._here = Headline(_("Who is here?")), scrolling(self._ticks())
        self._here.setFixedHeight(min(-(-len(self.ticks) // 2), 5) * 31)
        buttons = row_of([], [self.review, self.look, self.resume, self.start])
        parts = self.number, self.venue, self.picture, self._who, self._here, self.remark
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(card_of(*parts, row_of([self.places]), buttons, stretched=[self.picture]))

    @property
    def seats(self) -> list[Seat]:
        """Those who are here, each in a colour of their own."""
        pairs = zip(self._championship.players, self.ticks, strict=True)
        return _in_distinct_colours([seat for seat, tick in pairs if tick.isChecked()])

    def show_race(self, index: int) -> None:
        races = self._championship.races
        race, saved = races[index], game_of(races[index]) is not None
        ruleset, options = race.rules()
        self._most, is_to_come = ruleset.players[-1], not race.places and not saved
        number = _("Race {number} of {count}").format(number=index + 1, count=len(races))
        self.number.setText(number)
        self.venue.setText(venue(ruleset, options))
        self.picture.show_scene(board_of(race))
        for each in (self._who, self._here, self.remark, self.start):
            each.setVisible(is_to_come)
        self.resume.setVisible(saved and not race.places)
        for each in (self.look, self.review):
            each.setVisible(saved and bool(race.places))
        self.places.setText(_("Change the places…") if race.places else _("Enter the places…"))
        self.places.setVisible(bool(self.ticks))
        self._count()

    def _ticks(self) -> QWidget:
        grid = QGridLayout(ticks := QWidget())
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(0)
        for index, tick in enumerate(self.ticks):
            tick.setChecked(True)
            tick.toggled.connect(self._count)
            grid.addWidget(tick, *divmod(index, 2))
        return ticks

    def _count(self) -> None:
        fits = sum(tick.isChecked() for tick in self.ticks) <= self._most
        self.start.setEnabled(fits)
        crowded = _("This game has {count} seats. Untick those who sit it out.")
        guests = _("Guests take a seat on the next page. They race, but take no points.")
        self.remark.setText(guests if fits else crowded.format(count=self._most))


def _in_distinct_colours(seats: Sequence[Seat]) -> list[Seat]:
    free = [colour for colour in COLOURS if all(seat.colour != colour for seat in seats)]
    distinct: list[Seat] = []
    for seat in seats:
        is_taken = free and any(other.colour == seat.colour for other in distinct)
        distinct.append(seat.model_copy(update={"colour": free.pop(0)}) if is_taken else seat)
    return distinct
