"""Drafts, captions and games outlast leaving; and where they cannot, the window says so first."""

import os
import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel, QLineEdit

from hairpin.engine.content.drafting import unsaved_folder, unsaved_work
from hairpin.engine.content.library import library_folder
from hairpin.engine.files import documents
from hairpin.engine.files.folders import playing_folder
from hairpin.engine.files.saves import open_game, save_game
from hairpin.host.open_game import OpenGame
from hairpin.ui.home.page import HomePage
from hairpin.ui.window.leaving import UnsavedDialog
from hairpin.ui.workshop.editor_page import EditorPage
from tests.skid.rosters import SAMPLE
from tests.support import FIXTURES, full_disk, game_after, games_to_continue, setup_of, state
from tests.ui.hands import game_of


def start_a_team(hands, name):
    pages = hands.window.pages
    pages.show_workshop()
    hands.click(pages.page.rows["team"].new)
    hands.click(pages.page.form.editors["name"])
    hands.press("Ctrl+A")
    hands.type(name)
    hands.press("Tab")
    return pages.page


def unsaved_names():
    return sorted(work.name for work in unsaved_work()[0])


def test_each_item_keeps_its_own_unsaved_work(window, hands, tmp_path):
    for name in ("First", "Second"):
        hands.click(start_a_team(hands, name).close_button)
    (tmp_path / "theirs.ros").write_text(SAMPLE, "utf-8")
    window.pages.open(tmp_path / "theirs.ros")
    hands.press("Ctrl+S")
    hands.click(window.pages.page.close_button)
    assert unsaved_names() == ["First", "Second"]
    hands.click(window.pages.page.rows["team"].resume_buttons[0])
    resumed = window.pages.page.drafting.draft["name"]
    hands.click(window.pages.page.save)
    assert unsaved_names() == sorted({"First", "Second"} - {resumed})


def test_a_draft_that_the_first_release_kept_is_offered(window, hands):
    unsaved_folder().mkdir(parents=True)
    shutil.copy(FIXTURES / "draft-format-1.json", unsaved_folder() / "track.json")
    window.pages.show_workshop()
    hands.click(*window.pages.page.rows["track"].resume_buttons)
    assert window.pages.page.drafting.draft["name"] == "Airfield (copy)"


def test_captions_wait_on_the_home_screen_until_they_are_a_lesson(window, hands, tmp_path):
    pages = window.pages
    pages.show_replay(OpenGame(game_after(5000, laps=1)))
    hands.click(pages.page.lesson)
    hands.type("Watch the start")
    pages.go_home()
    hands.click(*pages.page.continue_buttons)
    hands.click(window.banner.remedy)
    assert pages.page.captions.text.toPlainText() == "Watch the start"
    hands.click(pages.page.captions.save)
    hands.pick_file(tmp_path / "start.lesson")
    pages.go_home()
    assert not pages.page.continue_buttons


def test_trials_are_not_games_to_continue(window, hands):
    for _ in range(2):
        hands.click(start_a_team(hands, "Mine").try_it)
        hands.wait_for_buttons()
        hands.press("Return")
    window.pages.go_home()
    assert not games_to_continue()


def test_the_home_screen_lists_every_game(window, hands):
    playing_folder().mkdir(parents=True)
    for number in range(25):
        save_game(game_after(1), playing_folder() / f"{number}.hairpin")
    window.pages.go_home()
    page = window.pages.page
    for _ in range(12):
        hands.rest()
        page.games.verticalScrollBar().setValue(page.games.verticalScrollBar().maximum())
    assert len(page.continue_buttons) == 25


@pytest.fixture
def disk(monkeypatch, home):
    """Hairpin's own folder is full. The rest of the disk is not."""
    opened = documents.Path.open

    def open_unless_ours(path, mode="r", *args, **kwargs):
        if home in path.parents and "r" not in mode:
            full_disk(0)
        return opened(path, mode, *args, **kwargs)

    with monkeypatch.context() as full:
        full.setattr(documents.Path, "open", open_unless_ours)
        yield full


def asked(window):
    return next((each for each in window.findChildren(UnsavedDialog) if each.isVisible()), None)


def answer(hands, name, path=None):
    dialog = asked(hands.window)
    QTest.mouseClick(getattr(dialog, name), Qt.MouseButton.LeftButton)
    if path:
        field = dialog.findChild(QFileDialog).findChild(QLineEdit, "fileNameEdit")
        field.setText(str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)
    hands.rest()
    hands.rest()


