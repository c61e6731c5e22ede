"""The table at which a game is played: shows what the host sends, and sends it what people do."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from hairpin.api import Gauge, Noise
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.host.messages import commands, updates
from hairpin.host.messages.updates import Allowed, Ended, Frame, Offered
from hairpin.ui.common.widgets import CONFIRM_KEYS, button
from hairpin.ui.table.acting import Acting
from hairpin.ui.table.counters import CountersView
from hairpin.ui.table.dropping import Dropping
from hairpin.ui.table.finishing import Finishing
from hairpin.ui.table.layout import TableLayout
from hairpin.ui.table.link import Link
from hairpin.ui.table.luck_chart import LuckDialog
from hairpin.ui.table.narration import Narration
from hairpin.ui.table.panel.buttons import Action
from hairpin.ui.table.podium import Podium
from hairpin.ui.table.question import QuestionView
from hairpin.ui.table.referee import RefereeView
from hairpin.ui.table.side.dashboards import DashboardCard
from hairpin.ui.table.side.order_strip import OrderStrip
from hairpin.words import _


class TablePage(TableLayout):
    """`refused` carries why an offer or an edit failed; `told`, any other news.

    `hurried` says that someone has cut an animation short.
    """

    refused = Signal(str)
    told = Signal(str)
    hurried = Signal()
    rematch_wanted = Signal()
    replay_wanted = Signal()
    review_wanted = Signal()
    home_wanted = Signal()
    presenting_wanted = Signal()

    def __init__(self, link: Link, syllabus: Syllabus) -> None:
        super().__init__(link.welcome, syllabus)
        link.setParent(self)
        self.link = link
        self.allowed, self.is_refereed, self._rule = Allowed(), False, ""
        self.to_the_standings: Callable[[], object] | None = None
        """In a championship, this takes the place of a rematch."""
        self.side_form: QWidget | None = None
        """One of the added forms, to show while there is no referee."""
        self.question = QuestionView(self, link)
        self.referee = RefereeView(self, link)
        self.acting = Acting(self, link)
        Narration(self.canvas, link)
        self._luck: LuckDialog | None = None
        self._last_asked: int | None = None
        link.on(updates.Ask, self._call_the_player)
        link.on(updates.Again, self._show_again)
        self.footnote.again.clicked.connect(link.sending(commands.ShowAgain()))
        link.on(updates.Ground, lambda ground: setattr(self, "ground", ground.pieces))
        link.on(Frame, self._take_frame)
        link.on(updates.Log, self.log.show_page)
        link.on(updates.Waiting, self._wait)
        link.on(updates.Stuck, self._offer_a_way_out)
        link.on(Ended, self._end)
        link.on(updates.DiceCount, self._show_dice_count)
        link.on(updates.Refused, lambda refused: self.refused.emit(refused.reason))
        link.on(updates.Notice, lambda notice: self.told.emit(notice.text))
        self.playback.finished.connect(link.sending(commands.Proceed()))
        self.log.page_wanted.connect(lambda skip: link.send(commands.ReadLog(skip)))
        self.panel.chosen.connect(self._choose)
        self.panel.rule_wanted.connect(self.show_the_rule)
        self.panel.hint_wanted.connect(self.ask_for_a_hint)
        self.panel.tray.clicked.connect(self._tray_clicked)
        self.canvas.clicked.connect(self._board_clicked)
        self.panel.finish_wanted.connect(self.ask_for_the_places)
        self.way_out = button(_("Stop presenting (Esc)"), self.presenting_wanted.emit, "flat")
        self.way_out.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.bars.insertWidget(0, self.way_out, 0, Qt.AlignmentFlag.AlignRight)
        self.way_out.hide()
        self.counters = CountersView(self, link, self)
        self.wire(self.cards, self.order, self.counters)
        Dropping(self, self.canvas, [card.gauges for card in self.cards], self._board_clicked)

    def wire(
        self, cards: Sequence[DashboardCard], order: OrderStrip | None, counters: CountersView
    ) -> None:
        """Make some dashboards work: the table's own, or a second screen's."""

        def tapped(seat: int | None, gauge: Gauge | None, at: QPoint) -> None:
            if self.playback.playing:
                self.hurry()
            else:
                counters.open(seat, gauge, at)

        send = self.link.send
        for card in cards:
            card.reseated.connect(lambda index, seat: send(commands.Reseat(index, seat)))
            card.retired.connect(lambda index: send(commands.Retire(index)))
            card.tapped.connect(tapped)
            card.gauges.clicked.connect(self._board_clicked)
        if order:
            order.tapped.connect(partial(tapped, None, None))

    def present(self, presenting: bool) -> None:
        super().present(presenting)
        self.way_out.setVisible(presenting)

    def begin(self) -> None:
        self.panel.setFocus()
        self.link.open()
        if not self.link.preferences.now.muted:
            self.link.preferences.speaker.warm_up()

    def leave(self) -> None:
        self.playback.stop()
        self.link.close()

    def hurry(self) -> None:
        """Finish the animation."""
        self.hurried.emit()
        self.link.send(commands.Proceed(hurry=True))

    def ask_for_a_hint(self) -> None:
        if self.panel.hint.isVisible() and self.panel.hint.isEnabled():
            self.panel.hint.setEnabled(False)
            self.link.send(commands.Hint())

    def ask_for_the_places(self) -> None:
        if self.shown and self.allowed.finish:
            self.hurry()
            back = self.link.sending(commands.Proceed(hurry=True))
            Finishing(self, self.link, self.shown.places, back).show()

    def show_luck(self) -> None:
        if self._luck is None:
            self._luck = LuckDialog([card.seat for card in self.cards], self)
        self._luck.show()
        self.link.send(commands.CountDice())

    def show_the_rule(self) -> None:
        """Open the book at the rule of the present question. If it is open, go to its search."""
        if self.tabs.book.isVisible():
            self.tabs.search.setFocus()
            self.tabs.search.selectAll()
        if self._rule:
            self.tabs.show_rule(self._rule)
        elif self.syllabus.articles:
            self.tabs.open_book(True)

    def _take_frame(self, frame: Frame) -> None:
        self.allowed, self.is_refereed, self._rule = frame.allowed, frame.refereeing, frame.rule
        self.panel.can_finish = frame.allowed.finish and not frame.is_over
        self.playback.stop()
        self.question.stop()
        self.footnote.say()
        self.footnote.tell(frame.latest)
        self.show_offers(())
        self.show_form(self.referee_form if frame.refereeing else self.side_form)
        self.show_podium(None)
        if not frame.refereeing:
            self.referee.leave()
        if frame.event:
            self.acting.act(frame, frame.event)
            self.refreshed.emit()
            return
        self.show_frame(frame, self.link.glide)
        self.show_dice(frame)
        if self._luck and self._luck.isVisible():
            self.link.send(commands.CountDice())

    def _call_the_player(self, ask: updates.Ask) -> None:
        if ask.seat != self._last_asked:
            self.acting.sound(Noise.YOUR_TURN)
        self._last_asked = ask.seat

    def _show_again(self, again: updates.Again) -> None:
        self.question.stop()
        self.show_offers(())
        self.footnote.say()
        self.acting.act_again(again)

    def _wait(self, waiting: updates.Waiting) -> None:
        self._last_asked = None
        told = self.panel.story.text() if waiting.in_mid_turn else _("Thinking…")
        self.panel.tell(waiting.seat, self.name_of(waiting.seat), waiting.step, told)

    def _show_dice_count(self, count: updates.DiceCount) -> None:
        if self._luck:
            self._luck.show_count(count)

    def _offer_a_way_out(self, _stuck: updates.Stuck) -> None:
        end = Offered("end", _("End the game"), _("As it stands"))
        actions = [
            Action(end, self.link.sending(commands.EndEarly())),
            Action(
                Offered("play-on", _("Keep rolling")), self.link.sending(commands.KeepRolling())
            ),
        ]
        sentence = _("Nobody has had a choice for a long time. This game may never end.")
        self.panel.ask(None, sentence, None, actions)

    def _end(self, ended: Ended) -> None:
        seats = [card.seat for card in self.cards[: len(ended.places)]]
        self.show_podium(podium := Podium(ended, seats, self.link.glide))
        self._offer_endings(ended, podium)

    def _offer_endings(self, ended: Ended, podium: Podium) -> None:
        def swap() -> None:
            self.swap_podium()
            self._offer_endings(ended, podium)

        behind = _("See the dashboards") if self.at_the_table else _("See the board")
        onwards = Action(Offered("rematch", _("Rematch")), self.rematch_wanted.emit)
        if self.to_the_standings:
            onwards = Action(Offered("standings", _("Standings")), self.to_the_standings)
        picture = partial(podium.ask_to_save, self.told.emit)
        actions = [
            onwards,
            Action(Offered("look", behind if self.podium_is_up else _("See the podium")), swap),
            Action(Offered("review", _("Review")), self.review_wanted.emit),
            Action(Offered("replay", _("Replay")), self.replay_wanted.emit),
            Action(Offered("luck", _("The dice")), self.show_luck),
            Action(Offered("picture", _("Save as a picture…")), picture),
            Action(Offered("home", _("Home")), self.home_wanted.emit),
        ]
        if self.allowed.light_hand and not any(card.seat.guided for card in self.cards):
            del actions[2]  # No dice were recorded, so there is nothing to review.
        if self.allowed.finish:
            actions.insert(
                2, Action(Offered("places", _("Change the places…")), self.ask_for_the_places)
            )
        # Were Rematch first, a Next or an Enter too many would sweep the result away.
        actions.insert(0, actions.pop(1))
        # Nor may the double click that ends a game land on any of them.
        actions = [replace(each, offer=replace(each.offer, deliberate=True)) for each in actions]
        self.panel.ask(ended.winner, ended.verdict, None, actions)

    def _choose(self, action: Action) -> None:
        if not (self.playback.just_ended or self.question.shows_first(action.offer)):
            self.log.verticalScrollBar().setValue(0)  # Whoever acts has done with reading back.
            action.run()

    def _board_clicked(self, offer: Offered | None) -> None:
        if self.playback.playing:
            self.hurry()
        elif offer:
            self._choose(self.question.action_for(offer))

    def _tray_clicked(self, offer: Offered | None) -> None:
        ask = self.question.ask
        self._board_clicked(ask.offers[0] if ask and ask.is_a_throw else offer)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.playback.playing:
            self.hurry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        hurries = event.key() in (*CONFIRM_KEYS, Qt.Key.Key_Escape) or event.text().isdigit()
        typing = self.focusWidget() or self
        in_form = typing is self.tabs.search or bool(self.form and self.form.isAncestorOf(typing))
        if self.playback.playing and hurries:
            self.hurry()
        elif event.key() == Qt.Key.Key_Escape and self.tabs.book.isVisible():
            self.tabs.open_book(False)
        elif (in_form and event.key() != Qt.Key.Key_Escape) or not self.panel.take_key(event):
            event.ignore()
