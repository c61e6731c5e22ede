"""What each player gained and lost: by the dice, by their own mistakes, and by other play."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from hairpin.bots.review.findings import Review
from hairpin.engine.play.setup import Seat
from hairpin.host.review.wording import account, signed
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import CENTRE, RIGHT, badge, fitting, painting, panel, write
from hairpin.ui.common.widgets import set_tip
from hairpin.words import _

_HEAD, _ROW, _FIGURE = 22, 26, 48


class Ledger(QWidget):
    def __init__(self, review: Review, seats: Sequence[Seat]) -> None:
        super().__init__()
        self._seats = seats
        self._rows = [
            (review.luck_of(seat), -review.mistakes_of(seat), review.rest_of(seat))
            for seat in range(len(seats))
        ]
        self._most = max(0.25, *(abs(share) for row in self._rows for share in row))
        self.setFixedHeight(_HEAD + _ROW * len(seats))
        self.setAccessibleName(_("Gained and lost"))
        accounts = (account(review, index, seat.name) for index, seat in enumerate(seats))
        self.setAccessibleDescription(". ".join(accounts))
        set_tip(
            self,
            _(
                "Each figure is a sum of changes to the chance of winning, so it can pass 100%.\n"
                "Other play is the rivals' mistakes, good moves, and what Hairpin did not foresee."
            ),
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, names = theme.colours(), self.width() * 0.25
        width = (self.width() - names) / 3
        with painting(self) as painter:
            for column, title in enumerate((_("Dice"), _("Own mistakes"), _("Other play"))):
                cell = QRectF(names + column * width, 0, width, _HEAD)
                font = fitting(title, width - 4, 13, 12, bold=False)
                write(painter, cell, title, font, colours.muted, CENTRE)
            for index, seat in enumerate(self._seats):
                row = QRectF(0, _HEAD + index * _ROW, self.width(), _ROW)
                if index % 2 == 0:
                    panel(painter, row, 6, colours.raised)
                badge(painter, QPointF(15, row.center().y()), 20, index, seat.colour)
                name = QRectF(31, row.top(), names - 31, _ROW)
                write(painter, name, seat.name, theme.font(14), colours.text)
                for column, share in enumerate(self._rows[index]):
                    cell = QRectF(names + column * width, row.top(), width, _ROW)
                    self._paint_share(painter, cell, share)

    def _paint_share(self, painter: QPainter, cell: QRectF, share: float) -> None:
        colours = theme.colours()
        figure = QRectF(cell.left(), cell.top(), _FIGURE, cell.height())
        write(painter, figure, signed(share), theme.font(13, bold=True), colours.text, RIGHT)
        room = cell.adjusted(_FIGURE + 5, 7, -4, -7)
        middle, reach = room.center().x(), room.width() / 2 * share / self._most
        bar = QRectF(middle, room.top(), reach, room.height()).normalized()
        panel(painter, bar, 2, colours.link if share > 0 else colours.bad)
        painter.setPen(QPen(colours.outline, 1))
        painter.drawLine(QPointF(middle, room.top() - 3), QPointF(middle, room.bottom() + 3))
