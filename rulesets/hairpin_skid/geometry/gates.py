"""Whether a move passes a gate. A gate is a pose: its middle, and the way through it."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from shapely import LineString

from hairpin.api import Point
from hairpin_skid.geometry.paths import MovePath
from hairpin_skid.geometry.shapes import DOUBT, Body, TablePose

GATE_WIDTH = 182


def posts(gate: TablePose) -> tuple[Point, Point]:
    return gate.point(0, GATE_WIDTH / 2), gate.point(0, -GATE_WIDTH / 2)


def passed(body: Body, path: MovePath, gates: Sequence[TablePose]) -> int:
    """How many gates are passed, in order: by the centre, or at the end by any of the body."""
    reach = path.length + body.reach + GATE_WIDTH / 2
    if not gates or dist(path.start[:2], gates[0][:2]) > reach:
        return 0
    line = Body(0, GATE_WIDTH).box(gates[0])
    boxes = [body.box(path.end), *(leg.box(0) for leg in path.legs)]
    if min(map(line.gap, boxes)) > DOUBT:
        return 0
    points = [pose[:2] for pose in path.poses()]
    for count, gate in enumerate(gates):
        crossing = next(
            (i for i, step in enumerate(pairwise(points)) if leads_through(*step, gate)), None
        )
        if crossing is not None:
            points = points[crossing:]
        elif not (gate.sees(points[0])[0] < 0 and _straddles(body, path.end, gate)):
            return count
    return len(gates)


def goes_by(path: MovePath, gate: TablePose) -> bool:
    """Whether the centre crosses the gate's line, either way, between its posts or close by."""
    if dist(path.start[:2], gate[:2]) > path.length + GATE_WIDTH:
        return False
    points = [pose[:2] for pose in path.poses()]
    return any(
        leads_through(start, end, gate, 2 * GATE_WIDTH)
        for way in (points, points[::-1])
        for start, end in pairwise(way)
    )


def leads_through(start: Point, end: Point, gate: TablePose, width: float = GATE_WIDTH) -> bool:
    before, after = gate.sees(start), gate.sees(end)
    if not before[0] < 0 <= after[0]:
        return False
    share = -before[0] / (after[0] - before[0])
    return abs(before[1] + (after[1] - before[1]) * share) <= width / 2


def _straddles(body: Body, pose: TablePose, gate: TablePose) -> bool:
    return abs(gate.sees(pose[:2])[0]) <= body.reach and body.at(pose).intersects(
        LineString(posts(gate))
    )
