"""What some answers show as they are played: a beat for each event."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from hairpin.api import Cue, Drive, Face, Piece, Point, Rect, Scene, View, place
from hairpin.api.rules.questions import Aside
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import Entry
from hairpin.engine.play.log import log_line


class Beat(NamedTuple):
    """An event, after which the log holds so many `entries`. It has a `scene` if it has cues."""

    entries: int
    story: str
    is_in_the_log: bool
    faces: tuple[Face, ...]
    cues: tuple[Cue, ...]
    scene: Scene | None
    landmarks: tuple[Piece, ...]


@dataclass(frozen=True)
class Act:
    before: Scene
    beats: tuple[Beat, ...]
    after: Scene

    @classmethod
    def of(cls, game: Game, view: View[Any], play: Callable[[], object]) -> "Act":
        beats = []

        def watch(entry: Entry) -> None:
            position, event = game.position, entry.event
            cues = () if isinstance(event, Aside) else tuple(view.cues(position, event))
            beats.append(
                Beat(
                    len(game.history.entries),
                    log_line(entry, game.setup, view).text,
                    entry.listed,
                    tuple(view.face(t.die, face, t.seat) for t in entry.throws for face in t.faces),
                    cues,
                    view.scene(position) if cues else None,
                    tuple(view.landmarks(position)),
                )
            )

        before, game.on_entry = view.scene(game.position), watch
        try:
            play()
        finally:
            game.on_entry = None
        return cls(before, tuple(beats), view.scene(game.position))

    @property
    def cues(self) -> tuple[Cue, ...]:
        return tuple(cue for beat in self.beats for cue in beat.cues)

    @property
    def drives(self) -> list[Drive]:
        return [cue for cue in self.cues if isinstance(cue, Drive) and not cue.traceless]

    @property
    def stories(self) -> list[str]:
        """Those of the log or, if it has nothing to say, of the minor events."""
        listed = [beat for beat in self.beats if beat.is_in_the_log]
        return [beat.story for beat in listed or self.beats if beat.story]

    def pieces(self) -> Iterator[Piece]:
        """All that were ever there, in order, so that the last of an id is as it was last seen."""
        yield from self.before.pieces
        for beat in self.beats:
            yield from (*beat.landmarks, *(beat.scene.pieces if beat.scene else ()))
        yield from self.after.pieces


def middle_of(piece: Piece) -> Point:
    return Rect.around(extent_of(piece)).centre


def nose_of(piece: Piece) -> Point:
    """The middle of a vehicle's front third."""
    body = Rect.around(piece.outline or ((0, 0),))
    return place(piece.pose, (body.centre[0] + body.width / 3, body.centre[1]))


def extent_of(piece: Piece) -> tuple[Point, ...]:
    return tuple(place(piece.pose, point) for point in piece.outline or [(0, 0)])
