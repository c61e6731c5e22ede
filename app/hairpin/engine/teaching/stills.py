"""The picture that stands with each caption: what has just happened, held, framed and marked."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from hairpin.api import Cue, Drive, Flash, Label, Layer, Piece, Point, Rect, Scene, Streak
from hairpin.engine.errors import HairpinError
from hairpin.engine.play.history import Entry
from hairpin.engine.teaching.acts import Act, extent_of
from hairpin.engine.teaching.lesson_file import LessonStep
from hairpin.engine.teaching.marks import Marker, extent, piece_named, point_of, stroke
from hairpin.engine.teaching.quizzes import Quiz, quiz_at
from hairpin.engine.teaching.staging import Lesson
from hairpin.engine.teaching.stops import Stop, stop_in
from hairpin.engine.teaching.trays import Throws, Tray, tray_for
from hairpin.words import _

GHOSTLY = 0.4
_ASPECT = 1.75
_CLOSEST = 0.45
"""The least that is in view, as a share of the scene's own focus."""
_STEADY_WITHIN = 1.4
"""One view does for a whole lesson if it is at most so much wider than the widest that it needs."""
_SHORT = 10


@dataclass(frozen=True)
class Still:
    """Its scene's focus is the part to have in view, and all that the caption names is `lit`."""

    scene: Scene
    lit: Rect
    act: Act
    """What led up to it."""
    stop: Stop | None
    quiz: Quiz | None
    tray: Tray | None


class _Draft(NamedTuple):
    """A still before it is framed. `known` has every piece that it could name."""

    step: LessonStep
    scene: Scene
    act: Act
    stop: Stop | None
    quiz: Quiz | None
    known: Mapping[str, Piece]
    trails: list[tuple[Point, ...]]
    subjects: tuple[Point, ...]
    ahead: tuple[Point, ...]
    arriving: list[Piece]
    """The vehicles that are about to move, where they will stop."""
    tray: Tray | None = None


def stills(lesson: Lesson) -> Iterator[Still]:
    """Each is made as it is wanted. A step that names what is not there raises."""
    drafts = _drafts(lesson)
    say = lesson.recording.setup.ruleset.words.gettext
    common = None
    if len(lesson.slides) <= _SHORT:
        every = list(drafts)
        for index in reversed(range(len(every) - 1)):  # Until something moves, look further on.
            if not every[index].ahead and (every[index].subjects or not every[index].quiz):
                every[index] = every[index]._replace(ahead=every[index + 1].ahead)
        parts = [_part(each.subjects + each.ahead, each.scene) for each in every]
        whole = _part(
            tuple(p for each in every for p in each.subjects + each.ahead), every[0].scene
        )
        is_steady = whole.width <= _STEADY_WITHIN * min(part.width for part in parts)
        is_steady &= not any(each.quiz and not each.subjects for each in every)
        drafts, common = iter(every), whole if is_steady else None
    for draft in drafts:
        scene, step = draft.scene, draft.step
        part = common or _part(draft.subjects + draft.ahead, scene)
        marker = Marker(part, [*(p for p in scene.pieces if p.layer), *draft.arriving])
        marker.avoid([point for trail in draft.trails for point in trail[::3]])
        spots = (*step.show, *(spot for m in step.marks for spot in (m.at, m.to) if spot))
        marker.avoid([point_of(spot, draft.known) for spot in spots])
        lines = tuple(line for trail in draft.trails for line in stroke(trail, marker.size / 6))
        letters = tuple(draft.quiz.letters(marker)) if draft.quiz else ()
        in_order = sorted(step.marks, key=lambda mark: mark.kind == "label")
        marks = [f for mark in in_order for f in marker.draw(mark, say(mark.caption), draft.known)]
        over = (
            Piece("paths", "", Layer.TOKENS, lines),
            *(piece for piece in letters if piece.layer is not Layer.SKY),
            Piece(
                "marks",
                ". ".join(say(m.caption) for m in step.marks if m.caption),
                Layer.SKY,
                tuple(marks),
            ),
            *(piece for piece in letters if piece.layer is Layer.SKY),
        )
        named = (*draft.subjects, *(corner for room in marker.taken for corner in room.corners))
        if not all(part.holds(corner) for room in marker.taken for corner in room.corners):
            part = Rect.around(part.corners + Rect.around(named, marker.size / 4).corners)
        scene = replace(scene, pieces=(*scene.pieces, *(p for p in over if p.figures)), focus=part)
        lit = Rect.around(named + draft.ahead) if draft.subjects else part
        yield Still(scene, lit, draft.act, draft.stop, draft.quiz, draft.tray)


