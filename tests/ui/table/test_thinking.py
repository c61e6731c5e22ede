"""The search and the lab in the window, which stays live while they work."""

import multiprocessing
from dataclasses import replace

import pytest

from hairpin.bots.drivers import rng_at
from hairpin.bots.search import search
from hairpin.engine.play.history import By
from tests.support import setup_of
from tests.toy import TOY, Toy
from tests.ui.hands import answer, game_of, host_of


class Slow(Toy):
    play_outs = 10**8


def thinking(window, qtbot):
    """A person has staked, and the bot is deep in thought on whether to call for new dice."""
    window.pages.start(setup_of(Slow(), "person search"))
    answer(window.pages.table, 2)
    qtbot.wait(50)
    assert game_of(window.pages.table).question.seat == 1
    return window.pages.table


def test_a_hard_bot_answers_from_its_own_process(window, hands, qtbot):
    table = hands.start(setup_of(TOY, "person search"))
    hands.press("Return")
    qtbot.waitUntil(lambda: len(game_of(table).history.turns) > 1, timeout=60_000)
    assert By.BOT in {step.by for step in game_of(table).history.steps}
    assert not window.banner.isVisible()


def test_undo_cancels_the_thinking_and_the_worker_is_free_again(window, hands, qtbot):
    table = thinking(window, qtbot)
    process = host_of(table).director.worker.process
    hands.press("Ctrl+Z")
    assert not game_of(table).history.steps
    game_of(table).setup = replace(game_of(table).setup, ruleset=TOY)
    hands.press("H")
    qtbot.waitUntil(table.panel.hint.isEnabled, timeout=60_000)
    assert host_of(table).director.worker.process is process
    assert not game_of(table).history.steps


@pytest.mark.parametrize("key", ["Ctrl+N", "Ctrl+Q"])
def test_new_and_quit_end_the_worker(window, hands, qtbot, key):
    thinking(window, qtbot)
    hands.press(key)
    assert not multiprocessing.active_children()


def test_when_the_worker_dies_the_game_goes_on_and_says_so(window, qtbot):
    table = thinking(window, qtbot)
    host_of(table).director.worker.process.kill()
    qtbot.waitUntil(lambda: len(game_of(table).history.turns) > 1)
    assert "stopped unexpectedly" in window.banner.message.text()


def test_a_hint_marks_the_best_option_and_rates_the_rest(hands, qtbot):
    table = hands.start(setup_of("skid"))
    while game_of(table).question.topic != "template":
        hands.press("Return")
    hands.click(table.panel.hint)
    qtbot.waitUntil(table.panel.hint.isEnabled, timeout=60_000)
    game = game_of(table)
    assert table.panel.attended.option == search(game.moment, rng_at(game))[0].option
    assert sum("★" in button.rating for button in table.panel.buttons) == 1
    assert sum("●" in button.rating for button in table.panel.buttons) > 3
    assert "★ Best" in [note.text for note in table.canvas.pinned]
    assert table.panel.rule.isVisible()


def test_the_lab_is_stopped_and_charts_what_it_has(window, hands, qtbot, tmp_path):
    hands.click(window.pages.page.lab_button)
    page = window.pages.page
    page.form.editors["jobs"].setValue(1)
    page.form.editors["games"].setValue(5000)
    hands.click(page.form.editors["what-if"])
    assert page.form.editors["habit-1"].currentText() == "Flat out: both dice"
    qtbot.waitUntil(page.form.editors["habit-0"].hasFocus)
    hands.press("Up")
    hands.click(page.run)
    qtbot.waitUntil(lambda: page.progress.value() > 0, timeout=60_000)
    hands.click(page.run)
    qtbot.waitUntil(page.save.isEnabled, timeout=60_000)
    assert 0 < page.chart.shown[0].games == page.progress.value() < 5000
    assert set(page.chart.shown[0].by_bot) == {"steady", "steady:dice=flat-out"}
    assert "Medium bot, always “Flat out: both dice”" in page.chart.accessibleDescription()
    hands.click(page.save)
    hands.pick_file(tmp_path / "charts")
    assert (tmp_path / "charts.png").read_bytes().startswith(b"\x89PNG")
