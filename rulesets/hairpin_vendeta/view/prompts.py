"""Each question in words, with what its options would do."""

from dataclasses import replace
from functools import partial

from hairpin.api import (
    Forecast,
    Layer,
    Line,
    Note,
    Odds,
    Offer,
    Piece,
    Preview,
    Prompt,
    Refusal,
    Shape,
    Tone,
    as_ratio,
)
from hairpin_vendeta import bot, events, survey
from hairpin_vendeta.choices import DRIVE, NO, PAID_WITH, SIZE_OF, YES, Command, Topic
from hairpin_vendeta.hexes import Space, front_arc, towards
from hairpin_vendeta.position import Race
from hairpin_vendeta.routes import End, routes, setting_off
from hairpin_vendeta.rulebook import Rule
from hairpin_vendeta.rules import repairable
from hairpin_vendeta.team import Vehicle
from hairpin_vendeta.view import art, layout, names
from hairpin_vendeta.view.asking import LIT, Asking, above_the_road, chance_lost
from hairpin_vendeta.view.dashboards import car_slot, command_slot, die_slot
from hairpin_vendeta.view.driving import ask_road_bonus, ask_step, destinations, signs
from hairpin_vendeta.view.vehicles import chopper, ghost
from hairpin_vendeta.words import _, ngettext

_STRIKES_LISTED = 4


def prompt(asking: Asking) -> Prompt:
    ask = {
        Topic.DIE: _die,
        Topic.CAR: _car,
        Topic.COMMAND: _command,
        Topic.COMMAND_DIE: _command_die,
        Topic.AIRSTRIKE: _airstrike,
        Topic.REPAIR: _repair,
        Topic.STEP: _step,
        Topic.ROAD_BONUS: ask_road_bonus,
        Topic.REROLL: _reroll,
        Topic.TARGET: _target,
    }
    found = ask[asking.question.topic](asking)
    if asking.race.now.car is None or asking.car.eliminated:
        return found
    return replace(found, at=asking.spot_of(asking.car))


def _die_offer(asking: Asking, die: int, label: str, detail: str = "") -> Offer:
    return Offer(die, label, detail, slots=(die_slot(asking.team.seat, die),), key=str(die))


def _moves(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=count)


def _die(asking: Asking) -> Prompt:
    def detail(die: int) -> str:
        pays = [c for c in Command if die in PAID_WITH[c] and c is not Command.AIRSTRIKE]
        pays = [c for c in pays if c is not Command.REPAIR or repairable(asking.race, asking.team)]
        commands = ", ".join(_(names.COMMANDS[command]) for command in pays)
        return (
            ""
            if asking.team.command or not pays
            else _("Or keep it for: {commands}").format(commands=commands)
        )

    dice = map(int, asking.question.options)
    offers = [_die_offer(asking, die, _moves(die), detail(die)) for die in dice]
    return Prompt(asking.say(_("{name}, pick a die to move with.")), offers)


def _car(asking: Asking) -> Prompt:
    race, offers = asking.race, []
    drives = any(option in DRIVE.values() for option in asking.question.options)
    for option in asking.question.options:
        car = race.cars(asking.team.seat)[SIZE_OF[str(option)]]
        label, coasts = _(names.CARS[car.size]), option != DRIVE[car.size]
        moves = 1 if coasts else race.now.die
        detail = _moves(moves)
        label = _("Coast: {car}").format(car=_(names.SIZES[car.size])) if coasts else label
        key = car_key(car, second_row=coasts and drives)
        reach = partial(_reach, asking, car, moves, drives)
        offer = Offer(option, label, detail, preview=reach, key=key)
        offers.append(offer if coasts and drives else _on(asking, car, offer))
    if not drives:
        return Prompt(asking.say(_("{name}, which car coasts one space?")), offers)
    for car in race.cars(asking.team.seat):
        if not car.eliminated and DRIVE[car.size] not in asking.question.options:
            reason = (
                _("It has moved this round.")
                if car.operable
                else _("It is inoperable until repaired.")
            )
            refusal = Refusal(reason, Rule.ASSIGN if car.operable else Rule.INOPERABLE)
            refused = Offer(DRIVE[car.size], _(names.CARS[car.size]), refusal=refusal, listed=False)
            offers.append(_on(asking, car, refused))
    return Prompt(asking.say(_("{name}, which car gets the {die}?"), die=race.now.die), offers)


