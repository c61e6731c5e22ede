"""A table that is being drawn, in the game's own art, with the handles that change it."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache, partial

from hairpin.api import Handle, Label, Layer, Line, Outline, Piece, Point, Pose, Rect, Scene, Shape
from hairpin_skid.content.layouts import GROUND_HAZARDS
from hairpin_skid.content.templates import TemplateId, TemplateSet
from hairpin_skid.editors import outlines
from hairpin_skid.editors.table_draft import (
    GATES,
    GRID,
    HAUNTS,
    SPOTS,
    TERRAIN,
    TURRETS,
    TableDraft,
    Thing,
)
from hairpin_skid.editors.table_form import corner_title
from hairpin_skid.editors.table_problems import CAR
from hairpin_skid.geometry.gates import GATE_WIDTH
from hairpin_skid.geometry.shapes import TablePose
from hairpin_skid.view import art, ground
from hairpin_skid.view import table as onto
from hairpin_skid.words import _

_OUTLINES = {
    GATES: Rect.centred(36, GATE_WIDTH + 28).corners,
    GRID: Rect.centred(*CAR).corners,
    TURRETS: Rect.centred(40, 40).corners,
    HAUNTS: ground.GRAVES,
}
_THINNEST = 32
_CLEAR = 36
"""How far outside a piece its resizing handle is, so as not to hide a corner."""
_HALF_ARROW = ((8, -5), (8, -15), (26, 0), (8, 15), (8, 5))
_DOUBLE_ARROW = (*_HALF_ARROW, *((-x, -y) for x, y in _HALF_ARROW))
_ROOM_FOR_CORNERS = 60
"""A narrower piece would vanish under its corners' handles, so they wait to be asked for."""


def scene(
    table: TableDraft, blocked: Collection[int], selected: str, zombies: Iterable[Point]
) -> Scene:
    surface = Rect(0, -table.size[1], *table.size)
    pieces = [_piece(table, thing, blocked) for thing in _bottom_up(table)]
    pieces += [ground.loot_piece("zombie", at) for at in zombies]
    reach = TemplateSet.shipped("ours").template(TemplateId.MEDIUM).length
    for number, at in enumerate(table.turrets):
        pieces.append(ground.sentry_ring(f"ring-{number}", Pose(*onto.spot(at)), art.RED, reach))
    if (thing := table.things.get(selected.partition("/")[0])) and thing.key == TERRAIN:
        arrow = Shape(_DOUBLE_ARROW, art.WHITE, art.INK, 2)
        pieces.append(Piece("art-size", "", Layer.SKY, (arrow,), _grip(table, thing)))
    course = onto.outline(pose[:2] for pose in (*table.grid[:1], *table.gates))
    way = Piece("course", "", Layer.MARKS, (Line(course, "#90ffffff", 3, dash=12),))
    # What a smaller table has left outside must stay within reach.
    poses = (*table.gates, *table.grid, *(outlines.pose_of(each.outline) for each in table.terrain))
    spots = (*(pose[:2] for pose in poses), *table.turrets, *table.haunts)
    strays = onto.outline(at for at in spots if not table.holds(at))
    bounds = Rect.around((*surface.corners, *strays), onto.RIM)
    if table.is_race:
        pieces.insert(0, way)
    return Scene(bounds, art.FLOOR, (ground.table_piece(surface), *pieces))


def handles(table: TableDraft, selected: str) -> Iterator[Handle]:
    name, _slash, part = selected.partition("/")
    for thing in _bottom_up(table):
        if thing.key == TERRAIN:
            pose, outline = _grasp(table.outline(thing))
        else:
            pose, outline = onto.pose(table.pose(thing)), _OUTLINES[thing.key]
        own_name = thing.id
        yield Handle(
            own_name,
            table.titles[own_name],
            pose,
            partial(_move, table, thing),
            partial(table.remove, thing),
            turns=thing.key not in SPOTS,
            outline=outline,
        )
        if own_name == name and thing.key == TERRAIN:
            yield from _shaping(table, thing, reshaping=part.isdigit())


