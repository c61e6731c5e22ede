"""Plays bots against each other, as fast as the turn controller goes."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random
from time import perf_counter

from hairpin.api import Answer, Choice, Draw, Outcome, Position, Roll
from hairpin.bots.drivers import BOTS
from hairpin.engine.chance import SeededDice
from hairpin.engine.controller import TurnController
from hairpin.engine.game import Game
from hairpin.engine.history import By
from hairpin.engine.saves import MAX_STEPS
from hairpin.engine.setup import MAX_SEED, Setup


@dataclass(frozen=True, slots=True)
class PlayOut:
    """One game between bots. It has no `outcome` if it was given up."""

    setup: Setup
    answers: list[Answer]
    position: Position
    outcome: Outcome | None
    decisions: int
    rolls: int
    seconds: float

    def game(self) -> Game:
        """The same game with its history, to save or to read."""
        game = Game(self.setup)
        for answer in self.answers:
            game.answer(answer, By.BOT)
        return game


def play_out(setup: Setup, steps: int = MAX_STEPS) -> PlayOut:
    """Play a game to its end, or for so many steps. Every seat must be a bot."""
    began = perf_counter()
    ruleset, position = setup.ruleset, setup.first_position()
    bots = [BOTS[seat.driver] for seat in setup.seats]
    dice, whim = SeededDice(setup.seed), Random(f"bots:{setup.seed}")
    controller = TurnController(ruleset, position)
    answers: list[Answer] = []
    decisions = rolls = 0
    for _ in range(steps):
        question = controller.question
        if question is None:
            break
        if isinstance(question, (Roll, Draw)):
            answer = dice.answer(question, setup.rolls_before + rolls)
            rolls += 1
        else:
            answer = bots[question.seat](ruleset, position, question, whim)
            decisions += not isinstance(question, Choice) or len(question.options) > 1
        answers.append(answer)
        controller.send(answer)
    outcome = None if controller.question else ruleset.outcome(position)
    return PlayOut(setup, answers, position, outcome, decisions, rolls, perf_counter() - began)


def play_batch(setup: Setup, games: int) -> Iterator[PlayOut]:
    """Play `games` games, each with a seed of its own that follows from the set-up's."""
    seeds = Random(setup.seed)
    for _ in range(games):
        yield play_out(replace(setup, seed=seeds.getrandbits(MAX_SEED.bit_length())))


@dataclass
class Tally:
    """The totals of a batch. `wins` is by seat."""

    games: int = 0
    finished: int = 0
    wins: list[int] = field(default_factory=list)
    draws: int = 0
    decisions: int = 0
    rolls: int = 0
    seconds: float = 0

    def add(self, played: PlayOut) -> None:
        self.wins = self.wins or [0] * len(played.setup.seats)
        self.games += 1
        self.decisions += played.decisions
        self.rolls += played.rolls
        self.seconds += played.seconds
        if played.outcome:
            self.finished += 1
            if played.outcome.winner is None:
                self.draws += 1
            else:
                self.wins[played.outcome.winner] += 1
