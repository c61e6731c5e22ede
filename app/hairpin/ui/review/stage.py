"""One moment of the game on the board, with what happened or what would have been better."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from hairpin.bots.review.findings import Mistake, Review, Swing
from hairpin.host.review.pictures import Picture
from hairpin.host.review.reviewing import Reviewing
from hairpin.ui.board.canvas import Canvas
from hairpin.ui.common.widgets import Headline, Text, announce, button, card, scrolling
from hairpin.ui.review.story import Story
from hairpin.words import _


class Stage(QWidget):
    """`tried` carries a mistake, and the better move in words."""

    tried = Signal(Mistake, str)

    def __init__(self, reviewing: Reviewing) -> None:
        super().__init__()
        self._reviewing = reviewing
        self._mistake: Mistake | None = None
        self._pictures: tuple[Picture, ...] = ()
        self.canvas = Canvas(reviewing.last_scene())
        self.title, self.cost = Headline(size=18), Headline(role="muted", bold=False)
        self.story, self.moves = Story(), (Text(), Text(bold=True))
        self.switches = [
            button(label, partial(self._show_move, index), "small")
            for index, label in enumerate((_("Played"), _("Better")))
        ]
        self.try_it = button(_("Try it from here"), self._try, "primary")
        self._choice, words, self._caption = QWidget(), QWidget(), card()
        grid = QGridLayout(self._choice)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(1, 1)
        for row, (switch, move) in enumerate(zip(self.switches, self.moves, strict=True)):
            switch.setCheckable(True)
            grid.addWidget(switch, row, 0)
            grid.addWidget(move, row, 1)
        lines = QVBoxLayout(words)
        lines.setContentsMargins(0, 4, 0, 0)
        lines.addWidget(self._choice)
        lines.addWidget(self.story)
        lines.addStretch()
        head, titles = QHBoxLayout(), QVBoxLayout()
        titles.setSpacing(2)
        titles.addWidget(self.title)
        titles.addWidget(self.cost)
        head.addLayout(titles, 1)
        head.addWidget(self.try_it)
        inside = QVBoxLayout(self._caption)
        inside.setContentsMargins(16, 12, 14, 10)
        inside.addLayout(head)
        inside.addWidget(scrolling(words), 1)
        self._caption.setMinimumHeight(184)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(10)
        column.addWidget(self.canvas, 3)
        column.addWidget(self._caption, 1)
        self._caption.hide()

    def show_swing(self, swing: Swing, review: Review) -> None:
        reviewing, self._mistake = self._reviewing, swing.mistake
        self.title.setText(reviewing.title(swing))
        self.cost.setText(reviewing.effect(swing, review))
        self._caption.show()
        self.canvas.camera.fitted = True  # A zoom on one moment would miss the next.
        for widget in (self._choice, self.try_it):
            widget.setVisible(swing.mistake is not None)
        self.story.setVisible(swing.mistake is None)
        if swing.mistake:
            self._pictures = reviewing.mistake_pictures(swing.mistake)
            for move, picture in zip(self.moves, self._pictures, strict=True):
                move.setText(picture.words)
            self._show_move(1)
            told = [each.text() for n in (0, 1) for each in (self.switches[n], self.moves[n])]
        else:
            picture, lines = reviewing.turn_picture(swing.turn)
            self.story.tell(lines)
            self._show(picture)
            told = [picture.words]
        announce(self, ". ".join([self.title.text(), self.cost.text(), *told]))

    def _show_move(self, index: int) -> None:
        for each, switch in enumerate(self.switches):
            switch.setChecked(each == index)
        self._show(self._pictures[index])

    def _show(self, picture: Picture) -> None:
        self.canvas.show_scene(picture.scene)
        self.canvas.framing.resized()
        self.canvas.pin(picture.notes)

    def _try(self) -> None:
        self.tried.emit(self._mistake, self._pictures[1].words)
