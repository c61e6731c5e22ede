"""The Help menu's two pages."""

from importlib.metadata import version

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QVBoxLayout, QWidget

from hairpin.engine.plugins import AnyRuleset, installed
from hairpin.ui.common.widgets import Headline, Text, button
from hairpin.words import _


def show_help(parent: QWidget, ruleset: AnyRuleset | None) -> None:
    keys = QWidget()
    grid = QGridLayout(keys)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setVerticalSpacing(3)
    grid.setHorizontalSpacing(20)
    grid.setColumnStretch(1, 1)
    for row, (key, meaning) in enumerate(
        (
            (_("1 to 9"), _("Take that option")),
            (_("Arrows"), _("Move between the options, and see what each would do")),
            (_("Enter, Space"), _("Take the marked option, or finish an animation")),
            (_("Esc"), _("Go back on a choice, while nothing has been rolled")),
            (_("Tab"), _("Move on to the board, where the arrows pick a lit place, or to the log")),
            (_("Wheel, + and −"), _("Zoom; drag the board to move it")),
            ("H", _("Ask for a hint")),
            ("M", _("Turn the sound off or on")),
            ("F2", _("Open the rule book at the rule in question")),
            (_("Ctrl+R"), _("Referee: move a piece or change a counter")),
            ("F", _("Fit the whole board in the window, or go back to the action")),
        )
    ):
        grid.addWidget(Headline(key), row, 0)
        grid.addWidget(Text(meaning), row, 1)
    goal: list[QWidget] = (
        [Headline(ruleset.title, 18), Text(ruleset.words.gettext(ruleset.goal))] if ruleset else []
    )
    goal += [Text(ruleset.words.gettext(each), 13) for each in ruleset.primer] if ruleset else []
    pointing = Text(_("Point at anything on the board to see what it is."), role="muted")
    _show(parent, _("How to play"), [*goal, Headline(_("Keys"), 18), keys, pointing])


def show_about(parent: QWidget) -> None:
    credited = (ruleset for ruleset in installed().rulesets.values() if ruleset.credit)
    unofficial = _(
        "Hairpin is unofficial: it is not made or endorsed by the publishers of the games that "
        "inspired it. Its code, texts and art are its own, under the MIT licence."
    )
    parts: list[QWidget] = [
        Headline(f"Hairpin {version('hairpin')}", 22),
        Text(unofficial),
        Text(_("The Polish, Czech and Russian texts are model-translated.")),
        *(Text(f"{r.title}: {r.words.gettext(r.credit)}", role="muted") for r in credited),
    ]
    _show(parent, _("About Hairpin"), parts)


def _show(parent: QWidget, title: str, parts: list[QWidget]) -> None:
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    column = QVBoxLayout(dialog)
    column.setContentsMargins(24, 20, 24, 20)
    column.setSpacing(9)
    for part in parts:
        column.addWidget(part)
    column.addWidget(button(_("Close"), dialog.close), 0, Qt.AlignmentFlag.AlignRight)
    dialog.resize(720, dialog.heightForWidth(720))
    dialog.show()
