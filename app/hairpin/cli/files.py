"""The commands that read a file: replay, render and check."""

from collections import deque
from pathlib import Path
from typing import Any

import click

from hairpin.api import Content
from hairpin.cli import parameters
from hairpin.engine.content import drafting
from hairpin.engine.content.drafting import Drafting
from hairpin.engine.content.library import importer_of, installed_kinds, parse_content, read_content
from hairpin.engine.errors import HairpinError, brief, refusing
from hairpin.engine.files import invitations, saves, settings
from hairpin.engine.files.documents import (
    Document,
    blaming,
    check_picture,
    read_document,
    to_json,
    write_file,
)
from hairpin.engine.files.folders import legible
from hairpin.engine.opening import open_playable
from hairpin.engine.play.game import Game
from hairpin.engine.play.log import LogLine, lines_of, log_line, verdict
from hairpin.engine.results import championship, corrections
from hairpin.engine.results.standings import progress, standings
from hairpin.engine.teaching import lesson_file, plans
from hairpin.engine.teaching.lesson_file import LessonFile
from hairpin.engine.teaching.lessons import Lesson, stage
from hairpin.engine.teaching.plans import Plan, parse_plan
from hairpin.ui.system import check_drawing
from hairpin.words import _, isolated, ngettext


@click.command(help=_("Print a saved game's log, or a lesson's."))
@parameters.file
@parameters.as_json
def replay(file: Path, as_json: bool) -> None:
    opened = open_playable(file)
    if not isinstance(opened, Plan):
        _replay(opened, as_json)
    elif as_json:
        click.echo(to_json([_facts(_warn(lesson)) for lesson in opened.lessons]))
    else:
        for lesson in opened.lessons:
            _replay(lesson, as_json)


def _replay(opened: saves.Opened | Lesson, as_json: bool) -> None:
    game = _warn(opened)
    if as_json:
        click.echo(to_json(_facts(game)))
        return
    view = game.setup.view()
    if isinstance(opened, Lesson):
        click.echo(f"{game.setup.ruleset.title} · {isolated(opened.title)}")
        _print_lesson(opened, game)
        return
    click.echo(f"{game.setup.ruleset.title} · {view.heading(game.position)}")
    for line in lines_of(game, view):
        click.echo(_in_one_line(line))
    click.echo(_state(game))


def _print_lesson(lesson: Lesson, game: Game) -> None:
    view, entries = game.setup.view(), deque(e for e in game.history.entries if e.listed)
    for number, slide in enumerate(lesson.slides, 1):
        while entries and entries[0].step <= slide.at:
            click.echo(f"    {_in_one_line(log_line(entries.popleft(), game.setup, view))}")
        click.echo(f"{number}. {slide.caption}")


def _in_one_line(line: LogLine) -> str:
    dice = ", ".join(face.name for face in line.faces)
    rule = f"{line.rule}: {dice}" if dice else line.rule
    return f"{isolated(line.text)} [{rule}]"


@click.command(help=_("Draw a game's board as PNG, SVG or PDF, or a lesson's handout as PDF."))
@parameters.file
@parameters.output
@click.option(
    "--step", type=click.IntRange(0), metavar="N", help=_("Show the board after N answers.")
)
def render(file: Path, output: Path, step: int | None) -> None:
    check_picture(output)
    opened = open_playable(file)
    if isinstance(opened, Plan):
        if step is not None or output.suffix.lower() != ".pdf":
            raise HairpinError(_("a class plan is drawn only as a whole, to a .pdf file"))
        _render_plan(opened, output)
        return
    game = _warn(opened)
    if step is not None:
        if step > len(game.history.steps):
            sentence = _("there is no step {step}: the game's last is {last}")
            raise HairpinError(sentence.format(step=step, last=len(game.history.steps)))
        game.rewind(step)
    check_drawing()
    # Qt is loaded only once it is known to work.
    from hairpin.ui.board.export import export_scene
    from hairpin.ui.paper.booklet import Paper
    from hairpin.ui.rule_book.handouts import lesson_pdf

    if isinstance(opened, Lesson) and step is None and output.suffix.lower() == ".pdf":
        write_file(output, lesson_pdf(opened, Paper.A4))
    else:
        scene = game.setup.view().scene(game.position)
        write_file(output, export_scene(scene, output.suffix.lower()))


def _render_plan(plan: Plan, output: Path) -> None:
    if plan.warning:
        click.echo(plan.warning, err=True)
    check_drawing()
    from hairpin.ui.paper.booklet import Paper
    from hairpin.ui.rule_book.handouts import plan_pdf

    write_file(output, plan_pdf(plan, Paper.A4))


