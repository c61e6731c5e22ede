"""How an event is acted out on the board. Cues play one after another."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeAlias

from hairpin.api.pictures.scene import Point, Pose


class Tone(Enum):
    """Whether something is good news. The theme picks the colour."""

    PLAIN = auto()
    GOOD = auto()
    BAD = auto()


@dataclass(frozen=True, slots=True)
class Drive:
    """A piece travels along a path, turning with it. A `steady` one neither speeds up nor slows."""

    piece: str
    path: tuple[Pose, ...]
    seconds: float
    steady: bool = False


@dataclass(frozen=True, slots=True)
class Streak:
    """A shot flies from one point to another."""

    start: Point
    end: Point
    seconds: float = 0.35


@dataclass(frozen=True, slots=True)
class Flash:
    """A word or two pops up where something happens; bad news comes with a burst."""

    at: Point
    text: str
    tone: Tone


@dataclass(frozen=True, slots=True)
class Pause:
    """Time to read a card."""

    seconds: float


Cue: TypeAlias = Drive | Streak | Flash | Pause
