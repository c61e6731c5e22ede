"""Asks for a file to open or to write, without stopping the event loop."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QFileDialog, QStyledItemDelegate, QTreeView, QWidget

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.documents import write_file
from hairpin.words import _

_TYPE_COLUMN = 2


def file_types(name: str, *suffixes: str) -> str:
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in dict.fromkeys(suffixes))
    return f"{name} ({patterns});;" + _("All files") + " (*)"


def ask_to_open(parent: QWidget, title: str, types: str, then: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, title, "", types)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(lambda name: then(Path(name)))
    dialog.open()


def ask_to_save(
    parent: QWidget, title: str, usual: Path, types: str, then: Callable[[Path], object]
) -> None:
    """`usual` gives the suffix and, if it is only a name, lies in the home folder."""
    dialog = _dialog(parent, title, str(Path.home() / usual), types)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(usual.suffix)
    dialog.fileSelected.connect(lambda name: then(_with_suffix(Path(name), usual.suffix, types)))
    dialog.open()


def ask_to_export(
    parent: QWidget,
    usual: Path,
    types: str,
    make: Callable[[Path], bytes],
    tell: Callable[[str], object],
) -> None:
    """Ask where, write what `make` gives for that path, and `tell` how it went."""

    def write(path: Path) -> None:
        try:
            write_file(path, make(path))
        except HairpinError as error:
            tell(f"{error}.")
        else:
            tell(_("Saved as {name}.").format(name=path.name))

    ask_to_save(parent, _("Export"), usual, types, write)


def _dialog(parent: QWidget, title: str, start: str, types: str) -> QFileDialog:
    dialog = QFileDialog(parent, title, start, types)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's own catalogues lack these words.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("Look in:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("Files of type:"))
    if listing := dialog.findChild(QTreeView):  # The system's own dialog has none.
        listing.setItemDelegateForColumn(_TYPE_COLUMN, _TypeNames(listing))
    return dialog


class _TypeNames(QStyledItemDelegate):
    def displayText(self, value: object, locale: QLocale | QLocale.Language, /) -> str:
        return {"Folder": _("Folder"), "Drive": _("Disk")}.get(str(value), str(value))


def _with_suffix(path: Path, suffix: str, types: str) -> Path:
    """Qt takes "race 1.5" to have a suffix already. Never write over a file unasked, though."""
    named = path.with_name(path.name + suffix)
    return path if f"*{path.suffix.lower()} " in types or os.path.lexists(named) else named
