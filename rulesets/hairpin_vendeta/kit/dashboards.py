"""A player's printed mat: a dashboard for each car, and the command board."""

from collections.abc import Iterator

from hairpin.api import Figure, Label, Piece, Plate, Player, Point, Rect, Scene
from hairpin_vendeta.components.pieces import Command, Size
from hairpin_vendeta.kit.cut_outs import GREY, TOKEN, cutout, drawn
from hairpin_vendeta.view import art, names
from hairpin_vendeta.words import _

_MAT = Rect(0, 0, 186, 116)
"""Two fit on a page of either paper."""
_DIE = 18


def mat(seat: int, player: Player) -> Scene:
    cars = (piece for size in Size for piece in _dashboard(seat, size, player))
    commands = (
        drawn(*_command(command), at=(25.5 + 45 * index, 100))
        for index, command in enumerate(Command)
    )
    board = drawn(
        Plate(Rect(3, 77, 180, 36), 3, None, player.colour, 0.9),
        Label(_("One command a round"), (93, 81.5), 3.8, art.INK, bold=True, room=(170, 6)),
    )
    return cutout(_MAT, *cars, board, *commands)


def _dashboard(seat: int, size: Size, player: Player) -> Iterator[Piece]:
    x = 32 + 61 * size
    yield drawn(*art.car(seat, size, player.colour), at=(x - 13, 14), scale=0.62)
    yield drawn(
        Plate(Rect(-29, 3, 58, 71), 3, None, player.colour, 0.9),
        Label(_(names.CARS[size]), (14, 14), 4, art.INK, bold=True, room=(25, 14)),
        *_slot(_("Move"), (-13.5, 34), _DIE),
        *_slot(_("Coast: 1"), (13.5, 34), _DIE),
        *_slot(_("Damaged"), (-13.5, 58.5), TOKEN + 1),
        *_slot(_("Inoperable"), (13.5, 58.5), TOKEN + 1),
        at=(x, 0),
    )


def _slot(text: str, at: Point, width: float) -> Iterator[Figure]:
    yield Plate(Rect.centred(width, width, at), 2, None, GREY, 0.3)
    yield Label(text, at, 3.2, "#555b66", room=(width - 2, width - 2))


def _command(command: Command) -> Iterator[Figure]:
    yield Plate(Rect.centred(_DIE, _DIE, (-11, 0)), 2, None, GREY, 0.3)
    yield Plate(Rect.centred(11, 11, (-11, 0)), 2, "#343944")
    yield art.picture(command, Rect.centred(10, 10, (-11, 0)))
    yield Label(_(names.COMMANDS[command]), (10, -7), 3.6, art.INK, bold=True, room=(22, 6))
    yield Label(_(names.COMMAND_EFFECTS[command]), (10, 3), 2.9, art.INK, room=(22, 14))
