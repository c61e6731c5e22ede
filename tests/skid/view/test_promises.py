"""What buttons and the log say of parts, against what then happens."""

import os
import re
from itertools import takewhile

import pytest

from hairpin.api import Choice, RollForTotal
from hairpin.bots.simulate import play_out
from hairpin.engine.play.game import Game
from hairpin.engine.play.log import lines_of
from hairpin_skid import events
from hairpin_skid.moments import EFFECTS, Effect, listeners
from tests.skid.random_teams import random_setup
from tests.skid.rules.test_odds import chance_of_damage, shown
from tests.skid.scenes import GATES, ahead, crossing, friend, me, oncoming, switched
from tests.skid.tables import at_the_table, car, drive, game_from, offer, prompt, table_with

SEEDS = int(os.environ.get("HAIRPIN_PROMISES", "8"))
TOPICS = ("shifts", "reaction", "attack")
AFTER_A_COLLISION = (events.Collided, events.HitObstacle, events.Moved, events.Activated)


def log(game):
    return [line.text for line in lines_of(game, game.setup.view())]


def number(pattern, words):
    found = re.search(pattern, words.replace("−", "-"))
    return int(found[1]) if found else 0


def hazards_on(button):
    return number(r"([+-]\d+) hazard", button.detail)


def until(kinds, happened):
    return list(takewhile(lambda event: not isinstance(event, kinds), happened))


def counts(kinds, vehicle, happened):
    return [each.count for each in happened if isinstance(each, kinds) and each.vehicle == vehicle]


def pressed(seed):
    """Each button that bots press in a game: its position, its topic, and what follows it."""
    played = play_out(random_setup(seed))
    game, buttons = Game(played.setup), []
    for answer in played.answers:
        question, race, seen = game.question, game.position.copy(), len(game.history.entries)
        is_wanted = isinstance(question, Choice) and question.topic in TOPICS
        button = offer(game, answer) if is_wanted and answer in question.options else None
        game.answer(answer)
        if button:
            buttons.append((button, question.topic, race, seen, game.question))
    happened = [entry.event for entry in game.history.entries]
    return [(*each, happened[seen:], asked) for *each, seen, asked in buttons]


def promises(seed):
    """What kind of figure each button had, what it said, and what came of it."""
    for button, topic, race, happened, asked in pressed(seed):
        now = race.now
        if race.terms.options.at_the_table and listeners(race, Effect.hazards_nearby):
            continue  # Only the group knows who is near, and it is asked later.
        if (topic, button.label) == ("shifts", "Drive") and "Finish" not in button.detail:
            taken = counts(events.TookHazards, now.vehicle, until(events.Moved, happened))
            if not race.terms.options.at_the_table:
                move = until((events.Forced, events.Activated, events.LaidTemplate), happened)
                taken += counts(events.BadGround, now.vehicle, move)
            yield "drive", hazards_on(button), sum(taken)
        elif topic == "reaction" and button.forecast and button.option in ("evade", "smash"):
            crash = until(AFTER_A_COLLISION, happened)
            if not counts((events.TookHazards, events.Shed), now.reacting, crash):
                yield "crash", hazards_on(button), sum(counts(events.Shaken, now.reacting, crash))
        elif topic == "attack" and not now.declared and isinstance(asked, RollForTotal):
            dice = number(r": (\d+) di", button.detail)
            if dice:
                yield "shot", dice, asked.count


def test_buttons_keep_their_promises_between_random_teams():
    made = [(seed, *promise) for seed in range(SEEDS) for promise in promises(seed)]
    assert [each for each in made if each[2] != each[3]] == []
    assert {each[1] for each in made} == {"drive", "crash", "shot"}


@pytest.mark.parametrize("is_real", [False, True])
def test_an_exploding_ram_s_own_damage_does_not_end_the_odds(is_real):
    rammer, victim = {"upgrades": "exploding-ram:front"}, {"gear": 2, "hull": 8}
    if is_real:
        crash = (*drive(), "vehicle-1", "done", "front", "front")
        game = game_from(at_the_table(rammer, victim), *crash)
    else:
        game = game_from(table_with(me(**rammer), oncoming(**victim)), *drive())
    assert "against their 9 dice" in offer(game, "evade").detail
    for risk, least in (("damaged", 1), ("wrecked", 8)):
        chance = number(rf"(\d+)% {risk}", shown(game, "evade")) / 100
        assert chance == pytest.approx(chance_of_damage(9, 2, least=least), abs=0.04)


@pytest.mark.parametrize(
    ("own", "rival", "evading", "smashing"),
    [
        ({}, {"type": "ice-cream-truck"}, "+1 hazard, or 2 if they smash", ")"),
        (
            {},
            {"perks": "bruiser"},
            "+1 hazard, or 3 if they smash",
            "+2 hazards, or 3 if they smash",
        ),
        ({}, {"type": "ambulance"}, "+2 hazards", "+2 hazards"),
        ({"upgrades": "ram:front"}, {}, ")", ")"),
    ],
)
def test_a_reaction_s_hazards_allow_for_both_sides_parts(own, rival, evading, smashing):
    game = game_from(table_with(me(**own), crossing(**rival)), *drive())
    assert offer(game, "evade").detail.endswith(evading)
    assert offer(game, "smash").detail.endswith(smashing)


