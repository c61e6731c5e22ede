"""A championship's points, and its file."""

import json

import pytest

from hairpin.engine.errors import HairpinError
from hairpin.engine.files.folders import put_away_folder
from hairpin.engine.play.setup import Driver, Seat, Setup
from hairpin.engine.results import cabinet
from hairpin.engine.results.championship import Race
from hairpin.engine.results.standings import progress, standings
from hairpin_bolidy.content.track import Track
from tests.engine.results.shelves import championship_of, finished, shelve
from tests.support import FIXTURES, setup_of


def table(championship):
    return [(row.place, row.name, row.points) for row in standings(championship)]


def test_points_add_up_and_an_absentee_has_none():
    cup = championship_of("Ann Bob Cy Di", "Ann Bob Cy Di", "Cy Bob", "")
    assert table(cup) == [(1, "Cy", 14), (2, "Bob", 12), (3, "Ann", 10), (4, "Di", 0)]
    assert progress(cup) == "Cy leads after race 2 of 3"


def test_a_guest_takes_no_points_from_anyone():
    cup = championship_of("Ann Bob", "Zed Bob ann")
    assert table(cup) == [(1, "Bob", 10), (2, "Ann", 6), (0, "Zed", 0)]
    assert progress(cup) == "Bob is the champion!"


def test_equal_points_go_to_most_wins_and_a_dead_heat_is_shared():
    cup = championship_of("Ann Bob Cy", "Bob Ann Cy", "Cy Ann", "Cy Bob", points=(4, 3, 0))
    assert table(cup) == [(1, "Cy", 8), (2, "Bob", 7), (3, "Ann", 6)]
    cup = championship_of("Ann Bob Cy", "Bob Ann Cy", "Cy Ann Bob", points=(2, 1))
    assert table(cup) == [(1, "Bob", 2), (1, "Cy", 2), (3, "Ann", 2)]
    assert progress(cup) == "The title is shared."
    assert table(championship_of("Ann Bob Cy", "Ann=Bob Cy"))[1:] == [(1, "Bob", 10), (3, "Cy", 4)]


def test_a_missed_race_is_the_first_to_be_dropped():
    cup = championship_of("Ann Bob", "Ann Bob", "Bob", "Ann Bob", dropped=1)
    assert table(cup) == [(1, "Ann", 20), (2, "Bob", 16)]


def test_the_points_can_be_changed_and_a_player_renamed_after_the_races():
    cup = championship_of("Ann Bob", "Ann Bob").changed(points=[25, 18])
    cup = cup.with_player(0, Seat(name="Anna", colour="#000000"))
    assert table(cup) == [(1, "Anna", 25), (2, "Bob", 18)]
    with pytest.raises(HairpinError, match="two players are called “bob”"):
        cup.with_player(0, Seat(name="bob", colour="#000000"))


def test_the_saved_game_says_how_a_race_stands():
    game = finished("Bob", "Ann")
    path = shelve(game)
    cup = championship_of("Ann Bob", "").with_race(0, Race.begun(game.setup, path.name))
    assert table(cabinet.caught_up(cup))[0] == (1, "Bob", 10)
    ended = cabinet.caught_up(cup)
    game.undo()
    shelve(game, name=path.name)
    assert cabinet.caught_up(ended).next_race == 0
    path.unlink()
    assert cabinet.caught_up(ended) == ended


def test_a_file_that_comes_back_takes_the_place_of_an_older_copy_and_not_of_a_newer(tmp_path):
    older, newer = (championship_of("Ann Bob", "Ann Bob", last) for last in ("", "Bob Ann"))
    given = tmp_path / "cup.championship"
    assert cabinet.take_in(older, given) == (older, "")
    assert cabinet.take_in(newer, given)[0] == newer
    assert [cabinet.read_championship(path) for path in put_away_folder().iterdir()] == [older]
    assert cabinet.take_in(older, given)[0] == newer
    assert [each for _path, each in cabinet.kept_championships([])] == [newer]


def test_a_groups_own_track_travels_in_the_file(tmp_path):
    track = Track.shipped("airfield").model_copy(update={"name": "Our garden"})
    setup = setup_of(track=track, laps=2)
    cup = championship_of("Ann", "").with_race(0, Race.planned(setup.ruleset, setup.options))
    (path := tmp_path / "cup.championship").write_bytes(cup.encode())
    assert cabinet.read_championship(path).races[0].rules()[1] == setup.options


def test_the_season_goes_round_all_six_circuits_and_every_ready_made_race_can_start():
    season, cup = cabinet.ready_made()
    assert sorted(race.options["track"] for race in season.races) == sorted(Track.shipped_ids())
    assert len(season.races) == 6
    for race in (*season.races, *cup.races):
        assert Setup.new(*race.rules(), Seat.row([Driver.PERSON] * 4)).first_position()


def test_format_1_opens_whole():
    cup = cabinet.read_championship(path := FIXTURES / "championship-format-1.json")
    assert table(cup) == [(1, "Łucja", 10), (2, "Жанна", 10), (3, "Gasket", 4), (0, "Řehoř", 0)]
    assert json.loads(cup.encode()) == json.loads(path.read_bytes())


@pytest.mark.parametrize(
    ("race", "cause"),
    [
        ({"ruleset": "chess"}, "race 1: .*chess"),
        ({"ruleset": "bolidy", "options": {"laps": 99}}, "race 1: .*laps"),
        ({"ruleset": "bolidy", "options": {"track": "/etc/track.json"}}, "race 1: .*track"),
        ({"ruleset": "bolidy", "players": ["Ann", "Bob"], "places": [1]}, "needs a place"),
        ({"ruleset": "bolidy", "game": "../settings.hairpin"}, "game"),
    ],
)
def test_a_bad_race_is_refused_with_its_cause(tmp_path, race, cause):
    data = json.loads(championship_of("Ann", "").encode()) | {"races": [race]}
    (path := tmp_path / "cup.championship").write_text(json.dumps(data))
    with pytest.raises(HairpinError, match=cause):
        cabinet.read_championship(path)
