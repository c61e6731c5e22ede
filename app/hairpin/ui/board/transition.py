"""The motion from one scene to the next, as what the board shows at each instant. It has no Qt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hairpin.api import (
    Cue,
    Drive,
    Effect,
    Flash,
    Layer,
    Noise,
    Piece,
    Point,
    Pose,
    Scene,
    Showcase,
    Sound,
    Streak,
    turn_between,
)

GLIDE_SECONDS = 0.4
FLASH_SECONDS = 0.75
_LARGE_FLASH_SECONDS = 1.3
_PUFF_EVERY, _PUFF_SECONDS = 0.04, 0.5
_LINGERING = 0.08
"""What a piece leaves behind is gone so soon after it stops, so that a routine move stays quick."""


class Puff(NamedTuple):
    """A burst of an effect's particles, with the share of its life that has passed."""

    effect: Effect
    at: Point
    share: float
    seed: int = 0


@dataclass(frozen=True)
class Instant:
    """The pieces above the ground; how far each flipping one is open; and where the action is.

    `playing` has each cue that is painted over them, with the share of it that has passed.
    """

    pieces: Sequence[Piece]
    flips: dict[str, float] = field(default_factory=dict)
    playing: tuple[tuple[Flash | Streak | Showcase, float], ...] = ()
    puffs: tuple[Puff, ...] = ()
    action: Point | None = None

    @classmethod
    def of(cls, scene: Scene) -> "Instant":
        return cls(list(_loose(scene).values()))


class Transition:
    def __init__(self, before: Scene, after: Scene, cues: Sequence[Cue]) -> None:
        self._before, self._after = _loose(before), _loose(after)
        self._timed = list(_timed(cues))
        self._drives: dict[str, list[tuple[Drive, float]]] = {}
        for cue, start, _length in self._timed:
            if isinstance(cue, Drive):
                self._drives.setdefault(cue.piece, []).append((cue, start))
        changes = self._before != self._after
        ends = (start + length for _cue, start, length in self._timed)
        self.seconds = max([*ends, GLIDE_SECONDS if changes and not self._drives else 0])

    @property
    def sounds(self) -> list[tuple[float, Noise]]:
        """Each with its time from the start."""
        return [(start, cue.noise) for cue, start, _length in self._timed if isinstance(cue, Sound)]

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
        playing, puffs, action = [], list[Puff](), None
        for cue, start, length in self._timed:
            if not (length and 0 <= (share := (time - start) / length) < 1):
                continue
            if isinstance(cue, Flash | Streak | Showcase):
                playing.append((cue, share))
            if isinstance(cue, Effect):
                puffs += self._puffs(cue, start, time)
            action = _place_of(cue, share) or action
        return Instant(pieces, flips, tuple(playing), tuple(puffs), action)

    def _puffs(self, effect: Effect, start: float, time: float) -> Iterator[Puff]:
        if effect.piece not in self._drives:
            yield Puff(effect, effect.at, (time - start) / effect.seconds)
            return
        for number in range(int(min(time - start, effect.seconds) / _PUFF_EVERY) + 1):
            born = start + number * _PUFF_EVERY
            if (share := (time - born) / _PUFF_SECONDS) < 1:
                fading = max(share, (time - start - effect.seconds) / _LINGERING)
                yield Puff(effect, self._driven(effect.piece, born).pose[:2], fading, number + 1)

    @property
    def places(self) -> list[Point]:
        """Where the cues happen."""
        places = []
        for cue, _start, _length in self._timed:
            if isinstance(cue, Drive) and not cue.traceless:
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


def _timed(cues: Sequence[Cue]) -> Iterator[tuple[Cue, float, float]]:
    """Each cue, with its start and its length."""
    now = 0.0
    for cue in cues:
        match cue:
            case Sound():
                length = 0.0
            case Flash():
                length = _LARGE_FLASH_SECONDS if cue.large else FLASH_SECONDS
            case Effect() if cue.piece:
                length = cue.seconds + _LINGERING
            case _:
                length = cue.seconds
        yield cue, now, length
        if not (isinstance(cue, Effect) or getattr(cue, "overlaps", False)):
            now += length


def _place_of(cue: Cue, share: float) -> Point | None:
    match cue:
        case Flash():
            return cue.at
        case Streak():
            return cue.end
        case Drive() if not cue.traceless:
            return _along(cue.path, _pace(cue, share))[:2]
    return None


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
