"""Positions to and from JSON. Fields that follow from the options are left out."""

import dataclasses
from copy import deepcopy
from functools import cache
from typing import Any, get_type_hints

from pydantic import Field, ValidationError, create_model

from hairpin.api import Model, Position
from hairpin.engine.errors import HairpinError, brief, explain
from hairpin.engine.play.setup import Setup
from hairpin.engine.play.table_edits import clerk_of
from hairpin.words import _


@cache
def _model(kind: type) -> type[Model]:
    hints = get_type_hints(kind, include_extras=True)
    saved: dict[str, Any] = {
        field.name: (hints[field.name], _default_of(field))
        for field in dataclasses.fields(kind)
        if field.compare
    }
    return create_model(kind.__name__, __base__=Model, **saved)


def _default_of(field: dataclasses.Field[Any]) -> Any:
    """A field with a default may be absent from a position that was saved before it existed."""
    if field.default_factory is not dataclasses.MISSING:
        return Field(default_factory=field.default_factory)
    return ... if field.default is dataclasses.MISSING else field.default


def dump_position(position: Position) -> dict[str, Any]:
    model = _model(position.__class__)
    values = {name: getattr(position, name) for name in model.model_fields}
    return model.model_construct(**values).model_dump(mode="json")


def load_position(data: dict[str, Any], like: Position) -> Position:
    """The position in `data`, for the game that `like` is a position of."""
    position = like.copy()
    try:
        for name, value in _model(like.__class__).model_validate(_upgraded(data, like)):
            setattr(position, name, value)
        position.check()
        _check_the_clerk(position)
    except ValueError as error:
        cause = explain(error) if isinstance(error, ValidationError) else str(error)
        raise HairpinError(_("its position is impossible: {cause}").format(cause=cause)) from error
    return position


def position_in(data: dict[str, Any], setup: Setup) -> Position:
    """The position in `data`, which may be from before or after a late seat joined."""
    clerk, seats = data.get("clerk"), len(setup.seats) - setup.late
    if isinstance(clerk, dict) and clerk.get("seats") in setup.ruleset.players:
        seats = min(int(clerk["seats"]), len(setup.seats))
    position = load_position(data, setup.ruleset.start(setup.options, seats))
    if (loaded := clerk_of(position)) and loaded.seats != seats:
        cause = _("its light hand is not that of the game")
        raise HairpinError(_("its position is impossible: {cause}").format(cause=cause))
    return position


def contradicts(data: dict[str, Any], position: Position) -> bool:
    """Whether `data` can be read, and is another position. A field that it lacks says nothing."""
    try:
        whole = _filled(_upgraded(data, position), dump_position(position))
        return load_position(whole, position) != position
    except (HairpinError, ValueError):
        return False


def _check_the_clerk(position: Position) -> None:
    clerk = clerk_of(position)
    if clerk and (clerk.rolls or not all(0 <= seat < clerk.seats for seat in clerk.light)):
        raise ValueError(_("its light hand is not that of the game"))


def _upgraded(data: dict[str, Any], like: Position) -> dict[str, Any]:
    try:
        return like.upgraded(deepcopy(data))
    except (LookupError, TypeError, AttributeError) as error:  # It trusts what it is given.
        raise ValueError(brief(error)) from error


def _filled(part: Any, whole: Any) -> Any:
    if isinstance(part, dict) and isinstance(whole, dict):
        return whole | {key: _filled(value, whole.get(key)) for key, value in part.items()}
    if isinstance(part, list) and isinstance(whole, list) and len(part) == len(whole):
        return list(map(_filled, part, whole))
    return part
