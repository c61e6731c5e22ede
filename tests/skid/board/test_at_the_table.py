"""Companion mode: what a group is asked, and what follows from their answers."""

from dataclasses import replace
from random import Random

import pytest

from hairpin.api import Choice, Report, Roll
from hairpin.bots.conformance import check_game
from hairpin.bots.simulate import play_out
from hairpin.engine.play.game import Game
from hairpin.engine.play.setup import Driver, Seat
from hairpin_skid.content.teams import Team
from hairpin_skid.options import RaceOptions
from hairpin_skid.position import Drop, Status
from tests.skid.tables import (
    EVERY_TEAM,
    at_the_table,
    begin,
    drive,
    game_from,
    misses,
    offer,
    play,
    prompt,
    smash_dice,
)
from tests.support import roll_on, setup_of

LONGEST_LABEL = 18


def press(game, *labels):
    for label in labels:
        pressed = next(each for each in prompt(game).offers if each.label == label)
        game.follow(pressed.option, *pressed.plan)


def labels(game):
    return [each.label for each in prompt(game).offers]


@pytest.mark.parametrize("scenario", ["race", "arena"])
@pytest.mark.parametrize(("team", "most"), [("one-car", 4), ("scrap-kings", 5)])
def test_an_uneventful_turn_takes_five_inputs_at_most(scenario, team, most):
    teams = {"team_1": Team.shipped(team), "team_2": Team.shipped(team)}
    game = roll_on(Game(setup_of("skid", board="table", scenario=scenario, **teams)))
    for _ in range(8):
        turn, inputs = game.history.turns[-1], 0
        while game.history.turns[-1] is turn:
            usual = offer(game, game.question.default)
            game.follow(usual.option, *usual.plan)
            inputs += 1
        assert inputs <= most


@pytest.mark.parametrize(
    ("throw", "hazards"),
    [
        (("slide", "shift", "shift"), 0),
        (("slide", "spin", "shift"), 0),
        (("hazard", "slide", "spin", "shift"), 1),
    ],
)
def test_a_throw_that_shifts_can_mend_adds_no_input(throw, hazards):
    game = game_from(at_the_table({"type": "buggy", "gates": 1}), "medium", len(throw), throw)
    press(game, "Cancel and drive")
    assert prompt(game).sentence == "Player 1, make your move: Medium."
    press(game, "Nothing happened")
    assert (game.question.seat, game.position.vehicles[0].hazards) == (1, hazards)


@pytest.mark.parametrize("scenario", ["race", "arena"])
def test_no_question_is_a_measurement_and_the_first_answer_is_the_uneventful_one(scenario):
    options = {"board": "table", "scenario": scenario, "round_limit": 4, **EVERY_TEAM}
    game, rng, topics = Game(setup_of("skid", "person " * 6, **options)), Random(1), set()
    view = game.setup.view()
    while question := roll_on(game).question:
        assert isinstance(question, Choice)
        asked = view.prompt(game.position, question, game.moment.odds)
        leaves = [leaf for each in asked.offers for leaf in each.leaves()]
        assert {leaf.option for leaf in leaves} == set(question.options)
        assert asked.dial is None
        assert not any(leaf.places for leaf in leaves)
        words = " ".join([asked.sentence, *(f"{leaf.label} {leaf.detail}" for leaf in leaves)])
        assert " mm" not in words
        assert "°" not in words
        if isinstance(question, Report):
            topics.add(question.topic)
            assert (asked.offers[0].option, asked.advice) == (question.default, None)
            assert max(len(each.label) for each in (*asked.offers, *leaves)) <= LONGEST_LABEL
        game.answer(rng.choices(question.options, getattr(question, "weights", None))[0])
    assert topics >= {"move", "spin", "pivot", "edge", "attack", "cover"}


def test_the_templates_are_those_of_the_gear_and_have_no_hand():
    game = game_from(at_the_table({"gear": 5}))
    assert labels(game) == ["Long", "Gentle · +1 hazard", "Swerve · +1 hazard"]


def test_a_slide_and_a_spin_are_each_asked_about_once():
    game = game_from(at_the_table({"gear": 4}), "medium", 2, ("slide", "spin"), "done")
    assert prompt(game).sentence == "Player 1, slide from the notch: Medium."
    press(game, "Nothing happened")
    assert labels(game) == ["Nothing happened", "Collision…", "Passed a gate", "Off the table"]
    press(game, "Nothing happened")
    assert (game.question.seat, game.position.vehicles[0].hazards) == (1, 2)


