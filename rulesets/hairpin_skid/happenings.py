"""A move, a collision or a shot while it happens, as the rules and the parts share it."""

from dataclasses import dataclass, field

from hairpin_skid.choices import Cause, Reaction
from hairpin_skid.content.catalogue import Trait
from hairpin_skid.content.vehicles import Gun
from hairpin_skid.events import Window
from hairpin_skid.geometry.arcs import Sight
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.moves import Move
from hairpin_skid.position import Vehicle
from hairpin_skid.underway import Laid, Orientation

HITS_ON = 4
EVADES_ON = 6


@dataclass(slots=True)
class Drive:
    """A movement step. A real table gives no `move`, and the light hand only the vehicle."""

    vehicle: Vehicle
    laid: Laid | None = None
    move: Move | None = None
    shifted: tuple[int, ...] = ()
    """Each change of gear, as 1 or −1."""
    gates: int = 0
    spun: bool = False
    collided: bool = False

    @property
    def slid(self) -> bool:
        return bool(self.laid and self.laid.slide)


@dataclass(slots=True)
class Side:
    """One side of a collision. An obstacle has no `vehicle`, and only the mover a `window`."""

    name: str
    vehicle: Vehicle | None
    edge: Edge | None
    weight: int
    window: Window | None = None
    how: Orientation = Orientation.HEAD_ON
    reaction: str = ""
    smashes: bool = False
    backfires: bool = False
    """Whether each 1 or 2 on its smash dice costs it a point of hull."""
    grinds: bool = False
    """Whether its hits give hazards in place of damage."""
    is_harmless: bool = False
    """Whether the other side has no reaction, and nobody takes hazards."""

    @property
    def gear(self) -> int:
        return self.vehicle.gear if self.vehicle else 0

    @property
    def evades(self) -> bool:
        return self.reaction == Reaction.EVADE

    def outruns(self, rival: "Side") -> bool:
        return self.edge is Edge.REAR and self.gear > rival.gear


@dataclass(slots=True)
class Shot:
    """Attack dice at one vehicle, which the seat `by` rolls. Only a weapon's have a `gun`."""

    target: Vehicle
    dice: int
    by: int
    traits: tuple[Trait, ...] = ()
    shooter: Vehicle | None = None
    gun: Gun | None = None
    ammo: int = 0
    """What the gun held before it fired."""
    sight: Sight | None = None
    hits_on: int = HITS_ON
    six: int = 2
    """The hits that a 6 is worth."""
    can_be_evaded: bool = True
    is_a_smash: bool = False

    @property
    def cause(self) -> Cause:
        return Cause.FIRE if Trait.FIRE in self.traits else Cause.HITS

    def worth(self, face: int) -> int:
        """The rules **to-hit** and **cover**. A 1 always misses."""
        return self.six if face == 6 else int(face >= max(self.hits_on, 2))


@dataclass(slots=True)
class Dodge:
    """A roll to evade, with the dice that it has beyond its gear."""

    shot: Shot
    hits: int
    more_dice: int = 0
    evades_on: int = EVADES_ON
    sharing: list[Vehicle] = field(default_factory=list)
    """Others that suffer whatever lands."""

    def worth(self, face: int) -> int:
        return int(face >= max(self.evades_on, 2))
