"""A lesson's slides as still pictures: the board, with what has just moved and how."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from hairpin.api import Cue, Drive, Flash, Layer, Line, Piece, Point, Rect, Scene, Streak
from hairpin.engine.history import Aside, Entry
from hairpin.engine.lessons import Lesson

_TRAIL = "#ffd75e"
_EDGE = "#16181d"
_ASPECT = 16 / 9


def diagrams(lesson: Lesson) -> Iterator[Scene]:
    """One scene for each slide, whose bounds are the part that matters."""
    recording, view = lesson.recording, lesson.recording.setup.view()
    game = recording.game(lesson.slides[0].at)
    before = view.scene(game.position)
    acted: list[tuple[Cue, Scene]] = []

    def watch(entry: Entry) -> None:
        if not isinstance(entry.event, Aside) and (cues := view.cues(game.position, entry.event)):
            acted.extend((cue, view.scene(game.position)) for cue in cues)

    game.on_entry = watch
    for slide in lesson.slides:
        recording.wind(game, slide.at)
        after = view.scene(game.position)
        yield _diagram(before, acted, after, slide.piece)
        before = after
        acted.clear()


def _diagram(before: Scene, acted: Sequence[tuple[Cue, Scene]], after: Scene, spot: str) -> Scene:
    now = {piece.id: piece for piece in after.pieces}
    driven = {cue.piece for cue, _scene in acted if isinstance(cue, Drive)}
    ghosts = [replace(p, id=f"was-{p.id}", opacity=0.35) for p in before.pieces if p.id in driven]
    passing = {
        piece.id: piece
        for cue, scene in acted
        if isinstance(cue, Drive)
        for piece in scene.pieces
        if piece.layer is Layer.MARKS and piece.id not in now
    }
    trails = [trail for cue, _scene in acted if len(trail := _places(cue)) > 1]
    places = [place for cue, _scene in acted for place in _places(cue)]
    places += [now[spot].pose[:2]] if spot in now else []
    part = _part(places, after)
    width = part.width / 220
    lines = [
        Line(trail, colour, width * weight)
        for trail in trails
        for colour, weight in ((_EDGE, 1.7), (_TRAIL, 1))
    ]
    marks = Piece("trails", "", Layer.TOKENS, tuple(lines))
    return Scene(part, after.cloth, (*passing.values(), *ghosts, *after.pieces, marks))


def _places(cue: Cue) -> tuple[Point, ...]:
    match cue:
        case Drive():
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
