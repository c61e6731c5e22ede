"""Small dialogs that ask for names, or for places."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QGridLayout,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from hairpin.ui.common.fields import scrolling_form
from hairpin.ui.common.widgets import Headline, Text, button
from hairpin.ui.results.frame import row_of
from hairpin.words import _


class Asking(QDialog):
    """A field on each row, after its label."""

    def __init__(
        self, page: QWidget, title: str, about: str, rows: Sequence[tuple[str, QWidget]]
    ) -> None:
        super().__init__(page)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.fields, form = [field for _label, field in rows], QWidget()
        grid = QGridLayout(form)
        grid.setContentsMargins(0, 0, 4, 0)
        for index, (label, field) in enumerate(rows):
            field.setAccessibleName(label)
            field.setFixedWidth(220)
            grid.addWidget(Headline(label, bold=False), index, 0)
            grid.addWidget(field, index, 1)
        grid.setRowStretch(len(rows), 1)
        self.save = button(_("Save"), self.accept, "primary")
        self.save.setDefault(True)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 16, 20, 16)
        column.setSpacing(10)
        column.addWidget(Headline(title, 20))
        column.addWidget(Text(about, role="muted"))
        column.addWidget(scrolling_form(form), 1)
        column.addLayout(row_of([], [button(_("Cancel"), self.reject), self.save]))
        self.resize(480, min(190 + 42 * len(rows), 560))
        self.fields[0].setFocus()


def ask_for_names(
    page: QWidget,
    title: str,
    about: str,
    names: Sequence[str],
    known: Sequence[str],
    then: Callable[[list[str]], object],
) -> None:
    """Each can be typed, or picked from those that are `known`. An empty one stays as it was."""
    boxes = [QComboBox(editable=True) for _name in names]
    for box, name in zip(boxes, names, strict=True):
        box.addItems(known)
        box.setCompleter(None)  # type: ignore[arg-type]  # It would turn "ann" into "Anna".
        box.setCurrentText(name)
        if line := box.lineEdit():
            line.setMaxLength(40)
            line.selectAll()

    def typed() -> list[str]:
        return [" ".join(b.currentText().split()) or n for b, n in zip(boxes, names, strict=True)]

    dialog = Asking(page, title, about, list(zip(names, boxes, strict=True)))
    dialog.accepted.connect(lambda: then(typed()))
    dialog.open()


def ask_for_places(
    page: QWidget, title: str, places: Mapping[str, int], then: Callable[[dict[str, int]], object]
) -> None:
    """A place of 0 is for someone who is absent, and they are left out of the answer."""
    boxes = {name: QSpinBox(maximum=len(places)) for name in places}
    for name, box in boxes.items():
        box.setSpecialValueText(_("Absent"))
        box.setValue(places[name])
    about = _(
        "For a race that was run without Hairpin, or to overrule one. With everyone absent, "
        "the race is yet to be run."
    )
    dialog = Asking(page, title, about, list(boxes.items()))
    dialog.accepted.connect(lambda: then({n: b.value() for n, b in boxes.items() if b.value()}))
    dialog.open()
