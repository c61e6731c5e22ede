"""The team builder's picture: each vehicle in a bay, with the directions that it fires in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, sqrt

from hairpin.api import Figure, Label, Layer, Line, Piece, Plate, Point, Pose, Rect, Scene, Shape
from hairpin_skid.content.catalogue import Trait
from hairpin_skid.content.vehicles import Build, Gun
from hairpin_skid.geometry import shapes
from hairpin_skid.geometry.arcs import Reach, muzzle
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.view import art
from hairpin_skid.words import _

_BAY = Rect.centred(230, 230)
_PITCH = 240
_REACH = 36
"""Arcs are cut short, as a whole range would dwarf the vehicle."""
_PAINT = "#0072b2"
_ARC = "#50d63b32"


@dataclass(frozen=True, slots=True)
class Bay:
    """With a part that the catalogue lacks, there is no `build`."""

    name: str
    build: Build | None
    faults: tuple[str, ...]


def bill(build: Build) -> str:
    points = _("Points: {points}").format(points=build.points)
    slots = _("Slots: {used} of {all}").format(used=build.slots, all=build.type.slots)
    return f"{points} · {slots}"


def _centre(index: int, count: int) -> Point:
    row, column = divmod(index, ceil(sqrt(count)))
    return column * _PITCH, row * _PITCH


def foot(index: int, count: int) -> Point:
    """Where a note on a bay hides least."""
    x, y = _centre(index, count)
    return x, y + _PITCH / 2


def scene(bays: Sequence[Bay], heading: str) -> Scene:
    places = [_centre(index, len(bays)) for index in range(len(bays))]
    left, top, width, height = Rect.around(tuple(places), _PITCH / 2 + 5)
    size = width / 24
    title = Label(heading, (left + width / 2, top - size / 2), size, art.WHITE, bold=True)
    pieces = [Piece("heading", heading, Layer.MARKS, (title,))]
    for index, (bay, place) in enumerate(zip(bays, places, strict=True)):
        pieces.append(Piece(f"bay-{index}", bay.name, Layer.MARKS, tuple(_bay(bay)), Pose(*place)))
    return Scene(Rect(left, top - 2 * size, width, height + 2 * size), art.FLOOR, tuple(pieces))


def _bay(bay: Bay) -> Iterator[Figure]:
    yield Plate(_BAY, 8, "#dcc9a0", art.RED if bay.faults else None, 4)
    yield Label(bay.name, (0, -100), 15, art.INK, bold=True, room=(214, 22))
    if not (build := bay.build):
        return
    yield Label(bill(build), (0, -81), 12, art.INK, room=(214, 18))
    for gun in {
        (gun.edge, Trait.DROPPED in gun.weapon.traits): gun
        for gun in build.guns
        if not gun.is_handgun
    }.values():
        yield from _arcs(build, gun)
    yield art.picture(build.model, Rect.centred(*build.body), _PAINT)
    for edge in build.facings("ram"):
        across = build.body.length if edge is Edge.SIDE else build.body.width
        for pose in _muzzles(build, edge):
            yield Shape(Reach(6, across, across * 0.6).laid(pose), "#8f949c", art.INK)
    figures = (
        _("Hull: {count}").format(count=build.hull),
        _("Crew: {count}").format(count=build.crew),
        _("Handling: {count}").format(count=build.type.handling),
        _("Top gear: {count}").format(count=build.type.top_gear),
    )
    for y, line in ((83, figures[:2]), (100, figures[2:])):
        yield Label(" · ".join(line), (0, y), 12, art.INK, room=(214, 17))


def _muzzles(build: Build, edge: Edge) -> set[shapes.TablePose]:
    return {muzzle(build.body, shapes.TablePose(0, 0, 0), edge, left) for left in (True, False)}


def _arcs(build: Build, gun: Gun) -> Iterator[Figure]:
    if gun.edge is None:
        ring = build.body.at(shapes.TablePose(0, 0, 0)).buffer(_REACH + 5).exterior.coords
        yield Line(tuple((x, y) for x, y in ring), art.RED, 1.6, dash=5)
        return
    dropped = Trait.DROPPED in gun.weapon.traits
    strip = Reach(_REACH, build.body.length if gun.edge is Edge.SIDE else 22)
    for pose in _muzzles(build, gun.edge):
        if dropped:
            yield Shape(Reach(_REACH, 22, 40).laid(pose), "#60201c30", art.INK)
        else:
            yield Shape(strip.laid(pose), _ARC, art.RED)
