"""Each question in words, with what its options would do."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from hairpin.api import (
    Choice,
    Event,
    Forecast,
    Foresee,
    Layer,
    Line,
    Note,
    Odds,
    Offer,
    Piece,
    Player,
    Pose,
    Preview,
    Prompt,
    Refusal,
    Shape,
    Tone,
    as_ratio,
)
from hairpin_bolidy import events
from hairpin_bolidy.board import Trip
from hairpin_bolidy.car import PENALTY_LIMIT
from hairpin_bolidy.choices import END_TURN, NUMBER_DIE, Lane, Pace, Pile, Topic
from hairpin_bolidy.position import Race
from hairpin_bolidy.road import ROAD
from hairpin_bolidy.rulebook import Rule
from hairpin_bolidy.view import art
from hairpin_bolidy.view.cars import ghost, nose
from hairpin_bolidy.view.circuit import Circuit
from hairpin_bolidy.view.infield import Infield
from hairpin_bolidy.view.organiser import pile_outline
from hairpin_bolidy.words import _, ngettext

_Arrival = events.Moved | events.Rammed | events.SpunOff


@dataclass(frozen=True)
class Asking:
    """One question, and all that it takes to describe it."""

    race: Race
    question: Choice
    foresee: Foresee[Race]
    circuit: Circuit
    infield: Infield
    players: Sequence[Player]

    def prompt(self) -> Prompt:
        ask = {
            Topic.DICE: self._dice,
            Topic.PIT_LANE: self._pit_lane,
            Topic.TAKE_CARD: self._take_card,
            Topic.RETURN_CARD: self._return_card,
            Topic.CLAIM: self._claim,
        }
        at = nose(self.race, self.question.seat, self.circuit)
        return replace(ask[self.question.topic](), at=at)

    @property
    def _player(self) -> Player:
        return self.players[self.question.seat]

    def _say(self, sentence: str) -> str:
        return sentence.format(name=self._player.name)

    def _dice(self) -> Prompt:
        offers = [
            self._pace(Pace.CAREFUL, _("Careful: number die")),
            self._pace(Pace.FLAT_OUT, _("Flat out: both dice")),
        ]
        early = Refusal(_("Tokens and cards are claimed at the end of your turn."), Rule.CLAIM)
        piles = [self._pile(pile, early, listed=False) for pile in Pile if self.race.terms.by_hand]
        return Prompt(self._say(_("{name}, which dice will you throw?")), offers + piles)

    def _pace(self, pace: Pace, label: str) -> Offer:
        most = max(NUMBER_DIE.faces) * (2 if pace is Pace.FLAT_OUT else 1)
        reach = _("{least} to {most} squares").format(least=min(NUMBER_DIE.faces), most=most)
        if self.race.at_the_table:  # Every risk lies in the squares, which Hairpin cannot see.
            return Offer(pace, label, reach, forecast=Forecast(_distance, until=_is_throw))
        return Offer(pace, label, reach, forecast=Forecast(_risks, self._landings, _is_arrival))

    def _landings(self, odds: Odds[Race]) -> Preview:
        chances: dict[tuple[int, type[Event]], float] = defaultdict(float)
        for future in odds.futures:
            arrival = _arrival(future.events)
            chances[arrival.trip.square or 0, type(arrival)] += future.chance
        warnings = {events.Rammed: _("Ram: {odds}"), events.SpunOff: _("Spin off: {odds}")}
        marks, notes = [], []
        for (square, kind), chance in chances.items():
            fill, stroke = (
                ("#70e0392e", "#ff8a7a") if kind in warnings else ("#38ffd75e", art.LIGHT)
            )
            marks.append(Shape(self.circuit.square(square, 1.2), fill, stroke, 1.3))
            if kind in warnings:
                text = warnings[kind].format(odds=as_ratio(chance))
                notes.append(Note(self._beside(square), text, Tone.BAD))
        if chance := odds.of(Rule.PIT_ENTRY):
            text = _("Pits in reach: {odds}").format(odds=as_ratio(chance))
            notes.append(Note(self.circuit.pit_lane.point(self.circuit.pit_lane.length / 2), text))
        return Preview((Piece("landings", "", Layer.MARKS, tuple(marks)),), tuple(notes))

    def _beside(self, square: int) -> tuple[float, float]:
        return self.circuit.point(square, self.circuit.inside * (ROAD / 2 + 30))

    def _pit_lane(self) -> Prompt:
        car = self.race.cars[self.question.seat]
        arrival = _arrival(self.foresee(Lane.STAY_OUT).futures[0].events)
        stops = self.race.stops_left(car)
        wins = self.foresee(Lane.TURN_IN).of(Rule.WIN)
        worthwhile = wins or stops
        if wins:
            gain = _("You win at the line, before the pits")
        elif stops:
            gain = ngettext("{count} stop still to make", "{count} stops still to make", stops)
        else:
            gain = _("Not needed: back to START, and lose a card")
        offers = [
            Offer(
                Lane.STAY_OUT,
                _("Stay on the track"),
                self._fate(arrival),
                (self.circuit.square(arrival.trip.square or 0),),
                partial(self._route, self.circuit.drive(arrival.trip, car.seat)),
                tone=Tone.PLAIN if isinstance(arrival, events.Moved) else Tone.BAD,
            ),
            Offer(
                Lane.TURN_IN,
                _("Turn into the pits"),
                gain.format(count=stops),
                (self.circuit.box_outline(car.seat),),
                partial(self._route, self.circuit.drive_in(arrival.trip.origin or 0, car.seat)),
                tone=Tone.PLAIN if worthwhile else Tone.BAD,
            ),
        ]
        advice = Lane.TURN_IN if stops else Lane.STAY_OUT
        return Prompt(self._say(_("{name}, will you make a pit stop?")), offers, advice)

    def _fate(self, arrival: _Arrival) -> str:
        trip: Trip = arrival.trip
        if isinstance(arrival, events.Rammed):
            rival = self.players[arrival.rival or 0].name
            return _("Square {square}: you would ram {rival}").format(
                square=trip.square, rival=rival
            )
        if isinstance(arrival, events.SpunOff):
            text = _("Square {square}: you would spin off")
        else:
            text = (
                _("Square {square}, and an event card")
                if trip.event
                else _("On to square {square}")
            )
        return text.format(square=trip.square)

    def _route(self, path: tuple[Pose, ...]) -> Preview:
        line = Line(tuple(pose[:2] for pose in path), art.LIGHT, 2, dash=5)
        car = ghost(self.question.seat, self._player, path[-1])
        return Preview((Piece("route", "", Layer.MARKS, (line,)), car))

    def _take_card(self) -> Prompt:
        car, terms = self.race.cars[self.question.seat], self.race.terms
        held = _("You have {count} of {needed}")
        offers = [
            self._card(Pile.FUEL, _("Refuel"), held.format(count=car.fuel, needed=terms.fuel)),
            self._card(
                Pile.TYRES, _("Change tyres"), held.format(count=car.tyres, needed=terms.tyres)
            ),
        ]
        return Prompt(self._say(_("{name}, what is this stop for?")), offers)

    def _return_card(self) -> Prompt:
        again = _("You will have to stop for it again")
        offers = [
            self._card(Pile.FUEL, _("Return a fuel card"), again),
            self._card(Pile.TYRES, _("Return a tyre card"), again),
        ]
        return Prompt(self._say(_("{name}, that was one stop too many. Return a card.")), offers)

    def _card(self, kind: Pile, label: str, detail: str) -> Offer:
        return Offer(kind, label, detail, (pile_outline(self.infield, kind),))

    def _claim(self) -> Prompt:
        no_card = _("You have no pit stop to claim for.")
        if self.race.cars[self.question.seat].card_due:
            no_card = _("You have all that you need of that kind.")
        offers = [Offer(END_TURN, _("End turn"))]
        for pile in Pile if self.race.terms.tyres else (Pile.LAP, Pile.FUEL):
            reason = _("You have no new lap to claim.") if pile is Pile.LAP else no_card
            due = pile in self.question.options
            offers.append(
                self._pile(pile, None if due else Refusal(reason, Rule.CLAIM), listed=True)
            )
        return Prompt(self._say(_("{name}, end your turn when you are ready.")), offers)

    def _pile(self, pile: Pile, refusal: Refusal | None, *, listed: bool) -> Offer:
        label = {Pile.LAP: _("Lap token"), Pile.FUEL: _("Fuel card"), Pile.TYRES: _("Tyre card")}[
            pile
        ]
        places = (pile_outline(self.infield, pile),)
        return Offer(pile, label, _("Claim"), places, refusal=refusal, quiet=True, listed=listed)


def _risks(odds: Odds[Race]) -> str:
    risks = {
        _("{chance} spin off"): lambda event: event.rule == Rule.CORNER,
        _("{chance} ram"): lambda event: event.rule == Rule.RAM and not _restarts(event),
        _("{chance} ram and restart"): _restarts,
    }
    return odds.risks(risks) or _("no risk")


def _restarts(event: Event) -> bool:
    return isinstance(event, events.Rammed) and event.penalties >= PENALTY_LIMIT


def _distance(odds: Odds[Race]) -> str:
    average = sum(
        future.chance * event.steps
        for future in odds.futures
        for event in future.events
        if isinstance(event, events.Threw)
    )
    return _("{squares} on average").format(squares=f"{average:.3g}")


def _is_throw(event: Event) -> bool:
    return isinstance(event, events.Threw)


def _is_arrival(event: Event) -> bool:
    return isinstance(event, _Arrival)


def _arrival(happenings: Sequence[Event]) -> _Arrival:
    """Where the throw itself takes the car, before any card has its say."""
    return next(event for event in happenings if isinstance(event, _Arrival))
