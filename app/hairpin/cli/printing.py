"""The command that makes a print-and-play kit."""

from pathlib import Path

import click

from hairpin.api.rules.content import plain
from hairpin.api.rules.options import option_keys
from hairpin.cli import parameters
from hairpin.engine.content.options import parse_options
from hairpin.engine.files.documents import FileError, write_file
from hairpin.engine.plugins import find_ruleset
from hairpin.ui.system import check_drawing
from hairpin.words import _


@click.command("print", help=_("Make a print-and-play kit, as a PDF."))
@parameters.ruleset
@parameters.output
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    help=_("The size of the pages."),
)
@parameters.options
def print_kit(ruleset_id: str, output: Path, paper: str, settings: tuple[str, ...]) -> None:
    ruleset = find_ruleset(ruleset_id)
    options = parse_options(ruleset, settings)
    keys = option_keys(ruleset.options)
    named = (keys[plain(setting.partition("=")[0])] for setting in settings)
    seats = {key.seat for key in named if key.seat is not None}
    if output.suffix.lower() != ".pdf":
        raise FileError(output, _("its name must end in .pdf"))
    check_drawing()
    # Qt is loaded only once it is known to work.
    from hairpin.ui.paper.booklet import Paper
    from hairpin.ui.paper.kit import kit_pdf

    write_file(output, kit_pdf(ruleset, options, Paper(paper), seats))
