"""What is wrong with a table that is being drawn, and where."""

from collections.abc import Iterator, Sequence

import shapely

from hairpin.api import Point, Problem, Rect
from hairpin_skid.content.layouts import GROUND_HAZARDS, SENTRY
from hairpin_skid.editors.outlines import pose_of
from hairpin_skid.editors.table_draft import TableDraft
from hairpin_skid.geometry.gates import posts
from hairpin_skid.geometry.shapes import Body, Obstruction, TablePose, overlapping, parked, polygon
from hairpin_skid.view.table import spot
from hairpin_skid.words import _

CAR = Body(60, 30)
"""A starting place must have room for this. A game with larger vehicles may leave it out."""


def obstacles(table: TableDraft) -> list[Obstruction]:
    solid = (piece for piece in table.terrain if piece.kind not in GROUND_HAZARDS)
    return [piece.obstruction("") for piece in solid if piece.is_simple]


def _close_to(
    shapes: Sequence[shapely.Geometry], things: list[Obstruction]
) -> list[list[Obstruction]]:
    """For each shape, the things whose bounds meet its own."""
    close: list[list[Obstruction]] = [[] for _shape in shapes]
    if shapes:
        pairs = shapely.STRtree([thing.shape for thing in things]).query(list(shapes))
        for shape, thing in pairs.T.tolist():
            close[shape].append(things[thing])
    return close


def blocked_places(table: TableDraft, body: Body, terrain: list[Obstruction]) -> dict[int, str]:
    """Those that a game would leave out, each with a sentence that lacks its `number`."""
    blocked, taken = {}, set[Obstruction]()
    places = [parked(str(index), body, pose) for index, pose in enumerate(table.grid)]
    shapes = [place.shape for place in places]
    obstacles_by, places_by = _close_to(shapes, terrain), _close_to(shapes, places)
    for index, pose in enumerate(table.grid):
        if not all(map(table.holds, places[index].outline)):
            blocked[index] = _("starting place {number} is off the table")
        elif overlapping(body, pose, obstacles_by[index]):
            blocked[index] = _("starting place {number} is blocked by terrain")
        elif overlapping(body, pose, taken.intersection(places_by[index])):
            blocked[index] = _("starting place {number} overlaps another")
        else:
            taken.add(places[index])
    return blocked


def turrets(table: TableDraft) -> list[Obstruction]:
    return [parked("", SENTRY, TablePose(*at, 0)) for at in table.turrets]


def _turret_fault(table: TableDraft, terrain: list[Obstruction], index: int) -> str:
    pose = TablePose(*table.turrets[index], 0)
    if not all(map(table.holds, SENTRY.corners(pose))):
        return _("turret {number} is off the table")
    if overlapping(SENTRY, pose, terrain):
        return _("turret {number} is inside terrain")
    if overlapping(SENTRY, pose, [parked("", CAR, place) for place in table.grid]):
        return _("turret {number} is on a starting place")
    if overlapping(SENTRY, pose, turrets(table)[:index]):
        return _("turret {number} overlaps another")
    return ""


def _haunt_fault(table: TableDraft, terrain: list[Obstruction], index: int) -> str:
    at = table.haunts[index]
    if not table.holds(at):
        return _("haunt {number} is off the table")
    is_inside = overlapping(Body(2, 2), TablePose(*at, 0), terrain)
    return _("haunt {number} is inside terrain") if is_inside else ""


def problems(
    table: TableDraft, terrain: list[Obstruction], blocked: dict[int, str]
) -> Iterator[Problem]:
    def problem(sentence: str, index: int, at: Point) -> Problem:
        return Problem(sentence.format(number=index + 1), spot(at))

    if len(table.grid) < 2:
        yield Problem(_("put down at least two starting places"), spot(table.middle))
    if table.is_race and len(table.gates) < 2:
        yield Problem(_("a race needs a gate and a finish"), spot(table.middle))
    for index, sentence in blocked.items():
        yield problem(sentence, index, table.grid[index][:2])
    for spots, fault_of in ((table.turrets, _turret_fault), (table.haunts, _haunt_fault)):
        for index, at in enumerate(spots):
            if sentence := fault_of(table, terrain, index):
                yield problem(sentence, index, at)
    walls = [each for each in terrain if not each.destructible]
    lines = [shapely.LineString(posts(gate)) for gate in table.gates]
    for index, (gate, close) in enumerate(zip(table.gates, _close_to(lines, walls), strict=True)):
        if not table.holds(gate[:2]):
            yield problem(_("gate {number} is off the table"), index, gate[:2])
        elif close and shapely.union_all([each.shape for each in close]).covers(lines[index]):
            yield problem(_("gate {number} is blocked by terrain"), index, gate[:2])
    surface = polygon(Rect(0, 0, *table.size).corners)
    for index, piece in enumerate(table.terrain):
        if not piece.is_simple:
            sentence = _("the outline of piece {number} crosses itself")
        elif not (table.holds(piece.outline[0]) or surface.intersects(polygon(piece.outline))):
            sentence = _("piece {number} is off the table")
        else:
            continue
        yield problem(sentence, index, pose_of(piece.outline)[:2])
