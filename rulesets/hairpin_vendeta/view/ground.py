"""The still part of the board: the tiles in play, the start area, the finish and the desert."""

from collections.abc import Iterator
from functools import cache, lru_cache
from random import Random

from hairpin.api import Disc, Figure, Label, Layer, Line, Piece, Plate, Pose, Rect, Shape
from hairpin_vendeta.components.hexes import ROW, TILE, TILE_ROWS, Space
from hairpin_vendeta.components.pieces import Terrain
from hairpin_vendeta.components.road import IN_PLAY
from hairpin_vendeta.content.tiles import Side
from hairpin_vendeta.position import Race
from hairpin_vendeta.view import art, names
from hairpin_vendeta.view.layout import (
    BOTTOM,
    HEX,
    SIGN,
    START_AREA,
    TOP,
    hexagon,
    is_crumbling,
    middle,
    seam,
)
from hairpin_vendeta.words import _

FALLING_TILE = "falling-tile"
FILLS = {
    Terrain.ROAD: (art.ASPHALT, "#33353b"),
    Terrain.OFF_ROAD: ("#cfa45d", "#a87d3c"),
    Terrain.MUD: (art.MUD, "#4a3420"),
    Terrain.ROCK: ("#6e3b22", "#4d2815"),
}


class Ground:
    """One view's ground. A tile keeps the very same pieces for as long as it is on the road.

    Laying a tile thus leaves only that one to be drawn. The pieces have names, which are in the
    view's language, so no two views share them.
    """

    def __init__(self) -> None:
        self._desert = cache(_desert)
        self._start_area = cache(_start_area)
        self._finish = cache(_finish)
        self._tiles: dict[tuple[int, int], tuple[Piece, ...]] = {}

    def pieces(self, race: Race) -> list[Piece]:
        road = race.road
        first = road.laid - len(road.tiles)
        pieces = [self._desert(index) for index in range(first - 1, road.laid + 1)]
        if not first:
            pieces.append(self._start_area())
        for index, side in enumerate(road.tiles, first):
            if (index, side) not in self._tiles:
                self._tiles[index, side] = _tile(index, race.terms.sides[side])
            pieces += self._tiles[index, side]
        if is_crumbling(race) and len(road.tiles) == IN_PLAY:
            pieces.append(_loose_tile(first, race.terms.sides[road.tiles[0]]))
        if road.final:
            pieces.append(self._finish(road.front))
        return pieces


def _tile(index: int, side: Side) -> tuple[Piece, ...]:
    spaces = (space_piece(index * TILE + own, kind) for own, kind in side.terrain.items())
    return *spaces, _signpost(index, side)


def _loose_tile(index: int, side: Side) -> Piece:
    """The ground cannot move, so a copy of the tile lies on it, ready to fall."""
    figures = tuple(figure for own, kind in side.terrain.items() for figure in _space(own, kind))
    return Piece(FALLING_TILE, "", Layer.MARKS, figures, Pose(index * TILE_ROWS * HEX))


def space_piece(space: Space, terrain: Terrain, layer: Layer = Layer.GROUND) -> Piece:
    name = f"{names.space_name(space)}: {_(names.TERRAINS[terrain])}"
    return Piece(f"space-{space}", name, layer, _space(space, terrain), outline=hexagon(space))


@lru_cache(maxsize=1024)
def _space(space: Space, terrain: Terrain) -> tuple[Figure, ...]:
    fill, edge = FILLS[terrain]
    return Shape(hexagon(space), fill, edge, 0.8), *texture(space, terrain)


def texture(space: Space, terrain: Terrain) -> Iterator[Figure]:
    (x, y), rng = middle(space), Random(space % TILE)
    if terrain is Terrain.ROAD:
        yield Line(((x - 8, y), (x + 8, y)), "#c9bd8d", 1.7)
    elif terrain is Terrain.ROCK:
        yield art.picture("rock", Rect.centred(36, 36, (x, y)))
    elif terrain is Terrain.MUD:
        for row in (-11, -4, 3, 10):
            at = (x + rng.uniform(-5, 5), y + row)
            yield Plate(Rect.centred(rng.uniform(11, 19), 3.8, at), 1.9, "#3f2c19")
    else:
        for _grain in range(6):
            at = (x + rng.uniform(-14, 14), y + rng.uniform(-13, 13))
            yield Disc(at, rng.uniform(0.5, 1.2), "#946a2e")


def _signpost(index: int, side: Side) -> Piece:
    """The tile's name below it, and a line where it begins."""
    x = (index * TILE_ROWS - 0.5) * HEX
    text = _("Tile {number} · {name}").format(number=index + 1, name=_(side.name))
    sign = Rect.centred(170, 19, (x + 4.2 * HEX, BOTTOM + SIGN))
    figures = (
        Line(seam(index), "#f6e7c1", 1.6),
        Plate(sign, 4, "#4a3118"),
        Label(text, sign.centre, 10.5, "#fbeecb", bold=True, room=(162, 17)),
    )
    return Piece(f"tile-{index}", text, Layer.GROUND, figures)


def _start_area() -> Piece:
    left, top, width, height = START_AREA
    apron = Rect(left, top, width + HEX, height)
    figures = (
        Plate(apron, 8, "#3c3e45", "#2b2d32", 1),
        Label(_("START"), (left + width / 2, top - 12), 13, art.WHITE, bold=True),
    )
    name = _("The start area, which counts as road")
    return Piece("start", name, Layer.GROUND, figures, outline=START_AREA.corners)


def _finish(front: Space) -> Piece:
    """It lies on the ground and is no part of it, since it can appear with no new tile."""
    left, side = (front // ROW + 0.1) * HEX, (BOTTOM - TOP) / 18
    squares = (
        Shape(
            Rect(left + column * side, TOP + row * side, side, side).corners,
            art.INK if (row + column) % 2 else art.WHITE,
        )
        for row in range(18)
        for column in range(3)
    )
    sign = Label(_("FINISH"), (left + 1.5 * side, TOP - 12), 13, art.WHITE, bold=True)
    return Piece("finish", _("The finish"), Layer.MARKS, (*squares, sign))


def _desert(index: int) -> Piece:
    rng, length = Random(index), TILE_ROWS * HEX
    dunes: list[Figure] = []
    plants: list[Figure] = []
    for count in range(30):
        away = rng.uniform(0, 1) ** 1.5 * 260
        x = (index + count / 30) * length
        y = TOP - 70 - away if rng.random() < 0.5 else BOTTOM + 70 + away
        if count % 5 == 0:
            plants.append(art.picture("cactus", Rect.centred(19, 25, (x, y))))
        elif count % 10 == 3:
            plants.append(art.picture("rock", Rect.centred(20, 20, (x, y))))
        else:
            ridge = tuple((x + 9 * i, y + (i - 3) ** 2 * 0.7) for i in range(7))
            dunes.append(Line(ridge, "#8a5f2d" if count % 2 else "#a57842", 2))
    return Piece(f"desert-{index}", _("Desert"), Layer.GROUND, (*dunes, *plants))
