"""Takes a body along a path until something stops it: the heart of the rules on moving."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

import shapely

from hairpin_skid.geometry.paths import Leg, MovePath, Stage
from hairpin_skid.geometry.shapes import (
    HAIR,
    Body,
    Obstruction,
    TablePose,
    near,
    overlapping,
    touching,
)

_PRECISION = 0.004
"""A body stops within this of what it meets."""
_LEAST_STEP = 0.1
"""A turning body is never advanced by less, so only a graze shallower than this can be missed."""
_TRIMS = (8, 2, 0.5)
"""The depths of overlap that are told apart in backing off, the deepest first."""

_Place = tuple[int, float]
"""A leg's index, and the share of that leg."""


@dataclass(slots=True)
class Move:
    """`reached` is the path as far as the body got, and `travelled` as far as it stayed.

    `stopped_on` is None for a completed move. `hit` and `smashed` are the ids of the solid things
    and the destructible ones that it collides with. A vehicle with a trailer has its `hitches`,
    before and after. If it went `tail_first`, the paths are the trailer's, and `pose` the cab's.
    """

    path: MovePath
    reached: MovePath
    travelled: MovePath
    stopped_on: Stage | None = None
    hit: tuple[str, ...] = ()
    smashed: tuple[str, ...] = ()
    hitches: tuple[float, float] | None = None
    tail_first: bool = False
    pose: TablePose = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.pose = self.travelled.end.settled()

    @property
    def backed_off(self) -> bool:
        return self.travelled != self.reached


def ignored_at(body: Body, pose: TablePose, obstructions: Sequence[Obstruction]) -> tuple[str, ...]:
    """The rule **ignored**: what a body touches as its step begins."""
    return tuple(each.id for each in touching(body, pose, obstructions))


def resolve(
    body: Body,
    path: MovePath,
    obstructions: Sequence[Obstruction],
    ignored: Collection[str],
    *,
    leaps: bool = False,
) -> Move:
    """A body that `leaps` meets nothing on the way, but must still come down clear."""
    around = near(obstructions, path.start[:2], path.length + body.reach + 1)
    if not around:
        return Move(path, path, path)
    live = [] if leaps else [each for each in around if each.id not in ignored]
    end = path.end
    in_the_way = path.covered(body, end, live)  # **in-the-way**
    only_drives = path.legs[-1].stage is Stage.DRIVE
    if only_drives and not in_the_way and not overlapping(body, end, around):
        return Move(path, path, path)

    def counted(leg: Leg) -> list[Obstruction]:
        """**slide-contact** and **spin**: off the drive, the whole body counts against all."""
        return in_the_way if leg.stage is Stage.DRIVE else live

    contact = _first_contact(
        body, path, lambda leg: [o for o in counted(leg) if not o.destructible]
    )
    reached = travelled = path.up_to(*contact) if contact else path
    hit = touching(body, reached.end, counted(reached.legs[-1])) if contact else []
    solid = [each for each in around if not each.destructible or each.id in ignored]
    if overlapping(body, reached.end, solid):
        travelled = reached.up_to(*_back_off(body, reached, solid))
        hit = [each for each in touching(body, travelled.end, solid) if each.id not in ignored]
    frail = [each for each in around if each.destructible and each.id not in ignored]
    under = overlapping(body, travelled.end, frail)
    smashed = [
        each
        for each in frail
        if each in under or _first_contact(body, travelled, _only(each, counted))
    ]
    return Move(
        path,
        reached,
        travelled,
        None if travelled is path else travelled.legs[-1].stage,
        tuple(each.id for each in hit if not each.destructible),
        tuple(each.id for each in smashed),
    )


_Counted = Callable[[Leg], list[Obstruction]]


def _only(one: Obstruction, counted: _Counted) -> _Counted:
    return lambda leg: [each for each in counted(leg) if each is one]


def _first_contact(body: Body, path: MovePath, counted: _Counted) -> _Place | None:
    for index, leg in enumerate(path.legs):
        if not (things := counted(leg)):
            continue
        close = near(things, leg.pose(0.5)[:2], leg.length / 2 + body.reach)
        if close and (share := _contact_on(body, leg, close)) is not None:
            return index, share
    return None


def _contact_on(body: Body, leg: Leg, obstructions: list[Obstruction]) -> float | None:
    sweep = leg.sweep(body)
    if not sweep:
        return None
    if not leg.turn:
        return _contact_in_a_line(body, leg, obstructions)
    # Each step is no longer than the gap, so nothing can be jumped over, however thin.
    shapes, clear, share = [each.shape for each in obstructions], 0.0, 0.0
    while gap := float(shapely.distance(body.at(leg.pose(share)), shapes).min()):
        if share == 1:
            return None
        clear, share = share, min(share + max(gap, _LEAST_STEP) / sweep, 1)
    return _narrow(
        lambda at: bool(overlapping(body, leg.pose(at), obstructions, 0)), clear, share, sweep
    )


def _contact_in_a_line(body: Body, leg: Leg, obstructions: list[Obstruction]) -> float | None:
    """The body travels along one of its own axes, so all that it sweeps is one rectangle."""
    sideways = leg.stage is Stage.SIDEWAYS or abs(leg.crab) == 90

    def meets(share: float) -> bool:
        extra = leg.length * share
        swept = Body(body.length + extra * (not sideways), body.width + extra * sideways)
        return bool(overlapping(swept, leg.pose(share / 2), obstructions, 0))

    return _narrow(meets, 0, 1, leg.length) if meets(1) else None


def _back_off(body: Body, path: MovePath, obstructions: list[Obstruction]) -> _Place:
    """The rule **back-off**: the last place on the path where the body overlaps nothing."""
    for index, leg in reversed(list(enumerate(path.legs))):
        if (share := _last_clear(body, leg, obstructions)) is not None:
            return index, share
    return 0, 0


def _last_clear(body: Body, leg: Leg, obstructions: list[Obstruction]) -> float | None:
    sweep, share, blocked, depth = leg.sweep(body), 1.0, 1.0, 0
    obstructions = near(obstructions, leg.pose(0.5)[:2], leg.length / 2 + body.reach + 1)
    trims = [*(trim for trim in _TRIMS if trim < min(body) / 2), HAIR]
    while (depth := _depth(body, leg.pose(share), obstructions, trims, depth)) < len(trims):
        if share == 0 or not sweep:
            return None
        # A body that overlaps even when trimmed cannot be clear within that trim.
        blocked, share = share, max(share - max(trims[depth], 2 * _LEAST_STEP) / sweep, 0)
    return _narrow(
        lambda at: bool(overlapping(body, leg.pose(at), obstructions, 0)), share, blocked, sweep
    )


def _depth(
    body: Body, pose: TablePose, obstructions: list[Obstruction], trims: list[float], guess: int
) -> int:
    """The index of the deepest trim at which it overlaps, or their number if it is clear."""
    index = guess
    while index < len(trims) and not overlapping(body, pose, obstructions, trims[index]):
        index += 1
    while index == guess > 0 and overlapping(body, pose, obstructions, trims[index - 1]):
        index = guess = index - 1
    return index


def _narrow(meets: Callable[[float], bool], clear: float, blocked: float, sweep: float) -> float:
    """The last clear share, by halving."""
    while (blocked - clear) * sweep > _PRECISION:
        middle = (clear + blocked) / 2
        clear, blocked = (clear, middle) if meets(middle) else (middle, blocked)
    return clear
