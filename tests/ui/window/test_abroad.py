"""Other keyboard layouts, the desktop's language, and Qt's own dialogs."""

import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QPushButton

from hairpin.engine import languages
from hairpin.words import Words
from tests.support import setup_of
from tests.ui.hands import PLAIN, game_of
from tests.ui.learn.test_learn import lesson

# Each place's scan code on Windows, and its key code on macOS.
CODES = {"1": (2, 18), "2": (3, 19), "w": (17, 13), "s": (31, 1), "z": (44, 6)}


def strike(hands, place, letter, held=PLAIN):
    """Send what the system does for the key at that place; say whether it outranks shortcuts."""
    scan, virtual = CODES[place]
    scan += 0 if sys.platform == "win32" else 8
    events = [
        QKeyEvent(kind, ord(letter.upper()), held, scan, virtual, 0, letter)
        for kind in (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.KeyRelease)
    ]
    for event in events:
        QApplication.sendEvent(hands.window.windowHandle(), event)
    hands.rest()
    return events[0].isAccepted()


@pytest.mark.parametrize(("place", "letter"), [("1", "+"), ("2", "ě")])
def test_the_czech_top_row_takes_options_and_a_russian_ctrl_z_undoes(hands, place, letter):
    hands.start(setup_of())
    steps = game_of(hands.table).history.steps
    before, option = len(steps), hands.table.panel.buttons[int(place) - 1].action.offer.option
    assert strike(hands, place, letter)
    hands.wait_for_buttons()
    played = list(game_of(hands.table).history.steps)
    assert played[before].answer == option
    strike(hands, "z", "я", Qt.KeyboardModifier.ControlModifier)
    assert len(game_of(hands.table).history.steps) < len(played)


def test_russian_letters_work_a_lesson_and_latin_ones_stay_themselves(window, hands):
    page = lesson(window, hands, "bolidy", "ramming")
    strike(hands, "s", "ś")
    strike(hands, "w", "z")
    assert (page.what_if.isChecked(), page.slow.isChecked()) == (False, False)
    strike(hands, "s", "ы")
    strike(hands, "w", "ц")
    assert (page.what_if.isChecked(), page.slow.isChecked()) == (True, True)


def test_a_text_field_takes_what_is_typed(window, hands):
    hands.click(window.pages.page.learn_buttons["bolidy"])
    strike(hands, "2", "ě")
    strike(hands, "w", "ц")
    assert window.pages.page.search.text() == "ěц"


@pytest.mark.parametrize(
    ("chosen", "variable", "spoken"), [("", "", "cs"), ("ru", "", "ru"), ("", "pl_PL", "pl")]
)
def test_the_desktop_says_the_language_if_nothing_else_does(monkeypatch, chosen, variable, spoken):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variable)
    monkeypatch.setattr(languages._System, "desktop_languages", ())
    languages.speak(chosen)
    languages.hear_the_desktop(["de-DE", "cs-Latn-CZ", "en-GB"])
    assert Words.language == spoken


def test_the_file_dialog_is_translated(window, hands):
    def texts(code):
        window.shell.change_language(code)
        hands.press("Ctrl+O")
        [dialog] = [each for each in window.findChildren(QFileDialog) if each.isVisible()]
        controls = [*dialog.findChildren(QLabel), *dialog.findChildren(QPushButton)]
        found = {each.text().replace("&", "") for each in controls} - {""}
        dialog.reject()
        with hands.qtbot.waitActive(window):
            window.activateWindow()
        return found

    *others, english = map(texts, ("pl", "cs", "ru", "en"))
    assert len(english) >= 5
    assert not english & set().union(*others)
