"""All that lies on the table, arranged for a board on the screen or for one on a real table."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from hairpin.api import Offer, Piece, Point
from hairpin.api.words import _
from hairpin.engine.game import Game
from hairpin.engine.history import Aside, Throw
from hairpin.engine.log import LogLine, lines_backwards, log_line
from hairpin.engine.syllabus import Syllabus
from hairpin.ui.board.canvas import Canvas
from hairpin.ui.board.transition import Transition
from hairpin.ui.table.dashboards import DashboardCard, DashboardRack, DashboardWall
from hairpin.ui.table.dice_tray import TUMBLE_SECONDS, ThrownDie, thrown_dice
from hairpin.ui.table.director import Director, Frame, Tableau
from hairpin.ui.table.log_view import LogView
from hairpin.ui.table.order_strip import OrderStrip
from hairpin.ui.table.playback import Phase, Playback
from hairpin.ui.table.podium import Podium
from hairpin.ui.table.referee_form import RefereeForm
from hairpin.ui.table.side_tabs import SideTabs
from hairpin.ui.table.turn_panel import TurnPanel

_READING_SECONDS = 0.55
"""The least time for which a line of the log stands in the turn panel."""


class Spread(QWidget):
    """It shows what it is given, and decides nothing. `refreshed` says that this has changed."""

    refreshed = Signal()

    def __init__(self, director: Director) -> None:
        super().__init__()
        setup = director.game.setup
        colours = [seat.colour for seat in setup.seats]
        self.director = director
        self.at_the_table = setup.options.at_the_table
        self.playback = Playback(self)
        self.shown = director.tableau()
        self.canvas = Canvas(self.shown.scene)
        self.panel = TurnPanel(director.view.steps(), colours, tall=self.at_the_table)
        self.cards = [DashboardCard(index, seat) for index, seat in enumerate(setup.seats)]
        self.syllabus = Syllabus(setup.ruleset)
        self.log = LogView(self._log_lines, colours, self.syllabus.articles)
        self.tabs = SideTabs(self.log, self.syllabus)
        self.referee_form = RefereeForm()
        self.order: OrderStrip | None = None
        self.podium: Podium | None = None
        self._rack = (DashboardWall if self.at_the_table else DashboardRack)(self.cards)
        self._stage, self._side = QStackedWidget(), QWidget()
        self._thrown: tuple[tuple[Throw, ...], list[ThrownDie]] = (), []
        self._form: QWidget | None = None
        self._lay_out()
        self.add_form(self.referee_form)
        self.tabs.book_opened.connect(self._make_room)

    @property
    def game(self) -> Game:
        return self.director.game

    def _lay_out(self) -> None:
        """From the top: bars, then the stage beside the side column, then the turn panel."""
        self._glance: QWidget = self._rack
        self.bars = QVBoxLayout()
        if self.at_the_table:
            self.order = OrderStrip(self.game.setup.seats)
            self.bars.addWidget(self.order)
            self.canvas.setMinimumSize(100, 60)
            self.canvas.setEnabled(False)
            self._glance = QWidget()
            glance = QHBoxLayout(self._glance)
            glance.setContentsMargins(0, 0, 0, 0)
            glance.addWidget(self.panel.tray, 1)
            glance.addWidget(self.canvas, 1)
        self._stage.addWidget(self._rack if self.at_the_table else self.canvas)
        self._column = QVBoxLayout(self._side)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(6)
        self._column.addWidget(self._glance, 3 * self.at_the_table)
        self._column.addWidget(self.tabs, 4)
        self._grid = QGridLayout()
        self._grid.setSpacing(8)
        self._grid.addWidget(self._stage, 0, 0)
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
        self._grid.addWidget(self._side, 0, 1, 1 if wide else 2, 1)
        self._grid.addWidget(self.panel, 1, 0, 1, 2 if wide else 1)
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
        if self.order:
            self.order.enlarge(zoom)
            self.log.zoom = zoom
            self._side.setFixedWidth(round(width * 0.38))
            return
        side = round(width * 0.25) if self.presenting else min(round(width * 0.23), 380)
        self._side.setFixedWidth(max(side, 290))
        self.log.zoom = max(side / 290, 1) if self.presenting else 1
        for dashboard in self.cards:
            dashboard.enlarge(self.log.zoom)
        self._rack.updateGeometry()

    def _make_room(self, for_the_book: bool) -> None:
        self.tabs.setMinimumHeight(round(self._side.height() * 0.62) if for_the_book else 130)
        # A projector's large type needs the whole column.
        self._rack.setVisible(self.at_the_table or not (for_the_book and self.presenting))
        if not for_the_book:
            self.panel.take_focus()

    def act(self, frame: Frame) -> None:
        """Play the frame, after which the playback says that it has `finished`."""
        director, entry, event = self.director, frame.entry, frame.entry.event
        view, heading = director.view, self.name_of(event.seat)
        self.show_podium(None)
        self.show_offers(())

        def tumble(share: float) -> None:
            if share == 0:
                self.panel.tell(event.seat, heading, view.step_of(event), "")
                self._rack.light(event.seat)
            self.show_throws(entry.throws, share)

        def phases() -> Iterator[Phase]:
            if frame.tumbles:
                yield Phase(TUMBLE_SECONDS, tumble)
            tableau = director.tableau(frame)
            cues = () if isinstance(event, Aside) else view.cues(frame.position, event)
            motion = Transition(self.canvas.scene, tableau.scene, cues)
            seconds = max(motion.seconds, _READING_SECONDS if entry.listed else 0)
            story = log_line(entry, self.game.setup, view).text
            self.panel.tell(event.seat, heading, view.step_of(event), story)
            self.show_tableau(tableau, event.seat, motion.places)
            if entry.throws:
                self.show_throws(entry.throws)
            yield Phase(seconds, lambda share: self.canvas.show_instant(motion.at(share * seconds)))

        self.playback.play(phases(), director.stretch)
        self.refreshed.emit()

    def show_tableau(
        self, tableau: Tableau, active: int | None, action: Sequence[Point] = ()
    ) -> None:
        self.shown = tableau
        self.canvas.framing.stretch = self.director.stretch
        self.canvas.show_scene(tableau.scene, action)
        for dashboard in tableau.dashboards:
            seat = dashboard.seat
            if self.cards[seat].seat != self.game.setup.seats[seat]:
                self.cards[seat].show_seat(self.game.setup.seats[seat])
            place = tableau.places[seat] if tableau.places else None
            self.cards[seat].show_dashboard(dashboard, place)
            self.cards[seat].driver.setEnabled(self.director.is_live)
        self._rack.light(active)
        if self.order:
            self.order.setVisible(bool(tableau.order) or self.game.question is not None)
            self.order.show_order(tableau.order)
        self.log.show_lines(self.game.history.lines_in(tableau.entries))
        self.refreshed.emit()

    def show_offers(self, offers: Sequence[Offer], marks: Sequence[Piece] = ()) -> None:
        self.canvas.show_offers(offers, marks)
        self.panel.tray.let_go()
        for dashboard in self.cards:
            dashboard.gauges.show_offers(offers)

    def show_throws(self, throws: tuple[Throw, ...], settled: float = 1) -> None:
        caption = self.name_of(throws[0].seat) if throws else _("Dice tray")
        if throws != self._thrown[0]:
            self._thrown = throws, thrown_dice(throws, self.director.view)
        self.panel.tray.show_dice(self._thrown[1], caption, settled)

    def add_form(self, form: QWidget) -> None:
        self._column.insertWidget(1, form, 14)
        form.hide()

    def show_form(self, form: QWidget | None) -> None:
        """Put one of the added forms at the top of the side column."""
        if form is not self._form:
            (self._form or self._glance).hide()
            (form or self._glance).show()
            self._form = form
            self.tabs.setVisible(not (form and self.at_the_table))

    def show_podium(self, podium: Podium | None) -> None:
        if self.podium:
            self._stage.removeWidget(self.podium)
            self.podium.deleteLater()
        self.podium = podium
        if podium:
            self._stage.setCurrentIndex(self._stage.addWidget(podium))

    @property
    def podium_is_up(self) -> bool:
        return self._stage.currentWidget() is self.podium

    def swap_podium(self) -> None:
        self._stage.setCurrentIndex(1 - self._stage.currentIndex())

    def name_of(self, seat: int | None) -> str:
        setup = self.game.setup
        return setup.ruleset.title if seat is None else setup.seats[seat].name

    def _log_lines(self, skip: int) -> Iterator[LogLine]:
        return lines_backwards(self.game, self.director.view, self.shown.entries, skip)
