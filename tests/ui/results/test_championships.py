"""A championship from its beginning to its podium, by clicks and keys."""

import shutil

from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage

from hairpin.engine.results import cabinet
from hairpin.engine.results.championship import Race
from tests.engine.results.shelves import championship_of, finished, shelve
from tests.ui.results.hands import answer_the_dialog, finish, rows_of


def kept():
    [(_path, championship)] = cabinet.kept_championships([])
    return championship


def type_over(hands, editor, text):
    hands.click(editor)
    hands.press("Ctrl+A")
    for letter in text:  # The form may be built afresh between two keys.
        hands.type(letter)


def test_a_season_is_begun_and_changed_and_each_change_is_kept(window, hands):
    hands.click(window.pages.page.championships_button)
    hands.click(window.pages.page.begin_buttons[0])
    page = window.pages.page
    type_over(hands, page.general.editors["player 0"], "Ann")
    type_over(hands, page.general.editors["player 1"], "Anna Maria")
    type_over(hands, page.general.editors["points"], "25; 18 15")
    hands.click(page.general.editors["add player"])
    hands.click(page.races.editors["race 5 remove"])
    hands.click(page.races.editors["race 1 up"])
    hands.click(page.races.editors["race 0"])
    hands.go_to(page.options.editors["laps"])
    hands.press("Up")
    assert [seat.name for seat in kept().players] == ["Ann", "Anna Maria", "Player 3"]
    assert (kept().points, len(kept().races)) == ((25, 18, 15), 5)
    assert kept().races[0].options == {"play_on": True}  # Orchard Park and five laps are usual.
    type_over(hands, page.general.editors["points"], "lots")
    assert "whole numbers" in page.refusal.text()
    for _step in range(3):
        hands.click(page.undo)
    assert (kept().points, len(kept().races)) == ((25, 18, 15), 6)
    hands.click(page.finish)
    assert rows_of(window.pages.page.races)[0] == ["1. Bolidy · Airfield", ""]


def test_renaming_a_player_takes_over_no_results_on_the_way(window, hands):
    cabinet.keep(cup := championship_of("Bob Cy", "Ann Cy Bob", ""))
    window.pages.show_championship(cup)
    hands.click(window.pages.page.edit)
    type_over(hands, window.pages.page.general.editors["player 0"], "Anna")
    assert kept().races[0].players == ("Ann", "Cy", "Anna")


def test_races_with_an_absentee_and_a_guest_lead_to_the_final_podium(window, hands, tmp_path):
    pages = window.pages
    cabinet.keep(championship_of("Ann Bob Cy", "", ""))
    pages.go_home()
    hands.click(pages.page.continue_buttons[0])
    hands.click(pages.page.card.ticks[2], pages.page.card.ticks[2].rect().topLeft() + QPoint(9, 14))
    hands.click(pages.page.card.start)
    assert [seat.name for seat in pages.page.seats.seats()] == ["Ann", "Bob"]
    hands.click(pages.page.seats.counts.button(3))
    type_over(hands, pages.page.seats.rows[2].name, "Zed")
    assert pages.page.guests.text().endswith("without points: Zed.")
    hands.click(pages.page.start)
    hands.press("Ctrl+W")
    pages.open(cabinet.path_of(kept()))
    assert rows_of(pages.page.races)[0][1] == "Under way"
    hands.click(pages.page.card.resume)
    hands.wait_for_buttons()
    finish(hands, 2, 1)
    assert hands.table.podium.score == ("Points after race 1 of 2", (6, 10, None))
    assert kept().races[0].places == (3, 2, 1)
    hands.click(hands.button("standings"))
    assert rows_of(pages.page.standings) == [
        ["1. Bob", "10", "10", ""],
        ["2. Ann", "6", "6", ""],
        ["3. Cy", "0", "–", ""],
        ["Zed (guest)", "", "1st", ""],
    ]
    hands.click(pages.page.card.places)
    answer_the_dialog(hands, "1", "3", "2")
    assert pages.page.podium.isVisible()
    assert pages.page.podium.verdict == "Ann is the champion!"
    hands.click(pages.page.picture)
    hands.pick_file(tmp_path / "cup.png")
    assert not QImage(str(tmp_path / "cup.png")).isNull()
    pages.go_home()
    assert not pages.page.continue_buttons


def test_the_file_is_passed_on_to_another_computer(window, hands, home, tmp_path):
    cabinet.keep(cup := championship_of("Ann Bob", "Bob Ann", ""))
    window.pages.show_championship(cup)
    hands.click(window.pages.page.copy)
    hands.pick_file(tmp_path / "cup.championship")
    shutil.rmtree(home)
    window.pages.open(tmp_path / "cup.championship")
    assert (window.pages.page.index, kept()) == (1, cup)


def test_a_club_of_more_than_the_seats_must_say_who_sits_out(window, hands):
    window.pages.show_championship(championship_of("A B C D E F G H", ""))
    card = window.pages.page.card
    for tick in card.ticks[1:5]:
        assert not card.start.isEnabled()
        hands.go_to(tick)
        hands.press("Space")
    hands.click(card.start)
    seats = window.pages.page.seats.seats()
    assert ("".join(seat.name for seat in seats), len({s.colour for s in seats})) == ("AFGH", 4)


def test_a_new_championship_can_be_cancelled(window, hands):
    window.pages.show_championships()
    hands.click(window.pages.page.begin_buttons[1])
    hands.press("Escape")
    assert (window.pages.page.open_buttons, cabinet.kept_championships([])) == ([], [])


def test_a_name_that_is_corrected_in_the_results_holds_in_the_championship(window, hands, qtbot):
    game = finished("Zoey", "Bob")
    cup = championship_of("Zoey Bob", "").with_race(0, Race.begun(game.setup, shelve(game).name))
    cabinet.keep(cup)
    window.preferences.change(seats=game.setup.seats)
    window.pages.show_results()
    page = window.pages.page
    qtbot.waitUntil(lambda: not page.is_reading)
    assert rows_of(page.games.sheet)[0][1] == "Bolidy · At the table · Cup"
    hands.click(page.tabs.buttons[1])
    hands.click(page.players.rename)
    answer_the_dialog(hands, "Zoe")
    assert window.preferences.now.seats[0].name == "Zoe"
    window.pages.show_championship(kept(), 0)
    assert window.pages.page.podium.verdict == "Zoe is the champion!"
    hands.click(window.pages.page.card.look)
    assert window.pages.page.podium.verdict == "Zoe wins!"
