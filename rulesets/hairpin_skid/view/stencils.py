"""A template as a thing in itself, at full size, with its name, its notch and its gears."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import dist

from hairpin.api import Disc, Figure, Label, Line, Outline, Point, Shape, bearing
from hairpin_skid import names
from hairpin_skid.content.templates import FORBIDDEN, HAZARDOUS, LENGTHS, PERMITTED, TRIVIAL
from hairpin_skid.geometry.paths import LEFT, Leg, Stage, Template, strip
from hairpin_skid.geometry.shapes import TablePose
from hairpin_skid.view import art, table
from hairpin_skid.words import _

CUT = 0.15
"""The width of a line to cut along."""
_FILLS = {TRIVIAL: "#bfe8cd", PERMITTED: art.WHITE, HAZARDOUS: "#ffcf73"}
_CHIP, _NAME, _BY_THE_NOTCH = 10, 20, 6
"""The lengths of centre line that a gear, the name and each side of the notch would like."""


@dataclass(frozen=True)
class Stencil:
    """It lies with its two ends level, which takes the least paper."""

    template: Template
    hand: int = LEFT

    @cached_property
    def outline(self) -> Outline:
        return table.outline(strip(self._legs, self.template.width))

    @property
    def notch(self) -> Point:
        return self._spot(self.template.notch)

    def along(self, point: Point) -> float:
        """How far along the centre line its nearest whole millimetre to a point is."""
        marks = range(1, int(min(max(self.template.length, 1), LENGTHS[1])) + 1)
        return min(marks, key=lambda mark: dist(self._spot(mark), point))

    def figures(self, name: str, gears: str, fill: str | None = None) -> tuple[Figure, ...]:
        start, size = self._pose(0), min(self.template.width / 20, self.template.length / 20, 1)
        arrow = (
            start.point(0.8 * size, 2.5 * size),
            start.point(3.2 * size),
            start.point(0.8 * size, -2.5 * size),
        )
        return (
            Shape(self.outline, fill, art.INK, CUT),
            Shape(table.outline(arrow), art.INK),
            *self._notch_marks(),
            *self._lettering(name, gears),
        )

    @cached_property
    def _legs(self) -> list[Leg]:
        def laid(start: TablePose) -> list[Leg]:
            legs: list[Leg] = []
            for length, bend in self.template.path:
                legs.append(
                    Leg(Stage.DRIVE, legs[-1].pose(1) if legs else start, length, bend * self.hand)
                )
            return legs

        return laid(TablePose(0, 0, -bearing((0, 0), laid(TablePose(0, 0, 0))[-1].pose(1)[:2])))

    def _pose(self, along: float) -> TablePose:
        for leg in self._legs:
            if along <= leg.length:
                return leg.pose(along / leg.length)
            along -= leg.length
        return self._legs[-1].pose(1)

    def _spot(self, along: float) -> Point:
        return table.spot(self._pose(along)[:2])

    def _notch_marks(self) -> Iterator[Figure]:
        """The slide template's near end goes on the line, and it points with the arrow."""
        way = self._pose(self.template.notch).turned(self.template.slide_angle * self.hand)
        half = self.template.width / 2
        yield Line(table.outline((way.point(0, half), way.point(0, -half))), art.RED, 0.4)
        head = way.point(half / 2), way.point(0, half / 3), way.point(0, -half / 3)
        yield Shape(table.outline(head), art.RED)

    def _lettering(self, name: str, gears: str) -> Iterator[Figure]:
        """The gears have the longer side of the notch, and share it if the other is too short."""
        template = self.template
        notch = min(template.notch, template.length)
        sides = [(4.0, notch - _BY_THE_NOTCH), (notch + _BY_THE_NOTCH, template.length)]
        named, (start, end) = sorted(sides, key=lambda side: side[1] - side[0])
        if named[1] - named[0] < _NAME * 0.7:
            named = start, (start := start + min(_NAME, (end - start) / 3))
        room = (
            max(min(named[1] - named[0], template.width if not template.is_straight else 30), 4) - 1
        )
        size = min(template.width / 20, 1)
        yield Label(name, self._spot(sum(named) / 2), 5 * size, art.INK, room=(room, 12.5 * size))
        marked = [(gear, letter) for gear, letter in enumerate(gears, 1) if letter != FORBIDDEN]
        pitch = max(min(_CHIP * size * 1.1, (end - start) / max(len(marked), 1)), 1)
        for index, (gear, letter) in enumerate(marked):
            at = self._spot((start + end) / 2 + (index - (len(marked) - 1) / 2) * pitch)
            yield Disc(at, pitch * 0.45, _FILLS[letter], art.INK, 0.2)
            yield Label(f"{gear}{_(names.INITIALS[letter])}", at, pitch * 0.44, art.INK, bold=True)


def slide_outline(template: Template) -> Outline:
    half = template.width / 2
    return (0, -half), (template.slide_length, -half), (template.slide_length, half), (0, half)


def slide_figures(template: Template, fill: str | None = None) -> tuple[Figure, ...]:
    length, half = template.slide_length, template.width / 2
    head = (min(half, length) / 2, 0), (0, half / 3), (0, -half / 3)
    return (
        Shape(slide_outline(template), fill, art.INK, CUT),
        Shape(head, art.RED),
        Label(_("Slide"), (length / 2, 0), 5, art.INK, room=(length * 0.7, 2 * half)),
    )
