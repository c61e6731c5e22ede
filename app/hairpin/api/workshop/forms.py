"""A form as plain data. A field's `set` makes the change, or raises `ValueError` to say why not."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from hairpin.api.pictures.cues import Tone


@dataclass(frozen=True, slots=True)
class Number:
    """With no `decimals`, `set` is given an `int`."""

    id: str
    title: str
    value: float
    low: float
    high: float
    set: Callable[[Any], None]
    decimals: int = 0
    unit: str = ""


@dataclass(frozen=True, slots=True)
class Selection:
    """`options` gives each value's name. `set` may return the id of a handle to select.

    With a `value` that is none of them it shows its title, and serves as a menu. `headings` has
    the heading that comes before an option, and `tips` what pointing at one says.
    """

    id: str
    title: str
    value: Any
    options: Mapping[Any, str]
    set: Callable[[Any], object]
    headings: Mapping[Any, str] = field(default_factory=dict)
    tips: Mapping[Any, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Writing:
    id: str
    title: str
    value: str
    set: Callable[[str], None]
    longest: int = 80


@dataclass(frozen=True, slots=True)
class Button:
    """One that is a tab says whether it is the `chosen` one."""

    id: str
    title: str
    run: Callable[[], object]
    chosen: bool | None = None


@dataclass(frozen=True, slots=True)
class Remark:
    """A paragraph or, with `heading`, the title of what follows. An `aside` is fainter."""

    id: str
    title: str
    tone: Tone = Tone.PLAIN
    heading: bool = False
    aside: bool = False


@dataclass(frozen=True, slots=True)
class Row:
    """Fields side by side after a title, which may be empty. Their own titles are not shown."""

    id: str
    title: str
    fields: tuple[Number | Selection | Writing | Button | Remark, ...]


FormField: TypeAlias = Number | Selection | Writing | Button | Remark | Row
