"""The command that lists the lessons."""

from typing import Any

import click

from hairpin.cli import parameters
from hairpin.engine.files.documents import to_json
from hairpin.engine.plugins import installed
from hairpin.engine.teaching.syllabus import Syllabus
from hairpin.words import _, isolated


@click.command(help=_("List the lessons."))
@parameters.as_json
def lessons(as_json: bool) -> None:
    found: list[dict[str, Any]] = []
    problems: dict[str, None] = {}
    for ruleset in installed().rulesets.values():
        syllabus = Syllabus(ruleset)
        found += [
            {
                "ruleset": ruleset.id,
                "id": listed.id,
                "title": ruleset.words.gettext(listed.file.title),
                "rules": listed.file.rules,
            }
            for listed in syllabus.lessons
        ]
        problems |= dict.fromkeys(syllabus.problems)
    for problem in problems:
        click.echo(problem, err=True)
    lines = (
        f"{each['ruleset']} {isolated(each['id'])}: {isolated(each['title'])}" for each in found
    )
    click.echo(to_json(found) if as_json else "\n".join(lines))
