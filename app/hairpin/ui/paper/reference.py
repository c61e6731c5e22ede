"""A kit's reference page: its passages in two columns, and how plain dice stand in."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from hairpin.api import Die, Id, Passage, View
from hairpin.engine.plugins import AnyRuleset
from hairpin.ui.board.painter import paint_die
from hairpin.ui.common.names import credit
from hairpin.ui.paper.booklet import Booklet
from hairpin.words import _

_GUTTER = 6.0
_DIE_ROW = 11.0


def write_reference(
    booklet: Booklet,
    ruleset: AnyRuleset,
    passages: Sequence[Passage],
    dice: Sequence[Die[Id]],
    view: View[Any],
) -> None:
    """The type is as large as lets it all fit on the page."""
    booklet.heading(_("{game}: quick reference").format(game=ruleset.title), 7)
    special = [die for die in dice if list(die.faces) != list(range(1, len(die.faces) + 1))]
    room, width = booklet.room, (booklet.room.width() - _GUTTER) / 2
    bottom = room.bottom() - 8 - (len(special) * _DIE_ROW + 14 if special else 0)
    for tenths in range(40, 14, -1):
        size = tenths / 10
        heights = [
            _passage(booklet, each, QRectF(0, 0, width, 0), size, False) for each in passages
        ]
        split = min(range(len(heights) + 1), key=lambda n: max(sum(heights[:n]), sum(heights[n:])))
        tallest = max(sum(heights[:split]), sum(heights[split:]))
        if booklet.top + tallest <= bottom:
            break
    for left, column in ((room.left(), passages[:split]), (room.right() - width, passages[split:])):
        place = QRectF(left, booklet.top, width, 0)
        for each in column:
            place.translate(0, _passage(booklet, each, place, size, True))
    booklet.top += tallest + 2
    if special:
        _plain_dice(booklet, special, view)
    booklet.write(credit(ruleset), QRectF(room.left(), room.bottom() - 4, room.width(), 4), 2.6)


def _passage(booklet: Booklet, passage: Passage, place: QRectF, size: float, inked: bool) -> float:
    """Its height. Unless it is `inked`, it is only measured."""

    def write(text: str, box: QRectF, type_size: float, bold: bool = False) -> float:
        if inked:
            booklet.write(text, box, type_size, bold=bold)
        return booklet.height_of(text, box.width(), type_size, bold)

    height = write(passage.heading, place, size * 1.2, bold=True) + size / 5
    height += write(passage.text, place.translated(0, height), size)
    shares = [max(map(len, column)) ** 0.7 + 1.5 for column in zip(*passage.table, strict=True)]
    for number, row in enumerate(passage.table):
        cell, tallest = place.translated(0, height + size / 5), 0.0
        for text, share in zip(row, shares, strict=True):
            cell.setWidth(place.width() * share / sum(shares))
            tallest = max(tallest, write(text, cell.adjusted(0, 0, -1, 0), size * 0.9, number == 0))
            cell.translate(cell.width(), 0)
        height += tallest + size * 0.4
        if inked:
            line = QRectF(place.left(), place.top() + height, place.width(), 0.12)
            booklet.painter.fillRect(line, QColor("#b3bbc8"))
    return height + size


def _plain_dice(booklet: Booklet, dice: Sequence[Die[Id]], view: View[Any]) -> None:
    room = booklet.room
    heading = _("With plain dice: each side is shown after the number that stands for it")
    booklet.top += (
        booklet.write(heading, QRectF(room.left(), booklet.top, room.width(), 6), 3.8, bold=True)
        + 2
    )
    for die in dice:
        booklet.write(view.die_name(die), QRectF(room.left(), booklet.top + 1.5, 27, 8), 3)
        pitch = (room.width() - 28) / max(len(die.faces), 6)
        for number, value in enumerate(die.faces):
            face, left = view.face(die, value, 0), room.left() + 28 + number * pitch
            booklet.write(str(number + 1), QRectF(left, booklet.top + 1.6, 5, 5), 3, bold=True)
            paint_die(booklet.painter, face, QPointF(left + 6.2, booklet.top + 3.5), 6.4)
            if not face.name.isdigit() and pitch > 20:
                size = min(2.3, 22 / max(map(len, face.name.split())))
                booklet.write(
                    face.name, QRectF(left + 10.2, booklet.top + 0.6, pitch - 10.5, 8), size
                )
        booklet.top += _DIE_ROW
