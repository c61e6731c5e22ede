"""Works out a game's review, and lays it out."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from hairpin.bots.review.findings import Mistake, Review, Swing
from hairpin.bots.review.worker import News
from hairpin.host.review.reviewing import Reviewing
from hairpin.ui.common.widgets import Headline, Text, announce, button, card
from hairpin.ui.review.chart import Chart
from hairpin.ui.review.ledger import Ledger
from hairpin.ui.review.moments import Moments
from hairpin.ui.review.stage import Stage
from hairpin.words import _


class ReviewPage(QWidget):
    """`tried` carries a mistake to play on from, and the better move in words."""

    left = Signal()
    tried = Signal(Mistake, str)
    _heard = Signal(int, object)
    """From the worker's thread: which attempt it is, and its news."""

    def __init__(self, reviewing: Reviewing) -> None:
        super().__init__()
        self.reviewing, self._attempt = reviewing, 0
        self.answer = Headline(_("Was it luck?"), 26)
        self.figures = Headline(reviewing.setup.ruleset.title, 15, "muted", bold=False)
        self.back = button(_("Back"), self.left.emit)
        self.stage = Stage(reviewing)
        self.stage.tried.connect(self.tried)
        self._heard.connect(self._take_news, Qt.ConnectionType.QueuedConnection)
        head, titles, body, self._side = QHBoxLayout(), QVBoxLayout(), QHBoxLayout(), QVBoxLayout()
        titles.setSpacing(0)
        titles.addWidget(self.answer)
        titles.addWidget(self.figures)
        head.addLayout(titles, 1)
        head.addWidget(self.back)
        self._waiting = self._waiting_card()
        self._side.addWidget(self._waiting)
        body.addLayout(self._side, 44)
        body.addWidget(self.stage, 56)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(16, 2, 16, 14)
        whole.setSpacing(10)
        whole.addLayout(head)
        whole.addLayout(body, 1)
        if reviewing.review:
            self._show_review(reviewing.review)
        else:
            self._begin_or_stop()
        self.setFocusProxy(self.moments if reviewing.review else self.back)

    def leave(self) -> None:
        self._attempt += 1
        self.reviewing.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            event.ignore()

    def _waiting_card(self) -> QWidget:
        self.status, self.progress = Text(size=16), QProgressBar(textVisible=False)
        self.status.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.progress.setAccessibleName(_("Review"))
        self.stop = button("", self._begin_or_stop)
        frame = card()
        column = QVBoxLayout(frame)
        column.setContentsMargins(40, 20, 40, 20)
        column.setSpacing(18)
        column.addStretch()
        column.addWidget(self.status)
        column.addWidget(self.progress)
        column.addWidget(self.stop, alignment=Qt.AlignmentFlag.AlignCenter)
        column.addStretch()
        return frame

    def _begin_or_stop(self) -> None:
        if self.reviewing.worker:
            self._rest(_("The review was stopped."))
            return
        self.status.setText(_("Hairpin is going over every throw and every move…"))
        self.stop.setText(_("Stop"))
        self.progress.setValue(0)
        self.progress.show()
        attempt = self._attempt
        self.reviewing.begin(lambda news: self._heard.emit(attempt, news))

    def _rest(self, why: str) -> None:
        self.leave()
        self.status.setText(why)
        self.stop.setText(_("Start again"))
        self.progress.hide()
        announce(self, why)

    def _take_news(self, attempt: int, news: News) -> None:
        if attempt != self._attempt:
            return
        if isinstance(news, Review):
            self.leave()
            self.reviewing.review = news
            self._show_review(news)
            self.moments.setFocus()
        elif isinstance(news, str):
            self._rest(_("This game cannot be reviewed: {cause}.").format(cause=news))
            self.back.setFocus()
            self.stop.hide()
        else:
            self.progress.setValue(round(100 * news))

    def _show_review(self, review: Review) -> None:
        reviewing, seats = self.reviewing, self.reviewing.setup.seats
        answer, figures = reviewing.verdict(review)
        self.answer.setText(answer)
        self.figures.setText(figures)
        self.chart = Chart(review, seats, self.reviewing.turn_numbers())
        self.ledger = Ledger(review, seats)
        self.moments = Moments(reviewing, review)
        self._waiting.hide()
        above, below = card(), card()
        top, bottom = QVBoxLayout(above), QVBoxLayout(below)
        top.setContentsMargins(12, 10, 12, 10)
        top.setSpacing(4)
        top.addWidget(Headline(_("Chance of winning"), 15))
        top.addWidget(self.chart, 1)
        top.addWidget(self.ledger)
        bottom.setContentsMargins(4, 4, 4, 4)
        bottom.addWidget(self.moments)
        self._side.addWidget(above, 5)
        self._side.addWidget(below, 3)
        below.setVisible(self.moments.count() > 0)

        def show(swing: Swing) -> None:
            reviewing.shown = swing
            self.chart.show_swing(swing)
            self.moments.show_swing(swing)
            self.stage.show_swing(swing, review)

        self.chart.picked.connect(show)
        self.moments.picked.connect(show)
        largest = max(review.turning_points(), key=lambda each: each.size, default=None)
        show(reviewing.shown or largest or review.swing_in(0))
        announce(self, f"{answer}. {figures}")
