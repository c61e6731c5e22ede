"""Who sits where: names, colours, and people or bots."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from hairpin.engine.languages import LANGUAGES
from hairpin.engine.play.setup import COLOURS, Driver, Seat, driver_name, drivers_on_offer
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import badge, painting
from hairpin.ui.common.widgets import Headline, set_tip
from hairpin.words import _, speaking


class SeatRow(QWidget):
    def __init__(self, index: int, seat: Seat) -> None:
        super().__init__()
        self._index = index
        usual = Seat.usual(index, seat.driver)
        self.name = QLineEdit("" if _is_usual(seat, index) else seat.name, maxLength=40)
        self.name.setCursorPosition(0)
        self.name.setAccessibleName(_("Name of player {number}").format(number=index + 1))
        self.colour = QComboBox()
        self.colour.setAccessibleName(_("Colour of player {number}").format(number=index + 1))
        for colour, name in COLOURS.items():
            self.colour.addItem(_swatch(index, colour), _(name), colour)
        self.colour.setCurrentIndex(max(self.colour.findData(seat.colour), 0))
        self.driver = QComboBox()
        self.driver.setAccessibleName(_("Who plays seat {number}").format(number=index + 1))
        self._drivers = drivers_on_offer(seat.driver)
        self.driver.addItems([driver_name(driver) for driver in self._drivers])
        self.driver.setCurrentIndex(self._drivers.index(seat.driver))
        self.driver.currentIndexChanged.connect(self._suggest_name)
        self._suggest_name()
        self.real_dice = QCheckBox(_("Real dice"))
        self.real_dice.setChecked(seat.real_dice)
        self.real_dice.setFont(theme.font(12))
        self.real_dice.setAccessibleDescription(usual.name)
        set_tip(self.real_dice, _("Roll and draw by hand, and enter what came up."))
        self.guided = QCheckBox(_("Guided"))
        self.guided.setChecked(seat.guided)
        self.guided.setFont(theme.font(12))
        self.guided.setAccessibleDescription(usual.name)
        set_tip(self.guided, _("For a learner: Hairpin asks for every step of the turn."))
        self._offers_guidance = False
        self.guided.toggled.connect(self._show_ticks)
        self.guided.clicked.connect(lambda: self.real_dice.setChecked(self.guided.isChecked()))
        self.driver.currentIndexChanged.connect(self._show_ticks)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.name, 1)
        row.addWidget(self.colour)
        row.addWidget(self.driver)
        row.addWidget(self.guided)
        row.addWidget(self.real_dice)
        self._show_ticks()

    def offer_guidance(self, *, offered: bool) -> None:
        self._offers_guidance = offered
        self._show_ticks()

    def _show_ticks(self) -> None:
        """With a light hand, the dice are always the table's."""
        has_a_say = self._offers_guidance and self._usual().driver is Driver.PERSON
        for tick in (self.guided, self.real_dice):  # So that the rows stay in line.
            policy = tick.sizePolicy()
            policy.setRetainSizeWhenHidden(self._offers_guidance)
            tick.setSizePolicy(policy)
        self.guided.setVisible(has_a_say)
        self.real_dice.setVisible(self.guided.isChecked() or not has_a_say)

    def seat(self) -> Seat:
        usual = self._usual()
        name = " ".join(self.name.text().split()) or usual.name
        colour, real_dice = self.colour.currentData(), self.real_dice.isChecked()
        guided = self.guided.isChecked()
        return Seat(
            name=name, colour=colour, driver=usual.driver, real_dice=real_dice, guided=guided
        )

    def _usual(self) -> Seat:
        return Seat.named(self._index, self._drivers[self.driver.currentIndex()])

    def _suggest_name(self) -> None:
        self.name.setPlaceholderText(self._usual().name)


class SeatsForm(QWidget):
    changed = Signal()

    def __init__(self, counts: range, last: Sequence[Seat]) -> None:
        super().__init__()
        self.counts = QButtonGroup(self)
        self.rows = [SeatRow(index, seat) for index, seat in enumerate(filled(last, counts[-1]))]
        self._colours = [row.colour.currentIndex() for row in self.rows]
        top = QHBoxLayout()
        top.addWidget(Headline(_("Players"), 16), 1)
        for count in counts:
            button = QPushButton(str(count))
            button.setCheckable(True)
            button.setAccessibleName(_("Players: {count}").format(count=count))
            self.counts.addButton(button, count)
            top.addWidget(button)
        self.counts.button(min(max(len(last), counts[0]), counts[-1])).setChecked(True)
        self.counts.idToggled.connect(self._show_rows)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top)
        for index, row in enumerate(self.rows):
            column.addWidget(row)
            row.colour.currentIndexChanged.connect(partial(self._recolour, index))
        self._show_rows()

    def seats(self) -> tuple[Seat, ...]:
        return tuple(row.seat() for row in self.rows[: self.counts.checkedId()])

    def _show_rows(self) -> None:
        for index, row in enumerate(self.rows):
            row.setVisible(index < self.counts.checkedId())
        self.changed.emit()

    def _recolour(self, index: int, colour: int) -> None:
        """Taking another seat's colour swaps the two."""
        old, self._colours[index] = self._colours[index], colour
        for other, row in enumerate(self.rows):
            if other != index and self._colours[other] == colour:
                row.colour.setCurrentIndex(old)
        self.changed.emit()


def _is_usual(seat: Seat, index: int) -> bool:
    """Whether nobody chose its name, in whichever language it was last played."""
    names = set()
    for code in LANGUAGES:
        with speaking(code):
            names |= {make(index, seat.driver).name for make in (Seat.usual, Seat.named)}
    return seat.name in names


def filled(last: Sequence[Seat], count: int) -> list[Seat]:
    """Those who played last, then new seats in the colours that are left."""
    seats = list(last[:count])
    free = [colour for colour in COLOURS if all(seat.colour != colour for seat in seats)]
    for index in range(len(seats), count):
        usual = Seat.usual(index)
        seats.append(usual.model_copy(update={"colour": free.pop(0)}) if free else usual)
    return seats


def _swatch(seat: int, colour: str) -> QIcon:
    picture = QPixmap(64, 64)
    picture.fill(Qt.GlobalColor.transparent)
    with painting(picture) as painter:
        badge(painter, QPointF(32, 32), 62, seat, colour)
    return QIcon(picture)
