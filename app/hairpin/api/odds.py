"""The ways that a turn can go on, and how likely each is."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Protocol, TypeVar

from hairpin.api.questions import Event, Id
from hairpin.api.words import _

P_co = TypeVar("P_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Future(Generic[P_co]):
    """One way for the turn to end: what happens from now, and the position that it leaves."""

    chance: float
    events: tuple[Event, ...]
    position: P_co


@dataclass(frozen=True, slots=True)
class Odds(Generic[P_co]):
    """Every future if `exact`, and otherwise a sample of them."""

    futures: Sequence[Future[P_co]]
    exact: bool

    def of(self, rule: str) -> float:
        """The chance that the rule is cited."""
        return sum(
            future.chance
            for future in self.futures
            if any(event.rule == rule for event in future.events)
        )


class Foresee(Protocol[P_co]):
    """Runs the real rules on from the present question, without touching the game."""

    def __call__(self, *answers: Id) -> Odds[P_co]:
        """The odds after `answers`, with later choices left to their defaults."""


def as_percent(chance: float) -> str:
    """Such as "8%". Only the impossible reads 0%, and only the certain 100%."""
    percent = round(chance * 100)
    if 1e-9 < chance < 1 - 1e-9:
        percent = min(max(percent, 1), 99)
    return _("{percent}%").format(percent=percent)


def as_ratio(chance: float) -> str:
    """Such as "1 in 12", or a percentage where no small numbers say it exactly."""
    ratio = Fraction(chance).limit_denominator(36)
    if abs(ratio - chance) > 1e-9:
        return as_percent(chance)
    return _("{some} in {all}").format(some=ratio.numerator, all=ratio.denominator)
