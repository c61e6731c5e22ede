"""Steps 1.3 to 1.5: the skid dice, the shifts, and the hazards that are left."""

from collections import Counter

from hairpin.api import Script, choose, roll_many
from hairpin_skid import events
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import DONE, PUSH_IT, SKID_DIE, Cause, Result, Shift, Topic
from hairpin_skid.content.templates import HAZARDOUS, TRIVIAL
from hairpin_skid.moments import Effect, at, everyone, figure, logged
from hairpin_skid.position import Race, Vehicle
from hairpin_skid.rules.parts import choose_or_use
from hairpin_skid.rules.verbs import (
    change_gear,
    gain_hazards,
    gears_of,
    lose_hazards,
    tell_of_its_fire,
    wipeout_limit,
)
from hairpin_skid.underway import Underway

MOST_SKID_DICE = 12
"""That a group can take by overruling the vehicle's handling."""
WORST_FIRST = (Result.SLIDE, Result.SPIN, Result.HAZARD)


def skid_dice(race: Race, vehicle: Vehicle) -> Script[None]:
    """Step 1.3. Pushing it is offered with the shifts, until the first of them is spent."""
    now, count = race.now, None
    if not race.terms.is_plain:
        yield from everyone(race, Effect.before_skid_dice, vehicle)
    while count is None:
        allowed = range(
            figure(race, vehicle, Effect.skid_dice, race.build(vehicle).type.handling) + 1
        )
        refused = range(len(allowed), MOST_SKID_DICE + 1) if race.clerk else ()
        count = yield from choose_or_use(race, vehicle, Topic.SKID_DICE, allowed, 0, refused)
    show_dice(now, (yield from roll_many(SKID_DIE, count, by=vehicle.seat)))
    now.rolled, now.is_fresh = count, bool(count)
    if count:
        yield events.RolledSkidDice(vehicle.seat, vehicle.number, count)


def show_dice(now: Underway, dice: tuple[Result, ...]) -> None:
    now.dice = tuple(sorted(dice, key=SKID_DIE.faces.index))
    now.standing = with_free_shift(now)


def add_result(now: Underway, result: Result) -> None:
    """From a part, before the roll or after it."""
    now.given, now.standing = (*now.given, result), (*now.standing, result)


def with_free_shift(now: Underway) -> tuple[Result, ...]:
    """The dice, whatever parts have given, and the shift that a trivial template gives."""
    return (*now.dice, *now.given, Result.SHIFT) if now.letter == TRIVIAL else now.dice + now.given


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
    hazards = yield from gain_hazards(race, vehicle, 1, Cause.PUSH)
    show_dice(now, kept + (yield from roll_many(SKID_DIE, count, by=vehicle.seat)))
    now.pushing = ()
    yield events.PushedIt(vehicle.seat, vehicle.number, count, hazards == 1)
    yield from at(race, vehicle, Effect.pushed)


def shifts(race: Race, vehicle: Vehicle) -> Script[None]:
    """Step 1.4."""
    now, pushes = race.now, 0
    while True:
        options = [DONE, *uses_of_a_shift(race, vehicle, now.standing)]
        if now.is_fresh and now.dice and (not pushes or _may_push_again(race, vehicle)):
            options.append(PUSH_IT)
        usual = _safest_use(race, vehicle, options)
        use = yield from choose_or_use(race, vehicle, Topic.SHIFTS, options, usual)
        if use == DONE:
            break
        if use == PUSH_IT:
            if pushes:
                yield from logged(race, vehicle, Effect.may_push_again, False)
            yield from push_it(race, vehicle)
            pushes += 1
        elif use is not None:
            yield from spend_a_shift(race, vehicle, use)
    now.is_fresh = False


def _may_push_again(race: Race, vehicle: Vehicle) -> bool:
    return figure(race, vehicle, Effect.may_push_again, False)


def spend_a_shift(race: Race, vehicle: Vehicle, use: str) -> Script[None]:
    now = race.now
    now.standing, now.is_fresh = without(now.standing, Result.SHIFT), False
    if isinstance(use, Result):
        now.standing = without(now.standing, use)
        yield events.Cancelled(vehicle.seat, vehicle.number, use)
    elif use is Shift.CLEAR:
        was_burning = vehicle.on_fire
        if (yield from lose_hazards(race, vehicle, 1, Cause.SHIFT)):
            yield events.ClearedHazard(vehicle.seat, vehicle.number)
        yield from tell_of_its_fire(vehicle, was_burning)
    else:
        by = 1 if use is Shift.GEAR_UP else -1
        now.shifted += (by,)
        yield from change_gear(race, vehicle, by, Cause.SHIFT)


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
    free = Counter(standing) - Counter(race.now.locked) if race.now.locked else standing
    uses: list[str] = [result for result in dict.fromkeys(free) if result is not Result.SHIFT]
    gears = gears_of(race, vehicle)
    if vehicle.gear < gears[-1]:
        uses.append(Shift.GEAR_UP)
    if vehicle.gear > gears[0]:
        uses.append(Shift.GEAR_DOWN)
    if vehicle.hazards and race.now.may_clear:
        uses.append(Shift.CLEAR)
    return uses


def take_hazards(race: Race, vehicle: Vehicle) -> Script[None]:
    """Step 1.5."""
    now = race.now
    if race.terms.is_plain:
        count = hazards_due(race, vehicle, now)
    else:
        count = 0
        for cause, due in _dues(race, now).items():
            count += yield from logged(race, vehicle, Effect.hazards, due, cause)
        yield from at(race, vehicle, Effect.shifts_spent)
    if count:
        yield from gain_hazards(race, vehicle, count, Cause.MOVE)


def hazards_due(race: Race, vehicle: Vehicle, now: Underway) -> int:
    """For the template and the results that stand in `now`, which may be only supposed."""
    if race.terms.is_plain:
        return len(now.standing) - now.standing.count(Result.SHIFT) + (now.letter == HAZARDOUS)
    dues = _dues(race, now).items()
    return sum(figure(race, vehicle, Effect.hazards, due, cause) for cause, due in dues)


def _dues(race: Race, now: Underway) -> dict[Cause, int]:
    dues = {Cause(result): now.standing.count(result) for result in WORST_FIRST}
    dues[Cause.TEMPLATE] = int(now.letter == HAZARDOUS)
    if now.laid and not race.terms.templates[now.laid.template].is_straight:
        dues[Cause.BEND] = 0
    return dues


def clears_to_avert_wipeout(race: Race, vehicle: Vehicle) -> int:
    """How many hazards to clear once every bad result is cancelled. 0 if that would not help."""
    now = race.now
    shifts = now.standing.count(Result.SHIFT)
    spare = shifts - (len(now.standing) - shifts)
    for_the_template = hazards_due(race, vehicle, Underway(laid=now.laid, letter=now.letter))
    excess = vehicle.hazards + for_the_template - (wipeout_limit(race, vehicle) - 1)
    return excess if 0 < excess <= spare and now.may_clear else 0


def without(results: tuple[Result, ...], one: Result) -> tuple[Result, ...]:
    index = results.index(one)
    return results[:index] + results[index + 1 :]
