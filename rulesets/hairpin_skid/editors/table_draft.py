"""A table while it is being drawn, and every change that can be made to it."""

from collections.abc import Mapping
from copy import deepcopy
from functools import cached_property, lru_cache
from typing import NamedTuple

from shapely import LineString
from shapely import Point as Dot

from hairpin.api import Draft, Outline, Point, bearing
from hairpin_skid.content.layouts import MOST, MOST_CORNERS, Kind, Terrain
from hairpin_skid.editors import outlines
from hairpin_skid.geometry.shapes import TablePose
from hairpin_skid.names import KINDS
from hairpin_skid.words import _

TERRAIN, GATES, GRID, TURRETS, HAUNTS = "terrain", "gates", "grid", "turrets", "haunts"
SPOTS = (TURRETS, HAUNTS)
"""These have a place, and no heading."""
_ROW, _LANE = 120, 62
"""How far apart starting places are laid: enough for the largest of the usual vehicles."""


class Thing(NamedTuple):
    """An entry in one of the draft's lists."""

    key: str
    number: int

    @property
    def id(self) -> str:
        return f"{self.key}-{self.number}"

    def corner_id(self, corner: int) -> str:
        return f"{self.id}/{corner}"


# A table may have hundreds of pieces, and each step of a drag changes only one of them.
@lru_cache(maxsize=1024)
def _terrain(kind: str, outline: Outline) -> Terrain:
    return Terrain.model_construct(kind=Kind(kind), outline=outline)


@lru_cache(maxsize=8)
def _things(*counts: tuple[str, int]) -> Mapping[str, Thing]:
    things = (Thing(key, number) for key, count in counts for number in range(count))
    return {thing.id: thing for thing in things}


@lru_cache(maxsize=1024)
def _numbered(sentence: str, number: int, kind: str = "") -> str:
    return sentence.format(number=number, kind=kind)


