"""Answers, undo and redo."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hairpin.bots.drivers import let_bot_answer
from hairpin.engine.errors import IllegalAnswerError
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import By
from hairpin.engine.play.log import lines_of
from hairpin.engine.play.setup import Driver, TableRules
from tests.support import RULESETS, decide, game_after, roll_on, setup_of, state
from tests.toy import TOY


def log_of(game):
    return list(reversed(lines_of(game, game.setup.view())))


@pytest.mark.parametrize(
    ("before", "answer"),
    [
        ((), 4),
        ((), "2"),
        ((2,), (1,)),
        ((2,), (1, 7)),
        ((2,), 3),
        ((1, (6,)), "cheat"),
        ((1, (6,), "keep"), 7),
    ],
)
def test_an_illegal_answer_is_refused_and_changes_nothing(before, answer):
    game = Game(setup_of(TOY))
    for earlier in before:
        game.answer(earlier)
    standing = state(game)
    with pytest.raises(IllegalAnswerError, match="is no answer"):
        game.answer(answer)
    assert state(game) == standing


def test_a_finished_game_takes_no_answer():
    with pytest.raises(IllegalAnswerError, match="over"):
        game_after(100, TOY).answer(1)


@pytest.mark.parametrize("ruleset", RULESETS)
@given(seed=st.integers(0, 999), moves=st.lists(st.booleans(), max_size=30))
def test_any_run_of_undo_and_redo_gives_equal_games(ruleset, seed, moves):
    game = roll_on(Game(setup_of(ruleset, seed=seed)))
    states = [state(game)]
    while len(states) < 10 and game.question:
        states.append(state(decide(game, 1, seed + len(states))))
    at = last = len(states) - 1
    for back in moves:
        assert (game.can_undo, game.can_redo) == (at > 0, at < last)
        game.undo() if back else game.redo()
        at = max(at - 1, 0) if back else min(at + 1, last)
        assert state(game) == states[at]


def test_undo_is_no_reroll_and_the_log_notes_it():
    game = roll_on(Game(setup_of(names=("Ann", "Bo"))))
    seat, start = game.question.seat, len(game.history.steps)
    game.answer("careful")
    number = roll_on(game).history.steps[start + 1].answer
    game.undo()
    assert (log_of(game)[0].rule, log_of(game)[0].seat) == ("Undo", seat)
    game.answer("flat-out")
    assert roll_on(game).history.steps[start + 1].answer == number
    assert [line.rule for line in log_of(game)].count("Undo") == 1
    assert game.history.lines_in(len(game.history.entries)) == len(log_of(game))
    assert not game.can_redo


def test_an_undo_that_saw_no_dice_is_not_noted():
    game = Game(setup_of(TOY))
    game.answer(2)
    game.undo()
    assert not log_of(game)


def test_the_table_can_forbid_an_undo_past_a_roll():
    game = Game(replace(setup_of(TOY), table=TableRules(undo_after_roll=False)))
    game.answer(2)
    assert game.can_undo
    game.roll()
    before = state(game)
    game.undo()
    assert not game.can_undo
    assert state(game) == before


def test_one_undo_takes_back_one_decision_by_a_person_and_the_bots_replies():
    game = decide(Game(setup_of(TOY, "person steady")), 0)
    game.answer(1)
    roll_on(game)
    while game.question.seat == 1:
        let_bot_answer(game)
        roll_on(game)
    assert By.BOT in {step.by for step in game.history.steps}
    game.undo()
    assert not game.history.steps


def test_undo_passes_over_a_seat_that_a_bot_has_taken():
    game = game_after(2, TOY)
    game.reseat(1, game.setup.seats[1].driven_by(Driver.RANDOM))
    game.undo()
    assert game.question.seat == 0


def test_undo_replays_one_turn_however_long_the_game(monkeypatch):
    game, replayed = game_after(300, laps=10), []
    monkeypatch.setattr(Game, "turn_begins", lambda self, position: replayed.append(position))
    game.undo()
    assert len(replayed) == 1


def test_a_game_ended_early_has_standings_and_can_be_taken_up_again():
    game = game_after(2, TOY)
    before = state(game)
    game.stop()
    assert (game.question, game.outcome.winner, game.outcome.places) == (None, None, (1, 2))
    game.undo()
    assert state(game) == before


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_roll_is_in_the_log(ruleset):
    game = game_after(60, ruleset)
    rolled = sum(len(step.answer) for step in game.history.steps if isinstance(step.answer, tuple))
    assert sum(len(line.faces) for line in log_of(game)) == rolled > 0
