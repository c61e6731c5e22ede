"""What the players can see of an activation in progress: templates, dice and collisions."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from hairpin.api import Point
from hairpin_skid.choices import Reaction, Result
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.rigs import Placed
from hairpin_skid.geometry.shapes import TablePose


class Laid(NamedTuple):
    """A template on the table. `slide` is 0, or the way that the leading end turns in a slide."""

    template: TemplateId
    hand: int
    reverse: bool
    start: TablePose
    slide: int = 0
    slide_along: str = ""
    """The option of a template that stands in for the slide template."""
    flank: int = 0
    """The side that it leaves from, if not an end."""


class Orientation(StrEnum):
    HEAD_ON = "head-on"
    T_BONE = "t-bone"
    TAILGATE = "tailgate"


class Smash(NamedTuple):
    """How one side's smash dice add up, with what each of some `parts` adds."""

    gears: int
    weight: int
    parts: tuple[tuple[str, int], ...] = ()

    @property
    def dice(self) -> int:
        return max(self.gears + self.weight + sum(count for _part, count in self.parts), 0)

    def plus(self, part: str, count: int) -> "Smash":
        return self._replace(parts=(*self.parts, (part, count))) if count else self


class Clash(NamedTuple):
    """A collision that is being declared. `other` is an obstruction's id."""

    vehicle: int
    other: str
    orientation: Orientation
    at: Point
    smashes: tuple[Smash, Smash]
    edges: tuple[Edge | None, Edge | None] = (None, None)
    reaction: str = ""
    """What `vehicle`, which declares first, has declared."""
    is_smashing: bool = False
    """Whether that reaction is a smash of some kind."""

    @property
    def evades(self) -> bool:
        return self.reaction == Reaction.EVADE


class PartQuestion(NamedTuple):
    """What a part asks. In the `sentence`, `{vehicle}` is the one that it is about."""

    part: str
    vehicle: int
    sentence: str


class Swing(StrEnum):
    """What a turn on the spot is about."""

    CENTRE = "centre"
    NOSE = "nose"
    HITCH = "hitch"


@dataclass(slots=True)
class Underway:
    """What the players can see of an activation in progress."""

    vehicle: int | None = None
    ignored: tuple[str, ...] = ()
    laid: Laid | None = None
    letter: str = ""
    """The laid template's letter in the gear table."""
    dice: tuple[Result, ...] = ()
    standing: tuple[Result, ...] = ()
    """The results not yet cancelled, and the shifts not yet spent."""
    pushing: tuple[Result, ...] = ()
    spins: bool = False
    """Whether a spin is to follow the move."""
    declared: tuple[str, ...] = ()
    most_attacks: int = 0
    clash: Clash | None = None
    reacting: int | None = None
    """The vehicle that a collision's or a wipeout's question is about."""
    flipping: bool = False
    placing: Laid | None = None
    """The template of the move that a group is asked about."""
    aiming: tuple[int, int] | None = None
    """The gun and the target of the shot that a group is asked about."""
    reported: tuple[str, ...] = ()
    """What they have said so far, when asked for several things."""
    activating: int | None = None
    """It differs from `vehicle` while another shoots back."""
    is_a_bonus: bool = False
    moves: int = 0
    """The movement steps that have had their template, or been skipped."""
    steerer: int | None = None
    """The seat that picks the template, if not the vehicle's own."""
    given: tuple[Result, ...] = ()
    """Results that count with the dice, but cannot be rolled again."""
    locked: tuple[Result, ...] = ()
    """Those of them that cannot be cancelled."""
    rolled: int = 0
    is_fresh: bool = False
    """Whether the skid dice can still be changed, as no shift has been spent."""
    may_clear: bool = True
    shifted: tuple[int, ...] = ()
    goes_on: bool = False
    """Whether a part lets the move go on after its collision."""
    collisions: int = 0
    swing: Swing = Swing.CENTRE
    passing: tuple[str, ...] = ()
    """What the turn on the spot that is being asked about ignores."""
    wiping_out: bool = False
    asking: PartQuestion | None = None
    places: tuple[Placed, ...] = ()
    """Those that are being chosen from."""
    measured: tuple[tuple[PartQuestion, int, bool], ...] = ()
    """What a group has said of each vehicle, since anything last moved."""


class SoFar(NamedTuple):
    """What Hairpin has been told of an activation that is left to the table."""

    has_begun: bool = False
    must_burn: bool = False
    is_touching: bool = False
    fired: tuple[int, ...] = ()
    must_start: bool = False
    """Whether its parts have yet to hear that it activates."""
    is_a_bonus: bool = False
