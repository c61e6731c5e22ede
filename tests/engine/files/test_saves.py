"""Saved games: what opens, what is refused, and that nothing is lost."""

import errno
import json
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hairpin.engine.content.options import parse_options
from hairpin.engine.errors import HairpinError
from hairpin.engine.files import documents, saves, shelf
from hairpin.engine.files.folders import playing_folder
from hairpin.engine.files.saves import open_game, save_game
from hairpin.host.open_game import OpenGame
from hairpin.ui.home.listing import Listing
from hairpin_bolidy import RULESET
from hairpin_bolidy.rules import driving
from tests.bolidy.races import TRACK
from tests.support import (
    FIXTURES,
    RULESETS,
    decide,
    full_disk,
    game_after,
    games_to_continue,
    setup_of,
    state,
)

NAMES = ("Łucja", "Řehoř", "Жанна")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.hairpin"


def edit(path, change):
    data = json.loads(path.read_bytes())
    change(data)
    path.write_text(json.dumps(data))


@pytest.mark.parametrize("version", range(1, saves.FORMAT + 1))
@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_game_of_every_format_opens_whole(ruleset, version):
    fixture = FIXTURES / f"{ruleset}-format-{version}.hairpin"
    opened = open_game(fixture)
    assert not opened.warning
    assert len(opened.game.history.steps) == len(json.loads(fixture.read_bytes())["steps"]) > 50
    assert tuple(seat.name for seat in opened.game.setup.seats) == NAMES


def test_a_game_goes_on_after_loading_as_it_would_have(path):
    game = game_after(20)
    game.undo()
    game.undo()
    save_game(game, path)
    loaded = open_game(path).game
    assert loaded.history.notes == game.history.notes != []
    assert state(decide(loaded, 20)) == state(decide(game, 20))


def test_a_game_ended_early_stays_ended(path):
    game = game_after(5)
    game.stop()
    save_game(game, path)
    assert open_game(path).game.question is None


def test_accented_names_survive_any_number_of_saves(tmp_path):
    path = tmp_path / "Łucja a Řehoř" / "Жанна.hairpin"
    path.parent.mkdir()
    save_game(game_after(5, drivers="person " * 3, names=NAMES), path)
    first = path.read_bytes()
    for _ in range(3):
        save_game(open_game(path).game, path)
    assert path.read_bytes() == first
    assert all(name.encode() in first for name in NAMES)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_opens_as_windows_would_save_it(path, encoding):
    game = game_after(5, drivers="person " * 3, names=NAMES)
    save_game(game, path)
    text = json.dumps(json.loads(path.read_bytes()), sort_keys=True, indent=2, ensure_ascii=False)
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert state(open_game(path).game) == state(game)


def test_a_game_opens_with_the_track_that_it_was_played_on(tmp_path, path):
    track = tmp_path / "mine.json"
    track.write_text(json.dumps({"format": 1, "kind": "track", **TRACK.model_dump(mode="json")}))
    game = game_after(20, track=parse_options(RULESET, [f"track={track}"]).track)
    save_game(game, path)
    track.unlink()
    assert open_game(path).game.setup.options.track == TRACK


def test_after_a_change_with_no_revision_the_game_opens_from_its_last_turn_and_says_so(
    path, monkeypatch
):
    game = game_after(120)
    assert any(entry.event.rule == "corner" for entry in game.history.entries)
    save_game(game, path)
    monkeypatch.setattr(driving, "CORNER_TURNS", 1)
    opened = open_game(path)
    assert "do not fit the rules" in opened.warning
    assert (opened.game.position, opened.game.question) == (game.position, game.question)
    assert decide(opened.game, 3).position == decide(game, 3).position
    save_game(opened.game, path)
    assert not open_game(path).warning


def test_a_replay_that_reaches_another_position_is_noticed(path):
    save_game(game_after(10), path)
    edit(path, lambda data: data["turn"]["position"]["cars"][0].update(penalties=4))
    opened = open_game(path)
    assert opened.warning
    assert opened.game.position.cars[0].penalties == 4


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda good: b"", "it is empty"),
        (lambda good: good[: len(good) // 2], "it ends too soon"),
        (lambda good: good[: good.index("Ł".encode()) + 1], "it ends too soon"),
        (lambda good: b"\x89PNG\r\n\x1a\n\xff\xfe", "not a Hairpin file"),
        (lambda good: b"Dear diary", "not a Hairpin file"),
        (lambda good: b'{"name": "a package"}', "not a Hairpin file"),
        (lambda good: b"// Our race\n" + good, "not valid JSON at line 1"),
        (lambda good: b"[1, 2]", "not a Hairpin file"),
        (lambda good: b'{"a":' + b"[" * 100_000, "nested more than 100 deep"),
        (lambda good: good + b" " * 2**26, "over the limit of 64 MB"),
        (lambda good: good.replace(b'"format": 2', b'"format": 3'), "needs a newer Hairpin"),
        (lambda good: good.replace(b'"revision": 2', b'"revision": 99'), "needs a newer Bolidy"),
        (lambda good: good.replace(b'"kind": "game"', b'"kind": "track"'), "its kind is “track”"),
        (lambda good: good.replace(b'"seed": 1,', b'"seed": 1, "seed": 2,'), "given twice"),
        (
            lambda good: good.replace(b'"seed": 1,', b'"seed": 1, "sead": 2,'),
            "“sead” is not a known key",
        ),
        (lambda good: good.replace(b'"seed": 1,', b'"seed": 1'), "line 9"),
        (lambda good: good.replace(b'"bolidy"', b'"chess"'), "no ruleset “chess”"),
        (
            lambda good: good.replace(b'"fuel": 0', b'"fuel": 9').replace(b'"dice"', b'"mice"'),
            "position is impossible",
        ),
        (lambda good: good.replace("Ł".encode(), b"\xa3"), "not in UTF-8"),
    ],
)
def test_a_bad_file_gets_one_clear_sentence_and_is_left_alone(path, spoil, cause):
    save_game(game_after(5, names=NAMES[:2]), path)
    bad = spoil(path.read_bytes())
    path.write_bytes(bad)
    with pytest.raises(HairpinError, match=rf"\Agame\.hairpin: .*{cause}.*\Z"):
        open_game(path)
    assert path.read_bytes() == bad


