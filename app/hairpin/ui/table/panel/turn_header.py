"""The top line of the turn panel: whose turn, what to do, and which step of the turn."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from hairpin.ui.common import theme
from hairpin.ui.common.drawing import (
    CENTRE,
    badge,
    painting,
    panel,
    room_in,
    text_width,
    wrap,
    write,
    write_lines,
)


class TurnHeader(QWidget):
    def __init__(self, steps: Sequence[str]) -> None:
        super().__init__()
        self.sentence = ""
        self.step: int | None = None
        self.filled = False
        self._steps = steps
        self._player: tuple[int, str] | None = None
        self.enlarge(1)

    def enlarge(self, zoom: float) -> None:
        self._zoom = zoom
        self.setFixedHeight(round(36 * zoom))

    def say(
        self,
        sentence: str,
        player: tuple[int, str] | None,
        step: int | None,
        *,
        filled: bool = False,
    ) -> None:
        """`player` is a seat and its colour, with which the line is `filled` to catch the eye."""
        self.sentence, self._player, self.step, self.filled = sentence, player, step, filled
        self.setAccessibleName(sentence)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme.colours(), room_in(self, self._zoom)
        ink = colours.text
        room = rect.adjusted(40 if self._player else 2, 0, -5 * self.filled, 0)
        fonts = [theme.font(size, bold=True) for size in (18, 16, 14)]
        with painting(self, self._zoom) as painter:
            if self._player and self.filled:
                panel(painter, rect, 9, QColor(self._player[1]))
                ink = theme.ink_on(QColor(self._player[1]))
            if self._player:
                badge(painter, QPointF(17, 18), 28, *self._player)
            self._paint_steps(painter, room, room.width() - text_width(self.sentence, fonts[1]))
            fitting = (font for font in fonts if text_width(self.sentence, font) <= room.width())
            font = next(fitting, fonts[-1])
            write_lines(painter, room, wrap(self.sentence, font, room.width() + 1, 2), font, ink)

    def _paint_steps(self, painter: QPainter, room: QRectF, spare: float) -> None:
        """Paint the steps at the end of the room, and shorten it. They give way to the sentence."""
        if self.step is None:
            return
        colours, font = theme.colours(), theme.font(12, bold=True)
        widths = {index: text_width(name, font) + 20 for index, name in enumerate(self._steps)}
        for shown in (list(widths), [self.step], []):
            if sum(widths[index] + 4 for index in shown) < spare:
                break
        for index in reversed(shown):
            pill, lit = (
                QRectF(room.right() - widths[index], 6, widths[index], 24),
                index == self.step,
            )
            panel(painter, pill, 12, colours.accent if lit else colours.raised)
            ink = colours.on_accent if lit else colours.muted
            write(painter, pill, self._steps[index], font, ink, CENTRE)
            room.setRight(pill.left() - 4)
