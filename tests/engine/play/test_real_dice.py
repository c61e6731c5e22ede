"""Real dice and referee's edits are steps like any other: logged, undone and saved."""

from dataclasses import replace

import pytest

from hairpin.engine.errors import IllegalAnswerError
from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.play.edits import Edit
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import By
from hairpin.engine.play.log import lines_of
from hairpin.engine.play.luck import luck_of
from hairpin.engine.play.setup import TableRules
from tests.support import RULESETS, decide, game_after, setup_of, state
from tests.toy import DIE, TOY


def log_of(game):
    return list(reversed(lines_of(game, game.setup.view())))


@pytest.mark.parametrize("board", ["screen", "table"])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_recorded_games_rolls_entered_by_hand_reach_the_same_position(ruleset, board):
    recorded = game_after(250, ruleset, board=board)
    by_hand = Game(replace(recorded.setup, seed=999))
    for step in recorded.history.steps:
        by_hand.answer(step.answer)
    assert by_hand.position == recorded.position
    assert log_of(by_hand) == log_of(recorded)
    assert By.CHANCE not in {step.by for step in by_hand.history.steps}


def test_undo_corrects_a_slip_even_where_undo_after_a_roll_is_off():
    game = Game(replace(setup_of(TOY), table=TableRules(undo_after_roll=False)))
    game.answer(2)
    game.answer((6, 6))
    game.undo()
    assert not game.can_undo, "everyone has seen the dice, so the stake stands"
    game.answer((1, 2))
    game.answer("keep")
    assert (game.position.points, game.history.notes) == ([3, 0], [])


def test_a_token_that_has_run_out_is_accepted_with_a_note():
    game = Game(setup_of(TOY))
    for answer in (1, (6,), "keep", 9):
        game.answer(answer)
    assert game.position.points == [15, 0]
    assert "none of that kind left" in log_of(game)[1].text


def test_rolled_is_counted_against_expected_for_each_player():
    game = Game(setup_of(TOY))
    for answer in (3, (1, 1, 2), "again", (1, 4, 4), 1, (5,)):
        game.answer(answer)
    [first], [second] = luck_of(game.history, 0), luck_of(game.history, 1)
    assert (first.die, first.rolled) == (DIE, {1: 3, 2: 1, 4: 2})
    assert first.expected == dict.fromkeys(range(1, 7), 1)
    assert second.rolled == {5: 1}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_roll_is_in_the_log_and_in_the_chart(ruleset):
    game = game_after(150, ruleset)
    thrown = sum(len(step.answer) for step in game.history.steps if isinstance(step.answer, tuple))
    assert sum(len(line.faces) for line in log_of(game)) == thrown > 0
    lucks = [luck for seat in (0, 1) for luck in luck_of(game.history, seat)]
    assert sum(luck.rolled.total() for luck in lucks) == thrown


def test_an_edit_is_logged_undone_redone_and_saved(tmp_path):
    game = game_after(4)
    before = state(game)
    game.edit(Edit("car-0-laps", 3))
    after = state(game)
    assert (log_of(game)[0].rule, log_of(game)[0].text[-6:]) == ("Referee", "0 → 3.")
    game.undo()
    assert state(game) == before
    game.redo()
    assert state(game) == after
    save_game(decide(game, 5), tmp_path / "game.hairpin")
    assert state(open_game(tmp_path / "game.hairpin").game) == state(game)


@pytest.mark.parametrize("edit", [Edit("car-0-laps", 99), Edit("nothing", 1), Edit("car-0", "x")])
def test_an_edit_that_is_refused_changes_nothing(edit):
    game = game_after(4)
    before = state(game)
    with pytest.raises(IllegalAnswerError):
        game.edit(edit)
    assert state(game) == before
