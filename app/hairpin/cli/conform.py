"""The command with which a ruleset's author runs the conformance suite."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

import click

from hairpin.api import Options
from hairpin.bots.conformance import ConformanceError, check_game
from hairpin.cli import parameters
from hairpin.engine.content.options import parse_options
from hairpin.engine.errors import HairpinError
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.engine.plugins import AnyRuleset, load_unguarded
from hairpin.words import _


@click.command(help=_("Check that a ruleset keeps the plugin contract."))
@parameters.ruleset
@click.option(
    "--games",
    type=click.IntRange(1, 10_000),
    default=4,
    metavar="N",
    help=_("How many games for each number of players."),
)
@parameters.options
def conform(ruleset_id: str, games: int, settings: tuple[str, ...]) -> None:
    ruleset = load_unguarded(ruleset_id)
    options = parse_options(ruleset, settings)
    folder = Path(mkdtemp(prefix="hairpin-conform-"))
    try:
        for count in _player_counts(ruleset, options):
            for seed in range(1, games + 1):
                bot = Driver.RANDOM if seed % 2 else Driver.STEADY
                check_game(Setup.new(ruleset, options, Seat.row([bot] * count), seed), folder)
            passed = _("Players: {count}. Games passed: {games}.")
            click.echo(passed.format(count=count, games=games))
    except (ConformanceError, HairpinError) as error:
        raise HairpinError(". ".join([str(error), *getattr(error, "__notes__", ())])) from error
    finally:
        with suppress(OSError):  # It stays if it holds a game that failed.
            folder.rmdir()


def _player_counts(ruleset: AnyRuleset, options: Options) -> Iterator[int]:
    """Those that the options allow, of which there must be one."""
    refusals = []
    for count in ruleset.players:
        try:
            options.check(count)
        except ValueError as error:
            refusals.append(str(error))
            skipped = _("Players: {count}. Skipped: {cause}")
            click.echo(skipped.format(count=count, cause=error))
        else:
            yield count
    if len(refusals) == len(ruleset.players):
        raise HairpinError(refusals[0])
