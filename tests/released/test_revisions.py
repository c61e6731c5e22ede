"""Each kind of change to a ruleset, made to the toy: what was saved before it still opens."""

import pickle
from dataclasses import dataclass, field, replace

import pytest

from hairpin import api
from hairpin.engine import plugins
from hairpin.engine.errors import HairpinError
from hairpin.engine.files import shelf
from hairpin.engine.files.folders import playing_folder
from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.play.game import Game
from hairpin.engine.play.recording import Recording
from hairpin.engine.teaching.lessons import lesson_from, open_lesson
from tests.support import decide, game_after
from tests.toy import Scores, Toy


@dataclass(slots=True)
class Scratch:
    seat: int | None = None


@dataclass(slots=True)
class Before(Scores):
    now: Scratch = field(default_factory=Scratch)

    def copy(self):
        return replace(self, points=list(self.points), now=replace(self.now))


class Released(Toy):
    position = Before

    def start(self, options, seats):
        return self.position(options.target, [0] * seats, 0)


@dataclass(slots=True)
class Counting(Before):
    turns: int = 0


class NewField(Released):
    position = Counting

    def turn(self, position):
        position.turns += 1
        return super().turn(position)


@dataclass(slots=True)
class Underway:
    thrower: int | None = None


@dataclass(slots=True)
class Renamed(Before):
    now: Underway = field(default_factory=Underway)

    @classmethod
    def upgraded(cls, saved):
        if "seat" in saved["now"]:
            saved["now"]["thrower"] = saved["now"].pop("seat")
        return saved


class RenamedField(Released):
    position = Renamed


@dataclass(slots=True)
class Careless(Before):
    now: Underway = field(default_factory=Underway)


class RenamedWithNoUpgrade(Released):
    position = Careless


class NewQuestion(Released):
    revision = 2

    def turn(self, position):
        if self.revision >= 2:
            yield from api.choose(position.active, "ready", ["yes", "no"])
        yield from super().turn(position)


CHANGES = [NewField, RenamedField, NewQuestion]


@pytest.fixture
def install(monkeypatch):
    return lambda kind: monkeypatch.setitem(plugins.installed().rulesets, "toy", kind())


@pytest.fixture
def game(install):
    install(Released)
    return game_after(31, "toy", target=200)


@pytest.fixture
def path():
    playing_folder().mkdir(parents=True)
    return playing_folder() / "toy.hairpin"


@pytest.mark.parametrize("change", [*CHANGES, RenamedWithNoUpgrade])
def test_a_game_is_listed_opens_whole_and_plays_on_as_it_would_have(game, path, install, change):
    save_game(game, path)
    install(change)
    setup, _has_captions = shelf.peek(path)
    assert setup.first_position().points == game.moment.start.points
    opened = open_game(path)
    assert (opened.warning, opened.game.history.steps) == ("", game.history.steps)
    for each in (game, opened.game):
        each.undo()
        decide(each, 10)
    assert opened.game.history.steps == game.history.steps
    save_game(opened.game, path)
    assert open_game(path).game.history.steps == game.history.steps


@pytest.mark.parametrize("change", CHANGES)
def test_what_begins_at_a_saved_position_opens_whole(game, path, install, change):
    recording, lesson = Recording.of(game), path.with_suffix(".lesson")
    lesson.write_bytes(lesson_from(recording, "Mine", {20: "One", 30: "Two"}).encode())
    save_game(later := decide(Game(replace(game.setup, start=game.moment.start)), 5), path)
    install(change)
    assert open_game(path).game.history.steps == later.history.steps
    assert open_lesson(lesson).recording.steps[-10:] == recording.steps[20:30]


def test_a_new_game_has_the_new_question_and_an_older_ruleset_refuses_it(game, path, install):
    install(NewQuestion)
    save_game(new := decide(Game(game.setup.rematch()), 3), path)
    assert new.history.steps[0].topic == "ready"
    assert open_game(path).game.history.steps == new.history.steps
    install(Released)
    with pytest.raises(HairpinError, match="needs a newer Toy"):
        open_game(path)


def test_the_search_is_sent_the_revision():
    old = plugins.revised(plugins.find_ruleset("bolidy"), 1)
    assert pickle.loads(pickle.dumps(old)).revision == 1


def test_options_are_upgraded_wherever_they_are_read():
    class Options(api.Options):
        goal: int = 1

        @classmethod
        def upgraded(cls, saved):
            return {"goal" if key == "target" else key: value for key, value in saved.items()}

    assert Options.model_validate({"target": 7}) == Options(goal=7)
