"""A lesson's stills for a page, which has no tray for the dice and no time for words to pop up."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hairpin.api import Face, Flash, Label, Layer, Piece, Plate, Pose, Rect, Scene
from hairpin.engine.teaching.marks import INK
from hairpin.engine.teaching.staging import Lesson
from hairpin.engine.teaching.stills import Still, stills

_ASPECT = 16 / 9
_MOST_DICE = 14


def diagrams(lesson: Lesson) -> Iterator[Scene]:
    """One scene for each slide, whose bounds are the part that matters."""
    return map(diagram, stills(lesson))


def diagram(still: Still) -> Scene:
    scene, act = still.scene, still.act
    whole = scene.focus or scene.bounds
    part = Rect.around(still.lit.corners, whole.width / 12)
    width = min(max(part.width, part.height * _ASPECT), max(whole.width, whole.height * _ASPECT))
    width = max(width, whole.width * 0.6)
    part = Rect.centred(width, width / _ASPECT, still.lit.centre)
    is_marked = any(piece.id == "marks" for piece in scene.pieces) or still.stop or still.quiz
    flashes = [cue for cue in act.cues if isinstance(cue, Flash) and cue.text and not is_marked]
    faces = still.tray.faces if still.tray else [f for beat in act.beats for f in beat.faces]
    over = (*(_words(cue, part) for cue in flashes[-1:]), *_dice(faces[-_MOST_DICE:], part))
    return replace(scene, bounds=part, focus=None, pieces=(*scene.pieces, *over))


def _dice(faces: Sequence[Face], part: Rect) -> Iterator[Piece]:
    pitch = part.width / _MOST_DICE / 1.1
    for index, face in enumerate(faces):
        body = Plate(Rect.centred(20, 20), 4, face.colour, INK, 0.8)
        x, y = part.left + (index + 0.7) * pitch, part.top + part.height - 0.7 * pitch
        yield Piece(f"die-{index}", "", Layer.SKY, (body, *face.marks), Pose(x, y, 0, pitch / 23))


def _words(flash: Flash, part: Rect) -> Piece:
    """A label over the place where something happened."""
    room = Rect.centred(len(flash.text) * 6.4 + 12, 17, (0, -26))
    figures = (
        Plate(room, 8, "#e616181d"),
        Label(flash.text, room.centre, 10, "#ffffff", bold=True),
    )
    return Piece("flash", "", Layer.SKY, figures, Pose(*flash.at, 0, part.width / 300))
