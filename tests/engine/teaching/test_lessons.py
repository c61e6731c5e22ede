"""Every shipped lesson plays and shows what it claims; a bad one says what is wrong with it."""

import json

import pytest

from hairpin.engine.errors import HairpinError
from hairpin.engine.play.edits import Edit
from hairpin.engine.play.recording import Recording
from hairpin.engine.plugins import find_ruleset
from hairpin.engine.teaching import lesson_file
from hairpin.engine.teaching.diagrams import diagrams
from hairpin.engine.teaching.lessons import lesson_from, open_lesson, stage
from hairpin.engine.teaching.syllabus import Syllabus, lessons_folder
from tests.support import FIXTURES, RULESETS, decide, game_after

LESSONS = {
    f"{name}-{listed.id}": listed
    for name in RULESETS
    for listed in Syllabus(find_ruleset(name)).lessons
    if not listed.own
}


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_shows_the_rules_that_it_claims(name):
    listed = LESSONS[name]
    lesson = stage(listed.file)
    assert set(lesson.shown_at) == set(listed.file.rules) != set()
    assert max(len(slide.caption) for slide in lesson.slides) <= 200
    for slide, scene in zip(lesson.slides, diagrams(lesson), strict=True):
        assert slide.piece in {"", *(piece.id for piece in scene.pieces)}


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_rule_has_an_article_and_a_short_lesson(ruleset):
    syllabus = Syllabus(find_ruleset(ruleset))
    short = [listed.file for listed in syllabus.lessons if not listed.file.guided]
    assert not syllabus.problems
    assert syllabus.lessons[0].file.guided
    assert set(syllabus.articles) == set(syllabus.ruleset.rules)
    assert {rule for file in short for rule in file.rules} == set(syllabus.ruleset.rules)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_stretch_of_a_game_becomes_a_lesson_that_plays_the_same(ruleset, tmp_path):
    game = game_after(24, ruleset)
    recording, path = Recording.of(game), tmp_path / "Własna.lesson"
    last = len(recording.steps)
    path.write_bytes(lesson_from(recording, "Mine", {20: "From here", last: "<b>Тут</b>"}).encode())
    lesson = open_lesson(path)
    assert [slide.caption for slide in lesson.slides] == ["From here", "<b>Тут</b>"]
    assert not lesson.warning
    for slide, count in zip(lesson.slides, (20, last), strict=True):
        assert lesson.recording.game(slide.at).position == recording.game(count).position


def test_a_referees_edits_are_part_of_a_lesson():
    game = game_after(2)
    start = len(game.history.steps)
    game.edit(Edit("car-0-laps", 2))
    recording = Recording.of(decide(game, 2))
    lesson = stage(lesson_from(recording, "Mine", {start: "Before", len(recording.steps): "After"}))
    assert lesson.recording.game(lesson.slides[1].at).position == game.position


def test_a_lesson_of_every_format_opens():
    for version in range(1, lesson_file.FORMAT + 1):
        lesson = open_lesson(FIXTURES / f"skid-format-{version}.lesson")
        assert (lesson.title, len(lesson.slides), lesson.warning) == ("Poślizg", 2, "")


def changed_lesson(folder, **changes):
    steps = [{"caption": "One", "answers": ["careful", 3]}, {"caption": "Two"}]
    data = {"format": 1, "kind": "lesson", "ruleset": "bolidy", "title": "Mine", "steps": steps}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "mine.lesson").write_text(json.dumps(data | {"changes": {"active": 0}} | changes))
    return folder / "mine.lesson"


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        (
            {"steps": [{"caption": "A", "answers": ["fly"]}, {"caption": "B"}]},
            "step 1 does not fit",
        ),
        ({"before": ["careful", 7]}, "before its first step"),
        ({"steps": [{"caption": "A", "answers": ["careful"]}]}, "no caption to follow"),
        ({"rules": ["rams"]}, "there is no rule “rams”"),
        ({"ruleset": "chess"}, "no ruleset “chess”"),
        ({"changes": {"cars": {"9": {}}}}, "“changes.cars.9” is not a known key"),
        ({"changes": {"active": 7}}, "position is impossible"),
        ({"options": {"track": "moon"}}, "there is no “moon”"),
        ({"captions": []}, "“captions” is not a known key"),
    ],
)
def test_a_lesson_that_is_damaged_or_does_not_fit_says_why(tmp_path, changes, message):
    with pytest.raises(HairpinError, match=f"^mine.lesson: .*{message}"):
        open_lesson(changed_lesson(tmp_path, **changes))


def test_a_lesson_whose_rule_no_longer_fires_opens_with_a_warning(tmp_path):
    assert (
        "no longer shows: Ramming" in open_lesson(changed_lesson(tmp_path, rules=["ram"])).warning
    )


def test_a_teachers_lessons_are_listed_last_and_a_bad_one_hides_none():
    changed_lesson(lessons_folder())
    (lessons_folder() / "bad.lesson").write_text("{")
    syllabus = Syllabus(find_ruleset("bolidy"))
    assert (syllabus.lessons[-1].id, len(syllabus.problems)) == ("mine", 1)
