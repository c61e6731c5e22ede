"""Vendeta's tiles are drawn by hand in the window, saved, and raced on."""

from PySide6.QtCore import QPointF

from hairpin.engine.plugins import find_ruleset
from hairpin_vendeta.components.hexes import space_at
from hairpin_vendeta.editors.tile_scene import cards
from hairpin_vendeta.view.layout import middle
from tests.ui.hands import game_of


def new_tiles(hands):
    hands.click(hands.window.pages.page.workshop_button)
    hands.click(hands.window.pages.page.rows["tiles"].new)
    return hands.window.pages.page


def pixel(page, point):
    return QPointF(*page.board.canvas.camera.to_screen(point)).toPoint()


def test_a_tile_is_drawn_saved_and_picked_at_set_up(window, hands):
    page = new_tiles(hands)
    board = page.board
    hands.click(board.tool_buttons["mud"])
    hands.drag(board.canvas, *(pixel(page, middle(space_at(2, row))) for row in (1, 2)))
    hands.click(board.tool_buttons["mark"])
    hands.click(board.canvas, pixel(page, middle(space_at(3, 4))))
    hands.click(page.save)

    window.pages.set_up(find_ruleset("vendeta"))
    box = window.pages.page.options.editors["tiles"]
    box.setCurrentIndex(box.findText("Our tiles"))
    hands.click(window.pages.page.start)
    hands.wait_for_buttons()
    race = game_of(hands.table).position
    assert race.terms.sides[race.road.tiles[0]].lanes[2] == "=~~====="
    assert list(race.hazards.face_down) == [space_at(3, 4)]


def test_a_click_picks_the_side_to_try_and_a_stroke_that_overshoots_does_not(hands):
    page = new_tiles(hands)
    canvas, card = page.board.canvas, pixel(page, cards(0, 6)[3].centre)
    hands.drag(canvas, pixel(page, middle(space_at(2, 7))), card)
    assert page.drafting.editor.in_view == 0
    hands.click(canvas, card)
    hands.click(page.try_it)
    hands.wait_for_buttons()
    race = game_of(hands.table).position
    assert race.terms.sides[race.road.tiles[0]].name == "Road 4"
