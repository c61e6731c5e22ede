"""Games as their players see them: prompts, buttons and the odds on them."""

from dataclasses import replace

from hairpin.engine.play.game import Game
from hairpin_vendeta import RULESET
from hairpin_vendeta.board.table import SOMEWHERE
from hairpin_vendeta.components.hexes import space_at
from hairpin_vendeta.options import RaceOptions
from hairpin_vendeta.view import layout
from hairpin_vendeta.view.prompts.asking import LIT
from tests.support import setup_of

NAMES = ("Ann", "Bo", "Cy", "Di")


def game_at(race):
    seats = len(race.teams)
    setup = setup_of(
        "vendeta",
        "person " * seats,
        names=NAMES[:seats],
        board="table" if race.terms.at_the_table else "screen",
        variant="boxed" if race.terms.boxed else "standard",
    )
    return Game(replace(setup, start=race))


def game_from(race, *answers):
    """Begin the turn, with the die on the car and not on its coast space."""
    game = game_at(race)
    if game.question.topic == "car":
        game.answer(game.question.options[0])
    for answer in answers:
        game.answer(answer)
    return game


def table_race(dice=(4,), seats=2, variant="standard", **changes):
    """Round 2 on a real table, with every car on the road, and Ann to move."""
    race = RULESET.start(RaceOptions(board="table", variant=variant), seats)
    race.road.laid, race.round, race.active, race.road_die = 3, 2, 0, 2
    for car in race.vehicles:
        car.space = SOMEWHERE
    for team in race.teams:
        team.dice = dice
    for name, value in changes.items():
        setattr(race, name, value)
    return race


def prompt(game):
    return game.setup.view().prompt(game.position, game.question, game.moment.odds)


def offers(game):
    return prompt(game).offers


def destination(game, lane, row):
    outline = layout.hexagon(space_at(lane, row), LIT)
    return next(offer for offer in offers(game) if offer.places == (outline,))


def take(game, offer):
    game.follow(offer.option, *offer.plan)


def button(game, path):
    """`path` is labels with " > " between. A label may be followed by "/" and its detail."""
    found = offers(game)
    for label in path.split(" > "):
        offer = next(o for o in found if label in (o.label, f"{o.label}/{o.detail}"))
        found = offer.more
    return offer


def press(game, *inputs):
    """A text is a button; a tuple is what the dice showed."""
    for each in inputs:
        if isinstance(each, tuple):
            for face in each:
                game.answer((face,))
        else:
            take(game, button(game, each))
    return game


def odds_of(game, offer):
    reckoning = game.moment.reckon((offer.option, *offer.plan), offer.forecast.until)
    return next(odds for odds in reckoning if odds is not None)


def shown_odds(game, offer):
    return offer.forecast.words(odds_of(game, offer))


def pinned_odds(game, offer):
    return [note.text for note in offer.forecast.preview(odds_of(game, offer)).notes]


def log(game):
    view, entries = game.setup.view(), game.history.entries
    return [view.tell(e.event) if e.event.rule else e.event.words()[1] for e in entries if e.listed]
