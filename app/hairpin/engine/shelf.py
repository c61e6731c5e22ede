"""The shelf of autosaved games: those to continue, and those put away."""

import secrets
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from hairpin.engine.errors import HairpinError
from hairpin.engine.files import blaming, read_document
from hairpin.engine.folders import data_folder
from hairpin.engine.saves import SUFFIX, SavedGame
from hairpin.engine.setup import Setup


def playing_folder() -> Path:
    return data_folder() / "playing"


def put_away_folder() -> Path:
    return data_folder() / "put-away"


def new_file_name(setup: Setup) -> str:
    now = datetime.now(UTC).astimezone()
    return f"{setup.ruleset.id}-{now:%Y-%m-%d-%H%M}-{secrets.token_hex(3)}{SUFFIX}"


def is_on_shelf(path: Path) -> bool:
    return path.resolve().parent in (playing_folder().resolve(), put_away_folder().resolve())


@dataclass(frozen=True)
class Shelved:
    """A game to continue, set up as at the start of its current turn; or why it cannot be read."""

    path: Path
    saved_at: datetime
    setup: Setup | None
    problem: str = ""


def games_to_continue(limit: int) -> list[Shelved]:
    """The latest unfinished games, newest first."""
    dated = []
    for path in playing_folder().glob(f"*{SUFFIX}"):
        try:
            dated.append((datetime.fromtimestamp(path.stat().st_mtime, UTC), path))
        except OSError:  # Another window has just put it away.
            continue
    return [_peek(path, saved_at) for saved_at, path in sorted(dated, reverse=True)[:limit]]


def _peek(path: Path, saved_at: datetime) -> Shelved:
    try:
        with blaming(path):
            saved = SavedGame.parse(read_document(path))
            return Shelved(path, saved_at, saved.from_this_turn(saved.setup()))
    except HairpinError as error:
        return Shelved(path, saved_at, None, str(error))


def put_away(path: Path) -> None:
    """Take a game or content off its list, without deleting it, or anything put away before."""
    with blaming(path):
        put_away_folder().mkdir(parents=True, exist_ok=True)
        target = put_away_folder() / path.name
        if target.exists() and path.suffix != SUFFIX:
            target = target.with_stem(f"{path.stem}-{secrets.token_hex(3)}")
        path.replace(target)
