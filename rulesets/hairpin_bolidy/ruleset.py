"""Bolidy as Hairpin sees it."""

from collections.abc import Sequence
from random import Random

from hairpin.api import (
    API_VERSION,
    N_,
    Control,
    Count,
    Decision,
    Die,
    Id,
    Kit,
    Outcome,
    Player,
    Question,
    Ruleset,
    Script,
)
from hairpin_bolidy import rule_ids
from hairpin_bolidy.board.board import Board
from hairpin_bolidy.board.screen import ScreenBoard
from hairpin_bolidy.board.table import TableBoard
from hairpin_bolidy.bot.beginner import beginner_policy
from hairpin_bolidy.bot.policy import policy
from hairpin_bolidy.bot.value import value
from hairpin_bolidy.choices import COLOUR_DIE, NUMBER_DIE
from hairpin_bolidy.editors.deck import DeckEditor
from hairpin_bolidy.editors.track import TrackEditor
from hairpin_bolidy.kit.sheets import kit
from hairpin_bolidy.options import RaceOptions
from hairpin_bolidy.position import Race
from hairpin_bolidy.rules import arrivals, calls, referee
from hairpin_bolidy.rules.following import keeping_news
from hairpin_bolidy.rules.turn import turn
from hairpin_bolidy.view.book import BOOK
from hairpin_bolidy.view.race_view import RaceView
from hairpin_bolidy.view.table_view import FollowingView, TableView
from hairpin_bolidy.words import WORDS

_SCREEN, _TABLE = ScreenBoard(), TableBoard()


def _board(race: Race) -> Board:
    return _SCREEN if race.terms.knows_squares else _TABLE


class Bolidy(Ruleset[Race, RaceOptions]):
    api_version = API_VERSION
    revision = 2
    id = "bolidy"
    title = "Bolidy"
    tagline = N_("Formula 1 with two dice. Play it safe, or go flat out and risk the corners.")
    goal = N_(
        "Be first over the line with every lap driven and every pit stop made. Both dice can "
        "double your move, but spin you off on a red corner. Land on a rival's nose, and you take "
        "a penalty."
    )
    primer = (
        N_(
            "A ram or a spin takes your move back. A spin also costs three turns, and a fifth "
            "penalty sends you to START with nothing. On a purple square, you draw an event card."
        ),
        N_(
            "When a move would pass the pit entry, you may turn in for a fuel or a tyre card. You "
            "leave the box on a green roll. A stop that you do not need sends you back to START."
        ),
    )
    credit = N_("After Wyścig Bolidów, published by Alexander.")
    players = range(2, 5)
    minutes = (15, 30)
    rules = rule_ids.TITLES
    book = BOOK
    play_outs = 200
    horizon = 1
    editors = (TrackEditor, DeckEditor)
    words = WORDS
    options = RaceOptions

    def start(self, options: RaceOptions, seats: int) -> Race:
        return Race.on_the_grid(options, seats, self.revision)

    def turn(self, position: Race) -> Script[None]:
        script, terms = turn(position, _board(position)), position.terms
        if terms.at_the_table and terms.knows_squares:
            return keeping_news(position, script)
        return script

    def is_over(self, position: Race) -> bool:
        return position.is_over

    def outcome(self, position: Race) -> Outcome:
        finishers = position.finishers
        scores = [
            (1, -finishers.index(car.seat))
            if car.seat in finishers
            else (-1 if car.retired else 0, -position.standing(car))
            for car in position.cars
        ]
        return Outcome.ranked(scores, finishers[0] if finishers else None)

    def view(self, options: RaceOptions, players: Sequence[Player]) -> RaceView:
        if not options.at_the_table:
            return RaceView(options, players)
        return (FollowingView if options.follow_cars else TableView)(options, players)

    def policy(self, position: Race, question: Decision) -> Id:
        return policy(position, question)

    def beginner_policy(self, position: Race, question: Decision, rng: Random) -> Id:
        return beginner_policy(position, question, rng)

    def value(self, position: Race, seat: int) -> float:
        return value(position, seat)

    def dice(self, options: RaceOptions) -> Sequence[Die[Id]]:
        return NUMBER_DIE, COLOUR_DIE

    def kit(self, options: RaceOptions, players: Sequence[Player]) -> Kit:
        return kit(options, players)

    def controls(self, position: Race, players: Sequence[Player]) -> Sequence[Control]:
        return list(referee.controls(position, _board(position), players))

    def settle(self, position: Race) -> None:
        referee.settle(position)

    def mid_turn_counts(
        self, position: Race, players: Sequence[Player], question: Question
    ) -> Sequence[Count]:
        return list(referee.mid_turn_counts(position, players, question))

    def take_over(self, position: Race) -> None:
        calls.take_over(position)

    def join(self, position: Race, options: RaceOptions) -> None:
        arrivals.join(position, options)

    def retire(self, position: Race, seat: int) -> None:
        arrivals.retire(position, seat)
