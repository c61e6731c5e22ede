"""A track on which no car can leave the pits starts no game, and hangs no old one."""

import pytest

from hairpin.engine.content.library import read_content
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.saves import save_game
from hairpin.engine.play.game import Game
from hairpin.host.director import STUCK_AFTER
from tests.support import FIXTURES, setup_of
from tests.ui.hands import game_of

CHICANE = FIXTURES / "inputs" / "chicane.json"
CAUSE = "no car can leave the pits"


def stuck_setup(**options):
    return setup_of("bolidy", "steady steady", track=read_content(CHICANE), **options)


def test_it_opens_in_the_workshop_marked(window):
    window.pages.open(CHICANE)
    assert CAUSE in window.pages.page.verdict.text().lower()
    assert CAUSE in window.banner.message.text()


def test_no_new_game_starts_on_it_unless_the_track_is_not_used(window):
    setup = stuck_setup()
    window.pages.set_up(setup.ruleset, setup.options)
    assert CAUSE in window.pages.page.refusal.text()
    assert not window.pages.page.start.isEnabled()
    with pytest.raises(HairpinError, match=CAUSE):
        setup.rematch()
    assert stuck_setup(board="table").rematch().options.at_the_table


def test_a_game_on_it_rolls_in_slices_then_waits_and_can_be_ended(window, hands, tmp_path):
    save_game(Game(stuck_setup()), tmp_path / "old.hairpin")
    window.pages.open(tmp_path / "old.hairpin")
    steps, seen = game_of(hands.table).history.steps, set()
    hands.table.refreshed.connect(lambda: seen.add(len(steps)))
    hands.wait_for_buttons()
    stuck_at = len(steps)
    assert STUCK_AFTER < stuck_at < 2 * STUCK_AFTER
    assert len(seen) > STUCK_AFTER / 100
    hands.click(hands.button("play-on"))
    hands.wait_for_buttons()
    assert len(steps) == stuck_at + STUCK_AFTER
    hands.click(hands.button("end"))
    assert hands.table.podium.isVisible()
    hands.click(hands.button("rematch"))
    assert CAUSE in window.banner.message.text()
