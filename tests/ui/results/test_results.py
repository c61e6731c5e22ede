"""Results and tonight's score, by clicks and keys."""

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QPushButton

from hairpin.engine.results.score import Score
from hairpin.ui.learn.replay_page import ReplayPage
from tests.engine.results.shelves import finished, shelve
from tests.support import game_after, setup_of
from tests.ui.results.hands import answer_the_dialog, finish, rows_of


@pytest.fixture
def results(window, hands, qtbot):
    shelve(finished("Ann", "<b>Bob"), "2026-03-01-1930")
    shelve(finished("ann", "Cy", ruleset="vendeta"), "2026-03-02-2000")
    hands.click(window.pages.page.results_button)
    page = window.pages.page
    qtbot.waitUntil(lambda: not page.is_reading)
    return page


def test_home_leads_to_each_game_its_podium_and_its_replay_and_back(window, hands, results):
    assert rows_of(results.games.sheet) == [
        ["2 Mar 2026, 20:00", "Vendeta · At the table", "1. ann, 2. Cy"],
        ["1 Mar 2026, 19:30", "Bolidy · At the table", "1. Ann, 2. <b>Bob"],
    ]
    hands.press("Down", "Return")
    assert window.pages.page.podium.verdict == "Ann wins!"
    hands.click(window.pages.page.replay)
    assert isinstance(window.pages.page, ReplayPage)
    hands.click(window.pages.page.close_button)
    hands.press("Escape")
    assert window.pages.page.games.sheet.picked.players == ["Ann", "<b>Bob"]


def test_the_search_finds_a_game_by_any_of_its_words(hands, results):
    hands.type("A")
    hands.type("NN vend")
    assert [each.ruleset for each in results.games.sheet.rows] == ["vendeta"]
    hands.type("x")
    assert results.games.empty.isVisible()
    assert not results.games.look.isEnabled()


def test_teams_are_named_and_can_be_searched_for(window, hands, qtbot):
    shelve(finished("Ann", "Bob"))
    shelve(finished("Ann", "Bob", ruleset="skid"))
    hands.click(window.pages.page.results_button)
    qtbot.waitUntil(lambda: not window.pages.page.is_reading)
    hands.type("O")
    hands.type("ne car")
    (row,) = rows_of(window.pages.page.games.sheet)
    assert row[2] == "1. Ann · One car, 2. Bob · One car"


def test_a_game_that_was_ended_early_is_marked(window, hands, qtbot):
    (game := game_after(9)).stop()
    shelve(game)
    hands.click(window.pages.page.results_button)
    qtbot.waitUntil(lambda: not window.pages.page.is_reading)
    assert rows_of(window.pages.page.games.sheet)[0][1].endswith(" · No winner")


def test_two_names_are_merged_and_separated(window, hands, results):
    players = results.players
    hands.click(results.tabs.buttons[1])
    hands.click(
        players.sheet.viewport(),
        players.sheet.visualRect(players.sheet.model().index(1, 0)).center(),
    )
    assert players.name.text() == "ann"
    hands.click(players.rename)
    answer_the_dialog(hands, "Ann")
    assert rows_of(players.sheet)[0] == ["Ann", "2", "2"]
    assert sorted(rows_of(players.rivals)) == [["<b>Bob", "1", "1", "0"], ["Cy", "1", "1", "0"]]
    hands.click(next(b for b in players.findChildren(QPushButton) if "Separate" in b.text()))
    assert rows_of(players.sheet)[0] == ["Ann", "1", "1"]


def test_one_games_names_are_corrected_and_another_is_left_out(window, hands, results, tmp_path):
    hands.click(results.games.leave_out)
    hands.go_to(results.games.sheet)
    hands.press("Down")
    hands.click(results.games.correct)
    answer_the_dialog(hands, "=Eve")
    assert [row[2] for row in rows_of(results.games.sheet)] == [
        "Left out: 1. ann, 2. Cy",
        "1. =Eve, 2. <b>Bob",
    ]
    hands.click(results.export)
    hands.pick_file(tmp_path / "club.csv")
    lines = (tmp_path / "club.csv").read_text("utf-8-sig").splitlines()
    assert [line.split(",")[3] for line in lines] == ["player", "'=Eve", "<b>Bob"]
    hands.click(results.games.look)
    assert window.pages.page.podium.verdict == "=Eve wins!"
    hands.click(window.pages.page.picture)
    hands.pick_file(tmp_path / "podium.png")
    assert QImage(str(tmp_path / "podium.png")).width() == 1880


def test_corrections_that_cannot_be_read_are_not_written_over(window, hands, home, qtbot):
    shelve(finished("Ann", "Bob"))
    (home / "corrections.json").write_text("{")
    window.pages.show_results()
    qtbot.waitUntil(lambda: not window.pages.page.is_reading)
    window.banner.hide()
    hands.click(window.pages.page.games.leave_out)
    assert window.banner.isVisible()
    assert (home / "corrections.json").read_text() == "{"


def test_tonights_score_runs_across_rematches(window, hands):
    hands.start(setup_of(names=("Ann", "Bob"), board="table", guided=False))
    scores = []
    for winner in (1, 0, 1):
        finish(hands, winner)
        scores.append(hands.table.podium.score)
        hands.click(hands.button("rematch"))
        hands.wait_for_buttons()
    assert scores == [
        None,
        Score("Wins tonight, in 2 games", (1, 1)),
        Score("Wins tonight, in 3 games", (1, 2)),
    ]
