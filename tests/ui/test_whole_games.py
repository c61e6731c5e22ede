"""From the home screen to the podium."""

from hairpin.ui.home import HomePage
from hairpin.ui.setup.page import SetupPage


def test_a_race_by_clicks(window, hands):
    hands.click(window.pages.page.play_buttons["bolidy"])
    page = window.pages.page
    hands.click(page.seats.counts.button(4))
    hands.click(page.seats.rows[0].name)
    hands.type("Ann")
    hands.click(page.start)
    table = hands.table
    assert [seat.name for seat in table.game.setup.seats] == [
        "Ann",
        "Player 2",
        "Player 3",
        "Player 4",
    ]

    while table.game.question:
        steps, option = len(table.game.history.steps), hands.sensible_option()
        if hands.offer(option).places:
            hands.click_board(option)
        else:
            hands.click(hands.button(option))
        assert table.game.history.steps[steps].answer == option

    winner = table.game.outcome.winner
    assert table.game.position.cars[winner].laps == 5
    assert table.podium.isVisible()
    assert table.podium.verdict == f"{table.game.setup.seats[winner].name} wins!"
    assert table.podium.tallies["Pit stops"][winner] >= 3
    hands.click(hands.button("look"))
    assert table.canvas.isVisible()

    setup = table.game.setup
    hands.click(hands.button("rematch"))
    assert hands.table.game.question
    assert hands.table.game.setup.seats == setup.seats
    assert hands.table.game.setup.seed != setup.seed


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
    setup = table.game.setup
    assert (setup.seats[1].driver, setup.options.laps, setup.options.claims) == (
        "steady",
        2,
        "by hand",
    )

    while table.game.question:
        steps, option = len(table.game.history.steps), hands.sensible_option()
        if steps % 2:
            hands.press(hands.button(option).keys[0])
        else:
            hands.go_to(hands.button(option), "Right")
            hands.press("Return")
        assert table.game.history.steps[steps].answer == option
        hands.wait_for_buttons()

    assert table.podium.isVisible()
    hands.press(hands.button("home").keys[0])
    assert isinstance(window.pages.page, HomePage)
    assert not window.pages.page.continue_buttons
