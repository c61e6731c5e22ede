"""Asks for a die, and the car to put it on."""

from dataclasses import replace
from functools import partial

from hairpin.api import (
    Layer,
    Offer,
    Piece,
    Pose,
    Preview,
    Prompt,
    Refusal,
    Shape,
)
from hairpin_vendeta.board.routes import End, routes, setting_off
from hairpin_vendeta.choices import DRIVE, SIZE_OF
from hairpin_vendeta.components.pieces import PAID_WITH, Command
from hairpin_vendeta.components.team import Vehicle
from hairpin_vendeta.rule_ids import Rule
from hairpin_vendeta.view import art, layout, names
from hairpin_vendeta.view.dashboards import car_slot, die_slot
from hairpin_vendeta.view.prompts.asking import RaceAsking
from hairpin_vendeta.words import _, ngettext

_IN_REACH = (Shape(layout.hexagon(0, 0.22), "#e0ffffff", art.INK, 0.6),)


def die_offer(asking: RaceAsking, die: int, label: str, detail: str = "") -> Offer:
    return Offer(die, label, detail, slots=(die_slot(asking.team.seat, die),), key=str(die))


def moves_text(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=count)


def ask_die(asking: RaceAsking) -> Prompt:
    def detail(die: int) -> str:
        pays = [c for c in Command if die in PAID_WITH[c] and c is not Command.AIRSTRIKE]
        pays = [
            c
            for c in pays
            if c is not Command.REPAIR or asking.position.damaged_cars(asking.team.seat)
        ]
        commands = ", ".join(_(names.COMMANDS[command]) for command in pays)
        return (
            ""
            if asking.team.command or not pays
            else _("Or keep it for: {commands}").format(commands=commands)
        )

    dice = map(int, asking.options)
    offers = [die_offer(asking, die, moves_text(die), detail(die)) for die in dice]
    return Prompt(asking.say(_("{name}, pick a die to move with.")), offers)


def ask_car(asking: RaceAsking) -> Prompt:
    race, offers = asking.position, []
    drives = any(option in DRIVE.values() for option in asking.options)
    for option in asking.options:
        car = race.cars(asking.team.seat)[SIZE_OF[str(option)]]
        label, coasts = _(names.CARS[car.size]), option != DRIVE[car.size]
        moves = 1 if coasts else race.now.die
        detail = moves_text(moves)
        label = _("Coast: {car}").format(car=_(names.SIZES[car.size])) if coasts else label
        key = car_key(car, second_row=coasts and drives)
        reach = partial(_reach, asking, car, moves, drives)
        offer = Offer(option, label, detail, preview=reach, key=key)
        offers.append(offer if coasts and drives else on_vehicle(asking, car, offer))
    if not drives:
        return Prompt(asking.say(_("{name}, which car coasts one space?")), offers)
    for car in race.cars(asking.team.seat):
        if not car.eliminated and DRIVE[car.size] not in asking.options:
            reason = (
                _("It has moved this round.")
                if car.operable
                else _("It is inoperable until repaired.")
            )
            refusal = Refusal(reason, Rule.ASSIGN if car.operable else Rule.INOPERABLE)
            refused = Offer(DRIVE[car.size], _(names.CARS[car.size]), refusal=refusal, listed=False)
            offers.append(on_vehicle(asking, car, refused))
    return Prompt(asking.say(_("{name}, which car gets the {die}?"), die=race.now.die), offers)


def car_key(car: Vehicle, *, second_row: bool = False) -> str:
    """1 to 3 by size, whichever cars are on offer; 4 to 6 for a second use of the same cars."""
    return str(car.size + (4 if second_row else 1))


def on_vehicle(asking: RaceAsking, vehicle: Vehicle, offer: Offer) -> Offer:
    """The offer, to be had by clicking the vehicle or its dashboard."""
    return replace(offer, places=(asking.outline_of(vehicle),), slots=(car_slot(vehicle.number),))


def _reach(asking: RaceAsking, car: Vehicle, moves: int, road_bonus: bool) -> Preview:
    start = setting_off(asking.position, car, moves)
    found = routes(asking.position, car, replace(start, on_road=start.on_road and road_bonus))
    ends = (
        space for space, route in found.items() if route.end not in (End.DEADLY, End.ON_THE_WAY)
    )
    marks = (
        Piece(f"reach-{space}", "", Layer.MARKS, _IN_REACH, Pose(*layout.middle(space)))
        for space in ends
    )
    return Preview(tuple(marks))
