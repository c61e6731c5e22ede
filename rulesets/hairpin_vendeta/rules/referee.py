"""What a referee can change in a game."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import dist

from hairpin.api import Control, Count, Counts, Grip, Place, Player, Pose, Question
from hairpin_vendeta.board.table import SOMEWHERE
from hairpin_vendeta.choices import MOVEMENT_DIE, Topic
from hairpin_vendeta.components.hexes import LANES, ROW, Space, lane_and_row, space_at
from hairpin_vendeta.components.pieces import STAYS_AS, Command, Damage, Hazard
from hairpin_vendeta.components.road import IN_PLAY
from hairpin_vendeta.components.team import ANYWHERE, CARS, DAMAGE_LIMIT, DICE, Team, Vehicle
from hairpin_vendeta.position import Race
from hairpin_vendeta.rules.calls import count_turns_again
from hairpin_vendeta.rules.endings import has_lost, retire, take_off
from hairpin_vendeta.rules.rounds import leave_dice_on_the_table, next_with_a_turn
from hairpin_vendeta.view import layout, names
from hairpin_vendeta.view.vehicles import vehicle_id
from hairpin_vendeta.words import _

_START_AREA, _ON_THE_ROAD, _ELIMINATED = range(3)
_MOST_ROUNDS = 99
_USED = 0


def controls(race: Race, players: Sequence[Player]) -> Iterator[Control]:
    if not race.road.laid:
        return
    yield from _game(race, players)
    for team in race.teams:
        name = players[team.seat].name
        yield from _team(race, team, name)
        for car in race.cars(team.seat):
            yield from _car(race, car, _counts(car, players))
    if not race.terms.at_the_table:
        yield from _grips(race, players)
        yield from _tokens(race)


def mid_turn_counts(race: Race, players: Sequence[Player], question: Question) -> Iterator[Count]:
    """Dice, commands and damage, except those of a player who is in the midst of using them."""
    is_picking = question.topic in (Topic.CAR, Topic.COMMAND_DIE, Topic.REPAIR, Topic.WHOSE)
    for team in race.teams:
        if not (is_picking and team.seat == question.seat) and race.active is not None:
            yield from _dice(race, team, players[team.seat].name)
            for car in race.cars(team.seat):
                if car.space is not None and not car.reeling:
                    yield _damage(car, _counts(car, players))


def settle(race: Race) -> None:
    """Who is out follows from the cars, and the turn passes on from a player who has none."""
    for team in race.teams:
        if not has_lost(race, team):
            team.out, team.retired = 0, False
    if retire(race):
        race.road.final = True
    for team in race.teams:
        if race.active is not None and race.is_light(team.seat) and not team.turns_due:
            leave_dice_on_the_table(race, team)
        count_turns_again(race, team)
    if any(race.vehicle(number).eliminated for number in race.slamming):
        race.slamming = ()
    if race.active is not None and race.teams[race.active].out:
        race.leave_to_the_table(None)
    if race.active is not None and not race.is_left_to_the_table:
        race.active = next_with_a_turn(race, race.active)


def _game(race: Race, players: Sequence[Player]) -> Iterator[Count]:
    def pass_to(seat: int) -> None:
        team = race.teams[seat]
        team.turns = min(team.turns, team.turns_due - 1) if team.turns_due else team.turns
        race.leave_to_the_table(None)
        if not race.has_turn(team):
            raise ValueError(_("that player has no die, or no car to put one on"))
        race.active = seat

    def lay(tiles: int) -> None:
        """For picking up a game that is under way, in which every car has long since set off."""
        race.road.laid = tiles
        race.road.final = tiles == race.terms.last_tile or any(team.out for team in race.teams)
        for car in race.vehicles:
            car.stretch = ANYWHERE
            if tiles > IN_PLAY and not car.eliminated:
                car.space = SOMEWHERE

    seats = {team.seat: players[team.seat].name for team in race.teams}
    counts = Counts("game", None, _("The game"), race)
    if race.active is not None:
        yield counts.number("active", _("Whose turn"), seats, set_to=pass_to)
        yield counts.number("round", _("Round"), range(1, max(race.round, _MOST_ROUNDS) + 1))
        if race.road_die:
            yield counts.number("road_die", _("Road bonus"), range(1, 7))
        yield counts.number("first", _("First player"), seats)
    if race.terms.at_the_table:
        tiles = range(IN_PLAY, race.terms.last_tile + 1)
        yield counts.number("tiles", _("Tiles laid"), tiles, race.road.laid, lay)
    if race.road.laid < race.terms.last_tile:
        yield Counts("road", None, _("The game"), race.road).switch(
            "final", _("Lead tile is final")
        )


def _dice(race: Race, team: Team, name: str) -> Iterator[Count]:
    held = [*team.dice, *[_USED] * (DICE - len(team.dice))]

    def set_die(index: int, die: int) -> None:
        dice = [*held[:index], die, *held[index + 1 :]]
        team.dice = tuple(sorted(each for each in dice if each != _USED))

    def set_command(index: int) -> None:
        team.command = commands[index]

    if team.out:
        return
    counts, commands = Counts(f"team-{team.seat}", team.seat, name, team), [None, *Command]
    faces = {_USED: _("Used")} | {face: str(face) for face in MOVEMENT_DIE.faces}
    for index, die in enumerate(() if team.turns_due else held):
        title = _("Die {number}").format(number=index + 1)
        yield counts.number(f"die-{index}", title, faces, die, partial(set_die, index))
    used = dict(enumerate([_("None"), *(_(names.COMMANDS[command]) for command in Command)]))
    yield counts.number(
        "command", _("Command used"), used, commands.index(team.command), set_command
    )


def _team(race: Race, team: Team, name: str) -> Iterator[Count]:
    def set_chopper(placed: bool) -> None:
        team.chopper = SOMEWHERE if placed else None

    if team.out:
        return
    counts = Counts(f"team-{team.seat}", team.seat, name, team)
    yield from _dice(race, team, name)
    if race.terms.at_the_table:
        yield counts.switch("chopper", _("Chopper placed"), team.chopper is not None, set_chopper)
    if race.terms.boxed or team.turns_due:
        yield counts.number("turns", _("Turns taken"), range(max(team.turns, CARS) + 1))


def _counts(car: Vehicle, players: Sequence[Player]) -> Counts:
    name = names.vehicle_name(car.number, players, opening=True)
    return Counts(vehicle_id(car.number), car.seat, name, car)


def _damage(car: Vehicle, counts: Counts) -> Count:
    def set_damage(count: int) -> None:
        car.damage = car.damage[:count]
        while len(car.damage) < count:
            car.damage += (Damage.DENT,)

    allowed = range(DAMAGE_LIMIT + 1)
    return counts.number("damage", _("Damage"), allowed, len(car.damage), set_damage)


def _car(race: Race, car: Vehicle, counts: Counts) -> Iterator[Count]:
    def set_state(state: int) -> None:
        if state == _ELIMINATED:
            take_off(race, car)
        elif state == _START_AREA:
            car.space, car.eliminated, car.damage = None, False, ()
        elif race.terms.at_the_table:
            car.space, car.eliminated, car.stretch = SOMEWHERE, False, ANYWHERE
        elif car.space is None:
            raise ValueError(_("put the car on a space instead"))

    def set_moved(moved: bool) -> None:
        car.die = (car.die or 1) if moved else 0

    states = dict(enumerate((_("Start area"), _("On the road"), _("Eliminated"))))
    state = _ELIMINATED if car.eliminated else _START_AREA if car.space is None else _ON_THE_ROAD
    yield counts.number("state", _("Where"), states, state, set_state)
    if not car.eliminated and not race.teams[car.number // CARS].turns_due:
        yield counts.switch("die", _("Has moved"), bool(car.die), set_moved)
    if car.space is None:
        return
    yield _damage(car, counts)
    if not race.terms.at_the_table:
        lane, row = lane_and_row(car.space)
        rows = range(race.road.rear // ROW + 1, race.road.front // ROW + 1)
        lanes = range(1, LANES + 1)
        yield counts.number("lane", _("Lane"), lanes, lane + 1, lambda n: _put(car, (n - 1, row)))
        yield counts.number("row", _("Row"), rows, row + 1, lambda n: _put(car, (lane, n - 1)))


def _grips(race: Race, players: Sequence[Player]) -> Iterator[Grip]:
    def land(team: Team, place: Place | None) -> None:
        team.chopper = None if place is None else _space(place)

    locate = partial(_locate, race)
    for vehicle in race.vehicles:
        name = vehicle_id(vehicle.number)
        title = names.vehicle_name(vehicle.number, players, opening=True)
        piece = "" if vehicle.eliminated else name
        put, remove = partial(_put, vehicle), partial(take_off, race, vehicle)
        yield Grip(name, vehicle.seat, title, piece, locate, put, remove if piece else None)
    for team in race.teams:
        if not team.out:
            title = _("{name}’s chopper").format(name=players[team.seat].name)
            piece = "" if team.chopper is None else f"shadow-{team.seat}"
            put, remove = partial(land, team), partial(land, team, None)
            yield Grip(
                f"chopper-{team.seat}",
                team.seat,
                title,
                piece,
                locate,
                put,
                remove if piece else None,
            )


def _tokens(race: Race) -> Iterator[Grip]:
    hazards, locate = race.hazards, partial(_locate, race)

    def free(place: Place) -> Space:
        if _space(place) in (*hazards.face_down, *hazards.face_up):
            raise ValueError(_("two tokens cannot share a space"))
        return _space(place)

    def lay(token: Hazard | None, place: Place) -> None:
        space = free(place)
        if token:
            hazards.face_up[space] = token
            return
        hazards.lay(space)
        if space not in hazards.face_down:
            raise ValueError(_("every hazard token is on the road already"))

    def move(space: Space, place: Place) -> None:
        if _space(place) == space:
            return
        if space in hazards.face_up:
            hazards.face_up[free(place)] = hazards.face_up.pop(space)
        else:
            hazards.face_down[free(place)] = hazards.face_down.pop(space)

    def add_wreck(place: Place) -> None:
        race.add_wreck(_space(place))

    titles = {None: _("Face-down hazard")} | {kind: _(names.HAZARDS[kind]) for kind in STAYS_AS}
    for space in (*hazards.face_down, *hazards.face_up):
        name, title = f"token-{space}", titles[hazards.face_up.get(space)]
        remove = partial(hazards.take_back, space)
        yield Grip(name, None, title, name, locate, partial(move, space), remove)
    for token, title in titles.items():
        yield Grip(f"new-{token or 'hazard'}", None, title, "", locate, partial(lay, token))
    yield Grip("new-wreck", None, _("Wreck"), "", locate, add_wreck)


def _space(place: Place) -> Space:
    if len(place) != 2:
        raise ValueError(_("a place is a lane and a row"))
    lane, row = place
    if lane not in range(LANES):
        raise ValueError(_("a piece cannot be off the road"))
    return space_at(lane, row)


def _put(vehicle: Vehicle, place: Place) -> None:
    vehicle.space, vehicle.eliminated = _space(place), False


def _locate(race: Race, pose: Pose) -> Place:
    rows = range(race.road.rear // ROW, race.road.front // ROW)
    places = [(lane, row) for lane in range(LANES) for row in rows]
    return min(places, key=lambda place: dist(layout.middle(space_at(*place)), pose[:2]))
