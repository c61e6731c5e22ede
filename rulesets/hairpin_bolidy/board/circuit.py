"""Where things are on a track: its squares, its pit lane, and the paths that cars drive."""

from cmath import phase
from functools import lru_cache
from itertools import pairwise
from math import ceil, degrees, dist

from hairpin.api import Curve, Outline, Point, Pose, Rect, bearing
from hairpin_bolidy.board.board import Trip
from hairpin_bolidy.content.road import ROAD, SQUARE, road_of
from hairpin_bolidy.content.track import PitSide, Track

VERGE = 8.0
CAR = Rect.centred(2.85 * SQUARE, 23.5)
PIT_LANE = 17.0
BOXES = 4
BOX_WIDTH = 20.0
GARAGE_DEPTH = 19.0
_PIT_LANE_AT = ROAD / 2 + VERGE + PIT_LANE / 2
_BOX_AT = _PIT_LANE_AT + (PIT_LANE + BOX_WIDTH) / 2
_RAMP = 1.7
"""The squares that the pit lane takes to leave the road."""


class Circuit:
    """Places along the road are counted in squares, from the middle of START."""

    def __init__(self, track: Track) -> None:
        self.track = track
        self.road = road_of(track.shape, track.squares)
        area = sum(
            x * next_y - next_x * y for (x, y), (next_x, next_y) in pairwise(self.road.points)
        )
        self.inside = 1 if area > 0 else -1
        """The infield's side of the road: 1 for the driver's right, -1 for the left."""
        self.pit_side = self.inside if track.pit_side is PitSide.INSIDE else -self.inside
        self._box_length = min(max((track.pit_length - 1.6) / BOXES, 1.6), 2.6)
        self.pit_lane = Curve([self._pit_lane_point(step / 60) for step in range(61)])

    def point(self, square: float, right: float = 0) -> Point:
        middle, heading = self.road.at(square)
        spot = middle + heading * right * 1j
        return spot.real, spot.imag

    def square_at(self, point: Point) -> int | None:
        """The square under a point, or beside it as far as the pit lane."""
        near = self.road.squares_near(point, ROAD)
        along = min(near, key=lambda at: dist(self.point(at), point), default=None)
        return None if along is None else round(along) % self.track.squares

    def patch(self, first: float, last: float, left: float, right: float) -> Outline:
        count = max(ceil(abs(last - first) * 4), 1)
        places = [self.road.at(first + (last - first) * i / count) for i in range(count + 1)]
        return _beside(places, left) + _beside(places[::-1], right)

    def square(self, number: int, inset: float = 0) -> Outline:
        reach = 0.5 - inset / SQUARE
        return self.patch(number - reach, number + reach, inset - ROAD / 2, ROAD / 2 - inset)

    def car(self, nose: float, right: float = 0) -> Pose:
        """A car with its nose on a square."""
        tail, front = self.point(nose - 1.9, right), self.point(nose - 0.1, right)
        return Pose((tail[0] + front[0]) / 2, (tail[1] + front[1]) / 2, bearing(tail, front))

    def box(self, seat: int) -> Pose:
        """A car in its pit box, drawn small enough to fit."""
        square = self._box_middle(seat)
        _middle, heading = self.road.at(square)
        scale = (self._box_length * SQUARE - 4) / CAR.width
        return Pose(*self.point(square, self.pit_side * _BOX_AT), degrees(phase(heading)), scale)

    def box_outline(self, seat: int) -> Outline:
        return self._beside_box(seat, _BOX_AT - BOX_WIDTH / 2, BOX_WIDTH)

    def garage(self, seat: int, start: float = 0, depth: float = GARAGE_DEPTH) -> Outline:
        return self._beside_box(seat, _BOX_AT + BOX_WIDTH / 2 + start, depth)

    def drive(self, trip: Trip, seat: int) -> tuple[Pose, ...]:
        if trip.origin is not None:
            return self._along_road(trip.origin, trip.origin + trip.steps)
        rejoin = self.track.pit_exit
        box = self.box(seat)
        on_lane = self._along_pit_lane(self._on_pit_lane(box) + SQUARE, self.pit_lane.length - 45)
        return (box, *on_lane, *self._along_road(rejoin, rejoin + trip.steps - 1))

    def drive_in(self, origin: int, seat: int) -> tuple[Pose, ...]:
        entry = origin + (self.track.pit_entry - origin) % self.track.squares
        box = self.box(seat)
        on_lane = self._along_pit_lane(12, self._on_pit_lane(box) - SQUARE)
        return (*self._along_road(origin, entry), *on_lane, box)

    def _along_road(self, first: int, last: int) -> tuple[Pose, ...]:
        count = max(abs(last - first) * 3, 1)
        return tuple(self.car(first + (last - first) * i / count) for i in range(count + 1))

    def _along_pit_lane(self, start: float, end: float) -> tuple[Pose, ...]:
        scale = self.box(0).scale
        marks = range(int(start), int(end), 8)
        return tuple(self.pit_lane.pose(mark, reach=14)._replace(scale=scale) for mark in marks)

    def _on_pit_lane(self, box: Pose) -> float:
        marks = range(0, int(self.pit_lane.length), 4)
        return min(marks, key=lambda mark: dist(self.pit_lane.point(mark), box[:2]))

    def _box_middle(self, seat: int) -> float:
        middle = self.track.pit_entry + self.track.pit_length / 2
        return middle + (seat - (BOXES - 1) / 2) * self._box_length

    def _beside_box(self, seat: int, near: float, depth: float) -> Outline:
        middle, reach = self._box_middle(seat), self._box_length / 2 - 0.03
        sides = (self.pit_side * near, self.pit_side * (near + depth))
        return self.patch(middle - reach, middle + reach, *sides)

    def _pit_lane_point(self, share: float) -> Point:
        # A short pit lane is drawn longer than it is, to have room for its boxes.
        entry = self.track.pit_entry
        first = min(entry - 0.4, self._box_middle(0) - 2)
        last = max(entry + self.track.pit_length + 0.4, self._box_middle(BOXES - 1) + 2)
        square = first + (last - first) * share
        away = min((square - first) / _RAMP, (last - square) / _RAMP, 1)
        on_road = ROAD / 2 - PIT_LANE / 2
        eased = away * (2 - away)
        return self.point(square, self.pit_side * (on_road + (_PIT_LANE_AT - on_road) * eased))


def _beside(places: list[tuple[complex, complex]], right: float) -> Outline:
    spots = [middle + heading * right * 1j for middle, heading in places]
    return tuple([(spot.real, spot.imag) for spot in spots])


@lru_cache(maxsize=8)
def circuit_of(track: Track) -> Circuit:
    return Circuit(track)
