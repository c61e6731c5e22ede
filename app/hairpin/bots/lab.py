"""The lab: plays many games, in this process or through any executor. For scripts too."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, wait
from dataclasses import dataclass, replace
from itertools import islice, starmap, zip_longest
from math import ceil
from pathlib import Path
from time import time

from hairpin.api import Id, Options
from hairpin.bots.drivers import find_bot
from hairpin.bots.habits import Entrant, Habit
from hairpin.bots.results import GameResult, Results, Share
from hairpin.bots.simulate import Onlooker, play_out, seeds_from
from hairpin.bots.survey import Survey
from hairpin.engine.content.options import interned, parse_options
from hairpin.engine.errors import HairpinError, brief
from hairpin.engine.files.saves import SUFFIX, save_game
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.engine.plugins import AnyRuleset, find_ruleset
from hairpin.words import _

__all__ = ["HairpinError", "Results", "Share", "simulate"]

MAX_GAMES = 1_000_000
_MOST_PARCELS = 400


@dataclass(frozen=True)
class Batch:
    """With `rotate`, the bots move round a seat from game to game. `folder` gets every game.

    `habits` has one or None for each seat, or is empty.
    """

    setup: Setup
    games: int
    rotate: bool = False
    details: bool = True
    folder: Path | None = None
    habits: tuple[Habit | None, ...] = ()

    @property
    def entrants(self) -> list[Entrant]:
        seated = zip_longest(self.setup.seats, self.habits)
        return [Entrant(seat.driver, habit) for seat, habit in seated]


def line_up(
    ruleset: AnyRuleset, options: Options, names: Sequence[str], seed: int
) -> tuple[Setup, tuple[Habit | None, ...]]:
    """The set-up and the habits, for bots with names such as `steady:dice=flat-out`."""
    drivers = (find_bot(name.partition(":")[0]) for name in names)
    setup = Setup.new(ruleset, options, Seat.row(drivers), seed)
    survey = Survey(setup)
    return setup, tuple(
        survey.habit(name.partition(":")[2]) if ":" in name else None for name in names
    )


def simulate(
    ruleset: str,
    seats: Sequence[str],
    games: int,
    *,
    seed: int = 0,
    options: Mapping[str, object] | None = None,
    rotate: bool = False,
    executor: Executor | None = None,
) -> Results:
    """Play bots against each other. The results depend on the seed, and never on the executor.

    Seats and options are as on the command line. A bad name or value raises `HairpinError`.
    """
    found = find_ruleset(ruleset)
    settings = (f"{key}={value}" for key, value in (options or {}).items())
    setup, habits = line_up(found, parse_options(found, settings), seats, seed)
    return run(Batch(setup, games, rotate, habits=habits), executor)


def run(
    batch: Batch,
    executor: Executor | None = None,
    progress: Callable[[int], object] = int,
    called_off: Callable[[], bool] = bool,
) -> Results:
    """`progress` is told how many more games are done. A batch that is called off keeps those."""
    if not 0 < batch.games <= MAX_GAMES:
        raise HairpinError(_("a batch is from 1 to {most} games").format(most=MAX_GAMES))
    numbered = list(enumerate(islice(seeds_from(batch.setup.seed), batch.games)))
    searches = any(seat.driver is Driver.SEARCH for seat in batch.setup.seats)
    size = max(ceil(batch.games / _MOST_PARCELS), 1 if searches else min(batch.games // 40, 20))
    parcels = [numbered[start : start + size] for start in range(0, batch.games, size)]
    results = Results(len(batch.setup.seats))
    for played in _outcomes(batch, parcels, executor, called_off):
        results.played += played
        progress(len(played))
    games = results.played
    games.sort(key=lambda game: game.number)
    results.seconds = sum(game.seconds for game in games)
    if executor and games:
        began = min(game.ended_at - game.seconds for game in games)
        results.seconds = max(game.ended_at for game in games) - began
    return results


def _outcomes(
    batch: Batch,
    parcels: Sequence[Sequence[tuple[int, int]]],
    executor: Executor | None,
    called_off: Callable[[], bool],
) -> Iterator[list[GameResult]]:
    if executor is None:
        yield from (play_parcel(batch, parcel) for parcel in parcels if not called_off())
        return
    waiting = {executor.submit(play_parcel, batch, parcel) for parcel in parcels}
    try:
        while waiting and not called_off():
            done, waiting = wait(waiting, 0.1, FIRST_COMPLETED)
            yield from (future.result() for future in done)
    finally:
        for future in waiting:
            future.cancel()


def play_parcel(batch: Batch, parcel: Sequence[tuple[int, int]]) -> list[GameResult]:
    """Some games, each given as its number and its seed."""
    setup = replace(batch.setup, options=interned(batch.setup.options))
    return [_play(batch, setup, number, seed) for number, seed in parcel]


def _play(batch: Batch, setup: Setup, number: int, seed: int) -> GameResult:
    entrants = batch.entrants
    if batch.rotate:
        first = number % len(entrants)
        entrants = entrants[first:] + entrants[:first]
    seats = tuple(starmap(_seat, enumerate(entrants)))
    habits = [each.habit for each in entrants]
    onlooker = Onlooker(setup.ruleset) if batch.details else None
    played = play_out(replace(setup, seats=seats, seed=seed), onlooker=onlooker, habits=habits)
    outcome, bots = played.outcome, tuple(each.name for each in entrants)
    result = GameResult(
        number,
        bots,
        outcome is not None,
        outcome.winner if outcome else None,
        played.decisions,
        played.rolls,
        played.seconds,
        time(),
    )
    if batch.folder:
        name = f"{setup.ruleset.id}-{setup.seed}-{str(number + 1).zfill(len(str(batch.games)))}"
        save_game(played.game(), batch.folder / (name + SUFFIX))
    if onlooker is None:
        return result
    rules = {str(rule): count for rule, count in onlooker.rules.items()}
    fixed = tuple(
        onlooker.picked[seat, habit.topic, habit.answer] if habit else 0
        for seat, habit in enumerate(habits)
    )
    return replace(
        result,
        turns=onlooker.turns,
        rules=rules,
        rule_turns={str(rule): count for rule, count in onlooker.rule_turns.items()},
        keenest=_keenest(onlooker),
        fixed_answers=fixed,
    )


def _seat(index: int, entrant: Entrant) -> Seat:
    """A saved game knows nothing of habits, so the name tells which seat had one."""
    seat = Seat.usual(index, entrant.driver)
    name = brief(f"{seat.name} ({entrant.name})", 70)
    return seat.model_copy(update={"name": name}) if entrant.habit else seat


def _keenest(onlooker: Onlooker) -> dict[tuple[str, Id], int]:
    rates: dict[tuple[str, Id], list[tuple[float, int]]] = defaultdict(list)
    for (seat, topic, option), offered in onlooker.offered.items():
        if isinstance(option, str) and not any(map(str.isdigit, option)):
            rates[str(topic), str(option)].append(
                (onlooker.picked[seat, topic, option] / offered, seat)
            )
    ranked = {choice: sorted(each, reverse=True) for choice, each in rates.items() if len(each) > 1}
    return {choice: each[0][1] for choice, each in ranked.items() if each[0][0] > each[1][0]}
