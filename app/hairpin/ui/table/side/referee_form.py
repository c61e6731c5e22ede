"""The referee's counters as a form: the whole game's, and one player's or vehicle's at a time."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QVBoxLayout

from hairpin.api import FormField, Number, Row, Selection
from hairpin.host.messages.updates import Counter, Movable
from hairpin.ui.common.fields import scrolling_form
from hairpin.ui.common.forms import Form
from hairpin.ui.common.widgets import Headline
from hairpin.words import _


class RefereeForm(QFrame):
    """`changed` carries a count's id, and the number wanted."""

    changed = Signal(str, int)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.form = Form()
        self.form.changed.connect(lambda _name, make: make())
        self._counts: Sequence[Counter] = ()
        self._group = ""
        column = QVBoxLayout(self)
        column.setContentsMargins(11, 9, 4, 6)
        column.addWidget(Headline(_("Referee")))
        column.addWidget(scrolling_form(self.form))

    def show_counters(self, counts: Sequence[Counter]) -> None:
        self._counts = counts
        self._show_group(self._group)

    def turn_to(self, thing: Movable) -> None:
        """Show the counters that go with a piece."""
        own = (count.group for count in self._counts if count.id.startswith(f"{thing.id}-"))
        self._show_group(next(own, self._group))

    def _show_group(self, group: str) -> None:
        groups = {count.group: count.group for count in self._counts if count.seat is not None}
        self._group = group = group if group in groups else next(iter(groups), "")
        fields: list[FormField] = [self._field(c) for c in self._counts if c.seat is None]
        if groups:
            whose = Selection("group", _("Whose counters"), group, groups, self._show_group)
            fields.append(Row("whose", "", (whose,)))
        fields += [self._field(c) for c in self._counts if c.seat is not None and c.group == group]
        self.form.show_fields(fields)

    def _field(self, count: Counter) -> FormField:
        change = partial(self.changed.emit, count.id)
        if count.names:
            return Selection(count.id, count.title, count.value, count.names, change)
        return Number(count.id, count.title, count.value, count.low, count.high, change)
