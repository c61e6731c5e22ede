"""What a client can ask of the host."""

from dataclasses import dataclass, field
from typing import Any

from hairpin.api import Id, Pose
from hairpin.engine.play.setup import Seat


@dataclass(frozen=True)
class Command:
    """`question` is the id in the last `Frame` that the client was sent."""

    question: int = field(default=0, kw_only=True)


# From any client, at any time. They change nothing in the game.


@dataclass(frozen=True)
class Prefer(Command):
    """`stretch` multiplies the time of every animation; at 0 there is none."""

    language: str = "en"
    stretch: float = 0
    odds: bool = False
    click_to_throw: bool = False


@dataclass(frozen=True)
class ReadLog(Command):
    """Ask for a page of the log, from so many lines before its end."""

    skip: int


@dataclass(frozen=True)
class LookAround(Command):
    """Ask for the board in words, and for what the previews of some offers say."""

    offers: tuple[int, ...] = ()


@dataclass(frozen=True)
class CountDice(Command):
    pass


@dataclass(frozen=True)
class ReadCounters(Command):
    """Ask what can be changed just now."""


@dataclass(frozen=True)
class ShowAgain(Command):
    """Ask for what has happened since the last turn of the player who is up."""


@dataclass(frozen=True)
class Peek(Command):
    """Ask what an offer would do or, if the question has a slider, what that number would."""

    offer: int


@dataclass(frozen=True)
class Vote(Command):
    """For one of a lesson's guesses. A `voter` has one vote, and may change it."""

    guess: int
    voter: str = ""


# From a client that has been asked the question.


@dataclass(frozen=True)
class Choose(Command):
    offer: int


@dataclass(frozen=True)
class Enter(Command):
    """A slider's number, or the faces that real dice showed."""

    value: int | tuple[Id, ...]


@dataclass(frozen=True)
class Hint(Command):
    pass


# From the client that made the decision.


@dataclass(frozen=True)
class Undo(Command):
    pass


# From the client whose counter it is.


@dataclass(frozen=True)
class Change(Command):
    """Set a counter to a number or, with an empty place, take a piece off the board.

    One that says what the counter `was` holds for as long as that does, whatever else has changed.
    """

    control: str
    value: int | tuple[int, ...]
    was: int | None = None


# From a client that is in charge.


@dataclass(frozen=True)
class Proceed(Command):
    """Go on to the next event or, in a hurry, straight to the next decision."""

    hurry: bool = False


@dataclass(frozen=True)
class Redo(Command):
    pass


@dataclass(frozen=True)
class Reseat(Command):
    index: int
    seat: Seat


@dataclass(frozen=True)
class Join(Command):
    """Seat one more player. `options` has that seat's own, such as its team, by their keys."""

    seat: Seat
    options: dict[str, Any]


@dataclass(frozen=True)
class Retire(Command):
    seat: int


@dataclass(frozen=True)
class Finish(Command):
    """End a game on a real table with each seat's place, or put those of a finished one right."""

    places: tuple[int, ...]


@dataclass(frozen=True)
class EndEarly(Command):
    pass


@dataclass(frozen=True)
class KeepRolling(Command):
    """Give a game that is `Stuck` another run of rolls."""


@dataclass(frozen=True)
class CallReferee(Command):
    """The game stands still until the referee is sent away."""

    called: bool


@dataclass(frozen=True)
class Drop(Command):
    """Put a piece down near a pose. If only `trying`, ask how the board would then look."""

    control: str
    pose: Pose
    trying: bool = False


@dataclass(frozen=True)
class Winding(Command):
    """A command for a replay or a lesson."""


@dataclass(frozen=True)
class WindTo(Winding):
    """Go to a step of a replay: at once, or by `playing` all the steps up to it."""

    step: int
    playing: bool = False


@dataclass(frozen=True)
class Forwards(Winding):
    pass


@dataclass(frozen=True)
class Backwards(Winding):
    """Go to the start of this slide, or from there to the slide before."""


@dataclass(frozen=True)
class StartAgain(Winding):
    pass


@dataclass(frozen=True)
class WhatIf(Winding):
    """Leave a lesson's moves to play freely, or come back to them."""

    asked: bool


@dataclass(frozen=True)
class Pick(Winding):
    """Show what comes of one of the guesses at a lesson's question."""

    guess: int
