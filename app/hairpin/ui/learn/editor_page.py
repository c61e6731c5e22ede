"""Where a lesson is edited: a step's picture and caption, beside the steps and a form."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QListWidget,
    QPlainTextEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.captions import MAX_CAPTION
from hairpin.engine.teaching.editing.draft import BLANK, LessonDraft, as_written, changed
from hairpin.engine.teaching.editing.step_form import StepForm
from hairpin.engine.teaching.lesson_file import LessonFile
from hairpin.ui.common import theme
from hairpin.ui.common.fields import scrolling_form
from hairpin.ui.common.forms import Form
from hairpin.ui.common.widgets import Text, announce, button, card
from hairpin.ui.learn.marking_board import MarkingBoard
from hairpin.words import _

_Key = QKeySequence.StandardKey


class LessonEditorPage(QWidget):
    """`told` carries what went wrong with a file."""

    tried = Signal()
    told = Signal(str)
    left = Signal()

    def __init__(self, draft: LessonDraft) -> None:
        super().__init__()
        self.draft, self._fields = draft, StepForm(draft)
        self.title = QLineEdit(placeholderText=_("The lesson's title"), maxLength=80)
        self.title.setAccessibleName(self.title.placeholderText())
        self.caption = QPlainTextEdit(tabChangesFocus=True)
        self.caption.setPlaceholderText(_("A caption for this moment"))
        self.caption.setAccessibleName(self.caption.placeholderText())
        self.steps = QListWidget()
        self.steps.setAccessibleName(_("Captions"))
        self.board, self.form = MarkingBoard(draft), Form()
        self.verdict = Text(size=13)
        self.undo = self._button(_("Undo"), partial(self._change, draft.undo), [_Key.Undo])
        self.redo = self._button(
            _("Redo"), partial(self._change, draft.redo), ["Ctrl+Shift+Z", "Ctrl+Y"]
        )
        self.try_it = self._button(_("Try it"), self.tried.emit)
        self.save = self._button(_("Save"), self._save, [_Key.Save])
        self.close_button = self._button(_("Close"), self.left.emit)
        self._pause = QTimer(self, singleShot=True, interval=500)
        self._pause.timeout.connect(self._catch_up)
        self._lay_out()
        self.title.textEdited.connect(self._retitle)
        self.caption.textChanged.connect(self._recaption)
        self.steps.currentRowChanged.connect(self._go_to)
        self.board.marked.connect(self._mark)
        self.form.changed.connect(lambda _name, make: self._change(make))
        for key, way in (("PgUp", -1), ("PgDown", 1)):
            QShortcut(QKeySequence(key), self, partial(self._turn, way))
        self._refresh()
        self.setFocusProxy(self.caption)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A box for text would keep the keys of Undo and Redo to itself."""
        is_a_claim = event.type() is QEvent.Type.ShortcutOverride
        return (
            is_a_claim
            and isinstance(event, QKeyEvent)
            and any(map(event.matches, (_Key.Undo, _Key.Redo)))
        )

    def _lay_out(self) -> None:
        top, left, side, body = QHBoxLayout(), QVBoxLayout(), card(), QHBoxLayout()
        top.setSpacing(5)
        self.title.setFont(theme.font(16, bold=True))
        top.addWidget(self.title, 1)
        for each in (self.undo, self.redo, self.try_it, self.save, self.close_button):
            top.addWidget(each)
        self.caption.setFont(theme.font(16))
        self.caption.setFixedHeight(88)
        self.steps.setFixedHeight(140)
        self.steps.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        left.addWidget(self.board, 1)
        left.addWidget(self.caption)
        left.addWidget(self.steps)
        side.setFixedWidth(380)
        column = QVBoxLayout(side)
        column.setContentsMargins(14, 12, 7, 12)
        column.addWidget(scrolling_form(self.form), 1)
        column.addWidget(self.verdict)
        body.setSpacing(10)
        body.addLayout(left, 1)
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
        draft = self.draft
        if _as_kept(self.title.text()) != _as_kept(draft.file.title):
            self.title.setText(as_written(draft.file.title))
        if _as_kept(self.caption.toPlainText()) != _as_kept(draft.step.caption):
            with QSignalBlocker(self.caption):
                self.caption.setPlainText(as_written(draft.step.caption))
        self.board.refresh()
        self.form.show_fields(self._fields.fields())
        for box in (self.caption, *self.findChildren(QLineEdit)):
            box.installEventFilter(self)
        self._show_progress()

    def _show_progress(self) -> None:
        draft = self.draft
        with QSignalBlocker(self.steps):
            while self.steps.count() > len(draft.file.steps):
                self.steps.takeItem(0)
            self.steps.addItems([""] * (len(draft.file.steps) - self.steps.count()))
            for row, step in enumerate(draft.file.steps):
                self.steps.item(row).setText(f"{row + 1}. {_as_kept(step.caption)}")
            self.steps.setCurrentRow(draft.place)
        self.undo.setEnabled(draft.can_undo)
        self.redo.setEnabled(draft.can_redo)
        is_saved = draft.is_saved and draft.path
        self._say(_("Saved, and listed under Learn.") if is_saved else _("Not saved yet."), "muted")

    def _say(self, text: str, role: str) -> None:
        self.verdict.setText(text)
        self.verdict.setProperty("role", role)
        self.verdict.style().polish(self.verdict)

    def _change(self, make: Callable[[], object]) -> None:
        refusal, count = "", len(self.draft.file.steps)
        try:
            make()
        except HairpinError as error:
            refusal = _("Nothing was changed: {cause}.").format(cause=error)
        self._pause.start()
        self._refresh()
        if refusal:
            self._say(refusal, "bad")
            announce(self, refusal)
        elif len(self.draft.file.steps) > count:
            self.caption.setFocus()

    def _mark(self, make: Callable[[], object]) -> None:
        """A new mark's text can be typed at once."""
        count, self._fields.tab = len(self.draft.step.marks), "picture"
        self._change(make)
        if text := self.form.editors.get(f"mark-{count}"):
            text.setFocus()

    def _go_to(self, place: int) -> None:
        if 0 <= place < len(self.draft.file.steps):
            self.draft.go_to(place)
            self._refresh()

    def _turn(self, way: int) -> None:
        self._go_to(self.draft.place + way)

    def _retitle(self, text: str) -> None:
        self._reword(changed(self.draft.file, title=_as_kept(text)), "title")

    def _recaption(self) -> None:
        text = _as_kept(self.caption.toPlainText())
        if len(text) > MAX_CAPTION:
            self.caption.undo()
            limit = _("A caption holds at most {limit} characters.").format(limit=MAX_CAPTION)
            self._say(limit, "bad")
        else:
            self._reword(self.draft.with_step(caption=text), "caption")

    def _reword(self, file: LessonFile, gesture: str) -> None:
        self.draft.reword(file, gesture)
        self._pause.start()
        self._show_progress()

    def _catch_up(self) -> None:
        """In a pause in the typing, draw what has been typed, and put the work by."""
        self.draft.catch_up()
        self.board.redraw()
        try:
            self.draft.keep()
        except HairpinError as error:
            self.told.emit(f"{error}.")

    def _save(self) -> None:
        try:
            self.draft.save()
        except HairpinError as error:
            self.told.emit(f"{error}.")
        self._show_progress()


def _as_kept(text: str) -> str:
    return " ".join(text.split()) or BLANK
