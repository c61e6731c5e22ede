"""The dice tray, where throws tumble and come to rest."""

from collections.abc import Sequence
from math import ceil, pi, sin

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hairpin.host.messages.updates import Offered, ThrownDie
from hairpin.ui.board.painter import DIE_BODY, paint_die
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import CENTRE, painting, panel, placed, room_in, text_width, write
from hairpin.ui.common.widgets import set_tip
from hairpin.words import _

TUMBLE_SECONDS = 0.55


class DiceTray(QWidget):
    """`pointed` and `clicked` carry the offer of the die under the pointer, or None."""

    pointed = Signal(Offered)
    clicked = Signal(Offered)

    def __init__(self) -> None:
        super().__init__()
        self.dice: Sequence[ThrownDie] = ()
        self.zoom = 1.0
        self._caption = ""
        self._offers: dict[str, Offered] = {}
        self._settled = 1.0
        self.setAccessibleName(_("Dice tray"))
        self.setMouseTracking(True)

    def show_dice(self, dice: Sequence[ThrownDie], caption: str, settled: float = 1) -> None:
        """`settled` runs from 0, as the dice leave the hand, to 1, at rest."""
        if (dice, caption, settled) == (self.dice, self._caption, self._settled):
            return
        self.dice, self._caption, self._settled = dice, caption, settled
        self.setAccessibleDescription(", ".join(die.face.name for die in dice))
        self.update()

    def hold(self, dice: Sequence[ThrownDie], offers: Sequence[Offered]) -> None:
        """Show the dice that a question is about, with those that can be clicked lit."""
        slots = {die.slot for die in dice}
        self._offers = {slot: offer for offer in offers for slot in offer.slots if slot in slots}
        self.show_dice(dice, _("Click a lit die") if self._offers else "")
        self.update()

    def let_go(self) -> None:
        if self._offers:
            self._offers = {}
            self.show_dice(self.dice, "")
            self.update()

    def offer_of(self, die: ThrownDie) -> Offered | None:
        return self._offers.get(die.slot)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.clicked.emit(self._offer_at(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        offer = self._offer_at(event.position())
        set_tip(self, offer.label if offer else "")
        self.pointed.emit(offer)

    def places(self) -> list[QRectF]:
        """Where each die comes to rest, with the room round it."""
        bed, count = room_in(self, self.zoom).adjusted(8, 8, -8, -24), len(self.dice)

        def pitch_in(rows: int) -> float:
            return min(bed.width() / ceil(count / rows), bed.height() / rows, 66)

        if not count:
            return []
        rows = max(range(1, count + 1), key=pitch_in)
        columns, pitch = ceil(count / rows), pitch_in(rows)
        corner = bed.center() - QPointF(columns, rows) * pitch / 2
        if self._is_labelled and count == 2:  # Each in its own half, with room for its name.
            side = min(pitch_in(1), bed.height())
            halves = (bed.center() + QPointF(way * bed.width() / 4, 0) for way in (-1, 1))
            return [QRectF(half - QPointF(side, side) / 2, QSizeF(side, side)) for half in halves]
        spots = (QPointF(*reversed(divmod(index, columns))) for index in range(count))
        return [QRectF(corner + spot * pitch, QSizeF(pitch, pitch)) for spot in spots]

    @property
    def _is_labelled(self) -> bool:
        room = (self.width() / self.zoom - 16) / max(len(self.dice), 1)
        widths = (text_width(die.face.die, theme.font(12)) for die in self.dice)
        return 0 < len(self.dice) <= 2 and all(0 < width <= room for width in widths)

    def _offer_at(self, at: QPointF) -> Offered | None:
        under = (
            die
            for die, room in zip(self.dice, self.places(), strict=True)
            if room.contains(at / self.zoom)
        )
        return next(map(self.offer_of, under), None)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme.colours(), room_in(self, self.zoom)
        with painting(self, self.zoom) as painter:
            panel(painter, rect, 10, colours.felt, colours.felt.lighter(150))
            line = QRectF(8, rect.bottom() - 25, rect.width() - 16, 20) if self.dice else rect
            labelled = self._is_labelled
            if not labelled:
                write(painter, line, self._caption, theme.font(12), colours.on_felt, CENTRE)
            for index, (die, room) in enumerate(zip(self.dice, self.places(), strict=True)):
                self._paint_rolling(painter, die, room, index)
                if labelled and self._settled == 1:
                    label = QRectF(0, line.top(), line.width() / len(self.dice), line.height())
                    label.moveLeft(room.center().x() - label.width() / 2)
                    write(painter, label, die.face.die, theme.font(12), colours.on_felt, CENTRE)

    def _paint_rolling(self, painter: QPainter, die: ThrownDie, room: QRectF, index: int) -> None:
        rolling, rest = (1 - self._settled) ** 2, room.center()
        hop = abs(sin(self._settled * pi * 3 + index)) * rolling * 26
        middle = rest - QPointF(rolling * (rest.x() + 20), hop)
        angle, size = -rolling * (520 + 90 * index), room.width() * 0.76
        turns = int(rolling * 9)
        face = die.all_faces[(turns * 5 + index * 2) % len(die.all_faces)] if turns else die.face
        painter.setOpacity(0.3 if die.spent else 1)
        with placed(painter, middle + QPointF(1, 3 + hop / 3), size / 20, angle):
            panel(painter, DIE_BODY, 4, QColor(0, 0, 0, 80))
        paint_die(painter, face, middle, size, angle)
        painter.setOpacity(1)
        if self.offer_of(die):
            panel(
                painter,
                room.adjusted(1.5, 1.5, -1.5, -1.5),
                size / 4,
                None,
                theme.colours().accent,
                2.5,
            )
