"""An edit in mid-turn is made at once, or waits for the turn's end. It never costs the turn."""

import pytest

from hairpin.api import Amount
from hairpin.engine.errors import IllegalAnswerError
from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.play.clerking import follow_the_seats
from hairpin.engine.play.edits import Edit
from hairpin.engine.play.game import Game
from hairpin.engine.play.log import lines_of
from hairpin.engine.play.recording import Recording
from hairpin.engine.teaching.lessons import lesson_from, open_lesson
from tests.support import decide, game_after, roll_on, setup_of, state
from tests.toy import Refereed


def skid_at(topic, **options):
    game = roll_on(Game(setup_of("skid", **options)))
    while game.question.topic != topic:
        game.answer(game.question.default)
        roll_on(game)
    return game


def finish_the_turn(game):
    turn = game.history.turns[-1]
    while game.history.turns[-1] is turn:
        decide(game, 1)


def test_a_counter_changes_under_the_question_and_the_turn_goes_on(tmp_path):
    game = game_after(4)
    game.answer(game.question.default)
    question, steps = game.question, len(game.history.steps)
    game.edit(Edit("car-0-laps", 3))
    assert (game.question, len(game.history.steps)) == (question, steps + 1)
    assert game.position.cars[0].laps == 3
    save_game(decide(game, 3), tmp_path / "game.hairpin")
    assert state(open_game(tmp_path / "game.hairpin").game) == state(game)


def test_a_question_that_depends_on_the_counter_is_asked_afresh_and_odds_allow_for_it():
    game = skid_at("shifts", board="table")
    vehicle = game.position.vehicle(game.position.now.vehicle)
    assert "gear-down" not in game.question.options
    game.edit(Edit(f"{vehicle.id}-gear", 3))
    assert "gear-down" in game.question.options
    assert game.moment.odds("done").of("wipeout") == 0
    game.edit(Edit(f"{vehicle.id}-hazards", 6))
    assert game.moment.odds("done").of("wipeout") == pytest.approx(1)


def test_a_released_plugins_count_waits_and_keeps_what_the_turn_did_to_it():
    game = Game(setup_of(Refereed()))
    assert isinstance(game.question, Amount)
    game.answer(1)
    game.edit(Edit("score-0-points", 10))
    assert (game.position.points[0], game.controls()[1]) == (
        0,
        {"score-0-points", "score-1-points"},
    )
    assert game.controls()[0][0].value == 10
    plain = Game(game.setup)
    plain.answer(1)
    for each in (game, plain):
        finish_the_turn(each)
    assert game.position.points[0] == plain.position.points[0] + 10 > 10


def test_a_piece_that_waits_is_left_where_it_is_if_the_turn_has_taken_its_place():
    game, ahead = skid_at("skid-dice"), skid_at("skid-dice")
    mover = game.position.now.vehicle
    finish_the_turn(ahead)
    before = game.position.vehicle(1 - mover).pose
    game.edit(Edit(f"vehicle-{1 - mover}", tuple(map(round, ahead.position.vehicle(mover).pose))))
    finish_the_turn(game)
    assert game.position.vehicle(1 - mover).pose == before
    assert any("after all" in line.text for line in lines_of(game, game.setup.view()))


def test_an_edit_that_could_never_be_made_is_refused_at_once():
    game = skid_at("skid-dice")
    before = state(game)
    for edit in (Edit("vehicle-0-gear", 9), Edit("vehicle-0", (-500, 0, 0)), Edit("nothing", 1)):
        with pytest.raises(IllegalAnswerError):
            game.edit(edit)
    assert state(game) == before


def test_a_lesson_keeps_the_light_hand_its_totals_and_its_edits(tmp_path):
    game = Game(setup_of("skid", board="table", guided=False))
    follow_the_seats(game)
    for answer in (0, "collision", "obstacle-heavy", "evade"):
        game.answer(answer)
    game.edit(Edit("vehicle-0-gear", 2))
    game.answer(3)
    game.answer(1)
    captions = {0: "Before", len(game.history.steps): "After"}
    (path := tmp_path / "a.lesson").write_bytes(
        lesson_from(Recording.of(game), "A", captions).encode()
    )
    recording = open_lesson(path).recording
    assert recording.game(len(recording.steps)).position == game.position
