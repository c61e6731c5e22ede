"""A small track and deck on which to set up positions."""

from hairpin.api import Player
from hairpin.engine.play.odds import Moment
from hairpin_bolidy import RULESET
from hairpin_bolidy.board.screen import square_of
from hairpin_bolidy.content.deck import Card, Deck
from hairpin_bolidy.content.track import Track
from hairpin_bolidy.options import RaceOptions
from tests.support import Turn

TRACK = Track(
    name="Test", squares=30, pit_entry=4, pit_exit=8, events=(2, 20, 27), corners=(10, 16)
)
DECK = Deck(
    name="Test",
    cards=(
        Card(id="on", effect="move", amount=4),
        Card(id="back", effect="move", amount=-4),
        Card(id="wait", effect="wait", amount=2),
        Card(id="again", effect="again"),
        Card(id="fine", effect="penalty", amount=1),
        Card(id="pardon", effect="penalty", amount=-1),
    ),
)
FULL_TANK = {"fuel": 2, "tyres": 1}
PLAYERS = [Player(name, "#e69f00") for name in ("Ann", "Bo", "Cy", "Di")]


def race_with(*cars, **options):
    """Seat 0 is to move. A car is given by what differs from the grid; a lone one gets a rival."""
    cars = cars if len(cars) > 1 else (*cars, {"progress": 4, "in_pit": True})
    race = RULESET.start(RaceOptions(**{"track": TRACK, "deck": DECK, **options}), len(cars))
    race.active = 0
    for car, changes in zip(race.cars, cars, strict=True):
        for key, value in changes.items():
            setattr(car, key, value)
    return race


def begin(race, *answers):
    """Begin a turn of seat 0's."""
    race.active = 0
    return Turn(RULESET, race, *answers)


def play(race, *answers):
    """Play a whole turn of seat 0's, and give the rules that it cites."""
    turn = begin(race, *answers)
    assert turn.question is None
    race.check()
    return turn.rules


def square(race, seat=0):
    return square_of(race.terms.track, race.cars[seat])


def view_of(race):
    board = "table" if race.terms.at_the_table else "screen"
    options = RaceOptions(track=TRACK, deck=DECK, board=board, follow_cars=race.terms.knows_squares)
    return RULESET.view(options, PLAYERS[: len(race.cars)])


def ask(race, *answers):
    """The prompt that seat 0 sees after the answers, and the moment to work out its odds from."""
    start = race.copy()
    turn = begin(race, *answers)
    moment = Moment(RULESET, start, turn.answers)
    return view_of(race).prompt(race, turn.question, moment.odds), moment


def prompt_after(race, *answers):
    return ask(race, *answers)[0]
