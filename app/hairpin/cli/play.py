"""The commands that open the window."""

from pathlib import Path

import click

from hairpin.cli import parameters
from hairpin.cli.opening import can_be_seen, open_home, open_window
from hairpin.engine.content.options import parse_options
from hairpin.engine.errors import HairpinError
from hairpin.engine.opening import open_anything
from hairpin.engine.play.setup import Driver, Seat, Setup, check_seat_count
from hairpin.engine.plugins import find_ruleset
from hairpin.words import _


@click.command(help=_("Open a game, a lesson, or content to add."))
@parameters.file
def open_file(file: Path) -> None:
    try:
        opened = open_anything(file)
    except HairpinError:
        if not can_be_seen():
            raise
        open_home(file)  # After a double click, there is no terminal to give the reason in.
    else:
        open_window(lambda pages: pages.show_opened(opened, file))


@click.command(help=_("Go straight into a game."))
@parameters.ruleset
@parameters.players
@parameters.bots
@parameters.seed
@parameters.options
def play(
    ruleset_id: str, players: int | None, bots: int, seed: int, settings: tuple[str, ...]
) -> None:
    setup = new_setup(ruleset_id, players, bots, seed, settings)
    open_window(lambda pages: pages.start(setup))


def new_setup(
    ruleset_id: str, players: int | None, bots: int, seed: int, settings: tuple[str, ...]
) -> Setup:
    ruleset = find_ruleset(ruleset_id)
    if players is None:
        players = min(max(ruleset.players[0], bots + 1), ruleset.players[-1])
    check_seat_count(ruleset, players)
    if bots > players:
        sentence = _("there are more bots ({bots}) than seats ({players})")
        raise HairpinError(sentence.format(bots=bots, players=players))
    drivers = [Driver.PERSON] * (players - bots) + [Driver.STEADY] * bots
    seats = tuple(Seat.named(index, driver) for index, driver in enumerate(drivers))
    return Setup.new(ruleset, parse_options(ruleset, settings), seats, seed)
