"""Skid's buttons: that they stay in their places, and tell the truth about what follows."""

import pytest

from hairpin.api import Flash, Look, Tone
from hairpin.host.posing import Posed
from hairpin_skid import events
from hairpin_skid.content.teams import Team
from hairpin_skid.options import RaceOptions
from tests.skid.tables import begin, box, car, drive, game_from, offer, prompt, table_with

GATES = [(2000, 500, 0), (3000, 2000, 0)]


def labelled(game, label):
    return next(each for each in prompt(game).offers if each.label == label)


def marked(game):
    """The offer that Enter would take."""
    offers = Posed(game, game.setup.view(), {}, real_dice=False).ask.offers
    return next(each for each in offers if each.marked)


def test_each_template_has_one_place_and_key_in_every_gear():
    trays = [prompt(game_from(table_with(car(500, gear=gear)))).offers for gear in range(1, 6)]
    assert len({tuple((each.option, each.key) for each in tray) for tray in trays}) == 1
    assert all(each.picture for each in trays[0])
    assert offer(game_from(table_with(car(500, gear=5))), "turn-left").refusal.reason == "Gears 1–4"


def test_a_move_off_the_table_says_so_and_is_not_the_default():
    game = game_from(table_with(car(150, heading=180, gear=2)))
    assert (offer(game, "medium").detail, offer(game, "medium").tone) == ("Off table", Tone.BAD)
    assert marked(game).detail == "No cost"
    game.answer("medium")
    assert offer(game, 0).label == "Drive off the table"
    assert "Then off the table" in labelled(game, "Gear up").detail
    assert marked(game).label == "3 dice"
    game.answer(1)
    game.answer(("hazard",))
    assert offer(game, "done").label == "Drive off the table"
    assert marked(game).option == "push-it"


def test_with_no_safe_way_forward_the_default_is_to_reverse():
    assert marked(game_from(table_with(car(35, 35, heading=225)))).option == "reverse"


def test_a_collision_s_hazards_count_towards_the_wipeout_on_the_button():
    wall = [box("wall", 600, 400, 610, 600)]
    game = game_from(table_with(car(500, gear=2, hazards=4), terrain=wall), "medium")
    assert offer(game, 0).label == "Drive and wipe out"
    assert (marked(game).label, marked(game).detail) == (
        "Clear a hazard",
        "You have 4 · Then a crash",
    )
    rammed = table_with(car(500, gear=2, hazards=4, upgrades="ram"), terrain=wall)
    assert offer(game_from(rammed, "medium"), 0).label == "Drive and crash"


def test_a_wipeout_that_a_rival_can_bring_about_is_warned_of():
    game = game_from(table_with(car(500, gear=4, hazards=4), car(640, heading=90)), "medium")
    assert offer(game, 0).label == "Drive and crash"
    assert offer(game, 0).detail == "+1 hazard · Wipeout if smashed"


def test_crossing_the_finish_is_no_danger_whatever_lies_beyond():
    race = table_with(car(3880, gear=2, gates=1), gates=[(500, 500, 0), (3950, 500, 0)])
    assert offer(game_from(race), "medium").detail == "Finish!"


@pytest.mark.parametrize("gear", [1, 4])
def test_driving_with_no_dice_does_not_hold_fire(gear):
    game = game_from(table_with(car(500, gear=gear, weapons="machine-gun"), car(900)), "medium")
    game.follow(0, *offer(game, 0).plan)
    assert game.question.topic == "attack"


def test_a_target_has_a_name_and_a_picture_and_an_idle_weapon_its_reason():
    race = table_with(car(500, weapons="machine-gun machine-gun:rear"), car(900))
    shot, *idle, _hold = prompt(game_from(race, *drive())).offers
    assert (shot.label, shot.detail) == ("Player 2’s V2", "Machine gun: 2 dice")
    assert shot.picture
    assert [each.refusal.reason for each in idle] == ["No rival in its arc"] * 2


