"""The tile editor's board: one side at full size, and beside it small pictures of the others."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from hairpin.api import (
    Disc,
    Draft,
    Figure,
    Label,
    Layer,
    Piece,
    Plate,
    Point,
    Pose,
    Rect,
    Scene,
    Shape,
)
from hairpin_vendeta.components.hexes import LANES, TILE_ROWS, Space, space_at
from hairpin_vendeta.content.tiles import Lanes, terrain_of
from hairpin_vendeta.editors.sides import marks_of
from hairpin_vendeta.view import art, names
from hairpin_vendeta.view.ground import FILLS, space_piece
from hairpin_vendeta.view.layout import BOTTOM, FIRST_TILE, HEX, TOP, hexagon, middle
from hairpin_vendeta.view.tokens import hazard_mark
from hairpin_vendeta.words import _

_BOUNDS = Rect(-44, TOP - 38, 530, FIRST_TILE.height + 72)
_CLOTH, _SIGN, _LETTERING = "#2f2419", "#4a3118", "#fbeecb"
_ON_SHOW = 10
"""So many small pictures fit. A larger set is shown a page at a time."""
_SMALL = 0.17


def cards(in_view: int, count: int) -> dict[int, Rect]:
    """Where the small pictures are, by their sides' numbers. A tile's two are in a row."""
    first = in_view - in_view % _ON_SHOW
    return {
        number: Rect(342 + 69 * (number % 2), TOP - 31 + 56 * ((number - first) // 2), 66, 53)
        for number in range(first, min(first + _ON_SHOW, count))
    }


def place_of(number: int, in_view: int, count: int) -> Point:
    """Where to point at a side. One on another page is beyond the end of the small pictures."""
    if number == in_view:
        return FIRST_TILE.centre
    if card := cards(in_view, count).get(number):
        return card.centre
    return 410, TOP - 24 if number < in_view else BOTTOM + 28


def scene(sides: list[Draft], in_view: int, cursor: Space, faulty: Collection[int]) -> Scene:
    """The spaces are not `Layer.GROUND` here, since every stroke of a brush changes one."""
    side = sides[in_view]
    marks = (
        Piece(
            f"mark-{space}",
            _("Hazard mark"),
            Layer.TOKENS,
            hazard_mark(up_to),
            Pose(*middle(space)),
        )
        for space, up_to in marks_of(side).items()
    )
    pieces = (
        *(
            space_piece(space, terrain, Layer.MARKS)
            for space, terrain in terrain_of(side["lanes"]).items()
        ),
        *marks,
        *(
            Piece(f"sign-{index}", "", Layer.MARKS, (label,))
            for index, label in enumerate(_signs(side, in_view))
        ),
        Piece("cursor", "", Layer.MARKS, (Shape(hexagon(cursor, 0.93), None, art.WHITE, 1.6),)),
        *(
            piece
            for number, card in cards(in_view, len(sides)).items()
            for piece in _card(sides[number], number, card, number == in_view, number in faulty)
        ),
    )
    return Scene(_BOUNDS, _CLOTH, pieces)


def _title(side: Draft, number: int) -> str:
    return f"{names.side_code(number)} · {side['name']}"


def _signs(side: Draft, number: int) -> Iterator[Figure]:
    x = FIRST_TILE.centre[0]
    yield Label(_title(side, number), (x, TOP - 22), 12, _LETTERING, bold=True, room=(330, 18))
    for lane in range(LANES):
        yield Label(str(lane + 1), (-32, middle(lane)[1]), 8, _LETTERING)
    for row in range(TILE_ROWS):
        yield Label(str(row + 1), (middle(space_at(LANES - 1, row))[0], BOTTOM + 7), 8, _LETTERING)
    way = _("Cars drive to the right.") if number else _("The race starts here, on the left.")
    yield Label(way, (x, BOTTOM + 22), 9, _LETTERING, room=(8 * HEX, 13))


def _card(side: Draft, number: int, card: Rect, in_view: bool, faulty: bool) -> Iterator[Piece]:
    title, (x, y) = _title(side, number), card.centre
    frame = (
        Plate(card, 3, "#a3231b" if faulty else _SIGN, art.LIGHT if in_view else None, 1.6),
        Label(title, (x, y + 20), 7, _LETTERING, room=(62, 9.5)),
    )
    yield Piece(f"side-{number}", title, Layer.MARKS, frame, outline=card.corners)
    figures = _small_picture(tuple(side["lanes"]), tuple(marks_of(side)))
    across, down = FIRST_TILE.centre
    pose = Pose(x - across * _SMALL, y - 4.5 - down * _SMALL, 0, _SMALL)
    yield Piece(f"small-{number}", "", Layer.TOKENS, figures, pose)


@lru_cache(maxsize=64)
def _small_picture(lanes: Lanes, marks: tuple[Space, ...]) -> tuple[Figure, ...]:
    return (
        *(Shape(hexagon(space), FILLS[kind][0]) for space, kind in terrain_of(lanes).items()),
        *(Disc(middle(space), 10, art.LIGHT) for space in marks),
    )
