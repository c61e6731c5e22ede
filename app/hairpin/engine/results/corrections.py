"""What a group has corrected in its results. The saved games themselves are never changed."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Self

from pydantic import Field

from hairpin.api import Model, Name
from hairpin.engine.files.documents import (
    Document,
    blaming,
    encode_model,
    make_folder,
    read_document,
    write_file,
)
from hairpin.engine.files.folders import data_folder
from hairpin.engine.results.result import Result

KIND = "corrections"
FORMAT = 1


class Corrections(Model):
    """A game is known by its file's name."""

    names: dict[Name, Name] = Field(default_factory=dict)
    """What each name is shown as, in every game."""
    players: dict[str, tuple[Name, ...]] = Field(default_factory=dict)
    """Who really played a game, by seat."""
    left_out: tuple[str, ...] = ()

    @classmethod
    def parse(cls, document: Document) -> Self:
        return document.parse(cls, KIND, FORMAT)

    @classmethod
    def read(cls) -> Self:
        with blaming(path := _path()):
            return cls.parse(read_document(path)) if path.exists() else cls()

    def write(self) -> None:
        make_folder(_path().parent)
        write_file(_path(), encode_model(self, KIND, FORMAT))

    def applied(self, result: Result) -> Result:
        players = self._players_of(result)
        return result._replace(players=[self.names.get(name, name) for name in players])

    def _players_of(self, result: Result) -> Sequence[str]:
        given = self.players.get(result.name, ()) if self.players else ()
        return given if len(given) == len(result.players) else result.players

    def counted(self, results: Iterable[Result]) -> list[Result]:
        left_out = set(self.left_out)
        return [self.applied(each) for each in results if not (left_out and each.name in left_out)]

    def other_names(self, name: str) -> list[str]:
        return [other for other, shown in self.names.items() if shown == name]

    def renamed(self, old: str, new: str, results: Iterable[Result]) -> Self:
        """If someone has the new name, the two are merged.

        An old name that is in none of the `results` is forgotten, so that a newcomer may have it.
        """
        new = new if self.names.get(new) == old else self.names.get(new, new)
        names = {each: new if shown == old else shown for each, shown in self.names.items()}
        if any(old in self._players_of(result) for result in results):
            names[old] = new
        names = {each: shown for each, shown in names.items() if each != shown}
        return self.model_copy(update={"names": names})

    def separated(self, other_name: str) -> Self:
        names = {each: shown for each, shown in self.names.items() if each != other_name}
        return self.model_copy(update={"names": names})

    def with_players(self, game: str, players: Sequence[str]) -> Self:
        return self.model_copy(update={"players": self.players | {game: tuple(players)}})

    def leaving_out(self, game: str, *, is_out: bool) -> Self:
        others = tuple(each for each in self.left_out if each != game)
        return self.model_copy(update={"left_out": (*others, game) if is_out else others})


def _path() -> Path:
    return data_folder() / "corrections.json"