@click.command(help=_("Check any file that Hairpin reads, and say what it holds."))
@parameters.file
@parameters.as_json
def check(file: Path, as_json: bool) -> None:
    with blaming(file):
        if importer := importer_of(file):
            names = importer.IMPORTS
            kind = names.get(file.suffix.lower()) or next(iter(names.values()))
            facts, summary = _about(read_content(file))
        else:
            document = read_document(file)
            kind, (facts, summary) = document.kind, _inspect(document)
    line = f"{brief(legible(file.name), 255)}: {summary}"
    click.echo(to_json({"kind": kind, **facts}) if as_json else line)


def _inspect(document: Document) -> tuple[dict[str, Any], str]:
    if document.kind == saves.KIND:
        game = _warn(saves.restore(saves.SavedGame.parse(document)))
        facts = _facts(game)
        summary = ngettext(
            "a game of {title} for {names}, after {steps} step. {state}",
            "a game of {title} for {names}, after {steps} steps. {state}",
            facts["steps"],
        )
        title, names = game.setup.ruleset.title, ", ".join(map(isolated, facts["players"]))
        return facts, summary.format(
            title=title, names=names, steps=facts["steps"], state=_state(game)
        )
    if document.kind == lesson_file.KIND:
        lesson = stage(LessonFile.parse(document))
        ruleset, count = _warn(lesson).setup.ruleset, len(lesson.slides)
        summary = ngettext(
            "the lesson “{name}”, for {title}, in {count} step",
            "the lesson “{name}”, for {title}, in {count} steps",
            count,
        )
        facts = {"ruleset": ruleset.id, "title": lesson.title, "rules": list(lesson.shown_at)}
        return facts, summary.format(name=lesson.title, title=ruleset.title, count=count)
    if document.kind == plans.KIND:
        return _about_plan(parse_plan(document))
    if document.kind == championship.KIND:
        return _about_championship(championship.Championship.parse(document))
    if document.kind == corrections.KIND:
        corrections.Corrections.parse(document)
        return {}, _("corrections to the results")
    if document.kind == settings.KIND:
        settings.Settings.parse(document)
        return {}, _("the window's settings")
    if document.kind == invitations.KIND:
        invitations.Invitation.parse(document)
        return {}, _("an invitation to phones")
    if document.kind == drafting.KIND:
        Drafting.resumed(document)
        return {}, _("an editor's unsaved work")
    return _about(parse_content(document))


def _about_plan(plan: Plan) -> tuple[dict[str, Any], str]:
    if plan.warning:
        click.echo(plan.warning, err=True)
    facts = {
        "ruleset": plan.ruleset.id,
        "title": plan.title,
        "lessons": plan.titles,
        "minutes": round(sum(plan.seconds) / 60),
    }
    summary = _("the class plan “{name}”, for {title}. {summary}")
    return facts, summary.format(name=plan.title, title=plan.ruleset.title, summary=plan.summary)


def _about_championship(series: championship.Championship) -> tuple[dict[str, Any], str]:
    rows = [row for row in standings(series) if row.player is not None]
    facts = {
        "name": series.name,
        "races": len(series.races),
        "races_run": series.races_run,
        "standings": [{"name": row.name, "place": row.place, "points": row.points} for row in rows],
    }
    summary = _("the championship “{name}”. {summary}")
    return facts, summary.format(name=series.name, summary=progress(series))


def _about(content: Content) -> tuple[dict[str, Any], str]:
    ruleset = installed_kinds()[type(content)]
    with refusing():
        if faults := content.why_unplayable():
            raise HairpinError(faults[0])
        holds, facts = content.summary(), content.facts()
        notes = [*content.notes(), *content.cautions()]
    summary = _("“{name}”, for {title}: {summary}").format(
        name=content.name, title=ruleset.title, summary=holds
    )
    facts = {"ruleset": ruleset.id, "name": content.name, **facts}
    return facts, "\n  ".join([summary, *map(isolated, notes)])


def _warn(opened: saves.Opened | Lesson) -> Game:
    if opened.warning:
        click.echo(opened.warning, err=True)
    if isinstance(opened, Lesson):
        return opened.recording.game(len(opened.recording.steps))
    return opened.game


def _facts(game: Game) -> dict[str, Any]:
    return {
        "ruleset": game.setup.ruleset.id,
        "players": [seat.name for seat in game.setup.seats],
        "steps": len(game.history.steps),
        "finished": game.question is None,
        "winner": game.outcome.winner,
    }


def _state(game: Game) -> str:
    return _("The game is not over.") if game.question else verdict(game)
