"""Asks a group what happened on their own table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from hairpin.api import Event, Forecast, Id, Odds, Offer, Prompt, Tone, as_ratio, next_seat
from hairpin_vendeta import events
from hairpin_vendeta.board import reckoning
from hairpin_vendeta.choices import A_WRECK, FOUND, NO, NOBODY, Met, Topic
from hairpin_vendeta.components.team import Stretch, Vehicle
from hairpin_vendeta.position import Race
from hairpin_vendeta.view import names
from hairpin_vendeta.view.dashboards import car_slot
from hairpin_vendeta.view.prompts import slams
from hairpin_vendeta.view.prompts.asking import RaceAsking
from hairpin_vendeta.view.prompts.commands import commands
from hairpin_vendeta.view.prompts.shots import to_hit
from hairpin_vendeta.words import _, ngettext

_IN_ONE_LIST = 6


def ask_command(asking: RaceAsking) -> Prompt:
    """The move is asked for with the command, so that a turn with neither takes one key here."""
    race = asking.position
    others = [car.number for car in race.vehicles if car.seat is not None and car.space is not None]
    options: list[Id] = [*(n for n in others if n != asking.car.number), A_WRECK]
    stretch = reckoning.driven(race, asking.car, race.now.die)
    drive = [_after(NO, offer) for offer in _driven(asking, [*options, Met.FRONT], stretch)]
    command = Offer(
        "command", _("Command…"), _("Before you drive"), key="6", more=tuple(commands(asking))
    )
    return Prompt(_drive_sentence(asking, race.now.die), [*drive, command])


def _after(first: Id, offer: Offer) -> Offer:
    if offer.more:
        return replace(offer, more=tuple(_after(first, each) for each in offer.more))
    return replace(offer, option=first, plan=(offer.option, *offer.plan))


def ask_met(asking: RaceAsking) -> Prompt:
    race, options = asking.position, asking.options
    assert race.now.last_moved is not None
    vehicle = race.vehicle(race.now.last_moved)
    if race.now.shove is None:
        sentence = _drive_sentence(asking, vehicle.moves)
        if race.now.resumed:
            sentence = asking.say(_("{name}, drive on with any moves left. What happened?"))
        return Prompt(sentence, _driven(asking, options, vehicle.stretch))
    direction, count = race.now.shove
    sentence = ngettext(
        "Move {vehicle} {count} space {direction}. What is there?",
        "Move {vehicle} {count} spaces {direction}. What does it land on?",
        count,
    )
    if race.now.resumed:
        sentence = _("Put {vehicle} on the new tile. What is there?")
    sentence = sentence.format(
        vehicle=names.vehicle_name(vehicle.number, asking.players),
        count=count,
        direction=_(names.DIRECTIONS[direction]),
    )
    mud = [Offer(Met.MUD, _("Mud"), _("Costs a dazed car 2"))] if Met.MUD in options else []
    mishaps = _mishaps(asking, vehicle, vehicle.stretch, options, mud)
    return Prompt(sentence, [Offer(Met.NOTHING, _("Nothing")), *mishaps])


def _drive_sentence(asking: RaceAsking, moves: int) -> str:
    race, vehicle = asking.position, asking.name_of(asking.car)
    if race.terms.boxed and race.now.die == 0:
        return _("{vehicle} coasts one space. What happened?").format(vehicle=vehicle)
    return ngettext(
        "{vehicle} has {count} move, and the road bonus is {bonus}. What happened?",
        "{vehicle} has {count} moves, and the road bonus is {bonus}. What happened?",
        moves,
    ).format(vehicle=vehicle, count=moves, bonus=race.road_die)


def _driven(asking: RaceAsking, options: Sequence[Id], stretch: Stretch) -> list[Offer]:
    """The first offer answers the rest of the turn too."""
    race = asking.position
    no_shot: tuple[Id, ...] = (NO,) if race.round > 1 else ()
    choppers = any(team.chopper is not None for team in race.teams)
    rest_of_turn = (*no_shot, NOBODY) if choppers else no_shot
    caught = Offer(Met.NOTHING, _("Chopper"), _("It stops under one"), plan=no_shot, tone=Tone.BAD)
    offers = [
        Offer(Met.NOTHING, _("Nothing happened"), plan=rest_of_turn),
        *_mishaps(asking, asking.car, stretch, options, [caught] if choppers else []),
    ]
    if no_shot:
        offers.append(Offer(Met.NOTHING, _("Shoot…"), _("After the move"), key="5"))
    return offers


def _mishaps(
    asking: RaceAsking,
    vehicle: Vehicle,
    stretch: Stretch,
    options: Sequence[Id],
    extra: Sequence[Offer],
) -> list[Offer]:
    """Each button always has the same key, so that it can be learnt."""
    could_be = partial(reckoning.could_meet, asking.position, vehicle, stretch)
    tokens = [Offer(option, _(names.HAZARDS[token])) for option, token in FOUND.items()]
    tokens.append(Offer(Met.HAZARD, _("Draw one"), _("From Hairpin’s pile")))
    front = _("The finish") if asking.position.road.final else _("Front edge")
    rare = [
        Offer(Met.OIL, _("Oil"), _("Face up already")),
        Offer(Met.ROCK, _("Rock"), tone=Tone.BAD),
        Offer(Met.EDGE, _("Off the road"), _("A side or the rear"), tone=Tone.BAD),
    ]
    if Met.FRONT in options:
        rare.append(Offer(Met.FRONT, front, _("Off the lead tile")))
    whom = _("Unless it drifts past") if vehicle.drifting else _("A car or a wreck")
    rare = [replace(offer, key=str(key)) for key, offer in enumerate([*rare, *extra], 1)]
    unlikely = [offer for offer in rare if not could_be(offer.option)]
    likely = [offer for offer in rare if offer not in unlikely]
    slam = Offer("slam", _("Slam…"), whom)
    offers = []
    if any(map(could_be, _vehicles_among(options))):
        offers.append(replace(slam, key="2", more=tuple(_vehicles(asking, options, could_be))))
    else:
        unlikely.append(replace(slam, key="6", more=tuple(by_team(asking, options))))
    other = (*likely, *_something_else(unlikely))
    return [
        *offers,
        Offer("token", _("Hazard…"), _("Turn it over"), key="3", more=tuple(tokens)),
        Offer("other", _("Other…"), _("Oil, rock, an edge"), key="4", more=other),
    ]


def _something_else(offers: Sequence[Offer]) -> list[Offer]:
    """What cannot have happened is out of the way, and not refused: the group sees the table."""
    if not offers:
        return []
    detail = _("Unlikely, by Hairpin’s count")
    return [Offer("else", _("Something else…"), detail, key="9", more=tuple(offers))]


def _vehicles_among(options: Sequence[Id]) -> list[Id]:
    return [option for option in options if isinstance(option, int) or option == A_WRECK]


def _vehicles(
    asking: RaceAsking,
    options: Sequence[Id],
    could_be: Callable[[Id], bool],
    forecast: Forecast | None = None,
) -> list[Offer]:
    likely = [option for option in _vehicles_among(options) if could_be(option)]
    unlikely = [option for option in _vehicles_among(options) if option not in likely]
    rest = _something_else(by_team(asking, unlikely, forecast))
    return by_team(asking, likely, forecast, room=_IN_ONE_LIST - len(rest)) + rest


def by_team(
    asking: RaceAsking,
    options: Sequence[Id],
    forecast: Forecast | None = None,
    room: int = _IN_ONE_LIST,
) -> list[Offer]:
    """An offer for each vehicle, rivals first. Among many, its player is picked first."""
    offers: list[Offer] = []
    many = len(_vehicles_among(options)) > room
    for team in asking.position.teams_from(next_seat(asking.team.seat, len(asking.players))):
        name = asking.players[team.seat].name
        cars = tuple(
            Offer(
                car.number,
                _(names.CARS[car.size]),
                name,
                slots=(car_slot(car.number),),
                forecast=forecast,
            )
            for car in asking.position.cars(team.seat)
            if car.number in options
        )
        grouped = many and len(cars) > 1
        label = _("{name}…").format(name=name)
        offers += [Offer(f"team-{team.seat}", label, more=cars)] if grouped else cars
    if A_WRECK in options:
        offers.append(Offer(A_WRECK, _("A wreck"), forecast=forecast))
    return offers


def ask_reroll(asking: RaceAsking) -> Prompt:
    """What a slam risks lies in the spaces round it, so the odds are of the slam die alone."""
    race = asking.position
    assert race.now.slam
    own = max(map(race.vehicle, race.now.slam[:2]), key=lambda vehicle: vehicle.size)

    def is_shove(event: Event) -> bool:
        return isinstance(event, events.Pushed)

    def words(odds: Odds[Race]) -> str:
        chance = odds.that(lambda e: isinstance(e, events.Pushed) and e.vehicle == own.number)
        ratio = as_ratio(chance, len(race.terms.slam_die.faces))
        return _("{odds} to shove your car").format(odds=ratio)

    asked = slams.ask_reroll(asking).off_the_board()
    keep, again = asked.offers
    offers = [
        replace(keep, forecast=None),
        replace(again, forecast=Forecast(words, until=is_shove)),
    ]
    return replace(asked, offers=offers)


def ask_target(asking: RaceAsking) -> Prompt:
    could_be = partial(reckoning.could_be_shot, asking.position, asking.car)
    targets = _vehicles(asking, asking.options, could_be, to_hit(asking.position))
    if asking.position.now.from_the_air:
        sentence = _("{name}, place your chopper. What does it shoot at?")
    else:
        sentence = _("{name}, what in your front arc do you shoot at?")
    return Prompt(asking.say(sentence), [Offer(NO, _("Hold fire")), *targets])


def ask_who(asking: RaceAsking) -> Prompt:
    race, now = asking.position, asking.position.now
    could_be = partial(reckoning.could_be_under_a_chopper, race)
    if asking.question.topic == Topic.LEFT_BEHIND:
        could_be = partial(reckoning.could_be_left_behind, race)
    if is_shrapnel := asking.question.topic == Topic.SHRAPNEL:
        assert now.shove
        assert now.last_moved is not None
        burst = race.vehicle(now.last_moved)
        could_be = partial(reckoning.could_be_in_line, race, burst, now.shove[0])
        sentence = _("Shrapnel flies {direction} from {vehicle}. What does it hit first?").format(
            direction=_(names.DIRECTIONS[now.shove[0]]),
            vehicle=names.vehicle_name(now.last_moved, asking.players),
        )
    elif now.named:
        sentence = _("Any other car?")
    elif asking.question.topic == Topic.LEFT_BEHIND:
        sentence = _("The rear tile goes, and tile {number} is laid. Is any car left behind?")
        sentence = sentence.format(number=asking.position.road.laid + 1)
    else:
        sentence = _("Is any car under a chopper?")
    named = ", ".join(names.vehicle_name(number, asking.players) for number in now.named)
    nobody = Offer(
        NOBODY, _("That is all") if named else _("Nothing") if is_shrapnel else _("None"), named
    )
    offers = _vehicles(asking, asking.options, could_be)
    teams = (offer for offer in offers if offer.option != "else")
    tappable = [replace(car, listed=False) for team in teams for car in team.more]
    return Prompt(sentence, [nobody, *offers, *tappable])
