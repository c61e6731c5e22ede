"""How an event is acted out on the board.

Cues play one after another, except that an `Effect`, a `Sound` and any cue that `overlaps` run on
beside those that follow. Drives, streaks and bad news leave marks until that player's next turn.
"""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import TypeAlias

from hairpin.api.pictures.scene import Figure, Point, Pose


class Tone(Enum):
    """Whether something is good news. The theme picks the colour."""

    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


@dataclass(frozen=True, slots=True)
class Drive:
    """A piece travels along a path, turning with it. A `steady` one neither speeds up nor slows.

    A vehicle leaves a trail: tyre marks if it `skids`, and none if it is `traceless`.
    """

    piece: str
    path: tuple[Pose, ...]
    seconds: float
    steady: bool = False
    overlaps: bool = False
    skids: bool = False
    traceless: bool = False


@dataclass(frozen=True, slots=True)
class Streak:
    """A shot flies from one point to another."""

    start: Point
    end: Point
    seconds: float = 0.35
    overlaps: bool = False


@dataclass(frozen=True, slots=True)
class Flash:
    """A word or two pops up where something happens; bad news comes with a burst.

    A `large` one is for a big moment, and sweeps across the whole board.
    """

    at: Point
    text: str
    tone: Tone
    overlaps: bool = False
    large: bool = False


@dataclass(frozen=True, slots=True)
class Pause:
    """Time to read a card."""

    seconds: float


class Look(StrEnum):
    DUST = "dust"
    SMOKE = "smoke"
    SPARKS = "sparks"
    MUZZLE = "muzzle"
    EXPLOSION = "explosion"
    CONFETTI = "confetti"


@dataclass(frozen=True, slots=True)
class Effect:
    """Particles that reach about `size` millimetres from a point. A muzzle faces the `angle`.

    With a `piece`, they are left behind it for so many seconds, wherever it is driven.
    """

    look: Look
    at: Point
    size: float
    seconds: float = 0.7
    angle: float = 0
    piece: str = ""


class Noise(StrEnum):
    DICE = "dice"
    YOUR_TURN = "your-turn"
    ENGINE = "engine"
    """A short burst of throttle. One that is asked for while another sounds is left out."""
    DASH = "dash"
    SLIDE = "slide"
    CRASH = "crash"
    SHOT = "shot"
    EXPLOSION = "explosion"
    CHOPPER = "chopper"
    RUMBLE = "rumble"
    CARD = "card"
    WRENCH = "wrench"
    BELL = "bell"
    FINISH = "finish"


@dataclass(frozen=True, slots=True)
class Sound:
    noise: Noise


@dataclass(frozen=True, slots=True)
class Showcase:
    """Something comes up large over the board, such as a card. `figures` fit `size` round 0, 0."""

    figures: tuple[Figure, ...]
    size: tuple[float, float]
    caption: str
    seconds: float = 2.2


Cue: TypeAlias = Drive | Streak | Flash | Pause | Effect | Sound | Showcase
