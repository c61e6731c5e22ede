"""The search and the lab in the window, which stays live while they work."""

import multiprocessing
from dataclasses import replace

import pytest

from hairpin.engine.history import By
from tests.support import setup_of
from tests.toy import TOY, Toy


class Slow(Toy):
    play_outs = 10**8


def thinking(window, qtbot):
    """A person has staked, and the bot is deep in thought on whether to call for new dice."""
    window.pages.start(setup_of(Slow(), "person search"))
    window.pages.table.director.answer(2)
    qtbot.wait(50)
    assert window.pages.table.game.question.seat == 1
    return window.pages.table


def test_a_hard_bot_answers_from_its_own_process(window, hands, qtbot):
    table = hands.start(setup_of(TOY, "person search"))
    hands.press("Return")
    qtbot.waitUntil(lambda: len(table.game.history.turns) > 1, timeout=60_000)
    assert By.BOT in {step.by for step in table.game.history.steps}
    assert not window.banner.isVisible()


def test_undo_cancels_the_thinking_and_the_worker_is_free_again(window, hands, qtbot):
    table = thinking(window, qtbot)
    process = table.director.worker.process
    hands.press("Ctrl+Z")
    assert not table.game.history.steps
    table.game.setup = replace(table.game.setup, ruleset=TOY)
    with qtbot.waitSignal(table.director.hinted, timeout=60_000):
        hands.press("H")
    assert table.director.worker.process is process
    assert not table.game.history.steps


@pytest.mark.parametrize("key", ["Ctrl+N", "Ctrl+Q"])
def test_new_and_quit_end_the_worker(window, hands, qtbot, key):
    thinking(window, qtbot)
    hands.press(key)
    assert not multiprocessing.active_children()


def test_when_the_worker_dies_the_game_goes_on_and_says_so(window, qtbot):
    table = thinking(window, qtbot)
    table.director.worker.process.kill()
    qtbot.waitUntil(lambda: len(table.game.history.turns) > 1)
    assert "stopped unexpectedly" in window.banner.message.text()


def test_a_hint_marks_the_best_option_and_rates_the_rest(hands, qtbot):
    table = hands.start(setup_of("skid"))
    while table.game.question.topic != "template":
        hands.press("Return")
    with qtbot.waitSignal(table.director.hinted, timeout=60_000) as hinted:
        hands.click(table.panel.hint)
    assert table.panel.attended.option == hinted.args[0][0].option
    assert sum("★" in button.rating for button in table.panel.buttons) == 1
    assert sum("●" in button.rating for button in table.panel.buttons) > 3
    assert "★ Best" in [note.text for note in table.canvas.pinned]
    assert table.panel.rule.isVisible()


def test_the_lab_is_stopped_and_charts_what_it_has(window, hands, qtbot, tmp_path):
    hands.click(window.pages.page.lab_button)
    page = window.pages.page
    page.form.editors["jobs"].setValue(1)
    page.form.editors["games"].setValue(5000)
    hands.click(page.run)
    qtbot.waitUntil(lambda: page.progress.value() > 0, timeout=60_000)
    hands.click(page.run)
    qtbot.waitUntil(page.save.isEnabled, timeout=60_000)
    assert 0 < page.chart.shown[0].games == page.progress.value() < 5000
    hands.click(page.save)
    hands.pick_file(tmp_path / "charts")
    assert (tmp_path / "charts.png").read_bytes().startswith(b"\x89PNG")
