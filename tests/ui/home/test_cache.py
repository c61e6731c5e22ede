"""The home screen comes from the cache with no ruleset loaded, and the cache is never stale."""

import os
import subprocess
import sys

import pytest

from hairpin.engine.files.cache import Cache, FirstSettings
from hairpin.engine.files.folders import cache_folder, playing_folder, settings_path
from hairpin.engine.files.saves import save_game
from hairpin.ui.home import describing
from hairpin.ui.home.listing import Listing
from hairpin.words import Words
from tests.support import game_after

START = """
import os, sys
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget
from hairpin.cli.main import main
from hairpin.ui.home.page import HomePage
def painted(home):
    print(any(name.startswith(("pydantic", "hairpin_bolidy")) for name in sys.modules))
    QTimer.singleShot(0, lambda: look(home))
once = [painted]
HomePage.paintEvent = lambda page, event: once and once.pop()(page)
def look(home):
    window = home.window()
    print(*home.play_buttons, len(home.continue_buttons))
    {act}
    shown = (type(each).__name__ for each in window.findChildren(QWidget) if each.isVisible())
    print(*(name for name in shown if name.endswith("Page")), flush=True)
    os._exit(0)
main([])
"""
ACTS = {
    "SetupPage": "play = home.play_buttons['skid']; QTest.mouseClick(window.windowHandle(), "
    "Qt.MouseButton.LeftButton, pos=play.mapTo(window, play.rect().center()))",
    "TablePage": "QTest.qWaitForWindowActive(window); "
    "QTest.keyClick(window.windowHandle(), Qt.Key.Key_Return)",
}


def start(act="pass"):
    done = subprocess.run(
        [sys.executable, "-c", START.format(act=act)], capture_output=True, text=True, timeout=60
    )
    assert done.stderr == ""
    return done.stdout.splitlines()


@pytest.fixture
def saved():
    playing_folder().mkdir(parents=True)
    save_game(game_after(3, names=("Ann", "Bo")), path := playing_folder() / "ours.hairpin")
    return path


@pytest.mark.parametrize("page", ACTS)
def test_a_second_start_loads_no_ruleset_and_its_first_input_counts(saved, page):
    assert start() == ["True", "bolidy vendeta skid 1", "HomePage"]
    assert start(ACTS[page]) == ["False", "bolidy vendeta skid 1", page]


def test_a_game_is_read_again_only_when_its_file_has_changed(saved, monkeypatch):
    [(_path, listed)] = Listing().games()
    with monkeypatch.context() as unread:
        unread.setattr(describing, "game", lambda *_file: pytest.fail("it was read again"))
        assert [game for *_rest, game in Listing().games()] == [listed]
    save_game(game_after(3, names=("Cy", "Di")), saved)
    assert [game.names for *_rest, game in Listing().games()] == ["Cy, Di"]


@pytest.fixture
def plugin(tmp_path, monkeypatch):
    (folder := tmp_path / "site" / "theirs" / "data").mkdir(parents=True)
    (folder / "track.json").write_text("one")
    monkeypatch.syspath_prepend(tmp_path / "site")
    cache = Cache()
    cache.start_afresh([str(folder.parent)])
    cache.write_json("cards", ["a card"])
    assert Cache().read_json("cards") == ["a card"]
    return folder


@pytest.mark.parametrize(
    "change",
    [
        lambda data: (data / "track.json").write_text("another"),
        lambda data: (data / "track.json").unlink(),
        lambda data: (data.parent / "new.py").touch(),
        lambda data: os.utime(data.parents[1], (1, 1)),  # As installing a package beside it does.
        lambda data: setattr(Words, "language", "pl"),
        lambda data: (cache_folder() / "en" / "cards").write_text('1\n["a cart"]'),
        lambda data: (cache_folder() / "en" / "stamp").write_bytes(b"\xff"),
    ],
)
def test_any_change_empties_the_cache(plugin, change):
    change(plugin)
    assert Cache().read_json("cards") is None


def test_a_cache_that_cannot_be_written_does_no_harm(home):
    home.mkdir()
    cache_folder().touch()
    assert len(Listing().cards) == 3


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ('{"language": " PL", "look": "Dark"}', ("pl", "dark", "")),
        ("[1]", ("", "", "")),
        ("{", ("", "", "")),
    ],
)
def test_the_first_settings(home, text, first):
    home.mkdir()
    settings_path().write_text(text, "utf-16")
    assert FirstSettings.read() == first
