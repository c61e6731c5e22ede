"""Odds, from running the real turn script down every branch of its chance steps."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count

from hairpin.api import Amount, Answer, Choice, Event, Future, Id, Odds, Position
from hairpin.engine.chance import SeededDice, count_outcomes, outcomes
from hairpin.engine.controller import AnyRuleset, TurnController, legal


@dataclass(frozen=True, slots=True)
class Moment:
    """A point in a game: the position at the start of its turn, and the answers since."""

    ruleset: AnyRuleset
    start: Position
    answers: tuple[Answer, ...]

    def odds(self, *answers: Id, budget: int = 600, samples: int = 300) -> Odds[Position]:
        """How the turn may end after `answers`: exactly, or sampled past `budget` branches."""
        futures = self._enumerate(answers, budget)
        if futures is None:
            # No game has this seed, so the sample tells nothing about the dice to come.
            dice, indices = SeededDice(2**64), count()
            sampled = (self._sample(answers, dice, indices) for _ in range(samples))
            return Odds([branch.future(1 / samples) for branch in sampled], exact=False)
        return Odds(futures, exact=True)

    def _enumerate(self, answers: Sequence[Answer], budget: int) -> list[Future[Position]] | None:
        futures = []
        waiting = [(tuple(answers), 1.0)]
        while waiting:
            given, chance = waiting.pop()
            branch = Branch(self, given)
            while isinstance(question := branch.controller.question, Choice | Amount):
                given = (*given, question.default)
                branch.controller.send(question.default)
            if question is None:
                futures.append(branch.future(chance))
                continue
            budget -= count_outcomes(question)
            if budget < 0:
                return None
            waiting += [((*given, answer), chance * share) for answer, share in outcomes(question)]
        return futures

    def _sample(
        self, answers: Sequence[Answer], dice: SeededDice, indices: Iterator[int]
    ) -> "Branch":
        branch = Branch(self, answers)
        while (question := branch.controller.question) is not None:
            if isinstance(question, Choice | Amount):
                branch.controller.send(question.default)
            else:
                branch.controller.send(dice.answer(question, next(indices)))
        return branch


class Branch:
    """The rest of a turn, played on a copy. `events` are those since the moment."""

    def __init__(self, moment: Moment, answers: Sequence[Answer]) -> None:
        self.events: list[Event] = []
        self.controller = TurnController(moment.ruleset, moment.start.copy(), self, one_turn=True)
        for answer in moment.answers:
            self.controller.send(answer)
        self.events.clear()
        for answer in answers:
            self.controller.send(legal(self.controller.question, answer))

    def turn_begins(self, position: Position) -> None:
        pass

    def happened(self, event: Event, position: Position) -> None:
        self.events.append(event)

    def future(self, chance: float) -> Future[Position]:
        return Future(chance, tuple(self.events), self.controller.position)
