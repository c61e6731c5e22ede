"""How far it is to drive from anywhere to the finish, for the bot to steer by."""

from functools import lru_cache
from heapq import heapify, heappop, heappush
from itertools import product
from math import hypot, inf

import shapely

from hairpin.api import Point
from hairpin_skid.content.layouts import GROUND_HAZARDS, Layout, Table
from hairpin_skid.geometry.shapes import TablePose
from hairpin_skid.terms import Terms

_CELL = 30
_ELBOW_ROOM = 55
_OFF_THE_CHART = 5000
_GATE_CELLS = 5
"""A gate bears on no cell that is more columns or rows than this from its middle."""


class Chart:
    """A grid over the table, on which going near a wall or the edge counts as farther."""

    def __init__(self, table: Table) -> None:
        self._grid = _Grid(table)
        self._gates = (
            [TablePose(*gate) for gate in table.gates] if isinstance(table, Layout) else []
        )
        self._fields = [_Field(self._grid, gate) for gate in self._gates]
        self._onward = [0.0] * len(self._gates)
        for gate in reversed(range(len(self._gates))):
            self._onward[gate] = self.to_go(gate + 1, self._gates[gate][:2])

    def room(self, point: Point) -> float:
        """About how far it is to the nearest wall or edge, up to `_ELBOW_ROOM`; 0 off the table."""
        cell = self._grid.cell(round(point[0] / _CELL), round(point[1] / _CELL))
        return 0 if cell is None else self._grid.room[cell]

    def to_go(self, gate: int, point: Point) -> float:
        """From a point, through that gate and all after it."""
        if gate >= len(self._gates):
            return 0
        return self._to_gate(gate, point) + self._onward[gate]

    def _to_gate(self, gate: int, point: Point) -> float:
        (column, right), (row, up) = divmod(point[0] / _CELL, 1), divmod(point[1] / _CELL, 1)
        far, x, y = self._fields[gate].far, int(column), int(row)
        return (
            far(x, y) * (1 - right) * (1 - up)
            + far(x, y + 1) * (1 - right) * up
            + far(x + 1, y) * right * (1 - up)
            + far(x + 1, y + 1) * right * up
        )


class _Grid:
    """Cells are numbered column by column, inside a border, so that each has eight neighbours."""

    def __init__(self, table: Table) -> None:
        self._columns, self._rows = (int(side / _CELL) + 1 for side in table.size)
        self._stride = self._rows + 2
        self.steps = [
            (right * self._stride + up, _CELL * hypot(right, up))
            for right, up in product((-1, 0, 1), repeat=2)
            if right or up
        ]
        places = list(product(range(-1, self._columns + 1), range(-1, self._rows + 1)))
        self.room = _room(table, [(x * _CELL, y * _CELL) for x, y in places])
        self.cramped = [
            inf if self.cell(*place) is None else (1 - room / _ELBOW_ROOM) * 5
            for place, room in zip(places, self.room, strict=True)
        ]

    def cell(self, column: int, row: int) -> int | None:
        if 0 <= column < self._columns and 0 <= row < self._rows:
            return (column + 1) * self._stride + row + 1
        return None


def _room(table: Table, points: list[Point]) -> list[float]:
    width, depth = table.size
    solid = (piece for piece in table.terrain if piece.kind not in GROUND_HAZARDS)
    walls = shapely.STRtree([shapely.polygons(p.outline) for p in solid if not p.is_destructible])
    room = [min(abs(x), abs(y), abs(width - x), abs(depth - y), _ELBOW_ROOM) for x, y in points]
    pairs, gaps = walls.query_nearest(
        shapely.points(points), _ELBOW_ROOM, return_distance=True, all_matches=False
    )
    for index, gap in zip(pairs[0].tolist(), gaps.tolist(), strict=True):
        room[index] = min(room[index], gap)
    return room


class _Field:
    """How far it is to one gate, by Dijkstra's search, which goes only as far as it is asked."""

    def __init__(self, grid: _Grid, gate: TablePose) -> None:
        self._grid, self._cramped = grid, list(grid.cramped)
        self._far = [inf] * len(grid.room)
        self._waiting: list[tuple[float, int]] = []
        for right, up in product(range(-_GATE_CELLS, _GATE_CELLS + 1), repeat=2):
            column, row = round(gate.x / _CELL) + right, round(gate.y / _CELL) + up
            ahead, left = gate.sees((column * _CELL, row * _CELL))
            if (cell := grid.cell(column, row)) is None:
                continue
            if -_CELL < ahead <= 15 and abs(left) < 55:
                self._far[cell] = abs(ahead)
                self._waiting.append((abs(ahead), cell))
            elif 15 < ahead < 75 and abs(left) < 110:
                # The far side is walled off, so that the way to the gate leads round to its front.
                self._cramped[cell] += 6
        heapify(self._waiting)

    def far(self, column: int, row: int) -> float:
        if (wanted := self._grid.cell(column, row)) is None:
            return _OFF_THE_CHART
        best, waiting, cramped = self._far, self._waiting, self._cramped
        while waiting and waiting[0][0] < best[wanted]:
            far, cell = heappop(waiting)
            if far > best[cell]:
                continue
            for step, length in self._grid.steps:
                if best[beside := cell + step] > far:
                    farther = far + length * (1 + cramped[beside])
                    if farther < best[beside]:
                        best[beside] = farther
                        heappush(waiting, (farther, beside))
        return _OFF_THE_CHART if best[wanted] == inf else best[wanted]


_shared_chart = lru_cache(maxsize=8)(Chart)


@lru_cache(maxsize=8)
def chart_of(terms: Terms) -> Chart:
    """Games on one table share a chart. Hashing a table reads all of it, so each does that once."""
    return _shared_chart(terms.table)
