"""Questions for a class: by a clicker, by a wrong click, by phones, as practice and on paper."""

from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from hairpin.api import Drive
from hairpin.engine.files.settings import Speed
from hairpin.engine.plugins import find_ruleset
from hairpin.engine.teaching.plans import Item, Plan, plans_in
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.host.messages import commands, updates
from hairpin.host.sources.lesson import Tutor
from tests.engine.teaching.samples import SPINS_OFF, at_a_corner, in_a_slide
from tests.host.screens import Screen, hosted
from tests.support import pdf_pages
from tests.ui.hands import game_of
from tests.web.browsers import Phone, chromium
from tests.web.callers import Caller


@pytest.fixture
def page(window, hands, tmp_path):
    (path := tmp_path / "ours.lesson").write_bytes(at_a_corner(SPINS_OFF, {}).file.encode())
    window.pages.open(path)
    hands.rest()
    return window.pages.page


def test_page_down_shows_the_answer_and_then_plays_it(page, hands):
    hands.press("PgDown")
    assert " is right. Orange throws 2 and green" in page.caption.text()
    assert not game_of(page).history.steps
    hands.press("PgUp")
    assert page.caption.text() == "Step 1"
    hands.press("PgDown", "PgDown")
    assert (page.caption.text(), len(game_of(page).history.steps)) == ("Step 2", 3)


def test_a_wrong_answer_is_played_out_and_explained(window, page, hands):
    window.preferences.change(speed=Speed.FAST)
    hands.click(page.panel.buttons[0])
    assert page.playback.playing
    assert page.caption.text().startswith("“A” is wrong. To stop there, it would need")
    hands.press("PgDown")
    assert [each.action.offer.detail for each in page.panel.buttons] == ["✗ Wrong", "", "", ""]
    assert not game_of(page).history.steps


def test_the_verdicts_stay_while_a_wrong_answer_is_explained(page, hands):
    hands.press("PgDown")
    verdicts = [each.action.offer.detail for each in page.panel.buttons]
    hands.click(page.panel.buttons[0])
    assert page.caption.text().startswith("“A” is wrong.")
    assert [each.action.offer.detail for each in page.panel.buttons] == verdicts
    hands.press("PgDown")
    assert page.caption.text() == "Step 2"


def test_phones_are_invited_from_the_title_page_of_a_plan(window, hands, monkeypatch):
    monkeypatch.setattr("hairpin.web.sharing.USUAL_PORT", 0)
    listed = plans_in(Syllabus(find_ruleset("bolidy")))[0]
    window.pages.show_plan(listed.plan, listed.path, window.pages.go_home)
    hands.press("F5", "Ctrl+I")
    try:
        assert window.pages.page.invite.text() == "Phones: 0"
    finally:
        window.pages.phones.close()


def test_a_long_caption_takes_more_room_and_stays_large(page):
    usual = page.caption.height()
    while page.caption.height() == usual:
        page.caption.setText(page.caption.text() + " And then the car drives on.")
        assert page.caption.type_size >= 14
    page.caption.setText("Short")
    assert page.caption.height() == usual


def test_the_class_votes_by_phone_and_the_bars_come_with_the_answer(
    window, page, hands, monkeypatch
):
    monkeypatch.setattr("hairpin.web.sharing.USUAL_PORT", 0)
    hands.press("Ctrl+I")
    window.pages.phones.panel.close()
    link = window.pages.phones.sharing.link
    pupils = [Caller(link, QApplication.processEvents) for _ in range(3)]
    try:
        for pupil, guesses in zip(pupils, ([0, 2], [2], [1]), strict=True):
            for guess in guesses:
                pupil.send("Vote", guess=guess, voter=f"another {guess}")
            pupil.refusal("Vote", guess=7)
        assert page.panel.buttons[-1].action.offer.detail == "Votes: 3"
        assert not any(each.action.share for each in page.panel.buttons)
        assert pupils[0].parts["lesson"]["poll"]["right"] == []
        hands.click(page.next)
        assert page.place.poll.votes == (0, 1, 2)
        assert [each.action.share for each in page.panel.buttons] == [0, 1 / 3, 2 / 3, 0]
        assert pupils[0].refusal("Vote", guess=0) == "The voting is over."
    finally:
        window.pages.phones.close()
        for pupil in pupils:
            pupil.socket.close()


