"""How Hairpin's own kinds of file have changed, format by format.

A ruleset's data changes through `upgraded`, on its positions, options and content.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

from hairpin.engine.files.documents import Document

_Body: TypeAlias = dict[str, Any]


def _game_to_2(body: _Body) -> _Body:
    """Its seats stay guided, as every seat then was."""
    if isinstance(seats := body.get("seats"), list):
        guided = [seat | {"guided": True} if isinstance(seat, dict) else seat for seat in seats]
        body = body | {"seats": guided}
    return {"revision": 1, "captions": None} | body


def _lesson_to_2(body: _Body) -> _Body:
    return {"revision": 1} | body


def _with_more_keys(body: _Body) -> _Body:
    """Such a format only adds keys, which an older Hairpin would take for mistakes."""
    return body


_UPGRADES: dict[str, tuple[Callable[[_Body], _Body], ...]] = {
    "game": (_game_to_2,),
    "lesson": (_lesson_to_2, _with_more_keys, _with_more_keys),
}


def newest_format(kind: str) -> int:
    return 1 + len(_UPGRADES.get(kind, ()))


def upgraded(document: Document) -> Document:
    """The document in the newest format. One that is newer still is left as it is."""
    body, upgrades = document.body, _UPGRADES.get(document.kind, ())[document.format - 1 :]
    for upgrade in upgrades:
        body = upgrade(body)
    return Document(document.kind, document.format + len(upgrades), body)
