"""Skid as Hairpin sees it."""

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
from hairpin_skid import effects, rule_ids  # noqa: F401 (importing the effects lists them)
from hairpin_skid.bot import value
from hairpin_skid.bot.beginner import beginner_policy
from hairpin_skid.bot.policy import policy
from hairpin_skid.choices import DICE
from hairpin_skid.editors.table import ArenaEditor, LayoutEditor
from hairpin_skid.editors.team import TeamEditor
from hairpin_skid.editors.templates import TemplatesEditor
from hairpin_skid.kit.sheets import kit
from hairpin_skid.options import MOST_SEATS, RaceOptions
from hairpin_skid.position import Race
from hairpin_skid.rules import arrivals, calls, referee
from hairpin_skid.rules.turn import turn
from hairpin_skid.scenarios.in_play import scenario_of
from hairpin_skid.terms import Terms
from hairpin_skid.view.book import BOOK
from hairpin_skid.view.race_view import RaceView
from hairpin_skid.view.table_view import TableView
from hairpin_skid.words import WORDS


class Skid(Ruleset[Race, RaceOptions]):
    api_version = API_VERSION
    revision = 2
    id = "skid"
    title = "Skid"
    tagline = N_(
        "Armed toy cars on an open table. Lay a template, roll the skid dice, and hold on."
    )
    goal = N_(
        "Race through the gates in order or, in an arena, outlast your rivals, run down zombies "
        "or seize a second pennant. You move by laying a template. A higher gear gives more "
        "moves a round but wider turns, and six hazards wipe you out."
    )
    primer = (
        N_(
            "A round has six gear phases, and a vehicle moves in each one up to its gear. Skid "
            "dice are optional: a shift changes gear, clears a hazard or cancels another die. A "
            "trivial template gives a free shift, and a hazardous one costs a hazard."
        ),
        N_(
            "A slide sends you sideways from the template's notch, and a spin lets you turn on "
            "the spot. In a collision, smash to roll dice at the other, or evade. In a race, "
            "weapons are live after gate 1."
        ),
    )
    credit = N_("After Gaslands, by Mike Hutchinson, published by Osprey Games.")
    players = range(2, MOST_SEATS + 1)
    minutes = (30, 90)
    rules = rule_ids.TITLES
    book = BOOK
    play_outs = 150
    confidence = 3
    editors = (TeamEditor, LayoutEditor, ArenaEditor, TemplatesEditor)
    words = WORDS
    options = RaceOptions

    def start(self, options: RaceOptions, seats: int) -> Race:
        race = Race.before_deployment(Terms.of(options, seats, self.revision))
        scenario_of(race).set_out(race)
        return race

    def turn(self, position: Race) -> Script[None]:
        return turn(position)

    def is_over(self, position: Race) -> bool:
        return position.over

    def outcome(self, position: Race) -> Outcome:
        seats, score = range(position.seats), scenario_of(position).score
        scores = [
            (seat == position.winner, seat not in position.retired, score(position, seat))
            for seat in seats
        ]
        return Outcome.ranked(scores, position.winner)

    def view(self, options: RaceOptions, players: Sequence[Player]) -> RaceView:
        terms = Terms.of(options, len(players), self.revision)
        return (TableView if options.at_the_table else RaceView)(terms, players)

    def policy(self, position: Race, question: Decision) -> Id:
        return policy(position, question)

    def beginner_policy(self, position: Race, question: Decision, rng: Random) -> Id:
        return beginner_policy(position, question, rng)

    def value(self, position: Race, seat: int) -> float:
        return value.value(position, seat)

    def horizon_in(self, position: Race) -> int:
        return value.horizon(position)

    def dice(self, options: RaceOptions) -> Sequence[Die[Id]]:
        return DICE

    def kit(self, options: RaceOptions, players: Sequence[Player]) -> Kit:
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
