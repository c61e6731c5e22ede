"""Roadkill, Pennants and turrets on the screen, each as a position, answers and a result."""

from collections import Counter
from math import dist

import pytest

from hairpin.api import Player
from hairpin_skid import RULESET, events
from hairpin_skid.content.layouts import Arena
from hairpin_skid.content.teams import Team
from hairpin_skid.geometry.shapes import TablePose
from hairpin_skid.options import TABLES, RaceOptions, Scenario
from hairpin_skid.position import Status
from tests.skid.tables import begin, box, car, drive, misses, play, table_with

FAR = (2000, 2000)
HAND_OVER = "hand-over:vehicle-1"
WRECKING_SHOT = "0:1", "done", (4, 1), (1,), 1
"""One hit from a machine gun, not evaded, and a wreck that does not explode."""


def playing(scenario, *vehicles, lying=(), **options):
    """As `table_with`, with only this loot on the table. `loot` on a vehicle is what it holds."""
    fight = table_with(*vehicles, **options)
    update = {"scenario": Scenario(scenario), TABLES[Scenario(scenario)]: fight.terms.table}
    race = RULESET.start(fight.terms.options.model_copy(update=update), fight.seats)
    race.round, race.phase, race.pole = 1, 1, 0
    race.vehicles, race.loot = fight.vehicles, tuple(lying)
    return race


def with_a_turret(*vehicles, at):
    race = table_with(*vehicles)
    race.set_up_sentry(None, TablePose(*at, 0), 2)
    return race


def held(race):
    return [vehicle.loot for vehicle in race.vehicles]


def run_out_of_time(race):
    race.round, race.phase = race.terms.options.round_limit, 6
    assert play(race) == ["round-limit"]
    return race.winner


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_ten_zombies_a_player_stand_as_near_to_each_start(seats):
    race = RULESET.start(RaceOptions(scenario="roadkill"), seats)
    assert len(set(race.loot)) == 10 * seats
    starts = race.terms.grid[: 2 if seats == 2 else 6]
    near = [sum(dist(start[:2], at) for at in race.loot) for start in starts]
    assert near == pytest.approx([near[0]] * len(near), rel=0.002)


def test_with_no_haunts_zombies_fill_the_middle_clear_of_terrain():
    pit = Arena.shipped("the-pit")
    race = RULESET.start(RaceOptions(scenario="roadkill", graveyard=pit), 2)
    gaps = [dist(at, (600, 600)) for at in race.loot]
    assert (len(gaps), min(gaps) > 60, max(gaps) < 400) == (20, True, True)


def test_a_table_with_no_room_has_its_zombies_on_the_grid():
    kind, outline = box("rock", 70, 70, 330, 330)
    table = Arena(
        name="Full",
        size=(400, 400),
        grid=[(50, 30, 0), (200, 30, 0)],
        terrain=[{"kind": kind, "outline": outline}],
    )
    assert RULESET.start(RaceOptions(scenario="roadkill", graveyard=table), 2).loot == (
        ((50, 30),) * 20
    )


def test_zombies_under_the_template_or_the_final_position_are_taken():
    race = playing("roadkill", car(500), lying=[(570, 500), (690, 520), (570, 530), FAR])
    assert play(race, *drive()).count("roadkill") == 1
    assert (held(race), race.loot, race.over) == ([2, 0], ((570, 530), FAR), False)


def test_a_zombie_beyond_a_crash_is_spared():
    wall = box("wall", 590, 400, 600, 600)
    race = playing("roadkill", car(500), lying=[(545, 500), (640, 500)], terrain=[wall])
    play(race, *drive(), "evade", misses(3))
    assert race.loot == ((640, 500),)


@pytest.mark.parametrize(("had", "spilled"), [(7, 5), (2, 2), (0, 0)])
def test_a_wreck_spills_up_to_five_zombies(had, spilled):
    victim = car(800, heading=90, hull=1, loot=had)
    race = playing("roadkill", car(500, weapons="machine-gun:front"), victim, lying=[FAR])
    play(race, *drive(), *WRECKING_SHOT)
    near = [at for at in race.loot if dist(at, (800, 500)) < 100]
    assert (held(race)[1], len(near), len(race.loot)) == (had - spilled, spilled, spilled + 1)


def test_the_zombies_that_spill_are_the_teams():
    options = RaceOptions(scenario="roadkill", team_1=Team.shipped("dune-rats"))
    race = RULESET.start(options, 2)
    race.round, race.phase, race.pole = 1, 1, 0
    for vehicle, x, loot in zip(race.vehicles, (1250, 300, 900), (2, 4, 0), strict=True):
        vehicle.status, vehicle.pose, vehicle.loot = Status.IN_PLAY, TablePose(x, 650, 0), loot
    play(race, 0, *drive())
    assert (held(race), len(race.loot)) == ([0, 1, 0], 25)
    assert max(x for x, _y in race.loot) <= 1210


@pytest.mark.parametrize(
    ("counts", "winner"), [((3, 2, 0), 0), ((1, 3, 0), 1), ((2, 3, 0), 0), ((0, 3, 3), None)]
)
def test_the_last_zombie_ends_the_game_and_breaks_its_takers_tie(counts, winner):
    race = playing("roadkill", car(500), car(500, 1500), lying=[(600, 500)])
    for vehicle, count in zip(race.vehicles, counts, strict=True):
        vehicle.loot = count
    play(race, *drive())
    assert (race.over, race.winner) == (True, winner)


def test_each_teams_first_vehicle_starts_with_a_pennant():
    race = RULESET.start(RaceOptions(scenario="pennants", team_1=Team.shipped("dune-rats")), 3)
    assert (held(race), race.loot) == ([1, 0, 1, 1], ())


