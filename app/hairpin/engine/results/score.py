"""The running score that a game counts towards: a championship's, or else the evening's."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from time import time
from typing import NamedTuple

from hairpin.engine.errors import HairpinError
from hairpin.engine.results.archive import shelved_games
from hairpin.engine.results.cabinet import keep, race_of
from hairpin.engine.results.championship import Championship
from hairpin.engine.results.corrections import Corrections
from hairpin.engine.results.result import Result, read_result
from hairpin.engine.results.standings import progress, standings
from hairpin.words import _, isolated, ngettext

_AN_EVENING = 8 * 3600
_MOST_IN_AN_EVENING = 50


class Score(NamedTuple):
    """`points` is by seat. A championship's guest has none."""

    title: str
    points: tuple[int | None, ...]

    def in_words(self, names: Sequence[str]) -> str:
        each = zip(names, self.points, strict=False)
        scores = (f"{isolated(name)} {points}" for name, points in each if points is not None)
        return f"{self.title}: {', '.join(scores)}"


class Scorer:
    """For one game, by its file's name. The other games are read once, when they are needed."""

    def __init__(self, game: str) -> None:
        self._game = game

    @cached_property
    def race(self) -> tuple[Championship, int] | None:
        return race_of(self._game)

    def score(self, result: Result) -> Score | None:
        """As it stands with this result."""
        if not self.race:
            return self._tonight(result)
        championship, index = _with(result, *self.race), self.race[1]
        points = {
            row.name.casefold(): row.points
            for row in standings(championship)
            if row.player is not None
        }
        title = _("Points after race {number} of {count}").format(
            number=championship.races_run, count=len(championship.races)
        )
        title = progress(championship) if championship.next_race is None else title
        names = championship.races[index].players
        return Score(title, tuple(points.get(name.casefold()) for name in names))

    def enter(self, result: Result) -> None:
        """Put the result in its championship's file, so that the file can be passed on."""
        if race := race_of(self._game):
            keep(_with(result, *race))

    def _tonight(self, result: Result) -> Score | None:
        """Wins, in the games where at least two of these players met."""
        corrections, earlier = self._evening
        result = corrections.applied(result)
        games = [
            result,
            *(each for each in earlier if len({*each.players} & {*result.players}) > 1),
        ]
        if len(games) < 2:
            return None
        winners = [each.players[each.winner] for each in games if each.winner is not None]
        title = ngettext(
            "Wins tonight, in {count} game", "Wins tonight, in {count} games", len(games)
        )
        return Score(title.format(count=len(games)), tuple(map(winners.count, result.players)))

    @cached_property
    def _evening(self) -> tuple[Corrections, list[Result]]:
        corrections, results = Corrections(), []
        with suppress(HairpinError, OSError):
            latest = sorted(shelved_games().values(), reverse=True)[:_MOST_IN_AN_EVENING]
            for path in (Path(path) for when, path in latest if when > time() - _AN_EVENING):
                with suppress(HairpinError):
                    if path.name != self._game and (result := read_result(path)):
                        results.append(result)
            corrections = Corrections.read()
        return corrections, corrections.counted(results)


def _with(result: Result, championship: Championship, index: int) -> Championship:
    race = championship.races[index].ended(result.players, result.places)
    return championship.with_race(index, race)
