"""The cars on the board, side by side where they share the road."""

from collections.abc import Sequence
from functools import lru_cache

from hairpin.api import Disc, Figure, Label, Layer, Piece, Player, Point, Pose, Rect, Sprite
from hairpin_bolidy.board.circuit import CAR, Circuit
from hairpin_bolidy.board.screen import square_of
from hairpin_bolidy.choices import car_id
from hairpin_bolidy.content.road import ROAD
from hairpin_bolidy.position import CAR_LENGTH, Car, Race
from hairpin_bolidy.view import art
from hairpin_bolidy.words import _


def cars(race: Race, circuit: Circuit, players: Sequence[Player]) -> list[Piece]:
    lanes = _lanes(race)
    pieces = []
    for car, player in zip(race.cars, players, strict=True):
        square, width = square_of(race.terms.track, car), CAR.height
        if square is None:
            pose, name = circuit.box(car.seat), _("Car of {name}, in its pit box")
        else:
            lane, abreast = lanes[car.seat]
            spacing = min((ROAD + 8) / abreast, CAR.height + 1.5)
            width = min(width, spacing + 1.5)
            pose = circuit.car(square, (lane - (abreast - 1) / 2) * spacing)
            name = _("Car of {name}, on square {square}")
        name = name.format(name=player.name, square=square)
        figures = body(car.seat, player, width)
        if car.waits:
            figures += _waiting_sign(car)
        pieces.append(Piece(car_id(car.seat), name, Layer.VEHICLES, figures, pose, CAR.corners))
    return pieces


def nose(race: Race, seat: int, circuit: Circuit) -> Point:
    square = square_of(race.terms.track, race.cars[seat])
    return circuit.box(seat)[:2] if square is None else circuit.point(square)


def ghost(seat: int, player: Player, pose: Pose) -> Piece:
    """A car as it would stand."""
    return Piece("ghost", "", Layer.SKY, body(seat, player, CAR.height), pose, opacity=0.6)


@lru_cache(maxsize=64)
def body(seat: int, player: Player, width: float) -> tuple[Figure, ...]:
    return (
        Sprite(art.CAR, Rect.centred(CAR.width, width), player.colour),
        Disc((-6.5, 0), 5.6, art.WHITE, art.INK, 0.7),
        Label(str(seat + 1), (-6.5, 0), 8.5, art.INK, bold=True),
    )


def _waiting_sign(car: Car) -> tuple[Figure, ...]:
    dots = ((-21 - 5.2 * dot, 0) for dot in range(car.waits))
    return tuple(Disc(at, 2.6, art.RED, art.WHITE, 0.8) for at in dots)


def _lanes(race: Race) -> dict[int, tuple[int, int]]:
    """For each car on the road: its lane, and how many lanes its bunch of cars takes up."""
    squares = race.terms.track.squares

    def overlap(one: Car, other: Car) -> bool:
        return (one.progress - other.progress + CAR_LENGTH - 1) % squares < 2 * CAR_LENGTH - 1

    bunches: list[list[Car]] = []
    for car in race.cars:
        if not car.in_pit:
            joined = [bunch for bunch in bunches if any(overlap(car, other) for other in bunch)]
            bunches = [bunch for bunch in bunches if bunch not in joined]
            bunches.append([*(other for bunch in joined for other in bunch), car])
    lanes: dict[int, tuple[int, int]] = {}
    for bunch in bunches:
        taken: dict[int, int] = {}
        for car in bunch:
            beside = {lane for seat, lane in taken.items() if overlap(car, race.cars[seat])}
            taken[car.seat] = min(set(range(len(bunch))) - beside)
        lanes |= {seat: (lane, max(taken.values()) + 1) for seat, lane in taken.items()}
    return lanes