def test_a_class_ends_with_how_it_did_and_a_second_vote_replaces_the_first(window, hands, tmp_path):
    lessons = (
        at_a_corner(SPINS_OFF, {}).file,
        at_a_corner({"answers": SPINS_OFF["answers"]}, {}).file,
    )
    plan = Plan(find_ruleset("bolidy"), "Monday", tuple(map(Item, lessons)))
    window.pages.show_plan(plan, tmp_path / "monday.lessons", window.pages.go_home)
    hands.press("PgDown")
    host = window.pages.page.link.host
    for guesses, keys in (([0, 0], ["PgDown", "PgUp"]), ([2, 2, 1], ["PgDown"] * 5)):
        for voter, guess in enumerate(guesses):
            host.source.vote(str(voter), guess)
        hands.press(*keys)
    cover = window.pages.page
    assert cover.heading.text() == "Right answers: 2 of 3"
    rows = map(cover.lessons.item, range(2))
    assert [row.data(Qt.ItemDataRole.AccessibleDescriptionRole) for row in rows] == ["2 / 3", "–"]


def test_a_phone_keeps_its_score_through_a_reload_and_to_the_last_page(
    window, hands, qtbot, tmp_path, monkeypatch
):
    def shows(text):
        qtbot.waitUntil(lambda: text in phone["body"].inner_text(), timeout=20_000)

    monkeypatch.setattr("hairpin.web.sharing.USUAL_PORT", 0)
    plan = Plan(find_ruleset("bolidy"), "Monday", (Item(at_a_corner(SPINS_OFF, {}).file),))
    window.pages.show_plan(plan, tmp_path / "monday.lessons", window.pages.go_home)
    hands.press("Ctrl+I")
    window.pages.phones.panel.close()
    hands.click(window.pages.page.start)
    with closing(window.pages.phones), chromium() as browsers:
        phone = Phone(browsers, window.pages.phones.sharing.link)
        shows("Step 1")
        phone.tap(phone[".guess"].nth(2))
        qtbot.waitUntil(lambda: window.pages.page.place.poll.voters == 1)
        phone.page.reload()
        shows("Step 1")
        hands.click(window.pages.page.next)
        shows("Right answers: 1 of 1")
        for _step in range(2):
            hands.click(window.pages.page.next)
        shows("Waiting for the game")
        shows("Right answers: 1 of 1")
    assert phone.faults == []


def test_a_move_that_was_stopped_goes_on_from_there():
    host, _clock = hosted(Tutor(in_a_slide({}, {"stop": [200, -220], "answers": ["left"]}, {})))
    teacher = Screen(host, None, stretch=1)
    host.start()
    teacher.send(commands.Forwards)
    (arrival,) = teacher.of_kind(updates.LessonPlace)[-1].again.events[0].event.cues
    teacher.send(commands.Forwards)
    while teacher.frame.event:
        teacher.send(commands.Proceed)
    cues = [cue for each in teacher.of_kind(updates.Frame) if each.event for cue in each.event.cues]
    assert next(cue for cue in cues if isinstance(cue, Drive)).path[0] == arrival.path[-1]


def test_practice_goes_on_for_as_long_as_the_clicker_does(window, hands):
    window.pages.learn(find_ruleset("bolidy"))
    hands.click(window.pages.page.practice)
    first = window.pages.page
    hands.press("PgDown", "PgDown", "PgDown")
    assert window.pages.page is not first
    assert window.pages.page.place.poll.picked is None


def test_a_worksheet_has_its_key_on_a_page_of_its_own(window, hands, tmp_path):
    window.pages.learn(find_ruleset("bolidy"), "corner")
    hands.click(window.pages.page.worksheet)
    hands.pick_file(tmp_path / "sheet.pdf")
    *questions, key = pdf_pages(tmp_path / "sheet.pdf")
    assert "Answer key" in key
    assert "Answer key" not in "".join(questions)
    assert "".join(questions).count("○") >= 8