def test_gates_make_weapons_live_and_the_finish_wins():
    game = game_from(at_the_table({}), *drive())
    assert "Attack…" not in labels(game)
    press(game, "Passed a gate")
    assert "Attack…" in labels(game)
    press(game, "Passed a gate", "Passed a gate", "The finish")
    assert (game.question, game.outcome.winner) == (None, 0)


def test_the_number_of_gates_is_the_group_s():
    game = roll_on(Game(setup_of("skid", board="table", gates=1)))
    seat = game.question.seat
    press(game, "Medium · Free shift", "No dice", "Drive", "Passed a gate", "The finish")
    assert game.outcome.winner == seat


@pytest.mark.parametrize(
    ("said", "hazards"), [(["rough"], 1), (["treacherous"], 2), (["rough", "treacherous"], 2)]
)
def test_only_the_worst_ground_is_charged(said, hazards):
    race = at_the_table({})
    play(race, *drive(), *said, "done")
    assert race.vehicles[0].hazards == hazards


def test_leaving_the_table_earns_a_vote():
    race = at_the_table({})
    play(race, *drive(), "off-table")
    assert (race.vehicles[0].status, race.votes[0]) == (Status.GONE, 1)


@pytest.mark.parametrize(
    ("edges", "dice"),
    [(("front", "front"), [7, 4]), (("front", "side"), [5, 1]), (("front", "rear"), [3, 0])],
)
def test_smash_dice_follow_from_two_edges(edges, dice):
    race = at_the_table({"type": "truck", "gear": 3}, {"type": "bike", "gear": 2})
    turn = begin(race, *drive(), "vehicle-1", "done", *edges, "smash", "smash")
    turn.answer(*(misses(count) for count in dice if count))
    assert smash_dice(turn) == dice
    assert [vehicle.hazards for vehicle in race.vehicles[:2]] == [2, 2]


def test_two_barrels_are_two_collisions():
    race = at_the_table({"gear": 2})
    turn = begin(race, *drive(), "obstacle-light", "obstacle-light", "done", "obstacle-light")
    turn.answer("evade", 1, "evade", 1)
    assert (turn.question, smash_dice(turn), race.vehicles[0].hazards) == (None, [1, 1], 4)


def test_a_ram_is_asked_where_it_met_an_obstacle():
    race = at_the_table({"upgrades": "ram"})
    play(race, *drive(), "obstacle-heavy", "done", "front", "evade", misses(3))
    assert race.vehicles[0].hazards == 0


def test_an_attack_takes_its_target_range_and_cover():
    race = at_the_table({"weapons": "shotgun"}, {"gear": 2}, arena=True)
    play(race, *drive(), "done", "0:1", "done", "medium", "cover", (4, 6), (6, 1))
    assert race.vehicles[1].hull == 9


def test_nothing_is_asked_of_a_shot_at_what_is_already_finished():
    race = at_the_table({}, {"hull": 1}, arena=True)
    turn = begin(race, *drive(), "done", "0:1", "0:1", "open", 5, 1)
    assert (turn.question.topic, turn.rules[-1]) == ("move", "forced-move")


def test_a_burst_catches_whoever_is_named_and_costs_ammo():
    race = at_the_table({"weapons": "flamethrower"}, {}, arena=True)
    game = game_from(race, *drive(), "done", "0:1", "done", "vehicle-2")
    for throw in (misses(6), (4, *misses(5)), (1,)):
        game.answer(throw)
    assert [vehicle.on_fire for vehicle in game.position.vehicles] == [False, False, True]
    boards = game.setup.view().dashboards(game.position)
    assert [board.rows[0][-1].spoken for board in boards[:2]] == ["Ammo: 2", "Needs no ammo"]


def test_dropped_mines_can_be_reported_until_they_go_off():
    game = game_from(at_the_table({"weapons": "mines:rear"}, {}, arena=True), *drive())
    press(game, "Attack…", "Drop: Mines", "Open fire", "Medium · Free shift", "No dice", "Drive")
    assert "Ground or mines…" in labels(game)
    for answer in ("mines-0-0", "done", (4, 4, 1, 1), (1,)):
        game.answer(answer)
    victim = game.position.vehicles[1]
    assert (victim.hull, victim.hazards, game.position.drops) == (8, 2, ())


def test_one_move_can_meet_two_lots_of_mines():
    race = at_the_table({}, {"weapons": "mines:rear"})
    race.drops = tuple(Drop(1, 0, ()) for _ in range(3))
    play(race, *drive(), "mines-1-0", "mines-1-0", "done", misses(4), misses(4))
    assert len(race.drops) == 1


