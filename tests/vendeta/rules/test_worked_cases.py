"""Twenty worked cases of Vendeta's rules."""

import pytest

from hairpin_vendeta.components.hexes import lane_and_row
from hairpin_vendeta.components.team import FIRST_WRECK
from tests.vendeta.roads import (
    LARGE,
    MEDIUM,
    RIVAL,
    SMALL,
    add_wreck,
    at,
    begin,
    dent,
    place,
    play,
    race_with,
    straight,
)


def shot_at(number, space, **more):
    """Seat 0's small car is one step from having the car in its arc; these answers hit it."""
    lane, row = space
    race = race_with({SMALL: (lane, row - 2), number: space, **more.pop("cars", {})}, **more)
    return race, (at(lane, row - 1), "no", number, "any")


@pytest.mark.parametrize(
    ("start", "arc"), [((2, 5), {(1, 5), (2, 6), (3, 5)}), ((3, 5), {(2, 6), (3, 6), (4, 6)})]
)
def test_01_the_front_arc(start, arc):
    assert set(map(lane_and_row, begin(race_with({SMALL: start})).question.options)) == arc


def test_02_mud_is_entered_with_one_move_and_left_for_nothing():
    mud = {(2, 6): "mud", (2, 7): "mud"}
    race = race_with({SMALL: (2, 5)}, 3, terrain=mud)
    play(race, *straight(2, 6, 7))
    assert place(race, SMALL) == (2, 7)
    leaving = race_with({SMALL: (2, 7)}, 2, terrain=mud)
    play(leaving, *straight(2, 8, 9))
    assert place(leaving, SMALL) == (2, 9)


def test_03_a_mud_token_costs_two_and_the_bonus():
    race = race_with({SMALL: (2, 5)}, 3, face_down=[(2, 6)])
    play(race, at(2, 6), "mud", at(2, 7))
    assert place(race, SMALL) == (2, 7)
    assert race.hazards.face_up == {at(2, 6): "mud"}


@pytest.mark.parametrize(("answers", "row"), [(["no"], 7), (["yes", *straight(2, 8, 10)], 10)])
def test_04_the_road_bonus_is_all_or_nothing(answers, row):
    desert = {(lane, row): "off-road" for lane in range(6) for row in range(8, 24)}
    race = race_with({SMALL: (2, 5)}, 2, terrain=desert, road_die=3)
    turn = begin(race, *straight(2, 6, 7), answers[0])
    for answer in answers[1:]:
        assert turn.question.options == (answer - 11, answer, answer - 9)
        turn.answer(answer)
    assert (turn.question, place(race, SMALL)) == (None, (2, row))


def test_05_no_bonus_from_off_road():
    race = race_with({SMALL: (2, 5)}, 2, terrain={(2, 5): "off-road"})
    assert "road-bonus" not in play(race, *straight(2, 6, 7))


def test_06_a_slam_ends_the_move_and_does_no_damage():
    race = race_with({LARGE: (2, 5), RIVAL + SMALL: (2, 6)}, 4)
    turn = begin(race, at(2, 6), "occupant", "ahead", "no")
    assert (place(race, LARGE), place(race, RIVAL)) == ((2, 6), (2, 7))
    assert race.vehicle(LARGE).moves == 0
    assert not any(car.damage for car in race.vehicles)
    assert (turn.question.topic, turn.question.options) == ("target", [RIVAL, "no"])


def test_07_slams_chain_and_the_larger_owner_is_asked():
    medium = 2 * RIVAL + MEDIUM
    race = race_with({LARGE: (2, 5), RIVAL: (2, 6), medium: (2, 7)}, 4, seats=3)
    turn = begin(race, at(2, 6), "occupant", "ahead", "no", "arriving", "ahead-left")
    assert (turn.question.topic, turn.question.seat) == ("reroll", 2)
    turn.answer("no")
    assert (place(race, RIVAL), place(race, medium)) == ((1, 7), (2, 7))


def test_08_equal_sizes_have_no_reroll():
    race = race_with({MEDIUM: (2, 5), RIVAL + MEDIUM: (2, 6)})
    play(race, at(2, 6), "occupant", "behind")
    assert place(race, RIVAL + MEDIUM) == (2, 5)


def test_09_slammed_off_the_side():
    race = race_with({SMALL: (0, 8), RIVAL: (0, 9), RIVAL + LARGE: (4, 4)})
    assert "edges" in play(race, at(0, 9), "occupant", "ahead-left")
    assert (place(race, RIVAL), race.over) == ("gone", False)


