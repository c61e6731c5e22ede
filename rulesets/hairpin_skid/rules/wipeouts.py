"""The wipeout step: a vehicle with too many hazards may flip, and is turned by a rival."""

from hairpin.api import Ruling, Script, next_seat, roll, seats_from
from hairpin_skid import events
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import PLAIN_DIE, Cause, Topic
from hairpin_skid.content.templates import TOP_GEAR, TemplateId
from hairpin_skid.events import Window
from hairpin_skid.moments import Effect, at, everyone, hooks, logged
from hairpin_skid.position import WIPEOUT, Race, Vehicle
from hairpin_skid.rules.consequences import (
    forced_move,
    make_move,
    offer,
    straight_ahead,
    wreck_any,
)
from hairpin_skid.rules.parts import ignored_by
from hairpin_skid.rules.verbs import come_to_rest, lose_hull, tell_of_its_fire, wipeout_limit
from hairpin_skid.underway import Swing

FLIP_HITS = 2
MOST_PIVOT = 180


def wipeouts(race: Race, active: Vehicle) -> Script[None]:
    """The active player's vehicles first, then round the table."""
    if active.in_play and not race.terms.is_plain:
        yield from at(race, active, Effect.wipeout_step)
        if WIPEOUT <= active.hazards < wipeout_limit(race, active):
            yield from logged(race, active, Effect.wipes_out_at, WIPEOUT)
    waiting = list(race.vehicles)
    while not race.over and (due := [v for v in waiting if is_wiping_out(race, v)]):
        order = seats_from(active.seat, race.seats)
        vehicle = min(due, key=lambda each: order.index(each.seat))
        waiting.remove(vehicle)
        ruled = yield from offer(race, vehicle, Topic.WIPEOUT, lambda v: is_wiping_out(race, v))
        if ruled is Ruling.PLAY:
            yield from wipeout(race, vehicle)
        elif ruled is Ruling.WAIVE:
            vehicle.waived = vehicle.hazards


def is_wiping_out(race: Race, vehicle: Vehicle) -> bool:
    is_due = vehicle.hazards > vehicle.waived and vehicle.in_play
    return is_due and vehicle.hazards >= wipeout_limit(race, vehicle)


def wipeout(race: Race, vehicle: Vehicle) -> Script[None]:
    now = race.now
    now.wiping_out = True
    yield events.WipedOut(vehicle.seat, vehicle.number, wipeout_limit(race, vehicle))
    yield from everyone(race, Effect.wiping_out, vehicle)
    if vehicle.in_play and not race.over and (yield from flip_test(race, vehicle)):
        yield from everyone(race, Effect.flipped, vehicle)
    if vehicle.in_play and not race.over:
        was_burning = vehicle.on_fire
        come_to_rest(race, vehicle)
        if race.terms.revision >= 2:
            yield events.CameToRest(vehicle.seat, vehicle.number, vehicle.gear)
        yield from tell_of_its_fire(vehicle, was_burning)
        if (yield from logged(race, vehicle, Effect.is_turned_by_a_rival, True)):
            yield from turned(race, vehicle, next_seat(vehicle.seat, race.seats))
    now.wiping_out = False


def turned(race: Race, vehicle: Vehicle, by: int, swing: Swing = Swing.CENTRE) -> Script[None]:
    """The seat `by` turns it, or just its trailer, to any heading, with a collision window."""
    race.now.swing, ignored = swing, ignored_by(race, vehicle)
    result = yield from board_of(race).turn(vehicle, by, Topic.PIVOT, MOST_PIVOT, ignored)
    race.now.swing = Swing.CENTRE
    if result:
        yield from make_move(race, vehicle, result, Window.PIVOT)


def flip_test(race: Race, vehicle: Vehicle, gears_higher: int = 0) -> Script[bool]:
    """Returns whether it failed."""
    race.now.flipping = True
    rolled = yield from roll(PLAIN_DIE, by=vehicle.seat)
    flips = rolled < min(vehicle.gear + gears_higher, TOP_GEAR)
    race.now.flipping = False
    yield events.FlipTested(vehicle.seat, vehicle.number, flips)
    if flips:
        yield from _flip(race, vehicle)
    return flips


def _flip(race: Race, vehicle: Vehicle) -> Script[None]:
    """An upgrade has its say before the rules of the vehicle's type."""
    for _effect, instead in reversed(hooks(race, vehicle, Effect.in_place_of_a_flip)):
        if (yield from instead(race, vehicle)):
            return
    yield from lose_hull(race, vehicle, FLIP_HITS, Cause.FLIP)
    yield from wreck_any(race, (vehicle,))
    if vehicle.in_play:
        laid = straight_ahead(vehicle, TemplateId.MEDIUM)
        for _effect, path in hooks(race, vehicle, Effect.flip_path):
            laid = yield from path(race, vehicle, laid)
        yield from forced_move(race, vehicle, laid, leaps=True)
