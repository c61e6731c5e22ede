"""Each player's dashboard, beside the board."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QActionGroup, QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from hairpin.api import Dashboard
from hairpin.engine.play.setup import Driver, Seat, driver_name, drivers_on_offer
from hairpin.host.messages.updates import Allowed
from hairpin.ui.common import theme
from hairpin.ui.common.drawing import (
    CENTRE,
    RIGHT,
    badge,
    painting,
    panel,
    room_in,
    text_width,
    write,
)
from hairpin.ui.common.names import ordinal
from hairpin.ui.table.side.gauges import Gauges
from hairpin.words import _

_MARGIN = 11
_NARROWEST = 290


class DashboardCard(QWidget):
    """`reseated` carries the seat's number, and the seat as it is to be from now on.

    `tapped` carries the number, the gauge if there is one, and the place on the screen.
    """

    reseated = Signal(int, Seat)
    retired = Signal(int)
    tapped = Signal(int, object, QPoint)

    def __init__(self, index: int, seat: Seat) -> None:
        super().__init__()
        self.dashboard = Dashboard(index, ())
        self.gauges = Gauges()
        self.place: int | None = None
        self._zoom = 1.0
        self.active = False
        self.driver = QPushButton(self)
        self.driver.setProperty("role", "flat")
        self.driver.setFont(theme.font(12))
        self.driver.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.driver.setAutoDefault(True)
        self.driver.setCursor(Qt.CursorShape.PointingHandCursor)
        self.menu = QMenu(self)
        self.driver.setMenu(self.menu)
        self._drivers = QActionGroup(self)
        for driver in Driver:
            action = self._drivers.addAction(driver_name(driver))
            action.setCheckable(True)
            action.triggered.connect(partial(self._hand_over, driver))
            self.menu.addAction(action)
        self.menu.addSeparator()
        self.guided = self.menu.addAction(_("Guided"))
        self.guided.setCheckable(True)
        self.guided.triggered.connect(self._switch_guidance)
        self.real_dice = self.menu.addAction(_("Real dice"))
        self.real_dice.setCheckable(True)
        self.real_dice.triggered.connect(self._switch_dice)
        self.menu.addSeparator()
        self.counters = self.menu.addAction(_("Counters…"))
        self.counters.triggered.connect(
            lambda: self.tapped.emit(index, None, self.mapToGlobal(self.rect().center()))
        )
        self.retire = self.menu.addAction(_("Retire"))
        self.retire.triggered.connect(lambda: self.retired.emit(index))
        self.gauges.tapped.connect(partial(self.tapped.emit, index))
        self._has_a_light_hand = False
        self._column = QVBoxLayout(self)
        self._column.addWidget(self.gauges)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.show_seat(seat)
        self.enlarge(1)

    @property
    def natural_height(self) -> int:
        return self.gauges.natural_height + 39

    @property
    def natural_width(self) -> float:
        return max(self.gauges.natural_width + 2 * _MARGIN, _NARROWEST)

    def enlarge(self, zoom: float) -> None:
        self._zoom = zoom
        margins = (_MARGIN - 2, 34, _MARGIN - 2, 5)
        self._column.setContentsMargins(*(round(margin * zoom) for margin in margins))
        self.gauges.enlarge(zoom)
        self.driver.setFont(theme.font(round(12 * min(max(zoom, 1), 1.5))))
        self._place_button()

    def allow(self, allowed: Allowed) -> None:
        self.driver.setEnabled(allowed.reseat)
        self.counters.setVisible(allowed.referee)
        self.retire.setVisible(allowed.retire)
        if allowed.light_hand != self._has_a_light_hand:
            self._has_a_light_hand = allowed.light_hand
            self.show_seat(self.seat)

    @property
    def _has_a_say(self) -> bool:
        return self._has_a_light_hand and self.seat.driver is Driver.PERSON

    def show_seat(self, seat: Seat) -> None:
        self.seat = seat
        self.guided.setChecked(seat.guided)
        self.guided.setVisible(self._has_a_say)
        self.real_dice.setVisible(seat.guided or not self._has_a_say)
        for driver, action in zip(Driver, self._drivers.actions(), strict=True):
            action.setChecked(driver is seat.driver)
            action.setVisible(driver in drivers_on_offer(seat.driver))
        self.real_dice.setChecked(seat.real_dice)
        self.driver.setAccessibleName(_("Who plays for {name}").format(name=seat.name))
        self.setAccessibleName(seat.name)
        self._place_button()

    def show_dashboard(self, dashboard: Dashboard, place: int | None) -> None:
        if (dashboard, place) == (self.dashboard, self.place) and self.accessibleDescription():
            return
        if (dashboard.status, place) != (self.dashboard.status, self.place):
            self.dashboard, self.place = dashboard, place
            self._place_button()
        self.dashboard = dashboard
        self.gauges.show_rows(dashboard.rows)
        gauges = (gauge.spoken for row in dashboard.rows for gauge in row)
        spoken = (ordinal(place) if place else "", dashboard.status, *gauges)
        self.setAccessibleDescription(". ".join(filter(None, spoken)))

    def light(self, active: bool) -> None:
        if active != self.active:
            self.active = active
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_button()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.tapped.emit(self.dashboard.seat, None, event.globalPosition().toPoint())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, rect = theme.colours(), room_in(self, self._zoom)
        with painting(self, self._zoom) as painter:
            border = QColor(self.seat.colour) if self.active else None
            panel(painter, rect, 11, colours.panel, border, 2.5)
            badge(painter, QPointF(_MARGIN + 11, 20), 23, self.dashboard.seat, self.seat.colour)
            bold = theme.font(15, bold=True)
            line = QRectF(_MARGIN + 30, 8, rect.width() - 2 * _MARGIN - 30, 24)
            if self.place:
                write(painter, line, ordinal(self.place), bold, colours.muted, RIGHT)
            line.setRight(self.driver.x() / self._zoom)
            if status := self.dashboard.status:
                self._paint_status(painter, line, status)
            write(painter, line, self.seat.name, bold, colours.text)

    def _paint_status(self, painter: QPainter, line: QRectF, status: str) -> None:
        """Paint the status at the line's end, and shorten the line."""
        colours, font = theme.colours(), theme.font(12, bold=True)
        width = min(text_width(status, font) + 12, line.width() * 0.65)
        pill = QRectF(line.right() - width, line.top() + 3, width, 18)
        panel(painter, pill, 9, colours.accent)
        write(painter, pill.adjusted(4, 0, -4, 0), status, font, colours.on_accent, CENTRE)
        line.setRight(pill.left() - 4)

    def _place_button(self) -> None:
        seat, status = self.seat, self.dashboard.status
        by_hand = seat.real_dice and seat.driver is Driver.PERSON
        how = _("Real dice") if by_hand else driver_name(seat.driver)
        if self._has_a_say:
            how = _("Guided") if seat.guided else driver_name(seat.driver)
        self.driver.setText(f"{how} ▾")
        right = self.width() - round((40 if self.place else 4) * self._zoom)
        wanted = _MARGIN + 30 + text_width(seat.name, theme.font(15, bold=True))
        wanted += text_width(status, theme.font(12, bold=True)) + 16
        if status and wanted * self._zoom > right - self.driver.sizeHint().width():
            self.driver.setText("▾")  # The name and the status matter more.
        self.driver.adjustSize()
        middle = round(20 * self._zoom)
        self.driver.move(right - self.driver.width(), middle - self.driver.height() // 2)
        self.update()

    def _hand_over(self, driver: Driver) -> None:
        self.reseated.emit(self.dashboard.seat, self.seat.driven_by(driver))

    def _switch_dice(self, real: bool) -> None:
        self.reseated.emit(self.dashboard.seat, self.seat.with_real_dice(real))

    def _switch_guidance(self, guided: bool) -> None:
        """Someone who has been rolling their own dice goes on with them."""
        how = {"guided": guided, "real_dice": guided or self.seat.real_dice}
        self.reseated.emit(self.dashboard.seat, self.seat.model_copy(update=how))
