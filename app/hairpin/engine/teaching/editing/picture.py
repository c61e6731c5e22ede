"""Edits a step's picture: its marks, what it keeps and shows, and where its move stops."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Literal, TypeAlias, get_args

from hairpin.api import (
    Button,
    FormField,
    Layer,
    Piece,
    Point,
    Pose,
    Rect,
    Remark,
    Row,
    Selection,
    Writing,
    as_percent,
    place,
)
from hairpin.engine.teaching.acts import Act, extent_of
from hairpin.engine.teaching.editing.draft import BLANK, LessonDraft, as_written, changed
from hairpin.engine.teaching.editing.steps import too_many_marks
from hairpin.engine.teaching.lesson_file import MAX_MARKS, Kept, Mark, Spot
from hairpin.words import _

Tool: TypeAlias = Literal["label", "ring", "arrow", "stop"]


def tool_names() -> dict[Tool, str]:
    return {"label": _("Label"), "ring": _("Ring"), "arrow": _("Arrow"), "stop": _("Stop here")}


def markable(draft: LessonDraft) -> list[Piece]:
    """The ghosts of a question's answers are not pieces that a step can name."""
    return [piece for piece in draft.still.scene.pieces if not piece.id.startswith("guess-")]


def landmarks(draft: LessonDraft) -> list[Piece]:
    """Those of this moment, and of the move that led to it."""
    recording = draft.lesson.recording
    game = recording.game(draft.lesson.slides[draft.place].at)
    passed = (piece for beat in draft.still.act.beats for piece in beat.landmarks)
    return [*recording.setup.view().landmarks(game.position), *passed]


def names_of(pieces: Iterable[Piece]) -> dict[str, str]:
    """By id, vehicles first. A badge that bears its vehicle's name is left out."""
    ids: dict[str, str] = {}
    for piece in sorted(pieces, key=lambda piece: -piece.layer):
        if piece.name and piece.id != "marks" and piece.id not in ids.values():
            ids.setdefault(piece.name, piece.id)
    return {each: name.partition(" · ")[0] for name, each in ids.items()}


def spot_at(draft: LessonDraft, tool: Tool, point: Point, piece: Piece | None) -> Spot:
    """A click, tied to the piece under it. A ring takes in the whole of a piece that is small."""
    if piece is None or tool == "stop":
        return round(point[0], 1), round(point[1], 1)
    scene = draft.still.scene
    in_view = scene.focus or scene.bounds
    if tool == "ring" and max(Rect.around(extent_of(piece))[2:]) < in_view.height / 2:
        return piece.id
    x, y, angle, scale = piece.pose
    ahead, right = place(Pose(0, 0, -angle, 1 / scale), (point[0] - x, point[1] - y))
    return piece.id, round(ahead, 1), round(right, 1)


def use(draft: LessonDraft, tool: Tool, at: Spot, to: Spot | None = None) -> None:
    if tool == "stop":
        _stop(draft, at)
    elif len(draft.step.marks) == MAX_MARKS:
        raise too_many_marks()
    else:
        mark = Mark(kind=tool, at=at, to=to, caption=BLANK if tool == "label" else "")
        draft.change_step(marks=(*draft.step.marks, mark))


def coming_act(draft: LessonDraft) -> Act | None:
    """What happens next, under this caption or a later one for the same moment."""
    slides = draft.lesson.slides
    pairs = zip(slides, draft.stills, strict=True)
    return next((still.act for slide, still in pairs if slide.at > slides[draft.place].at), None)


def movers(draft: LessonDraft) -> list[str]:
    act = coming_act(draft)
    return [drive.piece for drive in act.drives] if act else []


def fields(draft: LessonDraft) -> Iterator[FormField]:
    step = draft.step
    for index, mark in enumerate(step.marks):
        text = as_written(mark.caption)
        writing = Writing(f"mark-{index}", _("Its text"), text, partial(_write, draft, index), 60)
        others = step.marks[:index] + step.marks[index + 1 :]
        remove = Button(f"unmark-{index}", _("Remove"), partial(draft.change_step, marks=others))
        yield Row(f"marked-{index}", tool_names()[mark.kind], (writing, remove))
    loose = (p for p in markable(draft) if p.layer >= Layer.TOKENS or p.id == step.piece)
    pieces = {"": _("Whatever moves"), **names_of(loose)}
    yield Selection(
        "piece", _("Look at"), step.piece, pieces, lambda name: draft.change_step(piece=name)
    )
    if movers(draft):
        stops: dict[object, str] = {None: _("No stop")}
        stops |= {tenths / 10: _way(tenths / 10) for tenths in range(1, 11)}
        if isinstance(step.stop, float | int):
            stops[step.stop] = _way(step.stop)
        stops.setdefault(step.stop, _("At a chosen place"))
        yield Selection("stop", _("Stop in mid-move"), step.stop, stops, partial(_stop, draft))
    dice = {
        None: _("As usual"),
        "first": _("The last move's first throw"),
        "past": _("All of the last move's dice"),
        "next": _("The next throw"),
        "coming": _("All of the next move's dice"),
        "sides": _("Every side of the next die"),
        "none": _("An empty tray"),
    }
    yield Selection("dice", _("Dice tray"), step.dice, dice, lambda d: draft.change_step(dice=d))
    yield from _shown(draft)
    yield Remark("keeping", _("Keep from the last move"), heading=True)
    titles = {"marks": _("Templates"), "ghosts": _("Ghosts"), "paths": _("Paths")}
    tabs = (
        Button(f"keep-{kept}", titles[kept], partial(_toggle, draft, kept), kept in step.keep)
        for kept in get_args(Kept)
    )
    yield Row("keep", "", tuple(tabs))


def _way(share: float) -> str:
    return _("{percent} of the way").format(percent=as_percent(share))


def _shown(draft: LessonDraft) -> Iterator[FormField]:
    still, show = draft.still, draft.step.show
    names = names_of([*landmarks(draft), *still.act.pieces()])
    for name in (each for each in show if each.startswith("was-")):
        names[name] = _("Ghost: {name}").format(name=names.get(name.removeprefix("was-"), BLANK))
    for index, name in enumerate(show):
        others = show[:index] + show[index + 1 :]
        remove = Button(f"hide-{index}", _("Remove"), partial(draft.change_step, show=others))
        title = Remark(f"name-{index}", names.get(name, _("A place on the board")))
        yield Row(f"shown-{index}", _("Also show"), (title, remove))
    there = {piece.id for piece in still.scene.pieces}
    more = {each: name for each, name in names.items() if each not in there}
    if more and len(show) < MAX_MARKS:
        add = Selection("show", _("Add…"), None, more, lambda n: draft.change_step(show=(*show, n)))
        yield Row("more", _("Also show"), (add,))


def _write(draft: LessonDraft, index: int, text: str) -> None:
    marks = list(draft.step.marks)
    empty = BLANK if marks[index].kind == "label" else ""
    marks[index] = changed(marks[index], caption=text or empty)
    draft.reword(draft.with_step(marks=marks), f"mark-{index}")


def _toggle(draft: LessonDraft, kept: Kept) -> None:
    wanted = {*draft.step.keep} ^ {kept}
    draft.change_step(keep=[each for each in get_args(Kept) if each in wanted])


def _stop(draft: LessonDraft, stop: float | Spot | None) -> None:
    """It is the step's piece that stops, so that must be one that moves."""
    piece, moving = draft.step.piece, movers(draft)
    if stop is not None and piece not in moving:
        piece = next(iter(moving), piece)
    draft.change_step(stop=stop, piece=piece)
