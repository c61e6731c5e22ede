"""Each player's three cars, unused dice and command board."""

from functools import lru_cache

from hairpin.api import Dashboard, Disc, Figure, Gauge, Plate, Player, Rect, Slot, pips
from hairpin_vendeta.components.pieces import Command, Size
from hairpin_vendeta.components.team import DAMAGE_LIMIT, DICE, Team, Vehicle
from hairpin_vendeta.position import Race
from hairpin_vendeta.view import art, names
from hairpin_vendeta.view.vehicles import vehicle_id
from hairpin_vendeta.words import _

_ICONS = {
    command: (Plate(Rect.centred(19, 19), 4, "#343944"), art.picture(command, Rect.centred(17, 17)))
    for command in Command
}


def die_slot(seat: int, die: int) -> str:
    return f"die-{seat}-{die}"


def car_slot(number: int) -> str:
    return f"car-{number}"


def command_slot(seat: int, command: Command) -> str:
    return f"{command}-{seat}"


def dashboard(race: Race, team: Team, player: Player) -> Dashboard:
    cars = tuple(_car(car, player) for car in race.cars(team.seat))
    is_first = team.seat == race.first and (race.road_die or race.active is not None)
    gone = _("Retired") if team.retired else _("Out")
    status = gone if team.out else _("First") if is_first else ""
    picked = race.now.die if team.seat == race.active and race.now.car is None else 0
    dice = _turns(team, player) if team.turns_due else _dice(team, player, picked)
    return Dashboard(team.seat, (cars, (dice, _commands(team))), status)


def _car(car: Vehicle, player: Player) -> Gauge:
    figures = _car_figures(car.size, player.colour, len(car.damage))
    if car.eliminated:
        state = _("Lost")
    elif not car.operable:
        state = _("Inoperable")
    else:
        state = _("Moved") if car.die else ""
    damage = ", ".join(names.damage_name(token) for token in car.damage)
    spoken = " · ".join(filter(None, (_(names.CARS[car.size]), state, damage)))
    body = Slot(figures, width=2.3, spent=car.eliminated, id=car_slot(car.number), name=spoken)
    given = car.die and not car.eliminated
    die = Slot(_die(car.die, player.colour, 0.72) if given else (), width=0.75, name=spoken)
    caption = state if not car.operable else _(names.SIZES[car.size])
    return Gauge(caption, (body, die), spoken, (vehicle_id(car.number),))


@lru_cache(maxsize=256)
def _car_figures(size: Size, colour: str, damage: int) -> tuple[Figure, ...]:
    length, width = (part * 0.78 for part in art.CAR_SIZES[size])
    figures: list[Figure] = [
        art.picture(size.name.lower(), Rect.centred(length, width, (-6, 0)), colour)
    ]
    for index in range(DAMAGE_LIMIT):
        at = (17, 9.4 * index - 4.7)
        figures += art.damage_pip(at, 4.2) if index < damage else [Disc(at, 3.6, None, "#858c99")]
    return tuple(figures)


def _dice(team: Team, player: Player, picked: int) -> Gauge:
    """The die that has been picked, and has no car yet, is white."""
    marked = team.dice.index(picked) if picked in team.dice else None
    held = [
        Slot(_die(die, art.WHITE if i == marked else player.colour), id=die_slot(team.seat, die))
        for i, die in enumerate(team.dice)
    ]
    used = [Slot((), filled=False)] * (DICE - len(held))
    spoken = _("Dice left: {dice}").format(dice=", ".join(map(str, team.dice)) or _("none"))
    return Gauge("", (*held, *used), spoken, (f"team-{team.seat}-die",))


def _turns(team: Team, player: Player) -> Gauge:
    """In place of dice that stay on the table: a disc for each turn that is left."""
    left = 0 if team.out else team.turns_due - team.turns
    disc = (Disc((0, 0), 8, player.colour, "#50000000", 0.6),)
    slots = tuple(Slot(disc, turn < left, round=True) for turn in range(team.turns_due))
    spoken = _("Turns left: {count}").format(count=max(left, 0))
    return Gauge(_("Turns left"), slots, spoken, (f"team-{team.seat}-turns",))


@lru_cache(maxsize=256)
def _die(number: int, colour: str, scale: float = 0.92) -> tuple[Figure, ...]:
    face = pips(number, colour)
    spots = (mark for mark in face.marks if isinstance(mark, Disc))
    return (
        Plate(Rect.centred(20 * scale, 20 * scale), 4 * scale, face.colour, "#50000000", 0.6),
        *(Disc((s.at[0] * scale, s.at[1] * scale), s.radius * scale, s.fill) for s in spots),
    )


def _commands(team: Team) -> Gauge:
    slots = tuple(
        Slot(
            _ICONS[command],
            spent=bool(team.out) or team.command not in (None, command),
            id=command_slot(team.seat, command),
            name=f"{_(names.COMMANDS[command])} · {_(names.COMMAND_EFFECTS[command])}",
        )
        for command in Command
    )
    spoken = _("No command used yet")
    if team.command:
        spoken = _("Command used: {name}").format(name=_(names.COMMANDS[team.command]))
    return Gauge("", slots, spoken, (f"team-{team.seat}-command",))
