"""Companion games, real dice, odds and the dice box, by clicks and keys."""

import json
import re
from random import Random

import pytest

from hairpin.api import Draw, Report, Roll
from hairpin.engine.play.history import By
from hairpin.host.messages.commands import Change
from hairpin.ui.table.entering import keys_of
from hairpin.ui.table.luck_chart import LuckDialog
from tests.host.screens import leaves
from tests.support import RULESETS, game_after, setup_of, with_real_dice
from tests.toy import TOY
from tests.ui.hands import answer, game_of


def enter(hands, answer):
    """Give a chance step's answer with the keys on the buttons."""
    for value in answer if isinstance(answer, tuple) else [answer]:
        for _submenu in range(2):
            buttons = hands.table.panel.buttons
            pressed = next(
                each
                for each in buttons
                if any(leaf.option == value for leaf in leaves([each.action.offer]))
            )
            hands.press(pressed.keys[0]) if pressed.keys else hands.click(pressed)
            if not pressed.action.offer.more:
                break


@pytest.mark.parametrize("ruleset", RULESETS)
def test_at_the_table_is_played_to_the_end_from_the_home_screen(window, hands, ruleset):
    hands.click(window.pages.page.table_buttons[ruleset])
    hands.press("Return")
    table, rng = hands.table, Random(1)
    assert game_of(table).setup.options.at_the_table
    assert all(card.width() > 380 and card.place is None for card in table.cards)
    for _ in range(12):
        hands.press("Return")
    assert table.order.order[0].seat in (0, 1)
    while question := game_of(table).question:
        offers = [each for each in table.panel.buttons if not each.action.offer.refusal]
        if len(game_of(table).history.steps) > 150:
            hands.press("Ctrl+E", "Return")
        else:
            assert question.seat in (0, 1)
            hands.click(rng.choice(offers))
    assert table.podium.isVisible()


@pytest.mark.parametrize("ruleset", ["vendeta", "skid"])
def test_every_chance_step_of_a_recorded_game_can_be_typed_in(hands, ruleset):
    recorded = game_after(90, ruleset)
    table = hands.start(with_real_dice(setup_of(ruleset, seed=999)))
    for step in recorded.history.steps:
        if step.by is By.CHANCE:
            enter(hands, step.answer)
        else:
            answer(table, step.answer)
    assert game_of(table).position == recorded.position


def test_a_real_event_card_is_entered_by_its_effect(hands):
    table = hands.start(with_real_dice(setup_of(board="table")))
    hands.press("6", "1", "1", "4")
    hands.click(hands.button("event"))
    assert isinstance(game_of(table).question, Draw)
    hands.press("2", "Escape", "1", "3")
    assert game_of(table).history.steps[-1][2:] == ("move:3", By.REAL_DICE)
    assert "on 3 squares" in table.panel.header.sentence


def test_many_dice_take_few_keys_and_a_slip_is_taken_back(hands):
    table = hands.start(with_real_dice(setup_of(TOY)))
    hands.press("End", "Return", "5", "Backspace", "4")
    assert [die.face.name for die in table.panel.tray.dice] == ["4", "?", "?"]
    hands.press("Return")
    assert game_of(table).history.steps[-1].answer == (4, 4, 4)
    hands.press("Ctrl+Z", "1", "2", "3")
    assert game_of(table).history.steps[-1][2:] == ((1, 2, 3), By.REAL_DICE)


def test_real_dice_are_switched_in_mid_game_and_hairpin_can_roll_one(hands):
    table = hands.start(setup_of(TOY))
    table.cards[0].real_dice.trigger()
    hands.press("Return")
    assert isinstance(game_of(table).question, Roll)
    hands.press("Return")
    assert game_of(table).history.steps[-1].by is By.CHANCE
    assert [seat.real_dice for seat in game_of(table).setup.seats] == [True, False]


def test_a_plain_die_stands_in_for_a_special_one():
    assert keys_of(("a", "b", "c", "d", "d", "d"), plain=False)["d"] == "456"
    road = (1, 1, 1, 2, 2, 3)
    assert keys_of(road, plain=False) == {1: "1", 2: "2", 3: "3"}
    assert keys_of(road, plain=True) == {1: "123", 2: "45", 3: "6"}


def test_the_group_reports_for_a_bots_car(hands):
    table = hands.start(setup_of(drivers="steady person", board="table", seed=3))
    assert isinstance(game_of(table).question, Report)
    assert game_of(table).question.seat == 0


def test_odds_come_after_the_question_and_have_a_switch(window, hands):
    window.pages.start(setup_of())
    table = hands.table
    table.link.send(Change(f"car-{game_of(table).question.seat}-square", 8))
    assert not any(button.risks for button in table.panel.buttons)
    hands.wait_for_odds()
    assert "%" in table.panel.buttons[1].risks
    window.shell.menus.odds.trigger()
    hands.wait_for_odds()
    assert not any(button.risks for button in table.panel.buttons)


def test_the_chart_follows_the_game(hands):
    table = hands.start(setup_of(TOY))
    hands.press("Ctrl+L")
    dialog = table.findChild(LuckDialog)
    assert not dialog.charts[0].bars
    answer(table, 3)
    assert sum(bar.rolled for bar in dialog.charts[0].bars) == 3
    assert "against 0.5 expected" in dialog.charts[0].accessibleDescription()
    assert not dialog.grab().isNull()


def test_dice_are_thrown_with_no_game(window, hands, qtbot):
    hands.click(window.pages.page.dice_button)
    page = window.pages.page
    hands.click(page.games.button(2))
    page.counts[0].setValue(10)
    hands.click(page.throw_buttons[0])
    qtbot.waitUntil(lambda: bool(page.total.text()))
    assert len(page.tray.dice) == sum(map(int, re.findall(r"\d+", page.total.text()))) == 10
    hands.press("Escape")
    assert window.pages.page.play_buttons


def test_a_gear_table_is_saved_changed_and_opened_in_set_up(window, hands, tmp_path):
    hands.click(window.pages.page.table_buttons["skid"])
    page, path = window.pages.page, tmp_path / "ours.json"
    assert "gear table are Hairpin's own" in page.remark.text()
    box = page.options.editors["templates"]
    box.setFocus()
    hands.press("End")
    hands.pick_file(path)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"name": "Club's own"}))
    box.setFocus()
    hands.press("Down")
    hands.pick_file(path)
    hands.click(page.start)
    assert game_of(hands.table).setup.options.templates.name == "Club's own"