def test_a_wreck_leaves_its_pennant_beside_it():
    victim = car(800, heading=90, hull=1, loot=1)
    race = playing("pennants", car(500, weapons="machine-gun:front"), victim)
    play(race, *drive(), *WRECKING_SHOT)
    assert (held(race), race.loot, race.votes) == ([0, 0, 0], ((755, 500),), [0, 1, 0])


def test_a_pennant_that_leaves_the_table_lands_where_it_can_be_reached():
    race = playing("pennants", car(100, heading=180, loot=1))
    play(race, *drive())
    ((x, y),) = race.loot
    assert (90 <= x < 130, abs(y - 500) < 150) == (True, True)


@pytest.mark.parametrize(("had", "winner"), [(0, None), (1, 0)])
def test_a_pennant_is_taken_by_driving_over_it_and_a_second_wins(had, winner):
    race = playing("pennants", car(500, loot=had), lying=[(600, 500)])
    play(race, *drive())
    assert (held(race), race.loot) == ([had + 1, 0], ())
    assert (race.over, race.winner) == (winner is not None, winner)


@pytest.mark.parametrize(
    ("scenario", "mine", "winner"),
    [
        ("roadkill", {"loot": 2, "hull": 1}, 0),
        ("roadkill", {"loot": 1, "hull": 1}, None),
        ("pennants", {"loot": 0}, 1),
        ("pennants", {"loot": 1}, 0),
    ],
)
def test_at_the_round_limit_loot_counts_and_for_pennants_then_hull(scenario, mine, winner):
    race = playing(scenario, car(500, **mine), car(900, loot=1, hull=5), lying=[FAR])
    assert run_out_of_time(race) == winner


@pytest.mark.parametrize("scenario", ["roadkill", "pennants"])
def test_a_team_that_is_out_comes_back_on_the_grid(scenario):
    race = playing(scenario, car(100, heading=180), lying=[FAR])
    play(race, *drive())
    race.phase = 0
    play(race, "respawn:0")
    vehicle = race.vehicles[0]
    assert (vehicle.in_play, vehicle.hull, vehicle.pose, race.votes) == (
        (True, 5, (3000, 200, 0), [0, 0])
    )


def test_the_heading_and_the_dashboard_give_the_goal_and_the_score():
    options = RaceOptions(scenario="roadkill", team_1=Team.shipped("dune-rats"))
    race, view = RULESET.start(options, 2), RULESET.view(options, [Player("A", "#e69f00")] * 2)
    race.vehicles[0].loot, race.vehicles[1].loot = 2, 3
    assert view.heading(race) == "Boot Hill · most zombies wins · left: 20"
    assert view.dashboards(race)[0].status == "5 zombies"


def test_the_gun_ring_has_six_turrets_and_none_covers_a_start():
    race = RULESET.start(RaceOptions(scenario="arena", arena=Arena.shipped("gun-ring")), 2)
    assert Counter((s.seat, s.dice, s.hull) for s in race.sentries) == {(None, 2, 2): 6}
    assert min(dist(s.pose[:2], at[:2]) for s in race.sentries for at in race.terms.grid) > 250


def test_a_turret_fires_at_a_move_that_ends_in_its_range():
    race = with_a_turret(car(500, gear=2), at=(680, 640))
    turn = begin(race, *drive(), (6, 4), (6, 1), "done")
    assert sum(isinstance(event, events.SentryFired) for event in turn.events) == 1
    assert race.vehicles[0].hull == 8


def test_a_turret_ignores_a_move_that_only_passes_it():
    race = with_a_turret(car(500), at=(500, 600))
    assert "sentry" not in play(race, *drive())


@pytest.mark.parametrize(("dice", "standing"), [((4, 1), [1]), ((6, 1), [])])
def test_a_turret_can_be_shot(dice, standing):
    race = with_a_turret(car(500, weapons="machine-gun:front"), at=(950, 500))
    play(race, *drive(), "0:sentry-0", dice)
    assert [each.hull for each in race.standing_sentries()] == standing


def test_a_turret_that_is_driven_through_is_gone_before_it_fires():
    race = with_a_turret(car(500), at=(600, 500))
    rules = play(race, *drive(), "evade")
    vehicle = race.vehicles[0]
    assert (vehicle.pose.x, vehicle.hazards, race.standing_sentries()) == (685, 2, [])
    assert "sentry" not in rules


def dune_rats_with_pennants(apart, friends):
    """A bike with the team's pennant, and a buggy beside it with so many more."""
    race = RULESET.start(RaceOptions(scenario="pennants", team_1=Team.shipped("dune-rats")), 2)
    race.round, race.phase, race.pole = 1, 1, 0
    for vehicle, y in zip(race.vehicles, (600, 600 + apart, 100), strict=True):
        vehicle.status, vehicle.pose = Status.IN_PLAY, TablePose(150, y, 0)
    race.vehicles[1].loot, race.vehicles[2].loot = friends, 1 - friends
    return race


def test_a_pennant_is_handed_to_a_friend_within_short_range():
    assert HAND_OVER not in begin(dune_rats_with_pennants(150, 0), 0).question.options
    race = dune_rats_with_pennants(70, 0)
    begin(race, 0, HAND_OVER)
    assert (held(race), race.over) == ([0, 1, 1], False)


def test_a_steady_bot_wins_by_handing_over_a_second_pennant():
    race = dune_rats_with_pennants(70, 1)
    turn = begin(race, 0)
    turn.answer(RULESET.policy(race, turn.question))
    assert (held(race), race.winner, turn.question) == ([0, 2, 0], 0, None)
