"""Every finished game on the shelf. The cache spares reading them again, and is never needed."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.cache import Cache, stamps_in
from hairpin.engine.files.documents import read_document
from hairpin.engine.files.folders import playing_folder, put_away_folder
from hairpin.engine.files.saves import SUFFIX, SavedGame
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import Step
from hairpin.engine.play.log import tallies_of
from hairpin.engine.plugins import packages
from hairpin.engine.results.result import Result, read_result

_STEPS_AT_ONCE = 20


def shelved_games() -> dict[str, tuple[float, str]]:
    """A finished game stays among those to continue while it has unsaved captions."""
    return stamps_in(put_away_folder(), SUFFIX) | stamps_in(playing_folder(), SUFFIX)


class Archive:
    """It starts with what the cache knows, and `read_on` adds the rest."""

    def __init__(self, *, with_tallies: bool = False) -> None:
        self._cache = Cache()
        if not self._cache.is_fresh:
            self._cache.start_afresh(packages())
        newest_first = sorted(shelved_games().items(), key=lambda pair: pair[1], reverse=True)
        self._paths = {key: path for key, (_saved_at, path) in newest_first}
        cached: dict[str, Any] = self._cache.read_json("results") or {}
        self._known: dict[str, Result | None] = {
            key: each and Result(*each) for key, each in cached.items() if key in self._paths
        }
        self._problems: list[str] = []
        self._has_news = False
        self._reading = self._read(with_tallies)

    @property
    def results(self) -> list[Result]:
        """Newest first."""
        found = filter(None, map(self._known.get, self._paths))
        return sorted(found, key=lambda result: result.date, reverse=True)

    @property
    def problems(self) -> list[str]:
        return self._problems[:]

    @property
    def unread(self) -> int:
        return len(self._paths) - len(self._known) - len(self._problems)

    @property
    def uncounted(self) -> int:
        """How many results still lack their tallies."""
        return sum(each is not None and each.tallies is None for each in self._known.values())

    def read_on(self, seconds: float = float("inf")) -> bool:
        """Read for about so long, and say whether there is more."""
        deadline = monotonic() + seconds
        for _game in self._reading:
            self._has_news = True
            if monotonic() > deadline:
                return True
        self.remember()
        return False

    def remember(self) -> None:
        if self._has_news:
            self._has_news = False
            self._cache.write_json("results", self._known)

    def _read(self, with_tallies: bool) -> Iterator[None]:
        for key in [key for key in self._paths if key not in self._known]:
            try:
                self._known[key] = read_result(Path(self._paths[key]))
            except HairpinError as error:
                self._problems.append(str(error))
            yield
        for key, result in list(self._known.items()) if with_tallies else ():
            if result and result.tallies is None:
                tallies = yield from _tallies(Path(result.file))
                self._known[key] = result._replace(tallies=tallies)
                yield


def _tallies(path: Path) -> Generator[None, None, dict[str, list[int]]]:
    """The game is replayed a few steps at a time, so that the window can go on answering."""
    with suppress(HairpinError):
        saved = SavedGame.parse(read_document(path))
        game = Game(saved.setup())
        for start in range(0, len(saved.steps), _STEPS_AT_ONCE):
            steps = [Step(*step) for step in saved.steps[start : start + _STEPS_AT_ONCE]]
            game.replay_all(steps, aftermaths=0)
            yield
        return {heading: [*row] for heading, row in tallies_of(game, game.setup.view()).items()}
    return {}
