"""Every shipped lesson plays and shows what it claims; a bad one says what is wrong with it."""

import pytest

from hairpin.engine.diagrams import diagrams
from hairpin.engine.lessons import stage
from hairpin.engine.plugins import find_ruleset
from hairpin.engine.syllabus import Syllabus
from tests.support import RULESETS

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
