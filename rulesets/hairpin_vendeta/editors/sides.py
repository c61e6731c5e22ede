"""The sides of tiles as a draft holds them, and the changes that can be made to one."""

from collections.abc import Iterator
from itertools import count

from hairpin.api import Draft
from hairpin_vendeta.components.hexes import TILE_ROWS, Space, lane_and_row, space_at
from hairpin_vendeta.components.pieces import Terrain
from hairpin_vendeta.content.tiles import SIGNS, dead_ends, namesakes
from hairpin_vendeta.view.names import side_code
from hairpin_vendeta.words import _

NO_MARK = 0
_SIGN_OF = {terrain: sign for sign, terrain in SIGNS.items()}


def sides_of(draft: Draft) -> list[Draft]:
    return [side for tile in draft["tiles"] for side in tile]


def add_tile(draft: Draft) -> None:
    taken = {side["name"].strip() for side in sides_of(draft)}
    names = (_("Road {number}").format(number=number) for number in count(1))
    free = (name for name in names if name not in taken)
    draft["tiles"].append([{"name": next(free), **straight_road()} for _side in range(2)])


def straight_road() -> Draft:
    return {"lanes": [sign * TILE_ROWS for sign in "..==.."], "marks": []}


def starting_on(number: int, tiles: list[list[Draft]]) -> list[list[Draft]]:
    """The same tiles, with this side as the very first."""
    tile, back = divmod(number, 2)
    return [tiles[tile][::-1] if back else tiles[tile], *tiles[:tile], *tiles[tile + 1 :]]


def terrain_at(side: Draft, space: Space) -> Terrain:
    lane, row = lane_and_row(space)
    return SIGNS[side["lanes"][lane][row]]


def marks_of(side: Draft) -> dict[Space, int]:
    """Each marked space, with the most players for whom it is filled."""
    return {space_at(mark["lane"], mark["row"]): mark["up_to"] for mark in side["marks"]}


def paint(side: Draft, space: Space, terrain: Terrain) -> None:
    lane, row = lane_and_row(space)
    signs = side["lanes"][lane]
    side["lanes"][lane] = signs[:row] + _SIGN_OF[terrain] + signs[row + 1 :]
    if terrain is Terrain.ROCK:
        mark(side, space, NO_MARK)


def mark(side: Draft, space: Space, up_to: int) -> None:
    if up_to and terrain_at(side, space) is Terrain.ROCK:
        raise ValueError(_("a hazard mark cannot be on rock"))
    marks = ((*lane_and_row(at), most) for at, most in (marks_of(side) | {space: up_to}).items())
    side["marks"] = [{"lane": lane, "row": row, "up_to": most} for lane, row, most in marks if most]


def faults(sides: list[Draft]) -> Iterator[tuple[int, str]]:
    """What is wrong, each with the number of its side."""
    names = [side["name"].strip() for side in sides]
    for number, name in enumerate(names):
        if not name:
            yield number, _("side {code} needs a name").format(code=side_code(number))
    yield from namesakes(names)
    called = [name or side_code(number) for number, name in enumerate(names)]
    yield from dead_ends(called, [tuple(side["lanes"]) for side in sides])
