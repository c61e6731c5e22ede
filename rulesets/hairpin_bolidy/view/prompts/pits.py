"""Asks whether to make a pit stop, and which card to take or return."""

from dataclasses import replace
from functools import partial

from hairpin.api import (
    Layer,
    Line,
    Offer,
    Piece,
    Pose,
    Preview,
    Prompt,
    Tone,
)
from hairpin_bolidy import events
from hairpin_bolidy.choices import Lane, Pile
from hairpin_bolidy.rule_ids import Rule
from hairpin_bolidy.view import art
from hairpin_bolidy.view.cars import ghost
from hairpin_bolidy.view.organiser import pile_outline
from hairpin_bolidy.view.prompts.asking import Arrival, RaceAsking, arrival_in
from hairpin_bolidy.words import _, ngettext


def pit_lane_prompt(asking: RaceAsking) -> Prompt:
    car = asking.car
    staying_out = asking.foresee(Lane.STAY_OUT)
    arrival, ends_anyway = arrival_in(staying_out.futures[0].events), staying_out.of(Rule.WIN) == 1
    stops = asking.position.stops_left(car)
    wins = asking.foresee(Lane.TURN_IN).of(Rule.WIN)
    worthwhile = wins or stops
    if wins:
        gain = _("You finish at the line, before the pits")
    elif stops:
        gain = ngettext("{count} stop still to make", "{count} stops still to make", stops)
    else:
        gain = _("Not needed: back to START, and lose a card")
    laps_left = asking.position.terms.laps - car.laps - car.laps_due
    costs_a_lap = stops >= max(laps_left, 1) and not wins
    offers = [
        Offer(
            Lane.STAY_OUT,
            _("Stay out: an extra lap") if costs_a_lap else _("Stay on the track"),
            _("Finish!") if ends_anyway else _fate(asking, arrival),
            (asking.circuit.square(arrival.trip.square or 0),),
            partial(_route, asking, asking.circuit.drive(arrival.trip, car.seat)),
            tone=Tone.PLAIN if isinstance(arrival, events.Moved) and not costs_a_lap else Tone.BAD,
        ),
        Offer(
            Lane.TURN_IN,
            _("Turn into the pits"),
            gain.format(count=stops),
            (asking.circuit.box_outline(car.seat),),
            partial(_route, asking, asking.circuit.drive_in(arrival.trip.origin or 0, car.seat)),
            tone=Tone.PLAIN if worthwhile else Tone.BAD,
        ),
    ]
    if not worthwhile:
        # The second button is where Flat out was, so a click too many there must stay out.
        stay, turn_in = offers
        anyway = Offer("anyway", _("Pit anyway…"), turn_in.detail, more=(turn_in, replace(stay)))
        offers = [stay, anyway]
    elif costs_a_lap:  # And the first is where Careful was.
        stay, turn_in = offers
        anyway = Offer("anyway", _("Stay out anyway…"), stay.label, more=(replace(turn_in), stay))
        offers = [anyway, turn_in]
    advice = Lane.TURN_IN if stops else Lane.STAY_OUT
    return Prompt(asking.say(_("{name}, will you make a pit stop?")), offers, advice)


def _fate(asking: RaceAsking, arrival: Arrival) -> str:
    trip = arrival.trip
    if isinstance(arrival, events.Rammed):
        rival = asking.players[arrival.rival or 0].name
        return _("Square {square}: you would ram {rival}").format(square=trip.square, rival=rival)
    if isinstance(arrival, events.SpunOff):
        text = _("Square {square}: you would spin off")
    elif trip.event:
        text = _("Square {square}, and an event card")
    else:
        text = _("On to square {square}")
    return text.format(square=trip.square)


def _route(asking: RaceAsking, path: tuple[Pose, ...]) -> Preview:
    line = Line(tuple(pose[:2] for pose in path), art.LIGHT, 2, dash=5)
    car = ghost(asking.question.seat, asking.player, path[-1])
    return Preview((Piece("route", "", Layer.MARKS, (line,)), car))


def take_card_prompt(asking: RaceAsking) -> Prompt:
    car, terms = asking.car, asking.position.terms
    held = _("You have {count} of {needed}")
    offers = [
        _card(asking, Pile.FUEL, _("Refuel"), held.format(count=car.fuel, needed=terms.fuel)),
        _card(
            asking, Pile.TYRES, _("Change tyres"), held.format(count=car.tyres, needed=terms.tyres)
        ),
    ]
    return Prompt(asking.say(_("{name}, what is this stop for?")), offers)


def return_card_prompt(asking: RaceAsking) -> Prompt:
    again = _("You will have to stop for it again")
    offers = [
        _card(asking, Pile.FUEL, _("Return a fuel card"), again),
        _card(asking, Pile.TYRES, _("Return a tyre card"), again),
    ]
    return Prompt(asking.say(_("{name}, that was one stop too many. Return a card.")), offers)


def _card(asking: RaceAsking, kind: Pile, label: str, detail: str) -> Offer:
    return Offer(kind, label, detail, (pile_outline(asking.infield, kind),))
