"""A part's options, which join a question that is asked anyway.

Such an option is the part's id and, after colons, its details: "cover-me:vehicle-2", "skiing:on".
"""

from collections.abc import Sequence
from typing import TypeVar

from hairpin.api import Id, Script, choose_afresh
from hairpin_skid import events
from hairpin_skid.board.in_use import board_of
from hairpin_skid.choices import OFF, ON, Topic
from hairpin_skid.moments import EFFECTS, Effect, effects_of, hooks
from hairpin_skid.position import Race, Vehicle

_IdT = TypeVar("_IdT", bound=Id)
WITH_PARTS = (Topic.TEMPLATE, Topic.SKID_DICE, Topic.SHIFTS, Topic.ATTACK, Topic.CALL)


def part_options(race: Race, vehicle: Vehicle, topic: str) -> list[str]:
    """With the light hand, every use is offered that needs no skid dice."""
    options = []
    for effect in effects_of(race, vehicle):
        is_called = topic == Topic.CALL and {Topic.TEMPLATE, Topic.ATTACK} & {*effect.topics}
        if topic in effect.topics or is_called:
            options += [":".join(map(str, (effect.id, *use))) for use in effect.uses(race, vehicle)]
        if effect.switch:
            options.append(f"{effect.id}:{OFF if effect.is_on(vehicle) else ON}")
    return options


def read_part(option: Id) -> tuple[Effect, list[str]] | None:
    """None for an option that is not a part's."""
    name, *details = str(option).split(":")
    return (EFFECTS[name], details) if name in EFFECTS else None


def use_part(race: Race, vehicle: Vehicle, option: Id) -> Script[bool]:
    """Returns whether the option was a part's."""
    if race.terms.is_plain or not (read := read_part(option)):
        return False
    effect, details = read
    if details in ([ON], [OFF]):
        effect.turn_over(vehicle)
        yield events.Switched(vehicle.seat, vehicle.number, effect.id, details == [ON])
    else:
        yield from effect.use(race, vehicle, *details)
    return True


def choose_or_use(
    race: Race,
    vehicle: Vehicle,
    topic: str,
    options: Sequence[_IdT],
    default: _IdT,
    overruling: Sequence[_IdT] = (),
) -> Script[_IdT | None]:
    """None means that a part was used or a counter changed, so the question is to be put afresh."""
    if race.terms.is_plain or not (len(options) > 1 or _is_asked_anyway(race, vehicle, topic)):
        return choose_afresh(vehicle.seat, topic, options, default, overruling)
    return _with_parts(race, vehicle, topic, options, default, overruling)


def _is_asked_anyway(race: Race, vehicle: Vehicle, topic: str) -> bool:
    """After a push that brings no shift, a part may still have a use for the dice."""
    if topic == Topic.SHIFTS and race.now.is_fresh:
        effects = (each for each in effects_of(race, vehicle) if topic in each.topics)
        return any([*effect.uses(race, vehicle)] for effect in effects)
    return topic == Topic.TEMPLATE


def _with_parts(
    race: Race,
    vehicle: Vehicle,
    topic: str,
    options: Sequence[_IdT],
    default: _IdT,
    overruling: Sequence[_IdT],
) -> Script[_IdT | None]:
    every: list[Id] = [*options, *part_options(race, vehicle, topic)]
    option = yield from choose_afresh(vehicle.seat, topic, every, default, overruling)
    if option is None or (yield from use_part(race, vehicle, option)):
        return None
    return next(each for each in (*options, *overruling) if each == option)


def passed_by_parts(race: Race, vehicle: Vehicle) -> dict[str, tuple[Effect, Vehicle]]:
    """What the vehicle's moves go through, by id, each with the part that says so and its owner."""
    passed: dict[str, tuple[Effect, Vehicle]] = {}
    if race.terms.is_plain:
        return passed
    for other in race.vehicles:
        for effect, is_passed in hooks(race, other, Effect.is_passed):
            if other is not vehicle and other.on_table and is_passed(race, other):
                passed[other.id] = effect, other
    for effect, passes in hooks(race, vehicle, Effect.passes):
        things = (each for each in race.obstructions(vehicle) if passes(race, vehicle, each))
        passed |= {each.id: (effect, vehicle) for each in things}
    return passed


def ignored_by(race: Race, vehicle: Vehicle) -> tuple[str, ...]:
    """The rule **ignored**, and whatever parts let it pass."""
    return (*board_of(race).touching(vehicle), *passed_by_parts(race, vehicle))
