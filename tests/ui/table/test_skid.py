"""Skid in the window: templates on the board, dice in the tray, and the handle of a spin."""

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest

from hairpin.api import Amount, Pose, place
from hairpin.engine.files.saves import Opened
from hairpin.engine.files.settings import Speed
from hairpin.engine.play.game import Game
from hairpin.engine.play.setup import Seat, Setup
from hairpin_skid import RULESET
from tests.skid.tables import box, car, table_with
from tests.ui.hands import LEFT, PLAIN, game_of


def sit_down(hands, tmp_path, race, *answers):
    game = Game(
        Setup(
            RULESET, race.terms.options, tuple(map(Seat.usual, range(len(race.votes)))), start=race
        )
    )
    for answer in answers:
        game.answer(answer)
    hands.window.pages.show_opened(Opened(game), tmp_path / "skid.hairpin")
    hands.wait_for_buttons()
    return hands.table


def test_a_race_by_clicks(window, hands):
    hands.click(window.pages.page.play_buttons["skid"])
    hands.click(window.pages.page.start)
    table = hands.table
    while question := game_of(table).question:
        steps, option = len(game_of(table).history.steps), hands.sensible_option()
        if isinstance(question, Amount):
            hands.click(hands.button("confirm"))
            continue
        if question.topic in ("deploy", "template") and hands.offer(option).places:
            hands.click_board(option)
        else:
            hands.click(hands.button(option))
        assert game_of(table).history.steps[steps].answer == option
    assert game_of(table).history.entries[-1].event.rule == "race"
    assert table.podium.isVisible()


def test_a_plain_activation_takes_two_clicks(hands, tmp_path):
    table = sit_down(hands, tmp_path, table_with(car(500)))
    hands.click_board("gentle-left")
    hands.click(hands.button(0))
    assert (game_of(table).question.seat, game_of(table).position.vehicles[0].pose.heading) == (
        1,
        30,
    )


def test_a_second_click_on_gear_up_is_gear_up_again_or_nothing(hands, tmp_path):
    race = table_with(car(500, gear=3))
    table = sit_down(hands, tmp_path, race, "medium", 3, ("shift",) * 3)
    places = [(each.action.offer.option, each.geometry()) for each in table.panel.buttons]
    gear_up = hands.button("gear-up")
    for _click in range(3):
        hands.click(gear_up)
    assert game_of(table).position.vehicles[0].gear == 5
    assert [(each.action.offer.option, each.geometry()) for each in table.panel.buttons] == places
    assert gear_up.small_print == "In top gear"


def test_a_double_click_on_a_template_presses_nothing_on_the_next_panel(window, hands, tmp_path):
    table = sit_down(hands, tmp_path, table_with(car(500)))
    QTest.mouseDClick(window.windowHandle(), LEFT, PLAIN, hands.spot(hands.button("hard-left")))
    hands.rest()
    assert [step.answer for step in game_of(table).history.steps] == ["hard-left"]


@pytest.mark.parametrize("size", [(1024, 768), (1366, 768)])
def test_five_dice_all_have_room_for_their_odds(window, hands, tmp_path, size):
    window.resize(*size)
    bike, wall = car(500, type="bike", gear=4, hazards=4), box("wall", 600, 400, 610, 600)
    sit_down(hands, tmp_path, table_with(bike, terrain=[wall]), "medium")
    hands.wait_for_odds()
    for count in range(1, 6):
        assert "wipeout" in hands.button(count).risks
        assert not hands.button(count).is_cramped


def test_skid_dice_are_clicked_to_cancel_and_to_spend(hands, tmp_path):
    table = sit_down(
        hands, tmp_path, table_with(car(500)), "turn-left", 3, ("slide", "shift", "shift")
    )
    tray, before = table.panel.tray, table.canvas.preview
    hands.click(tray, tray.places()[0].center().toPoint())
    assert [die.spent for die in tray.dice] == [True, False, False, True]
    assert table.canvas.preview == before, "cancelling the slide was advised, and so previewed"
    hands.click(tray, tray.places()[1].center().toPoint())
    assert game_of(table).position.vehicles[0].gear == 2


def test_a_die_left_in_the_tray_previews_nothing_once_the_move_is_made(window, hands, tmp_path):
    table = sit_down(hands, tmp_path, table_with(car(500)), "turn-left", 2, ("slide", "shift"))
    window.preferences.change(speed=Speed.SLOW)
    hands.click(hands.button("done"))
    hands.point(table.panel.tray, table.panel.tray.places()[0].center().toPoint())
    assert table.playback.playing
    assert not table.canvas.preview.pieces


def test_a_spin_is_dragged_or_set_by_keys(hands, tmp_path):
    table = sit_down(hands, tmp_path, table_with(car(500, gear=4)), "long", 1, ("spin",), "done")
    canvas = table.canvas

    def handle(angle):
        return QPointF(*canvas.camera.to_screen(place(Pose(742, -500, angle), (75, 0)))).toPoint()

    hands.drag(canvas, handle(0), handle(-45))
    assert abs(table.panel.slider.value() + 45) <= 1
    hands.press("Home", "Right", "PgUp")
    assert next(piece for piece in canvas.preview.pieces if piece.id == "ghost").pose.angle == -84
    hands.press("Return")
    assert game_of(table).position.vehicles[0].pose.heading == 84


def test_set_up_shows_only_the_options_that_apply_and_says_why_it_cannot_start(window, hands):
    hands.click(window.pages.page.play_buttons["skid"])
    page, editors = window.pages.page, window.pages.page.options.editors
    assert [editors[key].isVisible() for key in ("layout", "team_2", "team_3")] == [
        True,
        True,
        False,
    ]
    hands.wheel(editors["team_1"], QPoint(10, 10), -1)
    assert editors["team_1"].currentIndex() == 0
    editors["scenario"].setCurrentIndex(1)
    assert not editors["layout"].isVisible()
    assert "Hairpin's own" in page.remark.text()
    editors["points_limit"].setValue(10)
    assert "over the limit" in page.refusal.text()
    hands.press("Return")
    assert window.pages.page is page


def test_set_up_opens_the_builder_and_comes_back_with_the_team(window, hands):
    hands.click(window.pages.page.play_buttons["skid"])
    page = window.pages.page
    assert not page.caution.isVisible()
    teams = page.options.editors["team_2"]
    teams.setCurrentIndex(teams.findText("Scrap Kings"))
    assert "uneven" in page.caution.text()
    hands.click(page.line_up.buttons["team_2"])
    hands.click(window.pages.page.save)
    hands.click(window.pages.page.close_button)
    picked = window.pages.page.options.options().teams(2)
    assert [team.name for team in picked] == ["One car", "Scrap Kings (copy)"]
