"""The rules that the worked cases leave out: a position, some answers, and the result."""

from dataclasses import replace

import pytest

from hairpin_vendeta import RULESET
from hairpin_vendeta.components.hazards import Hazards
from hairpin_vendeta.components.hexes import Direction, lane_and_row, towards
from hairpin_vendeta.components.pieces import Damage, Hazard
from hairpin_vendeta.components.team import FIRST_WRECK
from hairpin_vendeta.options import RaceOptions
from tests.support import Turn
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

SPARE_CAR = {LARGE: (5, 12)}
ON_A_MINE = (at(2, 6), "mine")


def mined(**more):
    return race_with(
        {SMALL: (2, 5), **SPARE_CAR, **more.pop("cars", {})},
        4,
        face_down=[(2, 6), *more.pop("face_down", ())],
        **more,
    )


def set_up(seats, **options):
    race = RULESET.start(RaceOptions(**options), seats)
    Turn(RULESET, race, 2, 5)
    return race


@pytest.mark.parametrize(
    ("start", "around"),
    [
        ((2, 5), [(2, 6), (3, 5), (3, 4), (2, 4), (1, 4), (1, 5)]),
        ((3, 5), [(3, 6), (4, 6), (4, 5), (3, 4), (2, 5), (2, 6)]),
    ],
)
def test_the_six_directions(start, around):
    assert [lane_and_row(towards(at(*start), direction)) for direction in Direction] == around


@pytest.mark.parametrize(
    ("lane", "direction", "off"), [(0, "ahead-left", -1), (5, "ahead-right", 6)]
)
def test_a_long_jump_leaves_by_the_side_that_it_heads_for(lane, direction, off):
    assert lane_and_row(towards(at(lane, 6), Direction(direction), 4))[0] == off


def test_set_up_lays_three_tiles_with_fewer_hazards_for_more_players():
    races = [set_up(seats) for seats in (2, 3, 4)]
    assert all(race.road.tiles == (0, 2, 5) and race.road.unseen == (6, 7, 8, 9) for race in races)
    assert [sum(space < at(0, 8) for space in race.hazards.face_down) for race in races] == [
        7,
        5,
        4,
    ]


def test_first_player_has_the_lowest_total_and_a_tie_has_everyone_roll_again():
    race = set_up(3)
    low, high = (1, 1, 2, 2), (6, 6, 5, 5)
    turn = Turn(RULESET, race, low, high, low, high, low, high)
    assert (turn.question.topic, turn.question.seat) == ("road", 1)
    turn.answer(3)
    assert (race.active, race.road_die, race.teams[0].dice) == (1, 3, (5, 5, 6, 6))


def test_first_player_passes_on_each_round_over_anyone_who_is_out():
    race = race_with({SMALL: (2, 5)}, seats=3, active=None)
    race.teams[1].out = 1
    Turn(RULESET, race, (6, 6, 6, 6), (6, 6, 6, 6), 1)
    assert (race.first, race.active, race.round) == (2, 2, 3)


def test_assign_goes_round_the_table_until_nobody_has_a_turn():
    race = race_with({SMALL: (0, 1), MEDIUM: (0, 5), RIVAL: (5, 9)}, spare=(1,))
    race.vehicle(MEDIUM).die = race.vehicle(RIVAL).die = 0
    race.teams[0].command, race.teams[1].dice = "nitro", (1,)
    seats = []
    for answers in (("small", at(0, 2), "no"), (at(5, 10), "no"), (at(0, 6), "no")):
        seats.append(race.active)
        assert Turn(RULESET, race, *answers).question is None
    assert (seats, race.active) == ([0, 1, 0], None)


def test_coast_counts_as_one_and_keeps_the_bonus():
    race = race_with({SMALL: (2, 5)}, 5)
    turn = Turn(RULESET, race, "coast-small", at(2, 6))
    assert (turn.rules[0], turn.question.topic) == ("coast", "road-bonus")


def test_move_from_the_start_area_enters_any_lane_and_pays_for_it():
    race = race_with({SMALL: None}, 2, terrain={(4, 0): "mud"})
    assert begin(race.copy()).question.options == tuple(at(lane, 0) for lane in range(6))
    assert begin(race.copy(), at(1, 0), at(1, 1)).question.topic == "road-bonus"
    play(race, at(4, 0))
    assert place(race, SMALL) == (4, 0)


