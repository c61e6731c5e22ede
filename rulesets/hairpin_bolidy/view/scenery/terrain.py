"""What lies flat on the ground: mown stripes, a runway, a quay, dunes and a lake."""

from collections.abc import Iterator
from math import pi, sin

from hairpin.api import Figure, Line, Outline, Plate, Point, Pose, Rect, Shape, place
from hairpin_bolidy.board.circuit import BOXES, PIT_LANE, VERGE
from hairpin_bolidy.content.road import ROAD
from hairpin_bolidy.view.scenery.site import Site

RUNWAY = 44.0
_PAVED = ROAD + 2 * VERGE


def stripes(bounds: Rect, colour: str) -> Iterator[Figure]:
    left, top, width, height = Rect.around(bounds.corners, max(bounds.width, bounds.height))
    lean, bottom = height * 0.55, top + height
    for x in range(int(left - lean), int(left + width), 64):
        yield Shape(((x, top), (x + 32, top), (x + 32 + lean, bottom), (x + lean, bottom)), colour)


def runway(middle: Pose, length: float) -> Iterator[Figure]:
    def along(right: float) -> Outline:
        return place(middle, (-length / 2, right)), place(middle, (length / 2, right))

    yield Line(along(0), "#9a9f94", RUNWAY)
    yield Line(along(0), "#d3d7cd", 2, dash=16)
    for side in (-1, 1):
        yield Line(along(side * (RUNWAY / 2 - 3)), "#bfc3b9", 1)


def quay(site: Site) -> Iterator[Figure]:
    """Land inside the road, and under whatever stands outside it."""
    circuit, stone, reach = site.circuit, "#778190", 9
    yield Shape(site.loop, stone, stone, _PAVED + 2 * reach)
    yield Line(circuit.pit_lane.points[::4], stone, PIT_LANE + 2 * reach)
    yield Plate(Rect.around(site.tower.corners, reach / 2), reach, stone)
    for seat in range(BOXES):
        yield Shape(circuit.garage(seat), stone, stone, 2 * reach)


def lake(site: Site, snow: str) -> Figure:
    """Ice inside the road, and a bank of snow between the two."""
    return Shape(site.loop, "#97c1db", snow, _PAVED + 20)


def crescents(site: Site, apart: float, size: float, colour: str) -> Iterator[Figure]:
    """The shaded sides of dunes, drifts or waves."""
    for spot in site.spots(apart):
        pose = Pose(*spot, site.rng.uniform(-14, 2), size * site.scale * site.rng.uniform(0.7, 1.2))
        yield Shape(tuple(place(pose, point) for point in _CRESCENT), colour)


def _crest(share: float, depth: float) -> Point:
    return share - 0.5, depth * sin(pi * share) ** 2 - 0.06 * sin(2 * pi * share)


_CRESCENT = (
    *(_crest(step / 12, -0.1) for step in range(12)),
    *(_crest(step / 12, 0.02) for step in range(12, 0, -1)),
)
