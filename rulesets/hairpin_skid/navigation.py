"""How far it is to drive from anywhere to the finish, for the bot to steer by."""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import product
from math import hypot

import shapely

from hairpin.api import Point
from hairpin_skid.geometry.shapes import Pose
from hairpin_skid.layouts import GROUND_HAZARDS, Layout, Table

_CELL = 30
_ELBOW_ROOM = 55
_OFF_THE_CHART = 5000
_Cell = tuple[int, int]


class Chart:
    """A grid over the table, on which going near a wall or the edge counts as farther."""

    def __init__(self, table: Table) -> None:
        width, depth = table.size
        solid = [p.obstruction("") for p in table.terrain if p.kind not in GROUND_HAZARDS]
        walls = shapely.union_all(
            [
                shapely.box(0, 0, width, depth).exterior,
                *(o.shape for o in solid if not o.destructible),
            ]
        )
        cells = list(product(range(int(width / _CELL) + 1), range(int(depth / _CELL) + 1)))
        gaps = shapely.distance(walls, shapely.points([(x * _CELL, y * _CELL) for x, y in cells]))
        self._room = dict(zip(cells, map(float, gaps), strict=True))
        self._gates = [Pose(*gate) for gate in table.gates] if isinstance(table, Layout) else []
        self._fields = [self._field(gate) for gate in self._gates]
        self._onward = [0.0] * len(self._gates)
        for gate in reversed(range(len(self._gates))):
            self._onward[gate] = self.to_go(gate + 1, self._gates[gate][:2])

    def room(self, point: Point) -> float:
        """About how far it is to the nearest wall or edge; 0 off the table."""
        return self._room.get((round(point[0] / _CELL), round(point[1] / _CELL)), 0)

    def to_go(self, gate: int, point: Point) -> float:
        """From a point, through that gate and all after it."""
        if gate >= len(self._gates):
            return 0
        return self._to_gate(gate, point) + self._onward[gate]

    def _to_gate(self, gate: int, point: Point) -> float:
        (column, right), (row, up) = divmod(point[0] / _CELL, 1), divmod(point[1] / _CELL, 1)
        far, x, y = self._fields[gate].get, int(column), int(row)
        return (
            far((x, y), _OFF_THE_CHART) * (1 - right) * (1 - up)
            + far((x, y + 1), _OFF_THE_CHART) * (1 - right) * up
            + far((x + 1, y), _OFF_THE_CHART) * right * (1 - up)
            + far((x + 1, y + 1), _OFF_THE_CHART) * right * up
        )

    def _field(self, gate: Pose) -> dict[_Cell, float]:
        seen = {cell: gate.sees((cell[0] * _CELL, cell[1] * _CELL)) for cell in self._room}
        # The far side of the gate is walled off, so that the way to it leads round to its front.
        beyond = {
            cell for cell, (ahead, left) in seen.items() if 15 < ahead < 75 and abs(left) < 110
        }
        waiting = [
            (abs(a), cell)
            for cell, (a, left) in seen.items()
            if -_CELL < a <= 15 and abs(left) < 55
        ]
        waiting.sort()
        field: dict[_Cell, float] = {}
        while waiting:
            far, (x, y) = heappop(waiting)
            if (x, y) in field:
                continue
            field[x, y] = far
            for right, up in product((-1, 0, 1), repeat=2):
                cell = x + right, y + up
                if cell in self._room and cell not in field:
                    cramped = max(1 - self._room[cell] / _ELBOW_ROOM, 0) * 5 + 6 * (cell in beyond)
                    heappush(waiting, (far + _CELL * hypot(right, up) * (1 + cramped), cell))
        return field


@lru_cache(maxsize=8)
def chart_of(table: Table) -> Chart:
    return Chart(table)