def test_terrain_each_mud_space_is_charged_once():
    race = race_with({SMALL: (2, 5)}, 6, terrain={(2, 6): "mud", (2, 7): "mud"})
    turn, left = begin(race), []
    for space in straight(2, 6, 9):
        turn.answer(space)
        left.append(race.vehicle(SMALL).moves)
    assert left == [4, 2, 1, 0]


def test_terrain_rock_eliminates():
    race = race_with({SMALL: (2, 5), **SPARE_CAR}, 3, terrain={(2, 6): "rock"})
    assert play(race, at(2, 6))[-2:] == ["terrain", "eliminated"]


def test_edges_the_rear_edge_eliminates():
    race = race_with({SMALL: None, RIVAL: (2, 0), **SPARE_CAR})
    assert "edges" in play(race, at(2, 0), "arriving", "behind")


def test_edges_a_side_exit_past_the_front_wins_nothing():
    race = race_with({SMALL: (5, 23), **SPARE_CAR})
    race.road.final = True
    assert "edges" in play(race, at(6, 24))
    assert (race.over, race.road.laid) == (False, 3)


@pytest.mark.parametrize(
    ("spare", "commands"),
    [
        (1, ["airstrike", "nitro"]),
        (3, ["airstrike", "nitro", "drift"]),
        (5, ["airstrike", "drift"]),
        (6, ["airstrike", "repair"]),
    ],
)
def test_command_depends_on_the_spare_die(spare, commands):
    race = race_with({SMALL: (2, 5)}, spare, spare=(spare,))
    dent(race.vehicle(SMALL))
    assert begin(race).question.options == ["no", *commands]


def test_command_is_once_a_round():
    race = race_with({SMALL: (2, 5)}, spare=(1,))
    race.teams[0].command = "drift"
    assert begin(race).question.topic == "step"


def test_nitro_adds_its_die():
    race = race_with({SMALL: (2, 5)}, 2, spare=(2,))
    play(race, "nitro", *straight(2, 6, 9), "no")
    assert (place(race, SMALL), race.teams[0].dice) == ((2, 9), ())


@pytest.mark.parametrize(("answer", "slams"), [("no", True), ("yes", False)])
def test_drift_that_ends_in_the_space_still_slams(answer, slams):
    race = race_with({SMALL: (2, 3), RIVAL: (2, 6)}, 3, spare=(3,))
    assert ("slam" in begin(race, "drift", *straight(2, 4, 6), answer).rules) == slams


def test_drift_passes_a_car_that_is_met_by_sliding():
    race = race_with({SMALL: (2, 5), RIVAL: (2, 7)}, 3, spare=(3,), face_up={(2, 6): "oil"})
    assert "slam" not in play(race, "drift", at(2, 6), "ahead", *straight(2, 8, 9), "no")


def test_airstrike_needs_an_empty_space_and_may_shoot_at_once():
    race = race_with(
        {SMALL: (0, 0), RIVAL: (2, 7)},
        spare=(1,),
        terrain={(1, 1): "rock"},
        face_down=[(3, 3)],
        face_up={(2, 6): "oil"},
    )
    race.teams[1].chopper = at(4, 4)
    turn = begin(race, "airstrike")
    closed = {at(lane, row) for lane in range(6) for row in range(24)} - set(turn.question.options)
    assert set(map(lane_and_row, closed)) == {(0, 0), (2, 7), (1, 1), (3, 3), (4, 4)}
    turn.answer(at(2, 6), RIVAL, "any", "dent")
    assert race.vehicle(RIVAL).damage == ("dent",)


def test_airstrike_that_disables_the_assigned_car_leaves_it_where_it_is():
    race = race_with({SMALL: (2, 7)}, spare=(1,))
    dent(race.vehicle(SMALL))
    assert "move" not in play(race, "airstrike", at(2, 6), SMALL, "any", "dent")


def test_repair_lets_a_car_move_this_round():
    race = race_with({SMALL: (0, 0), LARGE: (4, 4)}, 6, spare=(6, 6))
    dent(race.vehicle(LARGE), 2)
    race.vehicle(LARGE).die = 0
    play(race, "repair", *straight(0, 1, 6), "no")
    assert (race.active, len(race.vehicle(LARGE).damage), race.damage_pile()["dent"]) == (0, 1, 2)


def test_out_a_repair_alone_can_be_turned_down_and_needs_a_six():
    race = race_with({SMALL: (2, 5)}, 6)
    dent(race.vehicle(SMALL), 2)
    play(race, "no")
    assert race.active is None
    race.teams[0].passed, race.teams[0].dice = False, (5,)
    assert not race.has_turn(race.teams[0])


