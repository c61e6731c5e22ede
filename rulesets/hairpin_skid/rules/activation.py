"""One vehicle's activation: movement, attack and wipeouts, and what parts do between them."""

from hairpin.api import Script
from hairpin_skid import events
from hairpin_skid.choices import Cause
from hairpin_skid.moments import Effect, Span, at, everyone, expire
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.attacks import attack, burn, is_burning
from hairpin_skid.rules.consequences import wreck_any
from hairpin_skid.rules.movement import is_driverless, movement
from hairpin_skid.rules.verbs import change_gear
from hairpin_skid.rules.wipeouts import wipeouts


def activate(race: Race, vehicle: Vehicle) -> Script[None]:
    race.now.vehicle = race.now.activating = vehicle.number
    burns_later = (yield from is_burning(vehicle)) and (yield from burn(race, vehicle))
    yield from start(race, vehicle)
    for step in (movement, attack):
        if vehicle.in_play and not race.over:
            yield from step(race, vehicle)
            if not race.terms.is_plain:
                yield from end_step(race)
    if burns_later and not race.over:
        yield from burn(race, vehicle)
    yield from finish(race, vehicle)


def start(race: Race, vehicle: Vehicle) -> Script[None]:
    if vehicle.in_play and is_driverless(race, vehicle):
        yield events.Driverless(vehicle.seat, vehicle.number)
        yield from change_gear(race, vehicle, -1, Cause.PART)
    if vehicle.in_play and not race.terms.is_plain:
        expire([vehicle], Span.UNTIL_IT_ACTIVATES)
        yield from at(race, vehicle, Effect.activation_start)


def end_step(race: Race) -> Script[None]:
    yield from everyone(race, Effect.step_end)
    expire(race.vehicles, Span.STEP)
    if race.terms.revision >= 2 and not race.clerk:  # A part may have finished off a bystander.
        yield from wreck_any(race, race.vehicles)


def finish(race: Race, vehicle: Vehicle) -> Script[None]:
    """The wipeout step, and the activation's end."""
    yield from wipeouts(race, vehicle)
    if not race.terms.is_plain:
        yield from end_step(race)
        yield from everyone(race, Effect.activation_end, vehicle)
        expire(race.vehicles, Span.ACTIVATION)
