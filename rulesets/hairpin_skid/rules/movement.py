"""The movement step, from 1.1 to 1.8."""

from collections.abc import Mapping

from hairpin.api import Script, choose, next_seat
from hairpin_skid import events
from hairpin_skid.board.board import MoveResult
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import DONE, REVERSE, Result, Topic, template_and_hand
from hairpin_skid.content.templates import HAZARDOUS, PERMITTED, TemplateId
from hairpin_skid.events import Window
from hairpin_skid.geometry.paths import LEFT
from hairpin_skid.happenings import Drive
from hairpin_skid.moments import Effect, at, everyone, figure, hooks, logged
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.consequences import make_move
from hairpin_skid.rules.parts import choose_or_use, ignored_by, passed_by_parts
from hairpin_skid.rules.skid_roll import shifts, skid_dice, take_hazards
from hairpin_skid.rules.verbs import crew_of
from hairpin_skid.underway import Laid, Swing

MOST_SPIN = 90


def movement(race: Race, vehicle: Vehicle) -> Script[None]:
    """One step, and any more that parts allow."""
    yield from _one_step(race, vehicle)
    for _effect, moves_again in hooks(race, vehicle, Effect.moves_again):
        if vehicle.in_play and not race.over and (yield from moves_again(race, vehicle)):
            yield from _one_step(race, vehicle)


def _one_step(race: Race, vehicle: Vehicle) -> Script[None]:
    now, gates, collisions = race.now, vehicle.gates, race.now.collisions
    if (yield from template(race, vehicle)) is None:
        return
    yield from skid_dice(race, vehicle)
    yield from shifts(race, vehicle)
    yield from take_hazards(race, vehicle)
    if Result.SLIDE in now.standing and (yield from logged(race, vehicle, Effect.slides, True)):
        yield from slide(race, vehicle)
    laid, spins = now.laid, now.standing.count(Result.SPIN)
    assert laid
    now.spins, now.dice, now.standing = bool(spins), (), ()
    result = yield from travel(race, vehicle, laid)
    now.laid, spun = None, False
    if spins and vehicle.in_play:
        spun = yield from spin(race, vehicle, spins)
    if race.terms.is_plain:
        return
    gates, collided = vehicle.gates - gates, now.collisions > collisions
    drive = Drive(vehicle, laid, result.move, now.shifted, gates, spun, collided)
    now.given = now.locked = now.shifted = ()
    now.may_clear, now.spins = True, False
    if vehicle.in_play:
        yield from at(race, vehicle, Effect.after_move, drive)
    if vehicle.in_play:
        yield from everyone(race, Effect.after_any_move, drive)


def permitted(race: Race, vehicle: Vehicle) -> Mapping[str, str]:
    """The template options with their letters. With no crew, only hazardous ones, if any are."""
    letters = figure(race, vehicle, Effect.templates, _gear_table(race, vehicle))
    if is_driverless(race, vehicle):
        return {o: letter for o, letter in letters.items() if letter == HAZARDOUS} or letters
    return letters


def _gear_table(race: Race, vehicle: Vehicle) -> Mapping[str, str]:
    return race.terms.permitted[vehicle.gear]


def is_driverless(race: Race, vehicle: Vehicle) -> bool:
    crew = race.build(vehicle).crew if race.terms.is_plain else crew_of(race, vehicle)
    return not crew and race.terms.revision >= 2


def template(race: Race, vehicle: Vehicle) -> Script[Laid | None]:
    """Steps 1.1 and 1.2. Returns None if a part, or the player, does without them."""
    now, steps, option = race.now, race.now.moves, None
    while option is None:
        if not vehicle.in_play or race.over or now.moves != steps:
            return None
        now.ignored, letters = ignored_by(race, vehicle), permitted(race, vehicle)
        option = yield from _pick_a_template(race, vehicle, letters)
    now.moves, now.steerer = steps + 1, None
    if option == DONE:
        return None
    if reverse := option == REVERSE:
        option = yield from choose(vehicle.seat, Topic.REVERSE, list(letters))
        yield events.Reversed(vehicle.seat, vehicle.number)
    laid = Laid(*template_and_hand(option), reverse, vehicle.pose)
    now.laid, now.letter = laid, letters.get(option, PERMITTED)
    yield events.LaidTemplate(vehicle.seat, vehicle.number, laid)
    passed = passed_by_parts(race, vehicle)
    for name in now.ignored:
        if name not in passed:
            yield events.Ignores(vehicle.seat, vehicle.number, name)
    if not race.terms.is_plain:
        yield from _name_the_parts(race, vehicle, option)
        yield from at(race, vehicle, Effect.template_laid, laid)
    return laid


