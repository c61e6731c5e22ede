"""The parts file: the faces of the special dice, and the counts of the tokens."""

from collections.abc import Sequence
from typing import Annotated, Self, TypeVar

from pydantic import Field, model_validator

from hairpin.api import Content
from hairpin_vendeta.components.hexes import Direction
from hairpin_vendeta.components.pieces import Damage, Hazard, Shot, Slammed
from hairpin_vendeta.words import _

MOST_FACES, MOST_TOKENS = 20, 100
MOST_ROAD, MOST_STUNT = 6, 4

_FaceT = TypeVar("_FaceT")
_Faces = Annotated[tuple[_FaceT, ...], Field(min_length=1, max_length=MOST_FACES)]
_Count = Annotated[int, Field(ge=0, le=MOST_TOKENS)]


class Parts(Content):
    KIND = "parts"

    road_die: _Faces[Annotated[int, Field(ge=1, le=MOST_ROAD)]]
    stunt_die: _Faces[Annotated[int, Field(ge=1, le=MOST_STUNT)]]
    slam_die: _Faces[Slammed]
    direction_die: _Faces[Direction]
    shooting_die: _Faces[Shot]
    hazards: dict[Hazard, _Count]
    damage: dict[Damage, _Count]

    def summary(self) -> str:
        text = _("dice, and tokens: {hazards} for hazards and {damage} for damage")
        return text.format(hazards=sum(self.hazards.values()), damage=sum(self.damage.values()))

    @model_validator(mode="after")
    def _chains_end(self) -> Self:
        check_directions(self.direction_die)
        return self


def check_directions(faces: Sequence[str]) -> None:
    if set(faces) != set(Direction):
        raise ValueError(_("the direction die must show all six directions"))
