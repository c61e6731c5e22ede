"""The still part of the board: grass, road, squares, pits and scenery."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from hairpin.api import Disc, Figure, Label, Layer, Line, Piece, Player, Rect, Shape, Sprite
from hairpin_bolidy.board.circuit import BOXES, GARAGE_DEPTH, PIT_LANE, VERGE, Circuit
from hairpin_bolidy.content.road import ROAD
from hairpin_bolidy.view import art
from hairpin_bolidy.view.infield import Infield
from hairpin_bolidy.words import _

_KERB_BEND = 8
"""The degrees of turn in a square from which a bend has kerbs."""


class Surface(NamedTuple):
    """The colours of what is paved."""

    verge: str
    edge: str
    road: str
    pit_lane: str
    box: str
    arrows: str
    joints: str
    numbers: str


ASPHALT = Surface(
    "#cdb988", "#e9ebef", "#3a3f48", "#565c67", "#4a505a", "#b0ffffff", "#58ffffff", "#dfe3ea"
)
SPARING_INK = Surface(
    "#f6efdc", art.INK, art.WHITE, "#eceef2", art.WHITE, art.INK, "#555b66", art.INK
)


def ground(circuit: Circuit, infield: Infield, players: Sequence[Player]) -> tuple[Piece, ...]:
    grass = Piece("grass", _("Grass"), Layer.GROUND, tuple(_stripes(infield.bounds)))
    return grass, *paving(circuit, players), *scenery(infield.trees, infield.tower)


def paving(
    circuit: Circuit, players: Sequence[Player], surface: Surface = ASPHALT
) -> tuple[Piece, ...]:
    """The road, its squares and the pits."""
    road = (*_road(circuit, surface), *_kerbs(circuit))
    return (
        Piece("road", _(circuit.track.name), Layer.GROUND, road),
        *(_square(circuit, number, surface) for number in range(circuit.track.squares)),
        *(_pit(circuit, seat, players, surface) for seat in range(BOXES)),
    )


def scenery(trees: Sequence[Rect], tower: Rect) -> tuple[Piece, ...]:
    wood = tuple(
        Sprite(art.TREE, tree, "#e2574c" if index % 4 == 0 else "#2f7340")
        for index, tree in enumerate(trees)
    )
    picture = (Sprite(art.TOWER, tower),)
    return (
        Piece("trees", _("Trees"), Layer.GROUND, wood),
        Piece("tower", _("Observation tower"), Layer.GROUND, picture, outline=tower.corners),
    )


def _stripes(bounds: Rect) -> Iterator[Figure]:
    left, top, width, height = Rect.around(bounds.corners, max(bounds.width, bounds.height))
    lean, bottom = height * 0.55, top + height
    for x in range(int(left - lean), int(left + width), 64):
        yield Shape(
            ((x, top), (x + 32, top), (x + 32 + lean, bottom), (x + lean, bottom)), "#43874d"
        )


def _road(circuit: Circuit, surface: Surface) -> Iterator[Figure]:
    loop, lane = circuit.road.points, circuit.pit_lane.points
    yield Line(loop, surface.verge, ROAD + 2 * VERGE)
    yield Line(loop, surface.edge, ROAD + 2.4)
    yield Line(lane, surface.edge, PIT_LANE + 1.6)
    yield Line(lane, surface.pit_lane, PIT_LANE)
    yield Line(loop, surface.road, ROAD)
    for share in (0.25, 0.5, 0.75):
        along = circuit.pit_lane.length * share
        arrow = ((along - 2, -3.5), (along + 2, 0), (along - 2, 3.5))
        yield Line(tuple(circuit.pit_lane.pose(*spot)[:2] for spot in arrow), surface.arrows, 1.3)


def _kerbs(circuit: Circuit) -> Iterator[Figure]:
    track = circuit.track
    for number in range(track.squares):
        if track.pit_entry - 1 <= number <= track.pit_exit + 1:
            continue
        if abs(sum(circuit.bend(number + near) for near in (-1, 0, 1))) < 3 * _KERB_BEND:
            continue
        for side, half in product((-1, 1), (0, 1)):
            first = number - 0.5 + half / 2
            patch = circuit.patch(first, first + 0.5, side * ROAD / 2, side * (ROAD / 2 + 4.6))
            yield Shape(patch, art.RED if half else art.WHITE)


def _square(circuit: Circuit, number: int, surface: Surface) -> Piece:
    track, outline, middle = circuit.track, circuit.square(number), circuit.point(number)
    figures: list[Figure] = []
    name = _("Square {number}")
    if number == 0:
        figures += _chequers(circuit)
        name = _("START: a lap is complete when a nose goes beyond it")
    if number in track.events:
        figures.append(Shape(outline, art.PURPLE) if number else Disc(middle, 10, art.PURPLE))
        figures.append(Label("?", middle, 15, art.WHITE, bold=True))
        name = _("Square {number}: a car that lands here draws an event card")
    if number in track.corners:
        figures += [Disc(middle, 8.2, art.RED), Disc(middle, 4.6, art.WHITE)]
        name = _("Square {number}, a corner: a car that lands here after both dice spins off")
    across = tuple(circuit.point(number + 0.5, side * ROAD / 2) for side in (-1, 1))
    figures.append(Line(across, surface.joints, 0.7))
    if number:
        bend = circuit.bend(number)
        # Numbers keep to the outside of a bend, where the squares are widest.
        side = -circuit.inside if abs(bend) < _KERB_BEND else (1 if bend < 0 else -1)
        at = circuit.point(number, side * (ROAD / 2 - 7.5))
        colour = ASPHALT.numbers if number in track.events else surface.numbers
        figures.append(Label(str(number), at, 7.2, colour))
    label = name.format(number=number)
    return Piece(f"square-{number}", label, Layer.GROUND, tuple(figures), outline=outline)


def _chequers(circuit: Circuit) -> Iterator[Figure]:
    for row, column in product(range(3), range(7)):
        first, left = row / 3 - 0.5, ROAD * (column / 7 - 0.5)
        patch = circuit.patch(first, first + 1 / 3, left, left + ROAD / 7)
        yield Shape(patch, "#30343c" if (row + column) % 2 else "#c9ced6")


def _pit(circuit: Circuit, seat: int, players: Sequence[Player], surface: Surface) -> Piece:
    player = players[seat] if seat < len(players) else None
    colour = player.colour if player else "#9aa1ad"
    box, roof = circuit.box_outline(seat), circuit.garage(seat)
    sign = _("PIT {number}").format(number=seat + 1)
    middle = Rect.around(circuit.garage(seat, 4, GARAGE_DEPTH - 4)).centre
    figures = (
        Shape(box, surface.box, surface.edge, 0.7),
        Shape(tuple((x + 2, y + 2) for x, y in roof), art.SHADOW),
        Shape(roof, "#eceef2"),
        Shape(circuit.garage(seat, 0, 4), colour),
        Label(sign, middle, 7.5, "#3b4250", bold=True),
    )
    name = _("Pit box of {name}").format(name=player.name) if player else _("Empty pit box")
    return Piece(f"pit-{seat}", name, Layer.GROUND, figures, outline=box)
