"""The strokes that the painted widgets share: panels, plain text and players' badges."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPaintDevice, QPainter, QPen

from hairpin.ui.common import theme
from hairpin.words import isolated

LEFT = Qt.AlignmentFlag.AlignLeft
CENTRE = Qt.AlignmentFlag.AlignHCenter
RIGHT = Qt.AlignmentFlag.AlignRight
_ONE_LINE = Qt.AlignmentFlag.AlignVCenter.value | Qt.TextFlag.TextDontClip.value


@contextmanager
def painting(device: QPaintDevice, zoom: float = 1) -> Iterator[QPainter]:
    painter = QPainter(device)
    painter.scale(zoom, zoom)
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    try:
        yield painter
    finally:
        painter.end()


def room_in(device: QPaintDevice, zoom: float) -> QRectF:
    """The room that a painter with this zoom has."""
    return QRectF(0, 0, device.width() / zoom, device.height() / zoom)


@contextmanager
def placed(painter: QPainter, at: QPointF, scale: float = 1, angle: float = 0) -> Iterator[None]:
    """Paint around another origin for a while."""
    painter.save()
    painter.translate(at)
    painter.rotate(angle)
    painter.scale(scale, scale)
    try:
        yield
    finally:
        painter.restore()


def panel(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: QColor | None,
    border: QColor | None = None,
    width: float = 2,
) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else fill)
    painter.setPen(Qt.PenStyle.NoPen if border is None else QPen(border, width))
    inset = 0 if border is None else width / 2
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius)


@lru_cache(maxsize=8192)
def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def fitting(text: str, width: float, largest: int, smallest: int, *, bold: bool = True) -> QFont:
    fonts = [theme.font(size, bold=bold) for size in range(largest, smallest - 1, -1)]
    return next((font for font in fonts if text_width(text, font) <= width), fonts[-1])


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    colour: QColor,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line of plain text, elided to fit."""
    text = isolated(text)  # Qt lays a line out from the right if its first letter reads so.
    painter.setFont(font)
    painter.setPen(colour)
    if text_width(text, font) > rect.width() + 1:
        text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
    painter.drawText(rect, align.value | _ONE_LINE, text)


def wrap(text: str, font: QFont, width: float, most: int) -> list[str]:
    """The text as at most `most` lines, for `write`, which elides any that is too long."""
    lines: list[str] = []
    for word in text.split(" "):
        if lines and (len(lines) == most or text_width(f"{lines[-1]} {word}", font) <= width):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def write_lines(
    painter: QPainter, rect: QRectF, lines: list[str], font: QFont, colour: QColor
) -> None:
    """Lines that share the height of `rect`."""
    height = rect.height() / max(len(lines), 1)
    for index, line in enumerate(lines):
        row = QRectF(rect.left(), rect.top() + index * height, rect.width(), height)
        write(painter, row, line, font, colour)


def badge(painter: QPainter, middle: QPointF, size: float, seat: int, colour: str) -> None:
    """A player's colour with their number on it, so that nothing depends on colour alone."""
    rect = QRectF(middle.x() - size / 2, middle.y() - size / 2, size, size)
    fill = QColor(colour)
    panel(painter, rect, size / 2, fill, fill.darker(135), 1)
    number = theme.font(round(size * 0.56), bold=True)
    write(painter, rect, str(seat + 1), number, theme.ink_on(fill), CENTRE)
