"""The movement step, from 1.1 to 1.8."""

from hairpin.api import Script, choose, choose_afresh, roll_many
from hairpin_skid import events
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import (
    DONE,
    NITRO,
    PUSH_IT,
    REVERSE,
    SKID_DIE,
    Result,
    Shift,
    Topic,
    template_and_hand,
)
from hairpin_skid.content.catalogue import UpgradeId
from hairpin_skid.content.templates import HAZARDOUS, PERMITTED, TRIVIAL, TemplateId
from hairpin_skid.events import Window
from hairpin_skid.geometry.paths import LEFT
from hairpin_skid.position import WIPEOUT, Laid, Race, Underway, Vehicle
from hairpin_skid.rules.consequences import forced_move, make_move

NITRO_HAZARDS = 5
MOST_SPIN = 90
MOST_SKID_DICE = 12
"""That a group can take by overruling the vehicle's handling."""
WORST_FIRST = (Result.SLIDE, Result.SPIN, Result.HAZARD)


def movement(race: Race, vehicle: Vehicle) -> Script[None]:
    now = race.now
    laid = yield from template(race, vehicle)
    if laid is None:
        return
    yield from skid_dice(race, vehicle)
    yield from shifts(race, vehicle)
    if count := hazards_due(now):
        vehicle.hazards += count
        yield events.TookHazards(vehicle.seat, vehicle.number, count, vehicle.hazards)
    if Result.SLIDE in now.standing:
        laid = yield from slide(race, vehicle, laid)
    now.spins, now.dice, now.standing = Result.SPIN in now.standing, (), ()
    result = yield from board_of(race).drive(vehicle, laid, now.ignored, leaps=False)
    yield from make_move(race, vehicle, result, Window.MOVE)
    now.laid = None
    if now.spins and vehicle.in_play and not race.over:
        yield from spin(race, vehicle)


def template(race: Race, vehicle: Vehicle) -> Script[Laid | None]:
    """Steps 1.1 and 1.2, and nitro before them. Returns None if the nitro ends the activation."""
    now, permitted = race.now, race.terms.permitted[vehicle.gear]
    now.ignored = board_of(race).touching(vehicle)
    has_nitro = UpgradeId.NITRO in race.build(vehicle).upgrades and not vehicle.nitro_used
    options = list(permitted)
    if vehicle.gear == 1:
        options.append(REVERSE)
    if has_nitro:
        options.append(NITRO)
    straight_on = TemplateId.MEDIUM.value if TemplateId.MEDIUM in permitted else None
    refused = _refused_templates(race, options)
    option = yield from choose_afresh(
        vehicle.seat, Topic.TEMPLATE, options, straight_on or options[0], refused
    )
    if option is None:
        return (yield from template(race, vehicle))
    if option == NITRO:
        yield from nitro(race, vehicle)
        return (yield from template(race, vehicle)) if vehicle.in_play and not race.over else None
    if reverse := option == REVERSE:
        option = yield from choose(vehicle.seat, Topic.REVERSE, list(permitted))
        yield events.Reversed(vehicle.seat, vehicle.number)
    laid = Laid(*template_and_hand(option), reverse, vehicle.pose)
    now.laid, now.letter = laid, permitted.get(option, PERMITTED)
    yield events.LaidTemplate(vehicle.seat, vehicle.number, laid)
    for name in now.ignored:
        yield events.Ignores(vehicle.seat, vehicle.number, name)
    return laid


def _refused_templates(race: Race, options: list[str]) -> list[str]:
    if not race.clerk:
        return []
    return [each for each in (*(name.value for name in TemplateId), REVERSE) if each not in options]


def nitro(race: Race, vehicle: Vehicle) -> Script[None]:
    vehicle.nitro_used = True
    yield events.FiredNitro(vehicle.seat, vehicle.number)
    yield from forced_move(race, vehicle, TemplateId.LONG)
    if vehicle.in_play and (count := NITRO_HAZARDS - vehicle.hazards) > 0:
        vehicle.hazards = NITRO_HAZARDS
        yield events.TookHazards(vehicle.seat, vehicle.number, count, vehicle.hazards)


def skid_dice(race: Race, vehicle: Vehicle) -> Script[None]:
    """Step 1.3. Pushing it is offered with the shifts, until the first of them is spent."""
    allowed = range(race.build(vehicle).type.handling + 1)
    refused = range(len(allowed), MOST_SKID_DICE + 1) if race.clerk else ()
    count = yield from choose(vehicle.seat, Topic.SKID_DICE, allowed, overruling=refused)
    _show(race.now, (yield from roll_many(SKID_DIE, count, by=vehicle.seat)))
    if count:
        yield events.RolledSkidDice(vehicle.seat, vehicle.number, count)


def _show(now: Underway, dice: tuple[Result, ...]) -> None:
    now.dice = tuple(sorted(dice, key=SKID_DIE.faces.index))
    now.standing = with_free_shift(now)


