"""Rules of thumb for the `steady` bot. Costs are counted in millimetres still to drive."""

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache
from math import dist
from typing import NamedTuple

from hairpin.api import Amount, Choice, Decision, Id
from hairpin_skid.board import survey
from hairpin_skid.bot.navigation import chart_of
from hairpin_skid.choices import (
    DONE,
    HANDS,
    OFF,
    ON,
    PRICES,
    REVERSE,
    VOTES,
    Favour,
    Reaction,
    Result,
    Shift,
    Topic,
    template_and_hand,
)
from hairpin_skid.content.templates import HAZARDOUS, TRIVIAL
from hairpin_skid.geometry import gates, paths
from hairpin_skid.geometry.moves import Move
from hairpin_skid.geometry.shapes import Body, TablePose
from hairpin_skid.moments import Switch, rule_of
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.attacks import gun_of
from hairpin_skid.rules.consequences import can_score, hazards_and_mines
from hairpin_skid.rules.movement import permitted
from hairpin_skid.rules.parts import WITH_PARTS, read_part
from hairpin_skid.rules.skid_roll import WORST_FIRST, hazards_due
from hairpin_skid.rules.verbs import wipeout_limit
from hairpin_skid.rules.votes import Purchase, favours
from hairpin_skid.scenarios.in_play import scenario_of
from hairpin_skid.terms import Terms
from hairpin_skid.underway import Laid, Underway

CRUISING_GEAR = 3
RACING_GEAR = 4
MOST_DICE = 2
A_HAZARD = 45.0
A_CRASH = 320.0
A_MISSED_GATE = 350.0
A_VEHICLE = 3000.0
A_PRIZE = 400.0
"""A zombie or a pennant."""
A_SENTRY = 120.0
_LOOKED_INTO = 4
"""How many of the best templates are followed one move further."""
_POSES_KEPT = 4000
"""The play-outs of the `search` bot meet the same poses again and again."""
_plans: dict[Hashable, tuple[float, str]] = {}


class _Trial(NamedTuple):
    """A template, with all that it costs, and the `toll` on the way."""

    cost: float
    option: str
    pose: TablePose
    toll: float
    passed: int


def policy(race: Race, question: Decision) -> Id:
    if isinstance(question, Amount):
        return _turn_by(race, question)
    if question.topic in WITH_PARTS and not race.terms.is_plain:
        if wise := next((o for o in question.options if _is_a_wise_part(race, o)), None):
            return wise
        question = replace(question, options=[o for o in question.options if not read_part(o)])
    return _pick(race, question)


def _is_a_wise_part(race: Race, option: Id) -> bool:
    """One that starts switched on is left so."""
    if not (read := read_part(option)) or race.now.vehicle is None:
        return False
    (effect, details), vehicle = read, race.vehicle(race.now.vehicle)
    if details == [OFF]:
        return effect.switch is not Switch.ON and not effect.is_wise(race, vehicle)
    return effect.is_wise(race, vehicle, *([] if details == [ON] else details))


def _pick(race: Race, question: Choice) -> Id:
    if question.topic in (Topic.TEMPLATE, Topic.REVERSE) and race.terms.options.at_the_table:
        return question.default
    if question.topic in (Topic.VEHICLE, Topic.VOTES):
        return _vehicle_or_votes(race, question)
    if question.topic == Topic.REACTION:
        return _reaction(race, question)
    if race.now.vehicle is None:
        return question.default
    vehicle = race.vehicle(race.now.vehicle)
    match question.topic:
        case Topic.TEMPLATE | Topic.REVERSE:
            return _template(race, vehicle, question)
        case Topic.SKID_DICE:
            wants_shifts = vehicle.hazards >= 4 or (
                vehicle.gear < CRUISING_GEAR and race.now.letter != TRIVIAL
            )
            return min(MOST_DICE, int(question.options[-1])) if wants_shifts else 0
        case Topic.SHIFTS if len(race.now.dice) > MOST_DICE:
            return _bold_shift(race, vehicle, question)
        case Topic.PUSH_IT:
            return next((bad for bad in WORST_FIRST if bad in question.options), question.default)
        case Topic.SHIFTS:
            return _shift(race, vehicle, question)
        case Topic.FACING:
            return min(HANDS, key=lambda way: _facing_cost(race, vehicle, HANDS[way]))
        case Topic.ATTACK:
            return max(question.options, key=lambda option: _worth(race, vehicle, str(option)))
    return question.default


def _worth(race: Race, vehicle: Vehicle, attack: str) -> float:
    """In dice. Holding fire is worth less than any attack that does no harm to its own side."""
    if attack == DONE:
        return -1
    gun = race.gun(vehicle, gun_of(attack))
    worth = rule_of(gun).worth(race, vehicle, gun.weapon.most_dice)
    return worth / 2 if "sentry" in attack else worth


