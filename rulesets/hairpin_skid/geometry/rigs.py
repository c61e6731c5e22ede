"""A cab with a trailer on its hitch. `hitch` is the trailer's heading, less the cab's."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from shapely import LineString, Polygon

from hairpin.api import Point, bearing, turn_between
from hairpin_skid.geometry import paths
from hairpin_skid.geometry.moves import Move, resolve
from hairpin_skid.geometry.paths import MovePath, Stage
from hairpin_skid.geometry.shapes import Body, Obstruction, TablePose, near, overlapping, touching

MOST_BEND = 90
_PIN = 2
"""The hitch is this far inside both bodies, so that together they are one shape."""
_ON_TRACK = 0.7
"""The follower covers most of a bend when it crosses the track this far along its own length."""
_BEND_STEP = 5
_BACK_STEP = 6

Placed = tuple[Body, TablePose]


class Rig(NamedTuple):
    cab: Body
    trailer: Body

    @property
    def whole(self) -> Body:
        """Round both, when they stand in line."""
        length = self.cab.length + self.trailer.length - 2 * _PIN
        return Body(length, max(self.cab.width, self.trailer.width))

    def pin(self, cab: TablePose) -> TablePose:
        return cab.moved(_PIN - self.cab.length / 2)

    def trailer_pose(self, cab: TablePose, hitch: float) -> TablePose:
        return self.pin(cab).turned(hitch).moved(_PIN - self.trailer.length / 2)

    def cab_pose(self, trailer: TablePose, hitch: float) -> TablePose:
        pin = trailer.moved(self.trailer.length / 2 - _PIN)
        return pin.turned(-hitch).moved(self.cab.length / 2 - _PIN)

    def bodies(self, cab: TablePose, hitch: float) -> tuple[Placed, Placed]:
        return (self.cab, cab), (self.trailer, self.trailer_pose(cab, hitch))

    def centre(self, cab: TablePose, hitch: float) -> Point:
        """Half-way from its nose to its tail."""
        nose = cab.point(self.cab.length / 2)
        tail = self.trailer_pose(cab, hitch).point(-self.trailer.length / 2)
        return (nose[0] + tail[0]) / 2, (nose[1] + tail[1]) / 2


@lru_cache(maxsize=256)
def parked(name: str, rig: Rig, cab: TablePose, hitch: float) -> Obstruction:
    front, back = (body.at(pose) for body, pose in rig.bodies(cab, hitch))
    both = front | back
    assert isinstance(both, Polygon)
    return Obstruction.of(name, [(x, y) for x, y in both.exterior.coords[:-1]])


def tow(
    rig: Rig,
    cab: TablePose,
    hitch: float,
    path: MovePath,
    obstructions: Sequence[Obstruction],
    ignored: Collection[str],
    *,
    leaps: bool = False,
    tail_first: bool = False,
) -> Move:
    """The rule **hitch**: one body moves alone, and the other is hitched on again, along the path.

    If it would fit at no angle, the leader backs off until it does.
    """
    leader, follower = (rig.trailer, rig.cab) if tail_first else rig
    around = near(obstructions, path.start[:2], path.length + rig.whole.length + rig.whole.width)
    whole = move = resolve(leader, path, around, ignored, leaps=leaps)
    far_end = cab.point(rig.cab.length / 2)
    if not tail_first:
        far_end = rig.trailer_pose(cab, hitch).point(-rig.trailer.length / 2)
    while True:
        standing = [each for each in around if each.id not in move.smashed]
        track = LineString([far_end, rig.pin(cab)[:2], *(p[:2] for p in move.travelled.poses())])
        back = leader.length / 2 + _ON_TRACK * follower.length
        behind = track.interpolate(max(track.length - back, 0))
        for bend in _bends(rig, move.pose, (behind.x, behind.y), tail_first):
            end = rig.cab_pose(move.pose, bend).settled() if tail_first else move.pose
            if not any(overlapping(*each, standing) for each in rig.bodies(end, bend)):
                return _towed(whole, move, end, (hitch, bend), tail_first)
        if move.travelled.length <= _BACK_STEP:
            still = path.up_to(0, 0)
            return _towed(whole, Move(still, still, still), cab, (hitch, hitch), tail_first)
        shorter = move.travelled.first(move.travelled.length - _BACK_STEP)
        move = resolve(leader, shorter, around, ignored, leaps=leaps)


def _bends(rig: Rig, leader: TablePose, behind: Point, tail_first: bool) -> list[float]:
    """Those that could be tried, from the one that lays the follower along the track."""
    if tail_first:
        best = turn_between(bearing(leader.point(rig.trailer.length / 2), behind), leader.heading)
    else:
        best = turn_between(leader.heading, bearing(behind, rig.pin(leader)[:2]))
    best = round(min(max(best, -MOST_BEND), MOST_BEND), 3)
    others = range(-MOST_BEND, MOST_BEND + 1, _BEND_STEP)
    return [best, *sorted(others, key=lambda each: abs(each - best))]


def _towed(
    whole: Move, kept: Move, cab: TablePose, hitches: tuple[float, float], tail_first: bool
) -> Move:
    move = replace(whole, hitches=hitches, tail_first=tail_first)
    if kept is not whole:
        stage = kept.travelled.legs[-1].stage
        move = replace(
            move, travelled=kept.travelled, stopped_on=stage, hit=kept.hit, smashed=kept.smashed
        )
    move.pose = cab
    return move


def turn(
    rig: Rig,
    cab: TablePose,
    hitch: float,
    degrees: float,
    about: Point | None,
    obstructions: Sequence[Obstruction],
    ignored: Collection[str],
) -> Move:
    """Both turn as one `about` a point. With none, the trailer swings on its hitch."""
    bodies: Sequence[Placed] = rig.bodies(cab, hitch)
    if about is None:
        bodies, degrees = bodies[1:], min(max(hitch + degrees, -MOST_BEND), MOST_BEND) - hitch
    centre, wanted, met = about or rig.pin(cab)[:2], degrees, set[str]()
    # Each body may stop the other, or make it back off. A few rounds settle it, or nothing turns.
    for rounds_left in reversed(range(6)):
        degrees = degrees if rounds_left else 0
        spins = [
            resolve(body, paths.spin(pose, degrees, centre), obstructions, ignored)
            for body, pose in bodies
        ]
        least = min(spins, key=lambda each: abs(each.travelled.legs[0].turn))
        if not any(each.stopped_on for each in spins):
            break
        degrees, met = 0.9999 * least.travelled.legs[0].turn, met | set(least.hit)
    touched = (
        thing.id
        for (body, _pose), spin in zip(bodies, spins, strict=True)
        for thing in touching(body, spin.pose, obstructions)
    )
    path = paths.spin(cab, degrees, about) if about else paths.spin(cab, 0)
    return Move(
        path,
        path,
        path,
        Stage.SPIN if degrees != wanted else None,
        tuple(name for name in dict.fromkeys(touched) if name in met),
        tuple(dict.fromkeys(name for spin in spins for name in spin.smashed)),
        (hitch, hitch if about else round(hitch + degrees, 5)),
    )
