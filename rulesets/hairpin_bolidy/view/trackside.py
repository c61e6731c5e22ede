"""Who and what is beside the track in a race: the pit crews and the lap board."""

from collections.abc import Iterator, Sequence

from hairpin.api import Disc, Figure, Label, Layer, Piece, Plate, Player, Pose, Rect
from hairpin_bolidy.board.circuit import Circuit
from hairpin_bolidy.position import Race
from hairpin_bolidy.view import art
from hairpin_bolidy.words import _

_AT_THE_WHEELS = ((19, -19), (19, 19), (-21, -19), (-21, 19))


def crews(race: Race, circuit: Circuit, players: Sequence[Player]) -> Iterator[Piece]:
    """One mechanic to each wheel of a car in its box."""
    for car in race.cars:
        if car.in_pit and car.seat not in race.finishers:
            player, figures = players[car.seat], list[Figure]()
            for at in _AT_THE_WHEELS:
                shoulders = Plate(Rect.centred(17, 9, at), 4.5, player.colour, art.INK, 0.7)
                figures += shoulders, Disc(at, 4.2, art.WHITE, art.INK, 0.7)
            name = _("The pit crew of {name}").format(name=player.name)
            yield Piece(f"crew-{car.seat}", name, Layer.SKY, tuple(figures), circuit.box(car.seat))


def lap_board(race: Race, room: Rect, players: Sequence[Player]) -> Piece:
    """The leader's lap, over the cars in their order. It turns over with each new lap."""
    done = (race.cars[seat] for seat in race.finishers)
    order = [*done, *sorted(race.racing, key=race.standing)]
    lap, laps = min(order[0].laps + 1, race.terms.laps), race.terms.laps
    words, ink = _("Lap {lap} of {laps}").format(lap=lap, laps=laps), art.WHITE
    if race.finishers:
        words, ink = _("Finish!"), art.LIGHT
    elif lap == laps and race.stops_left(order[0]) <= 1:
        words, ink = _("Last lap"), art.LIGHT
    board = Rect.centred(room.width - 2, room.height - 2)
    figures: list[Figure] = [
        Plate(board, 4, art.INK, ink, 1.2),
        Label(words, (0, -9), 13, ink, bold=True, room=(board.width - 6, 18)),
    ]
    for place, car in enumerate(order):
        at = (17 * (place - (len(order) - 1) / 2), 10)
        figures += (
            Disc(at, 7, players[car.seat].colour),
            Label(str(car.seat + 1), at, 10, art.INK, True),
        )
    name = _("The lap board: the leader’s lap, and the order from the left")
    return Piece(
        "lap-board", name, Layer.TOKENS, tuple(figures), Pose(*room.centre), board.corners, words
    )
