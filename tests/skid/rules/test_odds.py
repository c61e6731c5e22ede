"""The odds that Skid shows, against values worked out here from the rule book alone."""

from collections import defaultdict
from fractions import Fraction
from itertools import product

import pytest

from hairpin_skid import events
from tests.skid.tables import at_the_table, box, car, drive, game_from, offer, table_with

SKID_FACES = ("hazard", "spin", "slide", "shift", "shift", "shift")


def shown(game, option):
    chosen = offer(game, option)
    steps = game.moment.reckon((option, *chosen.plan), chosen.forecast.until)
    return chosen.forecast.words(next(odds for odds in steps if odds))


def percent(chance):
    return f"{float(chance):.0%}"


def risks(**chances):
    return " · ".join(f"{percent(chance)} {risk}" for risk, chance in chances.items() if chance)


def chance_of_damage(dice, gear, *, cover=False, least=1):
    """That the hits outnumber the evades by `least` or more."""
    margins = {0: Fraction(1)}
    attack, evade = (0, 0, 0, 0 if cover else 1, 1, 2), (0, 0, 0, 0, 0, -1)
    for faces in [attack] * dice + [evade] * gear:
        after = defaultdict(Fraction)
        for (margin, chance), change in product(margins.items(), faces):
            after[margin + change] += chance / 6
        margins = after
    return sum(chance for margin, chance in margins.items() if margin >= least)


def skid_risks(dice, *, hazards=0, kept=()):
    """With each shift spent on a slide if there is one, and else on shedding a hazard."""
    throws = [(*kept, *throw) for throw in product(SKID_FACES, repeat=dice)]
    slides = sum(throw.count("slide") > throw.count("shift") for throw in throws)
    wipeouts = sum(hazards + len(t) - 2 * t.count("shift") >= 6 for t in throws)
    return risks(slide=Fraction(slides, len(throws)), wipeout=Fraction(wipeouts, len(throws)))


@pytest.mark.parametrize("terrain", [[], [box("wall", 800, 450, 810, 550)]])
def test_an_attack_on_the_screen(terrain):
    race = table_with(car(500, weapons="machine-gun"), car(900, gear=2), terrain=terrain)
    game, expected = game_from(race, *drive()), chance_of_damage(2, 2, cover=bool(terrain))
    odds = game.moment.odds("0:1")
    assert odds.exact
    assert odds.that(lambda event: isinstance(event, events.Damaged)) == pytest.approx(expected)
    assert shown(game, "0:1") == f"{percent(expected)} to damage"
    assert ("in cover" in offer(game, "0:1").detail) == bool(terrain)


@pytest.mark.parametrize(("weapon", "dice", "gear"), [("minigun", 4, 1), ("rockets", 6, 5)])
def test_an_attack_at_the_table_and_its_cover(weapon, dice, gear):
    game = game_from(
        at_the_table({"weapons": weapon}, {"gear": gear}, arena=True), *drive(), "done"
    )
    assert shown(game, "0:1") == f"{percent(chance_of_damage(dice, gear))} to damage"
    game.follow("0:1", "done")
    assert shown(game, "cover") == f"{percent(chance_of_damage(dice, gear, cover=True))} to damage"


def test_each_range_of_a_shotgun():
    race = at_the_table({"weapons": "shotgun"}, {"gear": 3}, arena=True)
    game = game_from(race, *drive(), "done", "0:1", "done")
    for band, dice in (("short", 3), ("medium", 2), ("long", 1)):
        assert shown(game, band) == f"{percent(chance_of_damage(dice, 3))} to damage"


def test_an_attack_counts_those_declared_before_it():
    game = game_from(at_the_table({}, {}, arena=True), *drive(), "done", "0:1")
    assert shown(game, "0:1") == f"{percent(1 - (1 - chance_of_damage(1, 1)) ** 2)} to damage"


@pytest.mark.parametrize("dice", range(4))
@pytest.mark.parametrize("hazards", [0, 4, 5])
@pytest.mark.parametrize(("gear", "free"), [(3, ("shift",)), (4, ())])
def test_skid_dice(dice, hazards, gear, free):
    expected = skid_risks(dice, hazards=hazards, kept=free)
    beside = game_from(at_the_table({"gear": gear, "hazards": hazards}), "medium")
    assert shown(beside, dice) == expected
    if dice:
        on_screen = game_from(table_with(car(500, gear=gear, hazards=hazards)), "medium")
        assert shown(on_screen, dice) == (expected or "No slide or wipeout")


@pytest.mark.parametrize("dice", [1, 3, 5])
def test_spare_shifts_are_taken_to_clear_hazards_ahead_of_a_collision(dice):
    bike, bus = car(500, type="bike", gear=4, hazards=5), car(640, heading=90, type="bus")
    game = game_from(table_with(bike, bus), "medium")
    assert shown(game, dice) == skid_risks(dice, hazards=6)


def test_pushing_it_counts_its_own_hazard_and_the_dice_that_stay():
    race = at_the_table({"gear": 4, "hazards": 3})
    game = game_from(race, "medium", 3, ("slide", "spin", "hazard"), "push-it", "slide", "spin")
    assert shown(game, "done") == skid_risks(2, hazards=4, kept=("hazard",))


def test_a_hazardous_template_warns_of_a_wipeout():
    game = game_from(at_the_table({"gear": 3, "hazards": 5}))
    assert (shown(game, "hard"), shown(game, "turn")) == ("100% wipeout", "")


@pytest.mark.parametrize("dice", range(4))
def test_a_spare_shift_is_taken_to_clear_the_hazard_that_would_wipe_out(dice):
    game = game_from(at_the_table({"gear": 5, "hazards": 5}), "gentle")
    assert shown(game, dice) == skid_risks(dice, hazards=6)


def test_a_slide_that_keeps_a_vehicle_on_the_table_is_taken_to_stand():
    game = game_from(table_with(car(260, heading=180, gear=4)), "long")
    assert shown(game, 2) == risks(slide=Fraction(11, 36), out=Fraction(25, 36))


def test_with_previews_off_no_odds_give_away_what_a_template_would_hit():
    assert offer(game_from(table_with(car(500), previews=False), "medium"), 1).forecast is None


def test_a_collision_with_a_wall():
    race = at_the_table({"gear": 2, "hull": 3, "hazards": 4})
    game = game_from(race, *drive(), "obstacle-heavy", "done")
    for reaction, evade_dice in (("evade", 2), ("smash", 0)):
        assert shown(game, reaction) == risks(
            damaged=chance_of_damage(4, evade_dice),
            wrecked=chance_of_damage(4, evade_dice, least=3),
        )


def test_the_second_to_declare_is_not_warned_of_dice_that_an_evader_will_not_roll():
    crash = (*drive(), "vehicle-1", "done", "front", "front")
    for declared, warned in (("smash", True), ("evade", False)):
        game = game_from(at_the_table({"gear": 2}, {}), *crash, declared)
        assert ("against their" in offer(game, "evade").detail) == warned


def test_a_collision_has_odds_once_the_other_side_has_declared():
    game = game_from(at_the_table({"gear": 2}, {}), *drive(), "vehicle-1", "done", "front", "front")
    assert offer(game, "evade").forecast is None
    game.answer("smash")
    assert shown(game, "evade") == risks(damaged=chance_of_damage(3, 1))
