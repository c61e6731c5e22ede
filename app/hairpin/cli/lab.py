"""The commands that list the rulesets, and play bots against each other."""

import signal
import sys
import threading
from contextlib import nullcontext
from pathlib import Path
from typing import Any

import click

from hairpin.bots.children import processes
from hairpin.bots.lab import MAX_GAMES, Batch, line_up, run
from hairpin.bots.results import Results
from hairpin.cli import parameters
from hairpin.engine.content.options import OptionField, option_fields, parse_options
from hairpin.engine.files.documents import check_picture, make_folder, to_json, write_file
from hairpin.engine.play.setup import Setup
from hairpin.engine.plugins import find_ruleset, installed
from hairpin.words import _

_KEYS = ("games", "finished", "wins", "draws", "decisions", "rolls", "seconds")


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
    "--games",
    type=click.IntRange(1, MAX_GAMES),
    required=True,
    metavar="N",
    help=_("How many games."),
)
@click.option(
    "--seats",
    required=True,
    metavar="BOT,BOT...",
    help=_(
        "A bot for each seat: random, easy, steady or search. With :TOPIC=ANSWER after it, a bot "
        "gives that answer whenever it can."
    ),
)
@parameters.seed
@parameters.options
@click.option("--rotate", is_flag=True, help=_("Move the bots round a seat from game to game."))
@click.option(
    "--jobs", type=click.IntRange(1, 256), default=1, metavar="N", help=_("How many processes.")
)
@click.option(
    "--save",
    "folder",
    type=parameters.PATH,
    metavar="DIR",
    help=_("Save every game in this folder."),
)
@click.option(
    "--plot", type=parameters.PATH, metavar="FILE", help=_("Write charts, as PNG, SVG or PDF.")
)
@parameters.as_json
def simulate(
    ruleset_id: str,
    games: int,
    seats: str,
    seed: int,
    settings: tuple[str, ...],
    rotate: bool,
    jobs: int,
    folder: Path | None,
    plot: Path | None,
    as_json: bool,
) -> None:
    ruleset = find_ruleset(ruleset_id)
    setup, habits = line_up(ruleset, parse_options(ruleset, settings), seats.split(","), seed)
    if plot:
        check_picture(plot)
    if folder:
        make_folder(folder)
    batch = Batch(setup, games, rotate, plot is not None, folder, habits)
    results = _play(batch, min(jobs, games))
    totals = {key: getattr(results, key) for key in _KEYS}
    if any(habits):
        totals["by_bot"] = {bot: share._asdict() for bot, share in results.by_bot.items()}
    click.echo(to_json(totals) if as_json else _report(results, totals, setup))
    if plot and results.games:
        from hairpin.bots.charts import chart

        write_file(plot, chart(results, batch, plot.suffix.lower()))
    if results.games < games:
        raise click.Abort


def _play(batch: Batch, jobs: int) -> Results:
    """Ctrl+C stops the batch, and keeps the games that are done."""
    stopped, silent = threading.Event(), not sys.stderr.isatty()

    def stop(*_frame: object) -> None:
        stopped.set()
        signal.signal(signal.SIGINT, usual)

    usual = signal.signal(signal.SIGINT, stop)
    try:
        with (
            processes(jobs) if jobs > 1 else nullcontext() as executor,
            click.progressbar(length=batch.games, file=sys.stderr, hidden=silent) as bar,
        ):
            return run(batch, executor, bar.update, stopped.is_set)
    finally:
        signal.signal(signal.SIGINT, usual)


def _report(results: Results, totals: dict[str, Any], setup: Setup) -> str:
    head = _("{title}, seed {seed}. Games: {games}. Finished: {finished}. Draws: {draws}.")
    wins = _("Wins for {name}: {wins} ({share:.1%}; 95% confidence: {low:.1%} to {high:.1%})")
    speed = _("Decisions: {decisions}. Rolls: {rolls}. Seconds: {seconds:.2f}.")
    seats = {_("Seat {number}").format(number=n): s for n, s in enumerate(results.by_seat, 1)}
    lines = (
        wins.format(
            name=name, wins=each.wins, share=each.rate, low=each.interval[0], high=each.interval[1]
        )
        for name, each in (seats | results.by_bot).items()
    )
    return "\n".join(
        [
            head.format(title=setup.ruleset.title, seed=setup.seed, **totals),
            *lines,
            speed.format(**totals),
        ]
    )
