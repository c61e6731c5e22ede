"""Messages as JSON, for a client in another process. Each is an object of one key, its name."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from pydantic import ConfigDict, TypeAdapter
from pydantic_core import from_json

from hairpin.engine.errors import refusing
from hairpin.host.messages import commands, updates
from hairpin.host.messages.commands import Command
from hairpin.host.messages.updates import Update
from hairpin.words import _

_Message = TypeVar("_Message", Command, Update)


def encode(message: Command | Update) -> str:
    kind: type = type(message)
    return _adapter(kind).dump_json({kind.__name__: message}, warnings=False).decode()


def decode_command(text: str, kinds: Iterable[type[Command]] | None = None) -> Command:
    """Raises `HairpinError` if the text is no command, or none of the `kinds`."""
    known = vars(commands) if kinds is None else {kind.__name__: kind for kind in kinds}
    return _decode(text, known, Command)


def decode_update(text: str) -> Update:
    return _decode(text, vars(updates), Update)


def _decode(text: str, known: Mapping[str, Any], base: type[_Message]) -> _Message:
    with refusing():
        data = from_json(text)
        name = next(iter(data)) if isinstance(data, dict) and len(data) == 1 else ""
        kind = known.get(name)
        if base not in getattr(kind, "__mro__", ()):
            raise ValueError(_("it is not a message that Hairpin knows"))
        message: _Message = _adapter(kind).validate_python(data)[name]
        return message


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    # Figures and cues carry no name of their kind. With no stray key allowed, only one fits each.
    return TypeAdapter(dict[str, kind], config=ConfigDict(extra="forbid", allow_inf_nan=False))
