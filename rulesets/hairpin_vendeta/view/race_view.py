"""Puts Vendeta's words and pictures together."""

from collections.abc import Mapping, Sequence

from hairpin.api import (
    Choice,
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
    Piece,
    Player,
    Prompt,
    Scene,
    View,
)
from hairpin_vendeta import events
from hairpin_vendeta.choices import Topic
from hairpin_vendeta.options import RaceOptions
from hairpin_vendeta.position import Race
from hairpin_vendeta.road import Road
from hairpin_vendeta.rulebook import Rule
from hairpin_vendeta.rules import from_seat
from hairpin_vendeta.view import art, layout, vehicles
from hairpin_vendeta.view.asking import Asking
from hairpin_vendeta.view.cues import cues
from hairpin_vendeta.view.dashboards import dashboard
from hairpin_vendeta.view.draws import draw_prompt
from hairpin_vendeta.view.faces import DICE, face
from hairpin_vendeta.view.ground import ground
from hairpin_vendeta.view.prompts import prompt
from hairpin_vendeta.view.story import tell
from hairpin_vendeta.words import _


class RaceView(View[Race]):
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
        self._road: Road | None = None
        self._ground: tuple[Piece, ...] = ()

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
        if position.road != self._road:
            self._road, self._ground = position.road.copy(), ground(position)
        pieces = (
            *self._ground,
            *vehicles.marks(position),
            *vehicles.tokens(position),
            *vehicles.vehicles(position, self.players),
            *vehicles.choppers(position, self.players),
        )
        return Scene(layout.bounds(position), art.DESERT, pieces, layout.focus(position))

    def dashboards(self, position: Race) -> Sequence[Dashboard]:
        return [dashboard(position, team, self.players[team.seat]) for team in position.teams]

    def prompt(self, position: Race, question: Decision, foresee: Foresee[Race]) -> Prompt:
        assert isinstance(question, Choice)
        return prompt(Asking(position, question, self.players))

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
        teams = from_seat(position, position.first if position.active is None else position.active)
        return [
            InLine(team.seat)
            for team in teams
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
