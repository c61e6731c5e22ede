"""The window on a touch screen: taps, swipes, pinches and long presses."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from hairpin.engine.files.folders import playing_folder
from hairpin.engine.files.saves import save_game
from hairpin.engine.play.game import Game
from hairpin.host.open_game import OpenGame
from hairpin.ui.common.fingers import Fingers
from tests.support import game_after, roll_on, setup_of
from tests.ui.hands import game_of


@pytest.fixture
def touch(hands, monkeypatch):
    """Each stroke is one finger's places in a widget. `hold` is called before they lift."""
    screen, window = QTest.createTouchDevice(), hands.window.windowHandle()
    monkeypatch.setattr(Fingers, "in_use", False)

    def touch(widget, *strokes, hold=lambda: None):
        spots = [[hands.spot(widget, at) for at in stroke] for stroke in strokes or [[None]]]
        places = list(zip(*spots, strict=True))
        acts = ["press", *["move"] * (len(places) - 1), "release"]
        for act, fingers in zip(acts, [*places, places[-1]], strict=True):
            if act == "release":
                hold()
            event = QTest.touchEvent(window, screen, False)
            for finger, at in enumerate(fingers):
                getattr(event, act)(finger, at, window)
            event.commit()
        hands.rest()

    return touch


def at_a_template(hands):
    game = roll_on(Game(setup_of("skid")))
    while game.question.topic != "template":
        game.answer(game.question.default)
        roll_on(game)
    hands.window.pages.sit_down(OpenGame(game))
    hands.wait_for_buttons()
    return hands.table, len(game.history.steps)


def test_a_move_is_shown_by_one_tap_and_made_by_a_second(hands, touch):
    table, steps = at_a_template(hands)
    one, other = [each for each in table.panel.buttons if not each.is_refused][1:3]
    for button in (one, other):
        touch(button)
        hands.wait_for_odds()
        hands.qtbot.wait(450)  # Or Qt would take the next tap for a double one.
        assert len(game_of(table).history.steps) == steps
        assert table.canvas.hint.startswith(button.action.offer.label)
        assert table.canvas.preview.pieces
    wanted = other.action.offer.option
    touch(other)
    assert game_of(table).history.steps[steps].answer == wanted


def test_a_plain_button_takes_one_tap(hands, touch):
    table = hands.start(setup_of())
    steps = len(game_of(table).history.steps)
    touch(table.panel.buttons[0])
    assert len(game_of(table).history.steps) > steps


def test_two_fingers_zoom_the_board_and_choose_nothing(hands, touch):
    table, steps = at_a_template(hands)
    hands.wait_until_sharp()
    middle, scale = table.canvas.rect().center(), table.canvas.camera.scale
    apart = [[middle + QPoint(way * gap, 0) for gap in (80, 60, 40)] for way in (-1, 1)]
    touch(table.canvas, *apart)
    assert table.canvas.camera.scale == pytest.approx(scale / 2)
    assert len(game_of(table).history.steps) == steps


def test_a_swipe_scrolls_a_list_and_presses_no_button_in_it(window, hands, touch):
    playing_folder().mkdir(parents=True)
    for number in range(9):
        save_game(game_after(1), playing_folder() / f"{number}.hairpin")
    window.pages.go_home()
    page = window.pages.page
    hands.rest()
    touch(page.continue_buttons[2], [QPoint(20, 15 - up) for up in (0, 30, 100)])
    assert (window.pages.page, page.games.verticalScrollBar().value()) == (page, 100)


def test_a_swipe_down_reads_back_in_the_log(window, hands, touch):
    window.pages.sit_down(OpenGame(game_after(40)))
    hands.wait_for_buttons()
    touch(hands.table.log, [QPoint(150, y) for y in (10, 60, 200)])
    assert hands.table.log.verticalScrollBar().value() > 0


def test_a_long_press_shows_a_tip_in_place_of_a_click(window, touch, qtbot):
    page = window.pages.page
    touch(page.lab_button, hold=lambda: qtbot.waitUntil(QToolTip.isVisible))
    assert window.pages.page is page
    QToolTip.hideText()


def test_presenter_mode_has_a_button_to_leave_it_by(window, hands, touch):
    table = hands.start(setup_of())
    hands.press("F11", "F5")
    touch(table.way_out)
    assert (window.pages.presenting, window.isFullScreen()) == (False, True)
