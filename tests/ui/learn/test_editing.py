"""Editing a lesson, by clicks and keys."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QInputDialog

from hairpin.engine.content.drafting import unsaved_folder
from hairpin.engine.files.folders import put_away_folder
from hairpin.engine.teaching.acts import middle_of
from hairpin.engine.teaching.lesson_file import LessonFile
from hairpin.engine.teaching.lessons import open_lesson
from hairpin.engine.teaching.syllabus import lessons_folder
from hairpin.ui.window.leaving import UnsavedDialog

CHANGES = {"active": 0, "cars": {"0": {"progress": 28}, "1": {"progress": 27}}}
STEPS = [{"caption": "Zebra", "answers": ["flat-out", 2, "green"]}, {"caption": "The end"}]


@pytest.fixture
def path():
    lessons_folder().mkdir(parents=True)
    file = LessonFile(ruleset="bolidy", revision=1, title="Zebra", changes=CHANGES, steps=STEPS)
    (lessons_folder() / "mine.lesson").write_bytes(file.encode())
    return lessons_folder() / "mine.lesson"


def learn(window, hands, words):
    hands.click(window.pages.page.learn_buttons["bolidy"])
    hands.type(words)
    return window.pages.page


def edit(window, hands, words="zebra"):
    hands.click(learn(window, hands, words).tools.edit)
    return window.pages.page


def click_piece(hands, page, name):
    piece = next(each for each in page.draft.still.scene.pieces if each.id == name)
    pixel = page.board.picture.camera.to_screen(middle_of(piece))
    hands.click(page.board.picture, QPointF(*pixel).toPoint())


def pick(hands, page, field, text):
    box = page.form.editors[field]
    hands.click(box)
    for key in (Qt.Key.Key_Home, *[Qt.Key.Key_Down] * box.findText(text), Qt.Key.Key_Return):
        hands.qtbot.keyClick(box.view(), key)
    with hands.qtbot.waitActive(hands.window):
        hands.window.activateWindow()


def test_a_teacher_marks_a_step_asks_a_question_tries_it_and_saves(window, hands, path):
    window.resize(1024, 768)
    page = edit(window, hands)
    assert window.size().toTuple() == (1024, 768)
    hands.press("Ctrl+A")
    hands.type("Where will it stop?")
    hands.click(page.form.editors["tab-question"])
    pick(hands, page, "ask", "Where will it stop?")
    hands.press("PgDown")
    click_piece(hands, page, "car-0")
    hands.type("Our car")
    hands.click(page.board.tools.editors["arrow"])
    click_piece(hands, page, "car-1")
    click_piece(hands, page, "car-0")
    hands.click(page.board.tools.editors["ring"])
    click_piece(hands, page, "car-1")
    hands.press("Ctrl+Z")
    hands.click(page.try_it)
    trial = window.pages.page
    assert trial.caption.text() == "The end"
    assert "Our car" in hands.piece("marks").name
    hands.click(trial.close_button)
    hands.press("Ctrl+S")
    first, last = open_lesson(path).file.steps
    assert (first.caption, first.ask.kind) == ("Where will it stop?", "where")
    label, arrow = last.marks
    assert (label.caption, label.at[0]) == ("Our car", "car-0")
    assert (arrow.at[0], arrow.to[0]) == ("car-1", "car-0")
    assert not list(unsaved_folder().glob("*"))


def test_a_refused_change_says_why_and_unsaved_work_is_taken_up_again(window, hands, path):
    page = edit(window, hands)
    pick(hands, page, "stop", "50% of the way")
    pick(hands, page, "add", "Another caption, after this one")
    hands.type("And on")
    before = page.draft.file
    hands.press("PgDown")
    hands.click(page.form.editors["remove"])
    assert "would have no move to stop in" in page.verdict.text()
    hands.click(page.close_button)
    assert window.pages.page.tools.edit.text() == "Go on editing"
    hands.click(window.pages.page.tools.edit)
    assert window.pages.page.draft.file == before
    assert len(open_lesson(path).slides) == 2


def test_work_that_cannot_be_kept_is_not_left_unasked(window, hands, path):
    unsaved_folder().write_text("in the way")
    page = edit(window, hands)
    hands.type("More")
    hands.click(page.close_button)
    assert window.pages.page is page
    window.findChild(UnsavedDialog).accept()
    hands.qtbot.waitUntil(lambda: window.pages.page is not page)


def test_one_of_ours_is_edited_as_a_copy(window, hands):
    page = edit(window, hands, "corner")
    hands.click(page.save)
    [saved] = lessons_folder().iterdir()
    assert open_lesson(saved).title.endswith("(copy)")
    hands.click(page.close_button)
    assert window.pages.page.lessons.picked.path == saved


def test_a_lesson_is_renamed_and_put_away(window, hands, path):
    hands.click(learn(window, hands, "zebra").tools.rename)
    dialog = window.findChild(QInputDialog)
    dialog.setTextValue("Pelican")
    dialog.accept()
    assert window.pages.page.lessons.picked.file.title == "Pelican"
    hands.click(window.pages.page.tools.put_away)
    assert not path.exists()
    assert open_lesson(put_away_folder() / path.name).title == "Pelican"
    assert window.banner.message.text().startswith("“Pelican” has been put away")
    assert window.pages.page.lessons.picked
