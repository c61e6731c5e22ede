"""Each player's chance of winning, turn by turn."""

from bisect import bisect_right
from collections.abc import Sequence
from math import dist

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QWidget

from hairpin.bots.review.findings import Review, Swing
from hairpin.engine.play.setup import Seat
from hairpin.host.review.wording import percent
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import CENTRE, RIGHT, badge, painting, panel, write
from hairpin.words import _

LETTERS = "ABC"
"""For the turning points, since numbers are the players'."""
_PIN, _BADGE, _CLEAR = 22, 20, 30


def pin(painter: QPainter, middle: QPointF, letter: str, *, lit: bool = False) -> None:
    colours, rect = theme.colours(), QRectF(0, 0, _PIN, _PIN)
    rect.moveCenter(middle)
    panel(painter, rect, 6, colours.accent if lit else colours.text)
    ink = colours.on_accent if lit else colours.panel
    write(painter, rect, letter, theme.font(13, bold=True), ink, CENTRE)


def line_colour(seat: Seat) -> QColor:
    """Darkened or lightened until it stands out from the card."""
    colour, ground = QColor(seat.colour), theme.colours().panel
    for _step in range(8):
        if theme.contrast(colour, ground) < 2.1:
            colour = colour.darker(108) if ground.lightness() > 127 else colour.lighter(115)
    return colour


