"""Short ways to set up and play games in tests."""

import errno
import os
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from pypdfium2 import PdfDocument

from hairpin.api import Amount, Choice, Roll
from hairpin.bots.lab import Batch, run
from hairpin.engine.files.documents import files_in
from hairpin.engine.files.folders import playing_folder
from hairpin.engine.play.controller import TurnController, legal
from hairpin.engine.play.game import Game
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.engine.plugins import find_ruleset, installed

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
RELEASED = FIXTURES / "0.1"
RELEASES = sorted(FIXTURES.glob("[0-9].*"))
COMMAND = str(Path(sys.executable).with_name("hairpin"))
RULESETS = list(installed().rulesets)


def setup_of(ruleset="bolidy", drivers="person person", seed=1, names=(), guided=True, **options):
    ruleset = find_ruleset(ruleset) if isinstance(ruleset, str) else ruleset
    seats = list(Seat.row(map(Driver, drivers.split())))
    for index, name in enumerate(names):
        seats[index] = Seat(name=name, colour=seats[index].colour, driver=seats[index].driver)
    options = ruleset.options(**options)
    if guided and options.light_hand:
        seats = [seat.model_copy(update={"guided": True}) for seat in seats]
    return Setup(ruleset, options, tuple(seats), seed)


def with_real_dice(setup):
    return replace(setup, seats=tuple(seat.with_real_dice(True) for seat in setup.seats))


def roll_on(game):
    """Answer the chance steps up to the next decision."""
    while game.question and not isinstance(game.question, Choice | Amount):
        game.roll()
    return game


def decide(game, decisions, seed=0):
    """Make some decisions at random, as a person, with the rolls that follow each."""
    rng = Random(seed)
    for _ in range(decisions):
        question = roll_on(game).question
        if isinstance(question, Choice):
            game.answer(rng.choice(question.options))
        elif question:
            game.answer(rng.randint(question.low, question.high))
    return roll_on(game)


def game_after(decisions, *args, **kwargs):
    return decide(Game(setup_of(*args, **kwargs)), decisions)


def state(game):
    return game.position.copy(), game.question, list(game.history.steps), list(game.history.entries)


class Turn:
    """One turn, played on `position` itself. One die's face may be given bare."""

    def __init__(self, ruleset, position, *answers):
        self.events = []
        self.answers = ()
        self._controller = TurnController(ruleset, position, self, one_turn=True)
        self.answer(*answers)

    def answer(self, *answers):
        for answer in answers:
            bare = isinstance(self.question, Roll) and not isinstance(answer, tuple)
            self.answers += (legal(self.question, (answer,) if bare else answer),)
            self._controller.send(self.answers[-1])
        return self

    @property
    def question(self):
        return self._controller.question

    @property
    def rules(self):
        return [event.rule for event in self.events]

    def turn_begins(self, position):
        pass

    def happened(self, event, position):
        self.events.append(event)


def case_files(ruleset_id):
    folder = Path(os.environ.get("HAIRPIN_CASES") or ROOT / "tests" / "cases") / ruleset_id
    return sorted(folder.glob("*.json"))


def tally_of(setup, games):
    return run(Batch(setup, games, details=False))


def games_to_continue():
    return files_in(playing_folder(), ".hairpin")


def full_disk(descriptor):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def pdf_pages(path):
    """Each page's text."""
    with closing(PdfDocument(path)) as pdf:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pdf]
