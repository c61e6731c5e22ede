"""Picks the board, so that the rules need not know which they have."""

from hairpin_skid.board.board import Board
from hairpin_skid.board.screen import ScreenBoard
from hairpin_skid.board.table import TableBoard
from hairpin_skid.position import Race


def board_of(race: Race) -> Board:
    return TableBoard(race) if race.terms.options.at_the_table else ScreenBoard(race)
