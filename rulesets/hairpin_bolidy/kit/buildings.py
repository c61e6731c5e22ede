"""The fold-up pit buildings and observation tower, each the size of its place on the board."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from math import dist

from hairpin.api import Disc, Figure, Label, Player, Rect, Scene, Shape, Sprite
from hairpin_bolidy.board.circuit import BOXES, GARAGE_DEPTH, Circuit
from hairpin_bolidy.kit.nets import Panel, Side, block, net
from hairpin_bolidy.view import art
from hairpin_bolidy.view.infield import TOWER
from hairpin_bolidy.words import _

_WALL, _STEEL, _DARK, _GLASS, _SHINE = "#f3f4f7", "#b9bec8", "#3b4250", "#27507a", "#8fc4ee"
_PIT_FRONT, _PIT_BACK = 18.0, 14.0
"""Heights at which four buildings fit a page of either size."""
_SHORTEST_PIT = 14.0
"""A tight bend can squash a place to less than fingers could fold."""
_SHAFT_TOP, _SHAFT_HEIGHT = (22.0, 15.0), 72.0
_CABIN_FLOOR, _CABIN_ROOF, _CABIN_HEIGHT = (32.0, 25.0), (42.0, 35.0), 20.0


def pit_buildings(circuit: Circuit, players: Sequence[Player]) -> Iterator[Scene]:
    for seat in range(BOXES):
        # On a bend, a garage's place is a wedge, and the building must fit its shorter side.
        place = circuit.garage(seat)
        half = len(place) // 2
        length = min(dist(place[0], place[half - 1]), dist(place[half], place[-1]))
        floor = max(length, _SHORTEST_PIT), GARAGE_DEPTH
        colour = players[seat].colour if seat < len(players) else _STEEL
        yield net(block(floor, floor, _PIT_FRONT, _PIT_BACK), partial(_pit, seat + 1, colour))


def tower() -> list[Scene]:
    """A shaft, and a cabin to glue on top of it."""
    foot = max(TOWER), min(TOWER)
    return [
        net(block(_CABIN_FLOOR, _CABIN_ROOF, _CABIN_HEIGHT, _CABIN_HEIGHT), _cabin),
        net(block(foot, _SHAFT_TOP, _SHAFT_HEIGHT, _SHAFT_HEIGHT), _shaft),
    ]


def _pit(number: int, colour: str, side: Side, panel: Panel) -> Iterator[Figure]:
    if side is Side.FLOOR:
        return
    sign = _("PIT {number}").format(number=number)
    if side is Side.ROOF:
        yield Shape(panel.outline, colour)
        yield from _chequers(panel, 0.06, 0.25, round(panel.width / 2), 2)
        yield Disc(panel.at(0.5, 0.62), 5.6, art.WHITE, art.INK, 0.5)
        yield Label(str(number), panel.at(0.5, 0.62), 8.5, art.INK, bold=True)
        return
    yield Shape(panel.outline, _WALL)
    yield panel.patch(0, 1, 0, 0.08, _STEEL)
    yield panel.patch(0, 1, 0.68, 1, colour)
    if side is Side.FRONT:
        yield Label(sign, panel.at(0.5, 0.84), 4.2, art.INK, True, (panel.width - 1, 5.7))
        yield from _shutter(panel, 0.06, 0.47, 0.44)
        yield from _shutter(panel, 0.53, 0.94, 0)
    elif side is Side.BACK:
        yield panel.patch(0.08, 0.18, 0, 0.58, _DARK)
        for left in (0.27, 0.5, 0.73):
            yield from _window(panel, left, left + 0.18, 0.28, 0.58)
    else:
        picture = art.FUEL if side is Side.LEFT else art.TYRES
        yield Sprite(picture, Rect.centred(8.5, 8.5, panel.at(0.5, 0.38)))


def _shutter(panel: Panel, left: float, right: float, raised: float) -> Iterator[Figure]:
    """A garage door. Under one that is raised, spare tyres can be seen."""
    top, slat = 0.6, 0.055
    yield panel.patch(left, right, 0, top, _DARK)
    if raised:
        width = right - left
        for stack, tyres in enumerate((4, 3, 2)):
            start = left + width * (0.08 + 0.2 * stack)
            for bottom in (0.02 + 0.09 * tyre for tyre in range(tyres)):
                yield panel.patch(start, start + width * 0.17, bottom, bottom + 0.075, "#8a919e")
        yield panel.patch(right - width * 0.26, right - width * 0.08, 0.02, 0.3, art.RED)
    for index in range(round((top - raised) / slat)):
        upper = top - index * slat
        yield panel.patch(left, right, max(upper - slat + 0.01, 0), upper, _STEEL)


def _shaft(side: Side, panel: Panel) -> Iterator[Figure]:
    if side is Side.ROOF:
        yield from _glue_here(Rect.around(panel.outline))
    elif side is not Side.FLOOR:
        yield Shape(panel.outline, _WALL)
        yield panel.patch(0, 1, 0, 0.05, _STEEL)
        yield panel.patch(0, 1, 0.6, 0.7, art.RED)
        yield panel.patch(0, 1, 0.72, 0.735, art.RED)
        for bottom in (0.27, 0.43, 0.81):
            yield from _window(panel, 0.38, 0.62, bottom, bottom + 0.1)
        if side is Side.FRONT:
            yield panel.patch(0.37, 0.495, 0, 0.17, _DARK)
            yield panel.patch(0.505, 0.63, 0, 0.17, _DARK)
            yield panel.patch(0.32, 0.68, 0.17, 0.195, art.RED)


def _cabin(side: Side, panel: Panel) -> Iterator[Figure]:
    yield Shape(panel.outline, _WALL)
    if side is Side.FLOOR:
        yield from _glue_here(Rect.centred(*_SHAFT_TOP, panel.at(0.5, 0.5)))
    elif side is Side.ROOF:
        yield Shape(panel.outline, art.RED)
        flag = Panel(panel.patch(0.14, 0.86, 0.16, 0.84, art.WHITE).points)
        yield from _chequers(flag, 0, 1, 5, 4)
    else:
        yield from _chequers(panel, 0, 0.22, round(panel.width / 4.6) * 2, 2)
        yield panel.patch(0, 1, 0.85, 1, art.RED)
        for left in (0.04, 0.355, 0.67):
            yield from _window(panel, left, left + 0.29, 0.3, 0.79)


def _glue_here(place: Rect) -> Iterator[Figure]:
    yield Shape(place.corners, art.LIGHT)
    yield Label("A", place.centre, 7, _DARK, bold=True)


def _window(panel: Panel, left: float, right: float, bottom: float, top: float) -> Iterator[Figure]:
    glass = panel.patch(left, right, bottom, top, _GLASS)
    pane = Panel(glass.points)
    yield glass
    yield Shape((pane.at(0.1, 0.88), pane.at(0.1, 0.35), pane.at(0.45, 0.88)), _SHINE)


def _chequers(panel: Panel, bottom: float, top: float, columns: int, rows: int) -> Iterator[Figure]:
    height = (top - bottom) / rows
    for column, row in product(range(columns), range(rows)):
        fill, low = art.INK if (column + row) % 2 else art.WHITE, bottom + row * height
        yield panel.patch(column / columns, (column + 1) / columns, low, low + height, fill)
