"""A track and a deck are made by hand in the window, and raced with."""

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QComboBox

from hairpin.api import Rect, place
from hairpin.engine.plugins import find_ruleset
from tests.ui.hands import game_of


def start_afresh(hands, kind):
    hands.window.pages.show_workshop()
    hands.click(hands.window.pages.page.rows[kind].new)
    return hands.window.pages.page


def race_with(hands, name):
    hands.window.pages.set_up(find_ruleset("bolidy"))
    page = hands.window.pages.page
    [box] = [box for box in page.findChildren(QComboBox) if box.findText(name) >= 0]
    hands.go_to(box)
    hands.type(name[:3])
    hands.click(page.start)
    return game_of(hands.table).setup.options


def test_a_track_is_drawn_saved_and_raced_on(hands):
    page = start_afresh(hands, "track")
    canvas, drafting = page.board.canvas, page.drafting

    def pixel(point):
        return QPointF(*canvas.camera.to_screen(point)).toPoint()

    x, y = drafting.bench.handles[2].pose[:2]
    hands.drag(canvas, pixel((x, y)), pixel((x + 30, y)))
    for tool, square in (("events", 6), ("corners", 14)):
        hands.click(page.board.tool_buttons[tool])
        [piece] = [each for each in canvas.scene.pieces if each.id == f"square-{square}"]
        hands.click(canvas, pixel(place(piece.pose, Rect.around(piece.outline).centre)))
    grass = canvas.scene.cloth
    page.form.editors["scenery"].setFocus()
    hands.press("End")
    snow = canvas.scene.cloth
    hands.click(page.save)
    track = race_with(hands, "Our track").track
    assert track.scenery == "snow"
    assert hands.table.canvas.scene.cloth == snow != grass
    assert (track.events, track.corners) == ((6,), (14,))
    assert track.shape[2][0] > 200


def test_a_card_is_written_saved_and_raced_with(hands):
    page = start_afresh(hands, "deck")
    hands.click(page.form.editors["add"])
    hands.click(page.form.editors["title"])
    hands.press("Ctrl+A")
    hands.type("Goose")
    assert page.form.editors["card"].currentText() == "2 · Goose"
    hands.click(page.save)
    deck = race_with(hands, "Our cards").deck
    assert [card.title for card in deck.cards] == ["New card", "Goose"]