class TableDraft:
    """Good for one change, since it keeps what it has read. What returns an id selects it."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.size: Point = tuple(draft["size"])
        self.is_race = GATES in draft
        self.gates = [TablePose(*each) for each in draft.get(GATES, ())]
        self.grid = [TablePose(*each) for each in draft[GRID]]
        self.terrain = [
            _terrain(each["kind"], tuple(map(tuple, each["outline"]))) for each in draft[TERRAIN]
        ]
        self.turrets: list[Point] = [(x, y) for x, y in draft.get(TURRETS, ())]
        self.haunts: list[Point] = [(x, y) for x, y in draft.get(HAUNTS, ())]
        keys = GATES, HAUNTS, GRID, TURRETS, TERRAIN
        self.things = _things(*((key, len(draft.get(key, ()))) for key in keys))

    @property
    def middle(self) -> Point:
        return self.size[0] / 2, self.size[1] / 2

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] <= self.size[0] and 0 <= point[1] <= self.size[1]

    @cached_property
    def titles(self) -> dict[str, str]:
        """By each thing's id."""
        return {name: self.title(thing) for name, thing in self.things.items()}

    def title(self, thing: Thing) -> str:
        number = thing.number + 1
        if thing.key == TERRAIN:
            kind = _(KINDS[self.terrain[thing.number].kind])
            return _numbered(_("Piece {number}: {kind}"), number, kind)
        if thing.key == GRID:
            return _numbered(_("Starting place {number}"), number)
        if thing.key == TURRETS:
            return _numbered(_("Turret {number}"), number)
        if thing.key == HAUNTS:
            return _numbered(_("Haunt {number}"), number)
        return _("Finish") if number == len(self.gates) else _("Gate {gate}").format(gate=number)

    def outline(self, thing: Thing) -> Outline:
        return self.terrain[thing.number].outline

    def pose(self, thing: Thing) -> TablePose:
        if thing.key == TERRAIN:
            return outlines.pose_of(self.outline(thing))
        entry = self.draft[thing.key][thing.number]
        return TablePose(entry[0], entry[1], 0) if thing.key in SPOTS else TablePose(*entry)

    def add_terrain(self, kind: Kind, at: Point) -> str:
        outline = outlines.written(outlines.usual(kind, self._rounded(at)))
        return self._insert(TERRAIN, len(self.terrain), {"kind": kind.value, "outline": outline})

    def add_gate(self, at: Point) -> str:
        """It comes last before the finish, and faces along the course."""
        before = self.gates[:-1] or self.grid
        heading = bearing(
            before[-1][:2] if before else at, self.gates[-1][:2] if self.gates else at
        )
        return self._insert(
            GATES, max(len(self.gates) - 1, 0), self._written(TablePose(*at, heading))
        )

    def add_place(self, at: Point) -> str:
        heading = self.grid[-1].heading if self.grid else 0
        return self._insert(GRID, len(self.grid), self._written(TablePose(*at, heading)))

    def add_spot(self, key: str, at: Point) -> str:
        return self._insert(key, len(self.draft.setdefault(key, [])), list(self._rounded(at)))

    def lay_grid(self, first: TablePose) -> str:
        """Three rows of six, or as much of that as is on the table, in place of the grid."""
        lanes = (0, -1, 1, -2, 2, -3)
        places = (first.moved(-row * _ROW, lane * _LANE) for row in range(3) for lane in lanes)
        self.draft[GRID] = [
            self._written(place)
            for place in places
            if all(self.holds(place.point(x, y)) for x in (-32, 32) for y in (-17, 17))
        ]
        return Thing(GRID, 0).id

    def duplicate(self, thing: Thing) -> str:
        twin = deepcopy(self.draft[thing.key][thing.number])
        name = self._insert(thing.key, thing.number + 1, twin)
        beside = self.pose(thing).moved(0, -_LANE)
        TableDraft(self.draft).move(Thing(thing.key, thing.number + 1), beside)
        return name

    def move(self, thing: Thing, to: TablePose) -> None:
        if thing.key == TERRAIN:
            to = TablePose(*self._on_table(to[:2]), to.heading)
            self._reshape(thing, outlines.moved(self.outline(thing), to))
        elif thing.key in SPOTS:
            self.draft[thing.key][thing.number] = list(self._rounded(to[:2]))
        else:
            self.draft[thing.key][thing.number] = self._written(to)

    def reorder(self, thing: Thing, number: int) -> str:
        entries = self.draft[thing.key]
        entries.insert(number, entries.pop(thing.number))
        return Thing(thing.key, number).id

    def remove(self, thing: Thing) -> str:
        del self.draft[thing.key][thing.number]
        return ""

    def resize(self, thing: Thing, length: float, width: float) -> None:
        self._reshape(thing, outlines.resized(self.outline(thing), length, width))

    def move_corner(self, thing: Thing, corner: int, to: Point) -> None:
        outline = self.outline(thing)
        self._reshape(thing, (*outline[:corner], self._rounded(to), *outline[corner + 1 :]))

    def add_corner(self, thing: Thing, after: int, at: Point | None = None) -> str:
        """By default, half-way to the next."""
        outline = self.outline(thing)
        if len(outline) >= MOST_CORNERS:
            raise ValueError(_("there can be at most {count} of these").format(count=MOST_CORNERS))
        (x, y), (next_x, next_y) = self._edge(thing, after)
        at = at or ((x + next_x) / 2, (y + next_y) / 2)
        self._reshape(thing, (*outline[: after + 1], at, *outline[after + 1 :]))
        return thing.corner_id(after + 1)

    def add_corner_near(self, at: Point) -> str:
        edges = [
            (Thing(TERRAIN, number), corner)
            for number, piece in enumerate(self.terrain)
            for corner in range(len(piece.outline))
        ]
        if not edges:
            raise ValueError(_("put down some terrain first"))
        dot = Dot(at)
        thing, after = min(edges, key=lambda edge: LineString(self._edge(*edge)).distance(dot))
        return self.add_corner(thing, after, self._rounded(at))

    def remove_corner(self, thing: Thing, corner: int) -> str:
        outline = self.outline(thing)
        if len(outline) <= 3:
            raise ValueError(_("an outline needs at least three corners"))
        self._reshape(thing, (*outline[:corner], *outline[corner + 1 :]))
        return thing.id

    def _edge(self, thing: Thing, corner: int) -> tuple[Point, Point]:
        outline = self.outline(thing)
        return outline[corner], outline[(corner + 1) % len(outline)]

    def _reshape(self, thing: Thing, outline: Outline) -> None:
        self.draft[TERRAIN][thing.number]["outline"] = outlines.written(outline)

    def _insert(self, key: str, number: int, entry: object) -> str:
        if len(self.draft[key]) >= MOST[key]:
            raise ValueError(_("there can be at most {count} of these").format(count=MOST[key]))
        self.draft[key].insert(number, entry)
        return Thing(key, number).id

    def _on_table(self, point: Point) -> Point:
        return min(max(point[0], 0), self.size[0]), min(max(point[1], 0), self.size[1])

    def _rounded(self, point: Point) -> Point:
        return self._on_table((round(point[0]), round(point[1])))

    def _written(self, pose: TablePose) -> list[float]:
        return [*self._rounded(pose[:2]), round(pose.heading) % 360]
