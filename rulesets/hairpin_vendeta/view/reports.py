"""Asks a group what happened on their own table."""

from collections.abc import Sequence
from dataclasses import replace

from hairpin.api import Forecast, Id, Offer, Prompt, Tone
from hairpin_vendeta.choices import A_WRECK, NO, NOBODY, Met, Topic
from hairpin_vendeta.team import seat_and_size
from hairpin_vendeta.view import names
from hairpin_vendeta.view.asking import Asking
from hairpin_vendeta.view.dashboards import car_slot
from hairpin_vendeta.view.prompts import commands, to_hit
from hairpin_vendeta.words import _, ngettext

_IN_ONE_LIST = 7


def ask_command(asking: Asking) -> Prompt:
    """The move is asked for with the command, so that a turn with neither takes one key here."""
    race = asking.race
    others = [car.number for car in race.vehicles if car.seat is not None and car.space is not None]
    options: list[Id] = [*(n for n in others if n != asking.car.number), A_WRECK]
    drive = [_after(NO, offer) for offer in _driven(asking, options)]
    command = Offer("command", _("Command…"), _("Before you drive"), more=tuple(commands(asking)))
    return Prompt(_drive_sentence(asking, race.now.die), [*drive, command])


def _after(first: Id, offer: Offer) -> Offer:
    if offer.more:
        return replace(offer, more=tuple(_after(first, each) for each in offer.more))
    return replace(offer, option=first, plan=(offer.option, *offer.plan))


def ask_met(asking: Asking) -> Prompt:
    race, options = asking.race, asking.question.options
    assert race.now.last_moved is not None
    vehicle = race.vehicle(race.now.last_moved)
    others = [option for option in options if not isinstance(option, Met)]
    if race.now.shove is None:
        sentence = _drive_sentence(asking, vehicle.moves)
        if race.now.resumed:
            sentence = asking.say(_("{name}, drive on with any moves left."))
        return Prompt(sentence, _driven(asking, others))
    direction, count = race.now.shove
    sentence = ngettext(
        "Move {vehicle} {count} space {direction}. What is there?",
        "Move {vehicle} {count} spaces {direction}. What is there?",
        count,
    ).format(
        vehicle=names.vehicle_name(vehicle.number, asking.players),
        count=count,
        direction=_(names.DIRECTIONS[direction]),
    )
    if race.now.resumed:
        sentence = _("What is there, on the new tile?")
    mud = [Offer(Met.MUD, _("Mud"), _("It costs 2"))] * (Met.MUD in options)
    return Prompt(sentence, [Offer(Met.NOTHING, _("Nothing")), *_mishaps(asking, others), *mud])


def _drive_sentence(asking: Asking, moves: int) -> str:
    race = asking.race
    if race.terms.boxed and race.now.die == 0:
        return asking.say(_("{name}, coast one space."))
    sentence = ngettext(
        "{name}, drive {count} space (road bonus {bonus}).",
        "{name}, drive {count} spaces (road bonus {bonus}).",
        moves,
    )
    return asking.say(sentence, count=moves, bonus=race.road_die)


def _driven(asking: Asking, others: Sequence[Id]) -> list[Offer]:
    """The first offer answers the rest of the turn too."""
    race = asking.race
    no_shot: tuple[Id, ...] = (NO,) * (race.round > 1)
    choppers = any(team.chopper is not None for team in race.teams)
    offers = [
        Offer(Met.NOTHING, _("Nothing happened"), plan=(*no_shot, *[NOBODY] * choppers)),
        *_mishaps(
            asking, others, [Offer(Met.NOTHING, _("Under a chopper"), plan=no_shot)] * choppers
        ),
    ]
    if no_shot:
        offers.append(Offer(Met.NOTHING, _("Shoot…"), _("After a clean move")))
    return offers


def _mishaps(asking: Asking, others: Sequence[Id], fatal: Sequence[Offer] = ()) -> list[Offer]:
    ends = (Offer(Met.ROCK, _("Rock")), Offer(Met.EDGE, _("Off a side, or the rear")), *fatal)
    front = _("The finish") if asking.race.road.final else _("Front edge")
    return [
        Offer("slam", _("Slam…"), _("Another vehicle"), more=tuple(_vehicles(asking, others))),
        Offer(Met.HAZARD, _("Hazard"), _("A face-down token")),
        Offer(Met.OIL, _("Oil"), _("Face up already")),
        Offer(Met.FRONT, front, _("Off the lead tile")),
        Offer("crash", _("Crash…"), _("Rock or an edge"), tone=Tone.BAD, more=ends),
    ]


def _vehicles(
    asking: Asking, options: Sequence[Id], forecast: Forecast | None = None
) -> list[Offer]:
    """An offer for each vehicle. Among many, its player is picked first."""
    by_seat: dict[int, list[Offer]] = {}
    for number in options:
        if isinstance(number, int):
            name = names.vehicle_name(number, asking.players, opening=True)
            offer = Offer(number, name, slots=(car_slot(number),), forecast=forecast)
            by_seat.setdefault(seat_and_size(number)[0] or 0, []).append(offer)
    offers = [offer for team in by_seat.values() for offer in team]
    if len(offers) > _IN_ONE_LIST:
        offers = [
            Offer(f"team-{seat}", f"{asking.players[seat].name}…", more=tuple(team))
            for seat, team in by_seat.items()
        ]
    return offers + [Offer(A_WRECK, _("A wreck"), forecast=forecast)] * (A_WRECK in options)


def ask_target(asking: Asking) -> Prompt:
    targets = _vehicles(asking, asking.question.options, to_hit(asking.race))
    if asking.race.now.from_the_air:
        sentence = _("{name}, place your chopper. What does it shoot at?")
    else:
        sentence = _("{name}, what in your front arc do you shoot at?")
    return Prompt(asking.say(sentence), [Offer(NO, _("Hold fire")), *targets])


def ask_who(asking: Asking) -> Prompt:
    now = asking.race.now
    if asking.question.topic == Topic.SHRAPNEL:
        assert now.shove
        assert now.last_moved is not None
        sentence = _("What is first in line {direction} of {vehicle}?").format(
            direction=_(names.DIRECTIONS[now.shove[0]]),
            vehicle=names.vehicle_name(now.last_moved, asking.players),
        )
    elif now.named:
        sentence = _("Any other car?")
    elif asking.question.topic == Topic.LEFT_BEHIND:
        sentence = _("The rear tile goes. Is any car on it?")
    else:
        sentence = _("Is any car under a chopper?")
    named = ", ".join(names.vehicle_name(number, asking.players) for number in now.named)
    nobody = Offer(NOBODY, _("That is all") if named else _("None"), named)
    return Prompt(sentence, [nobody, *_vehicles(asking, asking.question.options)])
