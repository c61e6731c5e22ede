"""Driving a car, a space at a time, and the road bonus."""

from hairpin.api import Script, choose
from hairpin_vendeta import events
from hairpin_vendeta.board import survey
from hairpin_vendeta.board.in_use import board_of
from hairpin_vendeta.choices import NO, YES, Topic
from hairpin_vendeta.components.team import Team, Vehicle
from hairpin_vendeta.position import Race
from hairpin_vendeta.rules.chains import enter, slam


def move(
    race: Race, team: Team, car: Vehicle, moves: int, *, road_bonus_allowed: bool = True
) -> Script[None]:
    race.now.from_the_air = False
    if not car.operable:  # Its own chopper may have seen to that.
        return
    board = board_of(race)
    car.moves = moves
    car.on_road = road_bonus_allowed and board.is_on_road(race, car)
    resumed, bonus, untold = False, False, 0
    while car.moves or (car.on_road and (bonus := (yield from road_bonus(race, team, car)))):
        space = yield from board.step(race, team, car)
        race.now.shove, race.now.resumed = None, resumed
        resumed = True
        step = events.Drove(team.seat, car.number, car.space, space)
        if not race.terms.at_the_table:
            untold += 1
            if survey.is_eventful(race, space):
                step = events.DroveInto(team.seat, car.number, car.space, space, untold, bonus)
                bonus, untold = False, 0
        yield from enter(race, car, step, pays=True)
    car.halt()
    if untold:
        yield events.Stopped(team.seat, car.number, untold, bonus)
    if other := board.sharing(race, car):  # A drift that ends there still slams.
        yield from slam(race, car, other)


def road_bonus(race: Race, team: Team, car: Vehicle) -> Script[bool]:
    taken = (yield from choose(team.seat, Topic.ROAD_BONUS, (NO, YES))) == YES
    car.on_road = False
    if taken:
        car.moves = race.road_die
        yield events.TookRoadBonus(team.seat, car.number, race.road_die)
    return taken
