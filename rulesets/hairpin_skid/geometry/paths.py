"""The path that a body would take if nothing stopped it, as a few simple legs."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from math import ceil, copysign, cos, dist, radians, sin
from typing import NamedTuple

from shapely import Polygon

from hairpin.api import Outline, Point, bearing, turn_between
from hairpin_skid.geometry.shapes import (
    DOUBT,
    HAIR,
    Body,
    Box,
    Obstruction,
    TablePose,
    overlapping,
    polygon,
)

LEFT, RIGHT = 1, -1
_DEGREES_A_CHORD = 3


class Stage(StrEnum):
    DRIVE = "drive"
    PIVOT = "pivot"
    SIDEWAYS = "sideways"
    SPIN = "spin"


class Stretch(NamedTuple):
    """A part of a centre line: a straight, or an arc that bends so many degrees to the left."""

    length: float
    bend: float = 0


@dataclass(frozen=True, slots=True)
class Template:
    """The left-handed form. The slide leaves it `notch` along, at `slide_angle` to the heading."""

    path: tuple[Stretch, ...]
    notch: float
    slide_angle: float
    width: float
    slide_length: float

    @property
    def length(self) -> float:
        return sum(stretch.length for stretch in self.path)

    @property
    def is_straight(self) -> bool:
        return not self.slide_angle and not any(stretch.bend for stretch in self.path)


class Leg(NamedTuple):
    """The centre goes `length` while the heading turns by `turn`, both evenly.

    It travels at `crab` degrees to the heading: 0 nose first, 180 in reverse, 90 sideways.
    """

    stage: Stage
    start: TablePose
    length: float
    turn: float = 0
    crab: float = 0
    on_template: bool = False

    def pose(self, share: float) -> TablePose:
        _stage, (x, y, heading), length, turn, crab, _on_template = self
        turn, distance = turn * share, length * share
        if turn:
            half = radians(turn) / 2
            distance *= sin(half) / half
        chord = radians(heading + crab + turn / 2)
        return TablePose(x + distance * cos(chord), y + distance * sin(chord), heading + turn)

    def box(self, width: float) -> Box:
        """Round a strip of this width that is laid along it."""
        _stage, (x, y, heading), length, turn, crab, _on_template = self
        half, chord, bulge = radians(turn) / 2, length, 0.0
        if turn:
            chord, bulge = length * sin(half) / half, length * (1 - cos(half)) / (2 * half)
        way = radians(heading + crab) + half
        across, up = cos(way), sin(way)
        # An arc to the left bulges to the right of its chord.
        x, y = x + (chord * across + bulge * up) / 2, y + (chord * up - bulge * across) / 2
        return Box(x, y, across, up, (chord + width * abs(sin(half))) / 2, (abs(bulge) + width) / 2)

    def sweep(self, body: Body) -> float:
        """No point of the body travels farther than this."""
        return self.length + abs(radians(self.turn)) * body.reach

    def part(self, share: float) -> "Leg":
        return Leg(
            self.stage,
            self.start,
            self.length * share,
            self.turn * share,
            self.crab,
            self.on_template,
        )

    def poses(self) -> list[TablePose]:
        count = max(ceil(abs(self.turn) / _DEGREES_A_CHORD), 1)
        return [self.pose(index / count) for index in range(count + 1)]


def strip(legs: Sequence[Leg], width: float) -> Outline:
    """The outline of a template that lies along some legs, which must all be at one `crab`."""
    left, right = [], []
    for leg in legs:
        poses = leg.poses()
        for x, y, heading in poses if leg is legs[0] else poses[1:]:
            way = radians(heading + leg.crab)
            across, up = width / 2 * sin(way), width / 2 * cos(way)
            left.append((x - across, y + up))
            right.append((x + across, y - up))
    return (*left, *reversed(right))


class MovePath(NamedTuple):
    legs: tuple[Leg, ...]
    width: float = 0

    @property
    def start(self) -> TablePose:
        return self.legs[0].start

    @property
    def end(self) -> TablePose:
        return self.legs[-1].pose(1)

    @property
    def length(self) -> float:
        return sum([leg.length for leg in self.legs])

    def covered(self, body: Body, end: TablePose, things: list[Obstruction]) -> list[Obstruction]:
        """Those that overlap the templates, or the body at the `end`."""
        if not things:
            return []
        found = overlapping(body, end, things)
        boxes = [leg.box(self.width) for leg in self.legs if leg.on_template]
        doubtful = [
            each
            for box in boxes
            for each in things
            if box.gap(each.box) < DOUBT and each not in found
        ]
        if doubtful:
            found += [
                each
                for shape in _template_shapes(self)
                for each in doubtful
                if each.shape.intersects(shape)
            ]
        return [each for each in things if each in found]

    def templates(self, trim: float = 0) -> list[Outline]:
        """The movement template as far as it exists and, if there is one, the slide template."""
        laid = [leg for leg in self.legs if leg.on_template and leg.length]
        groups = (
            [leg for leg in laid if leg.stage is stage] for stage in (Stage.DRIVE, Stage.SIDEWAYS)
        )
        return [strip(group, self.width - 2 * trim) for group in groups if group]

    def up_to(self, index: int, share: float) -> "MovePath":
        return MovePath((*self.legs[:index], self.legs[index].part(share)), self.width)

    def first(self, length: float) -> "MovePath":
        """So much of it, from its start."""
        for index, leg in enumerate(self.legs):
            if length < leg.length:
                return self.up_to(index, length / leg.length)
            length -= leg.length
        return self

    def after(self, travelled: "MovePath") -> "MovePath":
        """What is left of it beyond the part that has been travelled."""
        index = len(travelled.legs) - 1
        leg, done = self.legs[index], travelled.legs[index]
        rest = leg._replace(
            start=done.pose(1), length=leg.length - done.length, turn=leg.turn - done.turn
        )
        return MovePath((rest, *self.legs[index + 1 :]), self.width)

    def poses(self) -> list[TablePose]:
        return [self.start, *(pose for leg in self.legs for pose in leg.poses()[1:])]


@lru_cache(maxsize=64)
def _template_shapes(path: MovePath) -> list[Polygon]:
    return [polygon(outline) for outline in path.templates(HAIR)]


def lay(
    body: Body,
    start: TablePose,
    template: Template,
    hand: int = LEFT,
    *,
    reverse: bool = False,
    slide: int = 0,
    slide_along: Sequence[Stretch] = (),
    flank: int = 0,
) -> MovePath:
    """The path of a **plain-move** or, with `slide`, the **slide-path**.

    `slide` is `LEFT` or `RIGHT`: from a straight, the way that the leading end turns. A part may
    have it `slide_along` another template, or leave by its `flank`, which is `LEFT` or `RIGHT`.
    """
    crab: float = 180 if reverse else 90 * flank
    lead = (body.width if flank else body.length) / 2
    legs = [Leg(Stage.DRIVE, start, lead, 0, crab)]
    left = template.notch if slide else template.length  # **past-the-notch**
    for length, bend in template.path:
        share = min(left / length, 1)
        if share > 0:
            legs.append(
                Leg(Stage.DRIVE, legs[-1].pose(1), length * share, bend * hand * share, crab, True)
            )
        left -= length
    join = legs[-1].pose(1)
    if not slide:
        return MovePath((*legs, Leg(Stage.DRIVE, join, lead, 0, crab)), template.width)
    # **slide-position**: side-on, by the smaller of the two turns that would make it so.
    away = turn_between(0, template.slide_angle * hand)
    turn = away - copysign(90, away) if away else 90 * slide
    legs.append(Leg(Stage.PIVOT, join, 0, turn))
    crab += away - turn
    for length, bend in slide_along or [Stretch(template.slide_length)]:
        legs.append(Leg(Stage.SIDEWAYS, legs[-1].pose(1), length, bend, crab, True))
    beyond = Leg(Stage.SIDEWAYS, legs[-1].pose(1), body.width / 2, 0, crab)
    return MovePath((*legs, beyond), template.width)


def spin(start: TablePose, turn: float, about: Point | None = None) -> MovePath:
    """About its own centre, unless another is given."""
    if about is None:
        return MovePath((Leg(Stage.SPIN, start, 0, turn),))
    crab = bearing(about, start[:2]) + copysign(90, turn) - start.heading
    length = dist(about, start[:2]) * abs(radians(turn))
    return MovePath((Leg(Stage.SPIN, start, length, turn, crab),))


def arc(radius: float, bend: float) -> Stretch:
    return Stretch(radius * abs(radians(bend)), bend)
