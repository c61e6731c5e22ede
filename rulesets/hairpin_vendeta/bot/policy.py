"""Rules of thumb for the `steady` bot. Worth is counted in spaces gained."""

from collections.abc import Hashable

from hairpin.api import Choice, Decision, Id, Report
from hairpin_vendeta.board import survey
from hairpin_vendeta.board.routes import End, Route, routes, setting_off, standing
from hairpin_vendeta.choices import DRIVE, NO, SIZE_OF, YES, Topic
from hairpin_vendeta.components.hexes import ROW, Space, front_arc, towards
from hairpin_vendeta.components.pieces import HITS, PAID_WITH, Command
from hairpin_vendeta.components.team import Vehicle
from hairpin_vendeta.position import Race

A_CAR = 30.0
A_WIN = 1000.0
AN_UNKNOWN = 2.2
A_FRIEND = 2.0
"""Slamming a car of its own: whichever is shoved, the team runs the risk."""

_ROUNDING = 1e-6
_PLANS_KEPT = 4000
_plans: dict[Hashable, tuple[float, Route]] = {}
"""The play-outs of the `search` bot meet the same stretch of road again and again."""


def policy(race: Race, question: Decision) -> Id:
    assert isinstance(question, Choice)
    if isinstance(question, Report):
        return question.default
    if race.terms.at_the_table:
        return _without_the_road(race, question)
    return _on_the_road(race, question)


def _without_the_road(race: Race, question: Choice) -> Id:
    """Beside a real table, there are only the dice and the dashboards to go by."""
    match question.topic:
        case Topic.DIE:
            return max(_dice_to_move_with(race, question))
        case Topic.CAR:
            cars = race.cars(question.seat)
            return min(question.options, key=lambda o: _forward(cars[SIZE_OF[str(o)]].space))
        case Topic.COMMAND:
            return _command(race, question, may_strike=False)
        case Topic.REROLL:
            assert race.now.slam
            return YES if race.vehicle(race.now.slam[0]).seat == question.seat else NO
    return _book_keeping(race, question)


def _on_the_road(race: Race, question: Choice) -> Id:
    match question.topic:
        case Topic.DIE:
            return _die(race, question)
        case Topic.CAR:
            return _car(race, question)
        case Topic.COMMAND:
            return _command(race, question, may_strike=race.round > 1)
        case Topic.COMMAND_DIE | Topic.REPAIR:
            return _book_keeping(race, question)
        case Topic.AIRSTRIKE:
            strikes = _strikes(race, question.seat)
            return max(question.options, key=lambda space: strikes.get(int(space), 0))
        case Topic.REROLL:
            return _reroll(race, question.seat)
        case Topic.TARGET:
            return max(
                question.options, key=lambda option: _option_worth(race, question.seat, option)
            )
    return _next_step(race)


def _book_keeping(race: Race, question: Choice) -> Id:
    """Which die pays for a command, or which car is repaired."""
    if question.topic == Topic.COMMAND_DIE:
        if race.teams[question.seat].command is Command.NITRO:
            return _nitro(race, question.seat) or question.options[-1]
        return question.options[0]
    cars = [race.cars(question.seat)[SIZE_OF[str(o)]] for o in question.options if o != NO]
    return DRIVE[max(cars, key=lambda car: (len(car.damage), _forward(car.space))).size]


def _forward(space: Space | None) -> float:
    return survey.half_spaces_forward(space) / 2


def _dice_to_move_with(race: Race, question: Choice) -> list[int]:
    """A lone 6 is kept for a car that needs repair."""
    team, dice = race.teams[question.seat], [int(die) for die in question.options]
    keep = team.dice.count(6) == 1 and not team.command and _needs_repair(race, team.seat)
    return [die for die in dice if die != 6] if keep and len(dice) > 1 else dice


