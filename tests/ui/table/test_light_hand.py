"""An evening beside a real table, by clicks: how few it takes, and that none loses anything."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from hairpin.engine.content.drafting import Drafting
from hairpin.engine.content.library import read_library, write_content
from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.play.log import lines_of
from hairpin.engine.play.setup import Seat
from hairpin.engine.plugins import find_ruleset
from hairpin.host.messages.commands import Join
from hairpin.ui.setup.arrival import ArrivalDialog
from hairpin_skid.content.teams import Team
from tests.support import RULESETS, setup_of, with_real_dice
from tests.toy import Refereed
from tests.ui.hands import LEFT, PLAIN, game_of

ROCKET = [{"weapon": "rockets"}]
ROCKETS = Team.model_validate(
    {"name": "R", "vehicles": [{"name": "Car", "type": "car", "weapons": [{"weapon": "rockets"}]}]}
)


class Clerk:
    """It counts every input."""

    def __init__(self, hands, ruleset, seats=2, **options):
        self.hands, self.inputs = hands, 0
        people = " ".join(["person"] * seats)
        options = {"board": "table", "guided": False} | options
        hands.start(setup_of(ruleset, people, **options))

    @property
    def game(self):
        return game_of(self.hands.table)

    @property
    def race(self):
        return self.game.position

    @property
    def log(self):
        return [line.text for line in lines_of(self.game, self.game.setup.view())]

    def click(self, *options):
        for option in options:
            self.inputs += 1
            self.hands.click(self.hands.button(option))

    def spot_of(self, cards, count):
        gauges, room = next(
            (card.gauges, room)
            for card in cards
            for gauge, room, _pitch in card.gauges.rooms()
            if count in gauge.counts
        )
        return gauges, (room.center() * gauges._zoom).toPoint()

    def tap(self, count):
        self.inputs += 1
        self.hands.click(*self.spot_of(self.hands.table.cards, count))

    def set(self, count, value):
        self.tap(count)
        self.inputs += 1
        self.hands.click(self.hands.table.counters.pad.buttons[count, value])

    def begun(self):
        """Say who starts, and count from there."""
        self.click(0)
        self.inputs = 0
        return self


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_quiet_turn_is_one_input(hands, ruleset):
    clerk = Clerk(hands, ruleset).begun()
    seats = []
    for _turn in range(2):
        seats.append(clerk.game.question.seat)
        clerk.click("next")
    assert (seats, clerk.game.question.topic) == ([0, 1], "call")


def test_five_skid_dice_a_gear_change_and_two_hazards_are_four_inputs(hands):
    clerk = Clerk(hands, "skid").begun()
    clerk.click("gear-up", "hazard", "hazard", "next")
    car = clerk.race.vehicles[0]
    assert (car.gear, car.hazards, clerk.game.question.seat, clerk.inputs) == (2, 3, 1, 4)


def test_a_gate_and_a_rocket_are_seven_inputs(hands):
    clerk = Clerk(hands, "skid", team_1=ROCKETS).begun()
    ammo, hull = clerk.race.vehicles[0].ammo[0], clerk.race.vehicles[1].hull
    clerk.click("gate", "attack", 0, "vehicle-1")
    assert "6 dice at Player 2’s Rustbucket" in hands.table.panel.header.sentence
    clerk.click(3, 1, "next")
    car, target = clerk.race.vehicles
    assert (car.gates, car.ammo[0], target.hull) == (1, ammo - 1, hull - 2)
    assert (clerk.game.question.seat, clerk.inputs) == (1, 7)


def test_skid_dice_a_gate_and_a_collision_are_twelve_inputs(hands):
    clerk = Clerk(hands, "skid").begun()
    hull = clerk.race.vehicles[1].hull
    clerk.click("gear-up", "hazard", "hazard", "gate", "collision", "vehicle-1", "front-side")
    clerk.click("smash", "evade")
    assert "2 dice (gears 2)" in hands.table.panel.header.sentence
    clerk.click(2, 1, "next")
    car, other = clerk.race.vehicles
    assert (car.hazards, other.hazards, other.hull) == (5, 2, hull - 1)
    assert (clerk.game.question.seat, clerk.inputs) == (1, 12)


def test_a_quiet_round_of_vendeta_for_four_is_thirteen_inputs(hands):
    clerk = Clerk(hands, "vendeta", 4, variant="boxed")
    clerk.click(0, *["next"] * 12)
    assert (clerk.race.round, clerk.game.question.seat, clerk.inputs) == (2, 1, 13)
    assert clerk.game.question.topic == "call"


def test_a_slam_is_three_inputs_and_hairpin_rolls_it_if_asked(hands):
    clerk = Clerk(hands, "vendeta", 4).begun()
    clerk.click("slam", 0)
    clerk.tap("vehicle-11")
    assert (clerk.game.question.topic, clerk.inputs) == ("call", 3)
    assert "Player 4 may roll again" in hands.table.panel.header.sentence
    clerk.click("roll-the-slam")
    assert (clerk.game.question.topic, clerk.game.question.seat) == ("reroll", 3)


@pytest.mark.parametrize("board", ["screen", "table"])
def test_a_counter_is_corrected_in_two_inputs_in_mid_turn(hands, board):
    clerk = Clerk(hands, "skid", board=board, guided=True)
    while clerk.game.question.topic != "skid-dice":
        hands.press("Return")
    before = list(clerk.game.history.steps)
    clerk.set("vehicle-1-hazards", 3)
    assert (clerk.race.vehicles[1].hazards, clerk.inputs) == (3, 2)
    assert (clerk.game.question.topic, clerk.game.history.steps[:-1]) == ("skid-dice", before)
    assert clerk.log[-1] == "Player 2’s Rustbucket · Hazards: 0 → 3."
    hands.press("Ctrl+Z")
    assert (clerk.race.vehicles[1].hazards, clerk.game.history.steps) == (0, before)
    hands.press("Ctrl+Y")
    assert clerk.race.vehicles[1].hazards == 3
    assert not clerk.game.history.notes


def test_dice_that_are_half_entered_outlast_a_correction(hands):
    clerk = Clerk(hands, "skid").begun()
    clerk.click("collision", "obstacle-heavy", "evade", "faces", 6)
    clerk.set("vehicle-1-hazards", 1)
    assert [die.face.name for die in hands.table.panel.tray.dice] == ["6", "?", "?"]


def test_a_released_plugins_dashboard_opens_its_counts_and_a_change_waits(hands):
    table = hands.start(with_real_dice(setup_of(Refereed(), guided=False)))
    hands.press("Return")
    hands.click(table.cards[1], QPoint(60, 20))
    hands.click(table.counters.pad.buttons["score-1-points", 4])
    hands.press("Escape")
    assert game_of(table).position.points[1] == 0
    assert "At the end of this turn" in table.shown.log.lines[0].text
    assert not table.panel.overrule.isVisible()
    assert not table.cards[0].guided.isVisible()


def test_a_vehicle_opens_as_a_full_card(hands):
    clerk = Clerk(hands, "skid", team_1=ROCKETS).begun()
    clerk.tap("vehicle-0")
    pad = hands.table.counters.pad
    words = " | ".join(each.text() for each in pad.findChildren(type(pad.title).__base__))
    for fact in ("Middleweight · Handling 3 · Crew 2", "Rockets", "Front", "Double: 6 dice", "3/3"):
        assert fact in words
    hands.click(pad.buttons["vehicle-0-gear", 3])
    assert (clerk.race.vehicles[0].gear, pad.isVisible()) == (3, True)
    hands.press("1", "Escape")
    assert (pad.isVisible(), clerk.game.question.seat) == (False, 0)


def test_a_guided_seat_overrules_a_template_and_the_number_of_dice(hands):
    clerk = Clerk(hands, "skid", guided=True)
    hands.click(hands.table.panel.overrule)
    clerk.click("long")
    hands.press("Ctrl+U")
    clerk.click(7)
    assert len(clerk.race.now.dice) == 7
    assert sum("overrules" in line for line in clerk.log) == 2


def test_guided_is_switched_on_and_off_in_mid_game(hands):
    clerk = Clerk(hands, "skid").begun()
    hands.table.cards[0].guided.trigger()
    assert (clerk.game.question.seat, clerk.game.question.topic) == (0, "template")
    hands.table.cards[0].guided.trigger()
    assert (clerk.game.question.seat, clerk.game.question.topic) == (0, "call")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_someone_comes_late_and_someone_goes_home(window, hands, qtbot, ruleset, tmp_path):
    clerk = Clerk(hands, ruleset).begun()
    window.shell.menus.players.aboutToShow.emit()
    window.shell.menus.players.actions()[-1].trigger()
    dialog = window.findChild(ArrivalDialog)
    dialog.row.name.setText("Zoe")
    dialog.join.click()
    qtbot.waitUntil(lambda: len(hands.table.cards) == 3)
    with qtbot.waitActive(window):
        window.activateWindow()
    hands.table.cards[1].retire.trigger()
    clerk.click("next")
    assert hands.table.name_of(clerk.game.question.seat) == "Zoe"
    save_game(clerk.game, tmp_path / "late.hairpin")
    assert open_game(tmp_path / "late.hairpin").game.history.steps == clerk.game.history.steps
    hands.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert [card.isVisible() for card in hands.table.cards] == [True, True, False]
    clerk.click("next")
    qtbot.waitUntil(lambda: len(hands.table.cards) == 2)


def test_finish_proposes_the_places_and_takes_others(hands):
    clerk = Clerk(hands, "bolidy", 3).begun()
    clerk.set("car-2-laps", 2)
    hands.click(hands.table.panel.finish)
    assert hands.table.panel.buttons[1].action.offer.label == "1st  Player 3"
    clerk.click(1, "finish")
    assert (clerk.game.outcome.places, hands.table.podium.isVisible()) == ((3, 1, 2), True)
    clerk.click("places", 0, 1)
    assert clerk.game.outcome.places == (1, 2, 3)
    hands.press("Ctrl+Z", "Ctrl+Z")
    assert clerk.game.question.topic == "call"


@pytest.mark.parametrize("size", [(1024, 768), (1366, 768), (1920, 1080)])
def test_six_full_teams_have_no_text_under_12_px(window, hands, size):
    window.resize(*size)
    teams = {f"team_{seat}": Team.shipped("scrap-kings") for seat in range(1, 7)}
    Clerk(hands, "skid", 6, points_limit=200, **teams).begun()
    assert min(card._zoom for card in hands.table.cards) >= 1


def test_the_second_screen_follows_the_game_and_takes_a_touch(window, hands):
    clerk = Clerk(hands, "bolidy").begun()
    hands.press("F6")
    screen = window.pages.second_screen
    hands.rest()
    finger = QTest.createTouchDevice()

    def touch(widget, at=None):
        spot = widget.mapTo(screen, at or widget.rect().center())
        QTest.touchEvent(screen.windowHandle(), finger).press(0, spot).commit()
        QTest.touchEvent(screen.windowHandle(), finger).release(0, spot).commit()
        hands.rest()

    touch(*clerk.spot_of(screen.wall.cards, "car-1-laps"))
    touch(screen.counters.pad.buttons["car-1-laps", 2])
    assert clerk.race.cars[1].laps == 2
    assert screen.wall.cards[1].dashboard == hands.table.cards[1].dashboard
    screen.close()


def test_ticking_guided_in_set_up_ticks_real_dice_too(window, hands):
    ruleset = find_ruleset("skid")
    window.pages.set_up(ruleset, ruleset.options(board="table"))
    hands.rest()
    row = window.pages.page.seats.rows[0]
    hands.click(row.guided, QPoint(8, row.guided.height() // 2))
    assert (row.guided.isChecked(), row.real_dice.isChecked()) == (True, True)


def team_of(*vehicles, sponsor=None):
    return Team.model_validate({"name": "T", "sponsor": sponsor, "vehicles": vehicles})


def news(hands):
    return hands.table.footnote.news()[0]


def test_the_line_under_the_dashboards_keeps_the_damage(hands):
    clerk = Clerk(hands, "skid").begun()
    clerk.click("gear-up", "collision", "vehicle-1", "front-side", "smash", "evade", 3, 0)
    assert "Player 2’s Rustbucket loses 3 hull, and has 7 left." in news(hands)


def test_a_flip_is_told_with_its_hull_and_a_wipeout_with_its_gear(hands):
    clerk = Clerk(hands, "skid").begun()
    clerk.set("vehicle-0-gear", 3)
    clerk.set("vehicle-0-hazards", 6)
    clerk.click("next", "play", 1, "done", "done")
    assert clerk.game.question.topic == "call"
    assert "loses 2 hull" in news(hands)
    assert "drops to gear 1, and clears its hazards" in news(hands)


@pytest.mark.parametrize(
    ("ruleset", "option", "counted"),
    [
        ("skid", "gate", lambda race: race.vehicles[0].gates),
        ("bolidy", "lap", lambda race: race.cars[0].laps),
    ],
)
def test_a_double_click_scores_once(window, hands, ruleset, option, counted):
    clerk = Clerk(hands, ruleset).begun()
    QTest.mouseDClick(window.windowHandle(), LEFT, PLAIN, hands.spot(hands.button(option)))
    assert counted(clerk.race) == 1


def test_buttons_allow_for_perks(hands):
    perks = ["Fully Loaded", "Restraint"]
    car = {"name": "Car", "type": "car", "weapons": [{"weapon": "rockets"}], "perks": perks}
    clerk = Clerk(hands, "skid", team_1=team_of(car)).begun()
    clerk.click("gear-up", "gate")
    details = [hands.button(each).action.offer.detail for each in ("gear-up", "gear-down")]
    assert details == ["For a hazard", "Clears a hazard"]
    clerk.click("attack")
    assert "7 dice" in hands.button(0).action.offer.detail
    clerk.click(0, "vehicle-1")
    assert "7 dice" in hands.table.panel.header.sentence


def test_a_gear_change_is_free_only_while_hazards_are_frozen(hands):
    van = {"name": "Van", "type": "truck", "perks": ["Don't Come Knocking"]}
    clerk = Clerk(hands, "skid", team_1=team_of(van, {"name": "Car", "type": "car"})).begun()
    clerk.click("more", "parts", "dont-come-knocking")
    assert hands.button("gear-up").action.offer.detail == "No hazard"
    clerk.click(*["next"] * 3)
    while clerk.race.acting != 0:
        clerk.click("next")
    assert hands.button("gear-up").action.offer.detail == "For a hazard"


def test_only_what_the_group_applies_is_to_be_minded(hands):
    perks, nitro = ["Hell for Leather", "Mobile Mechanic"], [{"upgrade": "nitro"}]
    fast = team_of({"name": "A", "type": "car", "perks": perks, "upgrades": nitro}, sponsor="Idris")
    loud = team_of({"name": "B", "type": "car"}, sponsor="Rutherford")
    clerk, header = Clerk(hands, "skid", team_1=fast, team_2=loud).begun(), hands.table.panel.header
    assert header.sentence.endswith("Mind: Hell for Leather. Press if it applies: Cult of Speed.")
    clerk.click("more", "parts", "cult-of-speed:long", "more", "parts", "nitro", "done")
    assert header.sentence.endswith("gear 1. Mind: Hell for Leather.")
    clerk.click("next")
    assert header.sentence.endswith("B, in gear 1.")


def test_a_bonus_activation_is_announced(hands):
    clerk = Clerk(hands, "skid", team_2=team_of({"name": "Eel", "type": "performance-car"})).begun()
    clerk.click("collision", "vehicle-1", "front-side", "smash", "evade", 0, "next")
    assert "a bonus activation for Eel" in hands.table.panel.header.sentence
    assert "Eel has a bonus activation." in news(hands)
    assert [each.note for each in hands.table.shown.order] == ["Bonus: Eel", "Eel"]


def test_votes_say_why_not_and_give_their_room_back(hands):
    cars = team_of({"name": "Car", "type": "car"}, {"name": "Van", "type": "truck"})
    clerk = Clerk(hands, "skid", team_1=cars).begun()
    height = hands.table.panel.height()
    clerk.click("more", "off-table", "off-table:1")
    hands.click(hands.table.cards[0], QPoint(60, 20))
    pad = hands.table.counters.pad
    spares = [each.text() for (count, _n), each in pad.buttons.items() if count.endswith("spare")]
    assert len(spares) == len(set(spares)) > 10
    hands.click(next(b for key, b in pad.buttons.items() if "votes" in key[0] and key[1] == 3))
    hands.press("Escape")
    clerk.click("more", "votes")
    assert hands.button("respawn").action.offer.refusal.reason == "Only when all yours are out"
    clerk.click("done")
    assert hands.table.panel.height() == height


def test_three_teams_take_the_whole_width_of_a_laptop(window, hands):
    window.resize(1366, 745)
    pair = [{"name": name, "type": "performance-car", "weapons": ROCKET} for name in ("Al", "Bo")]
    Clerk(hands, "skid", 3, **{f"team_{n}": team_of(*pair) for n in (1, 2, 3)}).begun()
    table = hands.table
    assert len({card.y() for card in table.cards}) == 1
    assert min(card._zoom for card in table.cards) > 1.15
    assert table.tabs.mapTo(table, QPoint()).y() > table.cards[0].height()
    hands.press("F2")
    assert table.tabs.mapTo(table, QPoint()).x() > table.cards[0].width() * 2


def test_the_podium_has_only_what_was_recorded_and_who_was_there(hands):
    clerk = Clerk(hands, "skid").begun()
    clerk.click("collision", "obstacle-heavy", "evade", 0, *["next"] * 4)
    hands.table.link.send(Join(Seat.usual(2), {}))
    hands.qtbot.waitUntil(lambda: len(hands.table.cards) == 3)
    hands.wait_for_buttons()
    assert news(hands) == "Player 3 joins the game."
    clerk.click(*["gate"] * 4)
    podium = hands.table.podium
    assert list(podium.tallies) == ["Crashes"]
    assert (len(podium._course[0]), len(podium._course[-1])) == (2, 3)
    assert not podium.grab().isNull()


def test_a_team_that_was_opened_is_kept_and_follows_its_players_name(window, hands, tmp_path):
    def set_up():
        window.pages.go_home()
        window.pages.page.picked.emit("skid", True)
        hands.rest()
        return window.pages.page

    write_content(tmp_path / "team.json", ROCKETS)
    page = set_up()
    page.seats.rows[0].name.setText("Marta")
    page.options.editors["team_1"].open(tmp_path / "team.json")
    hands.click(page.start)
    assert list(read_library().contents.values()) == [ROCKETS]
    window.preferences.change(seats=window.preferences.now.seats[::-1])
    teams = [set_up().options.editors[key].content() for key in ("team_1", "team_2")]
    assert teams == [Team.shipped("one-car"), ROCKETS]


def test_a_copy_of_one_of_our_teams_does_not_keep_its_description():
    assert Drafting.of(Team.shipped("one-car"), None).draft["about"] == ""
