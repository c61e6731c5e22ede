"""The lab: set up a batch of games between bots, run it, and see the charts."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from pydantic import ValidationError
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from hairpin.api import FormField, Number, Remark, Selection
from hairpin.bots.drivers import BOTS
from hairpin.bots.lab import MAX_GAMES, Batch
from hairpin.bots.results import Results
from hairpin.engine.errors import HairpinError, refusing
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.engine.plugins import AnyRuleset, installed
from hairpin.ui.common import dialogs
from hairpin.ui.common.fields import guard_wheel, scrolling_form
from hairpin.ui.common.forms import Form
from hairpin.ui.common.names import driver_name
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
        self._numbers = {"games": 200, "jobs": os.cpu_count() or 1, "seed": 1}
        self._experiment: Experiment | None = None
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
        bots = {bot: f"{driver_name(bot)} ({bot})" for bot in BOTS}
        seat, players = _("Seat {number}"), ruleset.players
        fields: list[FormField] = [
            Selection("ruleset", _("Game"), ruleset, titles, self._pick_ruleset),
            Number("players", _("Players"), len(drivers), players[0], players[-1], self._seat),
            *(
                Selection(
                    f"seat-{n}",
                    seat.format(number=n + 1),
                    bot,
                    bots,
                    partial(drivers.__setitem__, n),
                )
                for n, bot in enumerate(drivers)
            ),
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

    def _pick_ruleset(self, ruleset: AnyRuleset) -> None:
        self._ruleset = ruleset
        self._seat(min(max(len(self._drivers), ruleset.players[0]), ruleset.players[-1]))
        self.options = OptionsForm(ruleset, ruleset.options(), for_people=False)
        self.options.told.connect(self.told)
        self.options.changed.connect(partial(self._change, "", bool))
        clear(self._options_place)
        self._options_place.addWidget(self.options)
        guard_wheel(self.options)

    def _seat(self, count: int) -> None:
        self._drivers = (self._drivers + self._drivers[-1:] * count)[:count]

    def _run_or_stop(self) -> None:
        if self._experiment:
            self._experiment.call_off()
            return
        numbers = self._numbers
        try:
            with refusing():
                setup = Setup.new(
                    self._ruleset, self.options.options(), Seat.row(self._drivers), numbers["seed"]
                )
        except HairpinError as error:
            self.told.emit(_("This game cannot start: {cause}.").format(cause=error))
            return
        batch = Batch(setup, numbers["games"], rotate=True)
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
            self.chart.show_results(results, self._experiment.batch.setup)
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
