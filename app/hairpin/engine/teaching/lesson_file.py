"""The lesson format: a position, its answers, and a caption for each step."""

from dataclasses import replace
from typing import Annotated, Any, Self, TypeAlias

from pydantic import Field, StrictInt, StrictStr, StringConstraints, model_validator

from hairpin.api import Model, Name
from hairpin.engine.content.options import options_from
from hairpin.engine.errors import HairpinError, brief
from hairpin.engine.files.captions import MAX_CAPTION
from hairpin.engine.files.documents import Document, to_readable_json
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

_Id = StrictStr | StrictInt


class RefereeEdit(Model):
    control: str
    value: _Id | tuple[_Id, ...]


class Total(Model):
    """What a throw came to, in place of its faces."""

    total: StrictInt


Given: TypeAlias = _Id | tuple[_Id, ...] | RefereeEdit | Total
_Answers = Annotated[tuple[Given, ...], Field(max_length=MAX_ANSWERS)]


class LessonStep(Model):
    """The caption stands while the `answers` are given. `piece` is the one to spotlight."""

    caption: Annotated[str, StringConstraints(min_length=1, max_length=MAX_CAPTION)]
    piece: str = ""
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
        body = self.model_dump(mode="json", exclude_defaults=True)
        return (to_readable_json({"format": FORMAT, "kind": KIND, **body}) + "\n").encode()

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
