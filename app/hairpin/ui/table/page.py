"""The table at which a game is played: hands the spread to whoever is to act, and takes input."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from hairpin.api import Offer, Question, Roll
from hairpin.api.words import _
from hairpin.bots.search import Trial
from hairpin.engine.controller import gives
from hairpin.engine.log import verdict
from hairpin.ui.preferences import Preferences
from hairpin.ui.table.asking import Advice, Asking
from hairpin.ui.table.buttons import Action
from hairpin.ui.table.director import Director, Frame
from hairpin.ui.table.luck_chart import LuckDialog
from hairpin.ui.table.podium import Podium
from hairpin.ui.table.refereeing import Refereeing
from hairpin.ui.table.spread import Spread
from hairpin.ui.widgets import CONFIRM_KEYS


class TablePage(Spread):
    """`refused` carries why an offer or an edit failed."""

    refused = Signal(str)
    rematch_wanted = Signal()
    replay_wanted = Signal()
    home_wanted = Signal()

    def __init__(self, director: Director, preferences: Preferences) -> None:
        super().__init__(director)
        self._preferences = preferences
        self._advised = False
        director.setParent(self)
        self.asking = Asking(self, preferences)
        self.refereeing = Refereeing(director, self)
        director.acting.connect(self._act)
        director.settled.connect(self._settle)
        self.playback.finished.connect(director.proceed)
        self.asking.refused.connect(self.refused)
        self.asking.shown.connect(self._offer_help)
        self.refereeing.refused.connect(self.refused)
        self.panel.chosen.connect(self._choose)
        self.panel.rule_wanted.connect(self.show_the_rule)
        self.panel.hint_wanted.connect(self.ask_for_a_hint)
        director.hinted.connect(self._show_hint)
        self.panel.pointed.connect(self.asking.mark)
        self.panel.tray.clicked.connect(self._tray_clicked)
        self.panel.tray.pointed.connect(self.asking.point)
        self.canvas.pointed.connect(self.asking.point)
        self.canvas.clicked.connect(self._board_clicked)
        preferences.changed.connect(self.hurry)
        for dashboard in self.cards:
            dashboard.reseated.connect(director.reseat)
            dashboard.gauges.pointed.connect(self.asking.point)
            dashboard.gauges.clicked.connect(self._board_clicked)

    @property
    def has_a_referee(self) -> bool:
        """Whether anything can be changed, by the ruleset and at this table."""
        return self.director.is_live and gives(self.game.setup.ruleset, "controls")

    def begin(self) -> None:
        self.show_tableau(self.shown, None)
        self.show_throws(())
        self.panel.setFocus()
        self.director.proceed()

    def hurry(self) -> None:
        """Finish the animation."""
        self.director.proceed(hurry=True)

    def ask_for_a_hint(self) -> None:
        if self.panel.hint.isVisible() and self.panel.hint.isEnabled():
            self.panel.hint.setEnabled(False)
            self.director.hint()

    def _show_hint(self, trials: Sequence[Trial]) -> None:
        self.panel.hint.setEnabled(True)
        self.asking.show_hint(trials)

    def show_luck(self) -> None:
        chart = LuckDialog(self.game, self.director.view, self)
        self.director.settled.connect(chart.refresh)
        chart.show()

    def show_the_rule(self) -> None:
        """Open the book at the rule of the present question. If it is open, go to its search."""
        question = self.game.question
        if self.tabs.book.isVisible():
            self.tabs.search.setFocus()
            self.tabs.search.selectAll()
        if question and (rule := self.syllabus.rule_for(question)):
            self.tabs.show_rule(rule)
        elif self.syllabus.articles:
            self.tabs.open_book(True)

    def leave(self) -> None:
        self._preferences.changed.disconnect(self.hurry)
        self.playback.stop()
        self.asking.stop()
        self.director.close()

    def _clear(self) -> None:
        self.asking.stop()
        self.show_offers(())
        self.show_form(self._form_wanted())
        if not self.director.refereeing:
            self.refereeing.leave()

    def _form_wanted(self) -> QWidget | None:
        return self.referee_form if self.director.refereeing else None

    def _act(self, frame: Frame) -> None:
        self._clear()
        self.act(frame)

    def _settle(self) -> None:
        director, question = self.director, self.game.question
        self.playback.stop()
        self._clear()
        self.show_podium(None)
        if director.refereeing:
            self.refereeing.show()
            return
        self.show_tableau(director.tableau(), question.seat if question else None)
        self.show_throws(self.game.history.last_throws())
        self._wait_for(question)

    def _wait_for(self, question: Question | None) -> None:
        director = self.director
        if question is None:
            self.show_podium(Podium(self.game, director.view))
            self._offer_endings()
        elif director.is_stuck:
            self._offer_a_way_out()
        elif director.is_for_a_person(question) and not director.is_rolling:
            self._ask(question)
        else:
            step = director.view.step_of(question)
            told = self.panel.story.text() if director.bot_is_under_way else _("Thinking…")
            self.panel.tell(question.seat, self.name_of(question.seat), step, told)

    def _ask(self, question: Question, advice: Advice | None = None) -> None:
        self._advised = advice is not None
        self.asking.ask(question, advice)
        self.panel.hint.setEnabled(True)
        self._offer_help()

    def _offer_help(self) -> None:
        question, unwanted = self.game.question, self._advised or self.at_the_table
        self.panel.hint.setVisible(self.director.can_search and not unwanted)
        if question and (rule := self.syllabus.rule_for(question)):
            self.panel.link_to(self.syllabus.title_of(rule))

    def _offer_a_way_out(self) -> None:
        actions = [
            Action(Offer("end", _("End the game"), _("As it stands")), self.director.end_early),
            Action(Offer("play-on", _("Keep rolling")), self.director.play_on),
        ]
        sentence = _("Nobody has had a choice for a long time. This game may never end.")
        self.panel.ask(None, sentence, None, actions)

    def _offer_endings(self) -> None:
        behind = _("See the dashboards") if self.at_the_table else _("See the board")
        rematch = Offer("rematch", _("Rematch"), _("The same seats, new dice"))
        actions = [
            Action(rematch, self.rematch_wanted.emit),
            Action(Offer("look", behind if self.podium_is_up else _("See the podium")), self._swap),
            Action(Offer("replay", _("Replay")), self.replay_wanted.emit),
            Action(Offer("luck", _("The dice"), _("Rolled against expected")), self.show_luck),
            Action(Offer("home", _("Home")), self.home_wanted.emit),
        ]
        # Were Rematch the marked one, an Enter too many would sweep the result away.
        self.panel.ask(self.game.outcome.winner, verdict(self.game), None, actions, advised=1)

    def _swap(self) -> None:
        self.swap_podium()
        self._offer_endings()

    def _choose(self, action: Action) -> None:
        if not self.playback.just_ended:
            action.run()

    def _board_clicked(self, offer: Offer | None) -> None:
        if self.playback.playing:
            self.hurry()
        elif offer:
            self._choose(self.asking.action_for(offer))

    def _tray_clicked(self, offer: Offer | None) -> None:
        marked = self.panel.buttons[0].action if self.panel.buttons else None
        if isinstance(self.game.question, Roll) and marked and marked.run == self.director.throw:
            self._choose(marked)
        else:
            self._board_clicked(offer)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.playback.playing:
            self.hurry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        hurries = event.key() in (*CONFIRM_KEYS, Qt.Key.Key_Escape) or event.text().isdigit()
        typing = self.focusWidget() or self
        in_form = typing is self.tabs.search or bool(self._form and self._form.isAncestorOf(typing))
        if self.playback.playing and hurries:
            self.hurry()
        elif event.key() == Qt.Key.Key_Escape and self.tabs.book.isVisible():
            self.tabs.open_book(False)
        elif (in_form and event.key() != Qt.Key.Key_Escape) or not self.panel.take_key(event):
            event.ignore()
