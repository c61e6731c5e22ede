"""Bolidy at a table whose cars Hairpin follows, by clicks and keys."""

from tests.support import setup_of, with_real_dice
from tests.ui.hands import game_of


def test_a_move_is_shown_without_being_asked_about_and_the_odds_know_the_track(hands):
    table = hands.start(with_real_dice(setup_of(board="table", follow_cars=True)))
    hands.press("6", "1")
    hands.click(hands.button("careful"))
    hands.press("2")
    assert "Square 2" in table.cards[0].accessibleDescription()
    assert game_of(table).question.seat == 1
    hands.wait_for_odds()
    assert "ram" in hands.button("careful").risks
    hands.click(hands.button("careful"))
    hands.press("2")
    assert "START. Rammed" in table.cards[1].accessibleDescription()
