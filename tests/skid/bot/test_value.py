"""The estimate that the `search` bot plays by."""

from random import Random

import pytest

from hairpin.bots.search import search
from hairpin.bots.simulate import Onlooker, play_out
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin_skid import RULESET
from hairpin_skid.bot import policy
from hairpin_skid.bot.threats import schedule, threat
from hairpin_skid.content.teams import Team
from hairpin_skid.options import RaceOptions
from hairpin_skid.position import Status
from tests.skid.tables import at_the_table, box, car, game_from, table_with
from tests.support import setup_of

GATES = [(1200, 500, 0), (2400, 500, 0)]


def first_is_ahead(race):
    return RULESET.value(race, 0) > RULESET.value(race, 1)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ({"x": 700}, {}),
        ({"x": 1300, "gates": 1}, {"x": 1300}),
        ({}, {"heading": 180}),
        ({"gear": 3}, {"gear": 1}),
        ({"gear": 3}, {"gear": 3, "hazards": 5}),
        ({}, {"hull": 2}),
        ({}, {"status": Status.GONE}),
    ],
)
def test_the_better_side_of_a_race(better, worse):
    cars = car(**{"x": 400, "y": 450} | better), car(**{"x": 400, "y": 550} | worse)
    assert first_is_ahead(table_with(*cars, gates=GATES))


def test_a_wall_too_near_to_miss_is_seen():
    def chances(x):
        wall = box("wall", x, 300, x + 20, 700)
        return RULESET.value(table_with(car(400, gear=5), terrain=[wall], gates=GATES), 0)

    assert chances(3000) > chances(500)


@pytest.mark.parametrize(
    ("better", "worse"), [({}, {"hull": 4}), ({"weapons": "minigun:front"}, {})]
)
def test_the_better_side_of_an_arena(better, worse):
    assert first_is_ahead(table_with(car(1000, **better), car(1500, heading=180, **worse)))
    assert first_is_ahead(at_the_table(better, worse, arena=True))


def test_on_a_real_table_the_gates_tell():
    assert first_is_ahead(at_the_table({"gates": 2}, {"gates": 1}))


class Appraiser(Onlooker):
    def turn_begins(self, position):
        before = position.copy()
        values = [RULESET.value(position, seat) for seat in range(len(position.votes))]
        assert min(values) >= 0
        assert sum(values) == pytest.approx(1)
        assert position == before


@pytest.mark.parametrize("board", ["screen", "table"])
@pytest.mark.parametrize(
    ("scenario", "seats"),
    [("race", 2), ("race", 5), ("arena", 2), ("arena", 5), ("roadkill", 2), ("pennants", 3)],
)
def test_chances_add_up_all_through_a_game(board, scenario, seats):
    options = RaceOptions(
        board=board, scenario=scenario, round_limit=4, team_2=Team.shipped("dune-rats")
    )
    bots = [Seat.usual(seat).model_copy(update={"driver": Driver.RANDOM}) for seat in range(seats)]
    end = play_out(Setup(RULESET, options, tuple(bots), seed=7), onlooker=Appraiser(RULESET))
    Appraiser(RULESET).turn_begins(end.position)


def test_search_changes_up_to_finish_first_where_steady_cruises():
    """In phase 3 it is two moves from home, and the rival, which has moved, only one."""
    cars = car(900, 450, gear=3), car(1050, 550, gear=3, activated=True)
    race = table_with(*cars, gates=[(500, 500, 0), (1200, 500, 0)])
    race.phase = 3
    race.vehicles[0].gates = race.vehicles[1].gates = 1
    game = game_from(race.copy(), "medium", 0)
    assert RULESET.policy(game.position, game.question) != "gear-up"
    assert search(game.moment, Random(0))[0].option == "gear-up"


def test_pushing_it_rolls_the_bad_dice_again_and_keeps_the_shift():
    game = game_from(table_with(car(500)), "medium", 3, ("slide", "hazard", "shift"), "push-it")
    while game.question.topic == "push-it":
        game.answer(RULESET.policy(game.position, game.question))
    assert game.question.count == 2


def test_a_gun_threatens_what_it_can_line_up_on_and_a_handgun_what_is_near():
    def dice(x, y):
        race = table_with(car(1000, 500, gear=5, weapons="machine-gun:front"), car(x, y))
        return threat(race, *race.vehicles[:2])

    assert [dice(1500, 500), dice(1240, 370), dice(700, 500)] == [2, 2, 0]
    assert dice(1380, 500) == 3


def test_facing_the_zombies_is_better_than_facing_away():
    race = setup_of("skid", scenario="roadkill").first_position()
    race.loot, race.round, race.pole = ((650, 200), (700, 200)), 1, 0
    for vehicle, x in zip(race.vehicles, (500, 850), strict=True):
        vehicle.pose, vehicle.status = vehicle.pose._replace(x=x, y=200), Status.IN_PLAY
    assert RULESET.value(race, 0) > 0.6


class Timetable(Onlooker):
    def __init__(self):
        super().__init__(RULESET)
        self.foretold, self.seen = [], []

    def turn_begins(self, position):
        if position.round and len(self.foretold) == len(self.seen):
            running = (each for each in position.vehicles if each.in_play)
            self.foretold.append(min(running, key=lambda v: schedule(position, v)[0]).number)

    def happened(self, event, position):
        if type(event).__name__ == "LaidTemplate":
            self.seen.append(position.now.vehicle)


def test_the_schedule_foretells_who_moves_next():
    play_out(
        setup_of("skid", "steady steady steady", 2), steps=120, onlooker=(table := Timetable())
    )
    assert len(table.seen) > 15
    assert table.foretold[: len(table.seen)] == table.seen


def test_kept_plans_change_no_answer(monkeypatch):
    monkeypatch.setattr(type(RULESET), "play_outs", 6)
    setup = setup_of("skid", "search steady", 3, scenario="arena")
    answers = play_out(setup, steps=12).answers
    monkeypatch.setattr(policy, "_best_template", policy._plan)
    assert play_out(setup, steps=12).answers == answers
