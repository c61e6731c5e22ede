"""What Vendeta offers and shows: destinations, their paths, and odds."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hairpin.api import Layer, Tone
from hairpin.bots.simulate import play_out
from hairpin_vendeta.board.routes import End, routes, standing
from hairpin_vendeta.events import Drove
from tests.support import setup_of
from tests.vendeta.roads import LARGE, MEDIUM, RIVAL, SMALL, at, place, race_with
from tests.vendeta.shown import destination, game_from, offers, pinned_odds, shown_odds, take


def test_a_destination_is_one_decision_and_one_undo():
    game = game_from(race_with({SMALL: (2, 5), MEDIUM: (5, 0)}, 3, spare=(3,)))
    game.position.vehicles[MEDIUM].die = 0
    offer, steps = destination(game, 2, 10), len(game.history.steps)
    assert offer.detail == "Road · costs 5 · uses the road bonus"
    take(game, offer)
    assert place(game.position, SMALL) == (2, 10)
    game.undo()
    assert (len(game.history.steps), place(game.position, SMALL)) == (steps, (2, 5))


def test_the_path_goes_round_a_face_down_token_if_it_can():
    game = game_from(
        race_with({SMALL: (2, 5)}, 3, terrain={(2, 5): "off-road"}, face_down=[(2, 6)])
    )
    assert at(2, 6) not in (destination(game, 2, 7).option, *destination(game, 2, 7).plan)
    assert "turns over a hazard" in destination(game, 2, 8).detail


def test_a_path_that_meets_a_surprise_stops_there_and_asks_again():
    game = game_from(
        race_with({SMALL: (2, 5)}, 3, terrain={(2, 5): "off-road"}, face_down=[(2, 6)])
    )
    take(game, destination(game, 2, 8))
    game.answer("clear")
    assert (place(game.position, SMALL), game.question.topic) == ((2, 6), "step")


def test_deadly_steps_are_allowed_and_marked():
    race = race_with({SMALL: (0, 5)}, terrain={(0, 5): "off-road", (0, 6): "rock"})
    race.teams[1].chopper = at(1, 5)
    steps = [offer for offer in offers(game_from(race)) if offer.listed]
    assert [offer.detail for offer in steps] == [
        "Deadly: the edge",
        "Deadly: rock",
        "Deadly: under a chopper",
    ]
    assert all(offer.tone is Tone.BAD and not offer.refusal for offer in steps)


def test_a_step_says_whether_it_keeps_the_bonus():
    steps = offers(game_from(race_with({SMALL: (2, 5)}, 2, terrain={(1, 5): "off-road"})))
    assert [offer.detail for offer in steps[:2]] == [
        "Off-road · loses the bonus",
        "Road · keeps the bonus",
    ]


@pytest.mark.parametrize(
    ("size", "odds"), [(SMALL, "2 in 6"), (MEDIUM, "3 in 6"), (LARGE, "4 in 6")]
)
def test_a_target_shows_the_chance_to_hit(size, odds):
    game = game_from(race_with({SMALL: (2, 5), RIVAL + size: (2, 7)}), at(2, 6), "no")
    assert shown_odds(game, offers(game)[1]) == f"{odds} to hit"
    assert pinned_odds(game, offers(game)[1]) == [f"{odds} to hit"]


def test_a_slam_shows_the_chance_that_each_car_is_eliminated():
    # Two of the six directions leave the road, and the occupant is moved on four faces of six.
    game = game_from(race_with({SMALL: (0, 5), RIVAL: (0, 6)}))
    assert pinned_odds(game, destination(game, 0, 6)) == [
        "Ann’s small car: 11% to be eliminated",
        "Bo’s small car: 22% to be eliminated",
    ]


def test_a_command_that_cannot_be_had_says_why():
    found = {
        o.option: o.refusal and o.refusal.reason
        for o in offers(game_from(race_with({SMALL: (2, 5)}, 6, spare=(6,))))
        if o.listed
    }
    assert found == {
        "no": None,
        "airstrike": None,
        "nitro": "Needs a spare 1, 2 or 3",
        "drift": "Needs a spare 3, 4 or 5",
        "repair": "No car is damaged",
    }


@pytest.mark.parametrize(("row", "doomed"), [(10, False), (20, True)])
def test_the_rear_tile_is_marked_when_a_car_nears_the_front(row, doomed):
    game = game_from(race_with({SMALL: (2, row), RIVAL: (2, 2)}))
    assert (
        any(p.name.startswith("Tile 1 goes") for p in game.setup.view().scene(game.position).pieces)
        == doomed
    )


@settings(max_examples=25)
@given(seed=st.integers(0, 999), steps=st.integers(30, 250))
def test_every_route_ends_as_the_real_rules_end_it(seed, steps):
    game = play_out(setup_of("vendeta", "steady random steady", seed), steps).game()
    while game.history.steps and (not game.question or game.question.topic != "step"):
        game.rewind(len(game.history.steps) - 1)
    if not game.history.steps:
        return
    car, start = game.position.vehicles[game.position.now.car], len(game.history.steps)
    for space, route in routes(game.position, car, standing(car)).items():
        if route.unknowns:
            continue
        entries = len(game.history.entries)
        game.follow(*route.answers)
        events = [entry.event for entry in game.history.entries[entries:]]
        drove = [event.space for event in events if isinstance(event, Drove)]
        assert drove == list(route.spaces)
        assert drove[-1] == space
        kinds = {type(event).__name__ for event in events}
        assert ("Slam" in kinds) == (route.end is End.SLAM) or route.end is End.FRONT
        assert (
            bool(kinds & {"HitRock", "LeftTheRoad"}) == (route.end is End.DEADLY)
            or route.end is End.FRONT
        )
        game.rewind(start)


def test_a_new_tile_leaves_the_pieces_of_the_others_as_they_were():
    game = game_from(race_with({SMALL: (2, 23), RIVAL: (4, 12)}))
    view = game.setup.view()

    def ground():
        pieces = view.scene(game.position).pieces
        return {piece.id: piece for piece in pieces if piece.layer is Layer.GROUND}

    before = ground()
    game.answer(at(2, 24))
    game.roll()
    after = ground()
    new_spaces = {f"space-{at(lane, row)}" for lane in range(6) for row in range(24, 32)}
    assert after.keys() - before.keys() == {*new_spaces, "tile-3", "desert-4"}
    assert all(after[name] is before[name] for name in after.keys() & before.keys())
