"""Whole games between bots, and what holds after every turn of them."""

from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hairpin.bots.conformance import check_game
from hairpin.bots.simulate import play_batch, play_out
from hairpin_vendeta.components.hexes import lane_and_row
from tests.support import setup_of, tally_of

VARIANTS = ["standard", "boxed"]


@given(
    seed=st.integers(0, 10**6),
    variant=st.sampled_from(VARIANTS),
    drivers=st.sampled_from(
        ["random random", "random random random random", "steady random random"]
    ),
)
def test_what_holds_after_every_turn(seed, variant, drivers):
    game = play_out(setup_of("vendeta", drivers, seed, variant=variant)).game()
    races = [turn.position for turn in game.history.turns[1:]] + [game.position]
    parts = game.setup.options.parts
    for race in races:
        spaces = [vehicle.space for vehicle in race.vehicles if vehicle.space is not None]
        assert len(set(spaces)) == len(spaces)
        assert race.over or all(0 <= lane_and_row(space)[0] < 6 for space in spaces)
        hazards = race.hazards
        assert (
            hazards.pile + len(hazards.face_down) + len(hazards.face_up) + len(hazards.discards)
            == 26
        )
        assert hazards.count() == parts.hazards
        held = Counter(token for vehicle in race.vehicles for token in vehicle.damage if token)
        assert held <= Counter(parts.damage)
        assert len(race.road.tiles) == 3
        assert all(len(vehicle.damage) <= 2 for vehicle in race.vehicles)
        assert race.over or sum(not team.out for team in race.teams) > 1
    for before, after in pairwise(races):
        cars = zip(before.vehicles[: 3 * len(before.teams)], after.vehicles, strict=False)
        assert all(later.eliminated for earlier, later in cars if earlier.eliminated)


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_thousand_random_games_all_end(players, variant):
    assert (
        tally_of(setup_of("vendeta", "random " * players, variant=variant), 1000).finished == 1000
    )


def test_steady_beats_random_from_either_seat():
    assert tally_of(setup_of("vendeta", "steady random"), 20).wins[0] >= 18
    assert tally_of(setup_of("vendeta", "random steady", seed=2), 20).wins[1] >= 18


def test_games_between_steady_bots_are_races_with_both_endings():
    games = play_batch(setup_of("vendeta", "steady steady"), 40)
    endings = Counter(played.game().history.entries[-1].event.rule for played in games)
    assert endings["finish"] > 20
    assert endings["last-standing"] > 0


@pytest.mark.parametrize("drivers", ["random random", "steady random random"])
def test_the_boxed_variant_conforms(drivers, tmp_path):
    check_game(setup_of("vendeta", drivers, variant="boxed"), tmp_path)
    assert not list(tmp_path.glob("*.hairpin"))