def _drafts(lesson: Lesson) -> Iterator[_Draft]:
    recording, slides = lesson.recording, lesson.slides
    game, view = recording.game(slides[0].at), recording.setup.view()
    act = coming = Act.of(game, view, lambda: None)
    known = {piece.id: piece for piece in view.landmarks(game.position)}
    stop, history = None, game.history
    throws = Throws((), (), _with_dice(history.entries)[-1:])
    for index, (slide, step) in enumerate(zip(slides, lesson.file.steps, strict=True)):
        if index == 0 or slide.at != slides[index - 1].at:
            act, stop = coming, None
            known |= {piece.id: piece for piece in (*act.pieces(), *view.landmarks(game.position))}
            end = next((each.at for each in slides[index:] if each.at > slide.at), slide.at)
            seen, this_turn = len(history.entries), history.entries[history.turns[-1].entries :]
            coming = Act.of(game, view, partial(recording.wind, game, end))
            throws = Throws(
                throws.coming, _with_dice(this_turn), _with_dice(history.entries[seen:])
            )
        try:
            stop = stop_in(coming, step, known, stop) if step.stop is not None else stop
            quiz = quiz_at(recording, slide.at, step) if step.ask else None
            draft = _draft(step, act, coming, stop, quiz, known)
            yield draft._replace(tray=tray_for(step, throws, view))
        except HairpinError as error:
            sentence = _("step {step} cannot be shown: {cause}")
            raise HairpinError(sentence.format(step=index + 1, cause=error)) from error


def _with_dice(entries: Sequence[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.throws]


def _draft(
    step: LessonStep,
    act: Act,
    coming: Act,
    stop: Stop | None,
    quiz: Quiz | None,
    known: Mapping[str, Piece],
) -> _Draft:
    past = stop.so_far if stop else act
    now = {piece.id: piece for piece in past.after.pieces}
    driven = {drive.piece for drive in past.drives}
    ghosts = {
        f"was-{piece.id}": replace(piece, id=f"was-{piece.id}", name="", opacity=GHOSTLY)
        for piece in past.before.pieces
        if piece.layer >= Layer.TOKENS and (piece.id in driven or piece.id not in now)
    }
    known = {**{p.id: p for p in coming.pieces()}, **known, **ghosts, **now}
    held = {name: piece_named(name, known) for name in step.show}
    if "marks" in step.keep:
        scenes = (beat.scene for beat in past.beats if beat.scene and _has_a_drive(beat.cues))
        held |= {p.id: p for scene in scenes for p in scene.pieces if _is_worth_keeping(p)}
    if "ghosts" in step.keep:
        held |= {f"was-{name}": ghosts[f"was-{name}"] for name in driven if f"was-{name}" in ghosts}
    trails = [t for cue in past.cues if len(t := places(cue)) > 1] if "paths" in step.keep else []
    spots = [*step.show, *(spot for mark in step.marks for spot in (mark.at, mark.to) if spot)]
    subjects = [
        *(point for spot in spots for point in extent(spot, known)),
        *(extent_of(known[step.piece]) if step.piece in known else ()),
        *(point for cue in past.cues if step.keep for point in places(cue)),
        *(point for name in driven if name in now and step.keep for point in extent_of(now[name])),
        *(quiz.places if quiz else ()),
    ]
    ahead = tuple(point for cue in coming.cues for point in places(cue)) if step.answers else ()
    if quiz and not subjects:  # A question that points at nothing needs the whole picture.
        ahead = ()
    elif subjects and (usual := past.after.focus):
        # The view can follow the action to a far place, and need not shrink the board for it.
        reach = max(usual.width, Rect.around(tuple(subjects)).width)
        ahead = tuple(p for p in ahead if Rect.around((*subjects, p)).width <= reach)
    moving = {drive.piece for drive in coming.drives} if step.answers and not quiz else ()
    arriving = [piece for piece in coming.after.pieces if piece.id in moving]
    pieces = (*(piece for piece in held.values() if piece.id not in now), *now.values())
    scene = replace(past.after, pieces=pieces)
    return _Draft(step, scene, act, stop, quiz, known, trails, tuple(subjects), ahead, arriving)


def _is_worth_keeping(piece: Piece) -> bool:
    """A sign speaks of the present, so it would be wrong once it has gone."""
    return piece.layer is Layer.MARKS and not any(isinstance(f, Label) for f in piece.figures)


def _has_a_drive(cues: Sequence[Cue]) -> bool:
    return any(isinstance(cue, Drive) for cue in cues)


def places(cue: Cue) -> tuple[Point, ...]:
    match cue:
        case Drive(traceless=False):
            return tuple(pose[:2] for pose in cue.path)
        case Streak():
            return cue.start, cue.end
        case Flash():
            return (cue.at,)
    return ()


def _part(points: tuple[Point, ...], scene: Scene) -> Rect:
    """A board that names no focus is small, and is never shown larger than whole."""
    usual = scene.focus or scene.bounds
    if not points:
        return usual
    part = Rect.around(points, usual.height / 7)
    height = max(part.height, part.width / _ASPECT, usual.height * _CLOSEST)
    if scene.focus is None and height * _ASPECT > usual.width:
        return usual
    return Rect.centred(height * _ASPECT, height, part.centre)
