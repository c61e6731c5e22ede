"""The errors that are the user's to mend. Each is one translated sentence that names the cause."""

from collections.abc import Iterable
from difflib import get_close_matches

from pydantic import ValidationError

from hairpin.api.words import _


class HairpinError(Exception):
    """A bad file or value."""


class IllegalAnswerError(HairpinError):
    """An answer that does not fit the question."""


def explain(error: ValidationError) -> str:
    """The first thing that pydantic found wrong, and where."""
    first = error.errors(include_url=False)[0]
    place = ".".join(str(part) for part in first["loc"])
    match first["type"]:
        case "extra_forbidden":
            return _("“{key}” is not a known key").format(key=brief(place))
        case "missing":
            return _("“{key}” is missing").format(key=place)
    cause = brief(first["msg"].removeprefix("Value error, "), 200)
    cause = cause[:1].lower() + cause[1:]
    if isinstance(first["input"], str | int | float) and first["type"] != "value_error":
        cause = _("{cause}, not “{value}”").format(cause=cause, value=brief(first["input"]))
    return f"{brief(place)}: {cause}" if place else cause


def unknown(sentence: str, word: str, known: Iterable[str]) -> HairpinError:
    """The error for a name that is not among the `known` ones, likeliest first."""
    names = list(known)
    close = get_close_matches(word, names)
    listed = ", ".join(close + [name for name in names if name not in close])
    return HairpinError(sentence.format(word=brief(word), known=listed))


def brief(value: object, limit: int = 60) -> str:
    """Something from a user's file, short enough and flat enough to quote in one line."""
    text = "".join(char if char.isprintable() else " " for char in str(value)[: limit + 1])
    return text if len(text) <= limit else text[:limit] + "…"
