"""Each player's dashboard, beside the board."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QActionGroup, QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from hairpin.api import Dashboard
from hairpin.api.words import _
from hairpin.engine.setup import Driver, Seat
from hairpin.ui import theme
from hairpin.ui.drawing import CENTRE, RIGHT, badge, painting, panel, text_width, write
from hairpin.ui.names import driver_name, ordinal
from hairpin.ui.table.gauges import Gauges

_MARGIN = 11


class DashboardCard(QWidget):
    """`handed_over` carries the seat, and who is to drive it from now on."""

    handed_over = Signal(int, object)

    def __init__(self, index: int, seat: Seat) -> None:
        super().__init__()
        self.dashboard = Dashboard(index, ())
        self.gauges = Gauges()
        self.place = 1
        self.active = False
        self.driver = QPushButton(self)
        self.driver.setProperty("role", "flat")
        self.driver.setFont(theme.font(12))
        self.driver.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.driver.setCursor(Qt.CursorShape.PointingHandCursor)
        self.menu = QMenu(self)
        self.driver.setMenu(self.menu)
        self._drivers = QActionGroup(self)
        for driver in Driver:
            action = self._drivers.addAction(driver_name(driver))
            action.setCheckable(True)
            action.triggered.connect(partial(self._hand_over, driver))
            self.menu.addAction(action)
        column = QVBoxLayout(self)
        column.setContentsMargins(_MARGIN - 2, 34, _MARGIN - 2, 5)
        column.addWidget(self.gauges)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.show_seat(seat)

    def show_seat(self, seat: Seat) -> None:
        self.seat = seat
        self._drivers.actions()[list(Driver).index(seat.driver)].setChecked(True)
        self.driver.setText(f"{driver_name(seat.driver)} ▾")
        self.driver.setAccessibleName(_("Who plays for {name}").format(name=seat.name))
        self.setAccessibleName(seat.name)
        self._place_button()

    def show_dashboard(self, dashboard: Dashboard, place: int) -> None:
        if (dashboard, place) == (self.dashboard, self.place) and self.accessibleDescription():
            return
        self.dashboard, self.place = dashboard, place
        self.gauges.show_rows(dashboard.rows)
        gauges = (gauge.spoken for row in dashboard.rows for gauge in row)
        spoken = (ordinal(place), dashboard.status, *gauges)
        self.setAccessibleDescription(". ".join(filter(None, spoken)))
        self.update()

    def light(self, active: bool) -> None:
        if active != self.active:
            self.active = active
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_button()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme.colours(), QRectF(self.rect())
        with painting(self) as painter:
            border = QColor(self.seat.colour) if self.active else None
            panel(painter, rect, 11, colours.panel, border, 2.5)
            badge(painter, QPointF(_MARGIN + 11, 20), 23, self.dashboard.seat, self.seat.colour)
            bold = theme.font(15, bold=True)
            line = QRectF(_MARGIN + 30, 8, rect.width() - 2 * _MARGIN - 30, 24)
            write(painter, line, ordinal(self.place), bold, colours.muted, RIGHT)
            line.setRight(self.driver.x())
            if status := self.dashboard.status:
                self._paint_status(painter, line, status)
            write(painter, line, self.seat.name, bold, colours.text)

    def _paint_status(self, painter: QPainter, line: QRectF, status: str) -> None:
        """Paint the status at the line's end, and shorten the line."""
        colours, font = theme.colours(), theme.font(11, bold=True)
        width = min(text_width(status, font) + 12, line.width() * 0.65)
        pill = QRectF(line.right() - width, line.top() + 3, width, 18)
        panel(painter, pill, 9, colours.accent)
        write(painter, pill.adjusted(4, 0, -4, 0), status, font, colours.on_accent, CENTRE)
        line.setRight(pill.left() - 4)

    def _place_button(self) -> None:
        self.driver.adjustSize()
        self.driver.move(self.width() - self.driver.width() - 40, 20 - self.driver.height() // 2)
        self.update()

    def _hand_over(self, driver: Driver) -> None:
        self.handed_over.emit(self.dashboard.seat, driver)


class DashboardRack(QScrollArea):
    """The dashboards in a column, which scrolls to the active one if they do not all fit."""

    def __init__(self, cards: Sequence[DashboardCard]) -> None:
        super().__init__()
        self._cards, self._column = cards, QWidget()
        column = QVBoxLayout(self._column)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        for card in cards:
            column.addWidget(card)
        self.setWidget(self._column)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(0, sum(card.sizeHint().height() + 6 for card in self._cards) - 6)

    def light(self, active: int | None) -> None:
        for seat, card in enumerate(self._cards):
            card.light(seat == active)
        self.updateGeometry()
        if active is not None:
            self.ensureWidgetVisible(self._cards[active], 0, 0)
