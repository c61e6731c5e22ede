"""The ways that a turn can go on, and how likely each is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, Protocol, TypeVar

from hairpin.api.rules.questions import Event, Id
from hairpin.words import _

P_co = TypeVar("P_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Future(Generic[P_co]):
    """One way for the turn to end: what happens from now, and the position that it leaves."""

    chance: float
    events: tuple[Event, ...]
    position: P_co


@dataclass(frozen=True, slots=True)
class Odds(Generic[P_co]):
    """Every future if `exact`, and otherwise the likeliest and a sample of the rest."""

    futures: Sequence[Future[P_co]]
    exact: bool

    def of(self, rule: str) -> float:
        """The chance that the rule is cited."""
        return self.that(lambda event: event.rule == rule)

    def that(self, counts: Callable[[Event], bool]) -> float:
        """The chance of some event that counts."""
        return sum(future.chance for future in self.futures if any(map(counts, future.events)))

    def in_words(self, chance: float) -> str:
        """One of these chances as a percentage, marked if it is only an estimate."""
        if not self.exact and chance < 0.005:
            return _("under {percent}").format(percent=as_percent(0.01))
        text = as_percent(chance)
        return text if self.exact else _("about {percent}").format(percent=text)

    def risks(self, sentences: Mapping[str, Callable[[Event], bool]]) -> str:
        """Those of the sentences that may come true, each with its `{chance}` filled in."""
        chances = {sentence: self.that(counts) for sentence, counts in sentences.items()}
        return " · ".join(
            sentence.format(chance=self.in_words(chance))
            for sentence, chance in chances.items()
            if chance
        )


class Foresee(Protocol[P_co]):
    """Runs the real rules on from the present question, without touching the game.

    The window waits for it, so it is for what is certain. For risks, give an offer a `Forecast`.
    """

    def __call__(self, *answers: Id) -> Odds[P_co]:
        """The odds after `answers`, with later choices left to their defaults."""


def as_percent(chance: float) -> str:
    """Such as "8%". Only the impossible reads 0%, and only the certain 100%."""
    percent = round(chance * 100)
    if 1e-9 < chance < 1 - 1e-9:
        percent = min(max(percent, 1), 99)
    return _("{percent}%").format(percent=percent)


def as_ratio(chance: float, out_of: int | None = None) -> str:
    """Such as "1 in 12", or a percentage where no small numbers say it exactly."""
    out_of = out_of or Fraction(chance).limit_denominator(36).denominator
    if out_of == 1 or abs(chance * out_of - round(chance * out_of)) > 1e-9:
        return as_percent(chance)
    return _("{some} in {all}").format(some=round(chance * out_of), all=out_of)
