"""The estimate that the `search` bot goes by, and the bot itself."""

from random import Random

import pytest

from hairpin.bots.search import search
from hairpin.bots.simulate import Onlooker, play_out
from hairpin.engine.play.odds import Moment
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin_bolidy import RULESET
from hairpin_bolidy.content.track import Track
from hairpin_bolidy.options import RaceOptions
from tests.bolidy.races import FULL_TANK, TRACK, begin, race_with

CRAMPED = Track(name="Cramped", squares=20, pit_entry=1, pit_exit=19, corners=tuple(range(2, 18)))


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ({"laps": 1}, {}),
        ({"progress": 24}, {"progress": 12}),
        ({}, {"progress": -4}),
        ({}, {"waits": 3}),
        ({"laps": 2}, {"laps": 2, "penalties": 4}),
        ({"laps": 4, **FULL_TANK}, {"laps": 4, "fuel": 2}),
    ],
)
def test_the_better_car_has_the_better_chances_even_when_it_moves_second(better, worse):
    assert RULESET.value(race_with(worse, better), 1) > 0.5


def test_search_goes_flat_out_for_a_win_that_steady_passes_up():
    """Only a doubled throw beats the rival to the line, though the corners make it a poor move."""
    last_lap = {"laps": 4, **FULL_TANK}
    track = TRACK.model_copy(update={"corners": (24, 25, 26, 27), "events": ()})
    race = race_with({**last_lap, "progress": 23}, {**last_lap, "progress": 30}, track=track)
    assert search(Moment(RULESET, race, ()), Random(0))[0].option == "flat-out"
    assert RULESET.policy(race, begin(race.copy()).question) == "careful"


class Appraiser(Onlooker):
    def turn_begins(self, position):
        before = position.copy()
        values = [RULESET.value(position, car.seat) for car in position.cars]
        assert all(0 <= value <= 1 for value in values)
        assert position.finishers or sum(values) == pytest.approx(1)
        assert position == before


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"board": "table"},
        {"board": "table", "follow_cars": True},
        {"track": Track(name="Across", squares=20, pit_entry=19, pit_exit=9)},
        {"claims": "by hand"},
        {"laps": 1, "play_on": True},
        {"laps": 10, "track": CRAMPED},
    ],
)
def test_the_chances_add_up_all_through_a_race(options, seats):
    row = Seat.row([*[Driver.STEADY] * (seats - 1), Driver.RANDOM])
    setup = Setup(RULESET, RaceOptions(**options), row, seed=seats)
    play_out(setup, steps=2000, onlooker=Appraiser(RULESET))
