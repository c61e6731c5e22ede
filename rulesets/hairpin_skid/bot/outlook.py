"""The road ahead of a vehicle: a few moves, tried roughly, on a table with nobody else on it."""

from functools import lru_cache, partial
from itertools import pairwise, product
from math import atan2, ceil, cos, dist, hypot, radians, sin
from typing import NamedTuple

import shapely

from hairpin.api import Point
from hairpin_skid.bot.navigation import chart_of
from hairpin_skid.choices import template_and_hand
from hairpin_skid.content.layouts import GROUND_HAZARDS
from hairpin_skid.content.templates import HAZARDOUS, TRIVIAL, TemplateId
from hairpin_skid.geometry import gates, paths
from hairpin_skid.geometry.shapes import Body, Obstruction, TablePose
from hairpin_skid.position import WIPEOUT
from hairpin_skid.terms import Terms

# Tolls are counted in moves.
A_HAZARD = 0.3
A_SMASH = 0.5
A_CRASH = 2.5
OFF_THE_TABLE = 6.0
A_PRIZE = 1.0
"""A zombie or a pennant, on the next move."""
PATIENCE = 0.75
"""What is left of a prize for each move that it must wait."""

_DEPTH = 3
_BEAM = 2
_CELL = 10
_SPACING = 28
"""Between the points at which a move is tried: too close for a wall to slip between."""
_CLEARANCE = 15
_COLLISION_HAZARDS = 2
_GRASP = 19
"""How near to the middle of a template loot must lie."""


class Way(NamedTuple):
    """A way to the finish: its moves, tolls included, and what its first few do to the hazards."""

    moves: float
    hazards: int
    most_hazards: int
    haul: float = 0
    """The prizes on it."""


class Trail(NamedTuple):
    """A move as the driver sees it: points so far ahead and to the left, the last at the nose."""

    points: list[Point]
    end: TablePose
    hazards: int
    cells: frozenset[Point]
    """The small squares from which it would take loot."""


class _Line(NamedTuple):
    """Where some moves have led. The lines of least `rank` are followed further."""

    rank: float
    way: Way
    spent: float
    pose: TablePose
    gate: int
    loot: tuple[Point, ...]


