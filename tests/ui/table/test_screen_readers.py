"""What a screen reader gets, through Qt's accessibility interface."""

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from hairpin.api import Layer, Piece, Pose, Rect, Scene
from hairpin.api.pictures.nearby import nearby
from hairpin.engine.play.log import lines_of
from hairpin.ui.table.side.transcript import Transcript
from tests.support import setup_of
from tests.ui.hands import answer, game_of, view_of

NAME, DESCRIPTION = QAccessible.Text.Name, QAccessible.Text.Description


@pytest.fixture
def heard(monkeypatch):
    """The offscreen platform has no reader to switch on."""
    announced = []
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: announced.append(event.message())
    )
    return announced


def play(table, hands, answers):
    for _answer in range(answers):
        answer(table, hands.sensible_option())


def description(table):
    return QAccessible.queryAccessibleInterface(table.canvas).text(DESCRIPTION)


def items_in_the_log(table):
    log = QAccessible.queryAccessibleInterface(table.log).child(0).child(0)
    assert (log.role(), log.text(NAME)) == (QAccessible.Role.List, "Log")
    return [log.child(row).text(NAME) for row in range(log.childCount())]


def assert_the_log_is_whole(table):
    """By the widget: Qt keeps its accessible items up to date only for a real reader."""
    log = table.log.focusProxy()
    items = [log.item(row).text() for row in range(log.count())]
    lines = lines_of(game_of(table), view_of(table))
    assert len(items) == len(lines) > 35
    assert all(item.startswith(line.text) for item, line in zip(items, lines, strict=True))


def test_nothing_is_described_until_a_reader_comes_and_it_gets_the_whole_log(hands, request):
    table = hands.start(setup_of(drivers="person steady"))
    view_of(table).surroundings = pytest.fail
    play(table, hands, 40)
    hands.qtbot.wait(120)
    assert not table.findChild(Transcript)
    del view_of(table).surroundings
    painted = table.log.grab().toImage()
    heard = request.getfixturevalue("heard")
    hands.go_to(table.log)
    assert_the_log_is_whole(table)
    assert items_in_the_log(table)[1] == "Player 1 rolls 6 for the start. (6; Who starts)"
    log = QApplication.focusWidget()
    inside = painted.rect().adjusted(8, 8, -20, -8)
    assert table.log.grab().toImage().copy(inside) == painted.copy(inside)
    assert log is table.log.focusProxy()
    assert log.currentRow() == log.count() - 1
    hands.press("Home", "Down")
    assert log.currentRow() == 1
    assert log.lines[0] in table.log.lines
    hands.press("Tab")
    assert not log.hasFocus()
    hands.press("Shift+Tab", "Return")
    assert table.tabs.book.isVisible()
    hands.press("Ctrl+Z", "Ctrl+Z")
    assert_the_log_is_whole(table)
    play(table, hands, 2)
    assert_the_log_is_whole(table)
    assert any(log.lines[-1].text in each for each in heard)


@pytest.mark.parametrize(
    ("ruleset", "answers", "words"),
    [
        ("bolidy", 1, "squares ahead: a corner"),
        ("vendeta", 6, "Ahead"),
        ("skid", 2, "cm away, at"),
    ],
)
def test_the_board_tells_what_is_near_and_what_the_options_meet(
    hands, qtbot, heard, ruleset, answers, words
):
    table = hands.start(setup_of(ruleset))
    play(table, hands, answers)
    qtbot.waitUntil(lambda: "Options:" in description(table))
    near, options = description(table).split("Options:")
    assert words in near
    assert table.panel.attended.label in options


def test_a_button_is_followed_by_what_only_the_board_shows(hands, heard):
    play(hands.start(setup_of("skid")), hands, 2)
    hands.point(hands.button("hairpin-right"))
    assert heard[-1] == "Hits Player 2’s Rustbucket"


def test_nearness_is_from_edge_to_edge_and_by_the_vehicles_own_clock():
    def piece(name, layer, size, *pose):
        return Piece(name, name, layer, (), Pose(*pose), Rect.centred(size, size).corners)

    pieces = (
        piece("Car · gear 1", Layer.VEHICLES, 20, 0, 0, 90),
        piece("Car · gear 1", Layer.TOKENS, 20, 0, 20),
        piece("Mud: slow", Layer.GROUND, 400, 0, 0),
        piece("Wall", Layer.GROUND, 20, 0, 21),
        piece("Rock: solid", Layer.GROUND, 20, -70, 0),
        piece("Far", Layer.GROUND, 20, 900, 0),
    )
    assert nearby(Scene(Rect(0, 0, 1, 1), "#000000", pieces)) == [
        "Car · gear 1. Mud: under it. Wall: touching, at 12 o’clock. Rock: 5 cm away, at 3 o’clock"
    ]
