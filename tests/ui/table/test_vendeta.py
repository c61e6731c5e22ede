"""Vendeta in the window: dashboards, destinations and going back."""

from dataclasses import replace

import pytest
from PySide6.QtTest import QTest

from hairpin.engine.play.setup import TableRules
from tests.support import setup_of, with_real_dice
from tests.ui.hands import LEFT, PLAIN, game_of


def click_slot(hands, offer):
    for card in hands.table.cards:
        for slot, rect in card.gauges.slots():
            if slot.id in offer.slots:
                hands.click(card.gauges, rect.center().toPoint())
                return


def lit_destination(hands):
    """The farthest safe place that the bot's first step leads to, if it leads to any."""
    option = hands.sensible_option()
    safe = [
        o
        for o in hands.table.canvas.offers
        if o.places and o.option == option and o.tone.name != "BAD"
    ]
    return max(safe, key=lambda offer: offer.places[0][0][0], default=None)


def test_a_game_by_clicks(window, hands, monkeypatch):
    """In this game, nitro takes a car further ahead than the view usually shows."""
    monkeypatch.setattr("hairpin.engine.play.setup.fresh_seed", lambda: 69)
    hands.click(window.pages.page.play_buttons["vendeta"])
    hands.click(window.pages.page.start)
    table, used = hands.table, set()
    while game_of(table).question:
        steps, option = len(game_of(table).history.steps), hands.sensible_option()
        if hands.offer(option).slots:
            used.add("dashboard")
            click_slot(hands, hands.offer(option))
        elif offer := lit_destination(hands):
            used.add("board")
            hands.click(table.canvas, hands.pixel_of(offer))
        else:
            hands.click(hands.button(option))
        assert game_of(table).history.steps[steps].answer == option
    assert used == {"dashboard", "board"}
    assert table.podium.isVisible()


def test_a_turn_is_a_die_a_car_and_a_destination(hands):
    table = hands.start(setup_of("vendeta", seed=5))
    seat = game_of(table).question.seat
    click_slot(hands, hands.offer(min(game_of(table).question.options)))
    hands.click_board("large")
    offer = next(
        o for o in table.canvas.offers if o.places and not o.faint and "hazard" not in o.detail
    )
    hands.point(table.canvas, hands.pixel_of(offer))
    assert [piece.id for piece in table.canvas.preview.pieces][:2] == ["route", "ghost"]
    assert "costs" in table.canvas.hint
    hands.click(table.canvas, hands.pixel_of(offer))
    assert game_of(table).question.seat != seat


def test_escape_goes_back_until_something_is_rolled(hands):
    table = hands.start(replace(setup_of("vendeta"), table=TableRules(undo_after_roll=False)))
    start = game_of(table).position.copy()
    hands.press("Return", "Return", "2")
    assert game_of(table).position.teams[start.active].command == "airstrike"
    hands.press("Escape", "Escape", "Escape")
    assert (game_of(table).position, game_of(table).question.topic) == (start, "die")
    assert not table.panel.back.isVisible()
    assert not game_of(table).history.notes


def test_any_lit_space_can_be_reached_from_the_keyboard(hands):
    table = hands.start(setup_of("vendeta"))
    hands.press("Return", "Return", "2")
    if game_of(table).question.topic == "command-die":
        hands.press("Return")
    seat = game_of(table).question.seat
    hands.go_to(table.canvas)
    hands.press("Right", "Right", "Down", "Down")
    name = table.canvas.hint.split(" · ")[0]
    hands.press("Return")
    chopper = game_of(table).position.teams[seat].chopper
    assert name == f"Lane {chopper % 10 + 1}, row {chopper // 10 + 1}"


def test_one_key_shows_the_whole_road_and_then_the_action_again(hands):
    canvas = hands.start(setup_of("vendeta")).canvas
    hands.press("F")
    assert canvas.camera.framed == canvas.scene.bounds
    hands.press("F")
    assert canvas.camera.framed == canvas.scene.focus != canvas.scene.bounds


