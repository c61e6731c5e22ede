"""A move that is held part of the way along."""

from collections.abc import Mapping
from dataclasses import replace
from math import dist
from typing import NamedTuple

from hairpin.api import Cue, Drive, Layer, Piece, Scene
from hairpin.engine.errors import HairpinError
from hairpin.engine.teaching.acts import Act, Beat
from hairpin.engine.teaching.lesson_file import LessonStep
from hairpin.engine.teaching.marks import point_of
from hairpin.words import _


class Stop(NamedTuple):
    """The game has not yet made the move: `so_far` is only a picture of its first part.

    `arrival` drives there from the stop before. `rest` is what is left of the event that is cut,
    which brings the log to so many `entries`.
    """

    so_far: Act
    arrival: Drive
    entries: int
    rest: tuple[Cue, ...]
    along: int


def stop_in(coming: Act, step: LessonStep, known: Mapping[str, Piece], last: Stop | None) -> Stop:
    way = [
        (number, cue, at)
        for number, beat in enumerate(coming.beats)
        for cue in beat.cues
        if isinstance(cue, Drive) and cue.piece == step.piece
        for at in range(len(cue.path))
    ]
    if not way or step.stop is None:
        raise HairpinError(_("its piece has no move to stop in"))
    poses = [cue.path[at] for _number, cue, at in way]
    if isinstance(step.stop, float | int):
        index = round(step.stop * (len(poses) - 1))
    else:
        spot = point_of(step.stop, {**{piece.id: piece for piece in coming.pieces()}, **known})
        index = min(range(len(poses)), key=lambda each: round(dist(poses[each][:2], spot), 1))
    number, cue, at = way[index]
    beat, first = coming.beats[number], min(last.along if last else 0, index)
    left = replace(
        cue, path=cue.path[at:] + cue.path[-1:], seconds=cue.seconds * (1 - at / len(cue.path))
    )
    rest = (left, *beat.cues[beat.cues.index(cue) + 1 :])
    done = Drive(step.piece, (*poses[: index + 1], poses[index]), 0)
    scene = _scene_at(coming, number, done)
    so_far = Act(coming.before, (Beat(beat.entries, "", False, (), (done,), scene, ()),), scene)
    arrival = Drive(step.piece, done.path[first:], 0.6, skids=cue.skids)
    return Stop(so_far, arrival, beat.entries, rest, index)


def _scene_at(act: Act, number: int, done: Drive) -> Scene:
    """As the event began, with the marks that it is driven over, and without what follows it."""
    beat = act.beats[number]
    before = next((each.scene for each in act.beats[:number][::-1] if each.scene), act.before)
    ends = {piece.id: piece.pose for piece in act.after.pieces}
    badges = (p for p in before.pieces if p.layer < Layer.VEHICLES and p.id != done.piece)
    followers = {piece.id for piece in badges if ends.get(piece.id, piece.pose) != piece.pose}
    marks = (p for p in (beat.scene or before).pieces if p.layer is Layer.MARKS)
    pieces = {piece.id: piece for piece in (*marks, *before.pieces) if piece.id not in followers}
    pieces[done.piece] = replace(pieces[done.piece], pose=done.path[-1])
    return replace(before, pieces=tuple(pieces.values()))