def car_key(car: Vehicle, *, second_row: bool = False) -> str:
    """1 to 3 by size, whichever cars are on offer; 4 to 6 for a second use of the same cars."""
    return str(car.size + (4 if second_row else 1))


def _on(asking: Asking, vehicle: Vehicle, offer: Offer) -> Offer:
    """The offer, to be had by clicking the vehicle or its dashboard."""
    return replace(offer, places=(asking.outline_of(vehicle),), slots=(car_slot(vehicle.number),))


def _reach(asking: Asking, car: Vehicle, moves: int, road_bonus: bool) -> Preview:
    start = setting_off(asking.race, car, moves)
    found = routes(asking.race, car, replace(start, on_road=start.on_road and road_bonus))
    ends = (
        space for space, route in found.items() if route.end not in (End.DEADLY, End.ON_THE_WAY)
    )
    marks = tuple(Shape(layout.hexagon(space, 0.22), "#e0ffffff", art.INK, 0.6) for space in ends)
    return Preview((Piece("reach", "", Layer.MARKS, marks),))


def _command(asking: Asking) -> Prompt:
    offers = [Offer(NO, _("Just drive"), _("Step by step")), *commands(asking)]
    start = setting_off(asking.race, asking.car, asking.race.now.die)
    sentence = _("{name}, pick a lit space, or a command.")
    return Prompt(
        asking.say(sentence),
        offers + destinations(asking, start, (NO,)),
        marks=signs(asking, start),
    )


def commands(asking: Asking) -> list[Offer]:
    offers = []
    for command in Command:
        refusal = None
        if command not in asking.question.options:
            has_die = any(die in PAID_WITH[command] for die in asking.team.dice)
            reason = (
                _("No car is damaged")
                if has_die
                else {
                    Command.NITRO: _("Needs a spare 1, 2 or 3"),
                    Command.DRIFT: _("Needs a spare 3, 4 or 5"),
                }.get(command, _("Needs a spare 6"))
            )
            refusal = Refusal(reason, command)
        label, effect = _(names.COMMANDS[command]), _(names.COMMAND_EFFECTS[command])
        slots = (command_slot(asking.team.seat, command),)
        offers.append(Offer(command, label, effect, refusal=refusal, slots=slots))
    return offers


def _step(asking: Asking) -> Prompt:
    """Once the round's command is given, the command board says why it takes no other."""
    found, team = ask_step(asking), asking.team
    if not team.command:
        return found
    refusal = Refusal(_("Only one command a round"), Rule.COMMAND)
    refused = (
        Offer(
            command,
            _(names.COMMANDS[command]),
            refusal=refusal,
            slots=(command_slot(team.seat, command),),
            listed=False,
        )
        for command in Command
    )
    return replace(found, offers=[*found.offers, *refused])


def _command_die(asking: Asking) -> Prompt:
    assert asking.team.command
    nitro, offers = asking.team.command is Command.NITRO, []
    for die in map(int, asking.question.options):
        detail = _moves(asking.race.now.die + die) if nitro else ""
        offers.append(_die_offer(asking, die, _("Spend the {die}").format(die=die), detail))
    command = _(names.COMMANDS[asking.team.command])
    return Prompt(
        asking.say(_("{name}, which die pays for it? ({command})"), command=command), offers
    )


def _airstrike(asking: Asking) -> Prompt:
    """Every space can be clicked. The buttons are the best places, one for each set of targets."""
    race, seat = asking.race, asking.team.seat
    spaces = [int(space) for space in asking.question.options]
    listed: dict[tuple[int, ...], Space] = {}
    for space in sorted(spaces, key=lambda space: -bot.airstrike_worth(race, seat, space)):
        if len(listed) < _STRIKES_LISTED:
            listed.setdefault(tuple(target.number for target in survey.targets(race, space)), space)

    def offer(space: Space) -> Offer:
        in_arc = survey.targets(race, space) if race.round > 1 else []
        aimed = ", ".join(names.vehicle_name(target.number, asking.players) for target in in_arc)
        detail = (
            _("In its arc: {targets}").format(targets=aimed)
            if in_arc
            else _("No shot from here")
            if race.round > 1
            else _("No shooting in round 1")
        )
        preview = partial(_hover, asking, space, detail)
        places, shown = (layout.hexagon(space, LIT),), space in listed.values()
        return Offer(
            space, names.space_name(space), detail, places, preview, listed=shown, faint=not in_arc
        )

    rest = [space for space in spaces if space not in listed.values()]
    best = list(listed.values())
    sentence = asking.say(_("{name}, put your chopper on any lit space."))
    return Prompt(sentence, [offer(space) for space in best + rest], best[0])


