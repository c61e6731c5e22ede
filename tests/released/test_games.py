"""What each release saved opens with every step, replays, undoes and plays on."""

import json

import pytest

from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.play.history import By
from hairpin.engine.play.recording import Recording
from hairpin.engine.play.table_edits import LIGHT_HAND
from hairpin.engine.plugins import installed
from hairpin.engine.teaching.lessons import open_lesson
from hairpin.engine.teaching.syllabus import Syllabus
from tests.support import FIXTURES, RELEASES, decide, state

GAMES = {
    f"{folder.name}/{name}": facts
    for folder in RELEASES
    for name, facts in json.loads((folder / "games.json").read_bytes()).items()
}
LESSONS = [path for folder in RELEASES for path in sorted(folder.glob("*.lesson"))]
each_game = pytest.mark.parametrize("name", GAMES)


@each_game
def test_it_opens_with_every_step(name):
    opened, saved = open_game(FIXTURES / name), json.loads((FIXTURES / name).read_bytes())
    game, question = opened.game, opened.game.question
    assert not opened.warning
    assert game.setup.ruleset.revision == saved.get("revision", 1)
    assert json.loads(json.dumps(game.history.steps)) == saved["steps"]
    assert [list(note) for note in game.history.notes] == saved["undo_notes"]
    if name.startswith("0.1"):
        assert {By.REAL_DICE, By.REFEREE} <= {step.by for step in game.history.steps}
    assert GAMES[name] == {
        "steps": len(game.history.steps),
        "turns": len(game.history.turns),
        "places": list(game.outcome.places),
        "winner": game.outcome.winner,
        "asks": question and [question.seat, question.topic],
    }


@each_game
def test_it_replays_and_undoes_to_its_start_and_back(name):
    game = open_game(FIXTURES / name).game
    end, recording = state(game), Recording.of(game)
    assert state(recording.game(len(recording.steps))) == end
    while game.can_undo:
        game.undo()
    assert all(step.by is By.CHANCE or step.topic == LIGHT_HAND for step in game.history.steps)
    while game.can_redo:
        game.redo()
    assert state(game) == end


@each_game
def test_it_plays_on_to_the_end_under_its_own_rules(name, tmp_path):
    game = open_game(FIXTURES / name).game
    game.undo()
    assert decide(game, 20_000).question is None
    save_game(game, tmp_path / "game.hairpin")
    again = open_game(tmp_path / "game.hairpin").game
    assert (again.setup.ruleset.revision, state(again)) == (
        game.setup.ruleset.revision,
        state(game),
    )


@each_game
def test_its_rematch_is_under_todays_rules(name):
    setup = open_game(FIXTURES / name).game.setup
    assert setup.rematch().ruleset is installed().rulesets[setup.ruleset.id]


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_a_lesson_opens_with_every_step(path):
    lesson, saved = open_lesson(path), json.loads(path.read_bytes())
    assert (lesson.warning, lesson.recording.setup.ruleset.revision) == (
        "",
        saved.get("revision", 1),
    )
    assert len(lesson.slides) >= len(saved["steps"])


@pytest.mark.parametrize("ruleset", installed().rulesets.values(), ids=lambda each: each.id)
def test_our_own_lessons_teach_todays_rules(ruleset):
    assert {each.file.revision for each in Syllabus(ruleset).lessons} == {ruleset.revision}
