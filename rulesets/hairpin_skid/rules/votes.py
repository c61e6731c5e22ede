"""The crowd's votes, and what they buy."""

from collections.abc import Iterator
from typing import NamedTuple

from hairpin.api import Script, choose, next_seat, roll
from hairpin_skid import events
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import DONE, PLAIN_DIE, PRICES, Cause, Favour, Topic
from hairpin_skid.moments import EFFECTS, Effect, Span, at, effects_of, expire, hooks
from hairpin_skid.position import Race, Status, Vehicle
from hairpin_skid.rules.verbs import (
    change_gear,
    come_to_rest,
    gears_of,
    lose_hazards,
    tell_of_its_fire,
    top_up_hazards,
)
from hairpin_skid.scenarios.in_play import scenario_of

INTERVENTION = 5
"""The hazards that a rival is topped up to."""


class Purchase(NamedTuple):
    """`what` is a gun's number or a part's id for a reload, and a part's id for its own respawn."""

    favour: Favour
    vehicle: Vehicle
    what: str = ""

    @classmethod
    def of(cls, race: Race, option: str) -> "Purchase":
        favour, number, *what = option.split(":")
        return cls(Favour(favour), race.vehicle(int(number)), *what)

    @property
    def option(self) -> str:
        return f"{self.favour}:{self.vehicle.number}" + (f":{self.what}" if self.what else "")

    def price(self, race: Race) -> int:
        if self.favour is Favour.RESPAWN and self.what:
            return EFFECTS[self.what].respawn_price(race, self.vehicle) or 0
        return PRICES[self.favour]


def favours(race: Race, seat: int) -> list[str]:
    """What a player can afford just now."""
    return [each.option for each in _affordable(race, seat)]


def favours_in_use(race: Race) -> list[Favour]:
    """The kinds that this revision of the rules has."""
    later = (Favour.MOVE_POLE, Favour.HOLD_POLE, Favour.INTERVENE)
    return [each for each in Favour if race.terms.revision >= 2 or each not in later]


def can_spend(race: Race, seat: int) -> bool:
    return bool(race.votes[seat]) and any(_affordable(race, seat))


def _affordable(race: Race, seat: int) -> Iterator[Purchase]:
    for kind in (_for_its_own, _from_the_crowd, _ways_back) if race.votes[seat] else ():
        for each in kind(race, seat):
            if each.price(race) <= race.votes[seat] and (
                each.favour is not Favour.RESPAWN or board_of(race).respawn_place(each.vehicle)
            ):
                yield each


def _for_its_own(race: Race, seat: int) -> Iterator[Purchase]:
    for vehicle in race.runners(seat):
        gears = gears_of(race, vehicle)
        if vehicle.gear < gears[-1]:
            yield Purchase(Favour.GEAR_UP, vehicle)
        if vehicle.gear > gears[0]:
            yield Purchase(Favour.GEAR_DOWN, vehicle)
        if vehicle.hazards:
            yield Purchase(Favour.CALM, vehicle)
        for number, gun in enumerate(race.build(vehicle).guns):
            if vehicle.ammo[number] < (gun.weapon.ammo or 0):
                yield Purchase(Favour.RELOAD, vehicle, str(number))
        for effect in effects_of(race, vehicle):
            if effect.ammo and effect.used(vehicle) and race.terms.revision >= 2:
                yield Purchase(Favour.RELOAD, vehicle, effect.id)


def _from_the_crowd(race: Race, seat: int) -> Iterator[Purchase]:
    if race.terms.revision < 2:
        return
    first = race.fleet(seat)[0]
    yield Purchase(Favour.MOVE_POLE, first)
    if not race.pole_is_held:
        yield Purchase(Favour.HOLD_POLE, first)
    for rival in race.rivals(first):
        if rival.hazards < INTERVENTION and not rival.is_drone:
            yield Purchase(Favour.INTERVENE, rival)


def _ways_back(race: Race, seat: int) -> Iterator[Purchase]:
    is_open = scenario_of(race).respawns and not race.runners(seat)
    for vehicle in race.fleet(seat):
        if vehicle.status is not Status.GONE:
            continue
        if is_open:
            yield Purchase(Favour.RESPAWN, vehicle)
        for effect, price_of in hooks(race, vehicle, Effect.respawn_price):
            price = price_of(race, vehicle)
            if price is not None and not (is_open and price >= PRICES[Favour.RESPAWN]):
                yield Purchase(Favour.RESPAWN, vehicle, effect.id)


def spend_votes(race: Race, seat: int) -> Script[None]:
    while (option := (yield from choose(seat, Topic.VOTES, [DONE, *favours(race, seat)]))) != DONE:
        purchase = Purchase.of(race, option)
        race.votes[seat] -= purchase.price(race)
        yield from _grant(race, seat, purchase)
        if race.over:
            return


def _grant(race: Race, seat: int, purchase: Purchase) -> Script[None]:
    (favour, vehicle, what), for_a_hazard = purchase, False
    match favour:
        case Favour.RELOAD if what in EFFECTS:
            EFFECTS[what].note(vehicle, -1)
        case Favour.RELOAD:
            vehicle.add_ammo(int(what), 1)
        case Favour.RESPAWN:
            respawn(race, vehicle)
        case Favour.GEAR_UP | Favour.GEAR_DOWN:
            for_a_hazard = yield from change_gear(
                race, vehicle, 1 if favour is Favour.GEAR_UP else -1, Cause.VOTES
            )
        case Favour.MOVE_POLE:
            race.pole = next_seat(race.pole or 0, race.seats)
        case Favour.HOLD_POLE:
            race.pole_is_held = True
    yield events.SpentVotes(seat, vehicle.number, favour, for_a_hazard)
    if favour is Favour.CALM:
        rolled = yield from roll(PLAIN_DIE, by=seat)
        was_burning = vehicle.on_fire
        count = yield from lose_hazards(race, vehicle, rolled, Cause.VOTES)
        yield events.Calmed(seat, vehicle.number, count)
        yield from tell_of_its_fire(vehicle, was_burning)
    elif favour is Favour.INTERVENE:
        yield from top_up_hazards(race, vehicle, INTERVENTION, Cause.PART)
    elif favour is Favour.RESPAWN:
        if what:
            yield from EFFECTS[what].use(race, vehicle)
        yield from at(race, vehicle, Effect.respawned)


def respawn(race: Race, vehicle: Vehicle) -> None:
    pose = board_of(race).respawn_place(vehicle)
    assert pose
    vehicle.pose, vehicle.hitch, vehicle.status = pose, 0, Status.IN_PLAY
    vehicle.hull = (race.build(vehicle).hull + 1) // 2
    for span in (Span.UNTIL_IT_ACTIVATES, Span.LIFE):
        expire([vehicle], span)
    come_to_rest(race, vehicle)
