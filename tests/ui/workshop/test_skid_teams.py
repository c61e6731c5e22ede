"""Building a team, and bringing a roster, in the window."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from hairpin.engine.content.library import read_library
from hairpin.ui.setup.content_box import ContentBox
from hairpin_skid import RULESET
from hairpin_skid.content.teams import Team
from tests.skid.rosters import SAMPLE, zipped
from tests.support import setup_of
from tests.ui.hands import LEFT, PLAIN, game_of


def drop(hands, path):
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(path)])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(300, 300), Qt.DropAction.CopyAction, files, LEFT, PLAIN)
        QApplication.sendEvent(hands.window.windowHandle(), event)
    hands.rest()


def use_open(hands, path):
    hands.press("Ctrl+O")
    hands.pick_file(path)


@pytest.mark.parametrize("bring", [drop, use_open])
def test_a_roster_is_added_with_its_reminders_and_can_be_tried(window, hands, tmp_path, bring):
    (path := tmp_path / "Ours.ROSZ").write_bytes(zipped(SAMPLE))
    bring(hands, path)
    told = window.banner.message.text()
    assert all(each in told for each in ("Aunt Mabel", "Lucky Socks", "Custard Cannon"))
    assert list(read_library().contents.values()) == [Team.imported(SAMPLE.encode())]
    window.banner.hide()
    hands.click(window.pages.page.try_it)
    builds = game_of(window.pages.table).position.terms.builds
    assert [builds[number].points for number in range(3)] == [34, 23, 14]


def test_a_damaged_roster_is_refused_in_the_banner(window, hands, tmp_path):
    (path := tmp_path / "ours.rosz").write_bytes(zipped(SAMPLE)[:99])
    drop(hands, path)
    assert "ours.rosz: its archive is damaged" in window.banner.message.text()


def test_a_team_is_built_saved_and_played(window, hands):
    window.pages.show_workshop()
    hands.click(window.pages.page.rows["team"].new)
    form = window.pages.page.form
    hands.go_to(form.editors["vehicle-0-add-weapon"])
    hands.press("Down")
    view = form.editors["vehicle-0-add-weapon"].view()
    for key in (Qt.Key.Key_Home, Qt.Key.Key_Return):
        QTest.keyClick(view, key)
    hands.rest()
    with hands.qtbot.waitActive(window):
        window.activateWindow()
    hands.go_to(form.editors["vehicle-0-weapon-0-facing"])
    hands.press("End")
    assert form.editors["points"].text() == "Team points: 18"
    hands.click(window.pages.page.save)
    window.pages.set_up(RULESET)
    box = next(b for b in window.findChildren(ContentBox) if b.findText("My team") >= 0)
    box.setCurrentText("My team")
    hands.press("Return")
    gun = game_of(window.pages.table).position.terms.builds[0].guns[0]
    assert (gun.weapon.name, gun.edge) == ("Machine gun", None)


def test_a_name_is_typed_in_order_while_the_form_changes_shape(window, hands):
    window.pages.show_workshop()
    hands.click(window.pages.page.rows["team"].new)
    form = window.pages.page.form
    hands.click(form.editors["vehicle-0-add-reminder"])
    hands.go_to(form.editors["vehicle-0-reminder-0-points"])
    hands.press("Up")
    hands.go_to(form.editors["vehicle-0-reminder-0-text"])
    for key in ("Ctrl+A", *"pity"):  # After three letters it names a perk, which is offered.
        hands.press(key)
    assert form.editors["vehicle-0-reminder-0-text"].text().lower() == "pity"


def test_set_up_offers_to_raise_the_limit_for_a_dear_roster(window, hands, tmp_path):
    (path := tmp_path / "ours.rosz").write_bytes(zipped(SAMPLE))
    window.pages.set_up(RULESET)
    page = window.pages.page
    assert not page.remedy.isVisible()
    page.options.editors["team_1"].open(path)
    assert page.options.editors["team_2"].findText(Team.imported(SAMPLE.encode()).name) >= 0
    hands.rest()
    assert page.remedy.text() == "Set “Points limit” to 57"
    hands.click(page.remedy)
    assert not page.refusal.isVisible()
    hands.press("Return")
    assert game_of(window.pages.table).setup.options.points_limit == 57


def test_counters_stay_readable_at_the_table_with_every_column_captioned(window, hands):
    hands.start(setup_of("skid", "person " * 4, board="table", team_1=Team.shipped("night-shift")))
    for card in window.pages.table.cards:
        assert min(rect.height() for _slot, rect in card.gauges.slots()) >= 19


def test_the_builders_tabs_lead_to_the_team_and_back_to_a_vehicle(window, hands):
    window.pages.show_workshop()
    hands.click(window.pages.page.rows["team"].new)
    form = window.pages.page.form
    hands.click(form.editors["tab-team"])
    assert "vehicle-0-add-weapon" not in form.editors
    hands.click(form.editors["tab-0"])
    assert "vehicle-0-add-weapon" in form.editors