def with_free_shift(now: Underway) -> tuple[Result, ...]:
    """The dice, and the shift that a trivial template gives."""
    return (*now.dice, Result.SHIFT) if now.letter == TRIVIAL else now.dice


def push_it(race: Race, vehicle: Vehicle) -> Script[None]:
    now, kept = race.now, race.now.dice
    while True:
        options: list[str] = [DONE] if now.pushing else []
        options += dict.fromkeys(kept)
        result = yield from choose(vehicle.seat, Topic.PUSH_IT, options)
        if not isinstance(result, Result):
            break
        kept, now.pushing = without(kept, result), (*now.pushing, result)
    count = len(now.pushing)
    vehicle.hazards += 1
    _show(now, kept + (yield from roll_many(SKID_DIE, count, by=vehicle.seat)))
    now.pushing = ()
    yield events.PushedIt(vehicle.seat, vehicle.number, count)


def shifts(race: Race, vehicle: Vehicle) -> Script[None]:
    """Step 1.4."""
    now = race.now
    may_push = bool(now.dice)
    while True:
        options = [DONE, *uses_of_a_shift(race, vehicle, now.standing)]
        if may_push:
            options.append(PUSH_IT)
        usual = _safest_use(race, vehicle, options)
        use = yield from choose_afresh(vehicle.seat, Topic.SHIFTS, options, usual)
        if use is None:
            continue
        may_push = False
        if use == DONE:
            return
        if use == PUSH_IT:
            yield from push_it(race, vehicle)
            continue
        now.standing = without(now.standing, Result.SHIFT)
        if isinstance(use, Result):
            now.standing = without(now.standing, use)
            yield events.Cancelled(vehicle.seat, vehicle.number, use)
        elif use is Shift.CLEAR:
            vehicle.clear_hazards(1)
            yield events.ClearedHazard(vehicle.seat, vehicle.number)
        else:
            vehicle.gear += 1 if use is Shift.GEAR_UP else -1
            vehicle.hazards += 1
            yield events.ChangedGear(vehicle.seat, vehicle.number, vehicle.gear)


def _safest_use(race: Race, vehicle: Vehicle, options: list[str]) -> str:
    """The odds spend shifts so. A spare one clears a hazard, as the move itself may bring more."""
    for use in (*WORST_FIRST, Shift.CLEAR):
        if use in options and not (use is Result.SLIDE and _needs_its_slide(race, vehicle)):
            return use
    return DONE


def _needs_its_slide(race: Race, vehicle: Vehicle) -> bool:
    laid, is_the_last = race.now.laid, race.now.standing.count(Result.SLIDE) == 1
    return is_the_last and laid is not None and board_of(race).leads_off_the_table(vehicle, laid)


def uses_of_a_shift(race: Race, vehicle: Vehicle, standing: tuple[Result, ...]) -> list[str]:
    if Result.SHIFT not in standing:
        return []
    uses: list[str] = [result for result in dict.fromkeys(standing) if result is not Result.SHIFT]
    if vehicle.gear < race.build(vehicle).type.top_gear:
        uses.append(Shift.GEAR_UP)
    if vehicle.gear > 1:
        uses.append(Shift.GEAR_DOWN)
    if vehicle.hazards:
        uses.append(Shift.CLEAR)
    return uses


def hazards_due(now: Underway) -> int:
    """Step 1.5."""
    uncancelled = len(now.standing) - now.standing.count(Result.SHIFT)
    return uncancelled + _template_hazards(now)


def _template_hazards(now: Underway) -> int:
    return 1 if now.letter == HAZARDOUS else 0


def clears_to_avert_wipeout(now: Underway, vehicle: Vehicle) -> int:
    """How many hazards to clear once every bad result is cancelled. 0 if that would not help."""
    shifts = now.standing.count(Result.SHIFT)
    bad_results = len(now.standing) - shifts
    spare = shifts - bad_results
    excess = vehicle.hazards + _template_hazards(now) - (WIPEOUT - 1)
    return excess if 0 < excess <= spare else 0


def slide(race: Race, vehicle: Vehicle, laid: Laid) -> Script[Laid]:
    """Step 1.6."""
    laid = race.now.laid = laid._replace(slide=LEFT)
    yield events.Slides(vehicle.seat, vehicle.number)
    yield events.CutAtNotch(vehicle.seat, vehicle.number)
    straight = not race.terms.templates[laid.template].slide_angle
    if straight and (facing := (yield from board_of(race).facing(vehicle))):
        laid = race.now.laid = laid._replace(slide=facing)
        yield events.PickedFacing(vehicle.seat, vehicle.number)
    return laid


def spin(race: Race, vehicle: Vehicle) -> Script[None]:
    """Step 1.8."""
    turning = board_of(race).turn(vehicle, vehicle.seat, Topic.SPIN, MOST_SPIN, race.now.ignored)
    if result := (yield from turning):
        yield from make_move(race, vehicle, result, Window.SPIN)


def without(results: tuple[Result, ...], one: Result) -> tuple[Result, ...]:
    index = results.index(one)
    return results[:index] + results[index + 1 :]
