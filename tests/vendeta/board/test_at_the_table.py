"""Vendeta beside a real table: a position, the buttons pressed and dice thrown, and the result."""

from collections import Counter
from dataclasses import replace

import pytest

from hairpin.api import Choice, Draw, Report, Roll
from hairpin.bots.conformance import check_game
from hairpin.bots.simulate import play_out
from hairpin.engine.play.game import Game
from hairpin.engine.play.history import By
from hairpin_vendeta import RULESET
from hairpin_vendeta.board.table import SOMEWHERE
from hairpin_vendeta.components.pieces import Damage, Hazard
from tests.support import roll_on, setup_of, tally_of
from tests.vendeta.roads import LARGE, MEDIUM, RIVAL, SMALL, at, dent, race_with
from tests.vendeta.shown import (
    button,
    game_at,
    game_from,
    log,
    offers,
    press,
    prompt,
    table_race,
    take,
)

VARIANTS = ["standard", "boxed"]


def drive(race, *inputs):
    """Ann puts her die on the small car."""
    return press(game_from(race), *inputs)


def lost(game):
    return [car.number for car in game.position.vehicles if car.eliminated]


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("chopper", [None, SOMEWHERE])
def test_an_uneventful_turn_is_the_first_button_at_most_three_times(variant, seats, chopper):
    game = game_at(table_race(seats=seats, variant=variant, round=0, active=None))
    game.position.teams[1].chopper = chopper
    inputs = Counter()
    while roll_on(game).position.round < 4:
        inputs[len(game.history.turns)] += 1
        take(game, offers(game)[0])
    assert len(inputs) == 3 * 3 * seats
    assert max(inputs.values()) == 3
    assert not lost(game)


def test_nothing_happened_is_one_undo():
    game = game_from(table_race((2, 2)))
    before = game.position.copy()
    assert press(game, "Nothing happened").position.active == 1
    game.undo()
    assert game.position == before


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_reports_put_nothing_first_and_keep_their_buttons_few_and_short(seats):
    topics = set()
    for seed in range(3):
        played = play_out(setup_of("vendeta", "random " * seats, seed, board="table"))
        game = Game(played.setup)
        for answer in played.answers:
            if isinstance(question := game.question, Choice):
                rows = [offers(game)]
                for row in rows:
                    rows += [offer.more for offer in row if offer.more]
                    assert sum(offer.listed for offer in row) <= 7
                    assert all(len(offer.label) <= 16 for offer in row)
                if isinstance(question, Report) or question.topic == "command":
                    topics.add(question.topic)
                    assert rows[0][0].option == question.default
                    assert question.default in ("nothing", "no", "nobody")
                    assert RULESET.policy(game.position, question) in question.options
            game.answer(answer, By.BOT)
    assert topics >= {"command", "met", "target", "under-chopper", "left-behind"}


def test_nitro_is_added_to_the_moves_that_are_read_out():
    game = press(game_at(table_race((2, 5))), "5 moves", "Large car", "Command… > Nitro")
    assert prompt(game).sentence == (
        "Ann’s large car has 7 moves, and the road bonus is 2. What happened?"
    )


def test_a_drift_reminds_the_driver_not_to_report_the_car_passed():
    game = drive(table_race((4, 4)), "Command… > Drift")
    assert button(game, "Slam…").detail == "Unless it drifts past"
    press(game, "Slam… > Small car/Bo")
    assert log(game)[-1] == "Ann’s small car slams into Bo’s small car!"


def test_slams_chain_and_the_larger_car_may_roll_again():
    game = drive(table_race(), "Slam… > Small car/Bo", ("occupant", "ahead"))
    assert prompt(game).sentence == "Move Bo’s small car 1 space ahead. What is there?"
    press(game, "Slam… > Large car/Bo", ("occupant", "behind"))
    assert game.question.seat == 1
    press(game, "Roll again", ("arriving", "ahead-left"), "Other… > Off the road", "Hold fire")
    assert (lost(game), game.position.active) == ([RIVAL], 1)


