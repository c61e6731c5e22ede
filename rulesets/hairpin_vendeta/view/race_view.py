"""Puts Vendeta's words and pictures together."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from hairpin.api import (
    Cue,
    Dashboard,
    Decision,
    Die,
    Draw,
    Event,
    Face,
    Foresee,
    Id,
    InLine,
    Player,
    Prompt,
    Scene,
    View,
)
from hairpin_vendeta import events
from hairpin_vendeta.choices import Topic
from hairpin_vendeta.options import RaceOptions
from hairpin_vendeta.position import Race
from hairpin_vendeta.rule_ids import Rule
from hairpin_vendeta.view import art, layout, vehicles
from hairpin_vendeta.view.cues import cues
from hairpin_vendeta.view.dashboards import dashboard
from hairpin_vendeta.view.faces import DICE, face
from hairpin_vendeta.view.ground import Ground
from hairpin_vendeta.view.prompts import assigning, commands, driving, shots, slams
from hairpin_vendeta.view.prompts.asking import RaceAsking
from hairpin_vendeta.view.prompts.draws import draw_prompt
from hairpin_vendeta.view.story import tell
from hairpin_vendeta.words import _


class RaceView(View[Race]):
    PROMPTS: ClassVar = {
        Topic.DIE: assigning.ask_die,
        Topic.CAR: assigning.ask_car,
        Topic.COMMAND: commands.ask_command,
        Topic.COMMAND_DIE: commands.ask_command_die,
        Topic.AIRSTRIKE: commands.ask_airstrike,
        Topic.REPAIR: commands.ask_repair,
        Topic.STEP: driving.ask_step,
        Topic.ROAD_BONUS: driving.ask_road_bonus,
        Topic.REROLL: slams.ask_reroll,
        Topic.TARGET: shots.ask_target,
    }
    STEP_KEYS = (
        (Topic.DIE, Topic.CAR, Rule.ASSIGN, Rule.COAST),
        (Topic.COMMAND, Topic.COMMAND_DIE, Rule.AIRSTRIKE, Rule.NITRO, Rule.REPAIR),
        (
            Topic.STEP,
            Topic.MET,
            Topic.ROAD_BONUS,
            Topic.REROLL,
            Rule.MOVE,
            Rule.TERRAIN,
            Rule.SLAM,
            Rule.HAZARD,
        ),
        (Topic.TARGET, Rule.SHOOT),
    )

    def __init__(self, options: RaceOptions, players: Sequence[Player]) -> None:
        super().__init__(players)
        self._sides = options.tiles.sides
        self._ground = Ground()

    def heading(self, position: Race) -> str:
        road = position.road
        last = road.laid if road.final else position.terms.last_tile
        parts = [
            _("round {round}").format(round=max(position.round, 1)),
            _("tile {laid} of {last}").format(laid=road.laid, last=last),
        ]
        if position.road_die:
            parts.append(_("road bonus {number}").format(number=position.road_die))
        return " · ".join(parts)

    def scene(self, position: Race) -> Scene:
        pieces = (
            *self._ground.pieces(position),
            *vehicles.marks(position),
            *vehicles.tokens(position),
            *vehicles.vehicles(position, self.players),
            *vehicles.choppers(position, self.players),
        )
        return Scene(layout.bounds(position), art.DESERT, pieces, layout.focus(position))

    def dashboards(self, position: Race) -> Sequence[Dashboard]:
        return [dashboard(position, team, self.players[team.seat]) for team in position.teams]

    def asking(self, position: Race, question: Decision, foresee: Foresee[Race]) -> RaceAsking:
        return RaceAsking(position, question, foresee, self.players)

    def tell(self, event: Event) -> str:
        return tell(event, self.players, self._sides)

    def cues(self, position: Race, event: Event) -> Sequence[Cue]:
        return cues(position, event)

    def face(self, die: Die[Id], value: Id, seat: int) -> Face:
        return face(die.id, value, self.players[seat].colour)

    def die_name(self, die: Die[Id]) -> str:
        return _(DICE[die.id])

    def draw_prompt(self, question: Draw) -> Prompt:
        return draw_prompt(question, self.players[question.seat], self._sides)

    def order(self, position: Race) -> Sequence[InLine]:
        if position.active is None:
            return _order_of_the_coming_round(position)
        return [
            InLine(team.seat)
            for team in position.teams_from(position.active)
            if position.has_turn(team) or team.seat == position.active
        ]

    def steps(self) -> Sequence[str]:
        return [_("Assign"), _("Command"), _("Move"), _("Shoot")]

    def tallies(self) -> Mapping[str, type[Event]]:
        return {
            _("Slams"): events.Slam,
            _("Shots"): events.Fired,
            _("Hazards"): events.FoundHazard,
            _("Damage"): events.Damaged,
            _("Cars lost"): events.Eliminated,
        }


def _order_of_the_coming_round(race: Race) -> list[InLine]:
    """It is known before the dice are rolled, except in round 1, when they decide it."""
    has_begun = not race.road_die  # Until it does, the last round's road die is still there.
    if race.over or (has_begun and race.round <= 1):
        return []
    return [
        InLine(team.seat)
        for team in race.teams_from(race.first if has_begun else race.next_first_player())
        if race.has_turn(team) or any(car.operable for car in race.cars(team.seat))
    ]
