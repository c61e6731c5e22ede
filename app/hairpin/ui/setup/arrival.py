"""Seats someone who has come late."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QHBoxLayout, QVBoxLayout

from hairpin.api import Content
from hairpin.api.rules.options import option_keys
from hairpin.engine.content.options import option_fields
from hairpin.host.messages.commands import Join
from hairpin.ui.common.widgets import Text, button
from hairpin.ui.setup.content_box import ContentBox
from hairpin.ui.setup.seats_form import SeatRow, filled
from hairpin.ui.table.page import TablePage
from hairpin.words import _


class ArrivalDialog(QDialog):
    """It stays open if the host refuses, and says why."""

    def __init__(self, table: TablePage) -> None:
        super().__init__(table.window())
        assert table.shown
        index, ruleset = len(table.shown.dashboards), table.syllabus.ruleset
        self._link = table.link
        self.row = SeatRow(index, filled(table.shown.seats[:index], index + 1)[index])
        self.row.offer_guidance(offered=True)
        self.refusal = Text(role="bad")
        self.join = button(_("Join"), self._join, "primary")
        keys = option_keys(ruleset.options)
        self.boxes: dict[str, ContentBox] = {}
        form, buttons, column = QFormLayout(), QHBoxLayout(), QVBoxLayout(self)
        for field in option_fields(ruleset):
            if keys[field.key].seat == index and issubclass(field.type, Content):
                box = self.boxes[field.key] = ContentBox(field)
                box.setAccessibleName(field.title)
                box.told.connect(self.refusal.setText)
                form.addRow(Text(field.title), box)
        buttons.addStretch()
        buttons.addWidget(button(_("Cancel"), self.reject))
        buttons.addWidget(self.join)
        column.addWidget(self.row)
        column.addLayout(form)
        column.addWidget(self.refusal)
        column.addLayout(buttons)
        self.join.setDefault(True)
        self.setWindowTitle(_("Add a player"))
        self.setMinimumWidth(620)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def _join(self) -> None:
        own = {key: box.content().model_dump(mode="json") for key, box in self.boxes.items()}
        if refused := self._link.attempt(Join(self.row.seat(), own)):
            self.refusal.setText(refused)
        else:
            self.accept()
