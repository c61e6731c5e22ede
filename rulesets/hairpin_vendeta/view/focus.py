"""Which stretch of the road to show."""

from hairpin.api import Rect
from hairpin_vendeta.components.hexes import ROW, TILE_ROWS
from hairpin_vendeta.components.team import Vehicle
from hairpin_vendeta.position import Race
from hairpin_vendeta.view import layout

_ROWS = 14
"""So many rows fill a window's width while the road fills most of its height."""
_LOOK_AHEAD = 8


class Focus:
    """It remembers where it is, and moves only when the turn would take place out of sight."""

    def __init__(self) -> None:
        self._first = 0.0
        self._length: float = _ROWS

    def on(self, race: Race) -> Rect:
        start, end = layout.ends(race)
        if race.now.falling is not None or layout.is_crumbling(race):
            has_gone = not layout.is_crumbling(race)
            return (
                layout.rows(start - TILE_ROWS, end - TILE_ROWS) if has_gone else layout.bounds(race)
            )
        low, high = self._wanted(race)
        low, high = max(low, start), min(high, end)
        is_in_sight = start <= self._first <= low and high <= self._first + self._length <= end
        if not is_in_sight or (race.now.car is None and self._length > _ROWS):
            self._length = max(high - low, _ROWS)
            self._first = self._best_start(race, low, high)
        return layout.rows(self._first, self._first + self._length)

    def _wanted(self, race: Race) -> tuple[float, float]:
        """A striking chopper; the moving car and its reach; or the cars that may move next."""
        if race.now.from_the_air and (chopper := race.teams[race.roller].chopper) is not None:
            return chopper // ROW - 2, chopper // ROW + 4
        if race.now.car is not None and not (car := race.vehicles[race.now.car]).eliminated:
            is_to_start = race.now.last_moved is None
            moves = car.moves or (race.now.die + race.now.nitro if is_to_start else 0)
            bonus = race.road_die if car.on_road or is_to_start else 0
            return _row(car) - 1, max(_row(car), -1) + moves + bonus + 2
        middle = self._first + self._length / 2
        racing = [car for car in race.vehicles if car.operable]
        ready = [car for car in racing if car.seat == race.active and not car.die]
        if race.now.car is not None or not racing:
            return middle, middle
        rows = [_row(car) for car in ready or racing]
        if max(rows) - min(rows) > _ROWS - 4:
            # It stays among them. The window makes room for every car that a person is offered.
            first = min(max(self._first, min(rows) - 2), max(rows) + 4 - _ROWS)
            return first + 1, first + _ROWS
        return min(rows) - 1, min(max(rows) + _LOOK_AHEAD, min(rows) - 1 + _ROWS)

    def _best_start(self, race: Race, low: float, high: float) -> float:
        """The one that shows the most cars, and then the most road ahead."""
        start, end = layout.ends(race)
        rows = [_row(car) for car in race.vehicles if car.operable]
        firsts = [min(max(low - back, start), end - self._length) for back in range(1, _ROWS)]
        fitting = [first for first in firsts if high <= first + self._length]
        return max(
            fitting,
            key=lambda first: sum(first + 2 <= row <= first + self._length - 2 for row in rows),
            default=min(max(low, start), end - self._length),
        )


def _row(car: Vehicle) -> int:
    return -3 if car.space is None else car.space // ROW