def _place_cost(race: Race, vehicle: Vehicle, pose: TablePose, passed: int) -> float:
    """It looks a little ahead of the nose too, so that facing the right way counts."""
    if race.is_off_table(vehicle, pose):
        return A_VEHICLE + 10_000
    cramped = _cramped(race.terms, pose)
    if race.terms.gates:
        chart, nose, gate = chart_of(race.terms), pose.point(70), vehicle.gates + passed
        if gate == len(race.terms.gates):
            return 0
        line = race.terms.gates[gate]
        beyond = gates.leads_through(pose[:2], nose, line)
        overshot = line.sees(nose)[0] > 0 and dist(nose, line[:2]) < 260 and not beyond
        to_go = (chart.to_go(gate, pose[:2]) + chart.to_go(gate + beyond, nose)) / 2
        return to_go + cramped + A_MISSED_GATE * overshot
    sights = pose.point(40 if race.loot else 150)
    goals = scenario_of(race).goals(race, vehicle)
    return min((dist(sights, goal) for goal in goals), default=0) + 2 * cramped


@lru_cache(maxsize=_POSES_KEPT)
def _cramped(terms: Terms, pose: TablePose) -> float:
    chart = chart_of(terms)
    return sum(max(45 - chart.room(pose.point(ahead)), 0) for ahead in (0, 60, 120))


def _move_cost(race: Race, vehicle: Vehicle, move: Move) -> float:
    """What a move costs on the way, apart from where it ends."""
    hazards, mines = hazards_and_mines(race, vehicle, survey.underfoot(race, vehicle, move))
    crashes = len(move.hit) + (len(move.smashed) + len(mines)) / 2 + move.backed_off / 2
    cost = A_CRASH * crashes + A_HAZARD * hazards
    if race.loot and can_score(race, vehicle):
        cost -= A_PRIZE * len(survey.loot_met(race, vehicle, move))
    if race.sentries:
        cost += A_SENTRY * len(survey.sentries_covering(race, vehicle, move))
    return cost


def _template(race: Race, vehicle: Vehicle, question: Choice) -> Id:
    if question.topic == Topic.REVERSE:
        return _best_template(race, vehicle, reverse=True)[1]
    if question.seat != vehicle.seat:
        return max(templates_tried(race, vehicle, reverse=False))[1]
    cost, option = _best_template(race, vehicle, reverse=False)
    if DONE in question.options and cost > _place_cost(race, vehicle, vehicle.pose, 0):
        return DONE
    if REVERSE in question.options and _best_template(race, vehicle, reverse=True)[0] + 60 < cost:
        return REVERSE
    return option


def templates_tried(race: Race, vehicle: Vehicle, *, reverse: bool) -> list[_Trial]:
    tried = []
    for option, letter in permitted(race, vehicle).items():
        laid = Laid(*template_and_hand(option), reverse, vehicle.pose)
        move = survey.drive(race, vehicle, laid, race.now.ignored)
        toll = _move_cost(race, vehicle, move) + _letter_cost(race, vehicle, laid, letter)
        passed = survey.gates_passed(race, vehicle, move) if can_score(race, vehicle) else 0
        cost = toll + _place_cost(race, vehicle, move.pose, passed)
        tried.append(_Trial(cost, option, move.pose, toll, passed))
    return tried


def _best_template(race: Race, vehicle: Vehicle, *, reverse: bool) -> tuple[float, str]:
    if not race.terms.is_plain:  # A part may go by anything.
        return _plan(race, vehicle, reverse=reverse)
    sight = reverse, _in_sight(race, vehicle)
    if (plan := _plans.get(sight)) is None:
        if len(_plans) >= _POSES_KEPT:
            _plans.clear()
        plan = _plans[sight] = _plan(race, vehicle, reverse=reverse)
    return plan


def _in_sight(race: Race, vehicle: Vehicle) -> Hashable:
    """All that a plan depends on. Hull is not among it, so most dice make no difference."""
    return (
        (race.terms, vehicle.number, vehicle.gear, vehicle.hazards, vehicle.gates),
        tuple([(each.pose, each.hitch, each.status, each.loot) for each in race.vehicles]),
        (race.wrecks, race.drops, race.sentries, race.destroyed, race.loot, race.now.ignored),
    )


def _plan(race: Race, vehicle: Vehicle, *, reverse: bool) -> tuple[float, str]:
    tried = templates_tried(race, vehicle, reverse=reverse)
    for trial in tried:
        if trial.passed and vehicle.gates + trial.passed == len(race.terms.gates):
            return -A_VEHICLE, trial.option
    return min(
        ((cost + toll + _next_cost(race, vehicle, pose, passed)) / 2, option)
        for cost, option, pose, toll, passed in sorted(tried)[:_LOOKED_INTO]
    )


def _letter_cost(race: Race, vehicle: Vehicle, laid: Laid, letter: str) -> float:
    hazards = hazards_due(race, vehicle, Underway(laid=laid, letter=letter))
    is_needed = letter == TRIVIAL and (vehicle.hazards > 0 or vehicle.gear < CRUISING_GEAR)
    if hazards and vehicle.hazards + hazards - is_needed >= wipeout_limit(race, vehicle):
        return A_CRASH
    return A_HAZARD * (hazards - is_needed)


