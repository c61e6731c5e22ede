"""What happens on an unexpected error: it is logged and shown, and the game stays open."""

import platform
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QHBoxLayout,
    QPlainTextEdit,
    QVBoxLayout,
    QWidget,
)

from hairpin.engine.files.documents import move_file
from hairpin.engine.files.folders import data_folder, legible
from hairpin.ui.common import theme
from hairpin.ui.common.widgets import Headline, Text, button
from hairpin.words import _

_LARGEST_LOG = 1_000_000


def log_path() -> Path:
    return data_folder() / "errors.log"


class ErrorReporter(QObject):
    """Make `report` the `sys.excepthook`. `dismissed` says that the dialog has been closed."""

    dismissed = Signal()
    _reported = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.dialog: ErrorDialog | None = None
        self._window = window
        self._last = ""
        # An error may come from another thread, or from the middle of painting.
        self._reported.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(
        self, _kind: object, error: BaseException | None, _trace: TracebackType | None
    ) -> None:
        trace = legible("".join(traceback.format_exception(error)))
        if trace == self._last and self.dialog:
            return
        self._last = trace
        system = f"Python {platform.python_version()}, Qt {qVersion()}, {platform.platform()}"
        now = f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC"
        details = f"{now}, Hairpin {version('hairpin')}, {system}\n{trace}"
        with suppress(OSError):
            _write(details)
        self._reported.emit(details)

    def _show(self, details: str) -> None:
        if self.dialog is None:
            self.dialog = ErrorDialog(details, self._window)
            self.dialog.finished.connect(self._dismiss)
            self.dialog.show()

    def _dismiss(self) -> None:
        self.dialog = None
        self.dismissed.emit()


def _write(details: str) -> None:
    path = log_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(OSError):  # A log that cannot be set aside is still added to.
        if path.stat().st_size > _LARGEST_LOG:
            move_file(path, path.with_suffix(".old"))
    with path.open("a", encoding="utf-8", errors="replace") as log:
        log.write(details + "\n")


class ErrorDialog(QDialog):
    def __init__(self, details: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Something went wrong"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        about = _(
            "Hairpin met an error that it did not expect. Your game is saved, and you can play on. "
            "If the error comes again, try Undo. The details are also in {file}."
        )
        self.details = QPlainTextEdit(details, readOnly=True, tabChangesFocus=True)
        self.details.setFont(theme.font(12))
        self.details.setAccessibleName(_("Details"))
        self.copy = button(_("Copy the details"), lambda: QApplication.clipboard().setText(details))
        close, foot = button(_("Close"), self.close), QHBoxLayout()
        foot.addWidget(self.copy)
        foot.addStretch()
        foot.addWidget(close)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 16, 20, 16)
        column.addWidget(Headline(self.windowTitle(), 20))
        column.addWidget(Text(about.format(file=log_path())))
        column.addWidget(self.details, 1)
        column.addLayout(foot)
        close.setFocus()
        self.resize(680, 420)