def test_10_drift_passes_the_first_car_only():
    race = race_with({SMALL: (2, 5), RIVAL: (2, 6), RIVAL + MEDIUM: (2, 7)}, 3, spare=(3,))
    turn = begin(race, "drift", at(2, 6))
    assert "slam" not in turn.rules
    assert turn.answer(at(2, 7)).events[-1].other == RIVAL + MEDIUM
    assert turn.question.topic == "slam"


def test_11_oil_slides_for_free():
    race = race_with({SMALL: (2, 5)}, 3, face_up={(2, 6): "oil"})
    begin(race, at(2, 6), "behind-right")
    assert (place(race, SMALL), race.vehicle(SMALL).moves) == ((3, 5), 2)


def test_12_a_skid_into_rock_returns_both_tokens():
    race, hit = shot_at(RIVAL, (2, 6), terrain={(2, 7): "rock"}, cars={RIVAL + LARGE: (4, 4)})
    dent(race.vehicle(RIVAL))
    play(race, *hit, "skid-ahead")
    assert place(race, RIVAL) == "gone"
    assert race.damage_pile() == race.terms.damage


def test_13_blast_off_counts_only_the_landing():
    race, hit = shot_at(RIVAL, (2, 6), terrain={(3, 6): "rock", (4, 7): "rock"})
    play(race, *hit, "blast-off", 3, "ahead-right")
    assert place(race, RIVAL) == (5, 7)


def test_14_shrapnel_hits_the_first_vehicle_at_any_range():
    race, hit = shot_at(RIVAL, (2, 6), terrain={(2, 9): "rock"}, cars={RIVAL + LARGE: (2, 13)})
    race.teams[1].chopper = at(2, 8)
    add_wreck(race, 2, 12)
    play(race, *hit, "shrapnel", "ahead")
    assert FIRST_WRECK not in [vehicle.number for vehicle in race.vehicles]
    assert not race.vehicle(RIVAL + LARGE).damage


def test_15_under_its_own_chopper_a_car_shoots_and_is_then_eliminated():
    race = race_with({SMALL: (2, 5), LARGE: (5, 5), RIVAL: (2, 7)})
    race.teams[0].chopper = at(2, 6)
    assert play(race, at(2, 6), "no", RIVAL, "large")[-3:] == [
        "shoot",
        "under-chopper",
        "eliminated",
    ]
    assert place(race, SMALL) == "gone"


def test_16_a_new_tile_takes_the_rear_one_away():
    race = race_with({SMALL: (2, 23), RIVAL: (4, 7), RIVAL + MEDIUM: (4, 8)}, 3)
    play(race, at(2, 24), 7, *straight(2, 25, 26), "no")
    assert [place(race, n) for n in (SMALL, RIVAL, RIVAL + MEDIUM)] == [(2, 26), "gone", (4, 8)]
    assert (race.road.tiles, race.road.under) == ((2, 4, 7), (1,))


def test_17_a_rival_slammed_over_the_finish_wins():
    race = race_with({SMALL: (2, 38), RIVAL: (2, 39)})
    race.road.laid, race.road.final = 5, True
    assert play(race, at(2, 39), "occupant", "ahead")[-1] == "finish"
    assert (race.over, race.winner) == (True, 1)


def test_18_one_inoperable_car_keeps_a_player_in_except_when_boxed():
    standard, hit = shot_at(RIVAL, (2, 6))
    dent(standard.vehicle(RIVAL))
    standard.teams[1].dice = (1, 6)
    play(standard, *hit, "dent")
    assert (standard.teams[1].out, standard.active) == (0, 1)
    assert play(standard, "small") == ["repair"]
    assert standard.vehicle(RIVAL).operable

    boxed, hit = shot_at(RIVAL, (2, 6), variant="boxed")
    dent(boxed.vehicle(RIVAL))
    assert play(boxed, *hit, "dent")[-2:] == ["out", "last-standing"]


def test_19_no_shot_from_a_chopper_in_round_one():
    race = race_with({SMALL: (0, 0), RIVAL: (2, 7)}, spare=(1,), round=1)
    turn = begin(race, "airstrike", at(2, 6))
    assert (race.teams[0].chopper, turn.question.topic) == (at(2, 6), "step")


def test_20_with_three_players_the_lead_tile_is_final_once_one_is_out():
    race = race_with({SMALL: (0, 16), RIVAL: (0, 17)}, seats=3)
    race.road.laid = 4
    assert play(race, at(0, 17), "occupant", "ahead-left")[-2:] == ["out", "finish"]
    assert (race.road.final, race.road.laid, race.over) == (True, 4, False)
