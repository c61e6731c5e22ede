"""The command that lists finished games."""

import click

from hairpin.cli import parameters
from hairpin.engine.files.documents import to_json
from hairpin.engine.results.archive import Archive
from hairpin.engine.results.corrections import Corrections
from hairpin.engine.results.export import as_csv, as_data
from hairpin.words import _, isolated


@click.command(help=_("List the finished games, newest first."))
@parameters.as_json
@click.option("--csv", "is_csv", is_flag=True, help=_("Print CSV, for a spreadsheet."))
def results(as_json: bool, is_csv: bool) -> None:
    if as_json and is_csv:
        raise click.UsageError(_("give --json or --csv, not both"))
    corrections, archive = Corrections.read(), Archive()
    archive.read_on()
    for problem in archive.problems:
        click.echo(problem, err=True)
    counted = corrections.counted(archive.results)
    if as_json:
        click.echo(to_json(list(map(as_data, counted))))
    elif is_csv:
        click.echo(as_csv(counted).replace("\r\n", "\n"), nl=False)
    elif not counted:
        click.echo(_("No game has been finished yet."))
    else:
        for each in counted:
            places = (f"{each.places[seat]}. {isolated(each.players[seat])}" for seat in each.order)
            click.echo(f"{each.date}  {each.title}: {', '.join(places)}")
