"""Works out what the home screen shows, from the rulesets and the saved games themselves."""

from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QSize
from PySide6.QtGui import QPixmap

from hairpin.api import CompanionOptions
from hairpin.engine.errors import HairpinError
from hairpin.engine.files.shelf import peek
from hairpin.engine.play.samples import under_way
from hairpin.engine.plugins import AnyRuleset, find_ruleset, installed
from hairpin.engine.results.cabinet import race_of, read_championship
from hairpin.engine.results.championship import SUFFIX
from hairpin.engine.results.standings import progress
from hairpin.ui.board.picture import picture_of
from hairpin.ui.home.entries import Card, ListedGame
from hairpin.words import Words, _, isolated


def cards() -> list[Card]:
    """The shortest game comes first."""
    return list(map(_card, sorted(installed().rulesets.values(), key=lambda each: each.minutes)))


def _card(ruleset: AnyRuleset) -> Card:
    facts = _("{fewest} to {most} players · {shortest} to {longest} minutes").format(
        fewest=ruleset.players[0],
        most=ruleset.players[-1],
        shortest=ruleset.minutes[0],
        longest=ruleset.minutes[1],
    )
    tagline = ruleset.words.gettext(ruleset.tagline)
    has_a_companion = issubclass(ruleset.options, CompanionOptions)
    return Card(ruleset.id, ruleset.title, tagline, facts, has_a_companion, bool(ruleset.book))


def broken_plugins() -> list[str]:
    sentence = _("The ruleset “{name}” could not be loaded: {cause}")
    return [sentence.format(name=name, cause=cause) for name, cause in installed().broken.items()]


def picture(ruleset: str, size: QSize) -> QPixmap:
    return picture_of(under_way(find_ruleset(ruleset), Words.language), size, cropped=True)


def game(path: Path, saved_at: float) -> ListedGame:
    when = QDateTime.fromSecsSinceEpoch(int(saved_at))
    date = QLocale(Words.language).toString(when, "d MMMM, HH:mm")
    try:
        if path.suffix.lower() == SUFFIX:
            series = read_championship(path)
            is_over = series.next_race is None
            return ListedGame() if is_over else ListedGame(series.name, progress(series), date)
        setup, has_captions = peek(path)
    except HairpinError as error:
        return ListedGame(problem=str(error))
    title = f"{setup.ruleset.title} · {setup.view().heading(setup.first_position())}"
    if race := race_of(path.name):
        title = f"{isolated(race[0].name)} · {setup.ruleset.title}"
    names = ", ".join(isolated(seat.name) for seat in setup.seats)
    return ListedGame(title, names, date, has_captions)
