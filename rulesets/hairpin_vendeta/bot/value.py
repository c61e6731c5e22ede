"""Each player's chances between turns, for the `search` bot. Worth is counted in moves.

One car is enough to win, so a team is as good as its best-placed car, and a little better for each
that could take over. The less road there is left, the more a lead of one move counts.
"""

from functools import lru_cache
from math import exp, log, sqrt, tanh
from typing import TypeAlias

from hairpin.api import next_seat
from hairpin_vendeta.board import survey
from hairpin_vendeta.choices import MOVEMENT_DIE
from hairpin_vendeta.components.hexes import (
    FIRST_ROW,
    LANES,
    ROW,
    TILE,
    TILE_ROWS,
    Space,
    front_arc,
)
from hairpin_vendeta.components.pieces import COSTS, PAID_WITH, Command, Terrain
from hairpin_vendeta.components.road import IN_PLAY
from hairpin_vendeta.components.team import Team, Vehicle
from hairpin_vendeta.content.tiles import SIGNS
from hairpin_vendeta.position import Race

A_DENT = 2.0
"""One damage token: the next will stop the car."""
STOPPED = 7.0
"""Two damage tokens: the wait for a 6."""
A_CAR = 0.6
"""A working car, wherever it is: it shoots, slams and blocks."""
A_COMMAND = 0.7
"""A command in hand, besides any nitro."""
ON_ROAD = 0.8
"""The prospect of the road bonus next round."""
A_HAZARD = 0.4
"""A face-down token in the two spaces straight ahead."""
A_BRINK = 0.2
"""Each side from which a shove would be deadly."""
A_DEAD_END = 25.0
"""A space from which every way leads into rock."""
LEFT_BEHIND = 0.9
"""The chance of losing a car on the rear tile, once any car is set to leave the front."""
IN_HAND = 0.75
"""The share of an unused die that can be counted on."""
KEEPS_TO_THE_ROAD = 0.7
"""The chance that a car on road earns the road bonus."""
FIRST_AWAY = 1.2
"""Going first next round, at the finish. Two tiles before it, that is worth nothing."""
HOME_RUN = 3.5
"""Being the first with the dice in hand to finish."""
UNDERSTUDY = 2.8
"""How far behind the best car another still matters."""
DOUBT = 1.1
"""The lead that makes the odds e to 1, for each square root of the moves that are left."""
A_TILE = 9.0
"""The moves that it takes to cross a tile that has yet to be laid."""

_Outlook: TypeAlias = list[tuple[Vehicle, float]]
"""A team's cars, each with the moves that it will be from the front edge when the round ends."""


def value(race: Race, seat: int) -> float:
    if race.over:
        return 0.5 if race.winner is None else float(race.winner == seat)
    if race.teams[seat].out:
        return 0.0
    next_up = next_seat(race.first, len(race.teams)) if race.active is None else race.active
    teams = [team for team in race.teams_from(next_up) if not team.out]
    outlooks = {team.seat: _outlook(race, team) for team in teams}
    running = (to_go for cars in outlooks.values() for car, to_go in cars if car.operable)
    lead = min(running, default=IN_PLAY * A_TILE)
    worth = {team.seat: _worth(race, team, outlooks[team.seat], lead) for team in teams}
    if race.road.final:
        for team in teams:
            if any(to_go <= 0 and _is_ready(car) for car, to_go in outlooks[team.seat]):
                worth[team.seat] += HOME_RUN
                break
    unlaid = 0 if race.road.final else race.terms.last_tile - race.road.laid
    road_left = max(lead + unlaid * A_TILE, 0)
    if (first := next_seat(race.first, len(race.teams))) in worth:
        worth[first] += FIRST_AWAY * max(1 - road_left / (2 * A_TILE), 0)
    # Even at the line, one slam or shot can undo a lead of a die's throw.
    doubt = DOUBT * sqrt(road_left + max(MOVEMENT_DIE.faces))
    best = max(worth.values())
    odds = {each: exp((worth[each] - best) / doubt) for each in worth}
    return odds[seat] / sum(odds.values())