def test_the_shots_keep_their_places_for_the_second_of_the_crew():
    game = game_from(table_with(car(500, weapons="machine-gun"), car(760)), *drive())
    before = [each.option for each in prompt(game).offers]
    game.answer("0:1")
    assert [each.option for each in prompt(game).offers] == before
    assert offer(game, "0:1").refusal


@pytest.mark.parametrize(
    ("rival", "options", "why"),
    [
        (car(660, 750), {}, [events.NoTarget]),
        (car(660, 600), {"gates": GATES}, [events.NotYetArmed]),
        (car(660, 750), {"weapons": False}, []),
        (car(2500, 2500), {}, []),
    ],
)
def test_the_log_says_why_there_is_no_shot_at_a_rival_nearby(rival, options, why):
    turn = begin(table_with(car(500), rival, **options), *drive())
    told = [type(event) for event in turn.events]
    assert [kind for kind in told if kind in (events.NoTarget, events.NotYetArmed)] == why


def test_counters_move_out_from_under_a_neighbour():
    def side(*others):
        game = game_from(table_with(car(500), *others))
        pieces = game.setup.view().scene(game.position).pieces
        return next(piece for piece in pieces if piece.id == "status-0").outline[0][1] > 0

    assert side()
    assert not side(car(500, 460))


def test_an_explosion_is_a_big_moment():
    game = game_from(table_with(car(500)))
    event = events.Exploded(0, 0)
    _sound, effect, flash = game.setup.view().cues(game.position, event)
    assert (event.momentous, effect.look) == (True, Look.EXPLOSION)
    assert isinstance(flash, Flash)
    assert flash.large


@pytest.mark.parametrize(("rival", "uneven"), [("redliners", False), ("one-car", True)])
def test_an_uneven_match_is_remarked_on(rival, uneven):
    options = RaceOptions(team_1=Team.shipped("scrap-kings"), team_2=Team.shipped(rival))
    assert bool(options.caution(2)) == uneven


@pytest.mark.parametrize(
    ("y", "on_the_tray", "on_drive"),
    [
        (500, "Gate 1", "Passes gate 1"),
        (640, "Misses gate 1", "Misses gate 1"),
        (900, "No cost", "A clean move"),
    ],
)
def test_a_gate_that_is_passed_or_narrowly_missed_is_named(y, on_the_tray, on_drive):
    game = game_from(table_with(car(1920, y, gear=2), gates=GATES))
    assert offer(game, "medium").detail.replace("Free shift", "No cost") == on_the_tray
    game.answer("medium")
    assert offer(game, 0).detail == f"No dice · {on_drive}"


def test_only_a_safe_move_is_made_by_a_click_on_its_ghost():
    assert offer(game_from(table_with(car(500, gear=2)), "medium"), 0).places
    assert not offer(game_from(table_with(car(150, heading=180, gear=2)), "medium"), 0).places


def test_a_wipeout_that_the_free_shift_averts_is_only_a_crash():
    wall = [box("wall", 600, 400, 610, 600)]
    for hazards, risk in ((4, "Crash"), (5, "Wipeout")):
        game = game_from(table_with(car(500, gear=2, hazards=hazards), terrain=wall))
        assert offer(game, "medium").detail == risk


def test_evading_and_smashing_say_what_hazards_they_bring():
    game = game_from(table_with(car(500, gear=4, hazards=4), car(640, heading=90)), "medium", 0)
    assert offer(game, "evade").detail.endswith("+1 hazard, or 2 if they smash")
    assert offer(game, "smash").detail.endswith("+2 hazards · Then a wipeout")


def test_a_shot_that_does_no_harm_is_still_shown_on_its_target():
    game = game_from(table_with(car(500), car(900)))
    view, target = game.setup.view(), game.position.vehicles[1]
    for event, words in (
        (events.RolledToHit(target.seat, target.number, 0), "Miss"),
        (events.Evaded(target.seat, target.number, 1), "Evaded: 1"),
    ):
        assert [cue.text for cue in view.cues(game.position, event)] == [words]
