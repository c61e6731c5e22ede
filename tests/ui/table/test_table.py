"""The table: its panel, dashboards, log and animation."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel

from hairpin.engine.files.settings import Speed
from tests.support import RULESETS, setup_of
from tests.ui.hands import game_of, view_of


def decisions(table):
    return sum(step.by == "person" for step in game_of(table).history.steps)


def test_pointing_at_an_option_previews_it(hands):
    table = hands.start(setup_of())
    for option, landings in (("flat-out", 9), ("careful", 6)):
        hands.point(hands.button(option))
        assert len(table.canvas.preview.pieces) == landings
    hands.point(table.log)
    hands.press("Right")
    assert len(table.canvas.preview.pieces) == 9


@pytest.mark.parametrize("ruleset", RULESETS)
def test_undo_and_redo_give_the_same_screen(hands, ruleset):
    table = hands.start(setup_of(ruleset))

    def screen():
        hands.wait_for_odds()
        hands.wait_until_sharp()
        table.minimap.follow()  # It lags behind the board.
        return [widget.grab().toImage() for widget in (table.canvas, table.panel, *table.cards)]

    for _ in range(12):
        hands.press("Return")
    screens = [screen()]
    for _ in range(3):
        hands.press("Return")
        screens.append(screen())
    for key, index in (
        ("Z", 2),
        ("Z", 1),
        ("Y", 2),
        ("Z", 1),
        ("Z", 0),
        ("Y", 1),
        ("Y", 2),
        ("Y", 3),
    ):
        hands.press(f"Ctrl+{key}")
        assert screen() == screens[index]


def test_a_resting_pointer_does_not_take_the_mark_from_the_keyboard(hands):
    table = hands.start(setup_of())
    hands.point(hands.button("flat-out"))
    hands.click(hands.button("flat-out"))
    assert table.panel.attended.option == "flat-out"
    hands.press("1")
    assert table.panel.attended.option == "careful"


def test_the_undo_button_follows_the_game(window, hands):
    table = hands.start(setup_of())
    assert not window.shell.menus.undo_button.isEnabled()
    hands.press("1")
    hands.click(window.shell.menus.undo_button)
    assert decisions(table) == 0
    assert "takes back" in table.log.accessibleDescription()
    hands.click(window.shell.menus.redo_button)
    assert decisions(table) == 1


@pytest.mark.parametrize("how", ["board", "panel", "key"])
def test_a_click_finishes_the_animation_and_answers_nothing(window, hands, how):
    table = hands.start(setup_of())
    window.preferences.change(speed=Speed.SLOW)
    spot = hands.button("careful").geometry().center()
    hands.press("1")
    assert table.playback.playing
    assert not table.panel.buttons
    assert table.panel.story.width() == table.panel.header.width() > 600
    table.playback.guard_milliseconds = 60_000
    for _ in range(3):
        if how == "key":
            hands.press("1")
        else:
            hands.click(*{"board": (table.canvas,), "panel": (table.panel, spot)}[how])
        assert not table.playback.playing
    assert decisions(table) == 1
    pieces = tuple(each for each in table.canvas.scene.pieces if not each.id.startswith("trace-"))
    assert pieces == view_of(table).scene(game_of(table).position).pieces


def test_an_animation_runs_to_its_end_and_moves_the_car_on_the_way(window, hands):
    table = hands.start(setup_of())
    window.preferences.change(speed=Speed.FAST)
    car, poses = f"car-{game_of(table).question.seat}", set()
    show = table.canvas.show_instant

    def watch(instant):
        poses.update(piece.pose for piece in instant.pieces if piece.id == car)
        show(instant)

    table.canvas.show_instant = watch
    hands.press("1")
    hands.wait_for_buttons()
    assert len(poses) >= 2
    assert [die.face.name for die in table.panel.tray.dice] == [
        str(game_of(table).history.last_throws()[0].faces[0])
    ]


def test_undo_in_the_middle_of_an_animation(window, hands):
    table = hands.start(setup_of())
    scene = table.canvas.scene
    window.preferences.change(speed=Speed.SLOW)
    hands.press("2", "Ctrl+Z")
    assert not table.playback.playing
    assert (decisions(table), table.canvas.scene) == (0, scene)


def test_click_to_throw_waits_and_then_throws_both_dice(window, hands):
    table = hands.start(setup_of())
    hands.press("Alt+S", "C")
    assert window.preferences.now.click_to_throw
    steps = len(game_of(table).history.steps)
    hands.press("2")
    assert len(game_of(table).history.steps) == steps + 1
    hands.click(table.panel.tray)
    assert [step.topic for step in game_of(table).history.steps[steps : steps + 3]] == [
        "dice",
        "number",
        "colour",
    ]


def test_the_random_bot_is_listed_only_for_a_seat_that_it_has(hands):
    table = hands.start(setup_of(drivers="person random"))
    usual = ["Person", "Easy bot", "Medium bot", "Hard bot"]
    for seat, names in ((0, usual), (1, [usual[0], "Random bot", *usual[1:]])):
        hands.press("Alt+P", str(seat + 1))
        listed = QApplication.activePopupWidget().actions()
        assert [each.text() for each in listed if each.isVisible()][: len(names)] == names
        hands.press("Escape", "Escape", "Escape")
    hands.press("Alt+P", "1", "Down", "Return")
    assert game_of(table).setup.seats[0].driver == "easy"


def test_seats_can_be_handed_to_bots_and_back_in_mid_game(hands, qtbot):
    table = hands.start(setup_of(laps=10))
    seat = game_of(table).question.seat
    hands.press("Alt+P", str(seat + 1), "Down", "Down", "Return")
    assert game_of(table).setup.seats[seat].driver == "steady"
    qtbot.waitUntil(lambda: any(step.by == "bot" for step in game_of(table).history.steps))
    hands.wait_for_buttons()
    hands.press("Alt+P", str(seat + 1), "Return")
    assert game_of(table).setup.seats[seat].driver == "person"


def test_bots_alone_finish_a_game(hands):
    table = hands.start(setup_of(drivers="steady random", laps=1))
    assert table.podium.isVisible()


def test_leaving_the_table_stops_the_bots(window, hands, qtbot):
    window.pages.start(setup_of(drivers="random random", laps=10))
    game = game_of(window.pages.table)
    hands.press("Ctrl+W")
    steps = len(game.history.steps)
    qtbot.wait(50)
    assert len(game.history.steps) == steps


def test_a_game_can_be_ended_early_with_standings(hands):
    table = hands.start(setup_of())
    seat = game_of(table).question.seat
    hands.press("1", "Ctrl+E")
    assert table.podium.verdict == "The game was ended early."
    assert (table.podium.places[seat], table.podium.places[1 - seat]) == (1, 2)
    hands.press("Ctrl+Z")
    assert table.canvas.isVisible()
    assert game_of(table).question


def test_a_pile_that_has_nothing_for_the_player_says_why(window, hands):
    table = hands.start(setup_of(claims="by hand"))
    hands.press("1")
    hands.click_board("lap")
    assert window.banner.message.text() == "You have no new lap to claim."
    assert game_of(table).question.topic == "claim"


def test_an_amount_and_a_question_out_of_turn(window, hands, toy):
    table = hands.start(setup_of(toy))
    assert not table.panel.header.filled
    hands.press("Right", "Return")
    assert game_of(table).history.steps[0].answer == len(table.panel.tray.dice) == 3
    assert table.panel.header.filled
    assert hands.button("cheat").accessibleDescription() == "Not at this table."
    hands.click(hands.button("cheat"))
    assert window.banner.isVisible()
    assert game_of(table).question.topic == "again"


def test_names_are_plain_text_and_long_ones_do_not_stretch_the_window(window, hands):
    name = "<b>A&B</b> {name} <img src=x> " + "W" * 50
    table = hands.start(setup_of(names=(name, name)))
    hands.press("1", "Ctrl+E")
    assert f"{name[:20]}…" in table.log.accessibleDescription()
    assert all(
        label.textFormat() is Qt.TextFormat.PlainText for label in window.findChildren(QLabel)
    )
    assert (window.width(), window.height()) == (1280, 720)


def test_the_log_scrolls_back_to_its_first_line(hands):
    table = hands.start(setup_of())
    for _ in range(20):
        hands.press("Return")
    bar = table.log.verticalScrollBar()
    bar.setValue(bar.maximum())
    table.log.viewport().repaint()
    assert table.log.lines[-1].text.startswith("The race is 5 laps long")
    assert (len(table.log.links), table.log.links[-1][0].top()) == (len(table.log.lines), 0)
    assert len(table.log.lines) > 1
    hands.press("Return")
    assert bar.value() == 0


def test_a_log_that_is_all_in_view_does_not_scroll(hands):
    table = hands.start(setup_of())
    hands.press("Return", "Return")
    assert len(table.log.lines) > 1
    assert not table.log.verticalScrollBar().isVisible()
    hands.press(*["Return"] * 30)
    assert table.log.verticalScrollBar().isVisible()
