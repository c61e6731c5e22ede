"""From the home screen to the podium."""

from hairpin.ui.home.page import HomePage
from hairpin.ui.setup.page import SetupPage
from tests.ui.hands import game_of


def test_a_race_by_clicks(window, hands):
    hands.click(window.pages.page.play_buttons["bolidy"])
    page = window.pages.page
    hands.click(page.seats.counts.button(4))
    hands.click(page.seats.rows[0].name)
    hands.type("Ann")
    hands.click(page.start)
    table = hands.table
    assert [seat.name for seat in game_of(table).setup.seats] == [
        "Ann",
        "Player 2",
        "Player 3",
        "Player 4",
    ]

    while game_of(table).question:
        steps, option = len(game_of(table).history.steps), hands.sensible_option()
        if hands.offer(option).places:
            hands.click_board(option)
        else:
            hands.click(hands.button(option))
        assert game_of(table).history.steps[steps].answer == option

    winner = game_of(table).outcome.winner
    assert game_of(table).position.cars[winner].laps == 5
    assert table.podium.isVisible()
    assert table.podium.verdict == f"{game_of(table).setup.seats[winner].name} wins!"
    assert table.podium.tallies["Pit stops"][winner] >= 3
    hands.click(hands.button("look"))
    assert table.canvas.isVisible()

    setup = game_of(table).setup
    hands.click(hands.button("rematch"))
    assert game_of(hands.table).question
    assert game_of(hands.table).setup.seats == setup.seats
    assert game_of(hands.table).setup.seed != setup.seed


def test_a_race_by_keys_alone(window, hands):
    hands.press("Return")
    page = window.pages.page
    assert isinstance(page, SetupPage)

    hands.go_to(page.seats.rows[1].driver)
    hands.press("Down", "Down")
    hands.go_to(page.options.editors["laps"])
    hands.press("Down", "Down", "Down")
    hands.go_to(page.options.editors["claims"])
    hands.press("Down", "Return")
    hands.wait_for_buttons()
    table = hands.table
    setup = game_of(table).setup
    assert (setup.seats[1].driver, setup.options.laps, setup.options.claims) == (
        "steady",
        2,
        "by hand",
    )

    while game_of(table).question:
        steps, option = len(game_of(table).history.steps), hands.sensible_option()
        if steps % 2:
            hands.press(hands.button(option).keys[0])
        else:
            hands.go_to(hands.button(option), "Right")
            hands.press("Return")
        assert game_of(table).history.steps[steps].answer == option
        hands.wait_for_buttons()

    assert table.podium.isVisible()
    hands.press(hands.button("home").keys[0])
    assert isinstance(window.pages.page, HomePage)
    assert not window.pages.page.continue_buttons
