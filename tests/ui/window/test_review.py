"""The review's page: the way there and back, stopping it, and trying a mistake again."""

from functools import cache

import pytest
from PySide6.QtCore import QPoint

from hairpin.bots.review.analysis import review
from hairpin.bots.simulate import play_out
from hairpin.engine.files.saves import Snapshot, open_game
from hairpin.engine.play.setup import Driver
from hairpin.host.open_game import OpenGame
from hairpin.host.review.reviewing import Reviewing
from hairpin.ui.review.page import ReviewPage
from tests.support import FIXTURES, setup_of
from tests.ui.hands import game_of


def finished():
    return play_out(setup_of("bolidy", "random steady", seed=4, laps=2)).game()


@cache
def its_review():
    return review(finished())


def wait_for_the_end(hands):
    page = hands.window.pages.page
    hands.qtbot.waitUntil(lambda: page.reviewing.worker is None, timeout=120_000)
    hands.rest()
    return page


@pytest.fixture
def page(hands):
    """A review that has been worked out already."""
    pages, game = hands.window.pages, OpenGame(finished())
    pages._last_reviewed = Reviewing(game)
    pages._last_reviewed.review = its_review()
    pages.review(game, pages.go_home)
    hands.rest()
    return pages.page


def click_row(hands, moments, swing):
    item = moments.item(moments.swings.index(swing))
    moments.scrollToItem(item)
    hands.click(moments.viewport(), moments.visualItemRect(item).center())


def test_the_podium_leads_to_a_review_that_can_be_stopped_and_started_again(hands):
    pages = hands.window.pages
    pages.sit_down(OpenGame(finished()))
    hands.wait_for_buttons()
    hands.click(hands.button("review"))
    page = pages.page
    process = page.reviewing.worker.process
    hands.click(page.stop)
    assert not process.is_alive()
    assert page.status.text() == "The review was stopped."
    hands.click(page.stop)
    wait_for_the_end(hands)
    assert page.reviewing.review == its_review()
    assert page.progress.value() > 90
    assert page.chart.isVisible()
    assert "won" in page.answer.text()
    hands.press("Escape")
    assert hands.table.podium_is_up
    hands.press("Ctrl+Shift+T")
    assert pages.page.reviewing.worker is None
    assert pages.page.chart.isVisible()


@pytest.mark.parametrize("keys", ["Ctrl+W", "Ctrl+Q"])
def test_leaving_or_quitting_stops_the_work(hands, keys):
    hands.window.pages.review(OpenGame(finished()))
    process = hands.window.pages.page.reviewing.worker.process
    hands.press(keys)
    assert not process.is_alive()


def test_it_says_why_a_game_cannot_be_reviewed(hands):
    hands.window.pages.review(OpenGame(open_game(FIXTURES / "light-hand-format-2.hairpin").game))
    assert "its dice were not recorded" in wait_for_the_end(hands).status.text()


def test_it_says_so_if_its_process_dies(hands):
    hands.window.pages.review(OpenGame(finished()))
    hands.window.pages.page.reviewing.worker.process.kill()
    assert "process died" in wait_for_the_end(hands).status.text()


def test_the_chart_and_the_list_put_a_moment_on_the_board(hands, page):
    points, scenes, numbers = its_review().turning_points(), [], page.reviewing.turn_numbers()
    for swing, pin in zip(points, page.chart.pins(), strict=True):
        hands.click(page.chart, pin.toPoint())
        assert page.stage.title.text().startswith(f"Turn {numbers[swing.turn]}:")
        assert page.moments.swings[page.moments.currentRow()] == swing
        scenes.append(page.stage.canvas.scene)
    assert len(set(scenes)) == 3
    click_row(hands, page.moments, points[0])
    assert page.stage.canvas.scene == scenes[0]
    hands.click(page.chart, QPoint(round(page.chart.x_of(10.5)), page.chart.height() // 2))
    hands.press("Right")
    assert page.reviewing.shown.turn == 11
    hands.press("End", "Right")
    assert page.reviewing.shown.turn == len(its_review().luck) - 1


def test_trying_a_mistake_again_leaves_the_game_and_the_results_alone(hands, page, home):
    pages, stage = hands.window.pages, page.stage
    whole, swing = pages.open_game.game, its_review().blunders()[0]
    before, mistake = Snapshot.of(whole).encode(), swing.mistake
    click_row(hands, page.moments, swing)
    played, better = (move.text() for move in stage.moves)
    assert played != better
    hands.click(stage.try_it)
    hands.wait_for_buttons()
    trial = game_of(hands.table)
    assert trial.history.steps == whole.history.steps[: mistake.step]
    assert trial.setup.seats[mistake.seat].driver is Driver.PERSON
    assert better.startswith(hands.button(mistake.better[0]).action.offer.label)
    assert hands.button(mistake.better[0]).rating == "★ Better"
    hands.click(hands.button(mistake.better[0]))
    hands.wait_for_buttons()
    assert hands.window.shell.menus.heading.text().startswith("A trial of Bolidy")
    assert not any(each.rating for each in hands.table.panel.buttons)
    hands.press("Ctrl+E")
    assert trial.question is None
    hands.click(pages.banner.remedy)
    assert isinstance(pages.page, ReviewPage)
    assert pages.page.stage.moves[1].text() == better
    assert Snapshot.of(whole).encode() == before
    assert not list(home.rglob("*.hairpin"))
    hands.click(pages.page.stage.try_it)
    hands.press("Ctrl+Shift+T")
    assert pages.open_game.game is whole
    hands.click(pages.page.back)
    assert pages.open_game is None
