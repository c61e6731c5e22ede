"""By keyboard alone: where Tab goes, what Enter does, and pieces that the arrows carry."""

from copy import deepcopy
from dataclasses import replace

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QComboBox

from hairpin.api import Tone
from hairpin.engine.content.drafting import Drafting
from hairpin.ui.common.fields import DropDown
from hairpin.ui.workshop.page import WorkshopPage
from hairpin_skid.content.teams import Team
from tests.skid.tables import car, table_with
from tests.support import setup_of
from tests.ui.hands import game_of


def skid_referee(hands):
    position = table_with(car(500))
    table = hands.start(replace(setup_of("skid"), options=position.terms.options, start=position))
    hands.press("Ctrl+R")
    return table


def test_tab_reaches_the_buttons_above_the_games(window, hands):
    window.pages.go_home()
    home = window.pages.page
    for each in (home.workshop_button, home.lab_button, home.dice_button):
        hands.go_to(each)


def test_tab_enters_the_lab_at_its_top(window, hands):
    window.pages.show_lab()
    hands.rest()
    hands.press("Tab")
    focused = QApplication.focusWidget()
    assert isinstance(focused, QComboBox)
    assert focused.accessibleName() == "Game"


def test_a_field_entered_from_outside_its_form_is_scrolled_into_view(window, hands):
    window.resize(1280, 720)
    window.pages.show_lab()
    hands.rest()
    hands.press("Shift+Tab", "Shift+Tab")
    assert not QApplication.focusWidget().visibleRegion().isEmpty()


def test_enter_on_a_dashboard_opens_its_menu_and_makes_no_move(hands):
    table = hands.start(setup_of())
    question, card = game_of(table).question, table.cards[0]
    opened = []
    card.menu.aboutToShow.connect(lambda: opened.append(QTimer.singleShot(0, card.menu.close)))
    hands.go_to(card.driver)
    hands.press("Return")
    assert opened
    assert game_of(table).question is question
    card.menu.close()


def test_enter_takes_no_option_whose_mark_is_not_shown(hands):
    table = hands.start(setup_of())
    question = game_of(table).question
    hands.go_to(table.canvas)
    hands.press("Return")
    assert game_of(table).question is question
    assert any(button.hasFocus() for button in table.panel.buttons)


def test_the_referee_carries_a_vehicle_as_one_edit(hands):
    table = skid_referee(hands)
    hands.go_to(table.canvas)
    hands.press("PgDown")
    name = table.referee.dragging.selected
    before = hands.piece(name).pose
    hands.press("Right", "Right", "Return")
    assert hands.piece(name).pose.x > before.x
    assert len(game_of(table).history.steps) == 1


def test_the_referee_puts_a_new_piece_down(hands):
    table = skid_referee(hands)
    for option in ("add", "new-wreck"):
        hands.go_to(hands.button(option), "Right")
        hands.press("Return")
    hands.press(*["Up"] * 8, "Return")
    assert len(game_of(table).position.wrecks) == 1


def test_the_cursor_on_the_board_starts_on_a_safe_space(hands):
    table = hands.start(setup_of("vendeta"))
    while not any(offer.places and offer.tone is Tone.BAD for offer in table.canvas.offers):
        hands.press("Return")
        hands.wait_for_buttons()
    hands.go_to(table.canvas)
    with hands.qtbot.waitSignal(table.canvas.pointed) as pointing:
        hands.press("Right")
    assert pointing.args[0].tone is not Tone.BAD


def test_down_opens_a_list_of_parts_and_buys_none(window, hands):
    window.pages.edit(drafting := Drafting.of(Team.shipped("one-car"), None))
    before = deepcopy(drafting.draft)
    hands.rest()
    menu = next(box for box in window.findChildren(DropDown) if box.currentIndex() < 0)
    menu.setFocus()
    hands.press("Down")
    view = menu.view()
    assert view.selectionModel().selectedIndexes() == [view.currentIndex()]
    hands.press("Down", "Down")
    assert (menu.view().isVisible(), drafting.draft) == (True, before)
    menu.hidePopup()


def test_escape_closes_a_replay_and_an_editor(window, hands):
    table = hands.start(setup_of())
    hands.press("Ctrl+T", "Escape")
    assert type(window.pages.page) is type(table)
    window.pages.edit(Drafting.of(Team.shipped("one-car"), None))
    hands.press("Escape")
    assert isinstance(window.pages.page, WorkshopPage)
