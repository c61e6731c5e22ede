"""Asks for a die and the car to put it on, in either order."""

from dataclasses import replace
from functools import partial

from hairpin.api import (
    Id,
    Layer,
    Note,
    Offer,
    Piece,
    Point,
    Pose,
    Preview,
    Prompt,
    Refusal,
    Shape,
    Tone,
)
from hairpin_vendeta.board.routes import End, Route, is_doomed, routes, setting_off
from hairpin_vendeta.choices import COAST, DRIVE, NO
from hairpin_vendeta.components.pieces import PAID_WITH, Command
from hairpin_vendeta.components.team import Vehicle
from hairpin_vendeta.rule_ids import Rule
from hairpin_vendeta.view import art, layout, names
from hairpin_vendeta.view.prompts.asking import RaceAsking, below_the_road, car_key, moves_text
from hairpin_vendeta.view.prompts.driving import with_destinations
from hairpin_vendeta.view.vehicles import ring
from hairpin_vendeta.words import _

_IN_REACH = (Shape(layout.hexagon(0, 0.22), "#e0ffffff", art.INK, 0.6),)
_COAST_KEY = "0"


def ask_die(asking: RaceAsking) -> Prompt:
    """The rules ask for the die first. A car that is picked first leads to a list of the dice."""
    cars = [car for car in asking.position.cars(asking.team.seat) if not car.eliminated]
    ready = [car for car in cars if not _refusal(car)]
    on_the_board = [asking.on_vehicle(car, _car_first(asking, car)) for car in cars]
    if len(ready) == 1:
        sentence = _("{name}, pick a die for your last car to move.")
        offers = [*_dice_for(asking, ready[0]), *on_the_board]
        return _prompt(asking, sentence, offers, asking.spot_of(ready[0]))
    dice = [
        asking.die_offer(die, moves_text(die), _other_uses(asking, die))
        for die in map(int, asking.options)
    ]
    return _prompt(asking, _("{name}, pick a car or a die."), [*dice, *on_the_board])


def ask_car(asking: RaceAsking) -> Prompt:
    """On the screen, each car keeps its button all game, and a coast has the last."""
    race, die = asking.position, asking.position.now.die
    cars = race.cars(asking.team.seat)
    drives = [car for car in cars if DRIVE[car.size] in asking.options]

    def car_offer(car: Vehicle, option: Id, moves: int) -> Offer:
        offer = Offer(option, _(names.CARS[car.size]), moves_text(moves), key=car_key(car))
        if option in asking.options:
            offer = _with_its_reach(asking, car, moves, offer)
        else:
            offer = replace(offer, refusal=_refusal(car), listed=not race.terms.at_the_table)
        return offer if car.eliminated else asking.on_vehicle(car, offer)

    coasts = tuple(car_offer(car, COAST[car.size], 1) for car in cars)
    if not drives:
        return _prompt(asking, _("{name}, which car coasts one space?"), list(coasts))
    offers = [car_offer(car, DRIVE[car.size], die) for car in cars]
    held = _held_dice(asking, offers)
    coast = [each for each in coasts if each.option in asking.options]
    if len(drives) == 1 and coast:
        only = replace(_as_the_coast(coast[0]), label=_("Coast"), places=())
        return _ask_the_last_car(asking, drives[0], [*offers, only, *held])
    if coast:
        offers.append(Offer("coast", _("Coast…"), moves_text(1), key=_COAST_KEY, more=coasts))
    return _prompt(asking, _("{name}, which car gets the {die}?"), [*offers, *held])


def _ask_the_last_car(asking: RaceAsking, car: Vehicle, offers: list[Offer]) -> Prompt:
    """There is no car to pick, so its destinations are lit at once."""
    race = asking.position.copy()
    if race.terms.at_the_table:
        return _prompt(asking, _("{name}, which car gets the {die}?"), offers)
    team = race.teams[asking.team.seat]
    team.spend(race.now.die)
    race.now.car = car.number
    first = (DRIVE[car.size], NO) if race.commands_open(team) else (DRIVE[car.size],)
    sentence = asking.say(_("{name}, pick a lit space for your last car to move."))
    # A click on another car is a slam now.
    offers = [replace(offer, places=(), preview=Preview) for offer in offers]
    start = setting_off(race, car, race.now.die)
    prompt = Prompt(sentence, offers, _safest(asking, offers), asking.spot_of(car))
    picked = RaceAsking(race, asking.question, asking.foresee, asking.players)
    prompt = with_destinations(picked, prompt, start, first)
    return replace(prompt, marks=(ring(race, car), *prompt.marks))


