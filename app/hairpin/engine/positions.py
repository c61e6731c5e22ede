"""Positions to and from JSON. Fields that follow from the options are left out."""

import dataclasses
from functools import cache
from typing import Any, get_type_hints

from pydantic import ValidationError, create_model

from hairpin.api import Model, Position
from hairpin.api.words import _
from hairpin.engine.errors import HairpinError, explain


@cache
def _model(kind: type) -> type[Model]:
    hints = get_type_hints(kind, include_extras=True)
    saved: dict[str, Any] = {
        field.name: (hints[field.name], ...) for field in dataclasses.fields(kind) if field.compare
    }
    return create_model(kind.__name__, __base__=Model, **saved)


def dump_position(position: Position) -> dict[str, Any]:
    model = _model(position.__class__)
    values = {name: getattr(position, name) for name in model.model_fields}
    return model.model_construct(**values).model_dump(mode="json")


def load_position(data: dict[str, Any], like: Position) -> Position:
    """The position in `data`, for the game that `like` is a position of."""
    position = like.copy()
    try:
        for name, value in _model(like.__class__).model_validate(data):
            setattr(position, name, value)
        position.check()
    except ValueError as error:
        cause = explain(error) if isinstance(error, ValidationError) else str(error)
        raise HairpinError(_("its position is impossible: {cause}").format(cause=cause)) from error
    return position
