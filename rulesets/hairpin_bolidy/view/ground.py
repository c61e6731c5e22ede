"""The still part of the board: road, squares, pits and tower, in their scenery."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import dist
from typing import NamedTuple

from hairpin.api import Disc, Figure, Label, Layer, Line, Piece, Player, Pose, Rect, Shape, Sprite
from hairpin_bolidy.board.circuit import BOXES, GARAGE_DEPTH, PIT_LANE, VERGE, Circuit
from hairpin_bolidy.content.road import ROAD
from hairpin_bolidy.content.track import Scenery
from hairpin_bolidy.view import art
from hairpin_bolidy.view.infield import Infield
from hairpin_bolidy.view.scenery.landscapes import LANDSCAPES, site_of
from hairpin_bolidy.words import _

_FULL_SIZE = Pose()
_NUMBER_AT = 7.5 / ROAD
"""How far in from the edge a square's number is, as a share of the road's width."""
_KERB = 4.6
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
    site = site_of(circuit)
    return (
        Piece("terrain", _("Scenery"), Layer.GROUND, tuple(site.terrain)),
        *paving(circuit, players, asphalt_in(circuit.track.scenery)),
        Piece("props", _("Scenery"), Layer.GROUND, site.props),
        tower(infield.tower),
    )


def asphalt_in(scenery: Scenery) -> Surface:
    return ASPHALT._replace(verge=LANDSCAPES[scenery].verge)


def paving(
    circuit: Circuit, players: Sequence[Player], surface: Surface, pose: Pose = _FULL_SIZE
) -> tuple[Piece, ...]:
    """The road, its squares and the pits."""
    road = (*_road(circuit, surface), *_kerbs(circuit))
    return (
        Piece("road", _(circuit.track.name), Layer.GROUND, road, pose),
        *_squares(circuit, surface, pose),
        *(_pit(circuit, seat, players, surface, pose) for seat in range(BOXES)),
    )


def tower(room: Rect) -> Piece:
    picture = (Sprite(art.TOWER, room),)
    return Piece("tower", _("Observation tower"), Layer.GROUND, picture, outline=room.corners)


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
    track, road = circuit.track, circuit.road
    bends = road.bends[::2]
    pits = {(track.pit_entry + along) % track.squares for along in range(-1, track.pit_length + 2)}
    for number, bend in enumerate(bends):
        three_squares = bends[number - 1] + bend + bends[(number + 1) % len(bends)]
        if number in pits or abs(three_squares) < 3 * _KERB_BEND:
            continue
        for side in (-1, 1):
            inner, outer = road.side(side * ROAD / 2), road.side(side * (ROAD / 2 + _KERB))
            for first, colour in ((4 * number, art.WHITE), (4 * number + 2, art.RED)):
                half = slice(first, first + 3)
                yield Shape(inner[half] + outer[half][::-1], colour)


def _squares(circuit: Circuit, surface: Surface, pose: Pose) -> Iterator[Piece]:
    events, corners = set(circuit.track.events), set(circuit.track.corners)
    left, right = circuit.road.side(-ROAD / 2), circuit.road.side(ROAD / 2)
    plain_name = _("Square {number}")
    for number, bend in enumerate(circuit.road.bends[::2]):
        back, front = 4 * number, 4 * number + 4
        outline = left[back : front + 1] + right[back : front + 1][::-1]
        figures: list[Figure] = []
        name, ink = plain_name, surface.numbers
        if number == 0:
            figures += _chequers(circuit)
            name = _("START: a lap is complete when a nose goes beyond it")
        if number in events:
            middle, ink = circuit.point(number), ASPHALT.numbers
            figures.append(Shape(outline, art.PURPLE) if number else Disc(middle, 10, art.PURPLE))
            figures.append(Label("?", middle, 15, art.WHITE, bold=True))
            name = _("Square {number}: a car that lands here draws an event card")
        if number in corners:
            middle = circuit.point(number)
            figures += [Disc(middle, 8.2, art.RED), Disc(middle, 4.6, art.WHITE)]
            name = _("Square {number}, a corner: a car that lands here after both dice spins off")
        figures.append(Line((left[front], right[front]), surface.joints, 0.7))
        if number:
            # Numbers keep to the outside of a bend, where the squares are widest.
            on_the_right = circuit.inside < 0 if abs(bend) < _KERB_BEND else bend < 0
            near, far = (right, left) if on_the_right else (left, right)
            (x, y), (far_x, far_y) = near[back + 2], far[back + 2]
            at = x + (far_x - x) * _NUMBER_AT, y + (far_y - y) * _NUMBER_AT
            figures.append(Label(str(number), at, 7.2, ink))
        name = name.format(number=number)
        yield Piece(f"square-{number}", name, Layer.GROUND, tuple(figures), pose, outline)


def _chequers(circuit: Circuit) -> Iterator[Figure]:
    for row, column in product(range(3), range(7)):
        first, left = row / 3 - 0.5, ROAD * (column / 7 - 0.5)
        patch = circuit.patch(first, first + 1 / 3, left, left + ROAD / 7)
        yield Shape(patch, "#30343c" if (row + column) % 2 else "#c9ced6")


def _pit(
    circuit: Circuit, seat: int, players: Sequence[Player], surface: Surface, pose: Pose
) -> Piece:
    player = players[seat] if seat < len(players) else None
    colour = player.colour if player else "#9aa1ad"
    box, roof = circuit.box_outline(seat), circuit.garage(seat)
    sign = _("PIT {number}").format(number=seat + 1)
    middles = [Rect.around(circuit.garage(n, 4, GARAGE_DEPTH - 4)).centre for n in range(BOXES)]
    middle = middles.pop(seat)
    room = min(dist(middle, other) for other in middles) - 6, 10
    figures = (
        Shape(box, surface.box, surface.edge, 0.7),
        Shape(tuple((x + 2, y + 2) for x, y in roof), art.SHADOW),
        Shape(roof, "#eceef2"),
        Shape(circuit.garage(seat, 0, 4), colour),
        Label(sign, middle, 7.5, "#3b4250", bold=True, room=room),
    )
    name = _("Pit box of {name}").format(name=player.name) if player else _("Empty pit box")
    return Piece(f"pit-{seat}", name, Layer.GROUND, figures, pose, box)
