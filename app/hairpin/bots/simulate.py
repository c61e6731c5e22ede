"""Plays bots against each other, as fast as the turn controller goes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from time import perf_counter
from typing import Final

from hairpin.api import Answer, Choice, Decision, Draw, Event, Id, Outcome, Position, Roll
from hairpin.bots.drivers import QUICK, is_worth_a_search
from hairpin.bots.habits import Habit
from hairpin.bots.quick import Bot, steadily
from hairpin.bots.search import search
from hairpin.engine.play.chance import SeededDice
from hairpin.engine.play.controller import TurnController
from hairpin.engine.play.game import MAX_STEPS, Game
from hairpin.engine.play.history import By
from hairpin.engine.play.odds import Moment
from hairpin.engine.play.setup import MAX_SEED, Driver, Setup
from hairpin.engine.plugins import AnyRuleset

_FEW_OPTIONS = 6
_CHANCE: Final = (Roll, Draw)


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


class Onlooker:
    """Follows a play-out, at some cost to its speed."""

    def __init__(self, ruleset: AnyRuleset) -> None:
        self.turns = 0
        self.rules: Counter[str] = Counter()
        self.rule_turns: Counter[str] = Counter()
        self._last_cited: dict[str, int] = {}
        self.offered: Counter[tuple[int, str, Id]] = Counter()
        self.picked: Counter[tuple[int, str, Id]] = Counter()
        self.answers: list[Answer] = []
        self._ruleset = ruleset

    @property
    def moment(self) -> Moment:
        return Moment(self._ruleset, self._start, tuple(self.answers[self._before :]))

    def turn_begins(self, position: Position) -> None:
        self._start, self._before = position.copy(), len(self.answers)
        self.turns += 1

    def happened(self, event: Event, position: Position) -> None:
        self.rules[event.rule] += 1
        if self._last_cited.get(event.rule) != self.turns:
            self._last_cited[event.rule] = self.turns
            self.rule_turns[event.rule] += 1

    def decided(self, question: Decision, answer: Id) -> None:
        if isinstance(question, Choice) and 1 < len(question.options) <= _FEW_OPTIONS:
            self.offered.update((question.seat, question.topic, each) for each in question.options)
        self.picked[question.seat, question.topic, answer] += 1


def play_out(
    setup: Setup,
    steps: int = MAX_STEPS,
    onlooker: Onlooker | None = None,
    habits: Sequence[Habit | None] = (),
) -> PlayOut:
    """Play a game to its end, or for so many steps. Every seat is a bot, and may have a habit."""
    began = perf_counter()
    ruleset, position = setup.ruleset, setup.first_position()
    drivers = [seat.driver for seat in setup.seats]
    if Driver.SEARCH in drivers:
        onlooker = onlooker or Onlooker(ruleset)
    bots = [QUICK.get(driver) or _searching(onlooker) for driver in drivers]
    for seat, habit in enumerate(habits):
        if habit:
            bots[seat] = habit.given_to(bots[seat])
    dice, rng = SeededDice(setup.seed), Random(f"bots:{setup.seed}")
    controller = TurnController(ruleset, position, onlooker)
    answers: list[Answer] = onlooker.answers if onlooker else []
    decisions, rolls = 0, setup.rolls_before
    throw, send, note = dice.answer, controller.send, answers.append
    for _step in range(steps):
        question = controller.question
        if question is None:
            break
        if isinstance(question, _CHANCE):
            answer = throw(question, rolls)
            rolls += 1
        else:
            answer = option = bots[question.seat](ruleset, position, question, rng)
            decisions += not isinstance(question, Choice) or len(question.options) > 1
            if onlooker:
                onlooker.decided(question, option)
        note(answer)
        send(answer)
    rolls -= setup.rolls_before
    outcome = None if controller.question else ruleset.outcome(position)
    return PlayOut(setup, answers, position, outcome, decisions, rolls, perf_counter() - began)


def _searching(onlooker: Onlooker | None) -> Bot:
    def bot(ruleset: AnyRuleset, position: Position, question: Decision, rng: Random) -> Id:
        if onlooker and is_worth_a_search(question):
            return search(onlooker.moment, rng)[0].option
        return steadily(ruleset, position, question, rng)

    return bot


def seeds_from(seed: int) -> Iterator[int]:
    """A seed for each game of a batch."""
    source = Random(seed)
    while True:
        yield source.getrandbits(MAX_SEED.bit_length())


def play_batch(setup: Setup, games: int) -> Iterator[PlayOut]:
    return (play_out(replace(setup, seed=seed)) for seed in islice(seeds_from(setup.seed), games))
