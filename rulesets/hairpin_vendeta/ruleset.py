"""Vendeta as Hairpin sees it."""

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
from hairpin_vendeta.board import survey
from hairpin_vendeta.bot.beginner import beginner_policy
from hairpin_vendeta.bot.policy import policy
from hairpin_vendeta.bot.value import value
from hairpin_vendeta.components.team import Team
from hairpin_vendeta.editors.parts import PartsEditor
from hairpin_vendeta.editors.tiles import TileEditor
from hairpin_vendeta.options import RaceOptions
from hairpin_vendeta.position import Race, Terms
from hairpin_vendeta.rule_ids import TITLES
from hairpin_vendeta.rules import arrivals, calls, referee
from hairpin_vendeta.rules.turn import turn
from hairpin_vendeta.view.book import BOOK
from hairpin_vendeta.view.race_view import RaceView
from hairpin_vendeta.view.table_view import TableView
from hairpin_vendeta.words import WORDS


class Vendeta(Ruleset[Race, RaceOptions]):
    api_version = API_VERSION
    id = "vendeta"
    title = "Vendeta"
    tagline = N_(
        "Three cars each, on a desert road that falls away behind you. Slam, shoot, and run."
    )
    goal = N_(
        "Get one car over the finish, or be the last player left. Each turn, put a die on a car "
        "and drive it, then shoot at what is ahead. When a car leaves the front tile, the rear one "
        "is taken away with everyone on it."
    )
    primer = (
        N_(
            "You have four dice a round: one for each car, and one to pay for a command. A car "
            "must use every move, each into one of the three spaces ahead. Mud costs two; rock "
            "and the edges are deadly. Keep to the road, and you may add the road die."
        ),
        N_(
            "Drive into a vehicle, and dice decide which of the two is shoved, and where. Two "
            "damage tokens stop a car until it is repaired. Never end a turn under a chopper."
        ),
    )
    credit = N_("After Thunder Road: Vendetta, published by Restoration Games.")
    players = range(2, 5)
    minutes = (25, 60)
    rules = TITLES
    book = BOOK
    play_outs = 150
    confidence = 3
    horizon = 1
    editors = (TileEditor, PartsEditor)
    words = WORDS
    options = RaceOptions

    def start(self, options: RaceOptions, seats: int) -> Race:
        return Race.at_the_start(options, seats)

    def turn(self, position: Race) -> Script[None]:
        return turn(position)

    def is_over(self, position: Race) -> bool:
        return position.over

    def outcome(self, position: Race) -> Outcome:
        return Outcome.ranked(
            [_standing(position, team) for team in position.teams], position.winner
        )

    def view(self, options: RaceOptions, players: Sequence[Player]) -> RaceView:
        return (TableView if options.at_the_table else RaceView)(options, players)

    def policy(self, position: Race, question: Decision) -> Id:
        return policy(position, question)

    def beginner_policy(self, position: Race, question: Decision, rng: Random) -> Id:
        return beginner_policy(position, question, rng)

    def value(self, position: Race, seat: int) -> float:
        return value(position, seat)

    def dice(self, options: RaceOptions) -> Sequence[Die[Id]]:
        return Terms.of(options, self.players[0]).dice

    def kit(self, options: RaceOptions, players: Sequence[Player]) -> Kit:
        from hairpin_vendeta.kit.sheets import kit  # Only printing pays for loading it.

        return kit(options, players)

    def controls(self, position: Race, players: Sequence[Player]) -> Sequence[Control]:
        return list(referee.controls(position, players))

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


def _standing(race: Race, team: Team) -> tuple[int, int]:
    """The winner; those still in, by their leading car; and the others, by how long they lasted."""
    if team.out:
        return 0, team.out
    cars = [car for car in race.cars(team.seat) if not car.eliminated]
    lead = max((survey.half_spaces_forward(car.space) for car in cars), default=-2)
    return 2 if team.seat == race.winner else 1, lead
