"""Each named movement case is a lesson of its own, which ends where the case says."""

import json

import pytest
from shapely import Polygon

from hairpin.api import turn_between
from hairpin.engine.teaching.lessons import stage
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin_skid import RULESET, events
from tests.support import ROOT

CASES = {
    case["name"]: case for case in json.loads((ROOT / "tests/cases/skid/named.json").read_bytes())
}
FILES = {listed.id: listed.file for listed in Syllabus(RULESET).lessons if not listed.own}
LESSON_OF = {
    "a plain move ends just beyond the template": "plain-move",
    "a plain move stops at first contact": "interrupted",
    "a wide body passes what the template misses": "squeezing-past",
    "the final position counts, off the template too": "final-position",
    "a slide from a straight, facing left": "slide-left",
    "a slide from a straight, facing right": "slide-right",
    "a slide from a bend keeps the nearer facing": "slide-from-a-bend",
    "the template past the notch does not count": "past-the-notch",
    "the 90 degree turn at the join is interrupted": "pivot-contact",
    "the body counts sideways, off every template": "sideways-contact",
    "interrupted before the join": "before-the-notch",
    "a wide car backs off the slide template": "back-off",
    "what a car starts touching is ignored": "ignored",
    "but it must end clear of it": "no-room",
    "reversing": "reversing",
    "a spin stops at first contact": "spin-contact",
}


def test_every_case_has_a_lesson_of_its_own():
    assert len({LESSON_OF[name] for name in CASES}) == len(CASES) == 16


@pytest.mark.parametrize("name", CASES)
def test_a_lesson_makes_the_move_of_its_case(name):
    case, lesson = CASES[name], stage(FILES[LESSON_OF[name]])
    game = lesson.recording.game(lesson.slides[0].at)
    race, seen = game.position, len(game.history.entries)
    car = race.vehicles[0]
    start = car.pose
    assert (case["start"], start.heading) == ([0, 0, 0], 0)
    assert list(race.build(car).body) == case["car"]

    # A rival that is parked out of reach is no part of the case.
    near = [
        each for each in race.obstructions(car) if each.shape.dwithin(race.shape(car).shape, 155)
    ]
    assert len(near) == len(case["obstructions"])
    names = {}
    for each, (called, outline) in zip(near, case["obstructions"].items(), strict=True):
        shifted = Polygon([start.point(*corner) for corner in outline])
        assert each.shape.hausdorff_distance(shifted) < 0.01
        names[each.id] = called

    lesson.recording.wind(game, lesson.slides[-1].at)
    shown = [entry.event for entry in game.history.entries[seen:]]
    (move,) = (event.move for event in shown if isinstance(event, events.Moved))
    end, (x, y, heading) = game.position.vehicles[0].pose, case["expect"]["pose"]
    assert end[:2] == pytest.approx(start.point(x, y), abs=0.1)
    assert turn_between(end.heading, heading) == pytest.approx(0, abs=0.2)
    assert move.stopped_on == case["expect"]["stopped_on"]
    assert [names[other] for other in move.hit] == case["expect"]["collides_with"]


def test_a_teacher_finds_sliding_into_a_wall():
    assert Syllabus(RULESET).lesson_for("slide-contact").file.title == "Sliding into a wall"


def test_the_guided_game_is_won_by_the_learner():
    lesson = stage(FILES["first-race"])
    assert lesson.recording.game(lesson.slides[-1].at).position.winner == 0
