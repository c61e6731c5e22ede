"""A lesson's stills for a page, which has no tray for the dice and no time for words to pop up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hairpin.api import Face, Flash, Label, Layer, Piece, Plate, Pose, Rect, Scene
from hairpin.engine.teaching.marks import INK
from hairpin.engine.teaching.staging import Lesson
from hairpin.engine.teaching.stills import Still, stills

_TALL, _STRIP = 9 / 16, 0.08
"""The heights of a diagram and of its strip of dice, as shares of its width."""
_MOST_DICE = 14
_TRAY = "#d9dce1"


def diagrams(lesson: Lesson) -> Iterator[Scene]:
    """One scene for each slide, whose bounds are the part that matters."""
    return map(diagram, stills(lesson))


def diagram(still: Still) -> Scene:
    scene, act = still.scene, still.act
    faces = still.tray.faces if still.tray else [f for beat in act.beats for f in beat.faces]
    tall = _TALL - _STRIP * bool(faces)
    whole = scene.focus or scene.bounds
    part = Rect.around(still.lit.corners, whole.width / 12)
    width = min(max(part.width, part.height / tall), max(whole.width, whole.height / tall))
    width = max(width, whole.width * 0.6)
    part = Rect.centred(width, width * tall, still.lit.centre)
    is_marked = any(piece.id == "marks" for piece in scene.pieces) or still.stop or still.quiz
    flashes = [cue for cue in act.cues if isinstance(cue, Flash) and cue.text and not is_marked]
    pieces = (*scene.pieces, *(_words(cue, part) for cue in flashes[-1:]))
    if faces:
        strip = Rect(part.left, part.top + part.height, width, width * _STRIP)
        pieces += tuple(_dice(faces[-_MOST_DICE:], strip))
        part = part._replace(height=width * _TALL)
    return replace(scene, bounds=part, focus=None, pieces=pieces)


def _dice(faces: Sequence[Face], strip: Rect) -> Iterator[Piece]:
    """On a strip of their own, under the picture, so that they hide nothing in it."""
    yield Piece("tray", "", Layer.SKY, (Plate(strip, 0, _TRAY),))
    pitch = strip.width / _MOST_DICE / 1.1
    for index, face in enumerate(faces):
        body = Plate(Rect.centred(20, 20), 4, face.colour, INK, 0.8)
        x, y = strip.left + (index + 0.7) * pitch, strip.centre[1]
        yield Piece(f"die-{index}", "", Layer.SKY, (body, *face.marks), Pose(x, y, 0, pitch / 23))


def _words(flash: Flash, part: Rect) -> Piece:
    """A label over the place where something happened."""
    room = Rect.centred(len(flash.text) * 6.4 + 12, 17, (0, -26))
    figures = (
        Plate(room, 8, "#e616181d"),
        Label(flash.text, room.centre, 10, "#ffffff", bold=True),
    )
    return Piece("flash", "", Layer.SKY, figures, Pose(*flash.at, 0, part.width / 300))
