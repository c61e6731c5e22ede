"""The models behind set-up forms and data files: options, and the content that they pick."""

import json
import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Annotated, Any, ClassVar, Self, cast

from pydantic import BaseModel, ConfigDict, StringConstraints, model_validator

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]


class Model(BaseModel):
    """Data from outside: checked once, never changed, and with no key that it does not know."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


class Keyword(StrEnum):
    """A fixed word in a file or an option. Letter case, spaces and hyphens do not matter."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return next((word for word in cls if plain(word) == plain(str(value))), None)


def plain(word: str) -> str:
    """A word without the differences that people do not mean."""
    return re.sub(r"[\s_-]+", "_", word.strip()).casefold()


class Stored(Model):
    """A model that is saved inside games and lessons, where it has no format number of its own."""

    @classmethod
    def upgraded(cls, saved: dict[str, Any]) -> dict[str, Any]:
        """Today's keys for those that an earlier release saved. It is given today's too."""
        return saved

    @model_validator(mode="before")
    @classmethod
    def _upgrade(cls, saved: Any) -> Any:
        return cls.upgraded(dict(saved)) if isinstance(saved, dict) else saved


class Content(Stored):
    """A data file: a track, a deck, a set of tiles.

    A subclass sets `KIND`, which is its files' `kind` key and the name of their folder under its
    package's `data/`. An option of such a type is picked from those files, and saved whole.
    """

    KIND: ClassVar[str]
    FORMAT: ClassVar[int] = 1
    IMPORTS: ClassVar[Mapping[str, str]] = {}
    """The suffixes of other programs' files that `imported` reads, each with what it is called."""

    name: Name
    about: Annotated[str, StringConstraints(max_length=400)] = ""

    def summary(self) -> str:
        """What it holds, in a few translated words."""
        return self.KIND

    def facts(self) -> dict[str, Any]:
        """Further keys for `hairpin check --json`. May raise `ValueError`, as may `summary`."""
        return {}

    def notes(self) -> Sequence[str]:
        """What it holds that Hairpin does not enforce, in translated lines."""
        return ()

    def cautions(self) -> Sequence[str]:
        """What its owner should know, though it can be played, as translated sentences."""
        return ()

    def tagline(self) -> str:
        """A translated word or two, which follow its name in a list."""
        return ""

    def why_unplayable(self) -> Sequence[str]:
        """Why no game on it could be played to its end, as translated causes.

        It still opens, in a saved game or an editor, but no new game starts on it.
        """
        return ()

    @classmethod
    def imported(cls, data: bytes) -> Self:
        """The content in another program's file. Raises `ValueError`, with the reason."""
        raise NotImplementedError

    @classmethod
    def shipped(cls, file_id: str) -> Self:
        """The content that ships as `data/KIND/file_id.json`."""
        return cast(Self, _read_shipped(cls, file_id))

    @classmethod
    def shipped_ids(cls) -> list[str]:
        names = (file.name for file in _folder(cls).iterdir())
        return sorted(name.removesuffix(".json") for name in names if name.endswith(".json"))


def _folder(kind: type[Content]) -> Traversable:
    return files(kind.__module__.partition(".")[0]) / "data" / kind.KIND


@cache
def _read_shipped(kind: type[Content], file_id: str) -> Content:
    data = json.loads((_folder(kind) / f"{file_id}.json").read_bytes())
    del data["format"], data["kind"]
    return kind.model_validate(data)
