"""From the rules' table, where y runs up, to the scene, where it runs down."""

from collections.abc import Iterable
from math import cos, radians, sin

from hairpin.api import Outline, Point, Pose, Rect, seats_from
from hairpin_skid.geometry.shapes import TablePose
from hairpin_skid.position import Race, Status

RIM = 26.0
_FOCUS = (720.0, 450.0)
_RIGS_FOCUS = (720.0, 660.0)
"""With room for the templates at both ends of a rig."""
_FOCUS_STEP = 90
"""The focus moves by this much at a time, so that the view is still while a vehicle shuffles."""


def spot(point: Point) -> Point:
    return point[0], -point[1]


def outline(points: Iterable[Point]) -> Outline:
    return tuple(map(spot, points))


def pose(where: TablePose) -> Pose:
    return Pose(where.x, -where.y, -where.heading)


def placed(where: Pose, points: Outline) -> Outline:
    """Where the points of a piece's own figures lie in the scene."""
    across, down = cos(radians(where.angle)), sin(radians(where.angle))
    left, top = where.x, where.y
    return tuple([(left + x * across - y * down, top + x * down + y * across) for x, y in points])


def surface(race: Race) -> Rect:
    width, depth = race.terms.table.size
    return Rect(0, -depth, width, depth)


def bounds(race: Race) -> Rect:
    return Rect.around(surface(race).corners, RIM)


def focus(race: Race) -> Rect | None:
    """The vehicle that is moving or about to, and the ground ahead of it."""
    if any(vehicle.status is Status.WAITING for vehicle in race.vehicles):
        return Rect.around(outline(place[:2] for place in race.terms.grid), 150)
    due = sorted(
        filter(race.is_due, race.vehicles),
        key=lambda v: seats_from(race.active, race.seats).index(v.seat),
    )
    numbers = (race.now.reacting, race.now.vehicle, *(vehicle.number for vehicle in due))
    number = next((each for each in numbers if each is not None), None)
    if number is None or (race.over and race.now.vehicle is None):
        return None
    vehicle = race.vehicle(number)
    where = race.now.laid.start if race.now.laid else vehicle.pose
    may_reverse = race.build(vehicle).rig and vehicle.gear == 1
    focus, ahead = (_RIGS_FOCUS, -90) if may_reverse else (_FOCUS, 90)
    whole = Rect.around(surface(race).corners, 40)
    x, y = (
        min(max(round(part / _FOCUS_STEP) * _FOCUS_STEP, low + size / 2), low + span - size / 2)
        for part, size, low, span in zip(
            spot(where.point(ahead)), focus, whole[:2], whole[2:], strict=True
        )
    )
    return Rect.centred(*focus, (x, y))
