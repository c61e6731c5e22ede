"""From a ruleset's `value` to chances of winning, by a scale that is fitted to games between bots.

A seat's gap is the logarithm of the leader's value over its own. Its chance goes as
exp(-weight × gap ** bend), where the weight slides from one figure at the start to another at the
usual length of a game. With all three at 1, chances are in proportion to values.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from hairpin.api import Outcome, Position
from hairpin.bots.simulate import Onlooker, play_out, seeds_from
from hairpin.engine.play.setup import Driver, Setup
from hairpin.engine.play.table_edits import seats_in

Chances: TypeAlias = NDArray[np.float64]
"""A share for each seat."""

_MOST_GAMES, _MOST_SEATS = 64, 256
"""Both are for all of the bots' games together."""
_LONGEST_GAME, _MOST_STEPS = 6_000, 40_000
_SEED = 2**64
"""No game has it, so none is among those that its own scale is fitted to."""
_TURNS_VALUED = 0.3
"""Their share. One turn is much like the next, and a value is slow to work out."""
_STAND_INS = {Driver.PERSON: (Driver.EASY, Driver.STEADY), Driver.SEARCH: (Driver.STEADY,)}
_WAYS = np.array([[1, 1, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]])


class Scale(NamedTuple):
    early: float
    late: float
    bend: float

    def chances(self, values: Chances, progress: Chances | float) -> Chances:
        weight = self.early + (self.late - self.early) * np.minimum(progress, 1)
        gaps = np.log(values.max(axis=-1, keepdims=True) / np.maximum(values, 1e-300))
        odds: Chances = np.where(values > 0, np.exp(-weight * np.abs(gaps) ** self.bend), 0)
        odds /= odds.sum(axis=-1, keepdims=True)
        return odds


@dataclass(frozen=True)
class Rater:
    setup: Setup
    scale: Scale
    usual_turns: float

    def chances(self, position: Position, turn: int) -> Chances:
        """Between turns, when so many have been played. They add up to 1."""
        ruleset, seats = self.setup.ruleset, len(self.setup.seats)
        if ruleset.is_over(position):
            return shares_in(ruleset.outcome(position), seats)
        return self.scale.chances(_values(position, self.setup), turn / self.usual_turns)


def shares_in(outcome: Outcome, seats: int) -> Chances:
    """All for the winner. In a draw, those in first place share it."""
    firsts = [seat for seat, place in enumerate(outcome.places) if place == min(outcome.places)]
    shares = np.zeros(seats)
    shares[firsts if outcome.winner is None else outcome.winner] = 1
    return shares / float(shares.sum())


def fit(setup: Setup, on_progress: Callable[[float], object] = bool) -> Rater:
    """Bots play the same set-up, and the scale that best foretells their results is kept."""
    games = list(_play_games(setup, on_progress))
    usual = sum(game.turns for game in games) / len(games)
    values = np.array([each for game in games for each in game.values.values()])
    results = np.array([game.result for game in games for _turn in game.values])
    progress = np.array([[turn / usual] for game in games for turn in game.values])

    def surprise(logs: Chances) -> float:
        """Straying from 1 counts against a scale too, since a few games may mislead."""
        foretold = np.log(Scale(*np.exp(logs)).chances(values, progress) + 0.001)
        return float(logs @ logs - (results * foretold).sum() * len(games) / len(values))

    best = np.zeros(3)
    for stride in (0.5, 0.2, 0.05):
        steps = stride * np.vstack([_WAYS, -_WAYS])
        while surprise(nearby := min(best + steps, key=surprise)) < surprise(best):
            best = nearby
    return Rater(setup, Scale(*np.exp(best).tolist()), usual)


def _values(position: Position, setup: Setup) -> Chances:
    """A seat that has yet to join has none, and nor has anyone behind a seat that has won."""
    values, seats = np.zeros(len(setup.seats)), seats_in(position, setup)
    values[:seats] = [max(setup.ruleset.value(position, seat), 0) for seat in range(seats)]
    if not values.any():
        values[:seats] = 1
    return np.where(values >= 1, 1.0, 0.0) if values.max() >= 1 else values


class _Valuer(Onlooker):
    """`values` are by turn."""

    result: Chances

    def __init__(self, setup: Setup, rng: Random) -> None:
        super().__init__(setup.ruleset)
        self.values: dict[int, Chances] = {}
        self._setup, self._rng = setup, rng

    def turn_begins(self, position: Position) -> None:
        if not self.turns or self._rng.random() < _TURNS_VALUED:
            self.values[self.turns] = _values(position, self._setup)
        self.turns += 1


def _play_games(setup: Setup, on_progress: Callable[[float], object]) -> Iterator[_Valuer]:
    """Nobody knows how well a person plays, so now one bot stands in, and now another."""
    games, steps, rng = min(_MOST_GAMES, _MOST_SEATS // len(setup.seats)), 0, Random(_SEED)
    late = 0 if setup.start is None else setup.late
    for count, seed in enumerate(islice(seeds_from(_SEED), games), 1):
        seats = [s.driven_by(rng.choice(_STAND_INS.get(s.driver, [s.driver]))) for s in setup.seats]
        theirs = replace(setup, seats=tuple(seats), seed=seed, late=late)
        played = play_out(theirs, _LONGEST_GAME, valuer := _Valuer(theirs, rng))
        valuer.result = shares_in(setup.ruleset.outcome(played.position), len(seats))
        yield valuer
        steps += len(played.answers)
        on_progress(min(max(count / games, steps / _MOST_STEPS), 1))
        if steps >= _MOST_STEPS:
            return
