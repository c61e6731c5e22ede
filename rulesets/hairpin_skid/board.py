"""What the table says of moves, contacts and arcs. What follows from that is for the rules."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from hairpin.api import Outline, Point, Script
from hairpin_skid.catalogue import Weight
from hairpin_skid.geometry.arcs import Sight
from hairpin_skid.geometry.contacts import Edge
from hairpin_skid.geometry.moves import Move
from hairpin_skid.geometry.shapes import Pose

if TYPE_CHECKING:
    from hairpin_skid.position import Drop, Laid, Race, Vehicle


@dataclass(slots=True)
class Passage:
    """All that came of a move. `met` has the point of contact with each thing, by its id.

    `ground` is the hazards for the worst ground. On a real table, there is no `move` to draw.
    """

    move: Move | None = None
    met: dict[str, Point] = field(default_factory=dict)
    gates: int = 0
    off_table: bool = False
    ground: int = 0
    mines: list["Drop"] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Shot:
    """What an attack would roll, and at whom: a splash has more `targets` than its aim."""

    dice: int
    cover: bool
    targets: tuple[int, ...]
    sight: Sight | None = None


class Board(ABC):
    @abstractmethod
    def deploy(self, race: "Race", vehicle: "Vehicle") -> Script[Pose]:
        """Its place on the grid."""

    @abstractmethod
    def respawn_place(self, race: "Race", vehicle: "Vehicle") -> Pose | None:
        """The nearest free place to its last gate, if there is one."""

    @abstractmethod
    def touching(self, race: "Race", vehicle: "Vehicle") -> tuple[str, ...]:
        """The obstructions that it is known to touch."""

    @abstractmethod
    def facing(self, vehicle: "Vehicle") -> Script[int | None]:
        """Which way it is to face after sliding from a straight, if that must be said."""

    @abstractmethod
    def drive(
        self, race: "Race", vehicle: "Vehicle", laid: "Laid", ignored: tuple[str, ...], leaps: bool
    ) -> Script[Passage]:
        """A move along a template. Nothing is moved yet."""

    @abstractmethod
    def turn(
        self,
        race: "Race",
        vehicle: "Vehicle",
        by: int,
        topic: str,
        most: int,
        ignored: tuple[str, ...],
    ) -> Script[Passage | None]:
        """A turn on the spot of up to `most` degrees, unless the seat `by` leaves it as it is."""

    @abstractmethod
    def edge_at(self, race: "Race", vehicle: "Vehicle", point: Point) -> Script[Edge]:
        """Which of its edges is in a collision."""

    @abstractmethod
    def weight(self, race: "Race", obstacle: str) -> Weight:
        """The weight of terrain or a wreck."""

    @abstractmethod
    def attacks(
        self, race: "Race", vehicle: "Vehicle", guns: list[int]
    ) -> dict[str, Shot | Outline]:
        """Each attack that those guns may make, with its shot or the place of its drop."""

    @abstractmethod
    def declare(self, vehicle: "Vehicle", options: list[str]) -> Script[str]:
        """One of the attacks, or `DONE`."""

    @abstractmethod
    def confirm(self, race: "Race", vehicle: "Vehicle", gun: int, shot: Shot) -> Script[Shot]:
        """A declared shot, with its range, cover and splash settled."""

    @abstractmethod
    def caught_in_blast(self, race: "Race", vehicle: "Vehicle") -> Script[list["Vehicle"]]:
        """The vehicles within medium range of one that explodes."""

    @abstractmethod
    def nearest_gate(self, race: "Race", seats: list[int]) -> Script[int | None]:
        """Which of the seats that seem level is nearest to its next gate, if any."""

    @abstractmethod
    def check(self, race: "Race", vehicle: "Vehicle") -> None:
        """Raise `ValueError`, with the reason, if a vehicle in play could not stand where it is."""
