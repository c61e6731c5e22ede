"""Odds, from running the real turn script down the branches of its chance steps."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from math import ceil

from hairpin.api import Amount, Answer, Chance, Choice, Event, Future, Id, Odds, Player, Position
from hairpin.engine.play.chance import SeededDice, count_outcomes, outcomes
from hairpin.engine.play.controller import TurnController, Watcher, legal
from hairpin.engine.play.edits import Edit, apply_at_once
from hairpin.engine.plugins import AnyRuleset

BUDGET = 600
SAMPLES = 400
LONGEST_BRANCH = 500
"""The answers after which a turn that has not ended is taken as it stands."""
_Until = Callable[[Event], bool] | None


@dataclass(frozen=True, slots=True)
class Moment:
    """A point in a game: the position at the start of its turn, and the answers since.

    Among them may be counters that were changed, whose counts are listed for these `players`.
    """

    ruleset: AnyRuleset
    start: Position
    answers: tuple[Answer | Edit, ...]
    players: Sequence[Player] = ()

    def play(self, watcher: Watcher | None = None) -> TurnController:
        """The turn up to this point, on a copy."""
        controller = TurnController(self.ruleset, self.start.copy(), watcher, one_turn=True)
        for answer in self.answers:
            if not isinstance(answer, Edit):
                controller.send(answer)
            elif question := controller.question:
                apply_at_once(answer, self.ruleset, controller.position, self.players, question)
                controller.after_a_change()
        return controller

    def odds(self, *answers: Id, budget: int = BUDGET, samples: int = SAMPLES) -> Odds[Position]:
        """How the turn may end after `answers`."""
        reckoning = self.reckon(answers, budget=budget, samples=samples)
        return next(odds for odds in reckoning if odds is not None)

    def reckon(
        self,
        answers: Sequence[Answer],
        until: _Until = None,
        *,
        budget: int = BUDGET,
        samples: int = SAMPLES,
    ) -> Iterator[Odds[Position] | None]:
        """The odds a little at a time: None after each branch, and then the result.

        The likeliest branches are opened first. Those still closed after `budget` branches are
        sampled, each with its share of `samples`, and then the odds are not exact.
        """
        futures: list[Future[Position]] = []
        order, exact = count(), True
        # No game has this seed, so a sample tells nothing about the dice to come.
        dice, rolls = SeededDice(2**64), count()
        waiting: list[tuple[float, int, Sequence[Answer]]] = [(-1.0, next(order), answers)]
        while waiting:
            rank, _order, given = heappop(waiting)
            branch, chance = _Branch(self, given, until), -rank
            question = branch.next_chance()
            if question is None:
                exact = exact and not branch.is_cut_short
                futures.append(branch.future(chance))
            elif count_outcomes(question) <= budget:
                budget -= count_outcomes(question)
                for answer, share in outcomes(question):
                    heappush(waiting, (rank * share, next(order), (*branch.given, answer)))
            else:
                exact, tries = False, ceil(chance * samples)
                for attempt in range(tries):
                    branch = _Branch(self, given, until) if attempt else branch
                    while question := branch.next_chance():
                        branch.give(dice.answer(question, next(rolls)))
                    futures.append(branch.future(chance / tries))
                    yield None
            yield None
        yield Odds(futures, exact)


class _Branch:
    """The rest of a turn, played on a copy. It keeps the answers and events since the moment."""

    def __init__(self, moment: Moment, answers: Sequence[Answer], until: _Until) -> None:
        self._until = until
        self.given: list[Answer] = []
        self._events: list[Event] = []
        self._controller = moment.play(self)
        self._events.clear()
        for answer in answers:
            self.give(legal(self._controller.question, answer))

    @property
    def is_cut_short(self) -> bool:
        return len(self.given) >= LONGEST_BRANCH

    def give(self, answer: Answer) -> None:
        self.given.append(answer)
        self._controller.send(answer)

    def next_chance(self) -> Chance | None:
        """Answer decisions with their defaults, up to a chance step or the end of the turn."""
        while not self.is_cut_short:
            question = self._controller.question
            if not isinstance(question, Choice | Amount):
                return None if self._until and any(map(self._until, self._events)) else question
            self.give(question.default)
        return None

    def future(self, chance: float) -> Future[Position]:
        return Future(chance, tuple(self._events), self._controller.position)

    def turn_begins(self, position: Position) -> None:
        pass

    def happened(self, event: Event, position: Position) -> None:
        self._events.append(event)
