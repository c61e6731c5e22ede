"""All the dashboards together: in a column beside the board, or filling the screen."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from hairpin.host.messages.updates import Frame
from hairpin.ui.table.side.dashboards import DashboardCard

_GAP = 6


class Dashboards(QScrollArea):
    """It scrolls to the active one if they do not all fit. A seat yet to join has none."""

    def __init__(self, cards: Sequence[DashboardCard]) -> None:
        super().__init__()
        self.cards, self._joined, self._content = cards, len(cards), QWidget()
        self.setWidget(self._content)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_frame(self, frame: Frame, *, with_places: bool) -> None:
        for dashboard in frame.dashboards:
            seat, card = dashboard.seat, self.cards[dashboard.seat]
            if card.seat != frame.seats[seat]:
                card.show_seat(frame.seats[seat])
            card.show_dashboard(dashboard, frame.places[seat] if with_places else None)
            card.allow(frame.allowed)
        if self._joined != len(frame.places):
            self._joined = len(frame.places)
            for seat, card in enumerate(self.cards):
                card.setVisible(seat < self._joined)
        self.light(frame.active)

    def light(self, active: int | None) -> None:
        for seat, card in enumerate(self.cards):
            card.light(seat == active)
        self._arrange()
        if active is not None:
            self.ensureWidgetVisible(self.cards[active], 0, 0)

    def _arrange(self) -> None:
        raise NotImplementedError


class DashboardRack(Dashboards):
    def __init__(self, cards: Sequence[DashboardCard]) -> None:
        super().__init__(cards)
        self._height = 0
        column = QVBoxLayout(self._content)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(_GAP)
        for card in cards:
            column.addWidget(card)
        self.setWidgetResizable(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(0, sum(card.sizeHint().height() + _GAP for card in self.cards) - _GAP)

    def _arrange(self) -> None:
        if (height := self.sizeHint().height()) != self._height:
            self._height = height
            self.updateGeometry()


class DashboardWall(Dashboards):
    """A grid, as large as will fit. It scrolls before its type gets any smaller than the rack's."""

    def __init__(self, cards: Sequence[DashboardCard]) -> None:
        super().__init__(cards)
        self.zoom = 1.0
        self._arranged: object = None
        for card in cards:
            card.setParent(self._content)

    def zoom_in(self, room: QSize) -> float:
        """How large the dashboards would be with so much room, were they not to scroll."""
        return max(self._zoom_with(columns, room) for columns in range(1, self._joined + 1))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _heights(self, columns: int) -> list[int]:
        cards = self.cards[: self._joined]
        rows = (cards[start : start + columns] for start in range(0, len(cards), columns))
        return [max(card.natural_height for card in row) for row in rows]

    @property
    def _widest(self) -> float:
        return max(card.natural_width for card in self.cards[: self._joined])

    def _zoom_with(self, columns: int, room: QSize) -> float:
        across = (room.width() - _GAP * (columns - 1)) / columns / self._widest
        rows = ceil(self._joined / columns)
        return min(across, (room.height() - _GAP * (rows - 1)) / sum(self._heights(columns)))

    def _arrange(self) -> None:
        room = self.maximumViewportSize()
        columns = max(range(1, self._joined + 1), key=lambda each: self._zoom_with(each, room))
        if (zoom := self._zoom_with(columns, room)) < 1:
            room.setWidth(room.width() - self.verticalScrollBar().sizeHint().width())
            zoom, columns = 1, min(max(int(room.width() / (self._widest * 0.9)), 1), self._joined)
        heights = [int(height * zoom) for height in self._heights(columns)]
        spare = max(room.height() - sum(heights) - _GAP * (len(heights) - 1), 0) // len(heights)
        if (arranged := (room, zoom, columns, heights, self._joined)) == self._arranged:
            return
        self._arranged, self.zoom, top = arranged, zoom, 0
        width = max((room.width() + _GAP) // columns - _GAP, 1)
        for row, height in enumerate(heights):
            for column, card in enumerate(self.cards[row * columns : (row + 1) * columns]):
                card.enlarge(zoom)
                card.setFixedSize(width, height + spare)
                card.move(column * (width + _GAP), top)
            top += height + spare + _GAP
        self._content.resize(room.width(), top - _GAP)
