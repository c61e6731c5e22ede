"""All that lies on the table, arranged for a board on the screen or for one on a real table."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from hairpin.api import Offer, Piece, Point
from hairpin.api.words import _
from hairpin.engine.game import Game
from hairpin.engine.history import Throw
from hairpin.engine.log import LogLine, lines_backwards, log_line
from hairpin.ui.board.canvas import Canvas
from hairpin.ui.board.transition import Transition
from hairpin.ui.preferences import Preferences
from hairpin.ui.table.dashboards import DashboardCard, DashboardRack, DashboardWall
from hairpin.ui.table.dice_tray import TUMBLE_SECONDS, thrown_dice
from hairpin.ui.table.director import Director, Frame, Tableau
from hairpin.ui.table.log_view import LogView
from hairpin.ui.table.order_strip import OrderStrip
from hairpin.ui.table.playback import Phase, Playback
from hairpin.ui.table.podium import Podium
from hairpin.ui.table.referee_form import RefereeForm
from hairpin.ui.table.turn_panel import TurnPanel
from hairpin.ui.widgets import Headline, card

_READING_SECONDS = 0.55
"""The least time for which a line of the log stands in the turn panel."""


class Spread(QWidget):
    """It shows what it is given, and decides nothing. `refreshed` says that this has changed."""

    refreshed = Signal()

    def __init__(self, director: Director, preferences: Preferences) -> None:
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
        self.log = LogView(self._log_lines, colours)
        self.referee_form = RefereeForm()
        self.order: OrderStrip | None = None
        self.podium: Podium | None = None
        self._preferences = preferences
        self._rack = (DashboardWall if self.at_the_table else DashboardRack)(self.cards)
        self._stage, self._side = QStackedWidget(), QWidget()
        if self.at_the_table:
            self._lay_out_for_a_table()
        else:
            self._lay_out_round_the_board()
        self.referee_form.hide()

    @property
    def game(self) -> Game:
        return self.director.game

    def _lay_out_round_the_board(self) -> None:
        self._stage.addWidget(self.canvas)
        self._gives_way: QWidget = self._rack
        self._fill_side(0)
        middle = QVBoxLayout()
        middle.addWidget(self._stage, 1)
        middle.addWidget(self.panel)
        whole = QHBoxLayout(self)
        whole.setContentsMargins(10, 0, 10, 10)
        whole.setSpacing(8)
        whole.addLayout(middle, 1)
        whole.addWidget(self._side)

    def _lay_out_for_a_table(self) -> None:
        self.order = OrderStrip(self.game.setup.seats)
        self._stage.addWidget(self._rack)
        self.canvas.setMinimumSize(100, 60)
        self.canvas.setEnabled(False)
        self._gives_way = QWidget()
        glance = QHBoxLayout(self._gives_way)
        glance.setContentsMargins(0, 0, 0, 0)
        glance.addWidget(self.panel.tray, 1)
        glance.addWidget(self.canvas, 1)
        self._fill_side(1)
        middle = QHBoxLayout()
        middle.addWidget(self._stage, 1)
        middle.addWidget(self._side)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(10, 0, 10, 10)
        whole.setSpacing(8)
        whole.addWidget(self.order)
        whole.addLayout(middle, 1)
        whole.addWidget(self.panel)

    def _fill_side(self, share: int) -> None:
        log_card = card()
        log_card.setMinimumHeight(130)
        log_column = QVBoxLayout(log_card)
        log_column.setContentsMargins(11, 9, 4, 6)
        log_column.addWidget(Headline(_("Log")))
        log_column.addWidget(self.log)
        side = QVBoxLayout(self._side)
        side.setContentsMargins(0, 0, 0, 0)
        side.setSpacing(6)
        side.addWidget(self._gives_way, 3 * share)
        side.addWidget(self.referee_form, 14)
        side.addWidget(log_card, 4)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self.order:
            self._side.setFixedWidth(min(max(round(self.width() * 0.23), 290), 380))
            return
        zoom = min(self.width() / 980, self.height() / 530)
        self._side.setFixedWidth(round(self.width() * 0.38))
        self.order.enlarge(zoom)
        self.panel.enlarge(zoom)
        self.panel.tray.zoom = self.log.zoom = zoom

    def act(self, frame: Frame) -> None:
        """Play the frame, after which the playback says that it has `finished`."""
        view, event = self.director.view, frame.entry.event
        self.show_podium(None)
        self.show_offers(())
        motion = Transition(self.canvas.scene, frame.tableau.scene, frame.cues)
        seconds = max(motion.seconds, _READING_SECONDS if frame.entry.listed else 0)
        heading, story = self.name_of(event.seat), log_line(frame.entry, self.game.setup, view).text

        def tumble(share: float) -> None:
            if share == 0:
                self.panel.tell(event.seat, heading, view.step_of(event), "")
                self._rack.light(event.seat)
            self.show_throws(frame.entry.throws, share)

        def move(share: float) -> None:
            if share == 0:
                self.panel.tell(event.seat, heading, view.step_of(event), story)
                self.show_tableau(frame.tableau, event.seat, motion.places)
                if frame.entry.throws:
                    self.show_throws(frame.entry.throws)
            self.canvas.show_instant(motion.at(share * seconds))

        phases = [Phase(TUMBLE_SECONDS, tumble)] if frame.tumbles else []
        self.playback.play([*phases, Phase(seconds, move)], self._preferences.now.speed.stretch)
        self.refreshed.emit()

    def show_tableau(
        self, tableau: Tableau, active: int | None, action: Sequence[Point] = ()
    ) -> None:
        self.shown = tableau
        self.canvas.framing.stretch = self._preferences.now.speed.stretch
        self.canvas.show_scene(tableau.scene, action)
        for dashboard in tableau.dashboards:
            seat = dashboard.seat
            if self.cards[seat].seat != self.game.setup.seats[seat]:
                self.cards[seat].show_seat(self.game.setup.seats[seat])
            place = tableau.places[seat] if tableau.places else None
            self.cards[seat].show_dashboard(dashboard, place)
        self._rack.light(active)
        if self.order:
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
        self.panel.tray.show_dice(thrown_dice(throws, self.director.view), caption, settled)

    def show_referee_form(self, shown: bool) -> None:
        self._gives_way.setVisible(not shown)
        self.referee_form.setVisible(shown)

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