def unsaved_game(hands):
    table = hands.start(setup_of())
    hands.press("1")
    hands.qtbot.waitUntil(hands.window.banner.isVisible)
    hands.window.banner.hide()
    return table


@pytest.mark.parametrize(
    "leave",
    [
        lambda pages: pages.go_home(),
        lambda pages: pages.new_game(),
        lambda pages: pages.show_workshop(),
        lambda pages: pages.open(FIXTURES / "skid-format-1.hairpin"),
        lambda pages: pages.open(FIXTURES / "skid-format-1.lesson"),
        lambda pages: pages.window.close(),
    ],
)
def test_no_way_out_drops_an_unsaved_game_in_silence(window, hands, disk, leave):
    table = unsaved_game(hands)
    leave(window.pages)
    assert "no space left" in asked(window).cause.text()
    answer(hands, "stay")
    assert window.pages.page is table
    assert window.isVisible()
    leave(window.pages)
    answer(hands, "give_up")
    assert window.pages.page is not table


def test_an_unsaved_game_is_saved_elsewhere_and_then_left(window, hands, disk, tmp_path):
    game = game_of(unsaved_game(hands))
    hands.press("Ctrl+W")
    answer(hands, "elsewhere", tmp_path / "rescued")
    assert isinstance(window.pages.page, HomePage)
    assert state(open_game(tmp_path / "rescued.hairpin").game) == state(game)


def test_once_there_is_room_again_leaving_saves_and_asks_nothing(window, hands, disk):
    game = game_of(unsaved_game(hands))
    disk.undo()
    hands.press("Ctrl+W")
    assert not asked(window)
    assert state(open_game(games_to_continue()[0]).game) == state(game)


def test_a_draft_that_cannot_be_kept_goes_elsewhere_and_opens_again(window, hands, disk, tmp_path):
    hands.click(start_a_team(hands, "Mine").close_button)
    assert isinstance(window.pages.page, EditorPage)
    answer(hands, "elsewhere", tmp_path / "mine.json")
    assert not isinstance(window.pages.page, EditorPage)
    disk.undo()
    window.pages.open(tmp_path / "mine.json")
    assert window.pages.page.drafting.draft["name"] == "Mine"


@pytest.mark.skipif(os.name != "posix", reason="needs a symbolic link")
def test_a_data_folder_that_cannot_be_read_is_named_at_home(window, home):
    playing_folder().symlink_to(playing_folder())
    window.pages.go_home()
    texts = [label.text() for label in window.pages.page.findChildren(QLabel)]
    assert any(text.startswith("playing: ") for text in texts)


def test_saving_a_roster_that_is_named_json_leaves_it_alone(window, hands):
    library_folder().mkdir(parents=True)
    (path := library_folder() / "theirs.json").write_text(SAMPLE, "utf-8")
    window.pages.open(path)
    hands.press("Ctrl+S")
    assert path.read_text("utf-8") == SAMPLE


def test_captions_for_moves_that_are_taken_back_go_to_a_copy_of_the_game(window, hands):
    pages, game = window.pages, game_after(10)
    written_for = list(game.history.steps)
    pages.show_replay(OpenGame(game))
    hands.click(pages.page.lesson)
    hands.type("The last move")
    hands.click(pages.page.close_button)
    hands.press("Ctrl+Z")
    assert "kept with a copy" in window.banner.message.text()
    assert not pages.open_game.captions.by_step
    pages.go_home()
    [copy] = [each for each in map(open_game, playing_folder().glob("*.hairpin")) if each.captions]
    assert copy.game.history.steps == written_for
    assert copy.captions.by_step == {len(written_for): "The last move"}


def test_captions_for_moves_that_stand_stay_and_one_copy_holds_the_rest(window, hands):
    opened = OpenGame(game_after(30))
    written = {0: "The start", 20: "Later", len(opened.game.history.steps): "The end"}
    opened.captions.by_step.update(written)
    opened.autosave()
    window.pages.show_replay(opened)
    hands.click(window.pages.page.close_button)
    hands.press("Ctrl+Z")
    assert list(opened.captions.by_step) == [0, 20]
    while len(opened.game.history.steps) >= 20:
        hands.press("Ctrl+Z")
    window.pages.go_home()
    kept = [open_game(path).captions.by_step for path in playing_folder().glob("*.hairpin")]
    assert sorted(kept, key=len) == [{0: "The start"}, written]


def test_a_file_in_the_way_of_the_folder_is_named(window, hands):
    playing_folder().touch()
    hands.start(setup_of())
    window.pages.go_home()
    assert asked(window).cause.text().startswith("playing: a file of that name is in the way")
