"""The table: lays out the board and its panels, and shows in them what the director says."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QVBoxLayout, QWidget

from hairpin.api import Amount, Choice, Decision, Offer, Piece, Point, Question, Roll
from hairpin.api.words import _
from hairpin.engine.game import Game
from hairpin.engine.history import Throw
from hairpin.engine.log import LogLine, lines_backwards, verdict
from hairpin.ui.board.canvas import Canvas
from hairpin.ui.board.transition import Transition
from hairpin.ui.preferences import Preferences
from hairpin.ui.table.buttons import Action
from hairpin.ui.table.dashboards import DashboardCard, DashboardRack
from hairpin.ui.table.dice_tray import TUMBLE_SECONDS, thrown_dice
from hairpin.ui.table.director import Director, Frame, Tableau
from hairpin.ui.table.log_view import LogView
from hairpin.ui.table.playback import Phase, Playback
from hairpin.ui.table.podium import Podium
from hairpin.ui.table.turn_panel import TurnPanel
from hairpin.ui.widgets import CONFIRM_KEYS, Headline, card

_READING_SECONDS = 0.55
"""The least time for which a line of the log stands in the turn panel."""


class TablePage(QWidget):
    """`refreshed` says that what is shown has changed; `refused` carries why an offer failed."""

    refreshed = Signal()
    refused = Signal(str)
    rematch_wanted = Signal()
    home_wanted = Signal()

    def __init__(self, game: Game, file_name: str, preferences: Preferences) -> None:
        super().__init__()
        self.game = game
        self.director = Director(game, file_name, preferences, self)
        self.playback = Playback(self)
        self.shown = self.director.tableau()
        colours = [seat.colour for seat in game.setup.seats]
        self.canvas = Canvas(self.shown.scene)
        self.panel = TurnPanel(self.director.view.steps(), colours)
        self.cards = [DashboardCard(index, seat) for index, seat in enumerate(game.setup.seats)]
        self._rack = DashboardRack(self.cards)
        self.log = LogView(self._log_lines, colours)
        self.podium: Podium | None = None
        self._preferences = preferences
        self._lay_out()
        self._connect()

    def _lay_out(self) -> None:
        self._stage = QStackedWidget()
        self._stage.addWidget(self.canvas)
        middle = QVBoxLayout()
        middle.addWidget(self._stage, 1)
        middle.addWidget(self.panel)
        log_card = card()
        log_card.setMinimumHeight(150)
        log_column = QVBoxLayout(log_card)
        log_column.setContentsMargins(11, 9, 4, 6)
        log_column.addWidget(Headline(_("Log")))
        log_column.addWidget(self.log)
        self._side = QWidget()
        side = QVBoxLayout(self._side)
        side.setContentsMargins(0, 0, 0, 0)
        side.setSpacing(6)
        side.addWidget(self._rack)
        side.addWidget(log_card, 1)
        whole = QHBoxLayout(self)
        whole.setContentsMargins(10, 0, 10, 10)
        whole.setSpacing(8)
        whole.addLayout(middle, 1)
        whole.addWidget(self._side)

    def _connect(self) -> None:
        self.director.acting.connect(self._act)
        self.director.settled.connect(self._settle)
        self.playback.finished.connect(self.director.proceed)
        self.panel.chosen.connect(self._choose)
        self.panel.went_back.connect(self.director.undo)
        self.panel.pointed.connect(self.canvas.single_out)
        self.panel.tray.clicked.connect(self._tray_clicked)
        self.panel.tray.pointed.connect(self._point)
        self.canvas.pointed.connect(self._point)
        self.canvas.clicked.connect(self._board_clicked)
        self._preferences.changed.connect(self.hurry)
        for dashboard in self.cards:
            dashboard.handed_over.connect(self.director.hand_over)
            dashboard.gauges.pointed.connect(self._point)
            dashboard.gauges.clicked.connect(self._board_clicked)

    def begin(self) -> None:
        self._show(self.shown, None)
        self._show_throws(())
        self.panel.setFocus()
        self.director.proceed()

    def hurry(self) -> None:
        """Finish the animation."""
        self.director.proceed(hurry=True)

    def leave(self) -> None:
        self._preferences.changed.disconnect(self.hurry)
        self.playback.stop()
        self.director.close()

    # Acting out a frame.

    def _act(self, frame: Frame) -> None:
        view, event = self.director.view, frame.entry.event
        self._show_podium(None)
        self._show_offers(())
        motion = Transition(self.canvas.scene, frame.tableau.scene, frame.cues)
        seconds = max(motion.seconds, _READING_SECONDS if frame.entry.listed else 0)
        heading = self._name(event.seat)

        def tumble(share: float) -> None:
            if share == 0:
                self.panel.tell(event.seat, heading, view.step_of(event), "")
                self._rack.light(event.seat)
            self._show_throws(frame.entry.throws, share)

        def move(share: float) -> None:
            if share == 0:
                self.panel.tell(event.seat, heading, view.step_of(event), view.tell(event))
                self._show(frame.tableau, event.seat, motion.places)
            self.canvas.show_instant(motion.at(share * seconds))

        phases = [Phase(TUMBLE_SECONDS, tumble)] if frame.entry.throws else []
        self.playback.play([*phases, Phase(seconds, move)], self._preferences.now.speed.stretch)
        self.refreshed.emit()

    def _show(self, tableau: Tableau, active: int | None, action: Sequence[Point] = ()) -> None:
        self.shown = tableau
        self.canvas.framing.stretch = self._preferences.now.speed.stretch
        self.canvas.show_scene(tableau.scene, action)
        for dashboard in tableau.dashboards:
            seat = dashboard.seat
            if self.cards[seat].seat != self.game.setup.seats[seat]:
                self.cards[seat].show_seat(self.game.setup.seats[seat])
            self.cards[seat].show_dashboard(dashboard, tableau.places[seat])
        self._rack.light(active)
        self.log.show_lines(self.game.history.lines_in(tableau.entries))
        self.refreshed.emit()

    def _show_offers(self, offers: Sequence[Offer], marks: Sequence[Piece] = ()) -> None:
        self.canvas.show_offers(offers, marks)
        self.panel.tray.let_go()
        for dashboard in self.cards:
            dashboard.gauges.show_offers(offers)

    def _show_throws(self, throws: tuple[Throw, ...], settled: float = 1) -> None:
        caption = self._name(throws[0].seat) if throws else _("Dice tray")
        self.panel.tray.show_dice(thrown_dice(throws, self.director.view), caption, settled)

    def _log_lines(self, skip: int) -> Iterator[LogLine]:
        return lines_backwards(self.game, self.director.view, self.shown.entries, skip)

    def _name(self, seat: int | None) -> str:
        setup = self.game.setup
        return setup.ruleset.title if seat is None else setup.seats[seat].name

    # Waiting for an answer.

    def _settle(self) -> None:
        self.playback.stop()
        question = self.game.question
        self._show_offers(())
        self._show(self.director.tableau(), question.seat if question else None)
        self._show_throws(self.game.history.last_throws())
        self._show_podium(None if question else Podium(self.game, self.director.view))
        if question is None:
            self._offer_endings()
        elif not self.director.is_for_a_person(question):
            step = self.director.view.step_of(question)
            told = self.panel.story.text() if self.director.bot_is_under_way else _("Thinking…")
            self.panel.tell(question.seat, self._name(question.seat), step, told)
        elif isinstance(question, Choice | Amount):
            self._ask(question)
        else:
            self._ask_to_throw(question)

    def _ask(self, question: Decision) -> None:
        view = self.director.view
        prompt = view.prompt(self.game.position, question, self.game.moment.odds)
        step, out_of_turn = view.step_of(question), question.seat != self.game.active_seat
        self._show_offers(prompt.offers, prompt.marks)
        if prompt.dice:
            self.panel.tray.hold(prompt)
        if prompt.at:
            self.canvas.bring_into_view(prompt.at)
        if isinstance(question, Amount):
            answer = self.director.answer
            slider = self.panel.ask_amount(
                question, prompt.sentence, step, answer, out_of_turn=out_of_turn
            )
            if prompt.dial:
                show = partial(self.canvas.show_dial, prompt.dial, (question.low, question.high))
                slider.valueChanged.connect(show)
                self.canvas.dialled.connect(slider.setValue)
                show(question.default)
            return
        listed = [offer for offer in prompt.offers if offer.listed]
        advice = question.default if prompt.advice is None else prompt.advice
        advised = next((index for index, offer in enumerate(listed) if offer.option == advice), 0)
        actions = [self._action(offer) for offer in listed]
        can_go_back = self.game.can_go_back and not prompt.final
        self.panel.ask(
            question.seat,
            prompt.sentence,
            step,
            actions,
            advised,
            out_of_turn=out_of_turn,
            can_go_back=can_go_back,
        )

    def _ask_to_throw(self, question: Question) -> None:
        sentence = _("{name}, throw the dice.").format(name=self._name(question.seat))
        self._show_throws(())
        throw = Action(Offer("throw", _("Throw"), _("Or click the tray")), self.director.throw)
        self.panel.ask(question.seat, sentence, self.director.view.step_of(question), [throw])

    def _offer_endings(self, advised: int = 0) -> None:
        podium_up = self._stage.currentWidget() is self.podium
        actions = [
            Action(
                Offer("rematch", _("Rematch"), _("The same seats, new dice")),
                self.rematch_wanted.emit,
            ),
            Action(
                Offer("look", _("See the board") if podium_up else _("See the podium")), self._swap
            ),
            Action(Offer("home", _("Home")), self.home_wanted.emit),
        ]
        self.panel.ask(self.game.outcome.winner, verdict(self.game), None, actions, advised)

    def _swap(self) -> None:
        self._stage.setCurrentIndex(1 - self._stage.currentIndex())
        self._offer_endings(advised=1)

    def _show_podium(self, podium: Podium | None) -> None:
        if self.podium:
            self._stage.removeWidget(self.podium)
            self.podium.deleteLater()
        self.podium = podium
        if podium:
            self._stage.setCurrentIndex(self._stage.addWidget(podium))

    def _action(self, offer: Offer) -> Action:
        if offer.refusal:
            return Action(offer, partial(self.refused.emit, offer.refusal.reason))
        return Action(offer, partial(self.director.answer, offer.option, *offer.plan))

    # Clicks and keys.

    def _choose(self, action: Action) -> None:
        if not self.playback.just_ended:
            action.run()

    def _point(self, offer: Offer | None) -> None:
        self.canvas.single_out(offer or self.panel.attended)

    def _board_clicked(self, offer: Offer | None) -> None:
        if self.playback.playing:
            self.hurry()
        elif offer:
            self._choose(self._action(offer))

    def _tray_clicked(self, offer: Offer | None) -> None:
        if isinstance(self.game.question, Roll) and self.panel.buttons:
            self._choose(self.panel.buttons[0].action)
        else:
            self._board_clicked(offer)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.playback.playing:
            self.hurry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        hurries = event.key() in (*CONFIRM_KEYS, Qt.Key.Key_Escape) or event.text().isdigit()
        if self.playback.playing and hurries:
            self.hurry()
        elif not self.panel.take_key(event):
            event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._side.setFixedWidth(min(max(round(self.width() * 0.23), 290), 380))
