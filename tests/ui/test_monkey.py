"""A seeded monkey clicks, types, undoes and resizes. Any exception or Qt warning fails it."""

import os
from random import Random

import pytest
from PySide6.QtCore import QPoint

from hairpin.engine.saves import open_game, save_game
from hairpin.engine.settings import Speed
from tests.support import RULESETS, setup_of, state

ACTS = int(os.environ.get("HAIRPIN_MONKEY", "300"))
KEYS = [
    *["Return"] * 8,
    *"1234560F+-",
    "Left",
    "Right",
    "Up",
    "Down",
    "Tab",
    "Escape",
    "Ctrl+Z",
    "Ctrl+Y",
    "Ctrl+R",
]


@pytest.mark.parametrize("where", ["screen", "table"])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_monkey(window, hands, qtbot, tmp_path, ruleset, where):
    whim, longest = Random(ACTS), 0
    hands.start(setup_of(ruleset, "person random person", board=where))
    hands.table.cards[0].real_dice.trigger()
    for _ in range(ACTS):
        table, luck = hands.table, whim.random()
        table.playback.guard_milliseconds = 0
        longest = max(longest, len(table.game.history.steps))
        board = table.canvas
        anywhere = QPoint(whim.randrange(board.width()), whim.randrange(board.height()))
        if table.game.question is None:
            hands.start(setup_of(ruleset, "person person", seed=whim.randrange(99)))
        elif luck < 0.55:
            # A dashboard's button would open a menu, whose loop the monkey could not leave.
            if any(card.driver.hasFocus() for card in table.cards):
                table.panel.setFocus()
            hands.press(whim.choice(KEYS))
        elif luck < 0.7 and (lit := [offer for offer in board.offers if offer.places]):
            pixel = hands.pixel_of(whim.choice(lit))
            pixel = pixel if board.rect().contains(pixel) else anywhere
            hands.point(board, pixel)
            hands.click(board, pixel)
        elif luck < 0.8:
            targets = [*table.panel.buttons, table.panel.tray, table.cards[0].gauges, table.log]
            hands.click(whim.choice([target for target in targets if target.isVisible()]))
        elif luck < 0.85 and board.isVisible():
            if table.director.refereeing and (pieces := board.scene.pieces[-4:]):
                anywhere = hands.pixel_at(whim.choice(pieces).pose)
                anywhere = anywhere if board.rect().contains(anywhere) else QPoint(5, 5)
            hands.drag(board, anywhere, board.rect().center())
            hands.wheel(board, anywhere, whim.randint(-3, 3))
        elif luck < 0.88:
            window.resize(whim.randint(960, 1600), whim.randint(600, 1000))
        elif luck < 0.92:
            speed = whim.choice([Speed.NONE, Speed.FAST])
            window.preferences.change(speed=speed, click_to_throw=whim.random() < 0.2)
        elif luck < 0.93:
            save_game(table.game, tmp_path / "monkey.hairpin")
            assert state(open_game(tmp_path / "monkey.hairpin").game) == state(table.game)
            window.pages.open(tmp_path / "monkey.hairpin")
        else:
            qtbot.wait(whim.randrange(120))
        hands.rest()
    assert longest > ACTS / 10
    hands.wait_for_buttons()
