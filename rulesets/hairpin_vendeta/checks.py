"""What must hold of a position between turns."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from hairpin_vendeta.choices import MOVEMENT_DIE
from hairpin_vendeta.hexes import Space, beside_the_road
from hairpin_vendeta.pieces import STAYS_AS
from hairpin_vendeta.road import IN_PLAY
from hairpin_vendeta.team import CARS, DAMAGE_LIMIT, DICE, FIRST_WRECK, seat_and_size
from hairpin_vendeta.words import _

if TYPE_CHECKING:
    from hairpin_vendeta.position import Race


def check_position(race: "Race") -> None:
    for holds, problem in (
        (_teams_are_in_order, _("its teams or its turn order are not those of the game")),
        (_road_is_whole, _("its tiles are not those of the set, with three in play")),
        (_vehicles_fit, _("a vehicle is off the road, shares a space or has too much damage")),
        (_tokens_add_up, _("its tokens are not those in the box")),
    ):
        if not holds(race):
            raise ValueError(problem)


def _teams_are_in_order(race: "Race") -> bool:
    seats = range(len(race.teams))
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
        and (race.over or sum(not team.out for team in race.teams) > 1)
        and (race.over or race.active is None or race.has_turn(race.teams[race.active]))
        and race.now == type(race.now)()
        and 0 <= race.road_die <= 6
    )


def _road_is_whole(race: "Race") -> bool:
    road = race.road
    sides = [*road.unseen, *(side ^ back for side in road.tiles + road.under for back in (0, 1))]
    return (
        sorted(sides) == list(range(len(race.terms.sides)))
        and len(road.tiles) == (IN_PLAY if road.laid or race.round else 0)
        and len(road.tiles) <= road.laid <= race.terms.last_tile
    )


def _vehicles_fit(race: "Race") -> bool:
    spaces = [vehicle.space for vehicle in race.vehicles if vehicle.space is not None]
    choppers = [team.chopper for team in race.teams if team.chopper is not None]
    return (
        len(set(spaces)) == len(spaces)
        and all(map(partial(_is_on_road, race), choppers if race.over else spaces + choppers))
        and all(
            len(v.damage) <= DAMAGE_LIMIT and not v.reeling and not v.moves for v in race.vehicles
        )
        and not any(v.eliminated and (v.space is not None or v.damage) for v in race.vehicles)
        and not any(
            v.space is None and not v.eliminated and (race.road.rear or v.damage)
            for v in race.vehicles
        )
    )


def _tokens_add_up(race: "Race") -> bool:
    hazards = race.hazards
    return (
        hazards.adds_up()
        and hazards.count() == Counter(race.terms.hazards)
        and all(map(partial(_is_on_road, race), (*hazards.face_down, *hazards.face_up)))
        and STAYS_AS.keys() >= set(hazards.face_up.values())
        and min(race.damage_pile().values()) >= 0
    )


def _is_on_road(race: "Race", space: Space) -> bool:
    return race.road.rear <= space < race.road.front and not beside_the_road(space)
