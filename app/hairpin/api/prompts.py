"""A question as a person sees it: a sentence, and what can be done about it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from hairpin.api.cues import Tone
from hairpin.api.dashboards import Face
from hairpin.api.questions import Id
from hairpin.api.scene import Outline, Piece, Point


@dataclass(frozen=True, slots=True)
class Note:
    """A few words pinned to a place on the board, readable at any zoom."""

    at: Point
    text: str
    tone: Tone = Tone.PLAIN


@dataclass(frozen=True, slots=True)
class Preview:
    """What an offer would do, laid over the board while it is pointed at."""

    pieces: tuple[Piece, ...] = ()
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why an offer cannot be taken now."""

    reason: str
    rule: str


@dataclass(frozen=True, slots=True, eq=False)
class Offer:
    """One thing that a player can do: a button, and perhaps `places` on the board or `slots` on the
    dashboards. With a `plan`, it goes on to give those answers too, until something surprises it.

    A `faint` offer is lit less than the others, and one of `Tone.BAD` is marked as a danger.
    A `quiet` offer is not lit, and does not show whether it is refused until it is tried. One that
    is not `listed` has no button.
    """

    option: Id
    label: str
    detail: str = ""
    places: tuple[Outline, ...] = ()
    preview: Callable[[], Preview] = Preview
    refusal: Refusal | None = None
    quiet: bool = False
    listed: bool = True
    plan: tuple[Id, ...] = ()
    slots: tuple[str, ...] = ()
    tone: Tone = Tone.PLAIN
    faint: bool = False
    key: str = ""
    """A digit to press for it, if not its place in the row."""
    anchor: Point | None = None
    """Where offers' places overlap, the pointer picks the one whose anchor is nearest."""


@dataclass(frozen=True, slots=True)
class HeldDie:
    """A die that lies in the tray while its fate is decided. An offer can name it as a `slot`."""

    face: Face
    slot: str = ""
    spent: bool = False


@dataclass(frozen=True, slots=True)
class Dial:
    """A handle to drag round a point, for an amount that is degrees clockwise from `zero`."""

    at: Point
    radius: float
    zero: float
    preview: Callable[[int], Preview]


@dataclass(frozen=True, slots=True)
class Prompt:
    """`advice` is the option to put the keyboard on, if that is not the question's default.

    `at` is the place on the board to keep in view, and `marks` lie on the board while the question
    is open. A `final` prompt has no way back to the choice before.
    """

    sentence: str
    offers: Sequence[Offer] = ()
    advice: Id | None = None
    at: Point | None = None
    marks: tuple[Piece, ...] = ()
    dice: tuple[HeldDie, ...] = ()
    dial: Dial | None = None
    final: bool = False
