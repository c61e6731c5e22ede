"""The commands that list the rulesets, and play bots against each other."""

import sys
from dataclasses import asdict
from pathlib import Path

import click

from hairpin.api.words import _
from hairpin.bots.drivers import find_bot
from hairpin.bots.simulate import Tally, play_batch
from hairpin.cli import parameters
from hairpin.engine.files import blaming, to_json
from hairpin.engine.options import OptionField, option_fields, parse_options
from hairpin.engine.plugins import find_ruleset, installed
from hairpin.engine.saves import SUFFIX, save_game
from hairpin.engine.setup import Seat, Setup


@click.command(help=_("List the installed rulesets and their options."))
def rulesets() -> None:
    plugins = installed()
    for ruleset in plugins.rulesets.values():
        players = _("{fewest} to {most} players").format(
            fewest=ruleset.players[0], most=ruleset.players[-1]
        )
        click.echo(f"{ruleset.id}: {ruleset.title}, {players}")
        click.echo(f"  {ruleset.words.gettext(ruleset.tagline)}")
        for field in option_fields(ruleset):
            click.echo(f"  {field.key}={_values(field)}")
            click.echo(f"      {field.description or field.title}")
    for name, cause in plugins.broken.items():
        click.echo(_("{name}: failed to load: {cause}").format(name=name, cause=cause))


def _values(field: OptionField) -> str:
    if field.picks:
        allowed, default = " | ".join(pick.id for pick in field.picks), field.picks[0].id
    elif field.bounds:
        allowed, default = "{}..{}".format(*field.bounds), field.default
    else:
        allowed, default = "on | off", "on" if field.default else "off"
    return _("{allowed} (default: {default})").format(allowed=allowed, default=default)


@click.command(help=_("Play bots against each other."))
@parameters.ruleset
@click.option(
    "--games", type=click.IntRange(1), required=True, metavar="N", help=_("How many games.")
)
@click.option(
    "--seats", required=True, metavar="BOT,BOT...", help=_("A bot for each seat: random or steady.")
)
@parameters.seed
@parameters.options
@click.option(
    "--save",
    "folder",
    type=parameters.PATH,
    metavar="DIR",
    help=_("Save every game in this folder."),
)
@parameters.as_json
def simulate(
    ruleset_id: str,
    games: int,
    seats: str,
    seed: int,
    settings: tuple[str, ...],
    folder: Path | None,
    as_json: bool,
) -> None:
    ruleset = find_ruleset(ruleset_id)
    drivers = [find_bot(name) for name in seats.split(",")]
    setup = Setup(ruleset, parse_options(ruleset, settings), Seat.row(drivers), seed)
    if folder:
        with blaming(folder):
            folder.mkdir(parents=True, exist_ok=True)
    tally = Tally()
    batch, silent = play_batch(setup, games), not sys.stderr.isatty()
    with click.progressbar(batch, games, file=sys.stderr, hidden=silent) as progress:
        for played in progress:
            tally.add(played)
            if folder:
                number = str(tally.games).zfill(len(str(games)))
                save_game(played.game(), folder / f"{ruleset.id}-{seed}-{number}{SUFFIX}")
    click.echo(to_json(asdict(tally)) if as_json else _report(tally, setup))


def _report(tally: Tally, setup: Setup) -> str:
    totals = _("{title}, seed {seed}. Games: {games}. Finished: {finished}. Draws: {draws}.")
    wins = _("Wins for {name} ({bot}): {wins} ({share:.1%})")
    speed = _("Decisions: {decisions}. Rolls: {rolls}. Seconds: {seconds:.2f}.")
    return "\n".join(
        [
            totals.format(title=setup.ruleset.title, seed=setup.seed, **asdict(tally)),
            *(
                wins.format(name=seat.name, bot=seat.driver, wins=won, share=won / tally.games)
                for seat, won in zip(setup.seats, tally.wins, strict=True)
            ),
            speed.format(**asdict(tally)),
        ]
    )
