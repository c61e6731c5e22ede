"""Class plans: their file, their length and their handout."""

import json

import pytest

from hairpin.cli.main import main
from hairpin.engine.opening import open_anything
from hairpin.engine.plugins import find_ruleset
from hairpin.engine.teaching.plans import in_minutes, plans_in
from hairpin.engine.teaching.syllabus import Syllabus
from tests.support import FIXTURES, RULESETS

PLAN = FIXTURES / "plan-format-1.json"


@pytest.mark.parametrize("ruleset", RULESETS)
def test_each_game_has_a_plan_of_about_twenty_minutes(ruleset):
    syllabus = Syllabus(find_ruleset(ruleset))
    [listed] = plans_in(syllabus)
    assert not syllabus.problems
    assert 12 <= sum(listed.plan.seconds) / 60 <= 26
    minutes = (int(in_minutes(each).split()[0]) for each in listed.plan.seconds)
    assert listed.plan.summary.endswith(f"about {sum(minutes)} min")


def test_shipped_lessons_are_saved_by_id_and_others_whole(tmp_path):
    plan = open_anything(PLAN)
    (tmp_path / "copy").write_bytes(plan.encode())
    first, own, last = json.loads(plan.encode())["lessons"]
    assert (first, own["title"], last) == ("dice", "Our grid", "ram")
    assert open_anything(tmp_path / "copy") == plan


@pytest.mark.parametrize(
    ("lesson", "cause"),
    [
        ("nothing", "there is no lesson “nothing”"),
        (7, "it must be a lesson's id"),
        ({"kind": "lesson", "format": 99}, "it needs a newer Hairpin"),
        ({"kind": "lesson", "format": 1}, "“ruleset” is missing"),
        (json.loads((FIXTURES / "skid-format-1.lesson").read_bytes()), "it is for another game"),
    ],
)
def test_a_bad_lesson_is_named_by_its_place(lesson, cause, tmp_path, capsys):
    path = tmp_path / "bad.lessons"
    path.write_text(json.dumps(json.loads(PLAN.read_bytes()) | {"lessons": ["ram", lesson]}))
    assert main(["check", str(path)]) == 1
    assert f"bad.lessons: lesson 2: {cause}" in capsys.readouterr().err


def test_the_command_line_reads_a_plan(tmp_path, capsys):
    assert not main(["check", str(PLAN), "--json"])
    assert json.loads(capsys.readouterr().out)["lessons"][1] == "Our grid"
    assert not main(["replay", str(PLAN)])
    assert "This is where we start." in capsys.readouterr().out
    assert main(["render", str(PLAN), "-o", str(tmp_path / "plan.png")]) == 1
