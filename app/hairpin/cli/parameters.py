"""The arguments and flags that several commands take."""

import os
from pathlib import Path

import click

from hairpin.engine.play.setup import MAX_SEED, fresh_seed
from hairpin.words import _

PATH = click.Path(path_type=Path, readable=False)

file = click.argument("file", type=PATH)
ruleset = click.argument("ruleset_id", metavar="RULESET")
players = click.option("--players", type=int, metavar="N", help=_("How many seats, bots included."))
bots = click.option(
    "--bots", type=click.IntRange(0), default=0, metavar="N", help=_("The last N seats are bots.")
)
seed = click.option(
    "--seed",
    type=click.IntRange(0, MAX_SEED),
    default=fresh_seed,
    metavar="S",
    help=_("The same seed gives the same dice."),
)
options = click.option(
    "--option",
    "settings",
    multiple=True,
    metavar="KEY=VALUE",
    help=_("One of the ruleset's options: see “hairpin rulesets”."),
)
as_json = click.option("--json", "as_json", is_flag=True, help=_("Print JSON."))
output = click.option(
    "-o", "--output", type=PATH, required=True, metavar="OUT", help=_("The file to write.")
)


def is_a_file(word: str) -> bool:
    """Whether it is meant as one, where a command or a ruleset could stand too."""
    path = Path(word)
    return bool(path.suffix or path.parent.name or os.path.lexists(path))
