"""The board that a game is played on."""

from hairpin_vendeta.board.board import Board
from hairpin_vendeta.board.screen import ScreenBoard
from hairpin_vendeta.board.table import TableBoard
from hairpin_vendeta.position import Race

_SCREEN, _TABLE = ScreenBoard(), TableBoard()


def board_of(race: Race) -> Board:
    return _TABLE if race.terms.at_the_table else _SCREEN
