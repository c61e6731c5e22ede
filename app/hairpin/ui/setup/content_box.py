"""A drop-down of content, which can also take a group's own file, or write one to start from."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from hairpin.api import Content
from hairpin.engine.content.library import encode_content, foreign_suffixes, read_content, shelve
from hairpin.engine.content.options import OptionField
from hairpin.engine.errors import HairpinError
from hairpin.ui.common import dialogs
from hairpin.ui.common.fields import DropDown
from hairpin.ui.common.names import remarks_on, with_tagline
from hairpin.words import _


class ContentBox(DropDown):
    """`told` carries what became of a file; `opened`, the content that it held.

    What is opened is kept in the library.
    """

    changed = Signal()
    opened = Signal(object)
    told = Signal(str)

    def __init__(self, field: OptionField) -> None:
        super().__init__()
        self._kind: type[Content] = field.type
        # A group's own come before ours, which may fill the list.
        first, *others = field.picks
        ours = self._kind.shipped_ids()
        picks = [first, *sorted(others, key=lambda pick: pick.id in ours)]
        self._contents: list[Content] = [pick.value for pick in picks]
        self._index = 0
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(12)
        self.addItems([with_tagline(pick.label, pick.value) for pick in picks])
        self.insertSeparator(self.count())
        self.addItems([_("Open a file…"), _("Save a copy…")])
        self.currentIndexChanged.connect(self._picked)
        self.activated.connect(self._activated)

    def content(self) -> Content:
        return self._contents[self._index]

    def open(self, path: Path) -> None:
        try:
            content = read_content(path, self._kind)
        except HairpinError as error:
            self.told.emit(f"{error}.")
            return
        remarks = remarks_on(content)
        try:
            if content not in self._contents:
                shelve(content)
        except HairpinError as error:  # It can still be played tonight.
            remarks = f"{error}. {remarks}".rstrip()
        if remarks:
            self.told.emit(remarks)
        self.offer(content)
        self.setCurrentIndex(self._contents.index(content))
        self.opened.emit(content)

    def offer(self, content: Content) -> None:
        if type(content) is self._kind and content not in self._contents:
            self._contents.append(content)
            self.insertItem(len(self._contents) - 1, with_tagline(content.name, content))

    def _picked(self, index: int) -> None:
        if index < len(self._contents):
            self._index = index
            self.changed.emit()

    def _activated(self, index: int) -> None:
        if index < len(self._contents):
            return
        self.setCurrentIndex(self._index)
        kind, content = self._kind, self.content()
        if index == self.count() - 1:
            usual, types = Path(f"{kind.KIND}.json"), dialogs.file_types("JSON", ".json")
            dialogs.ask_to_export(
                self, usual, types, lambda _path: encode_content(content), self.told.emit
            )
        else:
            types = dialogs.file_types(self.accessibleName(), ".json", *foreign_suffixes(kind))
            dialogs.ask_to_open(self, _("Open"), types, self.open)
