"""The workshop: each ruleset's content, to edit, to start afresh, or to print."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from hairpin.api import Content, Editor, Words
from hairpin.api.rules.options import option_keys
from hairpin.engine.content.drafting import Drafting, UnsavedWork, unsaved_work
from hairpin.engine.content.library import Library, read_library
from hairpin.engine.play.samples import under_way
from hairpin.engine.plugins import AnyRuleset, installed
from hairpin.ui.board.picture import BoardPicture
from hairpin.ui.common.fields import DropDown, scrolling_form
from hairpin.ui.common.names import with_tagline
from hairpin.ui.common.widgets import Headline, Text, button, card
from hairpin.ui.paper.kit import ask_to_print, has_a_kit
from hairpin.words import _


class ContentRow(QWidget):
    """One kind of content. `edited` carries a `Drafting`; `resumed`, a draft's path."""

    edited = Signal(Drafting)
    resumed = Signal(Path)
    put_away = Signal(Path)

    def __init__(
        self,
        ruleset: AnyRuleset,
        editor: type[Editor],
        library: Library,
        unsaved: Sequence[UnsavedWork],
    ) -> None:
        super().__init__()
        self._ruleset, self.editor = ruleset, editor()
        kind, say = editor.kind, ruleset.words.gettext
        self._contents: list[tuple[Path | None, Content]] = [*library.of_kind(kind).items()]
        self._contents += [(None, kind.shipped(name)) for name in kind.shipped_ids()]
        self.box = DropDown()
        self.box.setAccessibleName(say(editor.title))
        self.box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.box.addItems(
            [
                with_tagline(each.name if path else say(each.name), each)
                for path, each in self._contents
            ]
        )
        self.box.setCurrentIndex(self._usual())
        self.edit = button(_("Edit"), self._edit)
        self.new = button(_("New"), self._start_afresh, "link")
        self.resume_buttons: list[QPushButton] = []
        self._remove = button(_("Put away"), lambda: self.put_away.emit(self.picked[0]), "link")
        head, line = QHBoxLayout(), QHBoxLayout()
        head.setSpacing(0)
        head.addWidget(Headline(say(editor.title)), 1)
        for each in (self._remove, self.new):
            each.setAccessibleDescription(say(editor.title))
            head.addWidget(each)
        line.addWidget(self.box, 1)
        line.addWidget(self.edit)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(2)
        column.addLayout(head)
        column.addLayout(line)
        self.new.setVisible(self.editor.blank() is not None)
        for work in unsaved:
            if work.kind == kind.KIND:
                column.addLayout(self._unsaved(work))
        self.box.currentIndexChanged.connect(self._show_buttons)
        self._show_buttons()

    @property
    def picked(self) -> tuple[Path | None, Content]:
        return self._contents[self.box.currentIndex()]

    def _usual(self) -> int:
        """The group's own, or else the ruleset's default."""
        usual = self._ruleset.options()
        defaults = [key.value_in(usual) for key in option_keys(type(usual)).values()]
        return next(
            (n for n, (path, each) in enumerate(self._contents) if path or each in defaults), 0
        )

    def _show_buttons(self) -> None:
        self._remove.setVisible(self.picked[0] is not None)

    def _edit(self) -> None:
        path, content = self.picked
        self.edited.emit(Drafting.of(content, path))

    def _start_afresh(self) -> None:
        editor = type(self.editor)()
        self.edited.emit(Drafting(self._ruleset, editor, editor.blank() or {}, None))

    def _unsaved(self, work: UnsavedWork) -> QHBoxLayout:
        title = _("Unsaved: {name}").format(name=work.name or "…")
        resume = button(_("Continue"), partial(self.resumed.emit, work.path), "link")
        remove = button(_("Put away"), partial(self.put_away.emit, work.path), "link")
        self.resume_buttons.append(resume)
        row = QHBoxLayout()
        row.setSpacing(0)
        row.addWidget(Text(title, 13), 1)
        for each in (remove, resume):
            each.setAccessibleDescription(title)
            row.addWidget(each)
        return row


class WorkshopPage(QWidget):
    edited = Signal(Drafting)
    resumed = Signal(Path)
    told = Signal(str)
    put_away = Signal(Path)
    open_wanted = Signal()
    abandoned = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.library = read_library()
        self._unsaved, unread = unsaved_work()
        self.problems = [*self.library.problems, *unread]
        self.rows: dict[str, ContentRow] = {}
        self.print_buttons: dict[str, QPushButton] = {}
        top, cards = QHBoxLayout(), QHBoxLayout()
        top.addWidget(Headline(_("Workshop"), 26), 1)
        top.addWidget(button(_("Add from a file…"), self.open_wanted.emit))
        top.addWidget(button(_("Back"), self.abandoned.emit))
        cards.setSpacing(12)
        for ruleset in sorted(installed().rulesets.values(), key=lambda each: each.minutes):
            if ruleset.editors:
                cards.addWidget(self._card(ruleset), 1)
        about = _(
            "Enter the boards, cards and teams in your own box, or print what it lacks. To add a "
            "friend's file or a roster, drop it on this window."
        )
        whole = QVBoxLayout(self)
        whole.setContentsMargins(20, 6, 20, 20)
        whole.setSpacing(10)
        whole.addLayout(top)
        whole.addWidget(Text(about, 15, "muted"))
        whole.addLayout(cards, 1)
        if first := next(iter(self.rows.values()), None):
            self.setFocusProxy(first.box)

    def _card(self, ruleset: AnyRuleset) -> QWidget:
        fields, frame = QWidget(), card()
        rows = [
            ContentRow(ruleset, editor, self.library, self._unsaved) for editor in ruleset.editors
        ]
        listed = QVBoxLayout(fields)
        listed.setContentsMargins(0, 0, 0, 0)
        listed.setSpacing(12)
        for row in rows:
            self.rows[row.editor.kind.KIND] = row
            row.edited.connect(self.edited)
            row.resumed.connect(self.resumed)
            row.put_away.connect(self.put_away)
            listed.addWidget(row)
        listed.addWidget(BoardPicture(under_way(ruleset, Words.language), cropped=True), 1)
        column = QVBoxLayout(frame)
        column.setContentsMargins(16, 12, 16, 16)
        column.addWidget(Headline(ruleset.title, 22))
        column.addWidget(scrolling_form(fields), 1)
        if has_a_kit(ruleset):
            self.print_buttons[ruleset.id] = button(
                _("Print…"), partial(self._print, ruleset, rows)
            )
            column.addWidget(self.print_buttons[ruleset.id])
        return frame

    def _print(self, ruleset: AnyRuleset, rows: Sequence[ContentRow]) -> None:
        options = ruleset.options()
        for row in reversed(rows):
            options = row.editor.use(row.picked[1], options)
        ask_to_print(self, ruleset, options, self.told.emit)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.abandoned.emit()
        else:
            event.ignore()
