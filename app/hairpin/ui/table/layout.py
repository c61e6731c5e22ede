"""All that lies on the table, arranged for a board on the screen or for one on a real table."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QStackedWidget, QVBoxLayout, QWidget

from hairpin.api import Piece, Point, Rect, Scene
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.host.messages.updates import Frame, Offered, Welcome
from hairpin.ui.board.canvas import Canvas
from hairpin.ui.board.minimap import Minimap
from hairpin.ui.table.footnote import Footnote
from hairpin.ui.table.panel.turn_panel import TurnPanel
from hairpin.ui.table.playback import Playback
from hairpin.ui.table.podium import Podium
from hairpin.ui.table.side.dashboards import DashboardCard
from hairpin.ui.table.side.log_view import LogView
from hairpin.ui.table.side.order_strip import OrderStrip
from hairpin.ui.table.side.racks import DashboardRack, DashboardWall
from hairpin.ui.table.side.referee_form import RefereeForm
from hairpin.ui.table.side.tabs import SideTabs
from hairpin.words import _

_SIDE_SHARES = (0.36, 0.3, 0.25, 0.2)
_LARGE = 1.3
"""The dashboards' zoom, against the table's, at which they need no more room."""
_STRIP = 130
"""The least height of the side column when it lies under the dashboards."""
_WORTH_MOVING = 1.1
"""How much larger that must make them, so that it does not move to and fro."""
_NO_LIMIT = 2**24 - 1


class TableLayout(QWidget):
    """It shows what it is given, and decides nothing.

    `refreshed` says that what it shows has changed; `enlarged`, that its `zoom` may have.
    """

    refreshed = Signal()
    enlarged = Signal()

    def __init__(self, welcome: Welcome, syllabus: Syllabus) -> None:
        super().__init__()
        colours = [seat.colour for seat in welcome.seats]
        self.welcome, self.syllabus = welcome, syllabus
        self.at_the_table = welcome.at_the_table
        self.playback = Playback(self)
        self.ground: tuple[Piece, ...] = ()
        self.shown: Frame | None = None
        self.canvas = Canvas(Scene(Rect(0, 0, 1, 1), "#000000", ()))
        self.panel = TurnPanel(welcome.steps, colours, tall=self.at_the_table)
        self.cards = [DashboardCard(index, seat) for index, seat in enumerate(welcome.seats)]
        self.log = LogView(colours, syllabus.articles)
        self.tabs = SideTabs(self.log, self.syllabus)
        self.referee_form = RefereeForm()
        self.footnote = Footnote()
        self.minimap = None if self.at_the_table else Minimap(self.canvas)
        self.order: OrderStrip | None = None
        self.podium: Podium | None = None
        self._rack = (DashboardWall if self.at_the_table else DashboardRack)(self.cards)
        self._stage, self._side = QStackedWidget(), QWidget()
        self.form: QWidget | None = None
        self._is_a_strip = False
        self._lay_out()
        self.panel.resized.connect(self._share_the_width)
        self.add_form(self.referee_form)
        self.tabs.book_opened.connect(self._make_room)

    def _lay_out(self) -> None:
        """From the top: bars, then the stage beside the side column, then the turn panel."""
        self._glance: QWidget = self._rack
        self.bars = QVBoxLayout()
        if self.at_the_table:
            self.order = OrderStrip(self.welcome.seats)
            self.bars.addWidget(self.order)
            self.canvas.setMinimumSize(100, 60)
            self.canvas.setEnabled(False)
            self._glance = QWidget()
            glance = QVBoxLayout(self._glance)
            glance.setContentsMargins(0, 0, 0, 0)
            glance.addWidget(self.canvas, 1)
            glance.addWidget(self.panel.tray, 1)
        self._stage.addWidget(self._rack if self.at_the_table else self.canvas)
        self._column = QVBoxLayout(self._side)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(6)
        self._column.addWidget(self._glance, 3 * self.at_the_table)
        self._column.addWidget(self.tabs, 4)
        self._grid = QGridLayout()
        self._grid.setSpacing(8)
        stage = QVBoxLayout()
        stage.setSpacing(4)
        stage.addWidget(self._stage, 1)
        if self.at_the_table:
            self._grid.addWidget(self.footnote, 2, 0, 1, 2)
            self._grid.setVerticalSpacing(6)
        else:
            stage.addWidget(self.footnote)
        if not (self.welcome.recaps or self.at_the_table):
            self.footnote.hide()
        self._grid.addLayout(stage, 0, 0)
        self._grid.setRowStretch(0, 1)
        self._grid.setColumnStretch(0, 1)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(10, 0, 10, 10)
        whole.setSpacing(8)
        whole.addLayout(self.bars)
        whole.addLayout(self._grid, 1)
        self._arrange(presenting=False)

    def present(self, presenting: bool) -> None:
        """For a projector: larger, with the piece in question spotlit."""
        self._arrange(presenting)
        if self.tabs.book_tab.isChecked():
            self._make_room(True)

    def _arrange(self, presenting: bool) -> None:
        self.presenting = presenting
        wide = presenting or self.at_the_table
        if not self._is_a_strip:
            self._grid.addWidget(self._side, 0, 1, 1 if wide else 4, 1)
        self._grid.addWidget(self.panel, 3, 0, 1, 2 if wide else 1)
        self.setContentsMargins(0, 10 * presenting, 0, 0)
        self.canvas.spotlit = presenting and not self.at_the_table
        self.canvas.update()
        self._enlarge()

    @property
    def zoom(self) -> float:
        large = self.presenting or self.at_the_table
        return max(min(self.width() / 980, self.height() / 530), 0.8) if large else 1

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._enlarge()

    def _enlarge(self) -> None:
        zoom, width = self.zoom, self.width()
        self.panel.enlarge(zoom)
        self.panel.tray.zoom = zoom
        self.tabs.book.enlarge(zoom)
        self.enlarged.emit()
        if self.order:
            self.order.enlarge(zoom)
            self.footnote.enlarge(min(zoom, 1.3))
            self._share_the_width()
            return
        side = round(width * 0.25) if self.presenting else min(round(width * 0.23), 380)
        self._side.setFixedWidth(max(side, 290))
        self.log.zoom = max(side / 290, 1) if self.presenting else 1
        for dashboard in self.cards:
            dashboard.enlarge(self.log.zoom)
        self._rack.updateGeometry()

    def _share_the_width(self) -> None:
        """Beside a real table, the side column gives way until the dashboards are large.

        If they are still small, and would be larger across the whole width, it goes under them.
        """
        if not isinstance(wall := self._rack, DashboardWall) or not self.order:
            return
        whole = self.width() - 28
        height = (
            self.height() - self.order.height() - self.panel.height() - self.footnote.height() - 30
        )
        shares = _SIDE_SHARES[:1] if self.form or self.tabs.book_tab.isChecked() else _SIDE_SHARES
        zooms = {s: wall.zoom_in(QSize(round(whole * (1 - s)), height)) for s in shares}
        good = min(max(zooms.values()) * 0.95, _LARGE * self.zoom)
        across = wall.zoom_in(QSize(whole + 8, height - _STRIP - 6))
        to_beat = max(*zooms.values(), 1) * (1 if self._is_a_strip else _WORTH_MOVING)
        is_cramped = good < _LARGE * self.zoom and len(shares) > 1 and not self.podium
        self._lay_the_side(as_a_strip=is_cramped and across > to_beat)
        side = round(whole * next(share for share in shares if zooms[share] >= good))
        if self._is_a_strip:
            self._side.setFixedHeight(_STRIP)
            self.log.zoom = min(self.zoom, 1.15)
        elif side != self._side.maximumWidth():
            self._side.setFixedWidth(side)
            self.log.zoom = min(max(side / 330, 1), self.zoom)

    def _lay_the_side(self, *, as_a_strip: bool) -> None:
        if as_a_strip == self._is_a_strip:
            return
        self._is_a_strip = as_a_strip
        self._side.setMinimumSize(0, 0)
        self._side.setMaximumSize(_NO_LIMIT, _NO_LIMIT)
        self._grid.addWidget(self._side, *((1, 0) if as_a_strip else (0, 1)))
        self._grid.setHorizontalSpacing(0 if as_a_strip else 8)
        way = QBoxLayout.Direction
        for box in (self._column, self._glance.layout()):
            assert isinstance(box, QBoxLayout)
            box.setDirection(way.LeftToRight if as_a_strip else way.TopToBottom)

    def _make_room(self, for_the_book: bool) -> None:
        height = self._side.height() + self._is_a_strip * self._stage.height()
        self.tabs.setMinimumHeight(round(height * 0.62) if for_the_book else _STRIP)
        # A projector's large type needs the whole column.
        self._rack.setVisible(self.at_the_table or not (for_the_book and self.presenting))
        self._share_the_width()
        if not for_the_book:
            self.panel.take_focus()

    def light(self, seat: int | None) -> None:
        self._rack.light(seat)

    def show_frame(self, frame: Frame, stretch: float, action: Sequence[Point] = ()) -> None:
        scene = replace(frame.scene, pieces=self.ground + frame.scene.pieces)
        if frame.refereeing and scene.focus:
            # The camera stands still, or the next piece would not be where the pointer is going.
            scene = replace(scene, focus=self.canvas.framing.part)
        self.canvas.framing.stretch = stretch if self.shown else 0
        self.shown = frame
        self.canvas.show_scene(scene, action)
        self._rack.show_frame(frame, with_places=not self.at_the_table)
        self._share_the_width()
        if self.order:
            self.order.setVisible(bool(frame.order) or not frame.is_over)
            self.order.show_order(frame.order)
        self.log.show_latest(frame.log)
        self.refreshed.emit()

    def show_offers(self, offers: Sequence[Offered], marks: Sequence[Piece] = ()) -> None:
        self.canvas.show_offers(offers, marks)
        self.panel.tray.let_go()
        for dashboard in self.cards:
            dashboard.gauges.show_offers(offers)

    def show_dice(self, frame: Frame, settled: float = 1) -> None:
        caption = self.name_of(frame.thrower) if frame.dice else _("Dice tray")
        self.panel.tray.show_dice(frame.dice, caption, settled)

    def add_form(self, form: QWidget) -> None:
        self._column.insertWidget(1, form, 14)
        form.hide()

    def show_form(self, form: QWidget | None) -> None:
        """Put one of the added forms at the top of the side column."""
        if form is not self.form:
            (self.form or self._glance).hide()
            (form or self._glance).show()
            self.form = form
            self.tabs.setVisible(not (form and self.at_the_table))

    def show_podium(self, podium: Podium | None) -> None:
        if self.podium:
            self._stage.removeWidget(self.podium)
            self.podium.deleteLater()
        self.podium = podium
        if podium:
            self._stage.setCurrentIndex(self._stage.addWidget(podium))
            self._share_the_width()

    @property
    def podium_is_up(self) -> bool:
        return self._stage.currentWidget() is self.podium

    def swap_podium(self) -> None:
        self._stage.setCurrentIndex(1 - self._stage.currentIndex())

    def name_of(self, seat: int | None) -> str:
        return self.welcome.title if seat is None else self.cards[seat].seat.name