def test_evading_counts_a_part_s_die():
    burning = crossing(sponsor="inferno", on_fire=True, hazards=1)
    game = game_from(table_with(me(), burning), *drive(), "smash")
    assert offer(game, "evade").detail.startswith("Roll 2 dice")


def test_overload_is_named_on_its_die_and_its_hazard_is_counted():
    game = game_from(table_with(me("overload", gear=4)), "medium")
    assert (offer(game, 3).detail, offer(game, 4).detail) == ("", "Overload")
    game.follow(4)
    game.answer(("hazard", "hazard", "hazard", "shift"))
    assert offer(game, "done").detail == "+4 hazards"


def test_angel_of_death_says_its_price_and_adds_to_the_first_weapon_only():
    race = table_with(me("angel-of-death", weapons="machine-gun"), ahead(50))
    game = game_from(race, *drive())
    assert offer(game, "angel-of-death:2").label == "Dice +2, hull −2"
    game.answer("angel-of-death:2")
    assert offer(game, "1:1").detail == "Handgun: 3 dice"
    game.answer("0:1")
    assert offer(game, "1:1").detail == "Handgun: 1 die"


def test_endless_ammo_is_not_counted():
    rig = car(500, type="war-rig", weapons="molotov-cocktails rockets", upgrades="peach-moonshine")
    meanings = {key.meaning for key in prompt(game_from(table_with(rig))).legend}
    assert {"Molotov cocktails", "Rockets (ammo: 3)"} <= meanings


def test_a_jet_engine_is_nitro():
    game = game_from(table_with(car(500, type="drag-racer")))
    assert offer(game, "nitro").refusal.reason == "Automatic"


def test_highway_to_hell_burns_under_its_own_name():
    race = table_with(me("highway-to-hell", counters=switched("highway-to-hell")))
    assert "Player 1’s V1 leaves something behind: Highway to Hell." in log(
        game_from(race, *drive())
    )


def test_vote_buttons_keep_their_places_and_name_the_vehicle_a_press_later():
    race = table_with(car(500, hazards=1), car(500, 900, friend=True), gates=GATES)
    race.votes[0] = 3
    game = game_from(race, "votes")
    before = [each.label.rstrip("…") for each in prompt(game).offers]
    assert (offer(game, "gear-up:1").label, offer(game, "gear-up:1").detail) == ("V2", "1 vote")
    game.answer("hold-pole:0")
    assert [each.label.rstrip("…") for each in prompt(game).offers] == before
    assert offer(game, "move-pole").refusal.reason == "2 votes"


def test_a_number_among_a_part_s_choices_has_its_unit():
    race = table_with(me("purifying-flames"), friend(car(500, 900, hull=5)))
    assert offer(game_from(race), "purifying-flames:vehicle-1:3").label.endswith("· mend 3 hull")


@pytest.mark.parametrize(
    ("event", "ending"),
    [
        (events.Acted(0, 0, "ram", "hazards_taken", 2, 0), "Ram. Hazards: 0, in place of 2."),
        (events.Acted(0, 0, "ponderous"), "Ponderous. It stands still."),
        (events.Acted(0, 0, "ponderous", "slides"), "Ponderous. The slide does not move it."),
        (events.Acted(0, 0, "headshot"), "Headshot. When it shoots, a 6 is three hits."),
    ],
)
def test_the_log_says_what_a_part_did(event, ending):
    assert game_from(table_with(me())).setup.view().tell(event).endswith(ending)


def test_a_name_that_ends_its_own_sentence_takes_no_full_stop():
    view = game_from(table_with(me())).setup.view()
    assert not [part for part in EFFECTS if "!." in view.tell(events.Acted(0, 0, part))]


@pytest.mark.parametrize(("hazards", "answers"), [(0, ()), (1, ("medium", 0, "clear"))])
def test_the_log_says_that_a_fire_goes_out(hazards, answers):
    game = game_from(table_with(me(on_fire=True, hazards=hazards)), *answers)
    assert log(game).count("Player 1’s V1 has no hazards, so its fire goes out.") == 1


@pytest.mark.parametrize(("counters", "cost"), [({}, ", for a hazard"), ({"frozen": 1}, "")])
def test_a_vote_for_a_gear_says_whether_it_cost_a_hazard(counters, cost):
    race = table_with(car(500, upgrades="ram", counters=counters), car(900), gates=GATES)
    race.votes[0] = 1
    assert log(game_from(race, "votes", "gear-up:0"))[-1].endswith(f" up a gear{cost}.")


@pytest.mark.parametrize(
    ("changes", "answers", "option", "reason"),
    [
        ({}, ["nitro"], "reverse", "Not after nitro"),
        ({}, ["reverse"], "nitro", "Reversing"),
        ({"counters": {"jammed": 1}}, [], "nitro", "Jammed"),
        ({"hazards": 1}, ["medium", 1, ("shift",)], "clear", "Unnerving Eye Contact"),
    ],
)
def test_a_refusal_names_its_cause(changes, answers, option, reason):
    rival = car(500, 560, perks="unnerving-eye-contact")
    race = table_with(car(500, upgrades="nitro", **changes), rival)
    assert offer(game_from(race, *answers), option).refusal.reason == reason
