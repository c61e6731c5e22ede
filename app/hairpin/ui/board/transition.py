"""The motion from one scene to the next, as what the board shows at each instant. It has no Qt."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from hairpin.api import Cue, Drive, Flash, Layer, Piece, Point, Pose, Scene, Streak, turn_between

GLIDE_SECONDS = 0.4
FLASH_SECONDS = 0.75


@dataclass(frozen=True)
class Instant:
    """The pieces above the ground; how far each flipping one is open; and where the action is."""

    pieces: Sequence[Piece]
    flips: dict[str, float] = field(default_factory=dict)
    flash: tuple[Flash, float] | None = None
    streak: tuple[Streak, float] | None = None
    action: Point | None = None

    @classmethod
    def of(cls, scene: Scene) -> "Instant":
        return cls(list(_loose(scene).values()))


class Transition:
    def __init__(self, before: Scene, after: Scene, cues: Sequence[Cue]) -> None:
        self._before, self._after = _loose(before), _loose(after)
        lengths = [FLASH_SECONDS if isinstance(cue, Flash) else cue.seconds for cue in cues]
        starts = [0.0, *accumulate(lengths)]
        self._timed = list(zip(cues, starts, lengths, strict=False))
        self._drives: dict[str, list[tuple[Drive, float]]] = {}
        for cue, start, _length in self._timed:
            if isinstance(cue, Drive):
                self._drives.setdefault(cue.piece, []).append((cue, start))
        changes = self._before != self._after
        self.seconds = max(starts[-1], GLIDE_SECONDS if changes and not self._drives else 0)

    def at(self, time: float) -> Instant:
        glide = _ease(time / min(GLIDE_SECONDS, self.seconds)) if self.seconds else 1
        pieces, flips = [], {}
        for piece_id in {**self._before, **self._after}:
            old, new = self._before.get(piece_id), self._after.get(piece_id)
            if piece_id in self._drives:
                pieces.append(self._driven(piece_id, time))
            elif old and new and old.side != new.side:
                pieces.append(old if glide < 0.5 else new)
                flips[piece_id] = max(abs(1 - 2 * glide), 0.02)
            else:
                pieces.append(_glided(old, new, glide))
        instant = Instant(pieces, flips)
        playing = ((cue, (time - start) / length) for cue, start, length in self._timed if length)
        match next(((cue, share) for cue, share in playing if 0 <= share < 1), None):
            case Flash() as flash, share:
                return replace(instant, flash=(flash, share), action=flash.at)
            case Streak() as streak, share:
                return replace(instant, streak=(streak, share), action=streak.end)
            case Drive() as drive, share:
                return replace(instant, action=_along(drive.path, _pace(drive, share))[:2])
        return instant

    @property
    def places(self) -> list[Point]:
        """Where the cues happen."""
        places = []
        for cue, _start, _length in self._timed:
            if isinstance(cue, Drive):
                places += [cue.path[0][:2], cue.path[-1][:2]]
            elif isinstance(cue, Flash | Streak):
                places.append(cue.at if isinstance(cue, Flash) else cue.end)
        return places

    def _driven(self, piece_id: str, time: float) -> Piece:
        """A path may begin and end a little off the piece's poses: that is made up on the way."""
        piece = self._after.get(piece_id) or self._before[piece_id]
        drives = self._drives[piece_id]
        index = max(sum(start <= time for _drive, start in drives) - 1, 0)
        drive, start = drives[index]
        share = _pace(drive, (time - start) / drive.seconds)
        pose = _along(drive.path, share)
        if index == 0 and (old := self._before.get(piece_id)):
            pose = _nudged(pose, drive.path[0], old.pose, 1 - share)
        if index == len(drives) - 1 and (new := self._after.get(piece_id)):
            pose = _nudged(pose, drive.path[-1], new.pose, share)
        return replace(piece, pose=pose)


def _loose(scene: Scene) -> dict[str, Piece]:
    return {piece.id: piece for piece in scene.pieces if piece.layer is not Layer.GROUND}


def _glided(old: Piece | None, new: Piece | None, share: float) -> Piece:
    if old and new:
        return (
            new if old.pose == new.pose else replace(new, pose=_between(old.pose, new.pose, share))
        )
    piece = old or new
    assert piece
    return replace(piece, opacity=piece.opacity * (share if new else 1 - share))


def _ease(share: float) -> float:
    share = min(max(share, 0), 1)
    return share * share * (3 - 2 * share)


def _pace(drive: Drive, share: float) -> float:
    return min(max(share, 0), 1) if drive.steady else _ease(share)


def _along(path: Sequence[Pose], share: float) -> Pose:
    index, rest = divmod(share * (len(path) - 1), 1)
    return _between(path[int(index)], path[min(int(index) + 1, len(path) - 1)], rest)


def _between(start: Pose, end: Pose, share: float) -> Pose:
    return _nudged(start, start, end, share)


def _nudged(pose: Pose, start: Pose, end: Pose, share: float) -> Pose:
    """`pose`, moved by a share of the difference from `start` to `end`."""
    return Pose(
        pose.x + (end.x - start.x) * share,
        pose.y + (end.y - start.y) * share,
        pose.angle + turn_between(start.angle, end.angle) * share,
        pose.scale + (end.scale - start.scale) * share,
    )
