"""Who plays now and who after, large enough to read from across a table."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hairpin.api import InLine
from hairpin.engine.play.setup import Seat
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import badge, painting, panel, room_in, text_width, write
from hairpin.words import _

_WIDEST = 300


class OrderStrip(QWidget):
    """`tapped` carries the place on the screen."""

    tapped = Signal(QPoint)

    def __init__(self, seats: Sequence[Seat]) -> None:
        super().__init__()
        self.order: Sequence[InLine] = ()
        self._seats = seats
        self.setAccessibleName(_("Turn order"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.enlarge(1)

    def enlarge(self, zoom: float) -> None:
        self._zoom = zoom
        self.setFixedHeight(round(42 * zoom))

    def show_order(self, order: Sequence[InLine]) -> None:
        self.order = order
        names = (f"{self._seats[place.seat].name} {place.note}".strip() for place in order)
        self.setAccessibleDescription(", ".join(names))
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.tapped.emit(event.globalPosition().toPoint())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme.colours(), room_in(self, self._zoom)
        with painting(self, self._zoom) as painter:
            panel(painter, rect, 10, colours.panel)
            font, title = theme.font(13), _("Turn order")
            write(painter, rect.adjusted(12, 0, 0, 0), title, font, colours.muted)
            left = text_width(title, font) + 24
            shown = self.order[: int((rect.width() - left) // 135)]
            width = min((rect.width() - left) / max(len(shown), 1), _WIDEST)
            for index, place in enumerate(shown):
                room = QRectF(left + index * width, 4, width - 5, rect.height() - 8)
                self._paint_place(painter, room, place, now=index == 0)

    def _paint_place(self, painter: QPainter, room: QRectF, place: InLine, *, now: bool) -> None:
        seat, colours = self._seats[place.seat], theme.colours()
        ink = theme.ink_on(QColor(seat.colour)) if now else colours.text
        panel(painter, room, 8, QColor(seat.colour) if now else colours.raised)
        badge(painter, QPointF(room.left() + 17, room.center().y()), 24, place.seat, seat.colour)
        words = room.adjusted(35, 0, -4, 0)
        if place.note:
            write(painter, words.adjusted(0, 17, 0, -1), place.note, theme.font(12), ink)
            words.setHeight(20)
        write(painter, words, seat.name, theme.font(14 if place.note else 17, bold=True), ink)
