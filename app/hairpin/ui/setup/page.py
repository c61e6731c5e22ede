"""One page for seats and options, with a picture of the board. Enter starts the game."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import ValidationError
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from hairpin.api import Options, Rect, Scene
from hairpin.engine.errors import HairpinError, explain
from hairpin.engine.play.samples import sample_scene
from hairpin.engine.play.setup import Seat, Setup
from hairpin.engine.plugins import AnyRuleset
from hairpin.ui.board.picture import BoardPicture
from hairpin.ui.common.fields import scrolling_form
from hairpin.ui.common.widgets import Headline, Text, button, card, clear
from hairpin.ui.dice.page import DieFaces
from hairpin.ui.paper.kit import ask_to_print, has_a_kit
from hairpin.ui.phones.phones import Phones
from hairpin.ui.setup.line_up import LineUp
from hairpin.ui.setup.options_form import OptionsForm
from hairpin.ui.setup.seats_form import SeatsForm
from hairpin.words import _, isolated


class SetupPage(QWidget):
    """`started` carries the `Setup`; `edit_wanted`, the key of the option whose content to edit."""

    started = Signal(object)
    abandoned = Signal()
    edit_wanted = Signal(str)

    def __init__(
        self, ruleset: AnyRuleset, options: Options, last_seats: Sequence[Seat], phones: Phones
    ) -> None:
        super().__init__()
        self.ruleset = ruleset
        self.seats = SeatsForm(ruleset.players, last_seats)
        self.options = OptionsForm(ruleset, options)
        self.picture = BoardPicture(Scene(Rect(0, 0, 1, 1), "#000000", ()))
        self.aid = QWidget()
        self._dice = QGridLayout()
        self.remark = Text(role="muted")
        self.line_up = LineUp()
        self.line_up.edit_wanted.connect(self.edit_wanted)
        self.caution = Text(role="bad")
        self.refusal = Text(role="bad")
        self.remedy = button("", self._apply_remedy)
        self.start = button(_("Start"), self._start, "primary")
        self.back = button(_("Back"), self.abandoned.emit)
        self.invite = button(phones.label, phones.invite)
        self._phones = phones
        phones.changed.connect(self._count_the_phones)
        whole = QHBoxLayout(self)
        whole.setContentsMargins(20, 6, 20, 20)
        whole.setSpacing(14)
        whole.addWidget(self._form())
        whole.addWidget(self._preview(), 1)
        self.setFocusProxy(self.start)
        self.seats.changed.connect(self._refresh)
        self.options.changed.connect(self._refresh)
        self._refresh()

    def _form(self) -> QWidget:
        fields = QWidget()
        column = QVBoxLayout(fields)
        column.setContentsMargins(0, 0, 10, 0)
        column.setSpacing(16)
        self.guests = Text(role="bad")
        self.guests.hide()
        column.addWidget(self.seats)
        column.addWidget(self.guests)
        column.addWidget(self.options)
        column.addStretch()
        buttons = QHBoxLayout()
        buttons.setContentsMargins(0, 0, 10, 0)
        buttons.addWidget(self.back)
        if has_a_kit(self.ruleset):
            buttons.addWidget(button(_("Print…"), self._print))
        buttons.addWidget(self.invite)
        buttons.addStretch()
        buttons.addWidget(self.start)
        form = card()
        form.setFixedWidth(590)
        layout = QVBoxLayout(form)
        layout.setContentsMargins(20, 16, 10, 16)
        layout.addWidget(scrolling_form(fields), 1)
        layout.addWidget(self.refusal)
        layout.addWidget(self.remedy, 0, Qt.AlignmentFlag.AlignLeft)
        layout.addLayout(buttons)
        return form

    def _preview(self) -> QWidget:
        preview = card()
        column = QVBoxLayout(preview)
        column.setContentsMargins(20, 14, 20, 16)
        column.setSpacing(10)
        self.occasion = Headline(size=15, role="muted")
        self.occasion.hide()
        column.addWidget(self.occasion)
        column.addWidget(Headline(self.ruleset.title, 26))
        column.addWidget(Text(self.ruleset.words.gettext(self.ruleset.goal), 15))
        column.addWidget(self.line_up)
        column.addWidget(self.caution)
        column.addWidget(self.picture, 1)
        self._about = Text(size=15)
        aid = QVBoxLayout(self.aid)
        aid.setContentsMargins(0, 0, 0, 0)
        aid.setSpacing(16)
        aid.addWidget(self._about)
        aid.addLayout(self._dice)
        aid.addStretch()
        column.addWidget(self.aid, 1)
        column.addWidget(self.remark)
        return preview

    def show_occasion(self, title: str, members: Sequence[str]) -> None:
        """For a championship's race, in which anyone but the `members` is a guest."""

        def name_the_guests() -> None:
            names = (seat.name for seat in self.seats.seats())
            guests = ", ".join(isolated(name) for name in names if name.casefold() not in known)
            sentence = _("Not in the championship, and so without points: {names}.")
            self.guests.setText(sentence.format(names=guests))
            self.guests.setVisible(bool(guests))

        known = {name.casefold() for name in members}
        self.occasion.setText(title)
        self.occasion.show()
        self.seats.changed.connect(name_the_guests)
        for row in self.seats.rows:
            row.name.textChanged.connect(name_the_guests)
            row.driver.currentIndexChanged.connect(name_the_guests)
        name_the_guests()

    def _setup(self) -> Setup:
        table = self.options.table_rules()
        return Setup.new(self.ruleset, self.options.options(), self.seats.seats(), table=table)

    def _refresh(self) -> None:
        try:
            self.options.hide_unused(len(self.seats.seats()))
            setup = self._setup()
        except (ValidationError, HairpinError) as error:
            cause = explain(error) if isinstance(error, ValidationError) else error
            self._refuse(cause)
            return
        self._phones.expect(self.ruleset.title, setup.seats)
        self.refusal.hide()
        self.remedy.hide()
        self.line_up.show_teams(setup)
        self.caution.setText(setup.options.caution(len(setup.seats)))
        self.caution.setVisible(bool(self.caution.text()))
        self.picture.setVisible(not setup.options.at_the_table)
        self._about.setText(_about_the_table(light_hand=setup.options.light_hand))
        for row in self.seats.rows:
            row.offer_guidance(offered=setup.options.light_hand)
        self.aid.setVisible(setup.options.at_the_table)
        if setup.options.at_the_table:
            clear(self._dice)
            for index, die in enumerate(self.ruleset.dice(setup.options)):
                self._dice.addWidget(DieFaces(die, setup.view(), 1.3), *divmod(index, 2))
        else:
            self.picture.show_scene(replace(sample_scene(setup), focus=None))
        self.remark.setText(f"{self.options.about_content()} {setup.options.remark()}".strip())
        self.start.setEnabled(True)

    def _count_the_phones(self) -> None:
        self.invite.setText(self._phones.label)

    def _refuse(self, cause: object) -> None:
        self.refusal.setText(_("This game cannot start: {cause}.").format(cause=cause))
        self.refusal.show()
        self.line_up.hide()
        self.caution.hide()
        self.remark.setText("")
        self.start.setEnabled(False)
        if remedy := self.options.remedy(len(self.seats.seats())):
            spinner, value = remedy
            label = _("Set “{option}” to {value}")
            self.remedy.setText(label.format(option=spinner.accessibleName(), value=value))
        self.remedy.setVisible(remedy is not None)

    def _apply_remedy(self) -> None:
        if remedy := self.options.remedy(len(self.seats.seats())):
            spinner, value = remedy
            spinner.setValue(value)
            self.start.setFocus()

    def _print(self) -> None:
        if self.start.isEnabled():
            options, seats = self.options.options(), range(len(self.seats.seats()))
            ask_to_print(self, self.ruleset, options, self.options.told.emit, seats)

    def _start(self) -> None:
        self.started.emit(self._setup())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.start.click()
        elif event.key() == Qt.Key.Key_Escape:
            self.abandoned.emit()
        else:
            event.ignore()


def _about_the_table(*, light_hand: bool) -> str:
    if light_hand:
        return _(
            "You play on your own table, with your own dice. Hairpin shows whose turn it is and "
            "keeps the counters: press Next after each turn, and call on it for the sums. Tick "
            "“Guided” for a learner. The numbers below say how a plain die stands in for a "
            "special one."
        )
    return _(
        "You move the pieces on your own table. Hairpin keeps the books and the turn order, "
        "and asks only what it cannot see. Tick “Real dice” for those who roll their own. The "
        "numbers below say how a plain die stands in for a special one."
    )
