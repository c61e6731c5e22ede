"""Where two things touch, and which side of a body that is on."""

from enum import StrEnum

import shapely
from shapely import Polygon

from hairpin.api import Point
from hairpin_skid.geometry.shapes import TOUCH, Body, TablePose

_FLUSH = 4.0
"""A contact longer than this is edge against edge, and is taken at its middle."""


class Edge(StrEnum):
    FRONT = "front"
    SIDE = "side"
    REAR = "rear"


def point_of_contact(one: Polygon, other: Polygon) -> Point:
    patch = one.buffer(TOUCH, quad_segs=1) & other.buffer(TOUCH, quad_segs=1)
    spot = patch if patch.length > 2 * _FLUSH else shapely.shortest_line(one, other)
    return spot.centroid.x, spot.centroid.y


def edge_at(body: Body, pose: TablePose, point: Point) -> Edge:
    """A corner belongs to the front or the rear."""
    ahead = pose.sees(point)[0]
    if abs(ahead) < body.length / 2 - 2 * TOUCH:
        return Edge.SIDE
    return Edge.FRONT if ahead > 0 else Edge.REAR


def gap_to(body: Body, pose: TablePose, point: Point) -> float:
    return body.at(pose).distance(shapely.Point(point))
