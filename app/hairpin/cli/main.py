"""The entry point: gathers the commands, and turns every error into one line and an exit status."""

import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from hairpin.api.words import _
from hairpin.cli import files, lab, play
from hairpin.engine.errors import HairpinError

BAD_INPUT = 1
WRONG_USAGE = 2
INTERRUPTED = 130


class _Hairpin(click.Group):
    """Takes a file where a command is expected as a game to open."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        word = Path(args[0])
        if args[0] not in self.commands and (
            word.suffix or word.parent.name or os.path.lexists(word)
        ):
            return "FILE", play.open_file, args
        return super().resolve_command(ctx, args)


@click.group(
    cls=_Hairpin,
    invoke_without_command=True,
    subcommand_metavar="[FILE | COMMAND ...]",
    context_settings={"help_option_names": ["-h", "--help"]},
    help=_(
        "Tabletop racing games. With no command, opens the home screen, or the saved game FILE."
    ),
    commands=[play.play, lab.rulesets, lab.simulate, files.replay, files.render, files.check],
)
@click.version_option(package_name="hairpin", message="Hairpin %(version)s")
@click.pass_context
def hairpin(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        play.open_home()


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Players' names are printed whole, whatever the locale.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        hairpin.main(arguments, "hairpin", standalone_mode=False)
    except HairpinError as error:
        return _fail(str(error), BAD_INPUT)
    except click.ClickException as error:
        bad_value = type(error) is click.BadParameter
        return _fail(error.format_message(), BAD_INPUT if bad_value else WRONG_USAGE)
    except click.Abort:
        return _fail(_("interrupted"), INTERRUPTED)
    return 0


def _fail(cause: str, status: int) -> int:
    click.echo(f"hairpin: {' '.join(cause.split())}", err=True)
    return status
