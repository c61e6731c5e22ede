"""The dice that stand with a caption."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hairpin.api import Face, View
from hairpin.engine.play.history import Entry, Throw
from hairpin.engine.teaching.lesson_file import LessonStep


class Tray(NamedTuple):
    """It has a `thrower` if all its dice are one seat's."""

    faces: tuple[Face, ...] = ()
    thrower: int | None = None


class Throws(NamedTuple):
    """The log's entries that have dice: of the last answers, of this turn, and of the next."""

    last: Sequence[Entry]
    this_turn: Sequence[Entry]
    coming: Sequence[Entry]


def tray_for(step: LessonStep, throws: Throws, view: View[Any]) -> Tray | None:
    """None leaves the last throw where it lies, which a question never does."""
    if step.dice is None and step.ask is None:
        return None
    picked = _picked(step, throws)
    seats = {throw.seat for throw in picked}
    faces = tuple(view.face(each.die, face, each.seat) for each in picked for face in each.faces)
    return Tray(faces, seats.pop() if len(seats) == 1 else None)


def _picked(step: LessonStep, throws: Throws) -> list[Throw]:
    last, this_turn, coming = throws
    kind = step.ask.kind if step.ask else ""
    if step.dice == "sides":
        throws_of_each = {throw.die: throw for entry in coming[:1] for throw in entry.throws}
        return [throw._replace(faces=die.faces) for die, throw in throws_of_each.items()]
    if step.dice:
        entries = {
            "first": last[:1],
            "past": last,
            "next": coming[:1],
            "coming": coming,
            "none": (),
        }[step.dice]
    elif kind in ("where", "count") and step.answers and coming:
        entries = coming
    else:
        entries = () if kind == "chances" else this_turn[-1:]
    return [throw for entry in entries for throw in entry.throws]
