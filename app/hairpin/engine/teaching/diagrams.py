"""A lesson's slides as still pictures: the board, with what has just moved and how."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from hairpin.api import (
    Cue,
    Drive,
    Face,
    Flash,
    Label,
    Layer,
    Line,
    Piece,
    Plate,
    Point,
    Pose,
    Rect,
    Scene,
    Streak,
    place,
)
from hairpin.api.rules.questions import Aside
from hairpin.engine.play.history import Entry
from hairpin.engine.teaching.lessons import Lesson

_TRAIL = "#ffd75e"
_EDGE = "#16181d"
_ASPECT = 16 / 9
_MOST_DICE = 14
_SHORT = 40
"""In steps."""


class _Act(NamedTuple):
    """What led up to a slide: each cue with the scene that it ended on, and the dice."""

    before: Scene
    cues: list[tuple[Cue, Scene]]
    faces: list[Face]
    after: Scene
    spotlit: str

    @property
    def places(self) -> list[Point]:
        spots = [middle_of(piece) for piece in self.after.pieces if piece.id == self.spotlit]
        return spots + [point for cue, _scene in self.cues for point in _places(cue)]


def diagrams(lesson: Lesson) -> Iterator[Scene]:
    """One scene for each slide, whose bounds are the part that matters."""
    return map(_diagram, _acts(lesson))


def close_up(lesson: Lesson) -> Rect | None:
    """Where all of a short lesson happens, on a board that is too large to read all at once."""
    if len(lesson.recording.steps) > _SHORT or lesson.recording.setup.options.at_the_table:
        return None
    acts = list(_acts(lesson))
    places, focus = tuple(point for act in acts for point in act.places), acts[0].after.focus
    return Rect.around(places, focus.height * 0.3) if places and focus else None


def _acts(lesson: Lesson) -> Iterator[_Act]:
    recording, view = lesson.recording, lesson.recording.setup.view()
    game = recording.game(lesson.slides[0].at)
    before = view.scene(game.position)

    def watch(act: _Act, entry: Entry) -> None:
        act.faces.extend(view.face(t.die, face, t.seat) for t in entry.throws for face in t.faces)
        if not isinstance(entry.event, Aside) and (cues := view.cues(game.position, entry.event)):
            act.cues.extend((cue, view.scene(game.position)) for cue in cues)

    for slide in lesson.slides:
        act = _Act(before, [], [], before, slide.piece)
        game.on_entry = partial(watch, act)
        recording.wind(game, slide.at)
        before = view.scene(game.position)
        yield act._replace(after=before)


def middle_of(piece: Piece) -> Point:
    return place(piece.pose, Rect.around(piece.outline).centre) if piece.outline else piece.pose[:2]


def _dice(faces: Sequence[Face], part: Rect) -> Iterator[Piece]:
    pitch = part.width / _MOST_DICE / 1.1
    for index, face in enumerate(faces):
        body = Plate(Rect.centred(20, 20), 4, face.colour, _EDGE, 0.8)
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


def _diagram(act: _Act) -> Scene:
    before, acted, faces, after, _spotlit = act
    now = {piece.id: piece for piece in after.pieces}
    driven = {cue.piece for cue, _scene in acted if isinstance(cue, Drive) and not cue.traceless}
    ghosts = [replace(p, id=f"was-{p.id}", opacity=0.35) for p in before.pieces if p.id in driven]
    passing = {
        piece.id: piece
        for cue, scene in acted
        if isinstance(cue, Drive)
        for piece in scene.pieces
        if piece.layer is Layer.MARKS and piece.id not in now
    }
    trails = [trail for cue, _scene in acted if len(trail := _places(cue)) > 1]
    part = _part(act.places, after)
    width = part.width / 220
    lines = [
        Line(trail, colour, width * weight)
        for trail in trails
        for colour, weight in ((_EDGE, 1.7), (_TRAIL, 1))
    ]
    marks = Piece("trails", "", Layer.TOKENS, tuple(lines))
    said = [_words(cue, part) for cue, _scene in acted if isinstance(cue, Flash) and cue.text]
    over = (marks, *said[-1:], *_dice(faces[-_MOST_DICE:], part))
    return Scene(part, after.cloth, (*passing.values(), *ghosts, *after.pieces, *over))


def _places(cue: Cue) -> tuple[Point, ...]:
    match cue:
        case Drive(traceless=False):
            return tuple(pose[:2] for pose in cue.path)
        case Streak():
            return cue.start, cue.end
        case Flash():
            return (cue.at,)
    return ()


def _part(places: Sequence[Point], scene: Scene) -> Rect:
    whole = scene.focus or scene.bounds
    part = Rect.around(tuple(places), whole.width / 9) if places else whole
    width = max(part.width, part.height * _ASPECT, whole.width * 0.55)
    return Rect.centred(width, width / _ASPECT, part.centre)
