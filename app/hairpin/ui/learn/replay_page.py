"""A game's replay: scrub it, play it, play on from any point, or make a lesson of it."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, QTimer, Signal
from PySide6.QtWidgets import QWidget

from hairpin.api import Offer, Question
from hairpin.api.words import _
from hairpin.engine.open_game import OpenGame
from hairpin.engine.recording import Recording
from hairpin.engine.setup import fresh_seed
from hairpin.ui.learn.bar import ProjectedPage
from hairpin.ui.learn.captions_form import CaptionsForm
from hairpin.ui.learn.projector import Projector
from hairpin.ui.learn.timeline import Mark, Timeline, notable_moments
from hairpin.ui.preferences import Preferences
from hairpin.ui.table.buttons import Action
from hairpin.ui.table.director import Frame


class ReplayPage(ProjectedPage):
    """`played_on` carries a new game that has reached the moment shown."""

    played_on = Signal(object)
    told = Signal(str)

    def __init__(self, open_game: OpenGame, preferences: Preferences) -> None:
        game, captions = open_game.game, open_game.captions
        recording = Recording.of(game)
        self.projector = Projector(
            recording, 0 if game.question is None else len(recording.steps), preferences
        )
        super().__init__(self.projector, preferences)
        self._turns = sorted(
            {0, len(recording.steps), *(turn.steps for turn in game.history.turns)}
        )
        self._playing = False
        self._beat = QTimer(self, singleShot=True, interval=500)
        self._beat.timeout.connect(self._play_on)
        self.timeline = Timeline(len(recording.steps), notable_moments(game, self.projector.view))
        self.timeline.captioned = captions.by_step
        self.timeline.valueChanged.connect(self._wind)
        self.captions = CaptionsForm(recording, captions)
        self.captions.changed.connect(self.timeline.update)
        self.captions.changed.connect(open_game.autosave)
        self.captions.saved.connect(open_game.lesson_was_saved)
        self.captions.wanted.connect(self._wind)
        self.captions.told.connect(self.told)
        for label, by, key in ((_("Step back"), -1, "Ctrl+PgUp"), (_("Step on"), 1, "Ctrl+PgDown")):
            self.captions.winders.addWidget(self._button(label, partial(self._step, by), key))
        self.add_form(self.captions)
        self.play = self._button(_("Play the replay"), self._play_or_pause, "P")
        self.play.setCheckable(True)
        self.lesson = self._button(_("Make a lesson"), self._make_a_lesson)
        self.lesson.setCheckable(True)
        self.lesson.setChecked(open_game.unsaved_captions is not None)
        previous = self._button(_("Previous turn"), self._previous_turn, "PgUp")
        self._add_controls(
            previous,
            self.play,
            self._button(_("Next turn"), self._next_turn, "PgDown"),
            self.lesson,
        )
        self.rows.addWidget(self.timeline)

    def hurry(self) -> None:
        self._pause()
        super().hurry()

    def leave(self) -> None:
        self._pause()
        super().leave()

    def _pause(self) -> None:
        self._playing = False
        self._beat.stop()
        self.play.setChecked(False)

    def _wind(self, step: int) -> None:
        self._pause()
        self.projector.wind_to(step)

    def _play_or_pause(self) -> None:
        if self._playing:
            self.hurry()
            return
        if self.projector.count == self._turns[-1]:
            self.projector.wind_to(0)
        self._playing = True
        self.play.setChecked(True)
        self._play_on()

    def _play_on(self) -> None:
        count = self.projector.count
        self.projector.play_to(next((turn for turn in self._turns if turn > count), count))

    def _next_turn(self) -> None:
        self.hurry()
        if self.lesson.isChecked():  # At once, so that what is typed next is that moment's caption.
            count = self.projector.count
            self._wind(next((turn for turn in self._turns if turn > count), count))
        else:
            self._play_on()

    def _step(self, by: int) -> None:
        self.hurry()
        self._wind(min(max(self.projector.count + by, 0), self._turns[-1]))

    def _previous_turn(self) -> None:
        self._wind(max((turn for turn in self._turns if turn < self.projector.count), default=0))

    def _make_a_lesson(self) -> None:
        self.hurry()
        if self.lesson.isChecked():
            self.captions.text.setFocus()

    def _form_wanted(self) -> QWidget | None:
        return self.captions if self.lesson.isChecked() else None

    def _act(self, frame: Frame) -> None:
        self._mark_the_moment()
        super()._act(frame)

    def _mark_the_moment(self) -> None:
        count = self.projector.count
        with QSignalBlocker(self.timeline):
            self.timeline.setValue(count)
        self.title.setText(
            _("Replay · step {step} of {steps}").format(step=count, steps=self._turns[-1])
        )
        self.captions.show_moment(count)

    def _wait_for(self, question: Question | None) -> None:
        self._mark_the_moment()
        count, marks = self.projector.count, self.timeline.marks
        if self._playing and count < self._turns[-1]:
            self._beat.start(0 if self.projector.stretch else 500)
            return
        self._pause()
        actions = [Action(Offer("play", _("Play the replay")), self._play_or_pause)]
        if mark := next((mark for mark in marks if mark.step > count), None):
            offer = Offer("moment", _("Next notable moment"), mark.text)
            actions.append(Action(offer, partial(self._show_moment, mark)))
        if question:
            offer = Offer("play-on", _("Play on from here"), _("As a new game, with new dice"))
            actions.append(Action(offer, self._branch))
        focused, latest = self.focusWidget(), next(self.log.lines(0), None)
        self.panel.ask(
            latest.seat if latest else None,
            latest.text if latest else _("The start"),
            None,
            actions,
        )
        if focused and (focused is self.timeline or self.captions.isAncestorOf(focused)):
            focused.setFocus()
        elif self.lesson.isChecked():
            self.captions.text.setFocus()

    def _show_moment(self, mark: Mark) -> None:
        self._wind(max(self.projector.count, *(turn for turn in self._turns if turn < mark.step)))
        self.projector.play_to(mark.step)

    def _branch(self) -> None:
        recording = self.projector.recording
        anew = replace(recording, setup=replace(recording.setup, seed=fresh_seed()))
        self.played_on.emit(anew.game(self.projector.count))
