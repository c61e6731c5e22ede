"""Class plans, the pointer and the pen, by clicks and keys."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QImage

from hairpin.engine.opening import open_anything
from hairpin.engine.plugins import find_ruleset
from hairpin.engine.teaching.plans import plans_folder
from tests.engine.teaching.samples import listed
from tests.support import FIXTURES, pdf_pages

PLAN = FIXTURES / "plan-format-1.json"


def test_a_clicker_runs_a_plan_in_presenter_mode(window, hands, monkeypatch):
    pages, seen = window.pages, []
    pages.open(PLAN)
    hands.press("F5")
    assert pages.presenting
    with monkeypatch.context() as patch:
        patch.setattr(window, "toggle_full_screen", pytest.fail)
        for _ in range(80):
            hands.press("PgDown")
            if not pages.table:
                break
            seen.append(pages.table.place.title)
        assert list(dict.fromkeys(seen)) == open_anything(PLAN).titles
        hands.press("PgDown")
        assert pages.page.is_the_end
        hands.press("PgUp")
        assert (pages.table.place.title, pages.table.place.is_at_the_end) == (seen[-1], True)
    hands.click(pages.page.close_button)
    assert not pages.presenting


def test_slow_motion_stays_off_for_the_next_lesson_and_no_notice_hides_the_bar(window, hands):
    window.pages.open(PLAN)
    hands.press("F5", "PgDown")
    first = hands.table
    assert first.link.slow_motion
    hands.press("S")
    first.past_the_end.emit()
    hands.rest()
    page = hands.table
    assert (page is first, page.link.slow_motion) == (False, False)
    window.banner.tell("Saved.")
    assert window.banner.mapTo(window, QPoint()).y() > page.caption.mapTo(window, QPoint()).y()


def test_the_counter_that_a_caption_names_is_lit(window, hands):
    window.pages.open(listed("bolidy/extra-laps").path)
    hands.rest()
    lit = [[gauge.caption for gauge, _room in c.gauges.lit_gauges()] for c in hands.table.cards]
    assert lit == [["Pit stops"], []]


def test_no_ghost_hides_a_labelled_token(window, hands):
    window.pages.open(listed("vendeta/mine").path)
    hands.rest()
    canvas = hands.table.canvas
    assert any(piece.id.startswith("ghost") for piece in canvas.preview.pieces)
    assert not any(piece.id.startswith("ghost") for piece in canvas._pieces())


def test_no_two_buttons_share_a_key(window, hands):
    window.pages.open(listed("vendeta/first-game").path)
    hands.press(*["PgDown"] * 5)
    assert [button.keys for button in hands.table.panel.buttons] == ["2", "4", "5", "6"]


def test_a_teacher_picks_and_orders_lessons(window, hands):
    pages = window.pages
    pages.learn(find_ruleset("bolidy"))
    hands.click(pages.page.new_plan)
    editor = pages.page
    editor.lessons.setFocus()
    hands.press("Return", "Down", "Return", "Down", "Return")
    first, _second, third = editor.plan.titles
    hands.click(editor.earlier)
    hands.click(editor.earlier)
    hands.go_to(editor.chosen)
    hands.press("End", "Del")
    hands.click(editor.close_button)
    [path] = plans_folder().iterdir()
    assert open_anything(path).titles == [third, first]
    hands.type("my class")
    pages.page.lessons.setCurrentRow(pages.page.lessons.count() - 1)
    hands.click(pages.page.put_plan_away)
    assert not path.exists()


def test_a_plan_is_one_handout(window, hands, tmp_path):
    plans_folder().mkdir(parents=True)
    (plans_folder() / "monday.lessons").write_bytes(PLAN.read_bytes())
    window.pages.learn(find_ruleset("bolidy"), "monday")
    hands.click(window.pages.page.plan_handout)
    hands.pick_file(tmp_path / "monday")
    text = " ".join(pdf_pages(tmp_path / "monday.pdf"))
    assert "This is where we start" in text
    assert "Ramming a rival" in text


def test_strokes_keep_to_the_board_and_are_exported_and_wiped(window, hands, tmp_path):
    window.pages.open(FIXTURES / "skid-format-1.lesson")
    page = hands.table
    hands.press("D")
    hands.drag(page.canvas, QPoint(200, 150), QPoint(300, 150))
    middle = page.canvas.camera.to_table((250, 150))
    hands.wheel(page.canvas, QPoint(220, 120), 2)
    at = hands.pixel_at(middle)
    assert page.canvas.grab().toImage().pixelColor(at).name() == "#e5133a"
    window.shell.filing.export_board()
    hands.pick_file(tmp_path / "step.png")
    picture = QImage(str(tmp_path / "step.png"))
    assert picture.pixelColor(at * (picture.width() / page.canvas.width())).name() == "#e5133a"
    hands.click(page.pointer)
    hands.point(page.canvas, QPoint(90, 250))
    assert (page.pen.isChecked(), page.ink.pointed.toPoint()) == (False, QPoint(90, 250))
    hands.press("PgDown")
    assert not page.ink.strokes
