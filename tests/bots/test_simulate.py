"""Batches of games between bots."""

from hairpin.api import Choice
from hairpin.bots.drivers import let_bot_answer
from hairpin.bots.simulate import play_batch, play_out
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import By
from tests.support import roll_on, setup_of


def test_a_seed_repeats_a_batch_of_different_games():
    first, second = (
        [p.answers for p in play_batch(setup_of(drivers="random steady"), 3)] for _ in "ab"
    )
    assert first == second
    assert first[0] != first[1]


def test_a_play_out_has_the_dice_of_a_live_game_with_its_seed():
    played = play_out(setup_of(drivers="random random"))
    game = Game(played.setup)
    for answer in played.answers:
        game.answer(answer) if isinstance(game.question, Choice) else game.roll()
    assert [step.answer for step in game.history.steps] == played.answers
    assert played.rolls == sum(step.by is By.CHANCE for step in game.history.steps)


def test_a_question_with_one_answer_is_no_decision():
    played = play_out(setup_of(drivers="steady steady", claims="by hand", laps=1))
    game, decisions = Game(played.setup), 0
    for answer in played.answers:
        decisions += isinstance(game.question, Choice) and len(game.question.options) > 1
        game.answer(answer)
    assert played.decisions == decisions < len(played.answers) - played.rolls


def test_a_game_that_is_given_up_has_no_outcome():
    assert play_out(setup_of(drivers="random random"), steps=10).outcome is None


def test_going_back_does_not_change_a_bots_mind():
    game = roll_on(Game(setup_of(drivers="random random")))

    def play():
        for _ in range(20):
            let_bot_answer(game)
            roll_on(game)
        return list(game.history.steps)

    start, first = len(game.history.steps), play()
    game.rewind(start)
    assert play() == first
