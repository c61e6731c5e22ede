"""The data files of tables: terrain, a starting grid and, for a race, gates."""

from functools import lru_cache
from typing import Annotated, Self

from pydantic import Field, model_validator

from hairpin.api import Content, Keyword, Model, Outline
from hairpin_skid.content.catalogue import SHORTEST_SIDE, Weight
from hairpin_skid.geometry.shapes import Body, Obstruction, TablePose, overlapping, parked, polygon
from hairpin_skid.words import _, ngettext

FARTHEST = 5000
SIDES = (400, 4000)
MOST_CORNERS = 200
MOST = {"terrain": 500, "grid": 100, "gates": 20, "turrets": 12, "haunts": 12}
SENTRY = Body(20, 20)

_Coordinate = Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)]
_Side = Annotated[float, Field(ge=SIDES[0], le=SIDES[1])]
_Point = tuple[_Coordinate, _Coordinate]
_Pose = tuple[_Coordinate, _Coordinate, Annotated[float, Field(ge=-360, le=360)]]


class Kind(Keyword):
    WALL = "wall"
    ROCK = "rock"
    BUILDING = "building"
    BARREL = "barrel"
    FENCE = "fence"
    ROUGH = "rough"
    TREACHEROUS = "treacherous"


GROUND_HAZARDS = {Kind.ROUGH: 1, Kind.TREACHEROUS: 2}
"""The kinds of bad ground, with the hazards that each costs. The other kinds are obstacles."""


class Terrain(Model):
    kind: Kind
    outline: Annotated[tuple[_Point, ...], Field(min_length=3, max_length=MOST_CORNERS)]

    @property
    def is_destructible(self) -> bool:
        return self.kind in (Kind.BARREL, Kind.FENCE)

    @property
    def weight(self) -> Weight:
        return Weight.LIGHT if self.is_destructible else Weight.HEAVY

    @property
    def is_simple(self) -> bool:
        return _is_simple(self.outline)

    def obstruction(self, name: str) -> Obstruction:
        return _obstruction(name, self.outline, self.is_destructible, self.kind is Kind.BUILDING)

    @model_validator(mode="after")
    def _must_be_simple(self) -> Self:
        if not self.is_simple:
            raise ValueError(_("an outline must enclose something, and not cross itself"))
        return self


# Each game of a batch, and each step of a drag in the editor, asks about the same pieces again.
@lru_cache(maxsize=4 * MOST["terrain"])
def _obstruction(name: str, outline: Outline, destructible: bool, tall: bool) -> Obstruction:
    return Obstruction.of(name, outline, destructible=destructible, tall=tall)


@lru_cache(maxsize=2 * MOST["terrain"])
def _is_simple(outline: Outline) -> bool:
    return len(set(outline)) >= 3 and polygon(outline).is_valid


class Table(Content):
    """`grid` is the starting places, the best first, each as x, y and heading."""

    size: tuple[_Side, _Side] = (1200, 1200)
    terrain: Annotated[tuple[Terrain, ...], Field(max_length=MOST["terrain"])] = ()
    grid: Annotated[tuple[_Pose, ...], Field(min_length=2, max_length=MOST["grid"])]

    def holds(self, points: Outline) -> bool:
        width, depth = self.size
        return all(0 <= x <= width and 0 <= y <= depth for x, y in points)

    def obstacles(self) -> list[Obstruction]:
        return [p.obstruction("") for p in self.terrain if p.kind not in GROUND_HAZARDS]

    def places(self, body: Body) -> list[TablePose]:
        """The starting places where such a body would stand clear of everything."""
        return list(_places(self, body))

    def why_unplayable(self) -> list[str]:
        """A gate that cannot be reached is no fault, since the round limit ends every game."""
        if len(self.places(Body(SHORTEST_SIDE, SHORTEST_SIDE))) < 2:
            return [_("the starting grid has no room for two vehicles")]
        return []


@lru_cache(maxsize=16)  # Each game of a batch checks that its teams fit.
def _places(table: Table, body: Body) -> list[TablePose]:
    taken, places = table.obstacles(), []
    for pose in map(TablePose._make, table.grid):
        if table.holds(body.corners(pose)) and not overlapping(body, pose, taken):
            places.append(pose)
            taken.append(parked("", body, pose))
    return places


class Arena(Table):
    """`turrets` are guns that belong to nobody, and zombies gather round the `haunts`."""

    KIND = "arena"
    FORMAT = 2

    turrets: Annotated[tuple[_Point, ...], Field(max_length=MOST["turrets"])] = ()
    haunts: Annotated[tuple[_Point, ...], Field(max_length=MOST["haunts"])] = ()

    def obstacles(self) -> list[Obstruction]:
        guns = (parked("", SENTRY, TablePose(x, y, 0)) for x, y in self.turrets)
        return [*super().obstacles(), *guns]

    def summary(self) -> str:
        return _("an arena of {width:g} × {depth:g} mm").format(
            width=self.size[0], depth=self.size[1]
        )


class Layout(Table):
    """Each of the `gates` is its middle and the way through it. The last is the finish."""

    KIND = "layout"

    gates: Annotated[tuple[_Pose, ...], Field(min_length=2, max_length=MOST["gates"])]

    def summary(self) -> str:
        count = len(self.gates) - 1
        return ngettext(
            "a race of {count} gate and a finish", "a race of {count} gates and a finish", count
        ).format(count=count)

    @model_validator(mode="after")
    def _gates_are_on_the_table(self) -> Self:
        for number, (x, y, _heading) in enumerate(self.gates, 1):
            if not (0 <= x <= self.size[0] and 0 <= y <= self.size[1]):
                raise ValueError(_("gate {number} is off the table").format(number=number))
        return self
