"""Gathers the commands. Their help is translated as they are imported."""

import click

from hairpin.cli import (
    conform,
    files,
    host,
    lab,
    learn,
    parameters,
    play,
    printing,
    results,
    review,
)
from hairpin.cli.opening import open_home
from hairpin.words import _


class _Hairpin(click.Group):
    """Takes a file where a command is expected as a game to open."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.commands and parameters.is_a_file(args[0]):
            return "FILE", play.open_file, args
        return super().resolve_command(ctx, args)


@click.group(
    cls=_Hairpin,
    invoke_without_command=True,
    subcommand_metavar="[FILE | COMMAND ...]",
    context_settings={"help_option_names": ["-h", "--help"]},
    help=_(
        "Tabletop racing games. With no command, opens the home screen, or the game or lesson FILE."
    ),
    commands=[
        play.play,
        host.host,
        lab.rulesets,
        lab.simulate,
        files.replay,
        review.review,
        results.results,
        files.render,
        files.check,
        printing.print_kit,
        learn.lessons,
        conform.conform,
    ],
)
@click.version_option(package_name="hairpin", message="Hairpin %(version)s")
@click.option(
    "--lang", metavar="CODE", expose_value=False, help=_("The language: en, cs, pl or ru.")
)
@click.pass_context
def hairpin(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        open_home()
