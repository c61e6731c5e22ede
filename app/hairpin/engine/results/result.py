"""How one game ended."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from hairpin.engine.content.options import teams, venue
from hairpin.engine.files.documents import blaming, read_document
from hairpin.engine.files.saves import SavedGame, last_turn_of
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import By
from hairpin.engine.play.setup import Driver

_DATE_IN_A_NAME = re.compile(r"-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)-")


class Result(NamedTuple):
    """Plain data, for the cache. What follows `players` is by seat, as they are."""

    file: str
    ruleset: str
    title: str
    date: str
    """When it was begun, as "2026-03-01 19:30"."""
    players: list[str]
    colours: list[str]
    bots: list[bool]
    places: list[int]
    winner: int | None
    tallies: dict[str, list[int]] | None = None
    """The podium's counts. They take a replay of the whole game, so they come later."""
    teams: Sequence[str] = ()

    @property
    def name(self) -> str:
        """Its file's, which stays the same from folder to folder."""
        return Path(self.file).name

    @property
    def order(self) -> list[int]:
        """The seats, from first to last."""
        return sorted(range(len(self.places)), key=self.places.__getitem__)


def result_of(game: Game, path: Path, date: str = "") -> Result:
    setup, outcome = game.setup, game.outcome
    seats = setup.seats[: len(outcome.places)]
    return Result(
        str(path),
        setup.ruleset.id,
        venue(setup.ruleset, setup.options),
        date,
        [seat.name for seat in seats],
        [seat.colour for seat in seats],
        [seat.driver is not Driver.PERSON for seat in seats],
        list(outcome.places),
        outcome.winner,
        teams=teams(setup.ruleset, setup.options, len(seats)),
    )


def read_result(path: Path) -> Result | None:
    """None if the game is not over."""
    with blaming(path):
        document = read_document(path)
        if document.body.get("over") is False:
            return None
        if (game := last_turn_of(saved := SavedGame.parse(document))).question:
            return None
        # Someone who had to leave, and let a bot finish, is still a person.
        people = {seat for seat, _topic, _answer, by in saved.steps if by is By.PERSON}
        result = result_of(game, path, _date_of(path))
        return result._replace(
            bots=[bot and at not in people for at, bot in enumerate(result.bots)]
        )


def _date_of(path: Path) -> str:
    """An autosave has it in its name, which outlasts being copied to another computer."""
    if found := _DATE_IN_A_NAME.search(path.name):
        return "{} {}:{}".format(*found.groups())
    return f"{datetime.fromtimestamp(path.stat().st_mtime, UTC).astimezone():%Y-%m-%d %H:%M}"