@lru_cache(maxsize=1024)
def _grasp(outline: Outline) -> tuple[Pose, Outline]:
    """A piece's handle. A fence is a few pixels thick, so a thin piece has a box round it."""
    own = onto.outline(outlines.own(outline))
    box = Rect.around(own)
    if min(box[2:]) < _THINNEST:
        own = Rect.centred(
            max(box.width, _THINNEST), max(box.height, _THINNEST), box.centre
        ).corners
    return onto.pose(outlines.pose_of(outline)), own


def _bottom_up(table: TableDraft) -> list[Thing]:
    grounds, obstacles, markers = list[Thing](), list[Thing](), list[Thing]()
    for thing in table.things.values():
        if thing.key == HAUNTS:
            grounds.append(thing)
        elif thing.key != TERRAIN:
            markers.append(thing)
        elif table.terrain[thing.number].kind in GROUND_HAZARDS:
            grounds.append(thing)
        else:
            obstacles.append(thing)
    return grounds + obstacles + markers


@lru_cache(maxsize=256)
def _starting_place(name: str, number: int, pose: TablePose, blocked: bool) -> Piece:
    half = CAR.width / 2
    nose = ((-30, -half), (18, -half), (30, 0), (18, half), (-30, half))
    fill, ink = (art.RED, art.WHITE) if blocked else (art.WHITE, art.INK)
    figures = Shape(nose, fill, art.INK), Label(str(number), (-3, 0), 24, ink, True)
    return Piece(name, "", Layer.TOKENS, figures, onto.pose(pose))


def _piece(table: TableDraft, thing: Thing, blocked: Collection[int]) -> Piece:
    name = f"art-{thing.id}"
    if thing.key == GATES:
        return ground.gate_piece(thing.number, table.pose(thing), len(table.gates), Layer.TOKENS)
    if thing.key == GRID:
        return _starting_place(name, thing.number + 1, table.pose(thing), thing.number in blocked)
    if thing.key == TURRETS:
        return ground.sentry_piece(name, "", onto.pose(table.pose(thing)), art.RED)
    if thing.key == HAUNTS:
        return ground.haunt_piece(name, table.haunts[thing.number], Layer.MARKS)
    piece = table.terrain[thing.number]
    if piece.is_simple:
        return ground.terrain_piece(name, piece, Layer.MARKS)
    return Piece(name, "", Layer.MARKS, (Shape(onto.outline(piece.outline), art.RED, art.INK),))


def _move(table: TableDraft, thing: Thing, to: Pose) -> None:
    table.move(thing, TablePose(to.x, -to.y, -to.angle))


def _grip(table: TableDraft, thing: Thing) -> Pose:
    """Where the resizing handle is: off the front right corner, pointing away."""
    front, right = Rect.around(outlines.own(table.outline(thing)), _CLEAR).corners[1]
    return onto.pose(table.pose(thing).moved(front, right).turned(-45))


def _shaping(table: TableDraft, thing: Thing, *, reshaping: bool) -> Iterator[Handle]:
    outline, pose = table.outline(thing), table.pose(thing)
    box = Rect.around(outlines.own(outline))
    rear, left = box.corners[3]

    def resize(to: Pose) -> None:
        ahead, aside = pose.sees(onto.spot(to[:2]))
        table.resize(thing, round(ahead - _CLEAR - rear), round(left - aside - _CLEAR))

    def move_corner(corner: int, to: Pose) -> None:
        table.move_corner(thing, corner, onto.spot(to[:2]))

    yield Handle(
        f"{thing.id}/size",
        _("Size"),
        _grip(table, thing),
        resize,
        outline=Rect.centred(56, 34).corners,
    )
    if reshaping or min(box[2:]) >= _ROOM_FOR_CORNERS:
        for corner, at in enumerate(outline):
            yield Handle(
                thing.corner_id(corner),
                corner_title(corner),
                Pose(*onto.spot(at)),
                partial(move_corner, corner),
                partial(table.remove_corner, thing, corner),
            )
