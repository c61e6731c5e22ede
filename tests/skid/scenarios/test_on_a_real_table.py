"""The scenarios beside a real table: guided, and with the light hand."""

import pytest

from hairpin.engine.files.saves import open_game, save_game
from hairpin.engine.play.clerking import follow_the_seats, join
from hairpin.engine.play.edits import Edit
from hairpin.engine.play.game import Game
from hairpin.engine.play.setup import Seat
from hairpin.engine.play.table_edits import RETIRE
from hairpin_skid.content.teams import Team
from tests.skid.tables import drive, offer, prompt
from tests.support import setup_of


def evening(scenario, *answers, seats=2, guided=False, **options):
    """The first player has the pole, and is about to move."""
    drivers = "person " * seats
    game = Game(
        setup_of("skid", drivers, guided=guided, board="table", scenario=scenario, **options)
    )
    follow_the_seats(game)
    return play(game, *([(6,), (1,)] if guided else [0]), *answers)


def play(game, *answers):
    for answer in answers:
        game.edit(answer) if isinstance(answer, Edit) else game.answer(answer)
        follow_the_seats(game)
    return game


def loot(game):
    """What each vehicle holds, and how much is on the table."""
    return [each.loot for each in game.position.vehicles], len(game.position.loot)


def test_a_guided_group_reports_each_zombie():
    game = evening("roadkill", *drive(), "loot", "loot", guided=True)
    assert offer(game, "loot").label == "Zombies +1"
    assert loot(play(game, "done")) == ([2, 0], 18)


def test_a_guided_group_reports_a_pennant_dropped_and_taken():
    game = evening("pennants", *drive(), guided=True)
    assert "loot" not in game.question.options
    assert loot(play(game, "off-table")) == ([0, 1], 1)
    assert play(game, *drive(), "loot", "done").outcome.winner == 1


def test_a_guided_group_reports_a_turret_in_range_shot_and_run_over():
    game = evening("arena", *drive(), "near-sentry-1", "done", guided=True, turrets=2)
    assert play(game, (6, 1), (1,)).position.vehicles[0].hull == 8
    play(game, "0:sentry-1", "done", (4, 5))
    assert [each.id for each in game.position.standing_sentries()] == ["sentry-0"]
    assert play(game, *drive(), "sentry-0", "done", "evade").position.standing_sentries() == []


def test_with_the_light_hand_zombies_are_called_and_spilled_until_the_last():
    game = evening("roadkill", *["loot"] * 7, "off-table:0")
    assert loot(game) == ([2, 0], 18)
    assert play(game, "next", *["loot"] * 18).outcome.winner == 1


def test_with_the_light_hand_a_pennant_can_be_called_only_when_one_is_loose():
    game = evening("pennants")
    assert offer(game, "loot").refusal.reason == "None left"
    assert play(game, "off-table:1", "loot").outcome.winner == 0


def test_with_the_light_hand_a_turret_is_called_shot_and_run_over():
    game = evening("arena", turrets=2)
    more = next(each for each in prompt(game).offers if each.option == "more")
    assert {"Sentry gun 1", "Sentry gun 2"} <= {each.label for each in more.leaves()}
    assert play(game, "sentry:0", (5, 1), (1,)).position.vehicles[0].hull == 9
    play(game, "attack", 0, "sentry-0", (6, 1), "collision", "sentry-1", "evade")
    assert game.position.standing_sentries() == []


@pytest.mark.parametrize(
    ("scenario", "after"), [("roadkill", ([0, 0, 0], 30)), ("pennants", ([1, 1, 1], 0))]
)
def test_a_late_joiner_brings_a_share_and_is_saved(scenario, after, tmp_path):
    game = evening(scenario)
    join(game, Seat.usual(2), game.setup.options)
    save_game(game, tmp_path / "game.hairpin")
    assert loot(game) == loot(open_game(tmp_path / "game.hairpin").game) == after


def test_a_player_who_retires_puts_their_loot_back():
    assert loot(evening("roadkill", "loot", "loot", Edit(RETIRE, 0), seats=3)) == ([0, 0, 0], 30)
    assert loot(evening("pennants", Edit(RETIRE, 2), seats=3)) == ([1, 1, 0], 1)


def test_a_referee_corrects_the_zombies_that_are_left():
    assert loot(evening("roadkill", Edit("game-loot", 3))) == ([0, 0], 3)
    assert evening("roadkill", "loot", Edit("game-loot", 0), "next").outcome.winner == 0


@pytest.mark.parametrize("guided", [True, False])
def test_a_group_says_when_a_pennant_is_handed_over(guided):
    game = evening("pennants", guided=guided, team_1=Team.shipped("dune-rats"))
    play(game, *[0] * guided, "hand-over:vehicle-1")
    assert loot(game) == ([0, 1, 1], 0)
