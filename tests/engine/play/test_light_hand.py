"""Turns that are left to the table, as a position, answers and a result."""

import pytest

from hairpin.engine.errors import IllegalAnswerError
from hairpin.engine.files.saves import open_game
from hairpin.engine.play import table_edits
from hairpin.engine.play.clerking import follow_the_seats, join
from hairpin.engine.play.edits import Edit
from hairpin.engine.play.game import Game
from hairpin.engine.play.log import lines_of
from hairpin.engine.play.setup import Seat
from hairpin_skid.content.teams import Team
from tests.support import FIXTURES, RELEASED, RULESETS, roll_on, setup_of


def evening(ruleset, *answers, drivers="person person", guided=False, **options):
    game = Game(setup_of(ruleset, drivers, guided=guided, board="table", **options))
    follow_the_seats(game)
    return play(game, *answers)


def play(game, *answers):
    for answer in answers:
        game.edit(answer) if isinstance(answer, Edit) else game.answer(answer)
        follow_the_seats(game)
    return game


def log(game):
    return [line.text for line in lines_of(game, game.setup.view())]


def asked(game):
    return game.question.seat, game.question.topic


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_bots_seat_stays_guided_and_a_table_of_bots_has_no_clerk(ruleset):
    assert evening(ruleset, drivers="person steady").position.clerk.light == (0,)
    assert evening(ruleset, drivers="steady steady").position.clerk is None


@pytest.mark.parametrize("path", sorted(RELEASED.glob("*table*.hairpin")), ids=lambda p: p.stem)
def test_a_released_game_stays_guided(path):
    setup = open_game(path).game.setup
    assert not any(map(setup.is_light, range(len(setup.seats))))


def test_a_wipeout_is_offered_at_next_and_can_be_put_off_or_waived():
    game = evening("skid", 0, Edit("vehicle-0-hazards", 6), "next")
    assert asked(game) == (0, "wipeout")
    play(game, "put-off", "next")
    assert asked(game) == (0, "wipeout")
    play(game, "waive", "next", "next")
    assert (asked(game)[1], game.position.vehicles[0].hazards) == ("call", 6)
    assert "Waived by the table: Wipeout · Rustbucket." in log(game)
    play(game, Edit("vehicle-0-hazards", 7), "next", "play", (6,), "done")
    assert game.position.vehicles[0].hazards == 0


def test_a_hull_set_to_nothing_offers_the_wreck():
    game = evening("skid", 0, Edit("vehicle-1-hull", 0))
    assert game.position.vehicles[1].in_play
    play(game, "next", "play", "done", (1,))
    assert (game.position.vehicles[1].in_play, len(game.position.wrecks)) == (False, 1)


def test_a_weapon_that_is_not_live_and_more_hits_than_dice_overrule_the_rules():
    game = evening("skid", 0, "attack")
    assert list(game.question.options) == ["cancel"]
    play(game, 0, "vehicle-1", "open", 7, 0)
    assert game.position.vehicles[1].hull == 3
    assert sum("overrules" in line for line in log(game)) == 2
    with pytest.raises(IllegalAnswerError):
        play(game, "attack", 0, "vehicle-1", "open", 99)


def test_a_guided_turn_is_taken_over_where_it_stands():
    game = roll_on(evening("skid", guided=True))
    seat = game.question.seat
    play(game, "medium", 0, "gear-up", Edit(table_edits.TAKE_OVER, ()))
    assert (asked(game), game.position.vehicles[seat].gear) == ((seat, "call"), 2)
    assert asked(play(game, "next")) == (1 - seat, "template")


def test_a_vehicle_that_gears_down_keeps_its_activation():
    game = evening("skid", 0, "gear-up", "next", "next")
    assert (game.position.phase, asked(game)) == (2, (0, "call"))
    assert play(game, Edit("vehicle-0-gear", 1)).position.phase == 2


def test_a_late_team_and_a_spare_vehicle_have_their_own_numbers():
    game = evening("skid", 0, Edit("team-0-spare", 1000))
    options = game.setup.options.model_copy(
        update={"team": (Team.shipped("one-car"),) * 2 + (Team.shipped("road-crew"),) * 4}
    )
    join(game, Seat.usual(2), options)
    names = [game.position.build(each).name for each in game.position.vehicles]
    assert names == ["Rustbucket", "Rustbucket", "Foreman", "Shovel", "Rustbucket II"]
    play(game, "next", "next", "next", "next")
    assert log(game)[-1] == "Player 1’s Rustbucket II has had its activation."


def test_a_spin_costs_three_later_turns_and_a_fifth_penalty_is_offered():
    game = evening("bolidy", 0, "spin", "next", "next", "next", "next")
    assert asked(game) == (1, "call")
    play(game, "next", "lap", Edit("car-0-penalties", 4), "ram")
    assert asked(game) == (0, "restart")
    car = play(game, "waive").position.cars[0]
    assert (car.laps, car.penalties) == (1, 4)
    car = play(game, "ram", "play").position.cars[0]
    assert (car.laps, car.penalties) == (0, 0)


