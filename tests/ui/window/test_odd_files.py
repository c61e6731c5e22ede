"""The window among stale locks, closed folders and file names that are not UTF-8."""

import os
import shutil
import sys

import pytest

from hairpin.engine.content.library import library_folder
from hairpin.engine.files.folders import playing_folder
from hairpin.engine.plugins import find_ruleset
from hairpin.engine.teaching.syllabus import lessons_folder
from hairpin.ui.common.preferences import Preferences
from hairpin.ui.window.game_lock import GameLock
from tests.support import FIXTURES

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's files")


@pytest.mark.parametrize("left", [b"", b"\0" * 60, b"twelve\n\xff", b"1\nhairpin\nold-name\n"])
def test_a_lock_that_nobody_holds_is_taken(left):
    playing_folder().mkdir(parents=True)
    (playing_folder() / ".a.hairpin.lock").write_bytes(left)
    assert GameLock().take("a.hairpin")


def test_a_lock_that_is_held_is_not():
    first, second = GameLock(), GameLock()
    assert first.take("a.hairpin")
    assert not second.take("a.hairpin")
    second.give_up()
    assert not second.take("a.hairpin")
    first.give_up()
    assert second.take("a.hairpin")


def visit(pages):
    """What the banner says on each page that reads the data folder."""
    bolidy = find_ruleset("bolidy")
    pages.go_home()
    for show in (pages.show_workshop, lambda: pages.set_up(bolidy), lambda: pages.learn(bolidy)):
        show()
        yield pages.banner.message.text() if pages.banner.isVisible() else ""


@linux
def test_a_data_folder_that_cannot_be_read_is_named(window, home):
    shutil.rmtree(home)
    home.symlink_to(home)
    assert all("symbolic links" in said for said in visit(window.pages))


def test_settings_that_cannot_be_set_aside_are_not_said_to_be(home):
    (home / "settings-unread.json" / "in-the-way").mkdir(parents=True)
    (home / "settings.json").write_text("{")
    assert Preferences().problem.endswith("missing. The usual settings apply.")


@linux
def test_files_whose_names_are_not_utf8(window):
    name = os.fsdecode(b"caf\xe9.json")
    for folder, sample in (
        (library_folder(), "track-format-1.json"),
        (lessons_folder(), "skid-format-1.lesson"),
    ):
        folder.mkdir()
        shutil.copy(FIXTURES / sample, folder / name)
        (folder / f"bad-{name}").write_text("{")
    assert all(said.startswith("bad-caf") for said in visit(window.pages))
    window.pages.open(library_folder() / name)
    window.pages.open(lessons_folder() / name)
    assert window.pages.table
