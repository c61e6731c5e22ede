"""A table to read, whose cells are worded only as they come into view."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSignalBlocker,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from hairpin.ui.common import theme
from hairpin.ui.common.drawing import CENTRE, LEFT, panel, text_width, write
from hairpin.ui.common.names import ordinal
from hairpin.ui.common.widgets import CONFIRM_KEYS, as_tip
from hairpin.words import isolated

_T = TypeVar("_T")
_Index: TypeAlias = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_PLACE = 34
"""The width of a place. It is no disc, since a disc holds a player's number."""


class Column(NamedTuple):
    """With no `width`, it takes the room that is left."""

    title: str
    width: int = 0
    align: Qt.AlignmentFlag = LEFT
    tip: str = ""


class Chip(NamedTuple):
    """A name, after its place in the player's colour, or 0 for none. A team follows if it fits."""

    place: int
    colour: str
    name: str
    team: str = ""

    @property
    def with_team(self) -> str:
        return f"{isolated(self.name)} · {isolated(self.team)}" if self.team else self.name


class Cell(NamedTuple):
    text: str = ""
    bold: bool = False
    faint: bool = False
    chips: Sequence[Chip] = ()
    tip: str = ""

    @property
    def words(self) -> str:
        return self.text or ", ".join(
            f"{chip.place}. {chip.with_team}" if chip.place else chip.name for chip in self.chips
        )


class Sheet(QTableView, Generic[_T]):
    """`moved` says that another row is picked, and `opened` that it was asked for."""

    moved = Signal()
    opened = Signal()
    typed = Signal(str)

    def __init__(self, name: str, *, picks: bool = True, text_size: int = 14) -> None:
        super().__init__()
        self.rows: Sequence[_T] = ()
        self.text_size = text_size
        self._cells = _Cells()
        self.setModel(self._cells)
        self.setItemDelegate(_Painter(self))
        self.setAccessibleName(name)
        self.setProperty("role", "sheet")
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        modes = self.SelectionMode
        self.setSelectionMode(modes.SingleSelection if picks else modes.NoSelection)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(round(text_size * 2.3))
        self.horizontalHeader().setSectionsClickable(False)
        self.selectionModel().currentRowChanged.connect(self.moved)
        self.doubleClicked.connect(self.opened)

    @property
    def picked(self) -> _T | None:
        row = self.currentIndex().row()
        return self.rows[row] if 0 <= row < len(self.rows) else None

    def cells_of(self, row: int) -> Sequence[Cell]:
        return self._cells.of(row)

    def show_rows(
        self,
        columns: Sequence[Column],
        rows: Sequence[_T],
        cells: Callable[[_T], Sequence[Cell]],
        pick: Callable[[_T], bool] = lambda _row: True,
    ) -> None:
        """It stays scrolled as it was, unless another row is picked."""
        before, scrolled = self.currentIndex().row(), self.verticalScrollBar().value()
        self.rows, header = rows, self.horizontalHeader()
        self._cells.fill(columns, len(rows), lru_cache(256)(lambda row: cells(rows[row])))
        for index, column in enumerate(columns):
            mode = QHeaderView.ResizeMode.Fixed if column.width else QHeaderView.ResizeMode.Stretch
            header.setSectionResizeMode(index, mode)
            header.resizeSection(index, max(column.width, header.sectionSizeHint(index)))
        with QSignalBlocker(self):
            self.selectRow(row := next((at for at, each in enumerate(rows) if pick(each)), 0))
        if row == before:
            self.verticalScrollBar().setValue(scrolled)
        self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in CONFIRM_KEYS and self.rows:
            self.opened.emit()
        elif event.text().isalnum():
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)


class _Cells(QAbstractTableModel):
    def __init__(self) -> None:
        super().__init__()
        self.fill((), 0, lambda _row: ())

    def fill(
        self, columns: Sequence[Column], count: int, of: Callable[[int], Sequence[Cell]]
    ) -> None:
        self.beginResetModel()
        self.columns, self._count, self.of = columns, count, of
        self.endResetModel()

    def rowCount(self, parent: _Index | None = None) -> int:
        return self._count

    def columnCount(self, parent: _Index | None = None) -> int:
        return len(self.columns)

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        if role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        cell = self.of(index.row())[index.column()]
        return cell.words if role == _Role.DisplayRole else as_tip(cell.tip or cell.words)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation is Qt.Orientation.Vertical or section >= len(self.columns):
            return None
        column = self.columns[section]
        roles: dict[int, object] = {
            _Role.DisplayRole: column.title,
            _Role.ToolTipRole: as_tip(column.tip),
            _Role.TextAlignmentRole: column.align | Qt.AlignmentFlag.AlignVCenter,
        }
        return roles.get(role)


class _Painter(QStyledItemDelegate):
    def __init__(self, sheet: Sheet[Any]) -> None:
        super().__init__(sheet)
        self._sheet = sheet

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        model, colours = index.model(), theme.colours()
        assert isinstance(model, _Cells)
        cell, room = model.of(index.row())[index.column()], QRectF(option.rect)
        ink = colours.muted if cell.faint else colours.text
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(room, colours.accent)
            ink = colours.on_accent
        elif index.row() % 2 == 0:
            painter.fillRect(room, colours.raised)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        room.adjust(10, 0, -10, 0)
        font = theme.font(self._sheet.text_size, bold=cell.bold)
        write(painter, room, cell.text, font, ink, model.columns[index.column()].align)
        self._paint_chips(painter, room, cell.chips, ink)
        painter.restore()

    def _paint_chips(
        self, painter: QPainter, room: QRectF, chips: Sequence[Chip], ink: QColor
    ) -> None:
        """Where they do not all fit, the teams go first, and then the names at the back."""
        bold = theme.font(self._sheet.text_size, bold=True)
        has_room = sum(text_width(c.with_team, bold) + _PLACE + 18 for c in chips) <= room.width()
        for index, chip in enumerate(chips):
            name, fill = chip.with_team if has_room else chip.name, QColor(chip.colour)
            font = theme.font(self._sheet.text_size, bold=chip.place == 1)
            spare = room.width() - (_PLACE + 6) * (len(chips) - index)
            width = min(text_width(name, font), spare, spare if has_room or not chips[1:] else 160)
            plate = QRectF(room.left(), room.center().y() - 11, _PLACE, 22)
            panel(painter, plate, 5, fill, fill.darker(135), 1)
            small = theme.font(12, bold=True)
            write(
                painter,
                plate,
                ordinal(chip.place) if chip.place else "–",
                small,
                theme.ink_on(fill),
                CENTRE,
            )
            room.setLeft(plate.right() + 6)
            if width >= min(30, text_width(name, font)):
                write(
                    painter, QRectF(room.left(), room.top(), width, room.height()), name, font, ink
                )
                room.setLeft(room.left() + min(width + 12, spare))
