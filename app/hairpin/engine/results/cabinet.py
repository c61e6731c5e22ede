"""The championships on this computer, kept in step with their saved games."""

import re
from contextlib import suppress
from hashlib import sha256
from itertools import chain, count
from os.path import lexists, realpath
from pathlib import Path

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.documents import blaming, files_in, make_folder, read_document, write_file
from hairpin.engine.files.folders import championships_folder, playing_folder, put_away_folder
from hairpin.engine.files.shelf import put_away
from hairpin.engine.plugins import installed, shipped_folders
from hairpin.engine.results.championship import KIND, SUFFIX, Championship, Race
from hairpin.engine.results.result import read_result
from hairpin.words import _

_USUAL_POINTS = (10, 6, 4, 3, 2, 1)


def path_of(championship: Championship) -> Path:
    return championships_folder() / f"{championship.id}{SUFFIX}"


def read_championship(path: Path) -> Championship:
    with blaming(path):
        return Championship.parse(read_document(path))


def keep(championship: Championship) -> None:
    make_folder(championships_folder())
    write_file(path_of(championship), championship.encode())


def kept_championships(problems: list[str]) -> list[tuple[Path, Championship]]:
    """The one that was changed last comes first."""
    found = []
    for path in files_in(championships_folder(), SUFFIX, problems=problems):
        try:
            with blaming(path):
                found.append((path.stat().st_mtime, path, read_championship(path)))
        except HairpinError as error:
            problems.append(str(error))
    return [(path, each) for _time, path, each in sorted(found, key=lambda row: -row[0])]


def free_name(name: str) -> str:
    """The name, with a number after it if it is taken."""
    taken = {championship.name for _path, championship in kept_championships([])}
    stem = re.sub(r" \d{1,2}$", "", name)[:75]
    names = chain([name], (f"{stem} {number}" for number in count(2)))
    return next(each for each in names if each not in taken)


def rename(old: str, new: str) -> None:
    """In each championship, unless both names are among its players."""
    for _path, championship in kept_championships([]):
        is_a_clash = {old, new} <= {seat.name for seat in championship.players}
        if not is_a_clash and (renamed := championship.renamed(old, new)) != championship:
            keep(renamed)


def race_of(game: str) -> tuple[Championship, int] | None:
    """The championship that a saved game belongs to, and which of its races that is."""
    for _path, championship in kept_championships([]):
        for index, race in enumerate(championship.races):
            if race.game == game:
                return caught_up(championship), index
    return None


def take_in(given: Championship, path: Path) -> tuple[Championship, str]:
    """Keep a file that was passed on. Give what is now kept, and what to say of it."""
    given = given.changed(id=given.id or sha256(given.encode()).hexdigest()[:12])
    own, news = path_of(given), ""
    if realpath(path) == realpath(own):
        return given, news
    if lexists(own) and (old := caught_up(read_championship(own))) != given:
        if old.races_run > given.races_run:
            return old, _("This computer has more of its races than that file, so here they are.")
        put_away(own)
        news = _("That file takes the place of this computer's copy, which has been put away.")
    keep(given)
    if realpath(path.parent) == realpath(own.parent):  # It would be listed twice.
        put_away(path)
    return given, news


def game_of(race: Race) -> Path | None:
    paths = (folder / race.game for folder in (playing_folder(), put_away_folder()))
    return next(filter(lexists, paths), None) if race.game else None


def caught_up(championship: Championship) -> Championship:
    """Where a race's saved game is on this computer, that says how the race stands."""
    for index, race in enumerate(championship.races):
        with suppress(HairpinError):
            if path := game_of(race):
                result = read_result(path)
                ended = (result.players, result.places) if result else (race.players, ())
                championship = championship.with_race(index, race.ended(*ended))
    return championship


def ready_made() -> list[Championship]:
    """Those that come with the rulesets, and one with a race of each game."""
    rulesets, found = sorted(installed().rulesets.values(), key=lambda each: each.minutes), []
    for ruleset in rulesets:
        for folder in shipped_folders(ruleset, KIND):
            for path in files_in(folder, ".json"):
                with suppress(HairpinError):
                    shipped = read_championship(path)
                    found.append(shipped.changed(name=ruleset.words.gettext(shipped.name)))
    if races := tuple(Race(ruleset=ruleset.id) for ruleset in rulesets):
        found.append(Championship(name=_("All-rounders' Cup"), points=_USUAL_POINTS, races=races))
    return found
