"""The shelf of autosaved games: those to continue, and those put away."""

import secrets
from dataclasses import replace
from datetime import UTC, datetime
from os.path import realpath
from pathlib import Path

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.documents import blaming, make_folder, move_file, read_document
from hairpin.engine.files.folders import playing_folder, put_away_folder
from hairpin.engine.files.saves import SUFFIX, SavedGame, Snapshot, restore
from hairpin.engine.play.setup import Setup


def new_file_name(setup: Setup) -> str:
    now = datetime.now(UTC).astimezone()
    return f"{setup.ruleset.id}-{now:%Y-%m-%d-%H%M}-{secrets.token_hex(3)}{SUFFIX}"


def is_on_shelf(path: Path) -> bool:
    shelves = map(realpath, (playing_folder(), put_away_folder()))
    return str(Path(realpath(path)).parent) in shelves


def peek(path: Path) -> tuple[Setup, bool]:
    """A game set up as at the start of its current turn, and whether it has unsaved captions."""
    with blaming(path):
        saved = SavedGame.parse(read_document(path))
        return _now(saved), saved.captions is not None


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
