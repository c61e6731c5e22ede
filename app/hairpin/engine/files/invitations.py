"""What phones need to come back to a game. It is kept apart from the game, which may be sent on."""

import secrets
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import Field, StringConstraints

from hairpin.api import Model
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.documents import (
    Document,
    blaming,
    files_in,
    make_folder,
    read_document,
    to_readable_json,
    write_file,
)
from hairpin.engine.files.folders import data_folder
from hairpin.engine.files.upgrades import newest_format, upgraded

KIND = "invitation"
FORMAT = newest_format(KIND)
MOST_DEVICES = 48
_MOST_KEPT = 20
_Secret = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{22,64}$")]


def new_secret() -> str:
    return secrets.token_urlsafe(16)


class Guest(Model):
    """A device that has been let in, and knows its `token`."""

    token: _Secret
    name: Annotated[str, StringConstraints(max_length=40)]
    seats: tuple[Annotated[int, Field(ge=0)], ...] = ()


class Invitation(Model):
    address: str
    port: Annotated[int, Field(ge=0, le=65535)]
    secret: _Secret = Field(default_factory=new_secret)
    games: tuple[str, ...] = ()
    """Those that were shared: a file's name on the shelf, or else its whole path."""
    players: tuple[str, ...] = ()
    """The names that the guests' seats had."""
    guests: Annotated[tuple[Guest, ...], Field(max_length=MOST_DEVICES)] = ()

    @classmethod
    def parse(cls, document: Document) -> "Invitation":
        return upgraded(document).parse(cls, KIND, FORMAT)


@dataclass(frozen=True)
class Envelope:
    """The file of one invitation."""

    path: Path

    @classmethod
    def new(cls) -> "Envelope":
        """The oldest are thrown away to make room."""
        for old in _newest_first()[_MOST_KEPT - 1 :]:
            cls(old).throw_away()
        return cls(_folder() / f"{secrets.token_hex(6)}.json")

    def write(self, invitation: Invitation) -> None:
        make_folder(_folder())
        with suppress(OSError):
            _folder().chmod(0o700)
        body = {"format": FORMAT, "kind": KIND, **invitation.model_dump(mode="json")}
        write_file(self.path, to_readable_json(body).encode())

    def throw_away(self) -> None:
        with suppress(OSError):
            self.path.unlink()


def invitation_to(games: Collection[str]) -> tuple[Invitation, Envelope] | None:
    """The latest under which a game was shared, by any of its names. Damaged ones are passed by."""
    for path in _newest_first():
        with suppress(HairpinError), blaming(path):
            invitation = Invitation.parse(read_document(path))
            if any(game in invitation.games for game in games):
                return invitation, Envelope(path)
    return None


def _folder() -> Path:
    return data_folder() / "sharing"


def _newest_first() -> list[Path]:
    paths = files_in(_folder(), ".json")
    with suppress(OSError):
        paths.sort(key=lambda path: -path.stat().st_mtime)
    return paths