def test_a_wreck_can_be_slammed_into_another_and_onto_rock():
    game = drive(table_race(), "Hazard… > Wreck", ("occupant", "ahead"))
    press(game, "Slam… > Something else… > A wreck", ("occupant", "ahead"), "Other… > Rock")
    assert (log(game)[-1], lost(game)) == ("The wreck hits the rocks, and is gone.", [])


@pytest.mark.parametrize(
    ("token", "next_topic"),
    [
        ("Clear road", "met"),
        ("Mud", "met"),
        ("Oil", "direction"),
        ("Mine", "damage"),
        ("Wreck", "slam"),
        ("Draw one", "hazard"),
    ],
)
def test_the_group_says_what_their_own_hazard_shows(token, next_topic):
    assert drive(table_race(), f"Hazard… > {token}").question.topic == next_topic


def test_a_car_drives_on_after_oil():
    game = drive(table_race(), "Hazard… > Oil", ("behind-right",), "Nothing")
    assert prompt(game).sentence == "Ann, drive on with any moves left. What happened?"
    assert press(game, "Nothing happened").position.active == 1


def test_a_hazard_beyond_our_count_is_accepted_with_a_note():
    game = drive(table_race(), *["Hazard… > Mud"] * 6)
    assert not any("count" in line for line in log(game))
    press(game, "Hazard… > Mud")
    assert log(game)[-2:] == [
        "By Hairpin’s count there was no such hazard left. Your box may differ.",
        "Ann’s small car finds mud.",
    ]
    assert press(game, "Nothing happened").position.active == 1
    game.moment.start.check()


@pytest.mark.parametrize("board", ["table", "screen"])
def test_a_drawn_hazard_that_has_run_out_is_accepted_with_a_note(board):
    table = board == "table"
    race = table_race() if table else race_with({SMALL: (2, 5)}, face_down=[(2, 6)])
    race.hazards.unseen[0] |= {Hazard.CLEAR: 0, Hazard.MUD: 12}
    game = drive(race, "Hazard… > Draw one") if table else game_from(race, at(2, 6))
    assert "clear" in [o.option for o in game.setup.view().draw_prompt(game.question).offers]
    game.answer("clear")
    assert "none of that kind left" in log(game)[-2]
    assert log(game)[-1] == "Ann’s small car finds clear road."
    assert game.position.hazards.adds_up()


def test_a_damage_token_that_has_run_out_is_accepted_with_a_note():
    race = table_race()
    race.vehicles[RIVAL].damage = (Damage.SKID_BEHIND,)
    game = drive(race, "Hazard… > Mine")
    game.answer("skid-behind")
    assert any("none of that kind left" in line for line in log(game))
    press(game, "Nothing", "Hold fire").moment.start.check()
    assert game.position.vehicles[SMALL].damage == (Damage.SKID_BEHIND,)


def test_a_shot_draws_damage_and_shrapnel_asks_what_is_in_line():
    game = drive(table_race(), "Shoot…", "Large car/Bo", ("large",))
    game.answer("shrapnel")
    press(game, ("behind",), "Medium car/Ann").answer("dent")
    cars = game.position.vehicles
    assert (cars[RIVAL + LARGE].damage, cars[MEDIUM].damage) == (("shrapnel",), ("dent",))


def test_a_dazed_car_pays_two_for_mud():
    game = drive(table_race(), "Hazard… > Mine")
    game.answer("dazed")
    press(game, (3, "ahead"), "Other… > Mud", ("behind",), "Nothing")
    assert game.question.topic == "target"


def test_nobody_shoots_in_round_one():
    game = drive(table_race((4, 4), round=1))
    assert "Shoot…" not in [offer.label for offer in offers(game)]
    assert press(game, "Command… > Airstrike", "Nothing happened").position.active == 1


def test_a_chopper_shoots_and_catches_every_car_that_is_named():
    game = drive(table_race((4, 4)), "Command… > Airstrike", "Bo… > Small car", ("large",))
    assert log(game)[-1] == "Ann’s chopper shoots at Bo’s small car, and misses."
    press(
        game, "Other… > Chopper", "Small car/Ann", "Something else… > Large car/Bo", "That is all"
    )
    assert lost(game) == [SMALL, RIVAL + LARGE]


