"""Home, set-up, opening and saving, settings and themes."""

import json
import shutil

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QDialog, QFileDialog, QLabel, QPushButton

from hairpin.engine import plugins
from hairpin.engine.files import documents, shelf
from hairpin.engine.files.folders import playing_folder
from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.files.settings import Look
from hairpin.engine.play.setup import COLOURS
from hairpin.ui.common import theme
from hairpin.ui.common.preferences import Preferences
from tests.support import FIXTURES, full_disk, game_after, setup_of, state
from tests.ui.hands import furnished_window, game_of


def texts(widget):
    return " ".join(label.text() for label in widget.findChildren(QLabel))


def button_named(widget, text):
    return next(button for button in widget.findChildren(QPushButton) if button.text() == text)


def save_through_dialog(window, path):
    dialog = window.findChild(QFileDialog)
    dialog.selectFile(str(path))
    dialog.focusWidget().setText(str(path))
    dialog.accept()


def test_continue_returns_to_the_same_step_and_keeps_one_file(window, hands):
    game = game_of(hands.start(setup_of()))
    hands.press("1", "2", "1", "Ctrl+W")
    [resume] = window.pages.page.continue_buttons
    hands.click(resume)
    assert state(game_of(hands.table)) == state(game)
    hands.press("1", "Ctrl+W")
    assert len(window.pages.page.continue_buttons) == 1
    hands.click(button_named(window.pages.page, "Put away"))
    assert not window.pages.page.continue_buttons
    assert len(list(shelf.put_away_folder().iterdir())) == 1


def test_save_asks_where_only_once(window, hands, tmp_path):
    game = game_of(hands.start(setup_of()))
    hands.press("Ctrl+S")
    save_through_dialog(window, tmp_path / "Łucja")
    with hands.qtbot.waitActive(window):
        window.activateWindow()
    hands.press("1", "Ctrl+S")
    assert state(open_game(tmp_path / "Łucja.hairpin").game) == state(game)


def test_when_the_disk_is_full_the_game_goes_on_and_another_place_is_offered(
    window, hands, qtbot, monkeypatch, tmp_path
):
    game = game_of(hands.start(setup_of()))
    hands.window.pages.open_game.finish_saving()
    with monkeypatch.context() as broken:
        broken.setattr(documents.os, "fsync", full_disk)
        hands.press("1")
        qtbot.waitUntil(window.banner.isVisible)
        assert "no space left" in window.banner.message.text()
        steps = len(game.history.steps)
        hands.press("1")
        assert len(game.history.steps) > steps
        hands.window.pages.open_game.finish_saving()
    hands.click(window.banner.remedy)
    save_through_dialog(window, tmp_path / "rescued.hairpin")
    assert state(open_game(tmp_path / "rescued.hairpin").game) == state(game)


def test_opening_a_bad_file_says_why_and_keeps_the_game(window, hands, tmp_path):
    table = hands.start(setup_of())
    (tmp_path / "empty.hairpin").touch()
    hands.press("Ctrl+O")
    hands.pick_file(tmp_path / "empty.hairpin")
    assert window.banner.message.text() == "empty.hairpin: it is empty."
    assert window.pages.table is table


def test_a_game_that_no_longer_replays_is_never_written_over(window, hands):
    playing_folder().mkdir(parents=True)
    path = playing_folder() / "old.hairpin"
    save_game(game_after(10), path)
    old = path.read_bytes().replace(b'"careful"', b'"timid"')
    path.write_bytes(old)
    window.pages.open(path)
    assert "do not fit" in window.banner.message.text()
    hands.press("1", "Ctrl+W")
    assert path.read_bytes() == old


def test_set_up_swaps_colours_and_previews_the_options(window, hands):
    hands.click(window.pages.page.play_buttons["bolidy"])
    page, colours = window.pages.page, list(COLOURS)
    page.seats.rows[0].colour.setFocus()
    hands.press("Down")
    assert [seat.colour for seat in page.seats.seats()] == [colours[1], colours[0]]
    bounds = page.picture.scene.bounds
    page.options.editors["track"].setFocus()
    hands.press("Down")
    assert page.picture.scene.bounds != bounds
    page.options.editors["laps"].setFocus()
    hands.press("Down")
    assert "house rule" in page.remark.text()
    hands.click(page.options.undo_after_roll, QPoint(10, 14))
    hands.press("Return")
    assert not game_of(hands.table).setup.table.undo_after_roll
    hands.press("Ctrl+N")
    assert window.pages.page.seats.seats()[0].colour == colours[1]


def test_home_lists_a_plugin_that_failed(window, monkeypatch):
    monkeypatch.setitem(plugins.installed().broken, "wonky", "it has no wheels")
    window.pages.go_home()
    assert "“wonky” could not be loaded: it has no wheels" in texts(window.pages.page)


def test_settings_and_size_are_remembered(window, hands, qtbot):
    hands.press("Alt+S", "T", "D")
    window.resize(1000, 610)
    window.close()
    again = furnished_window()
    qtbot.addWidget(again)
    assert again.preferences.now.look is Look.DARK
    assert theme.colours() == theme.colours_of(Look.DARK)
    assert again.height() == 610


def test_settings_of_every_format_open(home, qapp):
    home.mkdir()
    shutil.copy(FIXTURES / "settings-format-1.json", home / "settings.json")
    now = Preferences().now
    assert (now.look, now.speed, now.click_to_throw, now.seats[0].name) == (
        "dark",
        "fast",
        True,
        "Łucja",
    )


def test_unreadable_settings_are_set_aside(home, qapp):
    home.mkdir()
    newer = json.dumps({"format": 9, "kind": "settings"})
    (home / "settings.json").write_text(newer)
    assert "newer Hairpin" in Preferences().problem
    assert (home / "settings-unread.json").read_text() == newer


@pytest.mark.parametrize(
    ("keys", "words"), [(["F1"], "Be first over the line"), (["Alt+H", "A"], "unofficial")]
)
def test_help_is_not_modal(window, hands, keys, words):
    hands.start(setup_of())
    hands.press(*keys)
    dialog = window.findChild(QDialog)
    assert words in texts(dialog)
    assert not dialog.isModal()


@pytest.mark.parametrize("look", [Look.LIGHT, Look.DARK])
def test_text_has_contrast_enough(look):
    c = theme.colours_of(look)
    pairs = [
        (ink, paper)
        for ink in (c.text, c.muted, c.bad)
        for paper in (c.window, c.panel, c.raised, c.hover)
    ]
    pairs += [(c.on_accent, c.accent), (c.on_felt, c.felt)]
    pairs += [(theme.ink_on(theme.QColor(colour)), theme.QColor(colour)) for colour in COLOURS]
    assert min(theme.contrast(*pair) for pair in pairs) >= 4.5
