"""The lesson format: a position, its answers, and a caption for each step."""

from dataclasses import replace
from typing import Annotated, Any, Literal, Self, TypeAlias, get_args

from pydantic import (
    BeforeValidator,
    Field,
    StrictInt,
    StrictStr,
    StringConstraints,
    model_validator,
)

from hairpin.api import Model, Name
from hairpin.api.rules.content import plain
from hairpin.engine.content.options import options_from
from hairpin.engine.errors import HairpinError, brief
from hairpin.engine.files.captions import MAX_CAPTION
from hairpin.engine.files.documents import Document, encode_model
from hairpin.engine.files.positions import dump_position, position_in
from hairpin.engine.files.upgrades import newest_format, upgraded
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.engine.plugins import find_ruleset, revised
from hairpin.words import _

KIND = "lesson"
FORMAT = newest_format(KIND)
SUFFIX = ".lesson"
MAX_SLIDES = 500
MAX_ANSWERS = 5000
MAX_MARKS = 12

_Id = StrictStr | StrictInt


class RefereeEdit(Model):
    control: str
    value: _Id | tuple[_Id, ...]


class Total(Model):
    """What a throw came to, in place of its faces."""

    total: StrictInt


Given: TypeAlias = _Id | tuple[_Id, ...] | RefereeEdit | Total
_Answers = Annotated[tuple[Given, ...], Field(max_length=MAX_ANSWERS)]


_IN_ANY_CASE = BeforeValidator(lambda word: plain(word) if isinstance(word, str) else word)
_Length = Annotated[float, Field(ge=-1e5, le=1e5)]
Spot: TypeAlias = str | tuple[_Length, _Length] | tuple[str, _Length, _Length]
"""A piece's middle, a point of the board, or a point as seen from a piece."""
Kept: TypeAlias = Literal["marks", "ghosts", "paths"]
Dice: TypeAlias = Literal["first", "past", "next", "coming", "sides", "none"]


class Mark(Model):
    """A label points `at` a spot, a ring goes round it, and an arrow goes from it `to` another."""

    kind: Annotated[Literal["label", "ring", "arrow"], _IN_ANY_CASE]
    at: Spot
    to: Spot | None = None
    caption: Annotated[str, StringConstraints(max_length=60)] = ""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if (self.kind == "arrow") != (self.to is not None) or not (
            self.caption or self.kind != "label"
        ):
            raise ValueError(_("a label needs a “caption”, and an arrow, but nothing else, a “to”"))
        return self


class Asked(Model):
    """A question for the class, which the caption puts and the rules answer.

    It is `of` the piece that stops somewhere, the rule or event that has a chance, or a counter.
    `others` are other answers that lead to wrong places, or the options that may be allowed.
    """

    kind: Annotated[Literal["where", "allowed", "chances", "count"], _IN_ANY_CASE]
    of: str = ""
    others: Annotated[tuple[_Answers, ...], Field(max_length=4)] = ()


class LessonStep(Model):
    """The caption stands while the `answers` are given. `piece` is the one that it is about.

    The picture will `keep` what the answers before it showed, and `show` any other pieces by id.
    With a `stop`, the piece is part of the way along its coming move: a share, or at a spot.
    `dice` says which are in the tray, and `light` which counters are lit on the dashboards.
    """

    caption: Annotated[str, StringConstraints(min_length=1, max_length=MAX_CAPTION)]
    piece: str = ""
    keep: tuple[Annotated[Kept, _IN_ANY_CASE], ...] = get_args(Kept)
    show: Annotated[tuple[str, ...], Field(max_length=MAX_MARKS)] = ()
    stop: Annotated[float, Field(ge=0, le=1)] | Spot | None = None
    marks: Annotated[tuple[Mark, ...], Field(max_length=MAX_MARKS)] = ()
    dice: Annotated[Dice, _IN_ANY_CASE] | None = None
    light: Annotated[tuple[str, ...], Field(max_length=MAX_MARKS)] = ()
    ask: Asked | None = None
    answers: _Answers = ()


class LessonFile(Model):
    ruleset: str
    revision: Annotated[StrictInt, Field(ge=1)]
    title: Name
    order: int = 0
    guided: bool = False
    rules: tuple[str, ...] = ()
    seats: Annotated[int, Field(ge=1, le=99)] | tuple[Seat, ...] = 2
    options: dict[str, Any] = Field(default_factory=dict)
    position: dict[str, Any] | None = None
    changes: dict[str, Any] = Field(default_factory=dict)
    before: _Answers = ()
    steps: Annotated[tuple[LessonStep, ...], Field(min_length=1, max_length=MAX_SLIDES)]

    @classmethod
    def parse(cls, document: Document) -> "LessonFile":
        return upgraded(document).parse(cls, KIND, FORMAT)

    @model_validator(mode="after")
    def _is_short_enough(self) -> Self:
        if sum(len(step.answers) for step in self.steps) > MAX_ANSWERS:
            raise ValueError(_("it has more than {limit} answers").format(limit=MAX_ANSWERS))
        return self

    def encode(self) -> bytes:
        return encode_model(self, KIND, FORMAT)

    def setup(self) -> Setup:
        ruleset = revised(find_ruleset(self.ruleset), self.revision)
        if isinstance(self.seats, int):
            # Captions call the players by their colours.
            colours = (_("Orange"), _("Blue"), _("Pink"), _("Yellow"))
            usual = Seat.row([Driver.PERSON] * self.seats)
            named = zip(usual, colours, strict=False)
            seats = (
                *(s.model_copy(update={"name": name}) for s, name in named),
                *usual[len(colours) :],
            )
        else:
            seats = tuple(seat.driven_by(Driver.PERSON) for seat in self.seats)
        setup = Setup(ruleset, options_from(ruleset, self.options), seats)
        first = setup.first_position()
        data = _patched(self.position or dump_position(first), self.changes, "changes")
        return replace(setup, start=position_in(data, setup))


def _patched(data: Any, changes: Any, place: str) -> Any:
    """An object changes only the keys that it names; in a list, the keys are places from 0."""
    if not isinstance(changes, dict) or not isinstance(data, dict | list):
        return changes
    parts = data if isinstance(data, dict) else {str(n): part for n, part in enumerate(data)}
    changed = {key: _patched(parts.get(key), v, f"{place}.{key}") for key, v in changes.items()}
    if isinstance(data, dict):
        return parts | changed
    if stray := [key for key in changed if key not in parts]:
        raise HairpinError(_("“{key}” is not a known key").format(key=brief(f"{place}.{stray[0]}")))
    return list((parts | changed).values())
