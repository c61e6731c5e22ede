"""A ruleset's print-and-play kit as a PDF, at full size, with a ruler on every page."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import chain, product
from math import ceil
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QMenu, QWidget

from hairpin.api import Options, Player, Rect, Scene, Sheet
from hairpin.engine.errors import HairpinError, brief, refusing
from hairpin.engine.play.setup import Driver, Seat
from hairpin.engine.plugins import AnyRuleset, gives
from hairpin.ui.board.painter import paint_scene
from hairpin.ui.common import dialogs
from hairpin.ui.common.drawing import placed
from hairpin.ui.paper.booklet import Booklet, Paper
from hairpin.ui.paper.reference import write_reference
from hairpin.words import _

_GAP = 3.0
_OVERLAP = 8.0


def has_a_kit(ruleset: AnyRuleset) -> bool:
    return gives(ruleset, "kit")


def kit_pdf(
    ruleset: AnyRuleset, options: Options, paper: Paper, seats: Collection[int] = ()
) -> bytes:
    """It has pieces for as many players as the game takes, but teams only for `seats`, if given."""
    everyone = Seat.row([Driver.PERSON] * ruleset.players[-1])
    players = [Player(seat.name, seat.colour) for seat in everyone]
    with refusing():
        kit = ruleset.kit(options, players)
    if kit is None:
        raise HairpinError(_("{game} has nothing to print").format(game=ruleset.title))
    with Booklet(ruleset.title, paper, ruler=True) as booklet:
        write_reference(
            booklet, ruleset, kit.reference, ruleset.dice(options), ruleset.view(options, players)
        )
        for sheet in kit.sheets:
            _print_sheet(booklet, sheet, seats)
    return booklet.data


def ask_to_print(
    parent: QWidget,
    ruleset: AnyRuleset,
    options: Options,
    tell: Callable[[str], object],
    seats: Collection[int] = (),
) -> None:
    def ask_where(paper: Paper) -> None:
        usual, types = Path(f"{ruleset.id}-{paper}.pdf"), dialogs.file_types("PDF", ".pdf")
        dialogs.ask_to_export(
            parent, usual, types, lambda _path: kit_pdf(ruleset, options, paper, seats), tell
        )

    menu, focused = QMenu(parent), parent.focusWidget() or parent
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for paper, name in {Paper.A4: _("PDF on A4…"), Paper.LETTER: _("PDF on Letter…")}.items():
        action = menu.addAction(name, partial(ask_where, paper))
        if paper is Paper.usual():
            menu.setActiveAction(action)
    menu.popup(focused.mapToGlobal(focused.rect().bottomLeft()))


def _items(sheet: Sheet, seats: Collection[int]) -> list[Scene]:
    sets: list[list[Scene]] = []
    for seat, own in enumerate(sheet.by_seat):
        if (not seats or seat in seats) and list(own) not in sets:
            sets.append(list(own))
    return [*sheet.items, *chain(*sets)]


def _print_sheet(booklet: Booklet, sheet: Sheet, seats: Collection[int]) -> None:
    def turn_the_page(remark: str = "") -> None:
        booklet.new_page()
        room = booklet.room
        booklet.write(
            brief(f"{sheet.title} {remark}", 80),
            QRectF(room.left(), room.top(), room.width(), 6),
            4,
            bold=True,
        )
        booklet.write(
            brief(sheet.note, 260), QRectF(room.left(), room.top() + 5.5, room.width(), 7), 2.6
        )
        booklet.top = bed.top()

    bed = booklet.room.adjusted(0, 13, 0, 0)
    left, row_height, fresh = bed.left(), 0.0, True
    for item in _items(sheet, seats):
        size = QSizeF(item.bounds.width, item.bounds.height)
        turned = size.width() > bed.width() and _pages(size.transposed(), bed) < _pages(size, bed)
        size = size.transposed() if turned else size
        if _pages(size, bed) > 1:
            _tile(booklet, item, size, bed, turned, turn_the_page)
            fresh = True
            continue
        if left + size.width() > bed.right() + 0.01:
            left, booklet.top, row_height = bed.left(), booklet.top + row_height + _GAP, 0
        if fresh or booklet.top + size.height() > bed.bottom() + 0.01:
            turn_the_page()
            left, row_height, fresh = bed.left(), 0, False
        _paint(booklet.painter, item, QRectF(QPointF(left, booklet.top), size), turned)
        left, row_height = left + size.width() + _GAP, max(row_height, size.height())


def _spans(length: float, room: float) -> int:
    return max(ceil((length - _OVERLAP) / (room - _OVERLAP) - 1e-6), 1)


def _pages(size: QSizeF, bed: QRectF) -> int:
    return _spans(size.width(), bed.width()) * _spans(size.height(), bed.height())


def _tile(
    booklet: Booklet,
    item: Scene,
    size: QSizeF,
    bed: QRectF,
    turned: bool,
    turn_the_page: Callable[[str], None],
) -> None:
    """Each page repeats a strip of its neighbours, up to a dashed line on which they are laid."""
    columns, rows = _spans(size.width(), bed.width()), _spans(size.height(), bed.height())
    painter, stride = booklet.painter, bed.size() - QSizeF(_OVERLAP, _OVERLAP)
    remark = _("(row {row} of {rows}, column {column} of {columns})")
    for row, column in product(range(rows), range(columns)):
        turn_the_page(remark.format(row=row + 1, rows=rows, column=column + 1, columns=columns))
        corner = bed.topLeft() - QPointF(column * stride.width(), row * stride.height())
        whole = QRectF(corner, size)
        painter.save()
        painter.setClipRect(bed)
        _paint(painter, item, whole, turned)
        painter.setClipRect(whole.intersected(bed))
        painter.setPen(QPen(QColor("#16181d"), 0.25, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        right = -_OVERLAP if column < columns - 1 else 1
        bottom = -_OVERLAP if row < rows - 1 else 1
        painter.drawRect(bed.adjusted(-1, -1, right, bottom))
        painter.restore()


def _paint(painter: QPainter, item: Scene, place: QRectF, turned: bool) -> None:
    target = QRectF(*Rect.centred(item.bounds.width, item.bounds.height))
    with placed(painter, place.center(), angle=90 * turned):
        paint_scene(painter, item, target)