@pytest.mark.parametrize(("size", "faces"), [(SMALL, 2), (MEDIUM, 3), (LARGE, 4)])
def test_shoot_hits_by_size(size, faces):
    def hits(face):
        return begin(
            race_with({SMALL: (2, 5), RIVAL + size: (2, 7)}), at(2, 6), "no", RIVAL + size, face
        ).question

    assert sum(bool(hits(face)) for face in RaceOptions().parts.shooting_die) == faces


def test_shoot_is_not_offered_in_round_one():
    assert "shoot" not in play(race_with({SMALL: (2, 5), RIVAL: (2, 7)}, round=1), at(2, 6), "no")


def test_under_chopper_driving_through_is_safe_but_wrecks_go_too():
    race = race_with({SMALL: (2, 5)}, 2)
    race.teams[0].chopper, race.teams[1].chopper = at(2, 6), add_wreck(race, 4, 4).space
    play(race, *straight(2, 6, 7), "no")
    assert (place(race, SMALL), len(race.vehicles)) == ((2, 7), 6)


def test_slam_is_rerolled_once_even_by_an_inoperable_car():
    race = race_with({SMALL: (2, 5), RIVAL + LARGE: (2, 6)})
    dent(race.vehicle(RIVAL + LARGE), 2)
    turn = begin(race, at(2, 6), "occupant", "ahead")
    assert turn.question.seat == 1
    turn.answer("yes", "arriving", "ahead")
    assert (turn.question, place(race, SMALL)) == (None, (2, 7))


def test_hazard_clear_road_makes_any_space_road():
    race = race_with({SMALL: (2, 5)}, terrain={(2, 6): "off-road"}, face_down=[(2, 6)])
    assert begin(race, at(2, 6), "clear").question.topic == "road-bonus"


def test_hazard_mine_ends_the_move_and_is_discarded():
    race = mined()
    play(race, *ON_A_MINE, "dent")
    assert (place(race, SMALL), race.hazards.discards, race.hazards.face_up) == (
        (2, 6),
        ("mine",),
        {},
    )


def test_hazard_wreck_is_slammed_even_in_a_drift_and_is_removed_by_any_damage():
    race = race_with({SMALL: (2, 5)}, 3, spare=(3,), face_down=[(2, 6)])
    play(race, "drift", at(2, 6), "wreck", "occupant", "ahead", FIRST_WRECK, "any")
    assert len(race.vehicles) == 6


def test_hazard_is_turned_over_by_a_forced_entry():
    race = race_with({SMALL: (2, 5), RIVAL: (2, 6)}, face_down=[(2, 5)])
    assert begin(race, at(2, 6), "occupant", "behind").question.topic == "hazard"


def test_hazard_pile_is_refilled_from_the_discards_and_old_tokens_keep_their_odds():
    hazards = Hazards.shuffled({Hazard.MINE: 1, Hazard.OIL: 1})
    hazards.lay(1)
    hazards.lay(2)
    hazards.lay(3)
    assert list(hazards.face_down) == [1, 2]
    hazards.pick_up(1, Hazard.MINE)
    hazards.discards += (Hazard.MINE,)
    hazards.lay(4)
    assert [
        [kind for kind, left in hazards.could_be(space).items() if left] for space in (2, 4)
    ] == [["oil"], ["mine"]]


def test_hazard_oil_stops_sliding_after_a_hundred_forced_moves():
    race = race_with({SMALL: (2, 5)}, face_up={(2, 6): "oil", (2, 7): "oil"})
    turn = begin(race, at(2, 6), *["ahead", "behind"] * 50)
    assert (turn.question.topic, place(race, SMALL)) == ("road-bonus", (2, 6))


def test_damage_dazed_pays_for_terrain_and_ends_at_a_slam():
    muddy = mined(terrain={(2, 7): "mud"})
    play(muddy, *ON_A_MINE, "dazed", 3, "ahead", "ahead")
    assert place(muddy, SMALL) == (2, 8)
    crowded = mined(cars={RIVAL: (2, 7)})
    play(crowded, *ON_A_MINE, "dazed", 4, "ahead", "occupant", "behind")
    assert place(crowded, SMALL) == (2, 7)


def test_inoperable_a_token_being_resolved_counts_so_no_third_is_drawn():
    race = mined(face_down=[(2, 7)])
    dent(race.vehicle(SMALL))
    assert play(race, *ON_A_MINE, "skid-ahead", "mine")[-2:] == ["inoperable", "inoperable"]
    assert race.vehicle(SMALL).damage == ("dent", "skid-ahead")


