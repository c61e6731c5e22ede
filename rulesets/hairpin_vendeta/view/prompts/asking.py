"""One question, with all that it takes to describe it."""

from collections.abc import Sequence
from dataclasses import replace

from hairpin.api import (
    Asking,
    Event,
    Note,
    Odds,
    Offer,
    Outline,
    Point,
    Preview,
    Rect,
    Tone,
)
from hairpin_vendeta import events
from hairpin_vendeta.components.team import Team, Vehicle
from hairpin_vendeta.position import Race
from hairpin_vendeta.view import layout, names
from hairpin_vendeta.view.dashboards import car_slot, die_slot
from hairpin_vendeta.words import _, ngettext

LIT = 0.86
"""The share of a space that is lit."""
_WORTH_A_NOTE = 0.005


class RaceAsking(Asking[Race]):
    @property
    def team(self) -> Team:
        return self.position.teams[self.question.seat]

    @property
    def car(self) -> Vehicle:
        """The car whose turn it is."""
        assert self.position.now.car is not None
        return self.position.vehicles[self.position.now.car]

    @property
    def at(self) -> Point | None:
        if self.position.now.car is None or self.car.eliminated:
            return None
        return self.spot_of(self.car)

    def name_of(self, vehicle: Vehicle) -> str:
        return names.vehicle_name(vehicle.number, self.players, opening=True)

    def spot_of(self, vehicle: Vehicle) -> Point:
        return layout.pose(self.position, vehicle)[:2]

    def outline_of(self, vehicle: Vehicle) -> Outline:
        if vehicle.space is None:
            return Rect.centred(layout.HEX, 32, self.spot_of(vehicle)).corners
        return layout.hexagon(vehicle.space, LIT)

    def on_vehicle(self, vehicle: Vehicle, offer: Offer) -> Offer:
        """The offer, to be had by clicking the vehicle or its dashboard."""
        places = () if self.position.terms.at_the_table else (self.outline_of(vehicle),)
        return replace(offer, places=places, slots=(car_slot(vehicle.number),))

    def die_offer(self, die: int, label: str, detail: str = "") -> Offer:
        return Offer(die, label, detail, slots=(die_slot(self.team.seat, die),), key=str(die))

    def stakes(self, vehicles: Sequence[Vehicle], at: Point, odds: Odds[Race]) -> Preview:
        """For each car at risk, the chance that it is eliminated before the turn is over."""
        notes: list[Note] = []
        for vehicle in vehicles:
            if vehicle.seat is None or (chance := chance_lost(odds, vehicle)) < _WORTH_A_NOTE:
                continue
            text = _("{vehicle}: {chance} to be eliminated").format(
                vehicle=self.name_of(vehicle), chance=odds.in_words(chance)
            )
            notes.append(Note(_beside(at, len(notes)), text, Tone.BAD))
        return Preview(notes=tuple(notes))


def car_key(car: Vehicle) -> str:
    return str(car.size + 1)


def moves_text(count: int) -> str:
    return ngettext("{count} move", "{count} moves", count).format(count=count)


def chance_lost(odds: Odds[Race], vehicle: Vehicle) -> float:
    return sum(future.chance for future in odds.futures if _is_lost(future.events, vehicle))


def _is_lost(story: Sequence[Event], vehicle: Vehicle) -> bool:
    """Where a car is driven after a slide is its driver's choice, and no risk of the slide."""
    slid = False
    for event in story:
        if isinstance(event, events.Lost) and event.vehicle == vehicle.number:
            return True
        if slid and isinstance(event, events.Drove):
            break
        slid = slid or isinstance(event, events.Slid)
    return False


def below_the_road(at: Point) -> Point:
    """Where a note covers no piece, and the small picture of the road seldom covers it."""
    return at[0], layout.BOTTOM + 11


def _beside(at: Point, line: int) -> Point:
    """Clear of a space, towards the middle of the road, where the window has nothing over it."""
    inwards = 1 if at[1] < (layout.TOP + layout.BOTTOM) / 2 else -1
    return at[0], at[1] + inwards * layout.LANE * (1.1 + 0.7 * line)