class Outlook:
    def __init__(self, terms: Terms, body: Body) -> None:
        self._terms, self._body, self._chart = terms, body, chart_of(terms)
        self._stride = terms.templates[TemplateId.MEDIUM].length + body.length
        self.trails = {
            gear: [self._trail(option, letter) for option, letter in permitted.items()]
            for gear, permitted in terms.permitted.items()
        }
        self._ground_at = lru_cache(maxsize=20_000)(self._ground)
        self.ways = lru_cache(maxsize=1000)(self._ways)

    def _ways(self, pose: TablePose, gear: int, gate: int, loot: tuple[Point, ...]) -> list[Way]:
        """The best for each count of hazards. In an arena there are only the tolls."""
        lines = [_Line(0, Way(0, 0, 0), 0, pose, gate, loot)]
        home: list[_Line] = []
        for move in range(_DEPTH if self._terms.gates or loot else 2):
            prize = A_PRIZE * PATIENCE**move
            tried = [each for line in lines[:_BEAM] for each in self._onward(line, gear, prize)]
            lines = []
            for line in sorted(tried):
                (home if line.gate == len(self._terms.gates) > 0 else lines).append(line)
        worst_first = sorted((line.way for line in (*home, *lines)), key=lambda w: w.haul - w.moves)
        return list({(way.hazards, way.most_hazards): way for way in worst_first}.values())

    def _onward(self, line: _Line, gear: int, prize: float) -> list[_Line]:
        lines = [self._follow(line, trail) for trail in self.trails[gear]]
        if not line.loot:
            return lines
        cells = [(ahead // _CELL, left // _CELL) for ahead, left in map(line.pose.sees, line.loot)]
        for index, (each, trail) in enumerate(zip(lines, self.trails[gear], strict=True)):
            left = tuple(at for at, c in zip(line.loot, cells, strict=True) if c not in trail.cells)
            haul = line.way.haul + prize * (len(line.loot) - len(left))
            to_go = 0.0
            if left:
                nearest = min(left, key=partial(dist, each.pose.point(_SPACING)))
                to_go = prize * PATIENCE * self.moves_to(each.pose, nearest) / 2
            way = Way(each.spent + to_go, each.way.hazards, each.way.most_hazards, haul)
            rank = way.moves - haul + A_HAZARD * way.hazards
            lines[index] = _Line(rank, way, each.spent, each.pose, each.gate, left)
        return lines

    def moves_to(self, pose: TablePose, point: Point) -> float:
        """Across open ground, with about a move for turning round."""
        ahead, left = pose.sees(point)
        return hypot(ahead, left) / self._stride + abs(atan2(left, ahead)) / 2.5

    def _follow(self, line: _Line, trail: Trail) -> _Line:
        (x, y, heading), gate, course = line.pose, line.gate, self._terms.gates
        across, up = cos(radians(heading)), sin(radians(heading))
        points = [(x + a * across - b * up, y + a * up + b * across) for a, b in trail.points]
        grounds = [self._ground_at(x // _CELL, y // _CELL) for x, y in points]
        end = TablePose(*points[-2], heading + trail.end.heading)
        _moves, hazards, most, haul = line.way
        if course and (step := self._crossing([(x, y), *points], course[gate])) is not None:
            if gate + 1 < len(course):
                gate += 1
            elif max(grounds[: step + 1])[0] < A_CRASH:
                # Nothing that happens beyond the finish matters, not even a wipeout.
                spent = line.spent + 1
                return _Line(spent, Way(spent, -WIPEOUT, most), spent, end, gate + 1, ())
        toll, jolts = max(grounds)
        hazards += trail.hazards + jolts
        spent = line.spent + bool(course) + toll
        way = Way(spent + self.to_go(end, gate), hazards, max(most, hazards), haul)
        return _Line(way.moves - haul + A_HAZARD * hazards, way, spent, end, gate, ())

    def _crossing(self, points: list[Point], gate: TablePose) -> int | None:
        if dist(points[0], gate[:2]) > len(points) * _SPACING + gates.GATE_WIDTH:
            return None
        across, up = cos(radians(gate.heading)), sin(radians(gate.heading))
        beyond = [(x - gate.x) * across + (y - gate.y) * up >= 0 for x, y in points]
        for step, sides in enumerate(pairwise(beyond)):
            if sides == (False, True) and gates.leads_through(points[step], points[step + 1], gate):
                return step
        return None

    def to_go(self, pose: TablePose, gate: int) -> float:
        """In moves. It is measured from a point ahead, so that facing the right way counts."""
        if gate == len(self._terms.gates):
            return 0
        ahead = pose.point(60)
        beyond = self._crossing([pose[:2], ahead], self._terms.gates[gate]) is not None
        far = min(self._chart.to_go(gate + beyond, ahead), self._chart.to_go(gate, pose[:2]) + 200)
        # Part of the last move is wasted, on average half.
        return (far + 60) / self._stride + 0.5

    def _trail(self, option: str, letter: str) -> Trail:
        name, hand = template_and_hand(option)
        path = paths.lay(
            self._body, TablePose(0, 0, 0), self._terms.templates[name], hand or paths.LEFT
        )
        points = [
            leg.pose((step + 1) / steps)[:2]
            for leg in path.legs
            for steps in [ceil(leg.length / _SPACING)]
            for step in range(steps)
        ]
        nose = path.end.point(self._body.length / 2 - 5)
        # A trivial template's free shift can clear a hazard.
        hazards = (letter == HAZARDOUS) - (letter == TRIVIAL)
        return Trail([*points, nose], path.end, hazards, _cells_along([*points, nose]))

    def _ground(self, column: float, row: float) -> tuple[float, int]:
        """The toll and the hazards for driving over one small square."""
        terms, x, y = self._terms, (column + 0.5) * _CELL, (row + 0.5) * _CELL
        width, depth = terms.table.size
        if min(x, y, width - x, depth - y) < _CLEARANCE:
            return OFF_THE_TABLE, 0

        def is_near(thing: Obstruction) -> bool:
            close = dist(thing.centre, (x, y)) < thing.radius + _CLEARANCE
            return close and bool(thing.shape.dwithin(shapely.Point(x, y), _CLEARANCE))

        if things := list(filter(is_near, terms.obstacles)):
            return A_SMASH if all(t.destructible for t in things) else A_CRASH, _COLLISION_HAZARDS
        hazards = (GROUND_HAZARDS[kind] for patch, kind in terms.grounds.items() if is_near(patch))
        return 0, max(hazards, default=0)


def _cells_along(points: list[Point]) -> frozenset[Point]:
    middles = [((x + far_x) / 2, (y + far_y) / 2) for (x, y), (far_x, far_y) in pairwise(points)]
    return frozenset(
        cell
        for x, y in points + middles
        for right, up in product(range(-2, 3), repeat=2)
        for cell in [(x // _CELL + right, y // _CELL + up)]
        if dist((x, y), ((cell[0] + 0.5) * _CELL, (cell[1] + 0.5) * _CELL)) <= _GRASP
    )


@lru_cache(maxsize=8)
def outlook_of(terms: Terms, body: Body) -> Outlook:
    return Outlook(terms, body)
