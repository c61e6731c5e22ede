"""Which bot answers for a seat. None can see the dice coming."""

from random import Random

from hairpin.api import Amount, Choice, Decision, Report, plain
from hairpin.bots.quick import Bot, at_random, like_a_beginner, steadily
from hairpin.engine.errors import unknown
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import By
from hairpin.engine.play.setup import Driver
from hairpin.words import _

BOTS = (Driver.RANDOM, Driver.EASY, Driver.STEADY, Driver.SEARCH)
QUICK: dict[Driver, Bot] = {
    Driver.RANDOM: at_random,
    Driver.EASY: like_a_beginner,
    Driver.STEADY: steadily,
}


def find_bot(name: str) -> Driver:
    if plain(name) not in BOTS:
        raise unknown(_("there is no bot “{word}” (there is: {known})"), name, BOTS)
    return Driver(name)


def is_worth_a_search(question: Decision) -> bool:
    return isinstance(question, Amount) or (
        len(question.options) > 1 and not isinstance(question, Report)
    )


def rng_at(game: Game) -> Random:
    """It depends on the seed and the step alone, so undo does not change a bot's mind."""
    return Random(f"{game.setup.seed}:{len(game.history.steps)}")


def let_bot_answer(game: Game) -> None:
    """Answer at once: for a seat that searches, by the rules of thumb."""
    question = game.question
    assert isinstance(question, Choice | Amount)
    bot = QUICK.get(game.setup.seats[question.seat].driver, steadily)
    game.answer(bot(game.setup.ruleset, game.position, question, rng_at(game)), By.BOT)
