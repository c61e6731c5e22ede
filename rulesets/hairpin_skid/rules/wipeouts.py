"""The wipeout step: a vehicle with too many hazards may flip, and is turned by a rival."""

from hairpin.api import Ruling, Script, next_seat, roll, seats_from
from hairpin_skid import events
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import PLAIN_DIE, Topic
from hairpin_skid.content.catalogue import UpgradeId
from hairpin_skid.content.templates import TemplateId
from hairpin_skid.events import Window
from hairpin_skid.position import WIPEOUT, Race, Vehicle
from hairpin_skid.rules.consequences import forced_move, make_move, offer, wreck_any
from hairpin_skid.rules.hits import lose_hull

FLIP_HITS = 2
MOST_PIVOT = 180


def wipeouts(race: Race, seat: int) -> Script[None]:
    """The active player's vehicles first, then round the table."""
    waiting = list(race.vehicles)
    while not race.over and (due := [v for v in waiting if is_wiping_out(v)]):
        order = seats_from(seat, race.seats)
        vehicle = min(due, key=lambda each: order.index(each.seat))
        waiting.remove(vehicle)
        ruled = yield from offer(race, vehicle, Topic.WIPEOUT, is_wiping_out)
        if ruled is Ruling.PLAY:
            yield from wipeout(race, vehicle)
        elif ruled is Ruling.WAIVE:
            vehicle.waived = vehicle.hazards


def is_wiping_out(vehicle: Vehicle) -> bool:
    return vehicle.hazards >= WIPEOUT and vehicle.hazards > vehicle.waived and vehicle.in_play


def wipeout(race: Race, vehicle: Vehicle) -> Script[None]:
    yield events.WipedOut(vehicle.seat, vehicle.number)
    yield from flip(race, vehicle)
    if not vehicle.in_play or race.over:
        return
    vehicle.gear = 1
    vehicle.clear_hazards(vehicle.hazards)
    race.now.reacting = vehicle.number
    by, ignored = next_seat(vehicle.seat, race.seats), board_of(race).touching(vehicle)
    result = yield from board_of(race).turn(vehicle, by, Topic.PIVOT, MOST_PIVOT, ignored)
    race.now.reacting = None
    if result:
        yield from make_move(race, vehicle, result, Window.PIVOT)


def flip(race: Race, vehicle: Vehicle) -> Script[None]:
    race.now.flipping = True
    flips = (yield from roll(PLAIN_DIE, by=vehicle.seat)) < vehicle.gear
    race.now.flipping = False
    yield events.FlipTested(vehicle.seat, vehicle.number, flips)
    if flips:
        caged = UpgradeId.ROLL_CAGE in race.build(vehicle).upgrades
        yield from lose_hull(vehicle, 0 if caged else FLIP_HITS)
        yield from wreck_any(race, (vehicle,))
        if vehicle.in_play:
            yield from forced_move(race, vehicle, TemplateId.MEDIUM, leaps=True)