def places(value, trail=()):
    children = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value[:3])
        if isinstance(value, list)
        else ()
    )
    for key, child in children:
        yield (*trail, key)
        yield from places(child, (*trail, key))


@pytest.mark.parametrize("ruleset", RULESETS)
@settings(max_examples=150)
@given(data=st.data())
def test_a_damaged_game_is_refused_or_can_be_played(ruleset, path, data):
    saved = json.loads((FIXTURES / f"{ruleset}-format-1.hairpin").read_bytes())
    *trail, key = data.draw(st.sampled_from(list(places(saved))))
    holder = saved
    for part in trail:
        holder = holder[part]
    holder[key] = data.draw(
        st.sampled_from([None, -1, 0, 3, 10**30, 1.5, True, "", "x", "\ud800", [], [7], {}])
    )
    path.write_text(json.dumps(saved))
    try:
        game = open_game(path).game
    except HairpinError:
        return
    assert game.setup.view().scene(decide(game, 10).position).pieces
    save_game(game, path)


def read_only(self, *args, **kwargs):
    raise OSError(errno.EROFS, os.strerror(errno.EROFS))


@pytest.mark.parametrize(
    ("owner", "name", "fault", "cause"),
    [(documents.os, "fsync", full_disk, "no space"), (Path, "open", read_only, "read-only")],
)
def test_a_failed_save_leaves_the_old_file_whole(path, monkeypatch, owner, name, fault, cause):
    game = game_after(5)
    save_game(game, path)
    old = path.read_bytes()
    with monkeypatch.context() as broken:
        broken.setattr(owner, name, fault)
        with pytest.raises(HairpinError, match=cause):
            save_game(decide(game, 5), path)
    assert path.read_bytes() == old
    assert list(path.parent.iterdir()) == [path]


def test_autosave_lists_a_game_until_it_is_over():
    kept = OpenGame(game := game_after(5))
    for _ in range(20):
        decide(game, 1)
        kept.autosave()
    kept.keep()
    [listed] = games_to_continue()
    assert state(open_game(listed).game) == state(game)
    decide(game, 5000)
    kept.autosave()
    kept.keep()
    assert not games_to_continue()
    assert open_game(shelf.put_away_folder() / listed.name).game.question is None


def test_a_run_of_failed_autosaves_is_reported_once(monkeypatch):
    monkeypatch.setattr(documents.os, "fsync", full_disk)
    kept, failures = OpenGame(game_after(5)), []
    kept.on_failure = failures.append
    for _ in range(3):
        kept.autosave()
        kept.finish_saving()
    assert failures == [f"{kept.file_name}: no space left on device"]


def test_a_game_stops_at_the_limit_on_steps_and_can_be_taken_back(path, monkeypatch):
    monkeypatch.setattr("hairpin.engine.play.game.MAX_STEPS", 30)
    game = game_after(100)
    assert (len(game.history.steps), game.question) == (30, None)
    save_game(game, path)
    assert state(open_game(path).game) == state(game)
    game.undo()
    assert len(game.history.steps) < 30
    assert game.question


def test_a_replay_wins_over_a_checkpoint_that_cannot_be_read(path):
    save_game(game := game_after(10), path)
    edit(path, lambda data: data["turn"]["position"]["cars"][0].update(fuel=9))
    opened = open_game(path)
    assert (opened.warning, state(opened.game)) == ("", state(game))


def test_a_bad_file_on_the_shelf_hides_no_other():
    playing_folder().mkdir(parents=True)
    save_game(game_after(5), playing_folder() / "good.hairpin")
    (playing_folder() / "bad.hairpin").touch()
    found = {path.stem: game.problem for path, game in Listing().games()}
    assert found == {"good": "", "bad": "bad.hairpin: it is empty"}


def test_games_get_files_of_their_own():
    assert len({shelf.new_file_name(setup_of()) for _ in range(50)}) == 50
