"""Whole races between bots."""

import pytest

from hairpin.bots.conformance import check_game
from hairpin_bolidy.content.track import Track
from tests.support import setup_of, tally_of


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_thousand_random_races_all_end_with_a_winner(players):
    tally = tally_of(setup_of("bolidy", "random " * players), 1000)
    assert tally.finished == sum(tally.wins) == 1000


def test_steady_beats_random_from_either_seat():
    assert tally_of(setup_of("bolidy", "steady random"), 200).wins[0] >= 160
    assert tally_of(setup_of("bolidy", "random steady", seed=2), 200).wins[1] >= 160


def test_steady_remembers_to_claim():
    assert tally_of(setup_of("bolidy", "steady random", claims="by hand"), 30).wins[0] == 30


@pytest.mark.parametrize(
    "options",
    [
        {"claims": "by hand", "laps": 2},
        {"claims": "by hand", "play_on": True, "track": Track.shipped("airfield")},
        {"play_on": True, "laps": 1},
        {"board": "table", "claims": "by hand", "play_on": True, "laps": 1},
        {"laps": 8, "track": Track.shipped("serpent-pass")},
    ],
)
def test_every_option_conforms(options, tmp_path):
    check_game(setup_of("bolidy", "random steady steady", **options), tmp_path)
    assert not list(tmp_path.glob("*.hairpin"))
