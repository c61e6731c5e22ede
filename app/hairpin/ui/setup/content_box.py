"""A drop-down of content, which can also take a group's own file, or write one to start from."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from hairpin.api import Content
from hairpin.api.words import _
from hairpin.engine.errors import HairpinError
from hairpin.engine.options import OptionField, read_content, write_content
from hairpin.ui import dialogs


class ContentBox(QComboBox):
    """`told` carries what became of a file."""

    changed = Signal()
    told = Signal(str)

    def __init__(self, field: OptionField) -> None:
        super().__init__()
        self._kind: type[Content] = field.type
        self._contents: list[Content] = [pick.value for pick in field.picks]
        self._index = 0
        self.addItems([pick.label for pick in field.picks])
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
        self._contents.append(content)
        self.insertItem(len(self._contents) - 1, content.name)
        self.setCurrentIndex(len(self._contents) - 1)

    def save_copy(self, path: Path) -> None:
        try:
            write_content(path, self.content())
        except HairpinError as error:
            self.told.emit(f"{error}.")
        else:
            sentence = _("Saved as {name}. Change it in a text editor, and open it here.")
            self.told.emit(sentence.format(name=path.name))

    def _picked(self, index: int) -> None:
        if index < len(self._contents):
            self._index = index
            self.changed.emit()

    def _activated(self, index: int) -> None:
        if index < len(self._contents):
            return
        self.setCurrentIndex(self._index)
        title, types = self.itemText(index).rstrip("…"), dialogs.file_types("JSON", ".json")
        if index == self.count() - 1:
            dialogs.ask_to_save(self, title, Path(f"{self._kind.KIND}.json"), types, self.save_copy)
        else:
            dialogs.ask_to_open(self, title, types, self.open)
