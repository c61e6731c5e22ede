"""Inviting phones from the window, and what the window can do about them."""

import subprocess
import sys

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from hairpin.engine.files.folders import playing_folder
from hairpin.engine.plugins import find_ruleset
from hairpin.web.server import Farewell
from tests.support import setup_of
from tests.ui.hands import game_of
from tests.web.callers import Caller


@pytest.fixture
def call(window, monkeypatch):
    monkeypatch.setattr("hairpin.web.sharing.USUAL_PORT", 0)
    callers = []

    def call(**hello):
        callers.append(
            Caller(window.pages.phones.sharing.link, QApplication.processEvents, **hello)
        )
        return callers[-1]

    yield call
    window.pages.phones.close()
    for caller in callers:
        caller.socket.close()


def press(window, hands, text):
    panel = window.pages.phones.panel
    hands.rest()
    buttons = panel.findChildren(QPushButton)
    next(each for each in buttons if each.text() == text and each.isVisible()).click()


def test_nothing_is_loaded_or_listens_until_someone_invites():
    script = (
        "import sys, hairpin.ui.window.shell, hairpin.cli.commands;"
        "print([m for m in sys.modules if m.startswith(('websockets', 'segno', 'hairpin.web'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


def test_a_phone_picks_its_seat_in_set_up_and_has_it_in_the_game(window, hands, call):
    window.pages.set_up(find_ruleset("bolidy"))
    page = window.pages.page
    hands.click(page.invite)
    panel = window.pages.phones.panel
    phone = call(secret="", code=panel.code.text(), kind="Android")
    phone.send("Sit", seats=[0])
    phone.until(lambda: phone.parts["you"]["seats"])
    assert (page.invite.text(), "frame" in phone.parts) == ("Phones: 1", False)
    press(window, hands, "Close")
    hands.click(page.start)
    phone.until(lambda: "next" in phone.parts)
    while hands.table.shown.active != 0:
        hands.press("Return")
    assert phone.until(lambda: phone.ask).ask["seat"] == 0


def test_the_phone_and_the_window_can_each_answer_and_the_window_frees_and_removes(
    window, hands, call
):
    hands.start(setup_of())
    hands.press("Ctrl+I")
    phone, game = call().sit(0, 1), game_of(hands.table)
    steps = len(game.history.steps)
    phone.choose()
    assert len(game.history.steps) > steps
    assert hands.table.shown.question == phone.parts["frame"]["question"]
    hands.click(hands.table.panel.buttons[0])
    phone.until(lambda: phone.parts["frame"]["question"] == hands.table.shown.question)
    press(window, hands, "Free the seat")
    assert phone.until(lambda: len(phone.parts["you"]["seats"]) < 2).parts["you"]["seats"] == [1]
    press(window, hands, "Remove")
    assert phone.until(lambda: phone.farewell).farewell == Farewell.REMOVED


@pytest.mark.parametrize("stopped", [False, True])
def test_continuing_resumes_sharing_and_says_so_unless_it_was_stopped(window, hands, call, stopped):
    hands.start(setup_of())
    hands.press("Ctrl+I")
    pages, you = window.pages, call().sit(1).parts["you"]
    link, path = pages.phones.sharing.link, playing_folder() / pages.open_game.file_name
    if stopped:
        press(window, hands, "Stop sharing")
    assert pages.close()
    pages.open(path)
    assert ("Sharing has resumed" in window.banner.message.text()) != stopped
    if stopped:
        assert pages.phones.sharing is None
    else:
        assert pages.phones.sharing.link == link
        assert call(secret="", token=you["token"]).parts["you"] == you
