"""The command that says how much of a game was luck."""

from pathlib import Path
from typing import Any

import click

from hairpin.bots.review.findings import Swing
from hairpin.cli import parameters
from hairpin.engine.files.documents import blaming, to_json
from hairpin.engine.files.saves import open_game
from hairpin.host.review import wording
from hairpin.words import _


@click.command(help=_("Say how much of a saved game was luck, and how much mistakes."))
@parameters.file
@parameters.as_json
def review(file: Path, as_json: bool) -> None:
    from hairpin.bots.review import analysis  # Only this command pays for numpy.

    opened = open_game(file)
    if opened.warning:
        click.echo(opened.warning, err=True)
    game = opened.game
    with blaming(file):
        found = analysis.review(game)
    names = [seat.name for seat in game.setup.seats]
    if not as_json:
        click.echo("\n".join(wording.report(found, game)))
        return

    def about(swing: Swing) -> dict[str, Any]:
        return {
            "turn": swing.turn,
            "cause": swing.cause.value,
            "seat": wording.seat_of(swing, game),
            "shifts": swing.shifts,
        }

    seats = [
        {
            "name": name,
            "luck": found.luck_of(seat),
            "mistakes": found.mistakes_of(seat),
            "rest": found.rest_of(seat),
            "chances": [round(turn[seat], 4) for turn in found.chances],
        }
        for seat, name in enumerate(names)
    ]
    points = [about(swing) for swing in found.turning_points()]
    click.echo(
        to_json({"ruleset": game.setup.ruleset.id, "seats": seats, "turning_points": points})
    )
