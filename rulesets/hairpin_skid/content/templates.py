"""The data file of a template set: the nine shapes, and the gears that permit each."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, StringConstraints, model_validator

from hairpin.api import Content, Keyword, Model
from hairpin_skid.geometry.paths import Stretch, Template, arc
from hairpin_skid.words import _

TOP_GEAR = 6
TRIVIAL, PERMITTED, HAZARDOUS, FORBIDDEN = "TPH-"
LENGTHS = (1, 1000)
WIDTHS = (5, 60)
MOST_PARTS = 8

_Length = Annotated[float, Field(ge=LENGTHS[0], le=LENGTHS[1])]


class TemplateId(Keyword):
    SHORT = "short"
    MEDIUM = "medium"
    LONG = "long"
    GENTLE = "gentle"
    TURN = "turn"
    HARD = "hard"
    HAIRPIN = "hairpin"
    VEER = "veer"
    SWERVE = "swerve"


class Part(Model):
    """A `straight` of some length, or an arc of some `radius` that turns so many `degrees` left."""

    straight: _Length | None = None
    radius: _Length | None = None
    degrees: Annotated[float, Field(ge=-180, le=180)] = 0

    @property
    def stretch(self) -> Stretch:
        return arc(self.radius, self.degrees) if self.radius else Stretch(self.straight or 0)

    @model_validator(mode="after")
    def _is_one_or_the_other(self) -> Self:
        if bool(self.straight) == bool(self.radius) or bool(self.radius) != (
            abs(self.degrees) >= 1
        ):
            raise ValueError(_("a part has either “straight”, or both “radius” and “degrees”"))
        return self


class Notch(Model):
    at: _Length
    angle: Annotated[float, Field(ge=-90, le=90)]


class TemplateShape(Model):
    """`gears` has a letter for each gear: trivial, permitted, hazardous, or "-" for forbidden."""

    path: Annotated[tuple[Part, ...], Field(min_length=1, max_length=MOST_PARTS)]
    notch: Notch
    gears: Annotated[str, StringConstraints(pattern=r"^[TPHtph-]{6}$", to_upper=True)]


class TemplateSet(Content):
    KIND = "templates"

    width: Annotated[float, Field(ge=WIDTHS[0], le=WIDTHS[1])]
    slide_length: _Length
    templates: dict[TemplateId, TemplateShape]

    def template(self, name: TemplateId) -> Template:
        shape = self.templates[name]
        path = tuple(part.stretch for part in shape.path)
        return Template(path, shape.notch.at, shape.notch.angle, self.width, self.slide_length)

    def summary(self) -> str:
        return _("nine templates and a gear table")

    def misfits(self) -> Iterator[tuple[TemplateId | None, str]]:
        """What makes the set unfit for play, each with the template at fault, if it is one."""
        for name in TemplateId:
            shape = self.templates.get(name)
            if shape is None:
                yield name, _("the template “{name}” is missing").format(name=name)
            elif shape.notch.at > self.template(name).length:
                yield name, _("the notch of “{name}” is beyond its end").format(name=name)
            elif any(part.radius and part.radius <= self.width / 2 for part in shape.path):
                yield name, _("“{name}” bends too tightly for its width").format(name=name)
        for gear in range(TOP_GEAR):
            if all(shape.gears[gear] == FORBIDDEN for shape in self.templates.values()):
                yield None, _("no template is permitted in gear {gear}").format(gear=gear + 1)

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        for _name, fault in self.misfits():
            raise ValueError(fault)
        return self
