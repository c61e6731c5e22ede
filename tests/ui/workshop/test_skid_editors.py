"""A Skid table drawn by clicks, saved, and played on."""

from PySide6.QtCore import QPointF

from hairpin.api import Rect
from hairpin.engine.content.library import read_content
from tests.ui.hands import game_of


def test_a_table_is_drawn_saved_and_played_on(window, hands):
    hands.click(window.pages.page.workshop_button)
    hands.click(window.pages.page.rows["layout"].new)
    page = window.pages.page
    board = page.board

    def pixel(x, y):
        return QPointF(*board.canvas.camera.to_screen((x, -y))).toPoint()

    for tool, at in (("gate", (950, 600)), ("building", (330, 271))):
        hands.click(board.tool_buttons[tool])
        hands.click(board.canvas, pixel(*at))
    assert "blocked by terrain" in page.verdict.text()
    hands.click(board.tool_buttons[""])
    hands.drag(board.canvas, pixel(330, 271), pixel(600, 600))
    hands.click(page.save)
    saved = read_content(page.drafting.path)
    assert Rect.centred(10, 10, (600, 600)).holds(Rect.around(saved.terrain[0].outline).centre)

    window.pages.go_home()
    hands.click(window.pages.page.play_buttons["skid"])
    box = window.pages.page.options.editors["layout"]
    hands.go_to(box)
    hands.type("New")
    hands.click(window.pages.page.start)
    hands.wait_for_buttons()
    terms = game_of(hands.table).position.terms
    assert (terms.table, len(terms.gates)) == (saved, 3)
