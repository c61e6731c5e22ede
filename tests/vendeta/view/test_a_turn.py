"""Picking a car and a die, defaults that are safe, and what the log and the view follow."""

import pytest

from hairpin.api import Drive, Tone
from hairpin.bots.simulate import play_out
from hairpin_vendeta.view import layout
from tests.support import setup_of
from tests.vendeta.roads import LARGE, MEDIUM, RIVAL, SMALL, at, dent, place, race_with
from tests.vendeta.shown import (
    button,
    destination,
    game_at,
    game_from,
    log,
    offers,
    press,
    prompt,
    shown_odds,
    take,
)


def two_cars_to_move():
    race = race_with({SMALL: (2, 5), LARGE: (4, 5)}, 2, spare=(5, 6))
    race.vehicles[LARGE].die = 0
    return game_at(race)


@pytest.mark.parametrize(
    ("inputs", "moves"),
    [
        (["5 moves", "Large car"], 5),
        (["Large car: which die? > 5 moves"], 5),
        (["5 moves", "Coast… > Large car"], 1),
        (["Large car: which die? > Coast… > Spend the 5"], 1),
    ],
)
def test_the_car_or_the_die_may_come_first(inputs, moves):
    race = press(two_cars_to_move(), *inputs).position
    assert (race.now.car, race.now.die, race.teams[0].dice) == (LARGE, moves, (2, 6))


def test_every_car_keeps_its_button():
    listed = [offer for offer in offers(press(two_cars_to_move(), "5 moves")) if offer.listed]
    assert [(offer.key, bool(offer.refusal)) for offer in listed] == [
        ("1", False),
        ("2", True),
        ("3", False),
        ("0", False),
    ]


def test_the_last_car_is_picked_and_may_still_coast():
    game = game_at(race_with({SMALL: (2, 5)}, 4, spare=(1,)))
    assert button(game, "Coast").plan == ("coast-small",)
    assert press(game, "4 moves").question.topic == "command"


@pytest.mark.parametrize("spare", [(), (4,)])
def test_the_last_car_with_the_last_die_goes_straight_to_a_space(spare):
    game = game_at(race_with({SMALL: (2, 5)}, 4, spare=spare))
    assert button(game, "Coast").option == "coast-small"
    take(game, destination(game, 2, 9))
    assert place(game.position, SMALL) == (2, 9)


def test_the_advised_step_avoids_a_rock_and_a_dead_end():
    rocks = dict.fromkeys([(2, 6), (1, 6), (0, 6)], "rock")
    game = game_from(race_with({SMALL: (2, 5)}, 2, terrain=rocks))
    assert button(game, "Ahead-left").detail == "Deadly: no safe way on"
    assert prompt(game).advice == button(game, "Ahead-right").option


def test_stopping_under_a_chopper_is_not_advised():
    race = race_with({SMALL: (2, 5)})
    race.teams[1].chopper = at(2, 6)
    game = game_from(race, at(2, 6))
    assert (button(game, "Stop here").tone, prompt(game).advice) == (Tone.BAD, "yes")


def test_leaving_the_front_names_the_own_car_that_it_loses():
    offer = button(game_from(race_with({SMALL: (2, 23), MEDIUM: (2, 3)})), "Ahead")
    assert offer.detail == "A new tile is laid, and you lose: Ann’s medium car"
    assert offer.tone is Tone.BAD


def test_the_odds_of_a_slam_assume_that_a_fatal_roll_is_rolled_again():
    # A roll is fatal 1 time in 9, and so must both be.
    game = game_from(race_with({LARGE: (0, 5), RIVAL: (0, 6)}))
    assert shown_odds(game, button(game, "Ahead: slam")) == "1% to lose your car"
    press(game, "Ahead: slam", ("arriving", "ahead-left"))
    assert (game.question.default, button(game, "Keep the roll").tone) == ("yes", Tone.BAD)


def test_nobody_is_asked_to_shoot_only_their_own_car():
    game = game_from(race_with({SMALL: (2, 5), MEDIUM: (2, 8)}, 2))
    take(game, destination(game, 2, 7))
    assert game.position.round == 3


def test_a_drive_is_one_line_before_what_it_meets():
    game = game_from(race_with({SMALL: (2, 5), RIVAL: (2, 10)}, 3))
    take(game, destination(game, 2, 10))
    assert log(game)[1:] == [
        "Ann’s small car drives 5 spaces, with the road bonus.",
        "Ann’s small car slams into Bo’s small car!",
    ]


@pytest.mark.parametrize(
    ("damage", "reason"),
    [(0, "no car left to move in this round"), (2, "no operable car and no way to repair one")],
)
def test_a_player_who_is_passed_over_is_told(damage, reason):
    race = race_with({SMALL: (2, 5), MEDIUM: (4, 5), RIVAL: (2, 15)})
    race.vehicles[MEDIUM].die, race.teams[0].dice, race.teams[1].dice = 0, (1, 1), (2, 3)
    dent(race.vehicles[RIVAL], damage)
    game = game_from(race, "no", at(2, 6), "no")
    assert log(game)[-2] == f"Bo is passed over, with {reason}."


@pytest.mark.parametrize(
    ("row", "final", "progress"),
    [
        (None, False, "5 tiles to go"),
        (9, False, "leader on tile 2 of 5"),
        (21, True, "leader 3 spaces from the finish"),
    ],
)
def test_the_heading_follows_the_leader(row, final, progress):
    game = game_at(race_with({SMALL: row and (2, row), RIVAL: None}))
    game.position.road.final = final
    assert game.setup.view().heading(game.position) == f"round 2 · road bonus 2 · {progress}"


def test_with_three_players_the_heading_says_what_ends_the_race_sooner():
    game = game_at(race_with({SMALL: (2, 9)}, seats=3))
    assert game.setup.view().heading(game.position).endswith("fewer if a player is out")


def test_the_rear_tile_falls_with_its_cars():
    game = game_from(race_with({SMALL: (2, 23), RIVAL: (4, 12), RIVAL + 1: (4, 2)}))
    view, shown = game.setup.view(), []
    game.on_entry = lambda entry: shown.append(
        ({p.id for p in view.scene(game.position).pieces}, view.cues(game.position, entry.event))
    )
    game.answer(at(2, 24))
    game.roll()
    (before, _cues), (after, cues) = shown[-2:]
    falling = {cue.piece for cue in cues if isinstance(cue, Drive)}
    assert falling == {"falling-tile", "vehicle-4"}
    assert falling <= before - after


def test_the_view_is_close_holds_the_moving_car_and_is_still_for_most_turns():
    played = play_out(setup_of("vendeta", "steady " * 4, 5)).game()
    game = type(played)(played.setup)
    view, seen = game.setup.view(), []
    for step in played.history.steps:
        race, focus = game.position, view.scene(game.position).focus
        if step.topic == "step":
            assert focus.width <= 17 * layout.HEX
            assert focus.holds(layout.pose(race, race.vehicles[race.now.car])[:2])
            seen.append(focus)
        game.replay(step)
    assert len(set(seen)) < len(played.history.turns) / 2