class Chart(QWidget):
    """`picked` carries the swing at a pin, or in a turn."""

    picked = Signal(Swing)

    def __init__(self, review: Review, seats: Sequence[Seat], numbers: Sequence[int]) -> None:
        super().__init__()
        self._numbers = numbers
        self._review, self._seats = review, seats
        self._points, self._turns = review.turning_points(), len(review.luck)
        self._shown: Swing | None = None
        self._pointed: int | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumHeight(150)
        self.setAccessibleName(_("Chance of winning"))

    def show_swing(self, swing: Swing) -> None:
        self._shown = swing
        chances = zip(self._seats, self._review.chances[swing.turn + 1], strict=True)
        self.setAccessibleDescription(", ".join(f"{s.name} {percent(c)}" for s, c in chances))
        self.update()

    @property
    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(42, _PIN + 16, -_BADGE, -22)

    def x_of(self, turn: float) -> float:
        """Where a turn begins."""
        return self._plot.left() + self._plot.width() * turn / self._turns

    def _y_of(self, chance: float) -> float:
        return self._plot.bottom() - self._plot.height() * chance

    def _turn_at(self, x: float) -> int:
        turn = int((x - self._plot.left()) / self._plot.width() * self._turns)
        return min(max(turn, 0), self._turns - 1)

    def pins(self) -> list[QPointF]:
        wanted = [self.x_of(each.turn + 0.5) for each in self._points]
        return [QPointF(x, _PIN / 2 + 4) for x in _apart(wanted, _PIN + 3, self._plot.right())]

    def _pick(self, turn: int) -> None:
        self.picked.emit(self._review.swing_in(turn))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        for swing, middle in zip(self._points, self.pins(), strict=True):
            if dist((at.x(), at.y()), (middle.x(), middle.y())) < _PIN * 0.7:
                self.picked.emit(swing)
                return
        self._pick(self._turn_at(at.x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointed = self._turn_at(event.position().x())
        if event.buttons() and self._shown and self._shown.turn != self._pointed:
            self._pick(self._pointed)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        now, key = self._shown.turn if self._shown else 0, Qt.Key
        turns = {key.Key_Left: now - 1, key.Key_Right: now + 1, key.Key_Home: 0}
        turn = (turns | {key.Key_End: self._turns - 1}).get(Qt.Key(event.key()))
        if turn is None:
            event.ignore()
        elif 0 <= turn < self._turns:
            self._pick(turn)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._paint_axes(painter)
            self._paint_pins(painter)
            self._paint_lines(painter)
            if self._pointed is not None:
                self._paint_reading(painter, self._pointed)
            if self.hasFocus():
                panel(painter, QRectF(self.rect()), 8, None, theme.colours().focus)

    def _paint_axes(self, painter: QPainter) -> None:
        colours, plot, small = theme.colours(), self._plot, theme.font(12)
        for quarter in range(5):
            y = self._y_of(quarter / 4)
            painter.setPen(QPen(colours.raised if quarter % 2 else colours.line, 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            if not quarter % 2:
                label = QRectF(0, y - 9, plot.left() - 6, 18)
                write(painter, label, percent(quarter / 4), small, colours.muted, RIGHT)
        strides = (size * 10**power for power in range(7) for size in (1, 2, 5))
        stride = next(each for each in strides if self.x_of(each) - plot.left() >= 56)
        below = QRectF(2, plot.bottom() + 3, 76, 18)
        write(painter, below, _("Turn number"), small, colours.muted)
        for number in range(stride, self._numbers[self._turns - 1] + 1, stride):
            turn = bisect_right(self._numbers, number, hi=self._turns)
            below.moveCenter(QPointF(self.x_of(turn - 0.5), below.center().y()))
            write(painter, below, str(number), small, colours.muted, CENTRE)

    def _paint_pins(self, painter: QPainter) -> None:
        colours, plot = theme.colours(), self._plot
        if self._shown:
            band = QRectF(0, 0, max(plot.width() / self._turns, 7), plot.height())
            band.moveCenter(QPointF(self.x_of(self._shown.turn + 0.5), plot.center().y()))
            panel(painter, band, 3, _faint(colours.accent, 90))
        for letter, swing, middle in zip(LETTERS, self._points, self.pins(), strict=False):
            x = self.x_of(swing.turn + 0.5)
            painter.setPen(QPen(colours.outline, 1, Qt.PenStyle.DashLine))
            painter.drawPolyline([middle, QPointF(x, plot.top()), QPointF(x, plot.bottom())])
            pin(painter, middle, letter, lit=swing == self._shown)

    def _paint_lines(self, painter: QPainter) -> None:
        plot, chances = self._plot, self._review.chances
        order = sorted(range(len(self._seats)), key=chances[-1].__getitem__)
        for seat in order:
            colour = line_colour(self._seats[seat])
            line = [QPointF(self.x_of(n), self._y_of(row[seat])) for n, row in enumerate(chances)]
            if seat == order[-1]:
                wash = QLinearGradient(plot.topLeft(), plot.bottomLeft())
                for stop, alpha in ((0, 80), (1, 0)):
                    wash.setColorAt(stop, _faint(colour, alpha))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(wash)
                painter.drawPolygon(QPolygonF([*line, plot.bottomRight(), plot.bottomLeft()]))
            pen = QPen(colour, 2.6 if seat == order[-1] else 2)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.drawPolyline(QPolygonF(line))
        # Every loser ends at nothing, so a line is known by the badge at its highest.
        taken: list[QPointF] = []
        for seat in reversed(order):
            best_first = sorted(range(len(chances)), key=lambda turn: -chances[turn][seat])
            spots = [QPointF(self.x_of(n), self._y_of(chances[n][seat])) for n in best_first]
            free = (s for s in spots if all((s - t).manhattanLength() > _CLEAR for t in taken))
            taken.append(next(free, spots[0]))
            badge(painter, taken[-1], _BADGE, seat, self._seats[seat].colour)

    def _paint_reading(self, painter: QPainter, turn: int) -> None:
        colours, plot, x = theme.colours(), self._plot, self.x_of(turn + 1)
        painter.setPen(QPen(colours.text, 1))
        painter.drawLine(QPointF(x, plot.top()), QPointF(x, plot.bottom()))
        box = QRectF(0, 4, 88, 28 + 19 * len(self._seats))
        box.moveLeft(x + 12 if x < plot.center().x() else x - 12 - box.width())
        panel(painter, box, 7, colours.raised, colours.line, 1)
        row, font = QRectF(box.left() + 8, box.top() + 4, box.width() - 16, 19), theme.font(13)
        heading = _("Turn {turn}").format(turn=self._numbers[turn])
        write(painter, row, heading, theme.font(12, bold=True), colours.text)
        for seat, chance in enumerate(self._review.chances[turn + 1]):
            row.translate(0, row.height())
            middle = QPointF(row.left() + 9, row.center().y())
            badge(painter, middle, 18, seat, self._seats[seat].colour)
            write(painter, row, percent(chance), font, colours.text, RIGHT)


def _faint(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def _apart(places: list[float], gap: float, last: float) -> list[float]:
    """The places, which rise, each moved back as far as keeps it clear of the next."""
    moved: list[float] = []
    for place in reversed(places):
        moved.insert(0, min(place, moved[0] - gap if moved else last))
    return moved
