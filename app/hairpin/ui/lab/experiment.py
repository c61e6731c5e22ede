"""A batch of games, played in other processes while the window stays live."""

import threading
from importlib import import_module

from PySide6.QtCore import QObject, Signal

from hairpin.bots.children import processes
from hairpin.bots.lab import Batch, run
from hairpin.bots.results import Results
from hairpin.engine.errors import brief


class Experiment(QObject):
    """`progressed` carries how many more games are done; `ended`, the results; `failed`, why."""

    progressed = Signal(int)
    ended = Signal(Results)
    failed = Signal(str)

    def __init__(self, batch: Batch, jobs: int, parent: QObject) -> None:
        super().__init__(parent)
        self.batch = batch
        self._called_off = threading.Event()
        self._thread = threading.Thread(target=self._run, args=(jobs,), daemon=True)

    def start(self) -> None:
        self._thread.start()

    def call_off(self) -> None:
        self._called_off.set()

    def wait(self) -> None:
        self._thread.join()

    def _run(self, jobs: int) -> None:
        try:
            with processes(jobs) as executor:
                results = run(self.batch, executor, self.progressed.emit, self._called_off.is_set)
        except Exception as error:  # noqa: BLE001 (a ruleset's fault must not leave the lab waiting)
            self.failed.emit(brief(error, 200))
        else:
            import_module(
                "hairpin.bots.charts"
            )  # It is slow to load, so not on the window's thread.
            self.ended.emit(results)
