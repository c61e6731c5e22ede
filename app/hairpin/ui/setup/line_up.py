"""What each player brings to the game, as pictures, with a way into its editor."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from hairpin.api import Portrait
from hairpin.api.rules.options import option_keys
from hairpin.engine.play.setup import Setup
from hairpin.ui.board.painter import paint_figures
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import CENTRE, badge, fitting, painting, panel, placed, write
from hairpin.ui.common.widgets import button, clear
from hairpin.words import _

_IN_A_ROW = 3


class LineUp(QWidget):
    """`edit_wanted` carries an option's key, by which the `buttons` are kept too."""

    edit_wanted = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[str, QPushButton] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)

    def show_teams(self, setup: Setup) -> None:
        clear(self._grid)
        self.buttons = {}
        editable = {editor.kind for editor in setup.ruleset.editors}
        for key, place in option_keys(type(setup.options)).items():
            if place.seat is None or place.seat >= len(setup.seats):
                continue
            colour = setup.seats[place.seat].colour
            if portrait := setup.options.portrait(place.value_in(setup.options), colour):
                card = _Card(portrait, place.seat, colour)
                self._grid.addWidget(card, *divmod(self._grid.count(), _IN_A_ROW))
                if place.type in editable:
                    self.buttons[key] = button(_("Build…"), partial(self._edit, key), "link")
                    card.add(self.buttons[key])
        self.setVisible(self._grid.count() > 0)

    def _edit(self, key: str) -> None:
        self.edit_wanted.emit(key)


class _Card(QWidget):
    def __init__(self, portrait: Portrait, seat: int, colour: str) -> None:
        super().__init__()
        self._portrait, self._seat, self._colour = portrait, seat, colour
        self.setAccessibleName(f"{portrait.name} · {portrait.worth}")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(116)

    def add(self, link: QPushButton) -> None:
        link.setAccessibleDescription(self.accessibleName())
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(link, 0, Qt.AlignmentFlag.AlignBottom | CENTRE)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, colours, portrait = QRectF(self.rect()), theme.colours(), self._portrait
        title, picture = QRectF(29, 5, rect.width() - 33, 20), QRectF(6, 28, rect.width() - 12, 42)
        with painting(self) as painter:
            panel(painter, rect, 9, colours.raised)
            badge(painter, QRectF(5, 5, 20, 20).center(), 20, self._seat, self._colour)
            font = fitting(portrait.name, title.width(), 14, 12)
            write(painter, title, portrait.name, font, colours.text)
            with placed(painter, picture.center(), min(picture.width() / 120, 42 / 36)):
                paint_figures(painter, portrait.figures)
            below = QRectF(4, 71, rect.width() - 8, 17)
            write(painter, below, portrait.worth, theme.font(13), colours.text, CENTRE)
