"""A table that is being drawn, in the game's own art, with the handles that change it."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from hairpin.api import Figure, Handle, Label, Layer, Line, Outline, Piece, Pose, Rect, Scene, Shape
from hairpin_skid.content.layouts import GROUND_HAZARDS
from hairpin_skid.editors import outlines
from hairpin_skid.editors.table_draft import GATES, GRID, TERRAIN, TableDraft, Thing
from hairpin_skid.editors.table_form import corner_title
from hairpin_skid.editors.table_problems import CAR
from hairpin_skid.geometry.gates import GATE_WIDTH
from hairpin_skid.geometry.shapes import TablePose
from hairpin_skid.view import art, ground
from hairpin_skid.view import table as onto
from hairpin_skid.words import _

_OUTLINES = {GATES: Rect.centred(36, GATE_WIDTH + 28).corners, GRID: Rect.centred(*CAR).corners}
_THINNEST = 32
_CLEAR = 36
"""How far outside a piece its resizing handle is, so as not to hide a corner."""
_HALF_ARROW = ((8, -5), (8, -15), (26, 0), (8, 15), (8, 5))
_DOUBLE_ARROW = (*_HALF_ARROW, *((-x, -y) for x, y in _HALF_ARROW))
_ROOM_FOR_CORNERS = 60
"""A narrower piece would vanish under its corners' handles, so they wait to be asked for."""


def scene(table: TableDraft, blocked: Collection[int], selected: str) -> Scene:
    surface = Rect(0, -table.size[1], *table.size)
    things = _bottom_up(table)
    pieces = [_piece(table, thing, blocked) for thing in things]
    if (thing := table.things.get(selected.partition("/")[0])) and thing.key == TERRAIN:
        arrow = Shape(_DOUBLE_ARROW, art.WHITE, art.INK, 2)
        pieces.append(Piece("art-size", "", Layer.SKY, (arrow,), _grip(table, thing)))
    course = onto.outline(pose[:2] for pose in (*table.grid[:1], *table.gates))
    way = Piece("course", "", Layer.MARKS, (Line(course, "#90ffffff", 3, dash=12),))
    # What a smaller table has left outside must stay within reach.
    strays = onto.outline(table.pose(thing)[:2] for thing in things)
    bounds = Rect.around((*surface.corners, *strays), onto.RIM)
    if table.is_race:
        pieces.insert(0, way)
    return Scene(bounds, art.FLOOR, (ground.table_piece(surface), *pieces))


def handles(table: TableDraft, selected: str) -> Iterator[Handle]:
    name, _slash, part = selected.partition("/")
    for thing in _bottom_up(table):
        outline = _OUTLINES.get(thing.key) or _graspable(table.outline(thing))
        yield Handle(
            thing.id,
            table.title(thing),
            onto.pose(table.pose(thing)),
            partial(_move, table, thing),
            partial(table.remove, thing),
            turns=True,
            outline=outline,
        )
        if thing.id == name and thing.key == TERRAIN:
            yield from _shaping(table, thing, reshaping=part.isdigit())


def _graspable(outline: Outline) -> Outline:
    """A fence is a few pixels thick, so a thin piece is picked by a box round it."""
    own = onto.outline(outlines.own(outline))
    box = Rect.around(own)
    if min(box[2:]) >= _THINNEST:
        return own
    return Rect.centred(max(box.width, _THINNEST), max(box.height, _THINNEST), box.centre).corners


def _bottom_up(table: TableDraft) -> list[Thing]:
    def height(thing: Thing) -> int:
        return table.terrain[thing.number].kind not in GROUND_HAZARDS if thing.key == TERRAIN else 2

    return sorted(table.things.values(), key=height)


def _piece(table: TableDraft, thing: Thing, blocked: Collection[int]) -> Piece:
    name = f"art-{thing.id}"
    if thing.key == GATES:
        gate = ground.gate_piece(thing.number, table.pose(thing), len(table.gates))
        return replace(gate, layer=Layer.TOKENS)
    figures: tuple[Figure, ...]
    if thing.key == GRID:
        half = CAR.width / 2
        nose = ((-30, -half), (18, -half), (30, 0), (18, half), (-30, half))
        fill, ink = (art.RED, art.WHITE) if thing.number in blocked else (art.WHITE, art.INK)
        figures = Shape(nose, fill, art.INK), Label(str(thing.number + 1), (-3, 0), 24, ink, True)
        return Piece(name, "", Layer.TOKENS, figures, onto.pose(table.pose(thing)))
    piece = table.terrain[thing.number]
    if piece.is_simple:
        return replace(ground.terrain_piece(name, piece), layer=Layer.MARKS)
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
