"""The shelf of autosaved games: those to continue, and those put away."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from os.path import realpath
from pathlib import Path

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.documents import blaming, make_folder, move_file, read_document
from hairpin.engine.files.folders import data_folder, files_in
from hairpin.engine.files.saves import SUFFIX, SavedGame, Snapshot, restore
from hairpin.engine.play.setup import Setup


def playing_folder() -> Path:
    return data_folder() / "playing"


def put_away_folder() -> Path:
    return data_folder() / "put-away"


def new_file_name(setup: Setup) -> str:
    now = datetime.now(UTC).astimezone()
    return f"{setup.ruleset.id}-{now:%Y-%m-%d-%H%M}-{secrets.token_hex(3)}{SUFFIX}"


def is_on_shelf(path: Path) -> bool:
    shelves = map(realpath, (playing_folder(), put_away_folder()))
    return str(Path(realpath(path)).parent) in shelves


@dataclass(frozen=True)
class Shelved:
    """A game to continue, set up as at the start of its current turn; or why it cannot be read."""

    path: Path
    saved_at: datetime
    setup: Setup | None
    problem: str = ""
    has_captions: bool = False


def games_to_continue(problems: list[str] | None = None) -> Iterator[Shelved]:
    """The unfinished games, newest first. Each is read only when it is reached."""
    dated = []
    for path in files_in(playing_folder(), SUFFIX, problems=problems):
        try:
            dated.append((datetime.fromtimestamp(path.stat().st_mtime, UTC), path))
        except OSError:  # Another window has just put it away.
            continue
    return (_peek(path, saved_at) for saved_at, path in sorted(dated, reverse=True))


def _peek(path: Path, saved_at: datetime) -> Shelved:
    try:
        with blaming(path):
            saved = SavedGame.parse(read_document(path))
            return Shelved(path, saved_at, _now(saved), has_captions=bool(saved.captions))
    except HairpinError as error:
        return Shelved(path, saved_at, None, str(error))


def _now(saved: SavedGame) -> Setup:
    try:
        return saved.from_this_turn(saved.setup())
    except HairpinError:  # Replaying takes longer, but needs no checkpoint.
        game = restore(saved).game
        return replace(game.setup, start=Snapshot.of(game).turn.position)


def put_away(path: Path) -> None:
    """Take a game or content off its list, without deleting it, or anything put away before."""
    with blaming(path):
        make_folder(put_away_folder())
        target = put_away_folder() / path.name
        if target.exists() and path.suffix != SUFFIX:
            target = target.with_stem(f"{path.stem}-{secrets.token_hex(3)}")
        move_file(path, target)