def _die(race: Race, question: Choice) -> int:
    """The die that best suits the car whose need is greatest."""
    ready = [car for car in race.cars(question.seat) if car.operable and not car.die]
    car = max(ready, key=lambda car: _need(race, car))
    dice = _dice_to_move_with(race, question)
    return max(dice, key=lambda die: _best(race, car, setting_off(race, car, die))[0])


def _need(race: Race, car: Vehicle) -> float:
    """The leader runs for a finish in sight. Otherwise the last car runs from the rolling road."""
    return _forward(car.space) if race.road.final else -_forward(car.space)


def _needs_repair(race: Race, seat: int) -> bool:
    return any(car.damage and not car.operable for car in race.cars(seat))


def _car(race: Race, question: Choice) -> Id:
    def worth(option: Id) -> tuple[float, float]:
        car = race.cars(question.seat)[SIZE_OF[str(option)]]
        moves = race.now.die if option == DRIVE[car.size] else 1
        return _need(race, car), _best(race, car, setting_off(race, car, moves))[0]

    return max(question.options, key=worth)


def _command(race: Race, question: Choice, *, may_strike: bool) -> Id:
    """A command takes the die that the cars can best spare: so it waits for the last of them."""
    if Command.REPAIR in question.options and _needs_repair(race, question.seat):
        return Command.REPAIR
    if (
        any(car.operable and not car.die for car in race.cars(question.seat))
        and not race.road.final
    ):
        return NO
    if Command.REPAIR in question.options:
        return Command.REPAIR
    if Command.NITRO in question.options and _nitro(race, question.seat):
        return Command.NITRO
    if not may_strike:
        return NO
    strikes = _strikes(race, question.seat)
    worth_it = any(strikes.get(space, 0) > 0 for space in survey.landing_places(race))
    return Command.AIRSTRIKE if worth_it else NO


def _nitro(race: Race, seat: int) -> int | None:
    """The highest die that can pay for it, and sends the car into neither rock nor a friend."""
    assert race.now.car is not None
    car = race.vehicles[race.now.car]

    def is_safe(die: int) -> bool:
        _gained, route = _best(race, car, setting_off(race, car, race.now.die + die))
        return route.end is not End.DEADLY and not _slams_a_friend(race, car, route)

    dice = (die for die in reversed(race.teams[seat].dice) if die in PAID_WITH[Command.NITRO])
    return next((die for die in dice if race.terms.at_the_table or is_safe(die)), None)


def _slams_a_friend(race: Race, car: Vehicle, route: Route) -> bool:
    other = survey.occupant(race, route.space, car) if route.end is End.SLAM else None
    return other is not None and other.seat == car.seat


def _strikes(race: Race, seat: int) -> dict[Space, float]:
    """What a chopper would be worth on each space that has a vehicle in its front arc."""
    strikes: dict[Space, float] = {}
    for target in race.vehicles:
        if target.space is not None:
            worth = _target_worth(race, seat, target)
            for ahead in front_arc(target.space):
                behind = target.space - ROW if ahead == target.space + ROW else ahead - ROW
                strikes[behind] = max(worth, strikes.get(behind, worth))
    return strikes


def airstrike_worth(race: Race, seat: int, space: Space) -> float:
    in_arc = survey.targets(race, space)
    return max((_target_worth(race, seat, target) for target in in_arc), default=0)


def _option_worth(race: Race, seat: int, option: Id) -> float:
    return 0 if option == NO else _target_worth(race, seat, race.vehicle(int(option)))


def _target_worth(race: Race, seat: int, target: Vehicle) -> float:
    if target.seat == seat or not target.operable:
        return -1
    faces = race.terms.shooting_die.faces
    chance = sum(target.size in HITS[face] for face in faces) / len(faces)
    return chance * (
        1 + len(target.damage) + (_forward(target.space) - _forward(race.road.rear)) / 12
    )


