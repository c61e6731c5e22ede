"""What must hold of a position between turns."""

from typing import TYPE_CHECKING

from hairpin_vendeta.choices import MOVEMENT_DIE
from hairpin_vendeta.pieces import STAYS_AS
from hairpin_vendeta.road import IN_PLAY
from hairpin_vendeta.team import CARS, DAMAGE_LIMIT, DICE, FIRST_WRECK, seat_and_size
from hairpin_vendeta.words import _

if TYPE_CHECKING:
    from hairpin_vendeta.position import Race


def check_position(race: "Race") -> None:
    if not race.over and sum(not team.out for team in race.teams) < 2:
        raise ValueError(_("at least two players must still be in"))
    for holds, problem in (
        (_teams_are_in_order, _("its teams or its turn order are not those of the game")),
        (_damage_fits, _("a vehicle has more damage than it can, or is still moving")),
        (_start_area_is_there, _("the start area has gone with the first tile")),
        (_tokens_add_up, _("its tokens do not add up")),
    ):
        if not holds(race):
            raise ValueError(problem)


def _teams_are_in_order(race: "Race") -> bool:
    seats = range(race.terms.seats)
    numbers = [vehicle.number for vehicle in race.vehicles]
    cars, wrecks = numbers[: CARS * len(seats)], numbers[CARS * len(seats) :]
    return (
        [team.seat for team in race.teams] == list(seats)
        and cars == list(range(CARS * len(seats)))
        and len(set(wrecks)) == len(wrecks)
        and all(0 <= number - FIRST_WRECK < race.wrecks_found for number in wrecks)
        and all((v.seat, v.size) == seat_and_size(v.number) for v in race.vehicles)
        and all(seat in seats for seat in (race.first, race.active or 0, race.winner or 0))
        and all(len(t.dice) <= DICE and set(t.dice) <= set(MOVEMENT_DIE.faces) for t in race.teams)
        and 0 <= race.road.laid <= race.terms.last_tile
        and (race.over or race.active is None or race.has_turn(race.teams[race.active]))
        and race.now == type(race.now)()
        and 0 <= race.road_die <= 6
    )


def _damage_fits(race: "Race") -> bool:
    return not any(
        len(vehicle.damage) > DAMAGE_LIMIT * (vehicle.space is not None)
        or (vehicle.eliminated and vehicle.space is not None)
        or vehicle.reeling
        or vehicle.moves
        for vehicle in race.vehicles
    )


def _start_area_is_there(race: "Race") -> bool:
    waiting = any(car.space is None and not car.eliminated for car in race.vehicles)
    return not waiting or race.road.laid <= IN_PLAY


def _tokens_add_up(race: "Race") -> bool:
    return race.hazards.adds_up() and STAYS_AS.keys() >= set(race.hazards.face_up.values())