def _next_cost(race: Race, vehicle: Vehicle, pose: TablePose, passed: int) -> float:
    """The best that could follow, judged roughly: by the chart, and not by sweeping the body."""
    body, costs = race.build(vehicle).body, []
    for option, letter in permitted(race, vehicle).items():
        end, blocked, more = _rough_move(race.terms, body, pose, option, vehicle.gates + passed)
        toll = A_CRASH * blocked + A_HAZARD * (letter == HAZARDOUS)
        costs.append(toll + _place_cost(race, vehicle, end, passed + more))
    return min(costs)


@lru_cache(maxsize=_POSES_KEPT)
def _rough_move(
    terms: Terms, body: Body, pose: TablePose, option: str, gate: int
) -> tuple[TablePose, bool, int]:
    """Where it ends, whether a wall is in its way, and whether it passes that gate."""
    chart, (name, hand) = chart_of(terms), template_and_hand(option)
    path = paths.lay(body, pose, terms.templates[name], hand or paths.LEFT)
    points = (leg.pose(share)[:2] for leg in path.legs[1:] for share in (0.5, 1))
    blocked = any(chart.room(point) < 15 for point in points)
    return path.end, blocked, gates.passed(body, path, terms.gates[gate:][:1])


def _shift(race: Race, vehicle: Vehicle, question: Choice) -> Id:
    wishes: list[Id] = [*WORST_FIRST]
    if vehicle.gear < CRUISING_GEAR and vehicle.hazards < 4:
        wishes.append(Shift.GEAR_UP)
    return next(wish for wish in (*wishes, Shift.CLEAR, DONE) if wish in question.options)


def _bold_shift(race: Race, vehicle: Vehicle, question: Choice) -> Id:
    """For more dice than `steady` ever rolls: `search` must see that they can buy a gear."""
    now = race.now
    spare = now.standing.count(Result.SHIFT)
    # Whether a shift cancels a result or clears a token, it saves one hazard.
    left = vehicle.hazards + hazards_due(race, vehicle, now) - spare
    wants_gear = (
        race.terms.gates and vehicle.gear < RACING_GEAR and left + 3 < wipeout_limit(race, vehicle)
    )
    first = (Result.SLIDE, Shift.GEAR_UP) if wants_gear else (Result.SLIDE,)
    wishes: list[Id] = [*first, *WORST_FIRST, Shift.CLEAR]
    return next(wish for wish in (*wishes, DONE) if wish in question.options)


def _facing_cost(race: Race, vehicle: Vehicle, way: int) -> float:
    assert race.now.laid
    move = survey.drive(race, vehicle, race.now.laid._replace(slide=way), race.now.ignored)
    return _move_cost(race, vehicle, move) + _place_cost(race, vehicle, move.pose, 0)


def _turn_by(race: Race, question: Amount) -> int:
    """Its own vehicle it turns the best way, and a rival that has wiped out, the worst."""
    assert race.now.reacting is not None
    vehicle = race.vehicle(race.now.reacting)

    def cost(right: int) -> float:
        if vehicle.seat != question.seat:
            return -_place_cost(race, vehicle, vehicle.pose.turned(-right), 0)
        move = survey.spin(race, vehicle, -right, race.now.passing)
        return _place_cost(race, vehicle, move.pose, 0) + A_CRASH * len(move.hit + move.smashed)

    return min(range(question.low, question.high + 1, 15), key=cost)


def _reaction(race: Race, question: Choice) -> Id:
    """A part's reaction is better than the plain ones, and comes last."""
    clash = race.now.clash
    assert clash
    movers, others = clash.smashes
    own = movers if race.now.reacting == clash.vehicle else others
    rivals = (other := race.named(clash.other)) and other.seat != race.vehicle(clash.vehicle).seat
    special = question.options[-1] not in tuple(Reaction)
    return question.options[-1] if rivals and (own.dice >= 2 or special) else question.default


def _vehicle_or_votes(race: Race, question: Choice) -> Id:
    def is_worthwhile(option: str) -> bool:
        favour, vehicle, _what = purchase = Purchase.of(race, option)
        if favour is Favour.INTERVENE:  # With votes to spare for a respawn.
            return vehicle.hazards <= 2 <= vehicle.gear - 1 and race.votes[question.seat] >= 5
        if favour is Favour.RESPAWN:  # A ghost is cheaper, but cannot win: it gets a last vote.
            return purchase.price(race) >= PRICES[favour] or race.votes[question.seat] == 1
        return favour is Favour.CALM and vehicle.hazards >= 4

    wanted = [option for option in favours(race, question.seat) if is_worthwhile(option)]
    if not wanted:
        return question.default
    return VOTES if question.topic == Topic.VEHICLE else wanted[0]
