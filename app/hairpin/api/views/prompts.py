"""A question as a person sees it: a sentence, and what can be done about it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from hairpin.api.pictures.cues import Tone
from hairpin.api.pictures.dashboards import Face
from hairpin.api.pictures.scene import Figure, Outline, Piece, Point
from hairpin.api.rules.odds import Odds
from hairpin.api.rules.questions import Event, Id


@dataclass(frozen=True, slots=True)
class Note:
    """A few words pinned to a place on the board, readable at any zoom."""

    at: Point
    text: str
    tone: Tone = Tone.PLAIN
    about: Point | None = None
    """A place to join it to with a line, if it stands off."""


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


@dataclass(frozen=True, slots=True)
class Forecast:
    """What to make of an offer's odds, if they are wanted, once they have been worked out.

    The `words` join its detail, and the `preview` its own. If nothing matters after some event,
    name it with `until`, and the odds come sooner and are more often exact.
    """

    words: Callable[[Odds[Any]], str]
    preview: Callable[[Odds[Any]], Preview] | None = None
    until: Callable[[Event], bool] | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Offer:
    """One thing that a player can do: a button, and perhaps `places` on the board or `slots` on the
    dashboards. With a `plan`, it goes on to give those answers too, until something surprises it.

    A `faint` offer is lit less than the others, and one of `Tone.BAD` is marked as a danger.
    A `quiet` offer is not lit, and does not show whether it is refused until it is tried. One that
    is not `listed` has no button. One that has `more` gives no answer, but shows those offers.
    One that is `deliberate`, such as a lap, is never taken by the second half of a double click.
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
    forecast: Forecast | None = None
    more: tuple["Offer", ...] = ()
    face: Face | None = None
    """A picture for its button."""
    picture: tuple[Figure, ...] = ()
    """Shown on its button with its words. It fits a square of side 40 around the origin."""
    large: bool = False
    """Whether it is the first, and stands beside a grid of the others that never shifts."""
    deliberate: bool = False

    def off_the_board(self) -> "Offer":
        """The same offer for a game whose board is not on the screen."""
        forecast = self.forecast and replace(self.forecast, preview=None)
        return replace(self, places=(), preview=Preview, forecast=forecast)

    def leaves(self) -> Iterator["Offer"]:
        """The offers that answer: this one, or those that it leads to."""
        if not self.more:
            yield self
        for offer in self.more:
            yield from offer.leaves()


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
class Key:
    """One entry of a legend: a mark, in a square of side 20 round the origin, and its meaning."""

    figures: tuple[Figure, ...]
    meaning: str


@dataclass(frozen=True, slots=True)
class Prompt:
    """`advice` is the option to put the keyboard on, if that is not the question's default.

    `at` is the place on the board to keep in view, and `marks` lie on the board while the question
    is open. A `final` prompt has no way back to the choice before. `overrules` are offers for a
    choice's `overruling` options, if they are to be kept behind **Overrule…**.
    """

    sentence: str
    offers: Sequence[Offer] = ()
    advice: Id | None = None
    at: Point | None = None
    marks: tuple[Piece, ...] = ()
    dice: tuple[HeldDie, ...] = ()
    dial: Dial | None = None
    final: bool = False
    overrules: Sequence[Offer] = ()
    legend: Sequence[Key] = ()
    """What the marks on the board mean. It is shown under the board."""

    def off_the_board(self) -> "Prompt":
        """The same prompt for a game whose board is not on the screen."""
        offers = [offer.off_the_board() for offer in self.offers if offer.listed]
        return replace(self, offers=offers, at=None, marks=(), dial=None)
