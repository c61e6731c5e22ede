"""What a weapon can reach, and what lies between it and its target."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import copysign, hypot

import shapely
from shapely import LineString, Polygon

from hairpin.api import Outline, Point, bearing
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.shapes import DOUBT, HAIR, Body, Obstruction, TablePose, near, polygon


@dataclass(frozen=True, slots=True)
class Reach:
    """A strip of the template's width, or a burst that widens from that to `spread`."""

    length: float
    width: float
    spread: float = 0

    def laid(self, muzzle: TablePose) -> Outline:
        near_side, far_side = self.width / 2, (self.spread or self.width) / 2
        corners = (
            (0, near_side),
            (0, -near_side),
            (self.length, -far_side),
            (self.length, far_side),
        )
        return tuple(muzzle.point(*corner) for corner in corners)


@dataclass(frozen=True, slots=True)
class Sight:
    """The shortest line to a target within the `arc`, and whether it crosses anything."""

    arc: Outline
    line: tuple[Point, Point]
    distance: float
    cover: bool
    blocked: bool


def muzzle(
    body: Body, pose: TablePose, edge: Edge, left: bool = True, ahead: float = 0
) -> TablePose:
    """A place on an edge, facing outwards."""
    if edge is Edge.SIDE:
        side = 1 if left else -1
        return pose.moved(ahead, side * body.width / 2).turned(90 * side)
    return pose.turned(180 if edge is Edge.REAR else 0).moved(body.length / 2)


def sight(
    body: Body,
    pose: TablePose,
    edge: Edge | None,
    reach: Reach,
    target: Obstruction,
    others: Sequence[Obstruction],
) -> Sight | None:
    """The rule **arc**. A weapon with no `edge` fires in any direction."""
    if not near([target], pose[:2], body.reach + reach.length + reach.spread):
        return None
    if _is_surely_out_of_reach(body, pose, edge, reach, target):
        return None
    arc, origin = _arc(body, pose, edge, reach, target.shape)
    zone = polygon(arc)
    if not target.shape.intersects(zone):
        return None
    line = shapely.shortest_line(origin, target.shape & zone)
    crossed = [
        each
        for each in near(others, pose[:2], body.reach + line.length)
        if each is not target and each.shape.intersects(line) and (each.shape & line).length > HAIR
    ]
    (x, y), (far_x, far_y) = line.coords
    return Sight(
        arc, ((x, y), (far_x, far_y)), line.length, bool(crossed), any(o.tall for o in crossed)
    )


def _is_surely_out_of_reach(
    body: Body, pose: TablePose, edge: Edge | None, reach: Reach, target: Obstruction
) -> bool:
    widest = max(reach.width, reach.spread)
    if edge in (Edge.FRONT, Edge.REAR):
        middle = muzzle(body, pose, edge).moved(reach.length / 2)
        return Body(reach.length, widest).box(middle).gap(target.box) > DOUBT
    farthest = hypot(reach.length, widest / 2) if reach.spread else reach.length
    return body.box(pose).gap(target.box) > farthest + DOUBT


def _arc(
    body: Body, pose: TablePose, edge: Edge | None, reach: Reach, target: Polygon
) -> tuple[Outline, shapely.Geometry]:
    """The area covered when aiming at the target, and what distances are measured from."""
    own = body.at(pose)
    if edge is None and not reach.spread:
        return tuple((x, y) for x, y in own.buffer(reach.length, quad_segs=16).exterior.coords), own
    (x, y), (far_x, far_y) = shapely.shortest_line(own, target).coords
    if edge is None:
        arc = reach.laid(TablePose(x, y, bearing((x, y), (far_x, far_y))))
    elif edge is Edge.SIDE:
        ahead, left = pose.sees((far_x, far_y))
        if reach.spread:
            ahead = copysign(min(abs(ahead), (body.length - reach.width) / 2), ahead)
            arc = reach.laid(muzzle(body, pose, edge, left > 0, ahead))
        else:
            arc = Reach(reach.length, body.length).laid(muzzle(body, pose, edge, left > 0))
    else:
        arc = reach.laid(muzzle(body, pose, edge))
    return arc, LineString(arc[:2])