def test_the_last_lap_wins_only_with_every_pit_card():
    game = evening("bolidy", 0, "lap", laps=1)
    assert game.question
    assert play(game, "fuel", "lap").outcome.winner == 0


def test_a_vendeta_seat_that_is_guided_in_mid_round_says_what_is_left():
    game = evening("vendeta", 0, "next", "next")
    game.reseat(0, game.setup.seats[0].model_copy(update={"guided": True}))
    follow_the_seats(game)
    play(game, 2, (1, 4, 6), (2,))
    assert (asked(game), game.position.teams[0].dice) == ((0, "die"), (1, 4, 6))
    assert "large" not in play(game, 4).question.options


def test_a_vendeta_car_that_is_lost_never_costs_its_team_a_turn_it_was_owed():
    game = evening("vendeta", 0, "lost", 0, *["next"] * 4)
    assert (game.position.round, asked(game)) == (1, (0, "call"))
    play(game, *["next"] * 2)
    assert [team.turns_due for team in game.position.teams] == [2, 3]


def test_a_player_who_retires_from_vendeta_does_not_bring_the_finish():
    game = evening("vendeta", 0, Edit(table_edits.RETIRE, 0), drivers="person person person")
    assert (asked(game), game.position.road.final) == ((1, "call"), False)
    with pytest.raises(IllegalAnswerError, match="two players"):
        game.edit(Edit(table_edits.RETIRE, 1))


@pytest.mark.parametrize("places", [(1,), (1, 2, 3), (0, 1), ("a", 1), 1])
def test_every_player_needs_a_place(places):
    with pytest.raises(IllegalAnswerError):
        evening("bolidy", 0).edit(Edit(table_edits.FINISH, places))


def test_a_corrected_gear_changes_the_dice_that_are_yet_to_be_thrown():
    game = evening("skid", 0, "collision", "vehicle-1", "front-front", Edit("vehicle-0-gear", 3))
    assert game.position.now.clash.smashes[0].dice == 4
    assert play(game, "smash", "evade", Edit("vehicle-1-gear", 2)).question.count == 5
    assert play(game, 2, Edit("vehicle-1-gear", 4)).question.count == 4


@pytest.mark.parametrize(("count", "bad"), [("vehicle-0-hazards", 6), ("vehicle-0-hull", 0)])
def test_a_consequence_goes_when_its_cause_is_corrected(count, bad):
    game = evening("skid", 0, Edit(count, bad), "next", Edit(count, 3))
    assert (asked(game), game.position.vehicles[0].in_play) == ((1, "call"), True)
    assert not any("by the table" in line for line in log(game))


def test_a_fire_burns_once_whichever_vehicle_goes_first_and_one_put_off_comes_back():
    alight = Edit("vehicle-1-hazards", 1), Edit("vehicle-1-on_fire", 1)
    game = evening("skid", 0, *alight, "next", team_2=Team.shipped("road-crew"))
    hull = game.position.vehicles[1].hull
    play(game, "instead:2", "next", "put-off")
    assert asked(play(game, "next")) == (1, "burn")
    assert play(game, "play").position.vehicles[1].hull == hull - 1


def test_a_vehicle_that_has_begun_cannot_give_way_or_shoot_after_hitting_a_wall():
    game = evening("skid", 0, team_1=Team.shipped("road-crew"))
    assert "instead:1" in game.question.options
    play(game, "gate", "collision", "obstacle-heavy", "side", "evade", 0)
    assert "instead:1" not in game.question.options
    assert list(play(game, "attack").question.options) == ["cancel"]


def test_a_repair_of_a_rivals_car_or_a_second_command_overrules_the_rules():
    game = evening("vendeta", 0, Edit("vehicle-3-damage", 1))
    assert "repair" in game.question.overruling
    play(game, Edit("vehicle-0-damage", 2), "repair")
    assert (game.question.options, game.question.overruling) == ([0], [3])
    assert "repair" in play(game, 0).question.overruling


def test_damage_that_is_set_while_its_token_is_drawn_is_not_counted_twice():
    game = evening("vendeta", 0, "damage", 3, Edit("vehicle-3-damage", 2), "dent")
    assert len(game.position.vehicles[3].damage) == 2


def test_a_pit_stop_lasts_until_the_car_is_said_to_leave_and_a_card_gives_another_turn():
    game = evening("bolidy", 0, "fuel", "next", "next")
    assert game.position.cars[0].in_pit
    play(game, "leave-the-pits", "card", "again:0", "next")
    assert (game.position.cars[0].in_pit, asked(game)) == (False, (0, "call"))
    assert asked(play(game, "next")) == (1, "call")


def test_a_saved_evening_with_every_kind_of_step_opens_whole():
    opened = open_game(FIXTURES / "light-hand-format-2.hairpin")
    game, topics = opened.game, {step.topic for step in opened.game.history.steps}
    assert {*table_edits.EDITS, table_edits.FINISH} <= topics
    assert (opened.warning, game.setup.late, game.outcome.places) == ("", 1, (2, 3, 1))
    assert [vehicle.hull for vehicle in game.position.vehicles] == [10, 8, 10]