def test_a_wipeout_flips_and_then_the_next_player_turns_it():
    game = game_from(at_the_table({"gear": 3, "hazards": 5}), "hard", 0, "done", (2,))
    assert "flips: a medium straight" in prompt(game).sentence
    press(game, "Nothing happened")
    assert prompt(game).sentence == "Player 2, turn Player 1’s V1 any way you like."
    press(game, "Nothing happened")
    flipped = game.position.vehicles[0]
    assert (flipped.gear, flipped.hazards, flipped.hull) == (1, 0, 8)


def test_an_explosion_strikes_whoever_is_named():
    race = at_the_table({"hull": 1, "hazards": 1, "on_fire": True}, {})
    play(race, "done", 6, "vehicle-1", "done", (5, 1, 1, 1), 1)
    assert [vehicle.hull for vehicle in race.vehicles] == [0, 9, 10]


@pytest.mark.parametrize(("answer", "winner"), [(1, 1), ("done", None)])
def test_when_time_is_up_the_group_says_which_leader_is_nearer(answer, winner):
    race = at_the_table({"gates": 2}, {"gates": 2}, round_limit=1)
    race.phase = 6
    turn = begin(race)
    assert turn.question.options == ["done", 0, 1]
    turn.answer(answer)
    assert (race.over, race.winner) == (True, winner)


@pytest.mark.parametrize("board", ["screen", "table"])
def test_a_game_s_rolls_entered_by_hand_reach_the_same_position(board):
    played = play_out(setup_of("skid", "random random", 3, board=board, round_limit=4))
    recorded = played.game()
    game = Game(replace(played.setup, seats=Seat.row([Driver.PERSON] * 2), seed=99))
    for answer in played.answers:
        game.answer(answer[::-1] if isinstance(game.question, Roll) else answer)
    assert (game.position, game.question) == (recorded.position, None)


def test_every_team_conforms(tmp_path):
    options = {"board": "table", "scenario": "arena", "round_limit": 4, **EVERY_TEAM}
    check_game(setup_of("skid", "steady random " * 3, **options), tmp_path, 4)
    assert not list(tmp_path.glob("*.hairpin"))


def test_set_up_says_whose_the_gear_table_is_and_how_to_replace_it():
    ours = RaceOptions(board="table")
    for words in ("gear table are Hairpin's own", "Workshop", "“Templates and gears”"):
        assert words in ours.remark()
    assert not RaceOptions(templates=ours.templates.model_copy(update={"width": 25})).remark()


def four_teams():
    teams = {f"team_{seat}": Team.shipped("scrap-kings") for seat in range(1, 5)}
    game = roll_on(Game(setup_of("skid", "person " * 4, board="table", scenario="arena", **teams)))
    game.answer(game.question.options[0])
    return game


@pytest.mark.parametrize("throw", [("spin", "shift", "shift"), ("shift",) * 3])
def test_cancel_and_drive_averts_a_wipeout(throw):
    game = game_from(at_the_table({"gear": 5, "hazards": 5}), "gentle", 3, throw)
    press(game, "Cancel and drive")
    assert (game.question.topic, game.position.vehicles[0].hazards) == ("move", 5)


def test_a_gate_just_passed_is_not_called_the_finish():
    game = game_from(at_the_table({"gates": 2}), *drive(), "gate")
    assert prompt(game).offers[0].detail == "Gate 3"


def test_dashboards_and_prompts_name_the_vehicle_and_mark_the_active_one():
    game = four_teams()
    race = game.position
    firsts = [row[0] for board in game.setup.view().dashboards(race) for row in board.rows]
    assert [gauge.caption for gauge in firsts] == [race.build(each).name for each in race.vehicles]
    (active,) = (gauge for gauge in firsts if gauge.spoken.endswith("Active"))
    assert active is firsts[race.now.vehicle]
    assert active.caption in prompt(game).sentence
    game.answer("medium")
    assert active.caption in prompt(game).sentence


def test_among_four_teams_every_collision_has_a_key_and_every_target_its_owner():
    game = four_teams()
    game.follow(*drive())
    collision = prompt(game).offers[1]
    assert len(collision.more) <= 10 < len(list(collision.leaves()))
    game.answer("done")
    owners = prompt(game).offers[1].more
    assert len(owners) == 3
    for owner in owners:
        assert all(target.detail.startswith(owner.label[:-1]) for target in owner.more)


def test_a_plain_die_says_what_it_is_for():
    def purpose(game):
        return game.setup.view().purpose(game.position, game.question)

    assert purpose(Game(setup_of("skid", board="table"))) == "Roll for the pole"
    game = game_from(at_the_table({"gear": 5, "hazards": 5, "hull": 1}), "gentle", 0, "done")
    assert purpose(game) == "Flip check"
    game.answer((1,))
    game.answer("done")
    assert purpose(game) == "Explosion check"
