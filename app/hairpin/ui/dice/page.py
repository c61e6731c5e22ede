"""A ruleset's dice with no game: their faces, and a tray to throw them in."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from hairpin.api import Die, Id, Roll, View
from hairpin.engine.play.chance import SeededDice
from hairpin.engine.play.history import Throw
from hairpin.engine.play.setup import Driver, Seat, Setup, fresh_seed
from hairpin.engine.plugins import installed
from hairpin.host.describing import thrown_dice
from hairpin.ui.board.painter import paint_die
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import CENTRE, painting, write
from hairpin.ui.common.fields import scrolling_form
from hairpin.ui.common.preferences import Preferences
from hairpin.ui.common.widgets import (
    Text,
    announce,
    button,
    card,
    clear,
    set_tip,
    without_mnemonic,
)
from hairpin.ui.table.panel.dice_tray import TUMBLE_SECONDS, DiceTray
from hairpin.ui.table.playback import Phase, Playback
from hairpin.words import _

_MOST = 30


class DieFaces(QWidget):
    """A die's name and sides, each over the side of a plain die that stands for it."""

    def __init__(self, die: Die[Id], view: View[Any], zoom: float = 1) -> None:
        super().__init__()
        self._zoom = zoom
        self._name = view.die_name(die)
        self._faces = [view.face(die, face, 0) for face in die.faces]
        self.setAccessibleName(self._name)
        self.setAccessibleDescription(", ".join(face.name for face in self._faces))
        set_tip(self, ", ".join(f"{n}: {face.name}" for n, face in enumerate(self._faces, 1)))
        self.setMinimumSize(180, round(74 * zoom))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, width = theme.colours(), self.width() / self._zoom
        pitch = min(width / len(self._faces), 38)
        with painting(self, self._zoom) as painter:
            line = QRectF(0, 0, width, 22)
            write(painter, line, self._name, theme.font(14, bold=True), colours.text)
            for index, face in enumerate(self._faces):
                paint_die(painter, face, QPointF(index * pitch + 15, 40), min(pitch - 4, 29))
                under = QRectF(index * pitch, 56, 30, 16)
                write(painter, under, str(index + 1), theme.font(11), colours.muted, CENTRE)


class DicePage(QWidget):
    abandoned = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.tray, self.total = DiceTray(), Text(size=22, bold=True)
        self.total.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.total.setMinimumHeight(60)
        self.counts: list[QSpinBox] = []
        self.throw_buttons: list[QPushButton] = []
        self.games = QButtonGroup(self)
        self._preferences, self._playback = preferences, Playback(self)
        self._rulesets = sorted(
            (each for each in installed().rulesets.values() if each.dice(each.options())),
            key=lambda ruleset: ruleset.minutes,
        )
        self._last: Callable[[], None] | None = None
        self._rows = QVBoxLayout()
        bed = QVBoxLayout()
        bed.addWidget(self.tray, 1)
        bed.addWidget(self.total)
        whole = QHBoxLayout(self)
        whole.setContentsMargins(20, 6, 20, 20)
        whole.setSpacing(14)
        whole.addWidget(self._box())
        whole.addLayout(bed, 1)
        self.tray.clicked.connect(self._throw_again)
        self.games.idClicked.connect(self._open_box)
        if self._rulesets:
            self.games.button(0).click()

    def _box(self) -> QWidget:
        games = QHBoxLayout()
        for index, ruleset in enumerate(self._rulesets):
            tab = QPushButton(without_mnemonic(ruleset.title))
            tab.setCheckable(True)
            self.games.addButton(tab, index)
            games.addWidget(tab)
        about = _("Under each face is the number that stands for it on a plain die.")
        foot = QHBoxLayout()
        foot.addWidget(button(_("Back"), self.abandoned.emit))
        foot.addSpacing(8)
        foot.addWidget(Text(about, 12, "muted"), 1)
        box = card()
        box.setFixedWidth(470)
        column = QVBoxLayout(box)
        column.setContentsMargins(20, 16, 14, 16)
        column.addLayout(games)
        column.addLayout(self._rows, 1)
        column.addLayout(foot)
        return box

    def _open_box(self, index: int) -> None:
        ruleset, rows = self._rulesets[index], QWidget()
        seats = Seat.row([Driver.PERSON] * ruleset.players[0])
        view = Setup(ruleset, ruleset.options(), seats).view()
        self.counts, self.throw_buttons = [], []
        grid = QGridLayout(rows)
        grid.setContentsMargins(0, 4, 6, 0)
        for row, die in enumerate(ruleset.dice(ruleset.options())):
            count = QSpinBox(minimum=1, maximum=_MOST)
            count.setAccessibleName(_("How many: {die}").format(die=view.die_name(die)))
            throw = button(_("Throw"), partial(self._throw, die, count, view))
            throw.setAccessibleDescription(view.die_name(die))
            for column, widget in enumerate((DieFaces(die, view), count, throw)):
                grid.addWidget(widget, row, column)
            self.counts.append(count)
            self.throw_buttons.append(throw)
        grid.setColumnStretch(0, 1)
        grid.setRowStretch(len(self.counts), 1)
        clear(self._rows)
        self._rows.addWidget(scrolling_form(rows))
        self._playback.stop()
        self._last = None
        self.total.clear()
        self.tray.show_dice((), _("Pick a die to throw"))
        self.setFocusProxy(self.throw_buttons[0])

    def _throw(self, die: Die[Id], count: QSpinBox, view: View[Any]) -> None:
        self._last = partial(self._throw, die, count, view)
        faces = SeededDice(fresh_seed()).answer(Roll(0, die.id, die, count.value()), 0)
        assert isinstance(faces, tuple)
        dice = thrown_dice([Throw(0, die, faces)], view)
        tally = Counter(view.face(die, face, 0).name for face in sorted(faces, key=die.faces.index))
        words = "    ".join(
            f"{n} × {name}" if len(faces) > 1 else name for name, n in tally.items()
        )

        def tumble(share: float) -> None:
            self.tray.show_dice(dice, _("Click the tray to throw again"), share)
            self.total.setText(words if share == 1 else "")

        self._playback.play([Phase(TUMBLE_SECONDS, tumble)], self._preferences.now.speed.stretch)
        announce(self, words)

    def _throw_again(self) -> None:
        if self._last:
            self._last()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.tray.zoom = max(self.height() / 300, 1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.abandoned.emit()
        else:
            event.ignore()