def _pick_a_template(
    race: Race, vehicle: Vehicle, letters: Mapping[str, str]
) -> Script[str | None]:
    now, options = race.now, list(letters)
    if is_driverless(race, vehicle) and HAZARDOUS not in letters.values():
        now.steerer = next_seat(vehicle.seat, race.seats)
    if now.steerer is not None:
        return choose(now.steerer, Topic.TEMPLATE, options)
    usual = TemplateId.MEDIUM.value if TemplateId.MEDIUM in letters else options[0]
    if vehicle.gear == 1 and figure(race, vehicle, Effect.may_reverse, True):
        options.append(REVERSE)
    if now.moves:
        options.append(DONE)
    every = (*(name.value for name in TemplateId), REVERSE) if race.clerk else ()
    refused = [each for each in every if each not in options]
    return choose_or_use(race, vehicle, Topic.TEMPLATE, options, usual, refused)


def _name_the_parts(race: Race, vehicle: Vehicle, option: str) -> Script[None]:
    """Those that changed this template's letter."""
    letters = _gear_table(race, vehicle)
    for effect, changed in hooks(race, vehicle, Effect.templates):
        before, letters = letters, changed(race, vehicle, letters)
        if letters.get(option) != before.get(option):
            yield effect.acts(vehicle)


def slide(race: Race, vehicle: Vehicle) -> Script[None]:
    """Step 1.6."""
    now = race.now
    assert now.laid
    laid = now.laid = now.laid._replace(slide=LEFT)
    yield events.Slides(vehicle.seat, vehicle.number)
    yield events.CutAtNotch(vehicle.seat, vehicle.number)
    straight = not race.terms.templates[laid.template].slide_angle
    if straight and (facing := (yield from board_of(race).facing(vehicle))):
        now.laid = laid._replace(slide=facing)
        yield events.PickedFacing(vehicle.seat, vehicle.number)


def travel(race: Race, vehicle: Vehicle, laid: Laid) -> Script[MoveResult]:
    """Step 1.7."""
    now, board = race.now, board_of(race)
    result = yield from board.drive(vehicle, laid, now.ignored, leaps=False)
    if result.move and (passed := passed_by_parts(race, vehicle)):
        touched = tuple(name for name in now.ignored if name not in passed)
        without_them = yield from board.drive(vehicle, laid, touched, leaps=False)
        parts = {passed[name][0]: passed[name][1] for name in without_them.met if name in passed}
        for effect, owner in parts.items():
            yield effect.acts(owner)
    yield from make_move(race, vehicle, result, Window.MOVE)
    while now.goes_on:
        now.goes_on = False
        move = result.move
        is_free = not move or (move.pose == vehicle.pose and {*move.hit} <= {*now.ignored})
        if vehicle.in_play and is_free and not race.over:
            met, result = result.underfoot, (yield from board.drive_on(vehicle, laid, result))
            result.underfoot = result.underfoot.besides(met)
            yield from make_move(race, vehicle, result, Window.MOVE)
    return result


def spin(race: Race, vehicle: Vehicle, rolled: int) -> Script[bool]:
    """Step 1.8. Returns whether it turned."""
    now, spun = race.now, False
    most = yield from logged(race, vehicle, Effect.most_spin, MOST_SPIN)
    for _spin in range((yield from logged(race, vehicle, Effect.spins, 1, rolled))):
        if not vehicle.in_play or race.over:
            break
        if (yield from logged(race, vehicle, Effect.spins_on_its_nose, False)):
            now.swing = Swing.NOSE
        result = yield from board_of(race).turn(
            vehicle, vehicle.seat, Topic.SPIN, most, now.ignored
        )
        now.swing = Swing.CENTRE
        if result:
            spun, met = True, tuple(result.met)
            yield from make_move(race, vehicle, result, Window.SPIN)
            now.ignored += met
    return spun