def _worth(race: Race, team: Team, outlook: _Outlook, lead: float) -> float:
    """`lead` is the shortest way to go in anyone's outlook."""
    rolls_on = _on_screen(race) and not race.road.final
    hopes, worth = 1e-12, 0.0  # The logarithm needs some hope.
    for car, to_go in outlook:
        stays = 1.0
        if rolls_on and survey.is_on_rear_tile(race, car.space):
            tile_goes, still_on_it = _likely(1 - lead / 3), _likely(to_go - 2 * A_TILE)
            stays -= LEFT_BEHIND * tile_goes * still_on_it
        harm = A_DENT * len(car.damage) if car.operable else STOPPED
        hopes += stays * exp(-(max(to_go, -2) + harm) / UNDERSTUDY)
        worth += stays * A_CAR * (1 - harm / (STOPPED + 2 * A_DENT))
    if not team.command and race.has_turn(team) and _on_screen(race):
        worth += A_COMMAND
    return worth + UNDERSTUDY * log(hopes)


def _likely(margin: float) -> float:
    """A chance that rises smoothly from 0 to 1, and is even at a margin of 0."""
    return (1 + tanh(margin / 2)) / 2


def _outlook(race: Race, team: Team) -> _Outlook:
    """The best dice go to the foremost cars, and any nitro to the first of them."""
    cars = [car for car in race.cars(team.seat) if not car.eliminated]
    if not _on_screen(race):
        # Nobody says where the cars are, so all count as mid-way, and only their harm tells.
        return [(car, IN_PLAY * A_TILE / 2) for car in cars]
    outlook, dice, may_command = [], list(team.dice), not team.command
    for car, to_go in sorted(((car, _to_go(race, car)) for car in cars), key=lambda each: each[1]):
        on_road = race.terrain(car.space) is Terrain.ROAD
        gain = ON_ROAD if on_road else 0
        if dice and _is_ready(car):
            moves = dice.pop() + (race.road_die * KEEPS_TO_THE_ROAD if on_road else 0)
            nitro = [die for die in dice if die in PAID_WITH[Command.NITRO]]
            if may_command and nitro:
                dice.remove(nitro[-1])
                moves, may_command = moves + nitro[-1], False
            gain = IN_HAND * moves + ON_ROAD / 2
        outlook.append((car, to_go - gain))
    return outlook


def _is_ready(car: Vehicle) -> bool:
    return car.operable and not car.die


def _on_screen(race: Race) -> bool:
    return bool(race.road.tiles) and not race.terms.at_the_table


def _to_go(race: Race, car: Vehicle) -> float:
    road = race.road
    moves = _moves_to_the_front(tuple([race.terms.sides[side].lanes for side in road.tiles]))
    if car.space is None:
        return 1 + min(moves.get(space, 2 * A_DEAD_END) for space in FIRST_ROW)
    ahead = (car.space + ROW, car.space + 2 * ROW)
    hazards = sum(space in race.hazards.face_down for space in ahead)
    return moves.get(car.space - road.rear, 0) + A_HAZARD * hazards


@lru_cache(maxsize=64)
def _moves_to_the_front(tiles: tuple[tuple[str, ...], ...]) -> dict[Space, float]:
    """By the best way from each space that is not rock, with its brinks. The rear is row 0."""
    ground = {
        index * TILE + row * ROW + lane: SIGNS[lanes[lane][row]]
        for index, lanes in enumerate(tiles)
        for row in range(TILE_ROWS)
        for lane in range(LANES)
        if SIGNS[lanes[lane][row]] is not Terrain.ROCK
    }
    front = len(tiles) * TILE
    moves: dict[Space, float] = {}
    entering: dict[Space, float] = dict.fromkeys(range(front, front + LANES), 1)
    for space in sorted(ground, key=survey.half_spaces_forward, reverse=True):
        ways = [entering[ahead] for ahead in front_arc(space) if ahead in entering]
        best = min(ways, default=A_DEAD_END + (front - space) / ROW)
        entering[space] = best + COSTS[ground[space]]
        behind = (space - ROW, *(side - ROW for side in front_arc(space)[::2]))
        brinks = 3 - len(ways) + sum(each not in ground and each >= 0 for each in behind)
        moves[space] = best + A_BRINK * brinks
    return moves
