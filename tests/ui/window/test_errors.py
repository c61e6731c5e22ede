"""An unexpected error, or a second copy of Hairpin, loses no game."""

import json
import sys

from PySide6.QtWidgets import QApplication

from hairpin.api import choose
from hairpin.engine.files.saves import open_game
from hairpin.ui.window.error_reporter import log_path
from tests.support import games_to_continue, setup_of
from tests.toy import Toy
from tests.ui.hands import answer, furnished_window, game_of


class Faulty(Toy):
    def turn(self, position):
        seat = position.active
        if (yield from choose(seat, "again", ["keep", "again"])) == "again":
            position.points[seat] += 99
            raise ZeroDivisionError("a <fault> in the rules")
        position.active = 1 - seat


def test_an_error_is_logged_and_shown_and_the_game_goes_on(window, hands, qtbot, monkeypatch, toy):
    monkeypatch.setattr(sys, "excepthook", window.shell.errors.report)
    table = hands.start(setup_of(Faulty()))
    hands.press("1", "2")
    dialog = window.shell.errors.dialog
    dialog.copy.click()
    assert "a <fault> in the rules" in QApplication.clipboard().text()
    assert QApplication.clipboard().text() in log_path().read_text("utf-8")
    window.pages.open_game.finish_saving()
    assert len(json.loads(games_to_continue()[0].read_bytes())["steps"]) == 1
    dialog.close()
    assert (game_of(table).position.points, len(game_of(table).history.steps)) == ([0, 0], 1)
    hands.click(hands.button("keep"))
    assert len(game_of(table).history.steps) == 2


def test_two_copies_do_not_write_over_each_others_game(window, hands, qtbot):
    table = hands.start(setup_of())
    window.pages.open_game.finish_saving()
    [shelved] = games_to_continue()
    second = furnished_window()
    qtbot.addWidget(second)
    second.pages.open(shelved)
    assert "goes on as a copy" in second.banner.message.text()
    for each, option in ((table, "careful"), (second.pages.table, "flat-out")):
        answer(each, option)
        each.window().pages.open_game.finish_saving()
    games = [open_game(each).game for each in games_to_continue()]
    chosen = [next(s.answer for s in game.history.steps if s.topic == "dice") for game in games]
    assert sorted(chosen) == ["careful", "flat-out"]
