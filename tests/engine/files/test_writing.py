"""A write harms no other file, outlasts a scanner, and gives a file that opens again."""

import errno
import json
import os
import stat
import time
from pathlib import Path

import pytest

from hairpin.engine.content.library import read_content, shelve, write_content
from hairpin.engine.errors import HairpinError
from hairpin.engine.files import documents, saves
from hairpin.engine.files.documents import (
    GAME_LIMITS,
    move_file,
    read_document,
    to_json,
    write_file,
)
from hairpin.engine.files.folders import file_stem
from hairpin.engine.play.game import Game
from hairpin.engine.play.recording import Recording
from hairpin.engine.teaching.lessons import lesson_from, open_lesson
from hairpin_skid.content.catalogue import Catalogue
from hairpin_skid.content.layouts import Arena
from hairpin_skid.content.teams import Team
from hairpin_skid.content.vehicles import LONGEST_REMINDER, MOST_REMINDERS, MOST_VEHICLES
from tests.support import FIXTURES, setup_of

TRACED = FIXTURES / "inputs" / "traced.json"


@pytest.fixture
def old(tmp_path):
    path = tmp_path / "old.txt"
    path.write_bytes(b"old")
    return path


def test_a_read_only_file_is_not_replaced(old):
    old.chmod(0o444)
    with pytest.raises(HairpinError, match=r"old\.txt: it is read-only"):
        write_file(old, b"new")
    assert old.read_bytes() == b"old"


def test_nor_is_one_that_only_its_owner_may_write(old, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_asked: False)
    with pytest.raises(HairpinError, match="read-only"):
        write_file(old, b"new")


@pytest.mark.skipif(os.name != "posix", reason="needs a named pipe")
def test_nor_is_a_pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(HairpinError, match="not a file"):
        write_file(tmp_path / "pipe", b"new")


def hold(monkeypatch, times):
    """Windows refuses so many renames, as it does while a scanner has the file open."""
    replace, refusals = Path.replace, iter(range(times))

    def held(source, target):
        if next(refusals, None) is None:
            return replace(source, target)
        error = PermissionError(errno.EACCES, "In use")
        error.winerror = 32
        raise error

    monkeypatch.setattr(Path, "replace", held)
    monkeypatch.setattr(time, "sleep", lambda _seconds: None)


def test_a_rename_waits_for_a_scanner(old, monkeypatch):
    hold(monkeypatch, 3)
    write_file(old, b"new")
    assert old.read_bytes() == b"new"


def test_but_not_for_ever(old, monkeypatch):
    hold(monkeypatch, 100)
    with pytest.raises(HairpinError, match="in use"):
        write_file(old, b"new")
    assert [path.read_bytes() for path in old.parent.iterdir()] == [b"old"]


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot sync a folder")
def test_a_move_syncs_both_folders(old, monkeypatch):
    synced, other = [], old.with_name("other")
    other.mkdir()
    monkeypatch.setattr(os, "fsync", lambda handle: synced.append(os.fstat(handle)[stat.ST_INO]))
    move_file(old, other / old.name)
    assert set(synced) == {old.parent.stat().st_ino, other.stat().st_ino}


@pytest.mark.parametrize("name", ["Aux", "CON", "nul.", " Prn", "COM1", "Lpt9", "COM²"])
def test_no_file_is_named_as_a_windows_device(name):
    track = read_content(FIXTURES / "track-format-1.json").model_copy(update={"name": name})
    assert shelve(track).stem == file_stem(name) == name.strip(" .").lower() + "-1"


def test_a_name_that_only_begins_like_a_device_is_kept():
    assert [file_stem(name) for name in ("Conrod", "Aux 2")] == ["conrod", "aux-2"]


def test_a_game_and_a_lesson_on_the_largest_content_open_again(tmp_path):
    layout = read_content(TRACED)
    reminders = [{"text": (',"[{\x01' * 99)[:LONGEST_REMINDER]}] * MOST_REMINDERS
    car = {"name": "Car", "type": "car", "reminders": reminders}
    team = Team(name="Wordy", vehicles=[car] * MOST_VEHICLES, reminders=reminders)
    catalogue = setup_of("skid").options.catalogue.model_dump(mode="json")
    catalogue["handgun"]["traits"] = ["crew"] * 96_000
    teams = [key for key, value in setup_of("skid").options if isinstance(value, Team)]
    largest = {
        "layout": layout,
        "arena": Arena(**layout.model_dump(exclude={"gates"})),
        "catalogue": Catalogue(**catalogue),
        **dict.fromkeys(teams, team),
    }
    for content in largest.values():
        write_content(tmp_path / "acceptable.json", content)
    game = Game(setup_of("skid", points_limit=500, board="table", **largest))
    saves.save_game(game, tmp_path / "game")
    assert saves.open_game(tmp_path / "game").game.setup.options == game.setup.options
    write_file(tmp_path / "lesson", lesson_from(Recording.of(game), "Big", {0: "Look"}).encode())
    assert open_lesson(tmp_path / "lesson").title == "Big"

    longest = json.loads((tmp_path / "game").read_bytes())
    longest["steps"] = [[0, "attack", [6] * 10, "real-dice"]] * saves.MAX_STEPS
    write_file(tmp_path / "game", to_json(longest).encode())


def test_a_draft_may_be_larger_than_content_but_is_not_saved_as_content(tmp_path):
    layout = read_content(TRACED)
    larger = layout.model_copy(update={"terrain": layout.terrain * 2})
    with pytest.raises(HairpinError, match=r"big\.json: it would be too large"):
        write_content(tmp_path / "big.json", larger)
    assert not list(tmp_path.iterdir())
    draft = {"format": 1, "kind": "draft", "draft": larger.model_dump(mode="json")}
    write_file(tmp_path / "draft", to_json(draft).encode())
    read_document(tmp_path / "draft").check_count(long="")


@pytest.mark.parametrize("kind", ["game", "lesson", "draft"])
@pytest.mark.parametrize(
    "body",
    [
        lambda: '"' + "x" * GAME_LIMITS.megabytes * 2**20 + '"',
        lambda: "[" + "[]," * GAME_LIMITS.lists + "1]",
        lambda: "[" + '"",' * GAME_LIMITS.values + "1]",
        lambda: "[" + "1," * GAME_LIMITS.checked + "1]",
    ],
)
def test_what_is_past_a_limit_is_neither_written_nor_read(tmp_path, kind, body):
    path, data = tmp_path / "big", f'{{"format": 1, "kind": "{kind}", "x": {body()}}}'.encode()
    with pytest.raises(HairpinError, match="too large"):
        write_file(path, data)
    path.write_bytes(data)
    with pytest.raises(HairpinError, match=r"far more than any game|limit of 64 MB"):
        read_document(path).parse(saves.SavedGame, kind, 1)
    path.unlink()


def test_a_file_name_that_is_not_utf8_survives_in_json():
    assert documents.decode_document(
        to_json({"format": 1, "kind": "draft", "file": "caf\udce9"}).encode()
    ).body == {"file": "caf\udce9"}
