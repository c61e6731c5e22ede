"""The end of a game: who stands where, and how it went."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from hairpin.api import Art, Rect, Sprite
from hairpin.engine.play.setup import Seat
from hairpin.engine.results.score import Score
from hairpin.host.messages.updates import Ended
from hairpin.ui.board.effects import paint_confetti
from hairpin.ui.board.painter import paint_figures
from hairpin.ui.common import dialogs, theme
from hairpin.ui.common.drawing import (
    CENTRE,
    RIGHT,
    badge,
    fitting,
    painting,
    panel,
    placed,
    text_width,
    write,
)
from hairpin.ui.common.names import ordinal
from hairpin.words import _, isolated

_PAGE = QRectF(0, 0, 940, 520)
"""The podium is laid out at this size, and scaled to the room that it has."""
MOST_ON_A_PODIUM = 8
_PNG_ZOOM = 2
_MOST_AWARDS = 3
_CHEER_MILLISECONDS = 2400
_RISING = 0.25
_TROPHY = (Sprite(Art("hairpin_assets", "icons/trophy.svg"), Rect.centred(64, 72)),)


class Podium(QWidget):
    def __init__(
        self, ended: Ended, seats: Sequence[Seat], stretch: float = 0, caption: str = ""
    ) -> None:
        """`stretch` multiplies the time for which the steps rise and the confetti falls."""
        super().__init__()
        self._cheer = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._cheer.setDuration(round(_CHEER_MILLISECONDS * stretch))
        self._cheer.valueChanged.connect(lambda _share: self.update())
        if stretch:
            self._cheer.start()
        self.verdict, self.places, self.tallies = ended.verdict, ended.places, ended.tallies
        self.awards, self._mascots = ended.awards[:_MOST_AWARDS], ended.mascots
        self._seats, self._course, self._winner = seats, ended.course, ended.winner
        self.score, self.caption = ended.score, caption
        self._order = sorted(range(len(seats)), key=self.places.__getitem__)
        standings = (f"{ordinal(self.places[s])}: {self._seats[s].name}" for s in self._order)
        self.setAccessibleName(self.verdict)
        won = (f"{award.title}: {seats[award.seat].name}" for award in self.awards)
        score = [self.score.in_words([seat.name for seat in seats])] if self.score else []
        self.setAccessibleDescription(". ".join((*standings, *won, *score)))

    def ask_to_save(self, tell: Callable[[str], object]) -> None:
        types = dialogs.file_types("PNG", ".png")
        dialogs.ask_to_export(self, Path("podium.png"), types, lambda _path: self._png(), tell)

    def _png(self) -> bytes:
        self._cheer.setCurrentTime(self._cheer.duration())
        image = QImage((self._page.size() * _PNG_ZOOM).toSize(), QImage.Format.Format_RGB32)
        image.fill(theme.colours().panel)
        with painting(image, _PNG_ZOOM) as painter:
            self._paint(painter)
        QImageWriter(file := QBuffer(), b"png").write(image)
        return bytes(file.data().data())

    @property
    def _page(self) -> QRectF:
        return _PAGE.adjusted(0, 0, 0, 58 * bool(self.score) + 24 * bool(self.caption))

    @property
    def _share(self) -> float:
        return float(self._cheer.currentValue()) if self._cheer.duration() else 1

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, page = QRectF(self.rect()), self._page
        scale = min(rect.width() / page.width(), rect.height() / page.height())
        with painting(self) as painter:
            panel(painter, rect, 12, theme.colours().panel)
            with placed(painter, rect.center() - page.center() * scale, scale):
                self._paint(painter)

    def _paint(self, painter: QPainter) -> None:
        colours = theme.colours()
        _chequered_strip(painter, QRectF(30, 18, 880, 16))
        title = fitting(self.verdict, 880, 34, 22)
        write(painter, QRectF(30, 44, 880, 56), self.verdict, title, colours.text, CENTRE)
        self._paint_steps(painter, QRectF(30, 112, 400, 384 - 72 * bool(self.awards)))
        self._paint_awards(painter, QRectF(30, 436, 400, 60))
        table = QRectF(470, 496 - 26 * (len(self._seats) + 1), 440, 26)
        self._paint_course(painter, QRectF(470, 120, 440, table.top() - 140))
        self._paint_tallies(painter, table)
        if self.score:
            self._paint_score(painter, QRectF(30, 510, 880, 48), self.score)
        foot = QRectF(30, self._page.bottom() - 34, 880, 22)
        write(painter, foot, self.caption, theme.font(15), colours.muted, CENTRE)
        if _RISING < self._share < 1:
            with placed(painter, QPointF(230, 190), 3):
                paint_confetti(painter, (self._share - _RISING) / (1 - _RISING))

    def _paint_score(self, painter: QPainter, room: QRectF, score: Score) -> None:
        colours, font = theme.colours(), theme.font(17, bold=True)
        panel(painter, room, 9, colours.raised, colours.accent)
        title = QRectF(
            room.left() + 16, room.top(), min(text_width(score.title, font), 360), room.height()
        )
        write(painter, title, score.title, font, colours.text)
        scored = list(enumerate(score.points))
        left = title.right() + 24
        width = min((room.right() - left) / max(len(scored), 1), 170)
        for index, (seat, points) in enumerate(sorted(scored, key=lambda pair: -(pair[1] or 0))):
            cell = QRectF(left + index * width, room.top(), width, room.height())
            middle = QPointF(cell.left() + 12, cell.center().y())
            badge(painter, middle, 24, seat, self._seats[seat].colour)
            figure, large, small = str(points), theme.font(22, bold=True), theme.font(15)
            if points is None:
                figure, large = _("(guest)"), small
            name = cell.adjusted(30, 0, -16 - text_width(figure, large), 0)
            name.setWidth(min(name.width(), text_width(self._seats[seat].name, small)))
            write(painter, name, self._seats[seat].name, small, colours.text)
            cell.setLeft(name.right() + 7)
            write(painter, cell, figure, large, colours.text)

    def _paint_steps(self, painter: QPainter, room: QRectF) -> None:
        colours, order = theme.colours(), self._order
        left_to_right = [order[1], order[0], *order[2:]] if len(order) > 1 else order
        width, risen = room.width() / len(order), min(self._share / _RISING, 1)
        for column, seat in enumerate(left_to_right):
            place, colour = self.places[seat], QColor(self._seats[seat].colour)
            height = 46 + (room.height() - 130) * 0.6 ** (place - 1) * risen
            step = QRectF(
                room.left() + column * width + 3, room.bottom() - height, width - 6, height
            )
            panel(painter, step, 9, colour)
            number = QRectF(step.left(), step.top() + 10, step.width(), 44)
            large = theme.font(30 if len(order) <= 4 else 22, bold=True)
            write(painter, number, ordinal(place), large, theme.ink_on(colour), CENTRE)
            if seat == self._winner and risen == 1:
                with placed(painter, step.center() + QPointF(0, 22), min(width / 80, 1.5)):
                    paint_figures(painter, _TROPHY)
            mascot = self._mascots[seat] if self._mascots else ()
            size = min(step.width() / 74, 1.7) if mascot else 0
            with placed(painter, QPointF(step.center().x(), step.top() - 15 * size - 2), size or 1):
                paint_figures(painter, mascot)
            name = QRectF(step.left(), step.top() - 30 - 30 * size, step.width(), 26)
            write(
                painter,
                name,
                self._seats[seat].name,
                fitting(self._seats[seat].name, name.width(), 16, 12),
                colours.text,
                CENTRE,
            )

    def _paint_awards(self, painter: QPainter, room: QRectF) -> None:
        colours, width = theme.colours(), room.width() / max(len(self.awards), 1)
        for index, (title, seat, feat) in enumerate(self.awards):
            plate = QRectF(room.left() + index * width + 3, room.top(), width - 6, room.height())
            panel(painter, plate, 9, colours.raised, QColor(self._seats[seat].colour), 2)
            badge(painter, plate.topLeft() + QPointF(6, 2), 20, seat, self._seats[seat].colour)
            lines = (
                (title, 15, True),
                (isolated(self._seats[seat].name), 13, False),
                (feat, 12, False),
            )
            for row, (words, size, bold) in enumerate(lines):
                line = QRectF(plate.left() + 5, plate.top() + 4 + 18 * row, plate.width() - 10, 18)
                font = fitting(words, line.width(), size, 12, bold=bold)
                write(
                    painter, line, words, font, colours.muted if row == 2 else colours.text, CENTRE
                )

    def _paint_course(self, painter: QPainter, room: QRectF) -> None:
        colours, count = theme.colours(), len(self._seats)
        title = QRectF(room.left(), room.top(), room.width(), 22)
        write(
            painter,
            title,
            _("Places, from start to finish"),
            theme.font(14, bold=True),
            colours.text,
        )
        plot = room.adjusted(36, 46, -12, -14)

        def height_of(place: int) -> float:
            return plot.top() + plot.height() * (place - 1) / max(count - 1, 1)

        for place in range(1, count + 1):
            y = height_of(place)
            write(
                painter,
                QRectF(room.left(), y - 9, 34, 18),
                ordinal(place),
                theme.font(12),
                colours.muted,
            )
            painter.setPen(QPen(colours.line, 1))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
        stride = plot.width() / (len(self._course) - 1)
        for seat in reversed(self._order):
            apart = (seat - (count - 1) / 2) * 2.5
            points = [
                QPointF(plot.left() + index * stride, height_of(places[seat]) + apart)
                for index, places in enumerate(self._course)
                if seat < len(places)
            ]
            pen = QPen(QColor(self._seats[seat].colour), 3.5)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            painter.setPen(pen)
            painter.drawPolyline(QPolygonF(points))
            tied_before = self.places[:seat].count(self.places[seat])
            badge(
                painter,
                points[-1] - QPointF(24 * tied_before, 0),
                22,
                seat,
                self._seats[seat].colour,
            )

    def _paint_tallies(self, painter: QPainter, row: QRectF) -> None:
        colours = theme.colours()
        width = 320 / max(len(self.tallies), 1)

        def write_cells(texts: list[str], size: int, ink: QColor) -> None:
            for column, text in enumerate(texts):
                cell = QRectF(row.left() + 112 + column * width, row.top(), width, row.height())
                write(
                    painter, cell, text, fitting(text, width - 3, size, 9, bold=False), ink, RIGHT
                )

        write_cells(list(self.tallies), 12, colours.muted)
        for rank, seat in enumerate(self._order):
            row.translate(0, row.height())
            if rank % 2 == 0:
                panel(painter, row, 6, colours.raised)
            badge(
                painter,
                QPointF(row.left() + 14, row.center().y()),
                18,
                seat,
                self._seats[seat].colour,
            )
            name = QRectF(row.left() + 30, row.top(), 110, row.height())
            write(painter, name, self._seats[seat].name, theme.font(14), colours.text)
            write_cells([str(counts[seat]) for counts in self.tallies.values()], 14, colours.text)


def _chequered_strip(painter: QPainter, rect: QRectF) -> None:
    side = rect.height() / 2
    for column in range(round(rect.width() / side)):
        square = QRectF(rect.left() + column * side, rect.top() + column % 2 * side, side, side)
        painter.fillRect(square, theme.colours().text)
