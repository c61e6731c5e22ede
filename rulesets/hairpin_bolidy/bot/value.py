"""Each player's chances between turns, for the `search` bot. Worth is counted in turns.

Cars hardly hinder each other, so each is timed as if it were alone on the track.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, inf, sqrt
from typing import NamedTuple

from hairpin_bolidy.bot.policy import USUAL_MOVE
from hairpin_bolidy.choices import NUMBER_DIE
from hairpin_bolidy.position import PENALTY_LIMIT, Car, Race
from hairpin_bolidy.rules.driving import CORNER_TURNS

RED_LIGHTS = 1.0
"""The turns that a car can expect to wait in its box."""
PENALTIES_A_TURN = 0.015
DOUBT = 0.55
"""The lead that makes the odds e to 1, for each square root of the turns that are left."""

_IN_THE_BOX = -1
"""Where a timetable has the turns from the pit box."""
_CAREFUL = NUMBER_DIE.faces
_FLAT_OUT = tuple(number * times for number in NUMBER_DIE.faces for times in (1, 2))


class _Lap(NamedTuple):
    """What a timetable depends on, in a form that is quick to look up."""

    squares: int
    pit_entry: int
    pit_length: int
    corners: tuple[int, ...]


def value(race: Race, seat: int) -> float:
    """The chance of winning. In a race that plays on, second place is worth a half, and so on."""
    if seat in race.finishers:
        return 1 / (1 + race.finishers.index(seat))
    if race.is_over:
        return 0.0
    seats = len(race.cars)
    if race.active is None:
        return 1 / seats
    turns = {
        car.seat: turns_to_go(race, car) + (car.seat - race.active) % seats / seats
        for car in race.cars
        if car.seat not in race.finishers
    }
    soonest = min(turns.values())
    doubt = DOUBT * sqrt(max(soonest, 1))
    odds = {each: exp((soonest - turns[each]) / doubt) for each in turns}
    return odds[seat] / sum(odds.values()) / (1 + len(race.finishers))


def turns_to_go(race: Race, car: Car) -> float:
    """The turns that a car can expect to need, with the risk of having to start again."""
    terms, stops = race.terms, race.stops_left(car)
    laps = max(terms.laps - car.laps - car.laps_due, 1)
    if not terms.knows_squares:
        # Nobody says where the cars are, so only what their players hold counts.
        lap = terms.track.squares / USUAL_MOVE
        exits = stops + 1 if car.in_pit else stops
        turns = max(laps, stops) * lap + exits * RED_LIGHTS
        afresh = terms.laps * lap + (terms.fuel + terms.tyres) * RED_LIGHTS
    else:
        plan = terms.track.plan
        track = _Lap(plan.squares, plan.pit_entry, plan.pit_length, plan.corners)
        if car.in_pit:
            # From a box behind START, the first crossing earns nothing.
            turns = _timetable(track, laps + 1 if car.progress < 0 else laps, stops)[_IN_THE_BOX]
        else:
            turns = _timetable(track, laps, stops)[max(car.progress, 0)]
            turns += max(-car.progress, 0) / USUAL_MOVE
        afresh = _timetable(track, terms.laps, terms.fuel + terms.tyres)[0]
    restart = _chance_of_at_least(PENALTY_LIMIT - car.penalties, turns * PENALTIES_A_TURN)
    return car.waits + turns + restart * max(afresh - turns / 2, 0)


def _chance_of_at_least(count: int, expected: float) -> float:
    """Of so many rare mishaps, by Poisson's law."""
    chance, exactly = 1.0, exp(-expected)
    for fewer in range(count):
        chance, exactly = chance - exactly, exactly * expected / (fewer + 1)
    return max(chance, 0)


@lru_cache(maxsize=256)
def _timetable(track: _Lap, laps: int, stops: int) -> list[float]:
    """The turns that a lone, well driven car needs: by its progress, and lastly from the pit box.

    Event squares are left out, since about half of the cards are good news.
    """
    turns = [inf] * (track.squares + 1)
    if laps > 1:
        next_lap = _timetable(track, laps - 1, stops)
    else:
        next_lap = turns if stops else [0.0] * (track.squares + 1)

    def staying_out(progress: int) -> float:
        return next_lap[progress - track.squares] if progress > track.squares else turns[progress]

    def turning_in(progress: int, steps: int) -> float:
        if not stops or steps <= (track.pit_entry - progress) % track.squares:
            return inf
        laps_left = laps - 1 if progress > track.pit_entry else laps  # The line may come first.
        return _timetable(track, max(laps_left, 1), stops - 1)[_IN_THE_BOX]

    def throwing(throws: Sequence[int], progress: int, *, from_the_box: bool = False) -> float:
        """A spin loses its turns, and then the same throw is to be made again."""
        turns_a_throw = 1 + RED_LIGHTS if from_the_box else 1.0
        total, spins = len(throws) * turns_a_throw, 0
        for steps in throws:
            pit = inf if from_the_box else turning_in(progress, steps)
            if throws is _CAREFUL or (progress + steps) % track.squares not in track.corners:
                total += min(pit, staying_out(progress + steps))
            elif pit < inf:
                total += pit
            else:
                total += CORNER_TURNS
                spins += 1
        return total / max(len(throws) - spins, 1)

    # A car that is short of a card drives its last lap again, so that lap's end needs its start.
    for _sweep in range(2 if next_lap is turns else 1):
        for progress in reversed(range(track.squares + 1)):
            turns[progress] = min(throwing(_CAREFUL, progress), throwing(_FLAT_OUT, progress))
    before_pit_exit = track.pit_entry + track.pit_length - 1
    return [*turns, throwing(_FLAT_OUT, before_pit_exit, from_the_box=True)]
