"""The estimate that the `search` bot goes by, and the bot itself."""

from random import Random

import pytest

from hairpin.bots.search import search
from hairpin.bots.simulate import Onlooker, play_out
from hairpin.engine.play.odds import Moment
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin_vendeta import RULESET
from hairpin_vendeta.bot import policy
from hairpin_vendeta.options import RaceOptions
from tests.support import Turn
from tests.vendeta.roads import LARGE, MEDIUM, RIVAL, SMALL, at, dent, race_with


def between_rounds(cars, **changes):
    race = race_with(cars, active=None, **changes)
    race.teams[0].dice = ()
    return race


def chances(cars, **changes):
    return RULESET.value(between_rounds(cars, **changes), 0)


def test_a_lead_counts_and_counts_more_near_the_finish():
    race = between_rounds({SMALL: (2, 19), RIVAL: (2, 13)})
    early = RULESET.value(race, 0)
    race.road.final = True
    assert 0.5 < early < RULESET.value(race, 0)


def test_a_second_car_helps():
    cars = {SMALL: (2, 12), RIVAL: (4, 12)}
    assert chances({**cars, LARGE: (2, 10)}) > chances(cars)


def test_each_damage_token_hurts():
    race = between_rounds({SMALL: (2, 12), RIVAL: (4, 12)})
    for _token in range(2):
        before = RULESET.value(race, 0)
        dent(race.vehicle(SMALL))
        assert RULESET.value(race, 0) < before


def test_a_dead_end_is_worse_than_lagging_behind():
    rocks = dict.fromkeys([(1, 15), (2, 16), (3, 15)], "rock")
    trapped, behind = ({SMALL: (2, row), RIVAL: (5, 12)} for row in (15, 11))
    assert chances(trapped, terrain=rocks) < chances(behind, terrain=rocks)


def test_search_drifts_through_a_blocked_pass_to_a_win_that_steady_misses():
    rocks = {(lane, row): "rock" for lane in (0, 1, 3, 4, 5) for row in (21, 22, 23)}
    race = race_with({MEDIUM: (2, 21), RIVAL: (2, 22)}, 3, spare=(3,), terrain=rocks)
    race.road.final = True
    start, turn = race.copy(), Turn(RULESET, race, "medium")
    best = search(Moment(RULESET, start, turn.answers), Random(0))[0]
    assert (best.option, best.value) == ("drift", 1)
    assert RULESET.policy(race, turn.question) != "drift"
    assert "finish" in turn.answer("drift", at(2, 22), at(2, 23), at(2, 24)).rules


class Appraiser(Onlooker):
    def turn_begins(self, position):
        before = position.copy()
        values = [RULESET.value(position, team.seat) for team in position.teams]
        assert min(values) >= 0
        assert sum(values) == pytest.approx(1)
        assert position == before


@pytest.mark.parametrize("board", ["screen", "table"])
@pytest.mark.parametrize("variant", ["standard", "boxed"])
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_chances_add_up_all_through_a_game(board, variant, seats):
    options = RaceOptions(board=board, variant=variant)
    row = Seat.row([Driver.STEADY, *[Driver.RANDOM] * (seats - 1)])
    game = play_out(Setup(RULESET, options, row, seed=seats), onlooker=Appraiser(RULESET))
    assert RULESET.value(game.position, game.outcome.winner) == 1


def test_kept_plans_change_no_answer(monkeypatch):
    monkeypatch.setattr(type(RULESET), "play_outs", 4)
    setup = Setup(RULESET, RaceOptions(), Seat.row([Driver.SEARCH, Driver.STEADY]), seed=3)
    answers = play_out(setup, steps=150).answers
    monkeypatch.setattr(policy, "_best", policy._plan)
    assert play_out(setup, steps=150).answers == answers
