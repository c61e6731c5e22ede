"""The errors that are the user's to mend. Each is one translated sentence that names the cause."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from typing import TYPE_CHECKING, Any

from hairpin.words import LEFT_TO_RIGHT, _, isolated

_INVISIBLE = LEFT_TO_RIGHT + "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
"""Python calls these unprintable, but Persian and emoji are spelt with the joiners."""

if TYPE_CHECKING:
    from pydantic import ValidationError


class HairpinError(Exception):
    """A bad file or value."""


class IllegalAnswerError(HairpinError):
    """An answer that does not fit the question."""


@contextmanager
def refusing() -> Iterator[None]:
    """Turn a ruleset's `ValueError`, or pydantic's, into an error for the user."""
    try:
        yield
    except ValueError as error:
        from pydantic import ValidationError  # The home screen does without it.

        cause = explain(error) if isinstance(error, ValidationError) else str(error)
        raise HairpinError(cause) from error


def explain(error: "ValidationError") -> str:
    """What pydantic found wrong, and where. A misspelt key comes before anything else."""
    faults = error.errors(include_url=False)
    first = next((fault for fault in faults if fault["type"] == "extra_forbidden"), faults[0])
    place = brief(".".join(str(part) for part in first["loc"] if not _is_a_type(part)), 120)
    if first["type"] == "extra_forbidden":
        lacking = [str(fault["loc"][-1]) for fault in faults if fault["type"] == "missing"]
        if meant := get_close_matches(brief(first["loc"][-1]).lower(), lacking[:50], 1):
            sentence = _("“{key}” is not a known key, and “{meant}” is missing")
            return sentence.format(key=place, meant=meant[0])
        return _("“{key}” is not a known key").format(key=place)
    if first["type"] == "missing":
        return _("“{key}” is missing").format(key=place)
    cause = _cause(first["type"], first.get("ctx", {})) or brief(first["msg"].lower(), 200)
    if isinstance(first["input"], str | int | float) and first["type"] != "value_error":
        cause = _("{cause}, not “{value}”").format(cause=cause, value=brief(first["input"]))
    return f"{place}: {cause}" if place else cause


def _is_a_type(part: object) -> bool:
    """pydantic puts the member of a union that it tried into the place."""
    return isinstance(part, str) and (
        part in ("str", "int") or "[" in part or "constrained" in part
    )


def _cause(fault: str, facts: dict[str, Any]) -> str:
    if fault == "value_error":
        return brief(facts["error"], 200)
    sentences = {
        ("greater_than_equal",): _("it must be at least {ge}"),
        ("less_than_equal",): _("it must be at most {le}"),
        ("too_short", "string_too_short"): _("its length must be at least {min_length}"),
        ("too_long", "string_too_long"): _("its length must be at most {max_length}"),
        ("enum", "literal_error"): _("it must be one of {expected}"),
        ("int_type", "int_parsing", "int_from_float"): _("it must be a whole number"),
        ("float_type", "float_parsing", "finite_number"): _("it must be a number"),
        ("bool_type", "bool_parsing"): _("it must be true or false"),
        ("string_type", "string_unicode"): _("it must be a text"),
        ("tuple_type", "list_type"): _("it must be a list"),
        ("dict_type", "model_type", "dataclass_type"): _("it must be an object with keys"),
        ("string_pattern_mismatch",): _("it must have the form {pattern}"),
    }
    sentence = next((text for faults, text in sentences.items() if fault in faults), "")
    return sentence.format(**facts | {"expected": facts.get("expected", "").replace(" or ", ", ")})


def unknown(sentence: str, word: str, known: Iterable[str]) -> HairpinError:
    """The error for a name that is not among the `known` ones, likeliest first."""
    names = list(known)
    close = get_close_matches(word, names)
    listed = ", ".join(map(isolated, close + [name for name in names if name not in close]))
    return HairpinError(sentence.format(word=brief(word), known=listed))


def brief(value: object, limit: int = 60) -> str:
    """Something from a user's file, short enough and flat enough to quote in one line."""
    start = str(value)[: limit + 1]
    text = "".join(char if char.isprintable() or char in _INVISIBLE else " " for char in start)
    return isolated(text if len(text) <= limit else text[:limit] + "…")
