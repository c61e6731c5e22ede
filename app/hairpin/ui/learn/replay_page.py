"""A game's replay: scrub it, play it, play on from any point, or make a lesson of it."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, QTimer, Signal

from hairpin.engine.files.captions import Captions
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.host.messages.commands import WindTo
from hairpin.host.messages.updates import Mark, Offered, Paused, ReplayMap, ReplayPlace
from hairpin.ui.learn.bar import ProjectedPage
from hairpin.ui.learn.captions_form import CaptionsForm
from hairpin.ui.learn.timeline import Timeline
from hairpin.ui.table.link import Link
from hairpin.ui.table.panel.buttons import Action
from hairpin.words import _


class ReplayPage(ProjectedPage):
    """`played_on` carries the step from which a new game is to go on."""

    played_on = Signal(int)

    def __init__(self, link: Link, syllabus: Syllabus, captions: Captions) -> None:
        super().__init__(link, syllabus)
        self.step = 0
        self._turns: tuple[int, ...] = (0,)
        self._playing = False
        self._beat = QTimer(self, singleShot=True, interval=500)
        self._beat.timeout.connect(self._play_a_turn)
        self.timeline = Timeline([seat.colour for seat in link.welcome.seats], captions.by_step)
        self.timeline.valueChanged.connect(self._wind)
        self.captions = CaptionsForm(captions, link.welcome.ruleset)
        self.captions.changed.connect(self.timeline.update)
        self.captions.wanted.connect(self._wind)
        self.captions.told.connect(self.told)
        for label, by, key in ((_("Step back"), -1, "Ctrl+PgUp"), (_("Step on"), 1, "Ctrl+PgDown")):
            self.captions.winders.addWidget(self.bar_button(label, partial(self._nudge, by), key))
        self.add_form(self.captions)
        self.play = self.bar_button(_("Play the replay"), self._play_or_pause, "P")
        self.play.setCheckable(True)
        self.lesson = self.bar_button(_("Make a lesson"), self._make_a_lesson)
        self.lesson.setCheckable(True)
        if captions.by_step:
            self.lesson.setChecked(True)
            self.side_form = self.captions
        self.add_controls(
            self.bar_button(_("Previous turn"), self._previous_turn, "PgUp"),
            self.play,
            self.bar_button(_("Next turn"), self._next_turn, "PgDown"),
            self.lesson,
        )
        self.rows.addWidget(self.timeline)
        self.hurried.connect(self._stop_playing)
        link.on(ReplayMap, self._take_map)
        link.on(ReplayPlace, self._show_place)
        link.on(Paused, self._pause)

    @property
    def _turn_after(self) -> int:
        return next((turn for turn in self._turns if turn > self.step), self.step)

    def _stop_playing(self) -> None:
        self._playing = False
        self._beat.stop()
        self.play.setChecked(False)
        self.play.setText(_("Play the replay"))

    def _wind(self, step: int) -> None:
        self._stop_playing()
        self.link.send(WindTo(step))

    def _play_or_pause(self) -> None:
        if self._playing:
            self.hurry()
            return
        if self.step == self._turns[-1]:
            self._wind(0)
        self._playing = True
        self.play.setChecked(True)
        self.play.setMinimumWidth(self.play.width())
        self.play.setText(_("Pause"))
        self._play_a_turn()

    def _play_a_turn(self) -> None:
        self.link.send(WindTo(self._turn_after, playing=True))

    def _next_turn(self) -> None:
        self.hurry()
        if self.lesson.isChecked():  # At once, so that what is typed next is that moment's caption.
            self._wind(self._turn_after)
        else:
            self._play_a_turn()

    def _nudge(self, by: int) -> None:
        self.hurry()
        self._wind(self.step + by)

    def _previous_turn(self) -> None:
        self._wind(max((turn for turn in self._turns if turn < self.step), default=0))

    def _make_a_lesson(self) -> None:
        self.side_form = self.captions if self.lesson.isChecked() else None
        self.hurry()
        if self.lesson.isChecked():
            self.captions.text.setFocus()

    def _take_map(self, whole: ReplayMap) -> None:
        self._turns = whole.turns
        self.timeline.show_game(whole.turns[-1], whole.marks)

    def _show_place(self, place: ReplayPlace) -> None:
        self.step = place.step
        with QSignalBlocker(self.timeline):
            self.timeline.setValue(place.step)
        title = _("Replay · step {step} of {steps}")
        self.title.setText(title.format(step=place.step, steps=self._turns[-1]))
        self.captions.show_moment(place.step)

    def _pause(self, paused: Paused) -> None:
        if self._playing and self.step < self._turns[-1]:
            self._beat.start(0 if self.link.stretch else 500)
            if self.shown and self.shown.log.lines:  # With no animation, nothing else has told it.
                line = self.shown.log.lines[0]
                self.panel.tell(line.seat, self.name_of(line.seat), None, line.text)
            return
        self._stop_playing()
        actions = [Action(Offered("play", _("Play the replay")), self._play_or_pause)]
        if mark := next((mark for mark in self.timeline.marks if mark.step > self.step), None):
            offer = Offered("moment", _("Next notable moment"), mark.text)
            actions.append(Action(offer, partial(self._show_moment, mark)))
        if not paused.verdict:
            offer = Offered("play-on", _("Play on from here"), _("As a new game, with new dice"))
            actions.append(Action(offer, partial(self.played_on.emit, self.step)))
        focused, lines = self.focusWidget(), self.shown.log.lines if self.shown else ()
        seat, text = (lines[0].seat, lines[0].text) if lines else (None, _("The start"))
        self.panel.ask(seat, text, None, actions)
        if focused and (focused is self.timeline or self.captions.isAncestorOf(focused)):
            focused.setFocus()
        elif self.lesson.isChecked():
            self.captions.text.setFocus()

    def _show_moment(self, mark: Mark) -> None:
        self._wind(max([self.step, *(turn for turn in self._turns if turn < mark.step)]))
        self.link.send(WindTo(mark.step, playing=True))
