"""How the rules find and ask the parts that care about a moment."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Concatenate, ParamSpec, TypeVar

from hairpin.api import Script
from hairpin_skid.moments.effect import EFFECTS, Condition, Effect, Span, Switch
from hairpin_skid.position import Race, Vehicle

_T = TypeVar("_T")
_P = ParamSpec("_P")


@dataclass(slots=True)
class _Index:
    effects: list[Effect]
    by_moment: dict[object, list[tuple[Effect, Any]]] = field(default_factory=dict)


@lru_cache(maxsize=2048)
def _index(ids: tuple[str, ...]) -> _Index:
    index = _Index([EFFECTS[each] for each in dict.fromkeys(ids) if each in EFFECTS])
    for name, moment in vars(Effect).items():
        for effect in index.effects:
            if callable(moment) and effect.cares_about(moment):
                index.by_moment.setdefault(moment, []).append((effect, getattr(effect, name)))
    return index


def effects_of(race: Race, vehicle: Vehicle) -> Sequence[Effect]:
    if race.terms.is_plain:
        return ()
    return _index((*race.terms.builds[vehicle.number].rules, *vehicle.counters)).effects


def hooks(
    race: Race, vehicle: Vehicle, moment: Callable[Concatenate[Effect, _P], _T]
) -> Sequence[tuple[Effect, Callable[_P, _T]]]:
    """The vehicle's effects that care about a moment, each with its method for it."""
    if race.terms.is_plain:
        return ()
    ids = race.terms.builds[vehicle.number].rules
    return _index((*ids, *vehicle.counters) if vehicle.counters else ids).by_moment.get(moment, ())


def figure(
    race: Race,
    vehicle: Vehicle,
    moment: Callable[Concatenate[Effect, Race, Vehicle, _T, _P], _T],
    value: _T,
    *about: _P.args,
    **named: _P.kwargs,
) -> _T:
    """The value, as the vehicle's parts leave it."""
    if race.terms.is_plain:
        return value
    for _effect, hook in hooks(race, vehicle, moment):
        value = hook(race, vehicle, value, *about, **named)
    return value


def logged(
    race: Race,
    vehicle: Vehicle,
    moment: Callable[Concatenate[Effect, Race, Vehicle, _T, _P], _T],
    value: _T,
    *about: _P.args,
    **named: _P.kwargs,
) -> Script[_T]:
    """As `figure`, naming each part that makes a difference, or else the one that undoes it."""
    first, acted = value, []
    for effect, hook in hooks(race, vehicle, moment):
        before, value = value, hook(race, vehicle, value, *about, **named)
        if value != before:
            acted.append(
                replace(effect.acts(vehicle), moment=moment.__name__, before=before, after=value)
            )
    yield from acted[-1:] if value == first else acted
    return value


def at(
    race: Race,
    vehicle: Vehicle,
    moment: Callable[Concatenate[Effect, Race, Vehicle, _P], Script[None]],
    *about: _P.args,
    **named: _P.kwargs,
) -> Script[None]:
    """Let the vehicle's parts act, unless one of them is the end of it, or of the game."""
    status = vehicle.status
    for _effect, hook in hooks(race, vehicle, moment):
        if vehicle.status is status and not race.over:
            yield from hook(race, vehicle, *about, **named)


def listeners(
    race: Race, moment: Callable[Concatenate[Effect, _P], _T]
) -> list[tuple[Vehicle, Callable[_P, _T]]]:
    """Whoever hears a moment that everyone hears: the active player's vehicles first."""
    if race.terms.is_plain:
        return []
    found, teams = [], set()
    for vehicle in sorted(race.vehicles, key=lambda v: (v.seat != race.active, not v.in_play)):
        for effect, hook in hooks(race, vehicle, moment):
            if (effect, vehicle.seat) not in teams if effect.for_the_team else vehicle.in_play:
                found.append((vehicle, hook))
                teams.add((effect, vehicle.seat))
    return found


def everyone(
    race: Race,
    moment: Callable[Concatenate[Effect, Race, Vehicle, _P], Script[None]],
    *about: _P.args,
    **named: _P.kwargs,
) -> Script[None]:
    heard = [(vehicle, vehicle.status, hook) for vehicle, hook in listeners(race, moment)]
    for vehicle, status, hook in heard:
        if vehicle.status is status and not race.over:
            yield from hook(race, vehicle, *about, **named)


def expire(vehicles: Iterable[Vehicle], span: Span) -> None:
    """Take off the counters that last so long."""
    for vehicle in vehicles:
        for key in vehicle.counters:
            name, _bar, kind = key.partition("_")
            if (effect := EFFECTS.get(name)) is None:
                continue
            if kind == "switched":
                is_over = effect.switch is Switch.ONCE and span is Span.ACTIVATION
            else:
                is_over = effect.span is span and (bool(kind) or isinstance(effect, Condition))
            if is_over:
                vehicle.set_counter(key, 0)
