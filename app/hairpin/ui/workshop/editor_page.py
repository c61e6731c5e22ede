"""The one editor, for whatever content a ruleset describes."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractSpinBox, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from hairpin.api import Writing
from hairpin.api.rules.options import option_keys
from hairpin.engine.content.drafting import Drafting
from hairpin.engine.content.library import encode_content
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.folders import file_stem
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.ui.common import dialogs
from hairpin.ui.common.fields import scrolling_form
from hairpin.ui.common.forms import Form
from hairpin.ui.common.names import capitalised
from hairpin.ui.common.widgets import Headline, Text, button, card
from hairpin.ui.paper.kit import ask_to_print
from hairpin.ui.workshop.drawing_board import DrawingBoard
from hairpin.words import _

_Key = QKeySequence.StandardKey


class EditorPage(QWidget):
    """`tried` carries a set-up; `told` and `mentioned`, a message."""

    tried = Signal(Setup)
    told = Signal(str)
    mentioned = Signal(str)
    left = Signal()

    def __init__(self, drafting: Drafting) -> None:
        super().__init__()
        self.drafting = drafting
        self.form = Form()
        self.verdict = Text(size=13)
        self.board = DrawingBoard(drafting, scene) if (scene := drafting.bench.scene) else None
        self.undo = self._button(_("Undo"), partial(self._go, drafting.undo), [_Key.Undo])
        self.redo = self._button(
            _("Redo"), partial(self._go, drafting.redo), ["Ctrl+Shift+Z", "Ctrl+Y"]
        )
        self.try_it = self._button(_("Try it"), self._try)
        self.print = self._button(_("Print…"), self._print)
        self.pass_on = self._button(_("Save a copy…"), self._ask_for_a_copy)
        self.save = self._button(_("Save"), self._save, [_Key.Save])
        self.close_button = self._button(_("Close"), self.left.emit)
        self._keeping = QTimer(self, singleShot=True, interval=1500)
        self._keeping.timeout.connect(self._keep)
        self._lay_out()
        self.form.changed.connect(self._change)
        if self.board:
            self.board.changed.connect(self._change)
            self.board.selected.connect(lambda name: self._go(partial(drafting.select, name)))
        self._refresh()
        self.setFocusProxy(self.board.canvas if self.board else self.form.editors["name"])

    def leave(self) -> None:
        self._keeping.stop()

    def _keep(self) -> None:
        try:
            self.drafting.keep()
        except HairpinError as error:
            self.told.emit(f"{error}.")

    def _lay_out(self) -> None:
        ruleset, top, side = self.drafting.ruleset, QHBoxLayout(), card()
        title = f"{ruleset.title} · {ruleset.words.gettext(self.drafting.editor.title)}"
        top.setSpacing(5)
        top.addWidget(Headline(title, 18), 1)
        for each in (
            self.undo,
            self.redo,
            self.try_it,
            self.print,
            self.pass_on,
            self.save,
            self.close_button,
        ):
            top.addWidget(each)
        column = QVBoxLayout(side)
        column.setContentsMargins(14, 12, 7, 12)
        column.addWidget(scrolling_form(self.form), 1)
        column.addWidget(self.verdict)
        body = QHBoxLayout()
        body.setSpacing(10)
        if self.board:
            side.setFixedWidth(380 if self.drafting.bench.tools else 620)
            body.addWidget(self.board, 1)
        body.addWidget(side)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(14, 2, 14, 12)
        whole.addLayout(top)
        whole.addLayout(body, 1)

    def _button(
        self, text: str, act: Callable[[], object], keys: Sequence[str | _Key] = ()
    ) -> QPushButton:
        pressable = button(text, act)
        for key in keys:
            QShortcut(QKeySequence(key), self, pressable.click)
        return pressable

    def _refresh(self) -> None:
        drafting = self.drafting
        draft, problems = drafting.draft, drafting.problems
        name = Writing("name", _("Name"), draft["name"], partial(draft.__setitem__, "name"))
        about = Writing(
            "about", _("Description"), draft["about"], partial(draft.__setitem__, "about"), 400
        )
        self.form.show_fields([name, about, *drafting.bench.fields])
        if self.board:
            self.board.refresh()
        saved = drafting.is_saved and drafting.path is not None
        cautions = drafting.bench.cautions[:4]
        unsaved = _("Not saved yet.") if cautions else _("No problems. Not saved yet.")
        fine = " ".join(
            [*cautions, _("Saved. Pick it when you set up a game.") if saved else unsaved]
        )
        self.verdict.setText("\n".join(capitalised(p.text) for p in problems[:3]) or fine)
        self.verdict.setProperty("role", "bad" if problems or cautions else "muted")
        self.verdict.style().polish(self.verdict)
        self.undo.setEnabled(drafting.can_undo)
        self.redo.setEnabled(drafting.can_redo)

    def _go(self, act: Callable[[], object]) -> None:
        act()
        self._keeping.start()
        self._refresh()

    def _change(self, gesture: str, make: Callable[[], object]) -> None:
        try:
            self.drafting.change(make, gesture)
        except HairpinError as error:
            self.mentioned.emit(f"{capitalised(str(error))}.")
        self._keeping.start()
        self._refresh()

    @contextmanager
    def _telling(self) -> Iterator[None]:
        if isinstance(box := self.focusWidget(), QAbstractSpinBox):
            box.interpretText()
        try:
            yield
        except HairpinError as error:
            self.told.emit(f"{capitalised(str(error))}.")

    def _save(self) -> None:
        with self._telling():
            self.drafting.save()
            self._refresh()

    def _try(self) -> None:
        with self._telling():
            ruleset = self.drafting.ruleset
            seats = Seat.row([Driver.PERSON, *[Driver.STEADY] * (ruleset.players[0] - 1)])
            self.tried.emit(Setup.new(ruleset, self.drafting.options(), seats))

    def _print(self) -> None:
        with self._telling():
            # A fresh editor, since this one may arrange the content for "Try it".
            ruleset, editor = self.drafting.ruleset, type(self.drafting.editor)()
            options = editor.use(self.drafting.finished(), ruleset.options())
            keys = option_keys(ruleset.options).values()
            is_a_seats_own = any(key.type is editor.kind and key.seat == 0 for key in keys)
            ask_to_print(self, ruleset, options, self.told.emit, [0] if is_a_seats_own else [])

    def _ask_for_a_copy(self) -> None:
        with self._telling():
            content = self.drafting.finished()
            usual, types = (
                Path(f"{file_stem(content.name) or content.KIND}.json"),
                dialogs.file_types("JSON", ".json"),
            )
            dialogs.ask_to_export(
                self, usual, types, lambda _path: encode_content(content), self.told.emit
            )
