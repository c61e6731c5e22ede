"""Puts Skid's words and pictures together."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import fields
from functools import partial
from itertools import zip_longest
from operator import attrgetter
from types import MappingProxyType
from typing import Generic, TypeVar

from hairpin.api import (
    Cue,
    Dashboard,
    Decision,
    Die,
    Event,
    Face,
    Figure,
    Foresee,
    Id,
    InLine,
    Piece,
    Player,
    Point,
    Prompt,
    Rect,
    Roll,
    RollForTotal,
    Scene,
    View,
    seats_from,
)
from hairpin_skid import events, names
from hairpin_skid.choices import ATTACK_DIE, PLAIN_DIE, SKID_DIE, Topic
from hairpin_skid.happenings import EVADES_ON, HITS_ON, Dodge
from hairpin_skid.options import Scenario
from hairpin_skid.position import Race, Status, Vehicle
from hairpin_skid.rule_ids import Rule
from hairpin_skid.terms import Terms
from hairpin_skid.view import art, ground, table, vehicles
from hairpin_skid.view.cues import cues
from hairpin_skid.view.dashboards import dashboard
from hairpin_skid.view.landmarks import landmarks
from hairpin_skid.view.prompts import combat, driving, parts, steering, turn
from hairpin_skid.view.prompts.asking import RaceAsking
from hairpin_skid.view.story import tell
from hairpin_skid.view.templates import as_shown, template_piece
from hairpin_skid.words import _

_T = TypeVar("_T")
_STATE = attrgetter(*(each.name for each in fields(Vehicle)))


class _Latest(Generic[_T]):
    """The last picture of each thing, which is kept for as long as what it shows is the same."""

    def __init__(self) -> None:
        self._kept: dict[int, tuple[object, _T]] = {}

    def get(self, thing: int, shown: object, make: Callable[[], _T]) -> _T:
        if thing not in self._kept or self._kept[thing][0] != shown:
            self._kept[thing] = shown, make()
        return self._kept[thing][1]


class RaceView(View[Race]):
    PROMPTS = MappingProxyType(
        {
            Topic.DEPLOY: turn.ask_deploy,
            Topic.VEHICLE: turn.ask_vehicle,
            Topic.VOTES: turn.ask_votes,
            Topic.TEMPLATE: steering.ask_template,
            Topic.REVERSE: steering.ask_template,
            Topic.SKID_DICE: driving.ask_skid_dice,
            Topic.SHIFTS: driving.ask_shifts,
            Topic.PUSH_IT: driving.ask_push_it,
            Topic.FACING: driving.ask_facing,
            Topic.SPIN: driving.ask_turn,
            Topic.PIVOT: driving.ask_turn,
            Topic.SWIVEL: driving.ask_turn,
            Topic.PART: parts.ask_part,
            Topic.PLACE: parts.ask_place,
            Topic.ORDER: combat.ask_order,
            Topic.REACTION: combat.ask_reaction,
            Topic.ATTACK: combat.ask_attack,
        }
    )
    STEP_KEYS = (
        (Topic.TEMPLATE, Topic.REVERSE),
        (Topic.SKID_DICE, SKID_DIE.id, Topic.SHIFTS, Topic.PUSH_IT, Rule.HAZARDS),
        (
            Topic.MOVE,
            Topic.EDGE,
            Topic.FACING,
            Topic.SPIN,
            Topic.ORDER,
            Topic.REACTION,
            Rule.PLAIN_MOVE,
            Rule.SLIDE,
            Rule.SLIDE_PATH,
            Rule.SMASH,
        ),
        (Topic.ATTACK, Topic.RANGE, Topic.SPLASH, Rule.TO_HIT, Rule.COVER),
        (Topic.PIVOT, Rule.WIPEOUT, Rule.FLIP),
    )

    def __init__(self, terms: Terms, players: Sequence[Player]) -> None:
        super().__init__(players)
        self._terms = terms
        self._ground: tuple[Piece, ...] = ()
        self._pieces, self._dashboards = _Latest[Piece](), _Latest[Dashboard]()
        self._counters, self._rooms = _Latest[Piece](), _Latest[Point]()

    def heading(self, position: Race) -> str:
        if position.over:
            return _(self._terms.table.name)
        if not position.round:
            return names.listed(_(self._terms.table.name), self._goal(position))
        limit = self._terms.options.round_limit
        when = _("round {round} of {limit} · gear phase {phase} · {name} has the pole").format(
            round=position.round,
            limit=limit,
            phase=max(position.phase, 1),
            name=self.players[position.pole or 0].name,
        )
        return names.listed(self._goal(position), when)

    def _goal(self, race: Race) -> str:
        """For a scenario whose board does not tell it."""
        scenario, count = self._terms.options.scenario, len(race.loot)
        if scenario is Scenario.ROADKILL:
            return _("most zombies wins · left: {count}").format(count=count)
        return _("two pennants on one vehicle win") if scenario is Scenario.PENNANTS else ""

    def scene(self, position: Race) -> Scene:
        self._ground = self._ground or ground.ground(position)
        now = position.now
        pieces = [
            *self._ground,
            *ground.loose_terrain(position),
            *vehicles.litter(position),
            *vehicles.marks(position, self.players),
            *(self._piece(position, each) for each in position.vehicles if each.on_table),
            *vehicles.trailers(position, self.players),
            *vehicles.sentries_and_loot(position, self.players),
            *self._statuses(position),
        ]
        if now.laid and now.vehicle is not None:
            # A new id makes a template fade in, not glide.
            laid = as_shown(now.laid, now.standing)
            vehicle = position.vehicle(now.vehicle)
            name = f"template-{bool(laid.slide)}-{laid.start}"
            pieces.append(template_piece(position, vehicle, laid, name))
        return Scene(table.bounds(position), art.FLOOR, tuple(pieces), table.focus(position))

    def dashboards(self, position: Race) -> Sequence[Dashboard]:
        return [self._dashboard(position, seat) for seat in range(position.seats)]

    def _piece(self, race: Race, vehicle: Vehicle) -> Piece:
        make = partial(vehicles.vehicle_piece, race, vehicle, self.players)
        return self._pieces.get(vehicle.number, _STATE(vehicle), make)

    def _statuses(self, race: Race) -> Iterator[Piece]:
        standing = [each for each in race.vehicles if each.on_table]
        poses = [each.pose for each in standing]
        for each in standing:
            at = self._rooms.get(
                each.number, poses, partial(vehicles.room_for_counters, race, each)
            )
            make = partial(vehicles.status_piece, race, each, self.players, at)
            yield self._counters.get(each.number, (_STATE(each), at), make)

    def _dashboard(self, race: Race, seat: int) -> Dashboard:
        team = [
            (_STATE(each), race.is_due(each), each.number in (race.now.vehicle, race.acting))
            for each in race.vehicles
            if each.seat == seat
        ]
        shown = team, race.votes[seat], race.pole == seat, race.over, seat in race.retired
        return self._dashboards.get(seat, shown, partial(dashboard, race, seat, self.players))

    def prompt(self, position: Race, question: Decision, foresee: Foresee[Race]) -> Prompt:
        usual = partial(super().prompt, position, foresee=foresee)
        return parts.with_parts(self.asking(position, question, foresee), usual) or usual(question)

    def asking(self, position: Race, question: Decision, foresee: Foresee[Race]) -> RaceAsking:
        return RaceAsking(position, question, foresee, self.players)

    def tell(self, event: Event) -> str:
        return tell(event, self.players, self._terms)

    def cues(self, position: Race, event: Event) -> Sequence[Cue]:
        return cues(position, event)

    def landmarks(self, position: Race) -> Sequence[Piece]:
        return tuple(landmarks(position, self.players))

    def face(self, die: Die[Id], value: Id, seat: int) -> Face:
        return art.face(die.id, value)

    def die_name(self, die: Die[Id]) -> str:
        return _(names.DICE[die.id])

    def purpose(self, position: Race, roll: Roll) -> str:
        now = position.now
        if now.asking:
            return names.part_name(position.terms, now.asking.part)
        if roll.die != PLAIN_DIE:
            if now.pushing:
                return _("Push it")
            return _("Smash attack") if now.clash and roll.die == ATTACK_DIE else ""
        if position.pole is None:
            return _("Roll for the pole")
        if any(vehicle.status is Status.WRECKED for vehicle in position.vehicles):
            return _("Explosion check")
        return _("Flip check") if now.flipping else _("Hazards to shed")

    def total_question(self, position: Race, roll: RollForTotal) -> str:
        about, dice = roll.about, names.dice(roll.count)
        if isinstance(about, Dodge):
            shot, needs = about.shot, max(about.evades_on, 2)
            sentence = _("{vehicle} evades with {dice}. How many sixes?")
            if needs != EVADES_ON:
                sentence = _("{vehicle} evades with {dice}. How many show {needs} or more?")
        elif about.shot is None:
            return _("{dice} at a sentry gun. Hits? A 4 or a 5 is one, a 6 two.").format(dice=dice)
        else:
            shot, needs = about.shot, max(about.shot.hits_on, 2)
            dice = names.smash_sum(position.terms, about.smash()) if about.smash else dice
            sentence = {
                (HITS_ON, 2): _("{dice} at {vehicle}. Hits? A 4 or a 5 is one, a 6 two."),
                (HITS_ON + 1, 2): _("{dice} at {vehicle}. Hits? A 5 is one, a 6 two."),
            }.get(
                (needs, shot.six), _("{dice} at {vehicle}. Hits? {needs} to 5 is one, a 6 {six}.")
            )
        name = names.vehicle_name(position.terms, shot.target.number, self.players)
        return sentence.format(vehicle=name, dice=dice, needs=needs, six=shot.six)

    def order(self, position: Race) -> Sequence[InLine]:
        """The players take turns, each with one of the vehicles that are due in this phase."""
        seats = seats_from(position.active, position.seats)
        acting = position.acting if position.now.vehicle is None else position.now.vehicle
        bonuses = list(position.bonuses)
        if acting is not None and (position.now.is_a_bonus or position.so_far.is_a_bonus):
            bonuses, acting = [acting, *bonuses], None
        teams = [
            [v for v in position.team(seat) if position.is_due(v) or v.number == acting]
            for seat in seats
        ]
        for team in teams:
            team.sort(key=lambda vehicle: vehicle.number != acting)
        due = (vehicle for rank in zip_longest(*teams) for vehicle in rank if vehicle)
        line = [InLine(vehicle.seat, _(position.build(vehicle).name)) for vehicle in due]
        bonus = _("Bonus: {vehicle}")
        first = int(acting is not None)
        line[first:first] = (
            InLine(each.seat, bonus.format(vehicle=_(position.build(each).name)))
            for each in map(position.vehicle, bonuses)
            if each.in_play
        )
        return line

    def steps(self) -> Sequence[str]:
        return [_("Template"), _("Dice"), _("Move"), _("Attack"), _("Wipeout")]

    def tallies(self) -> Mapping[str, type[Event]]:
        return {
            _("Slides"): events.Slides,
            _("Crashes"): events.Reacted,
            _("Attacks"): events.Attacked,
            _("Wipeouts"): events.WipedOut,
            _("Wrecks"): events.Wrecked,
        }

    def awards(self) -> Mapping[str, type[Event]]:
        return {
            _("Trigger-happy"): events.Attacked,
            _("Sideways artist"): events.Slides,
            _("Crash-test dummy"): events.Reacted,
            _("Chancer"): events.PushedIt,
        }

    def mascot(self, position: Race, seat: int) -> Sequence[Figure]:
        best = max(position.fleet(seat), key=lambda vehicle: (vehicle.gates, vehicle.hull))
        return (position.build(best).miniature(Rect.centred(60, 30), self.players[seat].colour),)
