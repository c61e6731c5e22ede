"""Lessons, the rule book, replays and presenting, by clicks and keys."""

import pytest
from PySide6.QtCore import QCoreApplication, QPoint

from hairpin.engine.play.history import By
from hairpin.engine.teaching.syllabus import lessons_folder
from hairpin.host.messages.commands import Change
from hairpin.host.open_game import OpenGame
from tests.support import RULESETS, game_after, pdf_pages, setup_of
from tests.ui.hands import game_of, host_of


def lesson(window, hands, ruleset, words=""):
    hands.click(window.pages.page.learn_buttons[ruleset])
    hands.type(words)
    hands.press("Return")
    return window.pages.page


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_newcomer_wins_the_guided_game_by_making_the_marked_moves(window, hands, ruleset):
    page = lesson(window, hands, ruleset)
    for _ in range(120):
        if not host_of(page).source.is_at_the_end:
            hands.press("Return")
    assert (game_of(page).question, game_of(page).outcome.winner) == (None, 0)
    hands.press("Return")
    assert window.pages.page is not page
    assert host_of(window.pages.page).source.index == 0


def test_a_clicker_goes_forwards_and_backwards(window, hands):
    page = lesson(window, hands, "skid", "caught in the pivot")
    seen = [(page.caption.text(), page.canvas.scene)]
    while page.next.isEnabled():
        hands.press("PgDown")
        seen.append((page.caption.text(), page.canvas.scene))
    assert len(seen) == len(host_of(page).source.lesson.slides) > 1
    for earlier in reversed(seen[:-1]):
        hands.press("PgUp")
        assert (page.caption.text(), page.canvas.scene) == earlier


def test_another_move_is_corrected_and_what_if_allows_it_with_chosen_dice(window, hands):
    page = lesson(window, hands, "bolidy", "ramming")
    before, other = (
        game_of(page).position.copy(),
        next(b for b in page.panel.buttons if not b.hasFocus()),
    )
    hands.click(other)
    assert "marked move" in window.banner.message.text()
    below_caption = page.caption.mapTo(window, page.caption.rect().bottomLeft()).y()
    assert window.banner.mapTo(window, QPoint()).y() > below_caption
    assert [bool(b.rating) for b in page.panel.buttons] == [
        b is not other for b in page.panel.buttons
    ]
    assert game_of(page).position == before
    hands.press("W", "1", "6")
    assert game_of(page).history.steps[host_of(page).source.goal + 1][2:] == ((6,), By.REAL_DICE)
    hands.press("Ctrl+R")
    page.link.send(Change("car-0-laps", 2))
    hands.press("W")
    assert (game_of(page).position, page.caption.text()) == (
        before,
        host_of(page).source.slide.caption,
    )
    assert not page.referee_form.isVisible()


def test_presenter_mode_is_large_slow_and_spotlit(window, hands):
    page = lesson(window, hands, "vendeta", "slamming")
    height = page.panel.height()
    hands.press("F5")
    assert window.isFullScreen()
    assert not window.menuBar().isVisible()
    window.resize(1280, 720)
    assert page.panel.height() > height
    hands.press("PgDown")
    assert page.playback.playing
    assert page.canvas.spotlit
    assert page.canvas.lit
    hands.press("PgDown", "F5")
    assert host_of(page).source.index == 1
    assert window.menuBar().isVisible()


def test_the_log_and_the_prompt_link_to_the_book_and_show_me_comes_back(window, hands):
    table = hands.start(setup_of())
    game = game_of(table)
    table.log.grab()
    hands.click(table.log.viewport(), table.log.links[0][0].center().toPoint())
    assert table.tabs.book.rule == "first-player"
    hands.click(table.panel.rule)
    assert table.tabs.book.rule == "dice"
    hands.press("F2")
    hands.type("ramm")
    hands.press("Return")
    assert "Show me" in table.tabs.book.toPlainText()
    hands.go_to(table.tabs.book)
    hands.press("Tab", "Return")
    assert "ram" in host_of(window.pages.page).source.lesson.shown_at
    hands.click(window.pages.page.close_button)
    assert game_of(hands.table) is game


def replay(window, hands, game):
    window.pages.sit_down(OpenGame(game))
    hands.press("Ctrl+T")
    return window.pages.page


def test_a_replay_is_scrubbed_played_and_played_on_from(window, hands, qtbot):
    game = game_after(60)
    page, steps = replay(window, hands, game), list(game.history.steps)
    mark = page.timeline.marks[0]
    hands.click(page.timeline, QPoint(round(page.timeline.x_of(mark.step)), 6))
    assert game_of(page).history.steps == steps[: mark.step]
    hands.press("P")
    qtbot.waitUntil(lambda: page.step > mark.step)
    hands.press("P", "PgUp")
    count = page.step
    hands.click(hands.button("play-on"))
    assert game_of(hands.table).history.steps[:count] == steps[:count]
    assert game_of(hands.table).setup.seed != game.setup.seed
    assert game.history.steps == steps


def test_a_teacher_makes_a_lesson_and_finds_it_under_learn(window, hands):
    page = replay(window, hands, game_after(20))
    hands.click(page.lesson)
    hands.type("And so it ends")
    page.timeline.setValue(10)
    hands.type("Watch <this>")
    hands.click(page.captions.save)
    hands.pick_file(lessons_folder() / "my class")
    window.pages.go_home()
    own = lesson(window, hands, "bolidy", "my class")
    assert own.caption.text() == "Watch <this>"
    hands.press("PgDown")
    assert own.caption.text() == "And so it ends"


@pytest.mark.parametrize(("name", "start"), [("b.png", b"\x89PNG"), ("b.svg", b"<?xml")])
def test_the_board_is_exported(window, hands, tmp_path, name, start):
    hands.start(setup_of())
    window.shell.filing.export_board()
    hands.pick_file(tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)


def test_handouts_hold_the_words_as_text(window, hands, tmp_path):
    hands.click(window.pages.page.learn_buttons["bolidy"])
    for button, words in (
        (window.pages.page.book_button, "The fifth penalty"),
        (window.pages.page.handout, "first"),
    ):
        hands.click(button)
        hands.pick_file(tmp_path / words)
        assert words in " ".join(pdf_pages(tmp_path / f"{words}.pdf"))


def test_the_language_is_changed_in_mid_game(window, hands):
    game = game_of(hands.start(setup_of()))
    next(
        each for each in window.shell.menus.languages.actions() if each.text() == "Polski"
    ).trigger()
    assert game_of(hands.table) is game
    assert "kostka" in " ".join(b.text() for b in hands.table.panel.buttons).lower()
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Anuluj"
    hands.press("Return", "Ctrl+Z")
    assert not game.can_undo
    window.shell.change_language("en")


def test_captions_are_typed_and_wound_to_without_the_mouse(window, hands):
    page = replay(window, hands, game_after(20))
    hands.click(page.lesson)
    for keys, caption in (("PgUp PgUp", "first"), ("PgDown", "stops"), ("Ctrl+PgDown", "so")):
        hands.press(*keys.split())
        hands.type(caption)
    captions = page.timeline.captioned
    steps = sorted(captions)
    assert [captions[step] for step in steps] == ["first", "stops", "so"]
    assert steps[2] == steps[1] + 1


def test_closing_a_lesson_returns_to_the_same_search_and_place(window, hands):
    hands.click(window.pages.page.learn_buttons["skid"])
    hands.type("slide")
    hands.press("Down", "Return")
    hands.click(window.pages.page.close_button)
    page = window.pages.page
    assert (page.search.text(), page.lessons.currentRow()) == ("slide", 1)
