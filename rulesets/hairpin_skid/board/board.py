"""What the table says of moves, contacts and arcs. What follows from that is for the rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from hairpin.api import Outline, Point, Script
from hairpin_skid.content.catalogue import Range, Weight
from hairpin_skid.content.layouts import Kind
from hairpin_skid.geometry.arcs import Sight
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.moves import Move
from hairpin_skid.geometry.rigs import Placed
from hairpin_skid.geometry.shapes import TablePose
from hairpin_skid.position import Drop, Race, Sentry, Vehicle
from hairpin_skid.underway import Laid, PartQuestion


@dataclass(slots=True)
class Underfoot:
    """The bad ground, and the mines and oil, that a move went over."""

    grounds: list[Kind] = field(default_factory=list)
    drops: list[Drop] = field(default_factory=list)

    def besides(self, met: "Underfoot") -> "Underfoot":
        """Without what an earlier part of the same move has paid for."""
        grounds = [each for each in self.grounds if each not in met.grounds]
        return Underfoot(grounds, [d for d in self.drops if all(d is not m for m in met.drops)])


@dataclass(slots=True)
class MoveResult:
    """All that came of a move. `met` has the point of contact with each thing, by its id.

    On a real table, there is no `move` to draw.
    """

    move: Move | None = None
    met: dict[str, Point] = field(default_factory=dict)
    gates: int = 0
    off_table: bool = False
    underfoot: Underfoot = field(default_factory=Underfoot)
    loot: list[int] = field(default_factory=list)
    """The indexes of what it drove over."""
    sentries: list[Sentry] = field(default_factory=list)
    """Those that it ends within range of."""


class Aim(NamedTuple):
    """One gun pointed at one rival. On a real table, there is no `sight` to draw."""

    shooter: Vehicle
    gun: int
    target: Vehicle
    sight: Sight | None = None
    is_swung: bool = False
    """Whether a part turns the gun out of its arc."""


class Board(ABC):
    """It keeps nothing of its own: all that changes is in the race."""

    def __init__(self, race: Race) -> None:
        self.race = race

    def leads_off_the_table(self, vehicle: Vehicle, laid: Laid) -> bool:
        """Whether it is known, before the move, that the vehicle would be out."""
        return False

    @abstractmethod
    def grid_has_room(self, waiting: list[Vehicle]) -> bool:
        """Whether all these can still be deployed."""

    @abstractmethod
    def deploy(self, vehicle: Vehicle) -> Script[TablePose]:
        """Its place on the grid."""

    @abstractmethod
    def respawn_place(self, vehicle: Vehicle) -> TablePose | None:
        """The nearest free place to its last gate, if there is one."""

    @abstractmethod
    def touching(self, vehicle: Vehicle) -> tuple[str, ...]:
        """The obstructions that it is known to touch."""

    @abstractmethod
    def facing(self, vehicle: Vehicle) -> Script[int | None]:
        """Which way it is to face after sliding from a straight, if that must be said."""

    @abstractmethod
    def drive(
        self, vehicle: Vehicle, laid: Laid, ignored: tuple[str, ...], leaps: bool
    ) -> Script[MoveResult]:
        """A move along a template. Nothing is moved yet."""

    @abstractmethod
    def drive_on(self, vehicle: Vehicle, laid: Laid, so_far: MoveResult) -> Script[MoveResult]:
        """The rest of a move that a collision stopped."""

    @abstractmethod
    def turn_by(
        self, vehicle: Vehicle, degrees: float, ignored: tuple[str, ...]
    ) -> Script[MoveResult]:
        """A turn on the spot that nobody has a say in."""

    @abstractmethod
    def turn_freely(self, vehicle: Vehicle, by: int, most: int) -> Script[MoveResult | None]:
        """A turn on the spot that meets nothing but must end clear."""

    @abstractmethod
    def pick_place(
        self, by: int, asked: PartQuestion, places: Callable[[], Sequence[Placed]], *, must: bool
    ) -> Script[TablePose | None]:
        """One of the places, or None if there is none or the seat `by` leaves things be."""

    @abstractmethod
    def which(
        self, asked: PartQuestion, among: Sequence[Vehicle], measure: Callable[[Vehicle], bool]
    ) -> Script[list[Vehicle]]:
        """Those of some vehicles of which a part's question is true."""

    @abstractmethod
    def could_be(
        self, among: Sequence[Vehicle], measure: Callable[[Vehicle], bool]
    ) -> list[Vehicle]:
        """As `which`, where nothing may be asked: a group judges as it picks one."""

    @abstractmethod
    def turn(
        self,
        vehicle: Vehicle,
        by: int,
        topic: str,
        most: int,
        ignored: tuple[str, ...],
    ) -> Script[MoveResult | None]:
        """A turn on the spot of up to `most` degrees, unless the seat `by` leaves it as it is."""

    @abstractmethod
    def edge_at(self, vehicle: Vehicle, point: Point) -> Script[Edge]:
        """Which of its edges is in a collision."""

    @abstractmethod
    def weight(self, obstacle: str) -> Weight:
        """The weight of terrain or a wreck."""

    @abstractmethod
    def aims(self, vehicle: Vehicle, gun: int, *, swung: bool = False) -> list[Aim]:
        """At each rival that may be in the gun's arc, whatever lies between."""

    @abstractmethod
    def sentries_in_arc(self, vehicle: Vehicle, gun: int) -> list[Sentry]:
        """Those not its own that it may be able to shoot."""

    def destructibles_near(self, vehicle: Vehicle, reach: float) -> list[str]:
        """Those that are known to be."""
        return []

    def is_in_smoke(self, vehicle: Vehicle) -> bool:
        """Whether it is known to be."""
        return False

    @abstractmethod
    def drop_places(self, vehicle: Vehicle, gun: int, *, thrown: bool) -> dict[str, Outline]:
        """Where a dropped weapon would lie, for each side that it can be dropped on."""

    @abstractmethod
    def declare(self, vehicle: Vehicle, options: list[str], uses: list[str]) -> Script[str]:
        """One of the attacks, one of the `uses` of a part, or `DONE`."""

    @abstractmethod
    def range_of(self, aim: Aim) -> Script[Range]:
        """The shortest of the weapon's ranges that reaches the target."""

    @abstractmethod
    def in_cover(self, aim: Aim) -> Script[bool]:
        """Whether anything lies between the gun and the target."""

    @abstractmethod
    def under_burst(self, aim: Aim) -> Script[list[Aim]]:
        """At each vehicle under the weapon's template, the target among them."""

    @abstractmethod
    def caught_in_blast(self, vehicle: Vehicle) -> Script[list[Vehicle]]:
        """The vehicles within medium range of one that explodes."""

    @abstractmethod
    def scatter(self, around: Sequence[Point], count: int, spacing: float) -> list[Point]:
        """Places for so much loot, which a vehicle could reach."""

    @abstractmethod
    def nearest_gate(self, seats: list[int]) -> Script[int | None]:
        """Which of the seats that seem level is nearest to its next gate, if any."""
