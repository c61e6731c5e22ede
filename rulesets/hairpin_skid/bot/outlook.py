"""The road ahead of a vehicle: a few moves, tried roughly, on a table with nobody else on it."""

from functools import lru_cache
from itertools import pairwise
from math import ceil, cos, dist, radians, sin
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

_DEPTH = 3
_BEAM = 2
_CELL = 10
_SPACING = 28
"""Between the points at which a move is tried: too close for a wall to slip between."""
_CLEARANCE = 15
_COLLISION_HAZARDS = 2


class Way(NamedTuple):
    """A way to the finish: its moves, tolls included, and what its first few do to the hazards."""

    moves: float
    hazards: int
    most_hazards: int


class _Trail(NamedTuple):
    """A move as the driver sees it: points so far ahead and to the left, the last at the nose."""

    points: list[Point]
    turn: float
    hazards: int


class _Line(NamedTuple):
    """Where some moves have led. The lines of least `rank` are followed further."""

    rank: float
    way: Way
    spent: float
    pose: TablePose
    gate: int


class Outlook:
    def __init__(self, terms: Terms, body: Body) -> None:
        self._terms, self._body, self._chart = terms, body, chart_of(terms)
        self._stride = terms.templates[TemplateId.MEDIUM].length + body.length
        self._trails = {
            gear: [self._trail(option, letter) for option, letter in permitted.items()]
            for gear, permitted in terms.permitted.items()
        }
        self._ground_at = lru_cache(maxsize=20_000)(self._ground)
        self.ways = lru_cache(maxsize=1000)(self._ways)

    def _ways(self, pose: TablePose, gear: int, gate: int) -> list[Way]:
        """The shortest for each count of hazards. In an arena there are only the tolls."""
        lines = [_Line(0, Way(0, 0, 0), 0, pose, gate)]
        home: list[_Line] = []
        for _move in range(_DEPTH):
            tried = (self._follow(line, t) for line in lines[:_BEAM] for t in self._trails[gear])
            lines = []
            for line in sorted(tried):
                (home if line.gate == len(self._terms.gates) > 0 else lines).append(line)
        longest_first = sorted((line.way for line in (*home, *lines)), reverse=True)
        return list({way[1:]: way for way in longest_first}.values())

    def _follow(self, line: _Line, trail: _Trail) -> _Line:
        (x, y, heading), gate, course = line.pose, line.gate, self._terms.gates
        across, up = cos(radians(heading)), sin(radians(heading))
        points = [(x + a * across - b * up, y + a * up + b * across) for a, b in trail.points]
        grounds = [self._ground_at(x // _CELL, y // _CELL) for x, y in points]
        end = TablePose(*points[-2], heading + trail.turn)
        _moves, hazards, most = line.way
        if course and (step := self._crossing([(x, y), *points], course[gate])) is not None:
            if gate + 1 < len(course):
                gate += 1
            elif max(grounds[: step + 1])[0] < A_CRASH:
                # Nothing that happens beyond the finish matters, not even a wipeout.
                spent = line.spent + 1
                return _Line(spent, Way(spent, -WIPEOUT, most), spent, end, gate + 1)
        toll, jolts = max(grounds)
        hazards += trail.hazards + jolts
        spent = line.spent + bool(course) + toll
        way = Way(spent + self._to_go(end, gate), hazards, max(most, hazards))
        return _Line(way.moves + A_HAZARD * hazards, way, spent, end, gate)

    def _crossing(self, points: list[Point], gate: TablePose) -> int | None:
        if dist(points[0], gate[:2]) > len(points) * _SPACING + gates.GATE_WIDTH:
            return None
        across, up = cos(radians(gate.heading)), sin(radians(gate.heading))
        beyond = [(x - gate.x) * across + (y - gate.y) * up >= 0 for x, y in points]
        for step, sides in enumerate(pairwise(beyond)):
            if sides == (False, True) and gates.leads_through(points[step], points[step + 1], gate):
                return step
        return None

    def _to_go(self, pose: TablePose, gate: int) -> float:
        """It is measured from a point ahead, so that facing the right way counts."""
        if gate == len(self._terms.gates):
            return 0
        ahead = pose.point(60)
        beyond = self._crossing([pose[:2], ahead], self._terms.gates[gate]) is not None
        far = min(self._chart.to_go(gate + beyond, ahead), self._chart.to_go(gate, pose[:2]) + 200)
        # Part of the last move is wasted, on average half.
        return (far + 60) / self._stride + 0.5

    def _trail(self, option: str, letter: str) -> _Trail:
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
        return _Trail([*points, nose], path.end.heading, hazards)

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


@lru_cache(maxsize=8)
def outlook_of(terms: Terms, body: Body) -> Outlook:
    return Outlook(terms, body)
