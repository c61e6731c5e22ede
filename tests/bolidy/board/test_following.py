"""Following the cars on a real table that holds the chosen track."""

from dataclasses import replace

import pytest

from hairpin.bots.simulate import play_out
from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.play.edits import Edit, apply
from hairpin.engine.play.game import Game
from hairpin_bolidy import RULESET
from hairpin_bolidy.options import RaceOptions
from hairpin_bolidy.position import Met, News
from tests.bolidy.races import FULL_TANK, begin, play, race_with, view_of
from tests.support import setup_of

FOLLOWING = {"board": "table", "follow_cars": True}


def followed(car):
    return race_with(car, {"progress": 14}, **FOLLOWING)


def signs(race):
    return [row[0].spoken for row in view_of(race).dashboards(race)[0].rows[:2]]


def test_it_is_off_unless_asked_for_and_brings_the_track_into_use():
    assert RaceOptions(board="table").unused(2) == {"track"}
    assert RaceOptions(**FOLLOWING).unused(2) == set()
    assert RaceOptions().unused(2) == {"follow_cars"}


@pytest.mark.parametrize(
    ("car", "answers", "shown"),
    [
        ({}, ("careful", 3), ["Square 3", ""]),
        ({"progress": 11}, ("careful", 3), ["Square 11", "Rammed Bo: stays put"]),
        ({"progress": 11}, ("careful", 2), ["Square 13", "Pulled alongside Bo"]),
        ({"progress": 9}, ("flat-out", 1, "red"), ["Square 9", "Spun off: stays put"]),
        ({"progress": 29}, ("careful", 2), ["Square 1", "Lap completed"]),
        ({"progress": 26}, ("careful", 1, "on"), ["Square 1", "Moved by a card: +4"]),
        ({"progress": 26}, ("careful", 1, "wait"), ["Square 27", "Card: Sit out 2 turns"]),
        ({"progress": 3}, ("careful", 3, "turn-in", "tyres"), ["PIT 1", "Took a tyre card"]),
        (FULL_TANK, ("careful", 6, "turn-in", "fuel"), ["START", "One stop too many"]),
        (
            {"progress": 11, "penalties": 4},
            ("careful", 3),
            ["START", "Fifth penalty: starts again"],
        ),
    ],
)
def test_nothing_is_asked_and_the_dashboard_says_where_the_car_is(car, answers, shown):
    race = followed(car)
    play(race, *answers)
    assert signs(race) == shown


def test_news_stands_until_the_car_throws_again():
    race = followed({"progress": 9})
    play(race, "flat-out", 1, "red")
    for _turn in range(3):
        play(race)
    assert signs(race) == ["Square 9", "Spun off: stays put"]
    play(race, "careful", 1)
    assert signs(race) == ["Square 10", ""]


def test_the_referee_corrects_a_square_and_the_race_goes_on_from_there():
    race = followed({"progress": 11})
    play(race, "careful", 3)
    race, _aside = apply(Edit("car-0-square", 21), setup_of(**FOLLOWING), race)
    assert signs(race) == ["Square 21", ""]
    play(race, "careful", 2)
    assert signs(race) == ["Square 23", ""]


@pytest.mark.parametrize("news", [News(0, Met.RAM, rival=7), News(0, Met.CARD, card="unknown")])
def test_impossible_news_is_refused(news):
    with pytest.raises(ValueError, match=r"not in the race|cannot be"):
        replace(followed({}), news=(news,)).check()


def test_a_bot_sees_the_corners():
    races = followed({"progress": 17}), followed({"progress": 8})
    paces = [RULESET.policy(race, begin(race.copy()).question) for race in races]
    assert paces == ["flat-out", "careful"]


def test_a_followed_race_is_the_race_on_the_screen_and_is_saved(tmp_path):
    screen, table = (
        play_out(setup_of("bolidy", "steady random", 5, **options)).game()
        for options in ({}, FOLLOWING)
    )
    assert table.history.steps == screen.history.steps
    assert table.position.news
    assert replace(table.position, news=()) == screen.position
    save_game(Game(replace(table.setup, start=table.moment.start)), path := tmp_path / "a.hairpin")
    assert open_game(path).game.position.news == table.moment.start.news
