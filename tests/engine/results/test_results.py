"""The results come from the saved games, whatever the cache holds."""

import csv
import io
import json
import os
import shutil

import pytest

from hairpin.engine.files.cache import cache_folder
from hairpin.engine.files.folders import put_away_folder
from hairpin.engine.files.saves import open_game
from hairpin.engine.play.log import tallies_of
from hairpin.engine.results.archive import Archive
from hairpin.engine.results.corrections import Corrections
from hairpin.engine.results.export import as_csv
from hairpin.engine.results.records import records_of
from hairpin.engine.results.score import Score, Scorer
from hairpin.host.open_game import OpenGame
from tests.engine.results.shelves import finished, shelve
from tests.support import RELEASED, game_after


def results(**wishes):
    archive = Archive(**wishes)
    archive.read_on()
    return archive.results


def test_every_finished_game_of_the_first_release_is_listed_with_its_places_and_counts():
    put_away_folder().mkdir(parents=True)
    for path in RELEASED.glob("*.hairpin"):
        shutil.copy(path, put_away_folder())
    found = {result.name: result for result in results(with_tallies=True)}
    assert found.keys() == {path.name for path in RELEASED.glob("*-finished.hairpin")}
    for name, result in found.items():
        game = open_game(RELEASED / name).game
        assert (tuple(result.places), result.winner) == (game.outcome.places, game.outcome.winner)
        tallies = tallies_of(game, game.setup.view())
        assert result.tallies == {heading: list(row) for heading, row in tallies.items()}


def test_the_newest_is_first_and_a_game_that_was_put_away_unfinished_is_no_result():
    shelve(finished("Ann", "Bob"), "2026-03-02-0900")
    shelve(finished("Cy", "Di"), "2025-12-31-2359")
    shelve(game_after(3))
    assert [(each.date, each.players) for each in results()] == [
        ("2026-03-02 09:00", ["Ann", "Bob"]),
        ("2025-12-31 23:59", ["Cy", "Di"]),
    ]


def test_the_cache_follows_the_files_and_is_never_needed():
    first, second = shelve(finished("Ann", "Bob")), shelve(finished("Cy", "Di"))
    before = results()
    assert (Archive().results, Archive().unread) == (before, 0)
    for path in cache_folder().glob("results*"):
        path.write_bytes(path.read_bytes().replace(b"Ann", b"Eve"))
    assert results() == before
    second.unlink()
    shelve(finished("Ann", "Bob", places=(2, 1)), name=first.name)
    assert [each.places for each in results()] == [[2, 1]]


def test_a_damaged_file_is_named_and_hides_no_other():
    shelve(finished("Ann", "Bob"))
    (put_away_folder() / "torn.hairpin").write_text('{"kind": "game"')
    archive = Archive()
    archive.read_on()
    assert (len(archive.results), archive.unread) == (1, 0)
    assert ["torn.hairpin" in problem for problem in archive.problems] == [True]


def test_a_record_has_wins_by_game_head_to_head_and_the_longest_run():
    games = [
        finished("Ann", "Bob", "Cy"),
        finished("Ann", "Bob", ruleset="vendeta"),
        finished("Bob", "Cy", "Ann", places=(1, 2, 2)),
        finished("Ann", "Cy"),
    ]
    for day, game in enumerate(games, 10):
        shelve(game, f"2026-03-{day}-1930")
    ann, bob, cy = records_of(results())
    assert (ann.name, bob.name, cy.name) == ("Ann", "Bob", "Cy")
    assert (ann.games, ann.wins) == ({"bolidy": 3, "vendeta": 1}, {"bolidy": 2, "vendeta": 1})
    assert (ann.met["Bob"], ann.ahead["Bob"], ann.behind["Bob"]) == (3, 2, 1)
    assert (ann.met["Cy"], ann.ahead["Cy"], ann.behind["Cy"]) == (3, 2, 0)
    assert (ann.longest_run, cy.longest_run) == (2, 0)


def test_names_are_merged_separated_and_corrected_without_touching_a_saved_game():
    paths = [shelve(finished(name, "Bob")) for name in ("Ann", "ann", "Player 1")]
    before = [path.read_bytes() for path in paths]

    def winners():
        return sorted(each.players[0] for each in Corrections.read().counted(results()))

    Corrections().renamed("ann", "Ann", results()).with_players(
        paths[2].name, ["Cy", "Bob"]
    ).write()
    assert winners() == ["Ann", "Ann", "Cy"]
    Corrections.read().renamed("Ann", "Anna", results()).write()
    assert winners() == ["Anna", "Anna", "Cy"]
    Corrections.read().separated("ann").leaving_out(paths[2].name, is_out=True).write()
    assert winners() == ["Anna", "ann"]
    Corrections.read().renamed("Anna", "Ann", results()).leaving_out(
        paths[2].name, is_out=False
    ).write()
    assert (winners(), Corrections.read().names) == (["Ann", "Cy", "ann"], {})
    assert [path.read_bytes() for path in paths] == before


@pytest.mark.parametrize("name", ["=1+1", "+Ann", "-Ann", "@Ann", "007", "1/2", "TRUE", "'Tis"])
def test_in_csv_a_name_that_a_spreadsheet_would_work_out_stays_text(name):
    shelve(finished(name, 'O"Neil, Jr'))
    rows = csv.DictReader(io.StringIO(as_csv(results())))
    assert [(row["place"], row["player"]) for row in rows] == [
        ("1", f"'{name}"),
        ("2", 'O"Neil, Jr'),
    ]


def test_tonights_score_counts_the_games_where_these_players_met():
    now = OpenGame(finished("Ann", "Bob"))
    assert Scorer(now.file_name).score(now.result) is None
    shelve(finished("Bob", "Ann", ruleset="vendeta"))
    shelve(finished("Ann", "Cy", "Bob"))
    shelve(finished("Ann", "Cy"))
    os.utime(shelve(finished("Bob", "Ann")), (0, 0))
    assert Scorer(now.file_name).score(now.result) == Score("Wins tonight, in 3 games", (2, 1))


def test_looking_at_a_finished_game_neither_dates_it_today_nor_lists_it_twice(tmp_path):
    own = shelve(finished("Ann", "Bob"))
    os.utime(own, (0, 0))
    for path in (own, shutil.copy(own, tmp_path / "copy.hairpin")):
        game = OpenGame.resumed(open_game(path), path)
        game.autosave()
        game.keep()
    assert ([each.file for each in results()], own.stat().st_mtime) == ([str(own)], 0)
    game.game.undo()
    game.autosave()
    game.keep()
    assert (
        json.loads((own.parent.parent / "playing" / game.file_name).read_bytes())["over"] is False
    )