def _prompt(
    asking: RaceAsking, sentence: str, offers: list[Offer], at: Point | None = None
) -> Prompt:
    text = asking.say(sentence, die=asking.position.now.die)
    return Prompt(text, offers, _safest(asking, offers), at)


def _safest(asking: RaceAsking, offers: list[Offer]) -> Id | None:
    safe = [o.option for o in offers if o.listed and not o.refusal and o.tone is not Tone.BAD]
    return None if asking.question.default in safe else next(iter(safe), None)


def _held_dice(asking: RaceAsking, cars: list[Offer]) -> list[Offer]:
    """The die that has been picked can still be dropped on a car, and the others say why not."""
    picked = asking.position.now.die
    label = asking.say(_("{name}, which car gets the {die}?"), die=picked)
    too_late = Refusal(_("To pick another die, go back first (Esc)."), Rule.ASSIGN)
    dice = (replace(asking.die_offer(die, label), listed=False) for die in set(asking.team.dice))
    return [
        replace(die, more=tuple(cars)) if die.option == picked else replace(die, refusal=too_late)
        for die in dice
    ]


def _car_first(asking: RaceAsking, car: Vehicle) -> Offer:
    offer = Offer(DRIVE[car.size], _(names.CARS[car.size]), listed=False)
    if refusal := _refusal(car):
        return replace(offer, refusal=refusal)
    label = _("{car}: which die?").format(car=offer.label)
    return replace(offer, label=label, plan=(offer.option,), more=tuple(_dice_for(asking, car)))


def _dice_for(asking: RaceAsking, car: Vehicle) -> list[Offer]:
    def offer(die: int, label: str, moves: int, option: Id) -> Offer:
        plain = replace(asking.die_offer(die, label, _other_uses(asking, die)), plan=(option,))
        return _with_its_reach(asking, car, moves, plain)

    dice = [int(die) for die in asking.options]
    offers = [offer(die, moves_text(die), die, DRIVE[car.size]) for die in dice]
    if asking.position.terms.boxed:
        return offers
    spend = _("Spend the {die}")
    coasts = [offer(die, spend.format(die=die), 1, COAST[car.size]) for die in dice if die > 1]
    coast = _as_the_coast(coasts[0])
    if len(coasts) == 1:
        return [*offers, replace(coast, label=_("Coast"), detail=coast.label)]
    return [*offers, replace(coast, label=_("Coast…"), detail=moves_text(1), more=tuple(coasts))]


def _as_the_coast(offer: Offer) -> Offer:
    """It may come up where a die was, so the second half of a double click passes it by."""
    return replace(offer, slots=(), key=_COAST_KEY, deliberate=True)


def _refusal(car: Vehicle) -> Refusal | None:
    if car.eliminated:
        return Refusal(_("It has been eliminated."), Rule.ELIMINATED)
    if not car.operable:
        return Refusal(_("It is inoperable until repaired."), Rule.INOPERABLE)
    return Refusal(_("It has moved this round."), Rule.ASSIGN) if car.die else None


def _other_uses(asking: RaceAsking, die: int) -> str:
    pays = [c for c in asking.position.commands_open(asking.team) if die in PAID_WITH[c]]
    commands = ", ".join(_(names.COMMANDS[c]) for c in pays if c is not Command.AIRSTRIKE)
    return _("Or keep it for: {commands}").format(commands=commands) if commands else ""


def _with_its_reach(asking: RaceAsking, car: Vehicle, moves: int, offer: Offer) -> Offer:
    if asking.position.terms.at_the_table:
        return offer
    start = setting_off(asking.position, car, moves)
    if car.die:  # In `boxed`, the coast of a car that has moved earns no road bonus.
        start = replace(start, on_road=False)
    if is_doomed(asking.position, car, start):
        return replace(offer, detail=_("Deadly: no safe way on"), tone=Tone.BAD)
    return replace(offer, preview=partial(_reach, asking, car, start))


def _reach(asking: RaceAsking, car: Vehicle, start: Route) -> Preview:
    found = routes(asking.position, car, start)
    marks = (
        Piece(f"reach-{space}", "", Layer.MARKS, _IN_REACH, Pose(*layout.middle(space)))
        for space, route in found.items()
        if route.end is not End.ON_THE_WAY and not is_doomed(asking.position, car, route)
    )
    x, y = asking.spot_of(car)
    note = Note(below_the_road((x + start.moves * layout.HEX, y)), _("Dots: where it could stop"))
    return Preview((ring(asking.position, car), *marks), (note,))
