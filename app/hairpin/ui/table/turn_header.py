"""The top line of the turn panel: whose turn, what to do, and which step of the turn."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from hairpin.ui import theme
from hairpin.ui.drawing import CENTRE, badge, painting, panel, text_width, write


class TurnHeader(QWidget):
    def __init__(self, steps: Sequence[str]) -> None:
        super().__init__()
        self.sentence = ""
        self.step: int | None = None
        self.filled = False
        self._steps = steps
        self._player: tuple[int, str] | None = None
        self.setFixedHeight(36)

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
        colours, rect = theme.colours(), QRectF(self.rect())
        ink, small = colours.text, theme.font(12, bold=True)
        with painting(self) as painter:
            if self._player and self.filled:
                panel(painter, rect, 9, QColor(self._player[1]))
                ink = theme.ink_on(QColor(self._player[1]))
            right = rect.right() - 5 * self.filled
            for index, name in reversed(
                list(enumerate(self._steps if self._player and self.step is not None else ()))
            ):
                width = text_width(name, small) + 20
                pill, lit = QRectF(right - width, 6, width, 24), index == self.step
                panel(painter, pill, 12, colours.accent if lit else colours.raised)
                write(
                    painter, pill, name, small, colours.on_accent if lit else colours.muted, CENTRE
                )
                right -= width + 4
            left = 40 if self._player else 2
            if self._player:
                badge(painter, QPointF(17, 18), 28, *self._player)
            room = QRectF(left, 0, right - left - 6, rect.height())
            fonts = [theme.font(size, bold=True) for size in (18, 16, 14)]
            fitting = (font for font in fonts if text_width(self.sentence, font) <= room.width())
            write(painter, room, self.sentence, next(fitting, fonts[-1]), ink)
