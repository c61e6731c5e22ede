"""The form for the faces of the dice and the counts of the tokens, with a picture of them."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from hairpin.api import (
    N_,
    Draft,
    Editor,
    Figure,
    FormField,
    Label,
    Layer,
    Number,
    Piece,
    Plate,
    Pose,
    Problem,
    Rect,
    Remark,
    Row,
    Scene,
    Selection,
    Workbench,
)
from hairpin_vendeta.components.hexes import Direction
from hairpin_vendeta.components.pieces import Damage, Hazard, Shot, Slammed
from hairpin_vendeta.content.parts import (
    MOST_FACES,
    MOST_ROAD,
    MOST_STUNT,
    MOST_TOKENS,
    Parts,
    check_directions,
)
from hairpin_vendeta.view import art, faces, names
from hairpin_vendeta.view.tokens import damage_sign
from hairpin_vendeta.words import _

_FACES: dict[str, list[Any]] = {
    "road": list(range(1, MOST_ROAD + 1)),
    "stunt": list(range(1, MOST_STUNT + 1)),
    "slam": [face.value for face in Slammed],
    "direction": [face.value for face in Direction],
    "shooting": [face.value for face in Shot],
}
"""What each die can show."""
_CLOTH, _LETTERING = "#2f2419", "#fbeecb"
_LEFT, _PITCH, _IN_A_ROW = 76, 25, 7
_TOKEN_PITCH, _TOKENS_IN_A_ROW = 35, 5


class PartsEditor(Editor):
    kind = Parts
    title = N_("Dice and tokens")

    def describe(self, draft: Draft, selected: str) -> Workbench:
        hazards = {kind.value: _(names.HAZARDS[kind]) for kind in Hazard}
        damage = {kind.value: names.full_damage_name(kind) for kind in Damage}
        fields = [
            *(field for die in _FACES for field in _die_fields(die, draft[f"{die}_die"])),
            *_token_fields("hazards", _("Hazard tokens"), draft["hazards"], hazards),
            *_token_fields("damage", _("Damage tokens"), draft["damage"], damage),
        ]
        scene, problems = _scene(draft), []
        try:
            check_directions(draft["direction_die"])
        except ValueError as error:
            middle = draft["direction_die"][:_IN_A_ROW]
            die = next(p for p in scene.pieces if p.id == f"direction-{len(middle) // 2}")
            problems.append(Problem(str(error), die.pose[:2]))
        return Workbench(fields, scene, problems=problems)


def _die_fields(die: str, shown: list[Any]) -> Iterator[FormField]:
    def resize(count: int) -> None:
        del shown[count:]
        while len(shown) < count:
            shown.append(shown[-1])

    yield Remark(die, _(faces.DICE[die]), heading=True)
    options = {value: faces.face(die, value, art.WHITE).name for value in _FACES[die]}
    boxes = [
        Selection(
            f"{die}-{index}",
            _("{die}, face {number}").format(die=_(faces.DICE[die]), number=index + 1),
            value,
            options,
            partial(shown.__setitem__, index),
        )
        for index, value in enumerate(shown)
    ]
    yield Number(f"{die}-count", _("Faces"), len(shown), 1, MOST_FACES, resize)
    in_a_row = 6 if isinstance(shown[0], int) else 3
    for first in range(0, len(boxes), in_a_row):
        yield Row(f"{die}-from-{first}", "", tuple(boxes[first : first + in_a_row]))


def _token_fields(
    key: str, heading: str, counts: dict[str, int], titles: Mapping[str, str]
) -> Iterator[FormField]:
    yield Remark(key, heading, heading=True)
    for kind, title in titles.items():
        set_count = partial(counts.__setitem__, kind)
        yield Number(f"{key}-{kind}", title, counts.get(kind, 0), 0, MOST_TOKENS, set_count)


def _scene(draft: Draft) -> Scene:
    pieces, y = [], 20.0
    for die in _FACES:
        pieces.append(_caption(die, _(faces.DICE[die]), y))
        for index, value in enumerate(draft[f"{die}_die"]):
            face, (row, column) = faces.face(die, value, art.WHITE), divmod(index, _IN_A_ROW)
            figures = (Plate(Rect.centred(21, 21), 4, face.colour), *face.marks)
            pose = Pose(_LEFT + column * _PITCH, y + row * _PITCH)
            pieces.append(_part(f"{die}-{index}", face.name, figures, pose))
        y = pieces[-1].pose.y + _PITCH + 2
    card = Plate(Rect.centred(28, 28), 4, art.PAPER)
    hazards = {kind.value: (_(names.HAZARDS[kind]), art.FACE_UP[kind]) for kind in Hazard}
    damage = {
        kind.value: (names.full_damage_name(kind), (card, *damage_sign(kind))) for kind in Damage
    }
    for key, title, kinds in (
        ("hazards", _("Hazard tokens"), hazards),
        ("damage", _("Damage tokens"), damage),
    ):
        y += 4
        pieces.append(_caption(key, title, y))
        for index, (kind, (name, picture)) in enumerate(kinds.items()):
            count, (row, column) = draft[key].get(kind, 0), divmod(index, _TOKENS_IN_A_ROW)
            tally = Label(f"× {count}", (0, 21.5), 9, _LETTERING, bold=True)
            pose = Pose(_LEFT + 2 + column * _TOKEN_PITCH, y + row * _TOKEN_PITCH, 0, 0.75)
            pieces.append(_part(f"{key}-{kind}", name, (*picture, tally), pose))
        y = pieces[-1].pose.y + _TOKEN_PITCH - 2
    return Scene(Rect(0, 0, _LEFT + _IN_A_ROW * _PITCH - 5, y - 4), _CLOTH, tuple(pieces))


def _caption(key: str, text: str, y: float) -> Piece:
    label = Label(text, (0, 0), 7, _LETTERING, bold=True, room=(54, 22))
    return Piece(key, "", Layer.MARKS, (label,), Pose(33, y))


def _part(key: str, name: str, figures: tuple[Figure, ...], pose: Pose) -> Piece:
    return Piece(key, name, Layer.TOKENS, figures, pose, Rect.centred(22, 22).corners)