def pick(hands, key, label):
    box = hands.window.pages.page.options.editors[key]
    hands.click(box)
    rows = box.view()
    row = rows.visualRect(rows.model().index(box.findText(label), 0))
    QTest.mouseMove(rows.viewport(), row.center())
    QTest.mouseClick(rows.viewport(), LEFT, PLAIN, row.center())
    assert box.currentText() == label


def test_at_the_table_starts_on_boxed(window, hands):
    hands.click(window.pages.page.table_buttons["vendeta"])
    hands.click(window.pages.page.start)
    assert game_of(hands.table).setup.options.variant == "boxed"


def test_the_variant_follows_the_board_until_it_is_chosen(window, hands):
    hands.click(window.pages.page.play_buttons["vendeta"])
    variant = window.pages.page.options.editors["variant"]
    for board, usual in (("Table", "Boxed"), ("Screen", "Standard")):
        pick(hands, "board", board)
        assert variant.currentText() == usual
    pick(hands, "variant", "Standard")
    pick(hands, "board", "Table")
    assert variant.currentText() == "Standard"


def test_a_new_game_keeps_the_variant_of_the_last(window, hands):
    hands.start(setup_of("vendeta", board="table"))
    hands.press("Ctrl+N")
    for board in ("Screen", "Table"):
        pick(hands, "board", board)
        assert window.pages.page.options.editors["variant"].currentText() == "Standard"


def test_the_front_edge_is_out_of_the_way_of_a_car_that_sets_off(hands):
    table = hands.start(setup_of("vendeta", board="table"))

    def click(label):
        buttons = {each.action.offer.label: each for each in table.panel.buttons}
        assert ("Front edge" in buttons) == (label == "Front edge")
        hands.click(buttons[label])

    hands.press("Return", "Return")
    for label in ("Other…", "Something else…", "Front edge"):
        click(label)
    assert game_of(table).position.road.laid == 4


def test_an_enter_too_many_does_not_put_a_car_on_a_rock(hands):
    table = hands.start(setup_of("vendeta", board="table"))
    hands.press("Return", "Return", "4")
    assert table.panel.buttons[0].action.offer.label == "Rock"
    marked = next(each for each in table.panel.buttons if each.hasFocus())
    assert marked.action.offer.label == "Something else…"


def test_the_turn_order_is_round_twos_while_its_dice_are_entered(hands):
    table = hands.start(with_real_dice(setup_of("vendeta", board="table")))
    hands.press("1", "Return", "6", "Return")
    while game_of(table).position.round < 2:
        hands.press("Return")
    for topic in ("movement", "movement", "road"):
        assert game_of(table).question.topic == topic
        assert [place.seat for place in table.order.order] == [1, 0]
        hands.press("Return")


def slot_at(hands, name):
    return next(
        hands.spot(card.gauges, rect.center().toPoint())
        for card in hands.table.cards
        for slot, rect in card.gauges.slots()
        if slot.id == name
    )


@pytest.mark.parametrize("way", ["clicks", "die on car", "car on die", "picked die on car"])
def test_a_car_and_a_die_are_put_together_either_way(hands, way):
    table = hands.start(setup_of("vendeta", seed=5))
    seat, die = game_of(table).question.seat, min(game_of(table).question.options)
    held = slot_at(hands, f"die-{seat}-{die}")
    car = hands.spot(table.canvas, hands.pixel_of(hands.offer("large")))
    if way == "clicks":
        hands.click(hands.window, car)
    if way in ("clicks", "picked die on car"):
        hands.click(hands.window, held)
    if way != "clicks":
        hands.drag(hands.window, *((car, held) if way == "car on die" else (held, car)))
    assert [each.die for each in game_of(table).position.cars(seat)] == [0, 0, die]
    assert table.canvas.camera.fitted


def test_a_die_that_is_dropped_on_nothing_stays_in_the_hand(hands):
    table = hands.start(setup_of("vendeta", seed=5))
    question = game_of(table).question
    held = slot_at(hands, f"die-{question.seat}-{question.default}")
    hands.drag(hands.window, held, hands.spot(table.canvas))
    assert game_of(table).question is question