def test_inoperable_an_empty_pile_gives_a_dent():
    race = mined()
    race.terms = replace(race.terms, damage=dict.fromkeys(Damage, 0))
    play(race, *ON_A_MINE)
    assert race.vehicle(SMALL).damage == (None,)


def test_new_tile_clears_the_start_area_choppers_and_tokens():
    race = race_with(
        {SMALL: (2, 23), MEDIUM: None}, face_down=[(1, 1), (1, 9)], face_up={(3, 3): "oil"}
    )
    race.teams[0].chopper, race.teams[1].chopper = at(0, 7), at(0, 8)
    play(race, at(2, 24), "mud", 8, "no")
    assert place(race, MEDIUM) == "gone"
    assert [team.chopper for team in race.teams] == [None, at(0, 8)]
    assert (race.hazards.discards, list(race.hazards.face_down)) == (("mud", "oil"), [at(1, 9)])


def test_new_tile_comes_back_turned_over():
    race = race_with({SMALL: (2, 23)})
    race.road.unseen, race.road.under = (), (7, 9)
    play(race, at(2, 24), "no")
    assert (race.road.tiles[-1], race.road.under) == (7, (9, 1))


def test_new_tile_is_not_laid_for_a_wreck():
    race = race_with({SMALL: (2, 22)})
    add_wreck(race, 2, 23)
    play(race, at(2, 23), "occupant", "ahead")
    assert (race.road.laid, len(race.vehicles)) == (3, 6)


@pytest.mark.parametrize(
    ("seats", "variant", "last"),
    [(2, "standard", 5), (2, "boxed", 5), (3, "standard", 10), (4, "boxed", 30)],
)
def test_finish_is_the_tile_for_the_player_count(seats, variant, last):
    for laid in (last - 2, last - 1):
        row = laid * 8 - 1
        cars = {seat * 3: (seat, row) for seat in range(seats)}
        race = race_with(cars, seats=seats, variant=variant)
        race.road.laid = laid
        play(race, at(0, row + 1), 6, "no")
        assert race.road.final == (laid + 1 == last)


def test_finish_a_tile_that_puts_a_player_out_is_final():
    race = race_with({SMALL: (2, 23), RIVAL: (2, 2)}, seats=3)
    play(race, at(2, 24), 6, "no")
    assert (race.teams[1].out, race.road.final, race.road.laid) == (1, True, 4)


def test_last_standing_wins_at_once_in_mid_move():
    race = race_with({SMALL: (2, 23), RIVAL: (2, 2)}, 5)
    assert play(race, at(2, 24), 6)[-1] == "last-standing"
    assert RULESET.outcome(race).winner == 0


def test_last_standing_two_players_out_together_is_a_draw():
    race = race_with({SMALL: (2, 5), RIVAL: (4, 4)})
    race.teams[0].chopper, race.teams[1].chopper = at(2, 6), at(4, 4)
    play(race, at(2, 6), "no")
    assert (race.over, RULESET.outcome(race).winner, RULESET.outcome(race).places) == (
        True,
        None,
        (1, 1),
    )


def test_out_takes_the_chopper_and_the_turns_away():
    race = race_with({SMALL: (0, 5)}, spare=(1, 1), seats=3)
    race.teams[0].chopper = at(3, 3)
    play(race, "no", at(-1, 5))
    assert (
        race.teams[0].chopper,
        race.has_turn(race.teams[0]),
        RULESET.outcome(race).places[0],
    ) == (None, False, 3)


def test_boxed_a_car_coasts_only_after_all_have_moved_one_space_at_a_time():
    race = race_with({SMALL: (2, 5), RIVAL: (2, 11)}, 3, spare=(3, 3, 3), variant="boxed")
    first = Turn(RULESET, race)
    assert first.question.topic == "command"
    first.answer("no", *straight(2, 6, 8), "no")
    assert Turn(RULESET, race, at(2, 9)).question is None
    assert Turn(RULESET, race, at(2, 10), "no").rules == ["coast", "move", "move"]
    assert (race.active, race.teams[0].dice) == (None, (3,))


def test_boxed_the_cars_of_a_player_who_is_out_ask_nothing_and_cannot_win():
    race = race_with({SMALL: (2, 22), RIVAL + LARGE: (2, 23)}, seats=3, variant="boxed")
    dent(race.vehicle(RIVAL + LARGE), 2)
    race.teams[1].out, race.road.final = 1, True
    play(race, at(2, 23), "occupant", "ahead")
    assert (race.over, place(race, RIVAL + LARGE)) == (False, "gone")
