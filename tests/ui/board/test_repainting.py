"""The canvas repaints only what changed, and what is on the screen is right all the same."""

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from hairpin.engine.content.drafting import Drafting
from hairpin.engine.plugins import find_ruleset
from hairpin.ui.board import stamps
from hairpin.ui.board.minimap import Minimap
from hairpin.ui.board.surface import Surface
from tests.support import RULESETS, setup_of


def on_the_screen(window):
    """`grab` would paint everything afresh."""
    return (
        window.screen()
        .grabWindow(window.winId())
        .toImage()
        .convertToFormat(QImage.Format.Format_RGB32)
    )


def assert_nothing_is_stale(window, hands, canvas):
    hands.wait_until_sharp(canvas)
    assert not is_stale(window)


def is_stale(window):
    """What is due is painted, but no timer runs, since it could rightly change the picture."""
    for minimap in window.findChildren(Minimap):
        minimap.follow()
    for _posted_meanwhile in range(2):
        QApplication.sendPostedEvents()
    before = on_the_screen(window)
    assert not before.isNull()
    for widget in (window, *window.findChildren(Surface)):  # An opaque child would be left out.
        widget.repaint()
    return on_the_screen(window) != before


def test_a_change_that_was_not_painted_is_noticed(window, hands):
    canvas = hands.start(setup_of()).canvas
    hands.wait_for_odds()
    hands.wait_until_sharp()
    canvas.hint = "Unpainted"
    assert is_stale(window)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_window_is_as_a_whole_repaint_would_leave_it(window, hands, ruleset):
    table = hands.start(setup_of(ruleset))
    for keys in ["Return", "Right", "Return", "Return", "Ctrl+Z"] * 5:
        hands.press(keys)
        hands.wait_for_odds()
        assert_nothing_is_stale(window, hands, table.canvas)


class Watcher(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.painted = []
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        if event.type() is QEvent.Type.Paint:
            self.painted.append(event.rect())
        return False


def test_a_hint_repaints_only_its_own_corner(hands):
    canvas = hands.start(setup_of()).canvas
    hands.wait_for_odds()
    hands.wait_until_sharp()
    watcher = Watcher(canvas)
    canvas.show_hint("Here")
    hands.wait_until_sharp()
    [painted] = watcher.painted
    assert painted.width() < 100 > painted.height()


def test_a_piece_that_only_moves_is_not_drawn_again(toy, hands, monkeypatch):
    canvas = hands.start(setup_of(toy)).canvas
    hands.wait_until_sharp()
    before = hands.piece("pawn-0").pose
    monkeypatch.setattr(stamps, "_draw", lambda *_piece: pytest.fail("it was drawn again"))
    hands.press("Return", "Return")
    hands.wait_until_sharp(canvas)
    assert hands.piece("pawn-0").pose != before


def test_a_changed_ground_is_drawn_between_events(window, hands):
    window.pages.edit(Drafting.of(find_ruleset("bolidy").options().track, None))
    page = window.pages.page
    canvas = page.board.canvas
    hands.wait_until_sharp(canvas)
    before = canvas.grab().toImage()
    page.form.editors["squares"].setValue(90)
    assert not canvas.is_sharp
    assert_nothing_is_stale(window, hands, canvas)
    assert canvas.grab().toImage() != before


def test_the_board_comes_to_rest_at_the_closest_zoom(hands):
    canvas = hands.start(setup_of("skid")).canvas
    hands.press("Return", "Return")
    hands.wait_until_sharp()
    hands.wheel(canvas, canvas.rect().center(), 30)
    hands.wait_until_sharp()
    assert canvas.is_sharp
