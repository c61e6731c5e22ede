"""The referee, by clicks and keys."""

from dataclasses import replace

import pytest

from tests.skid.tables import car, table_with
from tests.support import setup_of
from tests.toy import TOY
from tests.ui.hands import game_of, view_of


def referee(hands, setup):
    table = hands.start(setup)
    hands.press("Ctrl+R")
    assert table.referee_form.isVisible()
    return table


def skid():
    position = table_with(car(500))
    setup = setup_of("skid")
    return replace(setup, options=position.terms.options, start=position)


def test_a_car_is_dragged_and_the_drag_is_undone(hands):
    table = referee(hands, setup_of())
    goal = view_of(table)._circuit.car(20)
    hands.drag(table.canvas, hands.pixel_at(hands.piece("car-0").pose), hands.pixel_at(goal))
    assert game_of(table).position.cars[0].progress in (19, 20, 21)
    assert table.log.lines[0].rule == "Referee"
    hands.press("Ctrl+Z")
    assert game_of(table).position.cars[0] == game_of(table).setup.first_position().cars[0]
    hands.press("Escape")
    assert not table.referee_form.isVisible()


def test_counters_are_typed_and_the_turn_is_passed(hands):
    table = referee(hands, setup_of())
    other = 1 - game_of(table).question.seat
    hands.go_to(table.referee_form.form.editors["car-0-penalties"])
    hands.press("Ctrl+A", "2", "Return")
    assert game_of(table).position.cars[0].penalties == 2
    assert table.is_refereed
    hands.go_to(table.referee_form.form.editors["race-active"])
    hands.press("Down" if other else "Up", "Ctrl+R")
    assert game_of(table).question.seat == other


def test_a_vehicle_is_turned_by_its_knob_and_by_a_button(hands):
    table = referee(hands, skid())
    name = game_of(table).position.vehicles[0].id
    pose = hands.piece(name).pose
    hands.click(table.canvas, hands.pixel_at(pose))
    knob = table.referee.dragging.knob_of(hands.piece(name))
    hands.drag(table.canvas, hands.pixel_at(knob), hands.pixel_at((pose.x, pose.y - 90)))
    turned = game_of(table).position.vehicles[0].pose.heading
    assert turned == pytest.approx(90, abs=2)
    hands.click(hands.button(15))
    assert game_of(table).position.vehicles[0].pose.heading == turned - 15


def test_an_impossible_place_is_refused_with_the_reason(window, hands):
    table = referee(hands, skid())
    first, second = (
        hands.piece(vehicle.id).pose for vehicle in game_of(table).position.vehicles[:2]
    )
    hands.press("F")
    hands.drag(table.canvas, hands.pixel_at(first), hands.pixel_at(second))
    assert "overlap" in window.banner.message.text()
    assert not game_of(table).history.steps
    assert hands.piece(game_of(table).position.vehicles[0].id).pose == first


def test_a_token_is_added_and_removed(hands):
    table = referee(hands, skid())
    x, y, *_ = hands.piece(game_of(table).position.vehicles[0].id).pose
    hands.click(hands.button("add"))
    hands.click(hands.button("new-wreck"))
    hands.click(table.canvas, hands.pixel_at((x + 120, y)))
    [wreck] = game_of(table).position.wrecks
    hands.click(table.canvas, hands.pixel_at((x + 120, y)))
    hands.click(hands.button("remove"))
    assert wreck[0] in game_of(table).position.destroyed


def test_in_mid_turn_it_says_so_and_looking_changes_nothing(hands):
    table = hands.start(skid())
    hands.press("Return")
    question = game_of(table).question
    hands.press("Ctrl+R")
    assert "how the turn began" in table.panel.header.sentence
    hands.press("Return")
    assert game_of(table).question is question


def test_a_ruleset_with_no_controls_has_no_referee(window, hands):
    hands.start(setup_of(TOY))
    assert not window.shell.menus.referee.isEnabled()
