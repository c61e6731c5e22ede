"""What the audience's votes buy, beyond the basic game."""

import pytest

from hairpin_skid.rules.votes import favours
from tests.skid.parts.shots import fire, lightly, shooter
from tests.skid.tables import at_the_table, begin, car, table_with

GATES = [(2000, 500, 0), (2500, 500, 0)]


def with_votes(count, *vehicles):
    race = table_with(*vehicles, gates=GATES)
    race.votes[0] = count
    return race


def end_the_phase(race):
    for each in race.vehicles:
        each.activated = True
    begin(race)
    return race.pole


@pytest.mark.parametrize(("favour", "poles"), [("move-pole", [1, 2, 0]), ("hold-pole", [0, 0, 1])])
def test_carpe_diem_moves_the_pole_now_or_stops_its_next_move(favour, poles):
    race = with_votes(2, car(500), car(900))
    begin(race, "votes", f"{favour}:0")
    race.now = type(race.now)()
    assert ([race.pole, end_the_phase(race), end_the_phase(race)], race.votes[0]) == (poles, 0)


def test_executive_intervention_tops_one_rival_up_to_five():
    race = with_votes(2, car(500), car(700, friend=True), car(900, hazards=2), car(99, hazards=5))
    assert [o for o in favours(race, 0) if "intervene" in o] == ["intervene:2", "intervene:4"]
    begin(race, "votes", "intervene:2")
    assert ([each.hazards for each in race.vehicles], race.votes[0]) == ([0, 0, 5, 5, 0], 0)


def test_votes_are_spent_with_the_light_hand_too():
    race = at_the_table({}, {})
    race.votes[0] = 2
    lightly(race, "votes", "intervene:1")
    assert (race.vehicles[1].hazards, race.votes[0]) == (5, 0)


@pytest.mark.parametrize("upgrade", ["nitro", "exploding-ram"])
def test_reload_restores_an_upgrades_ammo_if_it_is_spent(upgrade):
    race = with_votes(4, car(500, upgrades=upgrade, counters={f"{upgrade}_used": 1}))
    turn = begin(race, "votes", f"reload:0:{upgrade}")
    assert (race.vehicles[0].counters, race.votes[0]) == ({}, 2)
    assert f"reload:0:{upgrade}" not in turn.question.options


def test_one_vote_buys_none_of_these():
    race = with_votes(1, car(500, upgrades="nitro", counters={"nitro_used": 1}))
    assert favours(race, 0) == ["gear-up:0"]


@pytest.mark.parametrize(("sponsor", "votes"), [({}, 0), ({"sponsor": "Slime"}, 1)])
def test_an_arena_has_votes_only_with_sponsors_and_never_a_respawn(sponsor, votes):
    race = table_with(shooter("machine-gun", **sponsor), car(680, hull=1))
    fire(race, "0:1", (4, 1), 1, 1)
    assert race.votes[1] == votes
    race.votes[1] = 3
    assert "respawn:1" not in favours(race, 1)
