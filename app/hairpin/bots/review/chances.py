"""From a ruleset's `value` to chances of winning, by a scale that is fitted to games between bots.

A seat's chance goes as its value raised to a power. The power slides from one figure at the start
to another at the usual length of a game, and the pair that best foretells the bots' games is kept.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from hairpin.api import Outcome, Position
from hairpin.bots.drivers import QUICK
from hairpin.bots.simulate import Onlooker, play_out, seeds_from
from hairpin.engine.play.setup import Driver, Setup
from hairpin.engine.play.table_edits import seats_in

Chances: TypeAlias = NDArray[np.float64]
"""A share for each seat."""

_SEATS_PLAYED = 64
"""In all of the bots' games together: 32 games of two players, or 16 of four."""
_LONGEST_GAME, _MOST_STEPS = 6_000, 24_000
_POWERS = np.geomspace(1 / 8, 32, 25)
_CAUTION = 0.25
"""How firmly a power is held near 1, since a few games may mislead."""


@dataclass(frozen=True)
class Rater:
    setup: Setup
    powers: tuple[float, float]
    usual_turns: float

    def chances(self, position: Position, turn: int) -> Chances:
        """Between turns, when so many have been played. They add up to 1."""
        ruleset, seats = self.setup.ruleset, len(self.setup.seats)
        if ruleset.is_over(position):
            return shares_in(ruleset.outcome(position), seats)
        progress = np.array(turn / self.usual_turns)
        return _scaled(_values(position, self.setup), progress, self.powers)


def shares_in(outcome: Outcome, seats: int) -> Chances:
    """All for the winner. In a draw, those in first place share it."""
    firsts = [seat for seat, place in enumerate(outcome.places) if place == min(outcome.places)]
    shares = np.zeros(seats)
    shares[firsts if outcome.winner is None else outcome.winner] = 1
    return shares / float(shares.sum())


def fit(setup: Setup, on_progress: Callable[[float], object] = bool) -> Rater:
    """Bots play the same set-up, with other dice."""
    games = list(_play_games(setup, on_progress))
    usual = sum(len(values) for values, _result in games) / len(games)
    values = np.concatenate([values for values, _result in games])
    results = np.concatenate([np.tile(result, (len(values), 1)) for values, result in games])
    progress = np.concatenate([np.arange(len(values)) / usual for values, _result in games])

    def surprise(powers: tuple[float, float]) -> float:
        foretold = np.log(_scaled(values, progress[:, None], powers) + 0.001)
        return float(_CAUTION * (np.log(powers) ** 2).sum() - (results * foretold).sum() / usual)

    return Rater(setup, min(product(_POWERS.tolist(), repeat=2), key=surprise), usual)


def _values(position: Position, setup: Setup) -> Chances:
    """A seat that has yet to join has none, and nor has anyone behind a seat that has won."""
    values, seats = np.zeros(len(setup.seats)), seats_in(position, setup)
    values[:seats] = [max(setup.ruleset.value(position, seat), 1e-9) for seat in range(seats)]
    return np.where(values >= 1, 1.0, 0.0) if values.max() >= 1 else values


def _scaled(values: Chances, progress: NDArray[np.float64], powers: tuple[float, float]) -> Chances:
    early, late = powers
    power = early + (late - early) * np.minimum(progress, 1)
    odds: Chances = (values / values.max(axis=-1, keepdims=True)) ** power
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds


class _Valuer(Onlooker):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup.ruleset)
        self.values: list[Chances] = []
        self._setup = setup

    def turn_begins(self, position: Position) -> None:
        self.values.append(_values(position, self._setup))


def _play_games(
    setup: Setup, on_progress: Callable[[float], object]
) -> Iterator[tuple[Chances, Chances]]:
    """For each, the values at the start of every turn, and the result."""
    seats = tuple(s if s.driver in QUICK else s.driven_by(Driver.STEADY) for s in setup.seats)
    setup = replace(setup, seats=seats, late=0 if setup.start is None else setup.late)
    games, steps = _SEATS_PLAYED // len(seats), 0
    for count, seed in enumerate(islice(seeds_from(setup.seed), games), 1):
        played = play_out(replace(setup, seed=seed), _LONGEST_GAME, valuer := _Valuer(setup))
        yield np.array(valuer.values), shares_in(setup.ruleset.outcome(played.position), len(seats))
        steps += len(played.answers)
        on_progress(min(max(count / games, steps / _MOST_STEPS), 1))
        if steps >= _MOST_STEPS:
            return
