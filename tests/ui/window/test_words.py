"""Every text is marked for translation, and every control has a name."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QSpinBox, QWidget

from hairpin.api import Words
from hairpin.engine.languages import LANGUAGES
from hairpin.engine.play.samples import under_way
from hairpin.engine.plugins import installed
from tests.support import RULESETS, setup_of, with_real_dice


@pytest.fixture
def painted(monkeypatch):
    """Puts every text into a mock language, «like this», and gathers what is painted."""
    monkeypatch.setattr(Words, "_catalogue", property(lambda self: MockLanguage()))
    under_way.cache_clear()
    found, draw = set(), QPainter.drawText
    monkeypatch.setattr(QPainter, "drawText", lambda *args: (found.add(args[-1]), draw(*args)))
    yield found
    under_way.cache_clear()


class MockLanguage:
    def gettext(self, text):
        return "«" + text.replace(" ", "» «") + "»"

    def ngettext(self, one, many, count):
        return self.gettext(many)


def shown(window):
    window.grab()
    widgets = [widget for widget in window.findChildren(QWidget) if widget.isVisible()]
    return {
        *(w.text() for w in widgets if isinstance(w, QLabel | QAbstractButton)),
        *(w.itemText(i) for w in widgets if isinstance(w, QComboBox) for i in range(w.count())),
        *(text for w in widgets for text in (w.accessibleName(), w.accessibleDescription())),
        *(action.text() for action in window.findChildren(QAction)),
    }


@pytest.mark.parametrize("ruleset", RULESETS)
def test_nothing_shown_escapes_translation(painted, window, hands, ruleset):
    found = shown(window)
    hands.click(window.pages.page.play_buttons[ruleset])
    found |= shown(window)
    hands.start(setup_of(ruleset))
    for _ in range(40):
        hands.press("Return")
        found |= shown(window)
    hands.press("Ctrl+R")
    found |= shown(window)
    hands.start(with_real_dice(setup_of(ruleset, board="table")))
    for _ in range(40):
        hands.press("Return")
        found |= shown(window)
    hands.press("Ctrl+E")
    found |= shown(window) | painted
    names = {
        "Hairpin",
        *LANGUAGES.values(),
        *(ruleset.title for ruleset in installed().rulesets.values()),
    }
    words = {word for text in found for word in text.split() if re.search(r"[A-Za-z]{2}", word)}
    assert len(words) > 100
    assert {word for word in words if "«" not in word} <= names


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_control_has_an_accessible_name(window, hands, ruleset):
    def nameless():
        return [
            widget
            for widget in window.pages.page.findChildren(QWidget)
            if widget.isVisible()
            and widget.focusPolicy() is not Qt.FocusPolicy.NoFocus
            and not isinstance(widget.parent(), QSpinBox)
            and not (
                widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text())
            )
        ]

    assert not nameless()
    hands.click(window.pages.page.play_buttons[ruleset])
    assert not nameless()
    hands.press("Return")
    assert not nameless()
