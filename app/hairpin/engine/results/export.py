"""Results for other programs."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Any

from hairpin.engine.files.folders import legible
from hairpin.engine.results.result import Result

_NOT_TAKEN_AS_TEXT = re.compile(r"\s*[-+=@\uff1d\uff0b\uff0d\uff20'\d#(.,]|(?i:true|false)$")
"""A spreadsheet would run "=A1" as a formula, and turn "007" or "1/2" into a number or a date."""


def as_data(result: Result) -> dict[str, Any]:
    keys = ("ruleset", "date", "players", "places", "winner", "file")
    return {key: getattr(result, key) for key in keys}


def as_csv(results: Iterable[Result]) -> str:
    """A row for each player in each game."""
    writer = csv.writer(text := io.StringIO())
    writer.writerow(["date", "ruleset", "place", "player", "file"])
    for result in results:
        for seat in result.order:
            name, file = _as_text(result.players[seat]), _as_text(legible(result.file))
            writer.writerow([result.date, result.ruleset, result.places[seat], name, file])
    return text.getvalue()


def _as_text(text: str) -> str:
    return f"'{text}" if _NOT_TAKEN_AS_TEXT.match(text) else text
