"""Print…, where each player has a team."""

from PySide6.QtWidgets import QApplication, QPushButton

from tests.support import pdf_pages


def printed(window, hands, path):
    buttons = window.pages.page.findChildren(QPushButton)
    hands.click(next(each for each in buttons if each.text() == "Print…"))
    menu = QApplication.activePopupWidget()
    hands.qtbot.keyClick(menu, "\r")
    hands.rest()
    hands.pick_file(path)
    return " ".join(pdf_pages(path))


def vehicles_in(text):
    """The numbers on the cut-outs, which come between the bursts and the page's own number."""
    return text.rpartition("Small burst")[2].partition("·")[0].split()[:-1]


def test_set_up_prints_the_vehicles_of_those_who_are_seated(window, hands, tmp_path):
    hands.click(window.pages.page.play_buttons["skid"])
    assert vehicles_in(printed(window, hands, tmp_path / "kit.pdf")) == ["1", "2"]


def test_a_teams_editor_prints_that_team_alone(window, hands, tmp_path):
    hands.click(window.pages.page.workshop_button)
    hands.click(window.pages.page.rows["team"].new)
    text = printed(window, hands, tmp_path / "kit.pdf")
    assert vehicles_in(text) == ["1"]
    assert "My team" in text
    assert "Rustbucket" not in text
