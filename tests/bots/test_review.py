"""A review's figures, on a game whose true chances are known."""

import json
from dataclasses import replace

import pytest

from hairpin import api
from hairpin.bots.review.analysis import review
from hairpin.bots.review.chances import fit
from hairpin.bots.review.findings import Review
from hairpin.bots.simulate import play_out
from hairpin.cli.main import main
from hairpin.engine.errors import HairpinError
from hairpin.engine.play.game import Game
from hairpin.host.review import pictures, wording
from hairpin.host.review.wording import turn_numbers
from tests.support import FIXTURES, RULESETS, game_after, setup_of
from tests.toy import DIE, TOY, Scored, Toy


class Duel(Toy):
    """The first player throws a die, or fumbles and scores 1. The second needs to throw as much."""

    def turn(self, position):
        seat = position.active
        way = "throw" if seat else (yield from api.choose(0, "way", ["throw", "fumble"]))
        position.points[seat] = (yield from api.roll(DIE, by=seat)) if way == "throw" else 1
        yield Scored(seat, position.points[seat])
        position.active += 1

    def is_over(self, position):
        return position.active == 2

    def outcome(self, position):
        first, second = position.points
        return api.Outcome.ranked([first, second + 0.5], int(second >= first))

    def value(self, position, seat):
        first = (position.points[0] - 1) / 6 if position.active else 15 / 36
        return 1 - first if seat else first


class Boastful(Duel):
    """Its values rank positions rightly, and are far too sure."""

    def value(self, position, seat):
        own, other = (Duel.value(self, position, each) ** 5 for each in (seat, 1 - seat))
        return own / (own + other)


def duel(*answers):
    game = Game(setup_of(Duel(), "steady steady"))
    for answer in answers:
        game.answer((answer,) if isinstance(answer, int) else answer)
    return game


def test_luck_averages_exactly_zero_over_all_that_the_dice_can_show():
    lucks = [review(duel("throw", face)).luck_of(0) for face in DIE.faces]
    assert sum(lucks) == pytest.approx(0, abs=1e-9)
    assert lucks == sorted(lucks)
    assert lucks[0] == pytest.approx(-15 / 36)


def test_a_win_against_the_odds_is_put_down_to_luck():
    game = duel("throw", 6, 6)
    found = review(game)
    assert found.luck == [
        pytest.approx([15 / 36, -15 / 36], abs=0.05),
        pytest.approx([-5 / 6, 5 / 6], abs=0.05),
    ]
    assert found.chances[-1] == [0, 1]
    assert not found.mistakes
    assert [swing.turn for swing in found.turning_points()] == [0, 1]
    assert wording.verdict(found, game)[0] == "Bot 2 won mostly by luck"


def test_a_mistake_costs_what_it_threw_away_and_is_no_luck():
    game = duel("fumble", 3)
    found = review(game)
    [mistake] = found.mistakes
    assert (mistake.seat, mistake.step, mistake.better) == (0, 0, ("throw",))
    assert found.mistakes_of(0) == pytest.approx(15 / 36, abs=0.1)
    assert (found.mistakes_of(1), found.luck_of(0)) == (0, pytest.approx(0))
    assert found.turning_points()[0].mistake == mistake
    assert wording.verdict(found, game)[0] == "Bot 2 won after a rival's mistake"


def test_a_move_that_only_looks_better_is_no_mistake():
    class Fooled(Duel):
        """It opens with a boast, which changes nothing and is rated as nearly a win."""

        def turn(self, position):
            is_the_opening, position.target = position.target > 1, 0
            if is_the_opening:
                position.target = yield from api.choose(0, "boast", [0, 1])
            else:
                yield from Duel.turn(self, position)

        def value(self, position, seat):
            return (0.95, 0.05)[seat] if position.target == 1 else Duel.value(self, position, seat)

    assert not review(play_out(setup_of(Fooled(), "steady steady")).game()).mistakes


def test_values_that_are_too_sure_are_scaled_to_what_happens():
    game = duel("throw", 5)
    assert Boastful().value(game.position, 0) > 0.95
    rater = fit(replace(game.setup, ruleset=Boastful()))
    assert rater.chances(game.position, 1)[0] == pytest.approx(4 / 6, abs=0.12)


def test_a_turning_point_is_a_swing_that_lasts_whatever_its_cause():
    first = [0.5, 0.5, 0.8, 0.5, 0.5, 0.5, 0.3, 0.3, 0.3, 0.55, 0.55, 0.75, 0.75, 0.75]
    luck = [[-0.2, 0.2] if turn == 5 else [0, 0] for turn in range(13)]
    points = Review([[each, 1 - each] for each in first], luck, []).turning_points()
    assert [(each.turn, each.cause) for each in points] == [(5, "dice"), (8, "play"), (10, "play")]


def test_progress_rises_to_the_end():
    shares = []
    review(duel("throw", 4, 2), shares.append)
    assert shares == sorted(shares)
    assert shares[-1] == pytest.approx(1)


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (lambda: play_out(setup_of(TOY, "steady steady")).game(), "no way to judge who is ahead"),
        (duel, "nothing has been rolled or decided"),
    ],
)
def test_it_says_why_it_cannot(game, cause):
    with pytest.raises(HairpinError, match=cause):
        review(game())


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_real_game_has_words_and_pictures_for_every_moment(ruleset, monkeypatch):
    monkeypatch.setattr("hairpin.bots.review.chances._MOST_STEPS", 1)
    monkeypatch.setattr("hairpin.bots.review.analysis._MOVES_LOOKED_AT", 1)
    monkeypatch.setattr("hairpin.bots.review.mistakes._MOST_CHECKS", 2)
    monkeypatch.setattr("hairpin.bots.review.mistakes._TRIES", 4)
    game = play_out(setup_of(ruleset, "random random"), {"bolidy": 150}.get(ruleset, 30)).game()
    found = review(game)
    assert found.mistakes
    for mistake in found.mistakes:
        made, better = pictures.mistake_pictures(game, mistake)
        assert "" != made.words != better.words != ""
    for turn in range(len(found.luck)):
        assert sum(found.luck[turn]) == pytest.approx(0, abs=1e-9)
        assert pictures.turn_picture(game, turn)[0].scene.focus


def test_the_command_gives_each_seats_luck_and_mistakes(capsys):
    path = str(FIXTURES / "0.1" / "bolidy-screen-finished.hairpin")
    assert main(["review", path, "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert [seat["name"] for seat in facts["seats"]] == ["Łucja", "Řehoř", "Жанна"]
    assert len(facts["turning_points"]) == 3
    for seat in facts["seats"]:
        end = seat["chances"][0] + seat["luck"] - seat["mistakes"] + seat["rest"]
        assert seat["mistakes"] >= 0
        assert end == pytest.approx(int(seat["name"] == "Жанна"), abs=0.001)


def test_the_command_refuses_a_game_whose_dice_were_not_recorded(capsys):
    assert main(["review", str(FIXTURES / "light-hand-format-2.hairpin")]) == 1
    assert "its dice were not recorded" in capsys.readouterr().err


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_first_turn_with_a_decision_is_turn_1(ruleset):
    game = game_after(30, ruleset)
    history, numbers = game.history, turn_numbers(game)
    played = [n for turn, n in enumerate(numbers[:-1]) if history.player_of(turn) is not None]
    assert played == list(range(1, len(played) + 1)) != []
