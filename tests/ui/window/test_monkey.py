"""A seeded monkey clicks, types, undoes and resizes. Any exception or Qt warning fails it."""

import os
from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QLineEdit,
    QPushButton,
)

from hairpin.engine.content.drafting import Drafting
from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.files.settings import Speed
from hairpin.engine.plugins import find_ruleset
from hairpin.engine.results.cabinet import keep
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.host.open_game import OpenGame
from hairpin.ui.home.page import HomePage
from hairpin.ui.results.asking import Asking
from hairpin.ui.table.page import TablePage
from hairpin.ui.workshop.editor_page import EditorPage
from tests.engine.results.shelves import championship_of, finished, shelve
from tests.support import RULESETS, game_after, setup_of, state
from tests.ui.hands import game_of

ACTS = int(os.environ.get("HAIRPIN_MONKEY", "200"))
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
    rng, played = Random(ACTS), 0
    hands.start(setup_of(ruleset, "person random person", board=where))
    hands.table.cards[0].real_dice.trigger()
    for _ in range(ACTS):
        table, luck = hands.table, rng.random()
        table.playback.guard_milliseconds = 0
        before = len(game_of(table).history.steps)
        board = table.canvas
        anywhere = QPoint(rng.randrange(board.width()), rng.randrange(board.height()))
        if game_of(table).question is None:
            hands.start(setup_of(ruleset, "person person", seed=rng.randrange(99)))
        elif luck < 0.55:
            # A dashboard's button would open a menu, whose loop the monkey could not leave.
            if any(card.driver.hasFocus() for card in table.cards):
                table.panel.setFocus()
            hands.press(rng.choice(KEYS))
        elif luck < 0.7 and (lit := [offer for offer in board.offers if offer.places]):
            pixel = hands.pixel_of(rng.choice(lit))
            pixel = pixel if board.rect().contains(pixel) else anywhere
            hands.point(board, pixel)
            hands.click(board, pixel)
        elif luck < 0.8:
            hands.rest()
            targets = [*table.panel.buttons, table.panel.tray, table.cards[0].gauges, table.log]
            hands.click(rng.choice([target for target in targets if target.isVisible()]))
        elif luck < 0.85 and board.isVisible():
            if table.is_refereed and (pieces := board.scene.pieces[-4:]):
                anywhere = hands.pixel_at(rng.choice(pieces).pose)
                anywhere = anywhere if board.rect().contains(anywhere) else QPoint(5, 5)
            hands.drag(board, anywhere, board.rect().center())
            hands.wheel(board, anywhere, rng.randint(-3, 3))
        elif luck < 0.88:
            window.resize(rng.randint(960, 1600), rng.randint(600, 1000))
        elif luck < 0.92:
            speed = rng.choice([Speed.NONE, Speed.FAST])
            window.preferences.change(speed=speed, click_to_throw=rng.random() < 0.2)
        elif luck < 0.93:
            save_game(game_of(table), tmp_path / "monkey.hairpin")
            assert state(open_game(tmp_path / "monkey.hairpin").game) == state(game_of(table))
            window.pages.open(tmp_path / "monkey.hairpin")
        else:
            qtbot.wait(rng.randrange(120))
        hands.rest()
        played += max(len(game_of(table).history.steps) - before, 0)
    assert played > ACTS / 10
    hands.wait_for_buttons()


def lesson(pages, ruleset, rng):
    pages.teach(rng.choice(Syllabus(ruleset).lessons).path, pages.go_home)


def replay(pages, ruleset, rng):
    pages.show_replay(OpenGame(game_after(25, ruleset, seed=rng.randrange(99))))


def editor(pages, ruleset, rng):
    kind = rng.choice(ruleset.editors).kind
    pages.edit(Drafting.of(kind.shipped(rng.choice(kind.shipped_ids())), None))


@pytest.mark.parametrize("visit", [lesson, replay, editor])
def test_monkey_away_from_the_game(window, hands, qtbot, visit):
    rng, steps = Random(ACTS), 0
    keys = [*KEYS, *["PgUp", "PgDown"] * 3, *"WSP", "F2", "F5", "Delete", "Ctrl+S", "Space"]
    for act in range(ACTS // 3):
        if act % 25 == 0 or not isinstance(window.pages.page, TablePage | EditorPage):
            visit(window.pages, find_ruleset(rng.choice(RULESETS)), rng)
            hands.rest()
        page, luck = window.pages.page, rng.random()
        here, there = (QPoint(*map(rng.randrange, page.size().toTuple())) for _ in "ab")
        if luck < 0.5:
            hands.press(rng.choice(keys))
        elif luck < 0.9:
            hands.drag(page, here, here if luck < 0.75 else there)
        else:
            qtbot.wait(rng.randrange(80))
        while stray := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            stray.close()
        window.activateWindow()
        hands.rest()
        steps += page is window.pages.page
    assert steps > ACTS / 4


def results(pages, rng):
    shelve(finished(*rng.sample(["Ann", "ann", "Bob", "<i>Cy"], 2), ruleset=rng.choice(RULESETS)))
    pages.show_results()


def championship(pages, rng):
    keep(cup := championship_of("Ann Bob Cy", "Ann Zed Bob", rng.choice(["", "Cy Bob"])))
    pages.show_championship(cup)


def review(pages, rng):
    game = game_after(10**4, "bolidy", laps=1, seed=rng.randrange(3))
    pages.review(OpenGame(game))


def learn(pages, rng):
    pages.learn(find_ruleset(rng.choice(RULESETS)))


@pytest.mark.parametrize("visit", [results, championship, review, learn])
def test_monkey_wherever_the_buttons_lead(window, hands, qtbot, visit):
    rng, seen, kinds = Random(ACTS), set(), (QAbstractButton, QAbstractItemView, QLineEdit)
    for act in range(ACTS // 4):
        if act % 40 == 0 or isinstance(window.pages.page, HomePage):
            visit(window.pages, rng)
            hands.rest()
        page, luck = window.pages.page, rng.random()
        seen.add(type(page))
        targets = [each for kind in kinds for each in page.findChildren(kind) if each.isVisible()]
        if luck < 0.6 and (targets := [each for each in targets if not _opens_a_menu(each)]):
            target = rng.choice(targets)
            hands.click(
                target, QPoint(rng.randrange(target.width()), rng.randrange(target.height()))
            )
        elif luck < 0.9:
            hands.press(
                rng.choice(["Return", "Up", "Down", "Delete", "Backspace", "Ctrl+Z", *"A1,"])
            )
        else:
            qtbot.wait(rng.randrange(200))
        while stray := QApplication.activePopupWidget() or QApplication.activeModalWidget():
            stray.accept() if isinstance(stray, Asking) else stray.close()
        window.activateWindow()
        hands.rest()
    assert len(seen) > 1


def _opens_a_menu(widget):
    """The monkey could not leave its loop."""
    return isinstance(widget, QPushButton) and widget.menu() is not None
