"""A form made from a ruleset's options."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pydantic import ValidationError
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QSpinBox, QVBoxLayout, QWidget

from hairpin.api import CompanionOptions, Content, Options
from hairpin.api.rules.options import Where, option_keys, values_in_use
from hairpin.engine.content.options import OptionField, option_fields
from hairpin.engine.play.setup import TableRules
from hairpin.engine.plugins import AnyRuleset
from hairpin.ui.common.names import capitalised
from hairpin.ui.common.widgets import Headline, Text
from hairpin.ui.setup.content_box import ContentBox
from hairpin.words import _


class OptionsForm(QWidget):
    """`told` carries what became of a file."""

    changed = Signal()
    told = Signal(str)

    def __init__(self, ruleset: AnyRuleset, options: Options, *, for_people: bool = True) -> None:
        super().__init__()
        self.editors: dict[str, QWidget] = {}
        self._ruleset = ruleset
        self._titles: dict[QWidget, QWidget] = {}
        self._unused: set[str] = set()
        self._chosen: set[str] = set()
        self._readers: dict[str, Callable[[], Any]] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(14)
        self._grid.setVerticalSpacing(12)
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnMinimumWidth(1, 150)
        self._grid.addWidget(Headline(_("Options"), 16), 0, 0)
        fields = option_fields(ruleset, options)
        for field in fields:
            self.editors[field.key] = self._editor(field)
            self._add_row(field.title, field.description, self.editors[field.key])
        self.undo_after_roll = QCheckBox()
        self.undo_after_roll.setChecked(TableRules().undo_after_roll)
        about_undo = _("The same dice come again, and the log notes it.")
        if for_people:
            self._add_row(_("Undo after a roll"), about_undo, self.undo_after_roll)
        if for_people and isinstance(options, CompanionOptions):
            for field in fields:
                if field.key in options.TABLE_DEFAULTS:
                    self._follow_the_board(field, options.TABLE_DEFAULTS[field.key])

    def options(self) -> Options:
        """Raises pydantic's error if the values do not go together."""
        values = {key: read() for key, read in self._readers.items()}
        options: Options = self._ruleset.options.model_validate(values)
        return options

    def offer(self, content: Content) -> None:
        for editor in self.editors.values():
            if isinstance(editor, ContentBox):
                editor.offer(content)

    def remedy(self, seats: int) -> tuple[QSpinBox, int] | None:
        """The number to change so that the game can start, and what to change it to."""
        with suppress(ValidationError):
            if remedy := self.options().remedy(seats):
                key, value = remedy
                if isinstance(spinner := self.editors[key], QSpinBox):
                    return spinner, value
        return None

    def hide_unused(self, seats: int) -> None:
        self._hide(self.editors.keys() - values_in_use(self.options(), seats).keys())

    def hide_the_players_own(self) -> None:
        """For a game that is planned before anyone knows who will play it."""
        self.hide_unused(self._ruleset.players[0])
        keys = option_keys(self._ruleset.options)
        self._hide(self._unused | {key for key, place in keys.items() if place.seat is not None})
        self.undo_after_roll.hide()
        self._titles[self.undo_after_roll].hide()

    def _hide(self, keys: set[str]) -> None:
        self._unused = keys
        for key, editor in self.editors.items():
            editor.setVisible(key not in keys)
            self._titles[editor].setVisible(key not in keys)

    def table_rules(self) -> TableRules:
        return TableRules(undo_after_roll=self.undo_after_roll.isChecked())

    def about_content(self) -> str:
        """What the picked content says of itself."""
        picked = (read() for key, read in self._readers.items() if key not in self._unused)
        say = self._ruleset.words.gettext
        texts = (say(content.about) for content in picked if isinstance(content, Content))
        return " ".join(dict.fromkeys(filter(None, texts)))

    def _follow_the_board(self, field: OptionField, at_the_table: object) -> None:
        """Keep a list on what is usual where the game is played, until the user picks from it."""
        board, box = self.editors["board"], self.editors[field.key]
        assert isinstance(board, QComboBox)
        assert isinstance(box, QComboBox)
        on_the_screen = self._ruleset.options.model_fields[field.key].default
        values = [pick.value for pick in field.picks]

        def usual() -> int:
            is_at_the_table = self._readers["board"]() is Where.TABLE
            return values.index(at_the_table if is_at_the_table else on_the_screen)

        def follow() -> None:
            if field.key not in self._chosen:
                box.setCurrentIndex(usual())

        if box.currentIndex() != usual():  # It was picked for the game before.
            self._chosen.add(field.key)
        box.activated.connect(lambda: self._chosen.add(field.key))
        board.currentIndexChanged.connect(follow)

    def _editor(self, field: OptionField) -> QWidget:
        if issubclass(field.type, Content):
            contents = ContentBox(field)
            contents.changed.connect(self.changed)
            contents.opened.connect(self.offer)
            contents.told.connect(self.told)
            self._readers[field.key] = contents.content
            return contents
        if field.picks:
            box = QComboBox()
            box.addItems([capitalised(pick.label) for pick in field.picks])
            box.currentIndexChanged.connect(self.changed)
            self._readers[field.key] = lambda: field.picks[box.currentIndex()].value
            return box
        if field.bounds:
            spinner = QSpinBox(minimum=field.bounds[0], maximum=field.bounds[1])
            spinner.setValue(field.default)
            spinner.valueChanged.connect(self.changed)
            self._readers[field.key] = spinner.value
            return spinner
        switch = QCheckBox()
        switch.setChecked(field.default)
        switch.toggled.connect(self.changed)
        self._readers[field.key] = switch.isChecked
        return switch

    def _add_row(self, title: str, description: str, editor: QWidget) -> None:
        row = self._grid.rowCount()
        words = self._titles[editor] = QWidget()
        lines = QVBoxLayout(words)
        lines.setContentsMargins(0, 0, 0, 0)
        lines.setSpacing(0)
        lines.addWidget(Text(title))
        if description:
            lines.addWidget(Text(description, 12, "muted"))
        editor.setAccessibleName(title)
        editor.setAccessibleDescription(description)
        self._grid.addWidget(words, row, 0)
        self._grid.addWidget(editor, row, 1, Qt.AlignmentFlag.AlignVCenter)