def _hover(asking: Asking, space: Space, detail: str) -> Preview:
    seat = asking.team.seat
    arc = tuple(
        Shape(layout.hexagon(ahead, LIT), "#50ff3b30")
        for ahead in front_arc(space)
        if asking.race.round > 1
    )
    pieces = (*chopper(seat, asking.players[seat], space, 0.75), Piece("arc", "", Layer.MARKS, arc))
    return Preview(pieces, (Note(above_the_road(layout.middle(space)), detail),))


def _repair(asking: Asking) -> Prompt:
    offers = []
    for option in asking.question.options:
        if option == NO:
            offers.append(Offer(NO, _("No repair"), _("Sit out the rest of the round"), key="0"))
            continue
        car = asking.race.cars(asking.team.seat)[SIZE_OF[str(option)]]
        detail = _("As good as new") if car.operable else _("It can move again")
        offer = Offer(option, _(names.CARS[car.size]), detail, key=car_key(car))
        offers.append(_on(asking, car, offer))
    return Prompt(asking.say(_("{name}, which car will you repair?")), offers)


def _reroll(asking: Asking) -> Prompt:
    assert asking.race.now.slam
    *numbers, direction = asking.race.now.slam
    moved, stays = (asking.race.vehicle(number) for number in numbers)
    assert moved.space is not None
    here, landing = layout.middle(moved.space), towards(moved.space, direction)
    arrow = Piece("shove", "", Layer.SKY, (Line((here, layout.middle(landing)), art.LIGHT, 3),))
    other, own = sorted((moved, stays), key=lambda vehicle: vehicle.size)

    def risks(odds: Odds[Race]) -> str:
        return _("To be eliminated: your car {own}, the other {other}").format(
            own=odds.in_words(chance_lost(odds, own)), other=odds.in_words(chance_lost(odds, other))
        )

    def offer(option: str, label: str, pieces: tuple[Piece, ...]) -> Offer:
        forecast = Forecast(risks, partial(asking.stakes, [moved, stays], here))
        return Offer(option, label, preview=partial(Preview, pieces), forecast=forecast)

    offers = [
        offer(NO, _("Keep the roll"), (arrow, ghost(moved, asking.players, landing))),
        offer(YES, _("Roll again"), ()),
    ]
    sentence = _("{name}, roll again? This shoves {vehicle} {direction}.")
    vehicle = names.vehicle_name(moved.number, asking.players)
    return Prompt(
        asking.say(sentence, vehicle=vehicle, direction=_(names.DIRECTIONS[direction])), offers
    )


def _target(asking: Asking) -> Prompt:
    race = asking.race
    offers = [_shot(asking, race.vehicle(int(o))) for o in asking.question.options if o != NO]
    offers.append(Offer(NO, _("Hold fire")))
    sentence = asking.say(
        _("{name}, will your chopper shoot?")
        if race.now.from_the_air
        else _("{name}, will you shoot?")
    )
    return Prompt(sentence, offers, bot.policy(race, asking.question))


def _shot(asking: Asking, target: Vehicle) -> Offer:
    assert asking.race.now.gun is not None
    gun, aim = layout.middle(asking.race.now.gun), asking.spot_of(target)
    own, detail = target.seat == asking.team.seat, ""
    if own:
        detail = _("your own car")
    elif target.seat is not None and not target.operable:
        detail = _("it can take no more damage")
    sight = Piece("sight", "", Layer.SKY, (Line((gun, aim), "#ff3b30", 2.2, dash=3),))
    forecast = to_hit(asking.race)

    def note(odds: Odds[Race]) -> Preview:
        return Preview(notes=(Note(above_the_road(aim), forecast.words(odds)),))

    offer = Offer(
        target.number,
        asking.name_of(target),
        detail,
        preview=partial(Preview, (sight,)),
        tone=Tone.BAD if own else Tone.PLAIN,
        forecast=replace(forecast, preview=note),
    )
    return _on(asking, target, offer)


def to_hit(race: Race) -> Forecast:
    def words(odds: Odds[Race]) -> str:
        chance = odds.that(lambda event: isinstance(event, events.Fired) and event.hit)
        return _("{odds} to hit").format(odds=as_ratio(chance, len(race.terms.shooting_die.faces)))

    return Forecast(words, until=lambda event: isinstance(event, events.Fired))
