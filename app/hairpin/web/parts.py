"""What a page shows, as named parts. It is sent only those that differ from what it has.

So a slow phone skips to the present, and one that comes back needs no history.
"""

import json
import re
from collections.abc import Mapping
from functools import cache, cached_property
from importlib.resources import files
from typing import TypeAlias
from weakref import WeakKeyDictionary

from pydantic_core import to_json

_ART = re.compile(r'"art":(\["[^"]+","[^"]+"\])')
"""It cannot match inside a player's text, where JSON escapes every quotation mark."""


Memory: TypeAlias = dict[str, tuple[object, str]]
"""The last value of each part, and its JSON."""


class Parts:
    """Plain data that never changes. It is encoded when first wanted, on the server's thread.

    Those that follow one another share a `memory`, so that only what has changed is encoded.
    """

    def __init__(self, values: Mapping[str, object], memory: Memory | None = None) -> None:
        self._values, self._memory = values, {} if memory is None else memory
        self._news: WeakKeyDictionary[Parts, tuple[str, set[str]]] = WeakKeyDictionary()

    def since(self, old: "Parts") -> tuple[str, set[str]]:
        """The members of a JSON object that turn the old into these, and the art that they show."""
        if old not in self._news:
            news = dict(self._texts.items() - old._texts.items())
            news |= dict.fromkeys(old._texts.keys() - self._texts.keys(), "null")
            members = ",".join(f"{json.dumps(name)}:{text}" for name, text in news.items())
            self._news[old] = members, set(_ART.findall(members))
        return self._news[old]

    @cached_property
    def _texts(self) -> dict[str, str]:
        before = self._memory.copy()
        self._memory.clear()
        for name, value in self._values.items():
            if name in before and before[name][0] == value:
                self._memory[name] = before[name]
            else:
                self._memory[name] = value, to_json(value, inf_nan_mode="null").decode()
        return {name: text for name, (_value, text) in self._memory.items()}


_NOTHING = Parts({})


class Sent:
    """What one page has."""

    def __init__(self) -> None:
        self._groups: Mapping[str, Parts] = {}
        self._art: set[str] = set()

    def news(self, groups: Mapping[str, Parts]) -> str:
        """A JSON object of the parts that have changed. One that has gone is null. Art stays."""
        news: list[str] = []
        for name in sorted({*self._groups, *groups}):
            old, new = self._groups.get(name, _NOTHING), groups.get(name, _NOTHING)
            if new is not old:
                members, art = new.since(old)
                news += (members, *map(_art, art - self._art))
                self._art |= art
        self._groups = groups
        return "{" + ",".join(filter(None, news)) + "}"


@cache
def _art(reference: str) -> str:
    package, path = json.loads(reference)
    return json.dumps({f"art/{package}/{path}": (files(package) / path).read_text("utf-8")})[1:-1]
