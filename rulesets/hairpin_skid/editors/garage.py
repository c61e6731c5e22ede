"""The team builder's picture: each vehicle in a bay, with the directions that it fires in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, sqrt

from hairpin.api import Figure, Label, Layer, Line, Piece, Plate, Point, Pose, Rect, Scene, Shape
from hairpin_skid.content.catalogue import Trait
from hairpin_skid.content.vehicles import Build, Gun
from hairpin_skid.geometry.arcs import Reach, muzzle
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.shapes import Body, TablePose
from hairpin_skid.view import art
from hairpin_skid.words import _

_BAY = Rect.centred(230, 230)
_FLOOR = Rect.centred(220, 142)
_PITCH = 244
_REACH = 36
"""Arcs are cut short, as a whole range would dwarf the vehicle."""
_PAINT = "#0072b2"
_ARC = "#50d63b32"
_WARNING = "#b3261e"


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


def sentence(fault: str) -> str:
    return _("Not legal: {cause}.").format(cause=fault)


def _centre(index: int, count: int) -> Point:
    row, column = divmod(index, ceil(sqrt(count)))
    return column * _PITCH, row * _PITCH


def foot(index: int, count: int) -> Point:
    """Where a note on a bay hides least."""
    x, y = _centre(index, count)
    return x, y + _PITCH / 2


def bay_at(point: Point, count: int) -> int | None:
    bays = (Rect.centred(_PITCH, _PITCH, _centre(index, count)) for index in range(count))
    return next((index for index, bay in enumerate(bays) if bay.holds(point)), None)


def scene(bays: Sequence[Bay], heading: str, shown: int | None) -> Scene:
    places = [_centre(index, len(bays)) for index in range(len(bays))]
    left, top, width, height = Rect.around(tuple(places), _PITCH / 2 + 5)
    size = width / 24
    title = Label(heading, (left + width / 2, top - size), size, art.WHITE, bold=True)
    pieces = [Piece("heading", heading, Layer.MARKS, (title,))]
    for index, (bay, place) in enumerate(zip(bays, places, strict=True)):
        lit = [Plate(Rect.centred(239, 239), 12, art.LIGHT)] if index == shown else []
        figures = (*lit, *_bay(bay, 12 if len(bays) <= 4 else 15.5))
        pieces.append(Piece(f"bay-{index}", bay.name, Layer.MARKS, figures, Pose(*place)))
        if bay.build:
            pieces.append(_vehicle(f"vehicle-{index}", bay.build, place))
    return Scene(Rect(left, top - 2 * size, width, height + 2 * size), art.FLOOR, tuple(pieces))


def _bay(bay: Bay, size: float) -> Iterator[Figure]:
    """The `size` of its text makes up for the scale of a full garage."""
    yield Plate(_BAY, 8, "#dcc9a0", art.RED if bay.faults else art.FLOOR, 3)
    yield Label(bay.name, (0, -100), size + 3, art.INK, bold=True, room=(214, 25))
    if not (build := bay.build):
        return
    yield Label(bill(build), (0, -81), size, art.INK, room=(220, 21))
    figures = (
        _("Hull: {count}").format(count=build.hull),
        _("Crew: {count}").format(count=build.crew),
        _("Handling: {count}").format(count=build.type.handling),
        _("Top gear: {count}").format(count=build.type.top_gear),
    )
    for y, line in ((83, figures[:2]), (101, figures[2:])):
        yield Label(" · ".join(line), (0, y), size, art.INK, room=(220, 21))
    if bay.faults:
        at = 3 * size - 109, -61
        yield Plate(Rect.centred(6 * size, size + 4, at), 4, _WARNING)
        yield Label(_("Not legal"), at, size - 1, art.WHITE, bold=True, room=(6 * size, size + 5))


def _vehicle(name: str, build: Build, place: Point) -> Piece:
    """With its arcs, and shrunk if they would not fit in the bay."""
    length, width = build.whole
    cab = TablePose((length - build.body.length) / 2, 0, 0)
    bodies = build.rig.bodies(cab, 0) if build.rig else ((build.body, cab),)
    guns = {
        (g.edge, g.on_trailer, Trait.DROPPED in g.weapon.traits): g
        for g in build.guns
        if not g.is_handgun
    }
    figures = [
        arc for gun in guns.values() for arc in _arcs(*bodies[-1 if gun.on_trailer else 0], gun)
    ]
    figures += build.miniatures(Rect.centred(length, width), _PAINT)
    for edge in {each.edge for each in build.fittings if each.edge}:
        body, at = bodies[-1 if edge is Edge.REAR else 0]
        across = body.length if edge is Edge.SIDE else body.width
        for pose in _muzzles(body, at, edge):
            figures.append(Shape(Reach(6, across, across * 0.6).laid(pose), "#8f949c", art.INK))
    margin = 2 * (_REACH + 6)
    scale = min(1, _FLOOR.width / (length + margin), _FLOOR.height / (width + margin))
    return Piece(
        name, _(build.type.name), Layer.VEHICLES, tuple(figures), Pose(*place, scale=scale)
    )


def _muzzles(body: Body, at: TablePose, edge: Edge) -> set[TablePose]:
    return {muzzle(body, at, edge, left) for left in (True, False)}


def _arcs(body: Body, at: TablePose, gun: Gun) -> Iterator[Figure]:
    if gun.edge is None:
        ring = body.at(at).buffer(_REACH + 5).exterior.coords
        yield Line(tuple((x, y) for x, y in ring), art.RED, 1.6, dash=5)
        return
    dropped = Trait.DROPPED in gun.weapon.traits
    strip = Reach(_REACH, body.length if gun.edge is Edge.SIDE else 22)
    for pose in _muzzles(body, at, gun.edge):
        if dropped:
            yield Shape(Reach(_REACH, 22, 40).laid(pose), "#60201c30", art.INK)
        else:
            yield Shape(strip.laid(pose), _ARC, art.RED)