def test_a_new_tile_takes_the_cars_named_and_those_that_never_set_off():
    race = table_race()
    race.vehicles[LARGE].space = None
    game = drive(race, "Other… > Front edge", "Medium car/Bo", "That is all")
    assert (lost(game), game.position.road.laid) == ([LARGE, RIVAL + MEDIUM], 4)
    assert "drive on" in prompt(game).sentence


def test_only_a_forward_shove_can_leave_the_front_and_only_once():
    slam = "Slam… > Small car/Bo"
    assert "front" not in drive(table_race(), slam, ("occupant", "behind")).question.options
    game = drive(table_race(), slam, ("occupant", "ahead"), "Other… > Front edge", "None")
    assert prompt(game).sentence == "Put Bo’s small car on the new tile. What is there?"
    assert "front" not in game.question.options


def test_a_rival_that_is_shoved_over_the_finish_wins():
    race = table_race()
    race.road.laid, race.road.final = 5, True
    game = drive(race, "Slam… > Small car/Bo", ("occupant", "ahead"), "Other… > The finish")
    assert (game.question, game.outcome.winner) == (None, 1)


def test_a_player_who_goes_out_makes_the_new_tile_final():
    game = drive(table_race(seats=3), "Other… > Front edge", "Bo… > Small car")
    press(game, "Bo… > Medium car", "Large car/Bo", "That is all")
    race = game.position
    assert (bool(race.teams[1].out), race.road.final, race.road.laid) == (True, True, 4)


def test_steady_keeps_a_six_for_a_repair():
    race = table_race((2, 3, 6))
    dent(race.vehicles[LARGE], 2)
    game = game_at(race)
    while game.question.topic != "met":
        game.answer(RULESET.policy(game.position, game.question))
    assert game.position.vehicles[LARGE].operable


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("drivers", ["steady random", "steady steady random random"])
def test_games_end_and_no_token_is_lost(drivers, variant):
    setup = setup_of("vendeta", drivers, board="table", variant=variant)
    assert tally_of(setup, 50).finished == 50
    parts = setup.options.parts
    for seed in range(5):
        for turn in play_out(replace(setup, seed=seed)).game().history.turns:
            race = turn.position
            race.check()
            assert race.hazards.count() == parts.hazards
            held = Counter(token for car in race.vehicles for token in car.damage if token)
            assert held <= Counter(parts.damage)


def test_the_boxed_variant_conforms(tmp_path):
    check_game(setup_of("vendeta", "steady random", board="table", variant="boxed"), tmp_path, 5)
    assert not list(tmp_path.glob("*.hairpin"))


@pytest.mark.parametrize("board", ["table", "screen"])
def test_a_games_rolls_entered_by_hand_reach_the_same_position(board):
    played = play_out(setup_of("vendeta", "steady random", 4, board=board))
    game = Game(replace(played.setup, seed=99))
    for answer in played.answers:
        is_chance = isinstance(game.question, Roll | Draw)
        game.answer(answer)
        assert (game.history.steps[-1].by is By.REAL_DICE) == is_chance
    assert game.position == played.position


def order(game):
    return [place.seat for place in game.setup.view().order(game.position)]


@pytest.mark.parametrize(("first", "expected"), [(0, [1, 2, 0]), (2, [0, 1, 2])])
def test_the_turn_order_is_the_new_rounds_while_its_dice_are_entered(first, expected):
    race = table_race((), seats=3, round=1, active=None, first=first)
    game = game_at(race)
    assert [place.seat for place in game.setup.view().order(race)] == expected
    for throw in [(1, 2, 3, 4)] * 3 + [(1,)]:
        assert order(game) == expected
        game.answer(throw)
    assert (order(game), game.question.seat) == (expected, expected[0])


def test_there_is_no_turn_order_until_the_first_dice_have_decided_it():
    game = game_at(table_race((), round=0, active=None, road_die=0))
    for throw in [(6, 6, 6, 6), (1, 1, 1, 1), (1,)]:
        assert order(game) == []
        game.answer(throw)
    assert order(game) == [1, 0]
