"""What a referee can change between turns. Saved games hold these ids, so they must not change."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from hairpin.api.pictures.scene import Pose
from hairpin.words import _

Place: TypeAlias = tuple[int, ...]
"""Where a piece is, in the ruleset's own terms: a square, say, or millimetres and degrees."""


@dataclass(frozen=True, slots=True, eq=False)
class Count:
    """A number to `set`, listed under its `group`. `allowed` is a range, or each number's name."""

    id: str
    seat: int | None
    group: str
    title: str
    value: int
    allowed: range | Mapping[int, str]
    set: Callable[[int], None]

    def name_of(self, value: int) -> str:
        return str(value) if isinstance(self.allowed, range) else self.allowed[value]


@dataclass(frozen=True, slots=True, eq=False)
class Grip:
    """A piece of the scene to drag or, with no `piece`, a thing to put on the board.

    `locate` finds the place that is nearest to a pose, and `put` moves the thing there.
    """

    id: str
    seat: int | None
    title: str
    piece: str
    locate: Callable[[Pose], Place]
    put: Callable[[Place], None]
    remove: Callable[[], None] | None = None
    turns: bool = False


Control: TypeAlias = Count | Grip
"""Any of a control's functions may raise `ValueError`, with the reason."""


@dataclass(frozen=True, slots=True)
class Counts:
    """Makes the counts of one group, which are mostly the attributes of one `owner`."""

    id: str
    seat: int | None
    group: str
    owner: object

    def number(
        self,
        name: str,
        title: str,
        allowed: range | Mapping[int, str],
        value: int | None = None,
        set_to: Callable[[int], None] | None = None,
    ) -> Count:
        value = getattr(self.owner, name) if value is None else value
        set_to = set_to or partial(setattr, self.owner, name)
        return Count(f"{self.id}-{name}", self.seat, self.group, title, value, allowed, set_to)

    def switch(
        self,
        name: str,
        title: str,
        on: bool | None = None,
        set_to: Callable[[bool], None] | None = None,
    ) -> Count:
        on = getattr(self.owner, name) if on is None else on
        turn = set_to or partial(setattr, self.owner, name)
        return self.number(name, title, {0: _("No"), 1: _("Yes")}, int(on), lambda n: turn(bool(n)))