def _reroll(race: Race, seat: int) -> Id:
    assert race.now.slam
    moved = race.vehicle(race.now.slam[0])
    assert moved.space is not None
    landing = towards(moved.space, race.now.slam[2])
    if (
        race.road.final
        and landing >= race.road.front
        and not survey.is_over_the_edge(race, landing)
    ):
        return NO if moved.seat == seat else YES
    return (
        YES
        if moved.seat == seat and (survey.is_deadly(race, landing) or landing < moved.space)
        else NO
    )


def _next_step(race: Race) -> Id:
    assert race.now.car is not None
    car = race.vehicles[race.now.car]
    worth, route = _best(race, car, standing(car))
    if not car.moves:  # The question is the road bonus.
        slam = A_CAR / 4 if survey.occupant(race, car.space, car) else 0
        stay = -slam - _peril(race, car.space)
        return YES if worth > stay else NO
    return route.answers[0]


def _best(race: Race, car: Vehicle, start: Route) -> tuple[float, Route]:
    sight = _in_sight(race, car, start)
    if (plan := _plans.get(sight)) is None:
        if len(_plans) >= _PLANS_KEPT:
            _plans.clear()
        plan = _plans[sight] = _plan(race, car, start)
    return plan


def _in_sight(race: Race, car: Vehicle, start: Route) -> Hashable:
    """All that a plan depends on, as far as the car can drive and a space to spare all round."""
    road, hazards = race.road, race.hazards
    bonus = race.road_die if start.on_road else 0
    here = -ROW if start.space is None else start.space
    near = range(here - 2 * ROW, here + (start.moves + bonus + 2) * ROW)
    others = ((other.space, other.seat == car.seat) for other in race.vehicles if other is not car)
    choppers = (team.chopper for team in race.teams)
    return (
        (start.space, start.moves, start.on_road, start.drifting, bonus),
        (road.laid, road.final, race.terms.direction_die.faces),
        tuple([race.terms.sides[side].lanes for side in road.tiles]),
        tuple([other for other in others if other[0] is not None and other[0] in near]),
        tuple([space for space in choppers if space is not None and space in near]),
        tuple([space for space in hazards.face_down if space in near]),
        tuple([token for token in hazards.face_up.items() if token[0] in near]),
    )


def _plan(race: Race, car: Vehicle, start: Route) -> tuple[float, Route]:
    found = routes(race, car, start).values()
    ends = [route for route in found if route.end is not End.ON_THE_WAY] or list(found)
    # Peril is slow to judge and only takes away, so most routes lose without it.
    to_beat = _worth(race, car, max(ends, key=_gain)) + _forward(car.space) - _ROUNDING
    hopefuls = [route for route in ends if route.end is not End.STOP or _gain(route) > to_beat]
    return max(((_worth(race, car, route), route) for route in hopefuls), key=lambda plan: plan[0])


def _gain(route: Route) -> float:
    return _forward(route.space) - AN_UNKNOWN * route.unknowns


def _worth(race: Race, car: Vehicle, route: Route) -> float:
    gain = _forward(route.space) - _forward(car.space) - AN_UNKNOWN * route.unknowns
    match route.end:
        case End.DEADLY:
            return -A_CAR
        case End.FRONT:
            return gain + (A_WIN if race.road.final else route.moves)
        case End.OIL:
            return gain + route.moves - 1 - _spill(race, route.spaces[-1])
        case End.SLAM:
            risk = 0.5 + _spill(race, route.spaces[-1]) / 3
            return gain - risk - A_FRIEND * _slams_a_friend(race, car, route)
    return gain - _peril(race, route.space)


def _spill(race: Race, space: Space) -> float:
    """What it risks to be pushed one space at random."""
    around = [towards(space, direction) for direction in race.terms.direction_die.faces]
    return A_CAR * sum(survey.is_deadly(race, each) for each in around) / len(around)


def _peril(race: Race, space: Space | None) -> float:
    """What it risks to stand on a space."""
    if space is None:
        return 0
    if survey.is_deadly(race, space) or all(
        survey.is_deadly(race, ahead) for ahead in front_arc(space)
    ):
        return A_CAR
    return _spill(race, space) / 20
