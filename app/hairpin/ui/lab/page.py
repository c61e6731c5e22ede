"""The lab: set up a batch of games between bots, run it, and see the charts."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path

from pydantic import ValidationError
from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from hairpin.api import Button, FormField, Number, Remark, Selection
from hairpin.bots.drivers import BOTS
from hairpin.bots.habits import Habit
from hairpin.bots.lab import MAX_GAMES, Batch
from hairpin.bots.results import Results
from hairpin.bots.survey import Survey
from hairpin.engine.errors import HairpinError, refusing
from hairpin.engine.play.setup import Driver, Seat, Setup, driver_name
from hairpin.engine.plugins import AnyRuleset, installed
from hairpin.ui.common import dialogs
from hairpin.ui.common.fields import guard_wheel, scrolling_form
from hairpin.ui.common.forms import Form
from hairpin.ui.common.widgets import Headline, button, card, clear
from hairpin.ui.lab.chart_view import ChartView
from hairpin.ui.lab.experiment import Experiment
from hairpin.ui.setup.options_form import OptionsForm
from hairpin.words import _


class LabPage(QWidget):
    told = Signal(str)
    abandoned = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._rulesets = sorted(installed().rulesets.values(), key=lambda each: each.minutes)
        self._drivers = [Driver.STEADY] * 2
        self._habits: list[Habit | None] = [None] * 2
        self._on_offer: list[Habit] | None = None
        """The answers that can be fixed. Finding them takes a moment, so it waits to be asked."""
        self._numbers = {"games": 200, "jobs": os.cpu_count() or 1, "seed": 1}
        self._experiment: Experiment | None = None
        self._surveying = QTimer(self, singleShot=True, interval=400)
        self._surveying.timeout.connect(partial(self._change, "", self._survey_again))
        self.form, self.chart = Form(), ChartView()
        self.form.changed.connect(self._change)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(_("Games played"))
        self.count = Headline(role="muted", bold=False)
        self.run = button(_("Run"), self._run_or_stop, "primary")
        self.save = button(_("Save the charts…"), self._ask_where)
        self.save.setEnabled(False)
        self._options_place = QVBoxLayout()
        whole = QHBoxLayout(self)
        whole.setContentsMargins(20, 6, 20, 20)
        whole.setSpacing(14)
        whole.addWidget(self._settings())
        whole.addWidget(self._results(), 1)
        self.setFocusProxy(self.run)
        self._change("", partial(self._pick_ruleset, self._rulesets[0]))

    def leave(self) -> None:
        self._surveying.stop()
        if self._experiment:
            self._experiment.call_off()
            self._experiment.wait()

    def _settings(self) -> QWidget:
        fields, frame, foot = QWidget(), card(), QHBoxLayout()
        rows = QVBoxLayout(fields)
        rows.setContentsMargins(0, 0, 4, 0)
        rows.addWidget(self.form)
        rows.addLayout(self._options_place)
        rows.addStretch()
        foot.addWidget(button(_("Back"), self.abandoned.emit))
        foot.addStretch()
        foot.addWidget(self.run)
        frame.setFixedWidth(420)
        column = QVBoxLayout(frame)
        column.setContentsMargins(16, 14, 12, 16)
        column.addWidget(Headline(_("Lab"), 22))
        column.addWidget(scrolling_form(fields), 1)
        column.addLayout(foot)
        return frame

    def _results(self) -> QWidget:
        frame, foot = card(), QHBoxLayout()
        foot.addWidget(self.progress, 1)
        foot.addWidget(self.count)
        foot.addWidget(self.save)
        column = QVBoxLayout(frame)
        column.addWidget(self.chart, 1)
        column.addLayout(foot)
        return frame

    def _change(self, _name: str, make: Callable[[], object]) -> None:
        make()
        ruleset, drivers, numbers = self._ruleset, self._drivers, self._numbers
        titles = {each: each.title for each in self._rulesets}
        players = ruleset.players
        fields: list[FormField] = [
            Selection("ruleset", _("Game"), ruleset, titles, self._pick_ruleset),
            Number("players", _("Players"), len(drivers), players[0], players[-1], self._seat),
            *self._seat_fields(),
            Remark("rotation", _("The bots move round a seat from game to game.")),
            *(
                Number(key, title, numbers[key], low, high, partial(numbers.__setitem__, key))
                for key, title, low, high in (
                    ("games", _("Games"), 1, MAX_GAMES),
                    ("jobs", _("Processes"), 1, 256),
                    ("seed", _("Seed"), 0, 10**9),
                )
            ),
        ]
        self.form.show_fields(fields)
        with suppress(ValidationError):
            self.options.hide_unused(len(drivers))

    def _seat_fields(self) -> Iterator[FormField]:
        bots = {bot: driver_name(bot) for bot in BOTS}
        habits = self._on_offer or []
        labels = {None: _("Decides as usual")} | {each: each.label for each in habits}
        headings = {next(group): title for title, group in groupby(habits, attrgetter("title"))}
        for n, (bot, habit) in enumerate(zip(self._drivers, self._habits, strict=True)):
            title = _("Bot {number}").format(number=n + 1)
            yield Selection(f"seat-{n}", title, bot, bots, partial(self._drivers.__setitem__, n))
            if habits:
                title = _("Bot {number} always").format(number=n + 1)
                fix = partial(self._habits.__setitem__, n)
                yield Selection(f"habit-{n}", title, habit, labels, fix, headings)
        if self._on_offer is None:
            yield Button("what-if", _("What if I always…?"), self._compare_two_answers)
        elif habits:
            yield Remark("habits", _("Where its answer is not allowed, a bot decides as usual."))
        else:
            yield Remark("habits", _("This game has no answer that can be fixed."))

    def _compare_two_answers(self) -> None:
        if setup := self._setup():
            self._on_offer = habits = Survey(setup).habits()
            rivals = [each for each in habits[:2] if each.topic == habits[0].topic]
            self._habits[: len(rivals)] = rivals[: len(self._habits)]
            QTimer.singleShot(0, self, self._focus_the_first_habit)

    def _focus_the_first_habit(self) -> None:
        self.form.editors.get("habit-0", self.run).setFocus()

    def _survey_again(self) -> None:
        """Other options may bring other questions. An answer that has been fixed is kept."""
        if self._on_offer is not None and (setup := self._setup(quietly=True)):
            found = Survey(setup).habits()
            kept = [each for each in dict.fromkeys(self._habits) if each and each not in found]
            self._on_offer = found + kept

    def _pick_ruleset(self, ruleset: AnyRuleset) -> None:
        self._ruleset, self._on_offer, self._habits = ruleset, None, []
        self._seat(min(max(len(self._drivers), ruleset.players[0]), ruleset.players[-1]))
        self.options = OptionsForm(ruleset, ruleset.options(), for_people=False)
        self.options.told.connect(self.told)
        self.options.changed.connect(partial(self._change, "", bool))
        self.options.changed.connect(self._surveying.start)
        clear(self._options_place)
        self._options_place.addWidget(self.options)
        guard_wheel(self.options)

    def _seat(self, count: int) -> None:
        self._drivers = (self._drivers + self._drivers[-1:] * count)[:count]
        self._habits = [*self._habits, *[None] * count][:count]
        self._surveying.start()

    def _setup(self, *, quietly: bool = False) -> Setup | None:
        try:
            with refusing():
                options, seats = self.options.options(), Seat.row(self._drivers)
                return Setup.new(self._ruleset, options, seats, self._numbers["seed"])
        except HairpinError as error:
            if not quietly:
                self.told.emit(_("This game cannot start: {cause}.").format(cause=error))
            return None

    def _run_or_stop(self) -> None:
        if self._experiment:
            self._experiment.call_off()
            return
        numbers, setup = self._numbers, self._setup()
        if setup is None:
            return
        batch = Batch(setup, numbers["games"], rotate=True, habits=tuple(self._habits))
        self._experiment = experiment = Experiment(batch, min(numbers["jobs"], batch.games), self)
        experiment.progressed.connect(self._advance)
        experiment.ended.connect(self._show)
        experiment.failed.connect(self._fail)
        self.progress.setRange(0, batch.games)
        self.progress.setValue(0)
        self._advance(0)
        self.run.setText(_("Stop"))
        experiment.start()

    def _advance(self, games: int) -> None:
        self.progress.setValue(self.progress.value() + games)
        self.count.setText(f"{self.progress.value()} / {self.progress.maximum()}")

    def _show(self, results: Results) -> None:
        if self._experiment and results.games and self.isVisible():
            self.chart.show_results(results, self._experiment.batch)
            self.save.setEnabled(True)
        self._rest()

    def _fail(self, cause: str) -> None:
        self.told.emit(_("The games could not be played: {cause}.").format(cause=cause))
        self._rest()

    def _rest(self) -> None:
        self._experiment = None
        self.run.setText(_("Run"))

    def _ask_where(self) -> None:
        types = dialogs.file_types("PNG, SVG, PDF", ".png", ".svg", ".pdf")
        dialogs.ask_to_export(self, Path("charts.png"), types, self.chart.file, self.told.emit)
