"""How a button with a picture shares its room between the picture, its name and its small print."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from hairpin.host.messages.updates import Offered
from hairpin.ui.board.painter import paint_figures
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import CENTRE, LEFT, fitting, placed, text_width, wrap, write

_PICTURE = 40
_BADGE = 17
"""In less room the picture is this small, and gives way to a long name."""
_LINE = 13.5
_WIDE = 175
"""A button of this width has room for a whole picture beside its words."""
_TALL = 120
"""One of this height has room for it above them."""


class Tile(NamedTuple):
    """Where everything goes. A `stacked` tile is a narrow one, with its picture on top."""

    picture: QRectF
    title: QRectF
    below: QRectF
    lines: list[str]
    stacked: bool = False

    @classmethod
    def laid_out(cls, rect: QRectF, small_print: str, *, stacked: bool) -> "Tile":
        width, height = rect.width(), rect.height()
        if stacked:
            side = height - 34
            picture = QRectF((width - side) / 2, 3, side, side)
            title = QRectF(2, picture.bottom(), width - 4, _LINE)
            return cls(picture, title, title.translated(0, _LINE), [small_print], stacked)
        if width < _WIDE and height >= _TALL:
            picture, title = QRectF(7, 9, _PICTURE, _PICTURE), QRectF(7, 54, width - 11, 17)
            lines = _lines(small_print, title.width(), int((height - 73) / _LINE))
            return cls(picture, title, QRectF(7, title.bottom(), title.width(), _LINE), lines)
        side = min(height - 14, width / 4, 72) if width >= _WIDE else 0
        left = side + 14 if side else 7
        lines = _lines(small_print, width - left - 4, int((height - 19) / _LINE))
        top = (height - 17 - _LINE * len(lines)) / 2
        picture = QRectF(6, top, _BADGE, _BADGE)
        if side:
            picture = QRectF(7, (height - side) / 2, side, side)
        title = QRectF(QPointF(max(left, picture.right() + 4), top), QPointF(width - 14, top + 17))
        return cls(picture, title, QRectF(left, top + 17, width - left - 4, _LINE), lines)

    @property
    def is_cut(self) -> bool:
        return any(text_width(line, theme.font(12)) > self.below.width() for line in self.lines)

    def paint(self, painter: QPainter, offer: Offered, ink: QColor, small_ink: QColor) -> None:
        label, title, align = offer.label, self.title, CENTRE if self.stacked else LEFT
        is_too_long = text_width(label, theme.font(12, bold=True)) > title.width()
        if is_too_long and self.picture.width() == _BADGE:
            title = title.adjusted(self.below.left() - title.left(), 0, 0, 0)
        else:
            with placed(painter, self.picture.center(), self.picture.width() / _PICTURE):
                painter.setOpacity(0.3 if offer.refusal else 1)
                paint_figures(painter, offer.picture)
        font = fitting(label, title.width(), 12 if self.stacked else 15, 12)
        if self.stacked and text_width(label, font) > title.width():
            label = label.split()[0]  # The picture says the rest, as of "Hairpin left".
        write(painter, title, label, font, ink, align)
        for index, line in enumerate(self.lines):
            row = self.below.translated(0, index * _LINE)
            write(painter, row, line, theme.font(12), small_ink, align)


def _lines(text: str, width: float, most: int) -> list[str]:
    """A line for each fact, if there is room."""
    font = theme.font(12)
    apart = [line for fact in text.split(" · ") if fact for line in wrap(fact, font, width, most)]
    return apart if len(apart) <= most else wrap(text, font, width, most)
